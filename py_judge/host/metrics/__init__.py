"""Metrics for the languages that no page needs, and for files of any language."""
