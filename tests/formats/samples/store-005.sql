PRAGMA application_id = 0;
PRAGMA user_version = 0;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'blockladder','001_classroom','2027-01-02 10:25:57.153446+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'blockladder','002_research','2027-01-02 10:25:57.185659+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'blockladder','003_rubrics','2027-01-02 10:25:57.232534+00:00');
INSERT INTO "_sqlite_migrations" VALUES(4,'blockladder','004_research_lists','2027-01-02 10:25:57.253525+00:00');
INSERT INTO "_sqlite_migrations" VALUES(5,'blockladder','005_research_school_ids','2027-01-02 10:25:57.269670+00:00');
CREATE TABLE acceptances (
    hand_in INTEGER PRIMARY KEY REFERENCES hand_ins (id) ON DELETE CASCADE,
    teacher TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TABLE activity (
    student INTEGER NOT NULL REFERENCES students (id) ON DELETE CASCADE,
    task TEXT NOT NULL,
    first_at TEXT NOT NULL, -- by the store's clock: the device's is corrected by its skew
    last_at TEXT NOT NULL,
    events INTEGER NOT NULL,
    runs INTEGER NOT NULL,
    checks INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    practice_passed INTEGER NOT NULL, -- ever
    failed_checks INTEGER NOT NULL, -- in a row, up to now
    failing_since TEXT,
    signature TEXT, -- of the last check, if it failed
    advice TEXT,
    PRIMARY KEY (student, task)
) WITHOUT ROWID;
INSERT INTO "activity" VALUES(1,'double','2027-01-02T10:25:57.659Z','2027-01-02T10:25:57.659Z',2,1,0,0,0,0,NULL,NULL,NULL);
CREATE TABLE assignments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    quiz INTEGER NOT NULL REFERENCES quizzes (id),
    class INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    opens_at TEXT,
    due_at TEXT,
    attempts INTEGER, -- for each task; NULL is no limit
    keep TEXT NOT NULL CHECK (keep IN ('best', 'last')),
    support INTEGER NOT NULL,
    copy_penalty INTEGER NOT NULL, -- percent taken from a hand-in that carries another's marks
    withdrawn_at TEXT
);
INSERT INTO "assignments" VALUES(1,1,1,NULL,NULL,NULL,'best',1,0,NULL);
CREATE TABLE cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    student INTEGER NOT NULL REFERENCES students (id) ON DELETE CASCADE,
    nonce TEXT NOT NULL, -- with the store's secret it gives the code, which is not kept here
    public_key TEXT NOT NULL UNIQUE,
    mark TEXT NOT NULL,
    issued_at TEXT NOT NULL,
    ended_at TEXT
);
INSERT INTO "cards" VALUES(1,1,'2ddfbd5ffa212cb065ee5283967ce114','35deb4f1844eaa05ce7dede5ea4a7b41055cdc29704fe069390827dfc790fb5a','bl1:cf033b6208c4','2027-01-02T10:25:57.599Z',NULL);
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    simulated INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "classes" VALUES(1,'7B',0);
CREATE TABLE comments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hand_in INTEGER NOT NULL REFERENCES hand_ins (id) ON DELETE CASCADE,
    text TEXT NOT NULL,
    teacher TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TABLE conditions (
    student INTEGER NOT NULL REFERENCES students (id) ON DELETE CASCADE,
    experiment INTEGER NOT NULL REFERENCES experiments (id),
    condition TEXT NOT NULL,
    assigned_at TEXT NOT NULL,
    PRIMARY KEY (student, experiment)
) WITHOUT ROWID;
CREATE TABLE consents (
    student INTEGER PRIMARY KEY REFERENCES students (id) ON DELETE CASCADE,
    given INTEGER NOT NULL,
    recorded_by TEXT, -- NULL for a class list
    at TEXT NOT NULL
);
INSERT INTO "consents" VALUES(1,1,'Teacher','2027-01-02T10:25:57.642Z');
CREATE TABLE current_grades (
    hand_in INTEGER PRIMARY KEY REFERENCES hand_ins (id) ON DELETE CASCADE,
    grade INTEGER NOT NULL UNIQUE REFERENCES grades (id) ON DELETE CASCADE
);
INSERT INTO "current_grades" VALUES(1,1);
INSERT INTO "current_grades" VALUES(2,2);
CREATE TABLE drafts (
    student INTEGER NOT NULL REFERENCES students (id) ON DELETE CASCADE,
    task TEXT NOT NULL,
    held INTEGER NOT NULL,
    slot TEXT NOT NULL, -- each device writes only its own, so none overwrites another
    revision INTEGER NOT NULL,
    made_at TEXT NOT NULL,
    received_at TEXT NOT NULL,
    program TEXT NOT NULL,
    extra TEXT NOT NULL,
    PRIMARY KEY (student, task, held, slot)
);
INSERT INTO "drafts" VALUES(1,'double',0,'python-client',1798885557675,'2027-01-02T10:25:57.675Z','2027-01-02T10:25:57.683Z','{"blocks": {"languageVersion": 0, "blocks": [{"type": "text_print", "id": "print", "inputs": {"TEXT": {"block": {"type": "math_arithmetic", "fields": {"OP": "MULTIPLY"}, "inputs": {"A": {"block": {"type": "text_prompt_ext", "fields": {"TYPE": "NUMBER"}, "inputs": {"TEXT": {"block": {"type": "text", "fields": {"TEXT": ""}}}}}}, "B": {"block": {"type": "math_number", "fields": {"NUM": 2}}}}}}}}]}}','{"format": 1, "own_tests": [{"input": "5", "output": "10"}]}');
CREATE TABLE erased_cards (
    key_hash TEXT PRIMARY KEY,
    scrubbed INTEGER NOT NULL DEFAULT 0 -- the file has been rewritten since
) WITHOUT ROWID;
CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- order of arrival
    stream INTEGER NOT NULL REFERENCES streams (id) ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL, -- the device's clock, milliseconds since 1970
    received INTEGER NOT NULL, -- the store's clock, likewise
    type TEXT NOT NULL,
    task TEXT,
    version TEXT,
    data TEXT NOT NULL CHECK (json_valid(data)),
    UNIQUE (stream, seq)
);
INSERT INTO "events" VALUES(1,1,0,1798885557659,1798885557663,'open','double','94136db7fa333738','{"format": 1, "program": "{\"blocks\": {\"languageVersion\": 0, \"blocks\": [{\"type\": \"text_print\", \"id\": \"print\", \"inputs\": {\"TEXT\": {\"block\": {\"type\": \"math_arithmetic\", \"fields\": {\"OP\": \"ADD\"}, \"inputs\": {\"A\": {\"block\": {\"type\": \"text_prompt_ext\", \"fields\": {\"TYPE\": \"NUMBER\"}, \"inputs\": {\"TEXT\": {\"block\": {\"type\": \"text\", \"fields\": {\"TEXT\": \"\"}}}}}}, \"B\": {\"block\": {\"type\": \"math_number\", \"fields\": {\"NUM\": 1}}}}}}}}]}}"}');
INSERT INTO "events" VALUES(2,1,1,1798885557659,1798885557663,'run','double','94136db7fa333738','{"input": "2", "verdict": "ok"}');
CREATE TABLE experiments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    seed TEXT NOT NULL,
    arms TEXT NOT NULL, -- JSON list of its conditions
    ended_at TEXT
);
CREATE TABLE extensions (
    assignment INTEGER NOT NULL REFERENCES assignments (id),
    student INTEGER NOT NULL REFERENCES students (id) ON DELETE CASCADE,
    due_at TEXT,
    extra_attempts INTEGER NOT NULL,
    PRIMARY KEY (assignment, student)
);
CREATE TABLE grades (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hand_in INTEGER NOT NULL REFERENCES hand_ins (id) ON DELETE CASCADE,
    regrade INTEGER REFERENCES regrades (id), -- NULL for the first grade
    replaces INTEGER, -- the grade that stood when the regrade was applied
    task_version TEXT NOT NULL,
    judge_version TEXT NOT NULL,
    graded_at TEXT NOT NULL,
    passed INTEGER NOT NULL,
    points REAL NOT NULL,
    max_points REAL NOT NULL,
    signature TEXT, -- the same mistake has the same signature
    advice TEXT, -- the one thing to fix, in English
    unreproduced INTEGER NOT NULL, -- the page's practice verdict differs from the store's
    concepts TEXT, -- JSON; NULL until computed, which is after the verdict
    report TEXT NOT NULL -- JSON; holds nothing of a hidden test
, waiting TEXT NOT NULL DEFAULT '[]', rulings INTEGER NOT NULL DEFAULT 0, revises INTEGER NOT NULL DEFAULT 0);
INSERT INTO "grades" VALUES(1,1,NULL,NULL,'94136db7fa333738','d1c8a4a0d6b0a9e5','2027-01-02T10:25:57.791Z',0,1.0,11.0,'d5891208d88e3ab2','On line 1 your program printed “3”, but it should print “4”.',0,'{"present": ["operators"], "ran": ["operators"], "mattered": [], "undecided": [], "evidence": {}}','{"passed": false, "points": 1, "max_points": 11, "checks": [{"name": "Practice tests", "kind": "io", "status": "failed", "points": 0, "max_points": 4, "share": 0.0, "hidden": false, "advice": "On line 1 your program printed \u201c3\u201d, but it should print \u201c4\u201d.", "block": null, "tests": [{"input": "2", "expected": "4", "actual": "3", "passed": false, "seed": 0, "advice": "On line 1 your program printed \u201c3\u201d, but it should print \u201c4\u201d.", "block": null, "cause": "checks.wrong_line", "difference": {"expected_line": 0, "actual_line": 0, "expected_range": [0, 1], "actual_range": [0, 1]}, "given": "", "setup": "", "picture": "", "target": "", "world": "", "advice_i18n": {"key": "checks.wrong_line", "values": {"line": 1, "expected": "4", "actual": "3"}}}, {"input": "3", "expected": "6", "actual": "4", "passed": false, "seed": 0, "advice": "On line 1 your program printed \u201c4\u201d, but it should print \u201c6\u201d.", "block": null, "cause": "checks.wrong_line", "difference": {"expected_line": 0, "actual_line": 0, "expected_range": [0, 1], "actual_range": [0, 1]}, "given": "", "setup": "", "picture": "", "target": "", "world": "", "advice_i18n": {"key": "checks.wrong_line", "values": {"line": 1, "expected": "6", "actual": "4"}}}], "name_i18n": {"key": "checks.name_io", "values": {}}, "advice_i18n": {"key": "checks.wrong_line", "values": {"line": 1, "expected": "4", "actual": "3"}}}, {"name": "Hidden tests", "kind": "io", "status": "not_run", "points": 0, "max_points": 6, "share": null, "hidden": true, "advice": "This was not checked. Fix the other problem first.", "block": null, "tests": [], "name_i18n": {"key": "checks.name_hidden_tests", "values": {}}, "advice_i18n": {"key": "checks.not_run", "values": {}}}, {"name": "No gaps", "kind": "complete", "status": "passed", "points": 1, "max_points": 1, "share": 1, "hidden": false, "advice": "", "block": null, "tests": []}], "next": {"message": "On line 1 your program printed \u201c3\u201d, but it should print \u201c4\u201d.", "block": null, "check": 0, "test": 0, "message_i18n": {"key": "checks.wrong_line", "values": {"line": 1, "expected": "4", "actual": "3"}}}, "warnings": [], "signature": "", "fault": false}','[]',0,0);
INSERT INTO "grades" VALUES(2,2,NULL,NULL,'94136db7fa333738','d1c8a4a0d6b0a9e5','2027-01-02T10:25:57.811Z',1,11.0,11.0,NULL,NULL,0,'{"present": ["operators"], "ran": ["operators"], "mattered": ["operators"], "undecided": [], "evidence": {"operators": "#2"}}','{"passed": true, "points": 11, "max_points": 11, "checks": [{"name": "Practice tests", "kind": "io", "status": "passed", "points": 4, "max_points": 4, "share": 1, "hidden": false, "advice": "", "block": null, "tests": [{"input": "2", "expected": "4", "actual": "4", "passed": true, "seed": 0, "advice": "", "block": null, "cause": null, "difference": null, "given": "", "setup": "", "picture": "", "target": "", "world": ""}, {"input": "3", "expected": "6", "actual": "6", "passed": true, "seed": 0, "advice": "", "block": null, "cause": null, "difference": null, "given": "", "setup": "", "picture": "", "target": "", "world": ""}], "name_i18n": {"key": "checks.name_io", "values": {}}}, {"name": "Hidden tests", "kind": "io", "status": "passed", "points": 6, "max_points": 6, "share": 1, "hidden": true, "advice": "", "block": null, "tests": [], "name_i18n": {"key": "checks.name_hidden_tests", "values": {}}}, {"name": "No gaps", "kind": "complete", "status": "passed", "points": 1, "max_points": 1, "share": 1, "hidden": false, "advice": "", "block": null, "tests": []}], "next": null, "warnings": [], "signature": "", "fault": false}','[]',0,0);
CREATE TABLE hand_ins (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    student INTEGER NOT NULL REFERENCES students (id) ON DELETE CASCADE,
    uid TEXT NOT NULL, -- chosen by the device, so that sending twice is harmless
    task TEXT NOT NULL,
    version_seen TEXT NOT NULL,
    language TEXT NOT NULL,
    made_at TEXT NOT NULL, -- the device's clock
    received_at TEXT NOT NULL, -- the store's clock, which decides lateness
    route TEXT NOT NULL CHECK (route IN ('upload', 'file')),
    held INTEGER NOT NULL, -- sent under a card that had ended
    practice_passed INTEGER, -- what the page claimed; NULL if it did not check
    support TEXT NOT NULL, -- JSON object: the support used
    own_tests TEXT NOT NULL,
    program TEXT NOT NULL,
    envelope BLOB NOT NULL, -- the exact signed bytes
    UNIQUE (student, uid)
);
INSERT INTO "hand_ins" VALUES(1,1,'z8CssniKP9ubI2V_','double','94136db7fa333738','blocks','2027-01-02T10:25:57.691Z','2027-01-02T10:25:57.692Z','upload',0,NULL,'{}','[]','{"blocks": {"languageVersion": 0, "blocks": [{"type": "text_print", "id": "print", "inputs": {"TEXT": {"block": {"type": "math_arithmetic", "fields": {"OP": "ADD"}, "inputs": {"A": {"block": {"type": "text_prompt_ext", "fields": {"TYPE": "NUMBER"}, "inputs": {"TEXT": {"block": {"type": "text", "fields": {"TEXT": ""}}}}}}, "B": {"block": {"type": "math_number", "fields": {"NUM": 1}}}}}}}}]}}',X'63326638303835313135393532326239636565656130313463313933333662613862316132373462316534343565643631383535663263366362356265323762663862306265633131653537326666313037383637616362393030616534376632373864626432626363623938383931333232653161306438316234393230300A626C6F636B6C616464657220312068616E642D696E20333564656234663138343465616130356365376465646535656134613762343130353563646332393730346665303639333930383237646663373930666235612073616D706C650A7B2270726F6772616D223A227B5C22626C6F636B735C223A207B5C226C616E677561676556657273696F6E5C223A20302C205C22626C6F636B735C223A205B7B5C22747970655C223A205C22746578745F7072696E745C222C205C2269645C223A205C227072696E745C222C205C22696E707574735C223A207B5C22544558545C223A207B5C22626C6F636B5C223A207B5C22747970655C223A205C226D6174685F61726974686D657469635C222C205C226669656C64735C223A207B5C224F505C223A205C224144445C227D2C205C22696E707574735C223A207B5C22415C223A207B5C22626C6F636B5C223A207B5C22747970655C223A205C22746578745F70726F6D70745F6578745C222C205C226669656C64735C223A207B5C22545950455C223A205C224E554D4245525C227D2C205C22696E707574735C223A207B5C22544558545C223A207B5C22626C6F636B5C223A207B5C22747970655C223A205C22746578745C222C205C226669656C64735C223A207B5C22544558545C223A205C225C227D7D7D7D7D7D2C205C22425C223A207B5C22626C6F636B5C223A207B5C22747970655C223A205C226D6174685F6E756D6265725C222C205C226669656C64735C223A207B5C224E554D5C223A20317D7D7D7D7D7D7D7D5D7D7D222C22756964223A227A384373736E694B503975624932565F222C227461736B223A22646F75626C65222C2276657273696F6E223A2239343133366462376661333333373338222C226174223A313739383838353535373639317D');
INSERT INTO "hand_ins" VALUES(2,1,'HK81h_C9VSY5mW9A','double','94136db7fa333738','blocks','2027-01-02T10:25:57.716Z','2027-01-02T10:25:57.716Z','upload',0,NULL,'{}','[]','{"blocks": {"languageVersion": 0, "blocks": [{"type": "text_print", "id": "print", "inputs": {"TEXT": {"block": {"type": "math_arithmetic", "fields": {"OP": "MULTIPLY"}, "inputs": {"A": {"block": {"type": "text_prompt_ext", "fields": {"TYPE": "NUMBER"}, "inputs": {"TEXT": {"block": {"type": "text", "fields": {"TEXT": ""}}}}}}, "B": {"block": {"type": "math_number", "fields": {"NUM": 2}}}}}}}}]}}',X'63313735303232623931646564613066633934333033303037356463346262396563363532343661383833326239316235363835313861663538353336353866343831316463356230623430653438323762656239646331646636353233353465353134313362646163346166663332373364613538613830313330373630340A626C6F636B6C616464657220312068616E642D696E20333564656234663138343465616130356365376465646535656134613762343130353563646332393730346665303639333930383237646663373930666235612073616D706C650A7B2270726F6772616D223A227B5C22626C6F636B735C223A207B5C226C616E677561676556657273696F6E5C223A20302C205C22626C6F636B735C223A205B7B5C22747970655C223A205C22746578745F7072696E745C222C205C2269645C223A205C227072696E745C222C205C22696E707574735C223A207B5C22544558545C223A207B5C22626C6F636B5C223A207B5C22747970655C223A205C226D6174685F61726974686D657469635C222C205C226669656C64735C223A207B5C224F505C223A205C224D554C5449504C595C227D2C205C22696E707574735C223A207B5C22415C223A207B5C22626C6F636B5C223A207B5C22747970655C223A205C22746578745F70726F6D70745F6578745C222C205C226669656C64735C223A207B5C22545950455C223A205C224E554D4245525C227D2C205C22696E707574735C223A207B5C22544558545C223A207B5C22626C6F636B5C223A207B5C22747970655C223A205C22746578745C222C205C226669656C64735C223A207B5C22544558545C223A205C225C227D7D7D7D7D7D2C205C22425C223A207B5C22626C6F636B5C223A207B5C22747970655C223A205C226D6174685F6E756D6265725C222C205C226669656C64735C223A207B5C224E554D5C223A20327D7D7D7D7D7D7D7D5D7D7D222C22756964223A22484B3831685F4339565359356D573941222C227461736B223A22646F75626C65222C2276657273696F6E223A2239343133366462376661333333373338222C226174223A313739383838353535373731367D');
CREATE TABLE marks (
    hand_in INTEGER NOT NULL REFERENCES hand_ins (id) ON DELETE CASCADE,
    mark TEXT NOT NULL,
    blocks INTEGER NOT NULL,
    PRIMARY KEY (hand_in, mark)
) WITHOUT ROWID;
CREATE TABLE overrides (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    student INTEGER NOT NULL REFERENCES students (id) ON DELETE CASCADE,
    task TEXT NOT NULL REFERENCES tasks (id),
    assignment INTEGER REFERENCES assignments (id), -- NULL is wherever the task appears
    points REAL,
    max_points REAL NOT NULL,
    teacher TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TABLE pending (
    hand_in INTEGER PRIMARY KEY REFERENCES hand_ins (id) ON DELETE CASCADE,
    tries INTEGER NOT NULL DEFAULT 0,
    retry_at TEXT NOT NULL DEFAULT '',
    fault TEXT -- ours, on the last try
);
CREATE TABLE quiz_tasks (
    quiz INTEGER NOT NULL REFERENCES quizzes (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    task TEXT NOT NULL REFERENCES tasks (id),
    PRIMARY KEY (quiz, position)
);
INSERT INTO "quiz_tasks" VALUES(1,0,'double');
CREATE TABLE quizzes (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL);
INSERT INTO "quizzes" VALUES(1,'Quiz');
CREATE TABLE regrade_faults (
    regrade INTEGER NOT NULL REFERENCES regrades (id),
    hand_in INTEGER NOT NULL REFERENCES hand_ins (id) ON DELETE CASCADE,
    fault TEXT NOT NULL,
    PRIMARY KEY (regrade, hand_in)
);
CREATE TABLE regrades (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    task TEXT NOT NULL REFERENCES tasks (id),
    task_version TEXT NOT NULL,
    judge_version TEXT NOT NULL,
    class INTEGER REFERENCES classes (id) ON DELETE CASCADE, -- NULL is every class
    started_at TEXT NOT NULL,
    applied_at TEXT, -- NULL while it is only a preview
    applied_by TEXT,
    never_lower INTEGER
);
CREATE TABLE research_lists (changes INTEGER NOT NULL, copied INTEGER NOT NULL);
INSERT INTO "research_lists" VALUES(3,3);
CREATE TABLE research_queue (
    student INTEGER NOT NULL REFERENCES students (id) ON DELETE CASCADE,
    task TEXT NOT NULL, -- never a subtask: a ladder is measured as a whole
    turn INTEGER NOT NULL DEFAULT 0, -- rises with each change, so that one made during a refresh is not lost
    fault TEXT, -- ours, on the last try
    PRIMARY KEY (student, task)
) WITHOUT ROWID;
CREATE TABLE rubric_answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hand_in INTEGER NOT NULL REFERENCES hand_ins (id) ON DELETE CASCADE,
    rubric TEXT NOT NULL,
    model TEXT NOT NULL,
    prompt TEXT NOT NULL,
    reply TEXT NOT NULL,
    passed INTEGER, -- NULL if the reply holds no verdict
    explanation TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE TABLE rubric_questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hand_in INTEGER NOT NULL REFERENCES hand_ins (id) ON DELETE CASCADE,
    rubric TEXT NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0,
    retry_at TEXT DEFAULT '', -- NULL once it is not to be asked any more
    fault TEXT, -- why the last try gave no verdict
    UNIQUE (hand_in, rubric)
);
CREATE TABLE rubric_rulings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hand_in INTEGER NOT NULL REFERENCES hand_ins (id) ON DELETE CASCADE,
    rubric TEXT NOT NULL,
    passed INTEGER NOT NULL,
    explanation TEXT NOT NULL, -- for the student
    teacher TEXT, -- NULL where the course lets the model's verdict stand
    at TEXT NOT NULL
);
CREATE TABLE streams (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    student INTEGER NOT NULL REFERENCES students (id) ON DELETE CASCADE,
    uid TEXT NOT NULL,
    held INTEGER NOT NULL,
    UNIQUE (student, uid, held)
);
INSERT INTO "streams" VALUES(1,1,'sample-stream',0);
CREATE TABLE students (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes (id),
    name TEXT NOT NULL,
    school_id TEXT,
    email TEXT,
    details TEXT NOT NULL DEFAULT '{}' -- other roster columns, as a JSON object of texts
);
INSERT INTO "students" VALUES(1,1,'Student A',NULL,NULL,'{}');
CREATE TABLE task_versions (
    task TEXT NOT NULL REFERENCES tasks (id),
    version TEXT NOT NULL,
    definition TEXT NOT NULL,
    published_at TEXT NOT NULL,
    PRIMARY KEY (task, version)
);
INSERT INTO "task_versions" VALUES('double','94136db7fa333738','{"format":1,"id":"double","checks":[{"kind":"io","points":4,"credit":"partial","tests":[{"input":"2","output":"4"},{"input":"3","output":"6"}]},{"kind":"io","points":6,"credit":"partial","needs":"Practice tests","hidden":true,"tests":[{"input":"731906","output":"1463812"}]},{"kind":"complete","name":"No gaps"}],"solutions":["{\"blocks\":{\"languageVersion\":0,\"blocks\":[{\"type\":\"text_print\",\"id\":\"L3.5\",\"x\":24,\"y\":24,\"inputs\":{\"TEXT\":{\"block\":{\"type\":\"math_arithmetic\",\"id\":\"L3.4\",\"fields\":{\"OP\":\"MULTIPLY\"},\"inputs\":{\"A\":{\"block\":{\"type\":\"text_prompt_ext\",\"id\":\"L3.1\",\"extraState\":\"<mutation type=\\\"NUMBER\\\"></mutation>\",\"fields\":{\"TYPE\":\"NUMBER\"},\"inputs\":{\"TEXT\":{\"shadow\":{\"type\":\"text\",\"id\":\"L3.2\",\"fields\":{\"TEXT\":\"\"}}}}}},\"B\":{\"block\":{\"type\":\"math_number\",\"id\":\"L3.3\",\"fields\":{\"NUM\":2}}}}}}}}]},\"variables\":[]}"],"examples":[{"input":"2","output":"4"}]}','2027-01-02T10:25:57.559Z');
CREATE TABLE tasks (
    id TEXT PRIMARY KEY, -- a subtask is parent/sub
    version TEXT NOT NULL, -- the current one, which grades
    title TEXT NOT NULL,
    max_points REAL NOT NULL,
    is_exam INTEGER NOT NULL,
    position INTEGER, -- order in the course; NULL once the course no longer has the task
    page TEXT NOT NULL -- what an exam's page is given, as JSON
);
INSERT INTO "tasks" VALUES('double','94136db7fa333738','Double',11.0,0,0,'{}');
CREATE TABLE teacher_classes (
    teacher INTEGER NOT NULL REFERENCES teachers (id),
    class INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    PRIMARY KEY (teacher, class)
);
CREATE TABLE teachers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    is_owner INTEGER NOT NULL DEFAULT 0,
    nonce TEXT UNIQUE -- with the store's secret it gives the sign-in link; NULL when revoked
