"""Blocks to Python bytecode.

A program is first compiled to quick code, which uses Python's own operators wherever the kinds of
value allow. If that raises anything, the run starts again in careful code, which does whatever can go
wrong by its block's function, and so can say which block it was, and why. Both count the same steps.
"""
