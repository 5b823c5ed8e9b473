-- The research database replaces a student's school id wherever they typed it, so a new one changes their work there.
CREATE TRIGGER queue_school_id AFTER UPDATE OF school_id ON students WHEN new.school_id IS NOT old.school_id BEGIN
    INSERT INTO changed_work
    SELECT student, task FROM activity WHERE student = new.id
    UNION SELECT student, task FROM hand_ins WHERE student = new.id;
END;
