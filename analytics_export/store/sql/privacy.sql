-- name: erase
DELETE FROM students WHERE id = ?

-- name: unscrubbed
SELECT key_hash FROM erased_cards WHERE NOT scrubbed

-- name: scrubbed
UPDATE erased_cards SET scrubbed = 1 WHERE key_hash = ?

-- name: class
SELECT simulated FROM classes WHERE id = ?

-- name: erase_students
DELETE FROM students WHERE class = ?

-- name: erase_class
DELETE FROM classes WHERE id = ?

-- name: erase_unused_quizzes
DELETE FROM quizzes WHERE id NOT IN (SELECT quiz FROM assignments)

-- name: erase_empty_experiments
DELETE FROM experiments WHERE id NOT IN (SELECT experiment FROM conditions)
