-- One more copy of the work, for other students (whose ids are :student higher), other tasks (whose ids start with
-- :prefix), or both. Its other ids are :shift higher. The originals' are below :apart.

-- name: students
INSERT INTO students (id, class, name) SELECT id + :student, class, name FROM students WHERE id < :apart

-- name: consents
INSERT INTO consents SELECT student + :student, given, recorded_by, at FROM consents WHERE student < :apart

-- name: tasks
INSERT INTO tasks (id, version, title, max_points, is_exam, position, page)
SELECT :prefix || id, version, title, max_points, is_exam, position + :shift, page FROM tasks WHERE position < :apart

-- name: task_versions
INSERT INTO task_versions
SELECT :prefix || task, v.version, json_set(definition, '$.id', :prefix || task), published_at
FROM task_versions v JOIN tasks t ON t.id = task WHERE position < :apart

-- name: streams
INSERT INTO streams (id, student, uid, held)
SELECT s.id + :shift, student + :student, :prefix || uid, held
FROM streams s CROSS JOIN events ON stream = s.id AND seq = 0 WHERE s.id < :apart AND is_kept(:shift, student, task)

-- name: events
INSERT INTO events (stream, seq, at, received, type, task, version, data)
SELECT s.id, seq, at, received, type, :prefix || task, version, data
FROM streams s CROSS JOIN events ON stream = s.id - :shift WHERE s.id > :shift

-- name: hand_ins
INSERT INTO hand_ins (
    id, student, uid, task, version_seen, language, made_at, received_at, route, held, support, own_tests, program, envelope
)
SELECT id + :shift, student + :student, :prefix || uid, :prefix || task, version_seen, language, made_at, received_at,
    route, held, support, own_tests, program, ''
FROM hand_ins WHERE id < :apart AND is_kept(:shift, student, task)

-- name: their_events
UPDATE events SET data = json_set(data, '$.uid', :prefix || json_extract(data, '$.uid'))
WHERE stream > :shift AND type = 'hand_in'

-- name: grades
INSERT INTO grades (
    id, hand_in, task_version, judge_version, graded_at, passed, points, max_points, signature, unreproduced, concepts, report
)
SELECT g.id + :shift, h.id, task_version, judge_version, graded_at, passed, points, max_points, signature, 0, concepts, report
FROM hand_ins h CROSS JOIN grades g ON g.hand_in = h.id - :shift WHERE h.id > :shift

-- name: current_grades
INSERT INTO current_grades (hand_in, grade) SELECT hand_in, id FROM grades WHERE id > :shift

-- name: activity
INSERT INTO activity (student, task, first_at, last_at, events, runs, checks, hints, practice_passed, failed_checks)
SELECT student + :student, :prefix || task, first_at, last_at, events, runs, checks, hints, practice_passed, failed_checks
FROM activity JOIN tasks t ON t.id = task WHERE student < :apart AND position < :apart AND is_kept(:shift, student, task)
