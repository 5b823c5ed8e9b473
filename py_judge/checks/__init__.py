"""The kinds of check, one a file as `kinds.py` lists them, and the parts that several share."""