, is_researcher INTEGER NOT NULL DEFAULT 0);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX students_by_class ON students (class);
CREATE INDEX cards_by_student ON cards (student);
CREATE INDEX cards_by_mark ON cards (mark);
CREATE UNIQUE INDEX one_live_card ON cards (student) WHERE ended_at IS NULL;
CREATE INDEX assignments_by_class ON assignments (class);
CREATE INDEX hand_ins_by_student ON hand_ins (student, task);
CREATE INDEX hand_ins_by_task ON hand_ins (task);
CREATE INDEX grades_by_regrade ON grades (regrade) WHERE regrade IS NOT NULL;
CREATE INDEX grades_without_concepts ON grades (id) WHERE concepts IS NULL;
CREATE INDEX overrides_by_student ON overrides (student);
CREATE INDEX comments_by_hand_in ON comments (hand_in);
CREATE VIEW results AS
SELECT h.id AS hand_in, s.id AS student, s.name, c.name AS class, h.task, g.passed, g.points, g.max_points,
    h.received_at, h.made_at, h.held, g.unreproduced, g.task_version, g.judge_version
FROM hand_ins h
JOIN students s ON s.id = h.student
JOIN classes c ON c.id = s.class
LEFT JOIN current_grades cg ON cg.hand_in = h.id
LEFT JOIN grades g ON g.id = cg.grade
ORDER BY h.id DESC;
CREATE VIEW changed_work AS SELECT student, task FROM research_queue;
CREATE TRIGGER queue_changed_work INSTEAD OF INSERT ON changed_work
WHEN (SELECT given FROM consents WHERE student = new.student) BEGIN
    INSERT INTO research_queue (student, task)
    VALUES (new.student, substr(new.task, 1, instr(new.task || '/', '/') - 1))
    ON CONFLICT DO UPDATE SET turn = turn + 1, fault = NULL;
