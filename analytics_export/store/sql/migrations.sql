-- sqlite-utils keeps this table.

-- name: has_history
SELECT 1 FROM sqlite_master WHERE name = '_sqlite_migrations'

-- name: applied
SELECT name FROM _sqlite_migrations WHERE migration_set = ?
