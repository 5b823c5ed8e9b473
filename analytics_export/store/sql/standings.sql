-- name: students
SELECT id FROM students WHERE class = :class AND (:student IS NULL OR id = :student)

-- name: max_points
SELECT id, max_points FROM tasks

-- name: hand_ins
SELECT h.student, h.task, h.id, h.uid, h.made_at, h.received_at, h.held, a.hand_in IS NOT NULL AS accepted,
    g.passed, g.points, g.max_points, g.unreproduced,
    iif(g.waiting != '[]', (
        SELECT total(json_extract(value, '$.max_points')) FROM json_each(g.report, '$.checks')
        WHERE json_extract(value, '$.status') = 'later'
    ), NULL) AS to_come
FROM students s
CROSS JOIN hand_ins h ON h.student = s.id
LEFT JOIN acceptances a ON a.hand_in = h.id
LEFT JOIN current_grades cg ON cg.hand_in = h.id
LEFT JOIN grades g ON g.id = cg.grade
WHERE s.class = :class AND (:student IS NULL OR s.id = :student)
    AND (:tasks IS NULL OR +h.task IN (SELECT value FROM json_each(:tasks)))
ORDER BY h.id

-- name: overrides
SELECT o.student, o.task, o.assignment, o.points / nullif(o.max_points, 0) AS share
FROM students s CROSS JOIN overrides o ON o.student = s.id
WHERE s.class = :class AND (:student IS NULL OR s.id = :student)
ORDER BY o.id
