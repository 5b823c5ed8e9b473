"""Changing a course's files for their author, as the studio and imports do."""
