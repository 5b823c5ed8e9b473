-- What came under a card that had ended may be another child's, so it is left out unless a teacher accepted it.

-- name: ladder
-- Once the course no longer has the task, its rungs keep the order in which they were first published.
SELECT v.definition, t.position IS NULL AS is_retired
FROM tasks t JOIN task_versions v ON v.task = t.id AND v.version = t.version
WHERE t.id = :task OR t.id BETWEEN :task || '/' AND :task || '0' AND t.id <> :task || '0'
ORDER BY t.position, t.rowid

-- name: begun
SELECT DISTINCT substr(task, 1, instr(task || '/', '/') - 1)
FROM (SELECT task FROM activity WHERE student = :student UNION SELECT task FROM hand_ins WHERE student = :student)
JOIN tasks ON tasks.id = task
ORDER BY position

-- name: streams
-- A stream keeps to one task, so its first event says which.
SELECT (SELECT task FROM events WHERE stream = s.id ORDER BY seq LIMIT 1), s.id
FROM streams s WHERE s.student = ? AND NOT s.held ORDER BY s.uid

-- name: events
SELECT seq, at, type, data, version FROM events WHERE stream = ? AND task = ? ORDER BY seq

-- name: hand_ins
-- The stored report is the student's, and leaves the signature out.
SELECT h.uid, h.made_at, h.version_seen, h.program, h.support, json_set(g.report, '$.signature', g.signature),
    g.concepts
FROM hand_ins h INDEXED BY hand_ins_by_student
LEFT JOIN current_grades cg ON cg.hand_in = h.id
LEFT JOIN grades g ON g.id = cg.grade
WHERE h.student = :student AND h.task = :task AND (NOT h.held OR h.id IN (SELECT hand_in FROM acceptances))
ORDER BY h.id

-- name: evidence
SELECT h.made_at, h.task, g.passed, g.concepts
FROM hand_ins h
CROSS JOIN current_grades cg ON cg.hand_in = h.id
CROSS JOIN grades g ON g.id = cg.grade
WHERE h.student = ? AND g.concepts IS NOT NULL AND (NOT h.held OR h.id IN (SELECT hand_in FROM acceptances))
ORDER BY h.made_at, h.id
