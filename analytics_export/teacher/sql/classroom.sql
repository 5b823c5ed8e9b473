-- name: classes
SELECT c.id, c.name, c.simulated,
    (SELECT count(*) FROM students WHERE class = c.id) AS students,
    (SELECT count(*) FROM assignments WHERE class = c.id AND withdrawn_at IS NULL) AS assignments
FROM classes c
WHERE c.id IN (SELECT value FROM json_each(?))
ORDER BY c.simulated, c.name COLLATE NOCASE;

-- name: class_list
SELECT id, name, school_id, email, details FROM students WHERE class = ?;

-- name: activity
SELECT a.* FROM students s JOIN activity a ON a.student = s.id
WHERE s.class = :class AND (:student IS NULL OR s.id = :student);

-- name: hand_ins
-- For each student and task, how their graded hand-ins went, and the newest of them.
SELECT tried.*, h.received_at, g.signature, g.advice, iif(passes, 0, length(h.program)) AS size
FROM (
    SELECT h.student, h.task, max(h.id) AS id, sum(g.passed) AS passes, sum(NOT g.passed) AS failures
    FROM students s
    CROSS JOIN hand_ins h ON h.student = s.id
    CROSS JOIN current_grades cg ON cg.hand_in = h.id
    CROSS JOIN grades g ON g.id = cg.grade
    WHERE s.class = :class AND (:student IS NULL OR s.id = :student) AND NOT h.held
    GROUP BY s.id, h.task
) tried
CROSS JOIN hand_ins h ON h.id = tried.id
CROSS JOIN current_grades cg ON cg.hand_in = h.id
CROSS JOIN grades g ON g.id = cg.grade;

-- name: program
SELECT program FROM hand_ins WHERE id = ?;

-- name: newest_draft
SELECT program, received_at FROM drafts
WHERE student = ? AND task = ? AND NOT held
ORDER BY received_at DESC LIMIT 1;

-- name: quizzes
SELECT q.id, q.title, (SELECT count(*) FROM quiz_tasks WHERE quiz = q.id) AS tasks
FROM quizzes q
WHERE q.id IN (SELECT quiz FROM assignments WHERE class IN (SELECT value FROM json_each(?)))
ORDER BY q.id DESC;

-- name: extensions
SELECT student, due_at, extra_attempts FROM extensions WHERE assignment = ?;

-- name: regrade
SELECT * FROM regrades WHERE id = ?;

-- name: regrades
SELECT * FROM regrades WHERE class = ? ORDER BY id DESC LIMIT 20;

-- name: report
SELECT g.report FROM current_grades cg JOIN grades g ON g.id = cg.grade WHERE cg.hand_in = ?;

-- name: world
SELECT json_extract(v.definition, '$.world')
FROM tasks t JOIN task_versions v ON v.task = t.id AND v.version = t.version
WHERE t.id = ?;

-- name: scene
SELECT json_extract(e.data, '$.scene') FROM streams s JOIN events e ON e.stream = s.id
WHERE s.student = ? AND e.task = ? AND e.type = 'check' AND json_extract(e.data, '$.signature') = ?
ORDER BY e.id DESC LIMIT 1;

-- name: task_kinds
SELECT t.id, json_extract(v.definition, '$.world') AS world, json_extract(v.definition, '$.parsons') AS is_puzzle,
    'python' IN (SELECT value FROM json_each(v.definition, '$.accepts')) AS takes_python
FROM tasks t JOIN task_versions v ON v.task = t.id AND v.version = t.version
WHERE t.position IS NOT NULL;