END;
CREATE TRIGGER queue_first_events AFTER INSERT ON activity BEGIN
    INSERT INTO changed_work VALUES (new.student, new.task);
END;
CREATE TRIGGER queue_more_events AFTER UPDATE ON activity BEGIN
    INSERT INTO changed_work VALUES (new.student, new.task);
END;
CREATE TRIGGER queue_hand_in AFTER INSERT ON hand_ins BEGIN
    INSERT INTO changed_work VALUES (new.student, new.task);
END;
CREATE TRIGGER queue_grade AFTER INSERT ON current_grades BEGIN
    INSERT INTO changed_work SELECT student, task FROM hand_ins WHERE id = new.hand_in;
END;
CREATE TRIGGER queue_concepts AFTER UPDATE OF concepts ON grades BEGIN
    INSERT INTO changed_work SELECT student, task FROM hand_ins WHERE id = new.hand_in;
END;
CREATE TRIGGER queue_acceptance AFTER INSERT ON acceptances BEGIN
    INSERT INTO changed_work SELECT student, task FROM hand_ins WHERE id = new.hand_in;
END;
CREATE INDEX rubric_questions_to_ask ON rubric_questions (retry_at) WHERE retry_at IS NOT NULL;
CREATE INDEX rubric_answers_by_hand_in ON rubric_answers (hand_in);
CREATE INDEX rubric_rulings_by_hand_in ON rubric_rulings (hand_in);
CREATE UNIQUE INDEX graded_once ON grades (hand_in, coalesce(regrade, 0), revises);
CREATE TRIGGER consents_insert AFTER INSERT ON consents BEGIN UPDATE research_lists SET changes = changes + 1; END;
CREATE TRIGGER consents_update AFTER UPDATE ON consents BEGIN UPDATE research_lists SET changes = changes + 1; END;
CREATE TRIGGER consents_delete AFTER DELETE ON consents BEGIN UPDATE research_lists SET changes = changes + 1; END;
CREATE TRIGGER conditions_insert AFTER INSERT ON conditions BEGIN UPDATE research_lists SET changes = changes + 1; END;
CREATE TRIGGER conditions_update AFTER UPDATE ON conditions BEGIN UPDATE research_lists SET changes = changes + 1; END;
CREATE TRIGGER experiments_update AFTER UPDATE ON experiments BEGIN UPDATE research_lists SET changes = changes + 1; END;
CREATE TRIGGER tasks_insert AFTER INSERT ON tasks BEGIN UPDATE research_lists SET changes = changes + 1; END;
CREATE TRIGGER tasks_update AFTER UPDATE ON tasks BEGIN UPDATE research_lists SET changes = changes + 1; END;
CREATE TRIGGER queue_school_id AFTER UPDATE OF school_id ON students WHEN new.school_id IS NOT old.school_id BEGIN
    INSERT INTO changed_work
    SELECT student, task FROM activity WHERE student = new.id
    UNION SELECT student, task FROM hand_ins WHERE student = new.id;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('students',1);
INSERT INTO "sqlite_sequence" VALUES('cards',1);
INSERT INTO "sqlite_sequence" VALUES('quizzes',1);
INSERT INTO "sqlite_sequence" VALUES('assignments',1);
INSERT INTO "sqlite_sequence" VALUES('streams',1);
INSERT INTO "sqlite_sequence" VALUES('events',2);
INSERT INTO "sqlite_sequence" VALUES('hand_ins',2);
INSERT INTO "sqlite_sequence" VALUES('grades',2);
INSERT INTO "sqlite_sequence" VALUES('rubric_questions',0);
COMMIT;
