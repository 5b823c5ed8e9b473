"""The outline of Modula-2 source, in the PIM, ISO and GNU dialects."""

import re
from collections.abc import Iterator

from py_judge.host.metrics.tokens import Cursor, blanked, lex
from py_judge.metrics.tree import Kind, Part

# `!` is ISO's other spelling of `|`.
_ARM = ("|", "!")
_ENDS = ("END", "ELSE", "ELSIF", "UNTIL", "EXCEPT", "FINALLY", *_ARM)
_STRUCTURED = ("IF", "CASE", "WHILE", "FOR", "REPEAT", "LOOP", "WITH")
_AFTER_HEADING = ("THEN", "DO", "OF", "BEGIN", ";", *_ENDS, *_STRUCTURED)
_GNU_ATTRIBUTES = ("FOR", '"', "__ATTRIBUTE__", "__BUILTIN__", "__INLINE__", "(")
# Comments nest, and a backslash escapes nothing. `<* *>` holds a pragma.
_IN_CODE = re.compile(r"""\(\*|"[^"\n]*"?|'[^'\n]*'?|<\*.*?(?:\*>|\Z)""", re.DOTALL)
_IN_A_COMMENT = re.compile(r"\(\*|\*\)")


def outline(source: str) -> Part:
    program = Part("program", first_line=1, last_line=source.rstrip().count("\n") + 1)
    cursor = Cursor(tuple(lex("".join(_code_of(source)))))
    headings_only = any(token.text == "DEFINITION" for token in cursor.take_until("MODULE"))
    _scope("unit", cursor.take("MODULE").line, cursor, program, headings_only)
    return program


def _code_of(source: str) -> Iterator[str]:
    at = depth = 0
    while found := (_IN_A_COMMENT if depth else _IN_CODE).search(source, at):
        passed, at = source[at : found.start()], found.end()
        yield ("\n" * passed.count("\n") if depth else passed) + blanked(found)
        depth += (found[0] == "(*") - (found[0] == "*)")
    if not depth:
        yield source[at:]


def _scope(kind: Kind, line: int, cursor: Cursor, into: Part, headings_only: bool = False) -> None:
    """A module or procedure, from its name to the name after its END."""
    while (name := cursor.take().text) in _GNU_ATTRIBUTES:
        if name == "(":
            _skip_past("(", ")", cursor)
    while cursor.peek() != ";":
        if cursor.take().text == "(":
            _skip_past("(", ")", cursor)
    cursor.take()
    if cursor.skip("FORWARD"):
        return
    part = into.add(Part(kind, name, first_line=line))
    while cursor.peek() not in ("BEGIN", "END", ""):
        before, token = cursor.peek(-1), cursor.take()
        if token.text == "RECORD":
            _skip_record(cursor)
        elif token.text == "MODULE":
            _scope("unit", token.line, cursor, part)
        elif token.text == "PROCEDURE" and before not in ("=", ":", "OF", "TO") and not headings_only:
            _scope("function", token.line, cursor, part)
    while cursor.skip("BEGIN") or cursor.skip("FINALLY") or cursor.peek() == "EXCEPT":
        if cursor.peek() == "EXCEPT":
            handler = part.add(Part("branch", "EXCEPT", decisions=1, first_line=cursor.take().line))
            _statements(cursor, handler)
            handler.last_line = cursor.line
        else:
            _statements(cursor, part)
    cursor.take("END")
    part.last_line = cursor.take(name).line


def _skip_past(opener: str, closer: str, cursor: Cursor) -> None:
    while not cursor.skip(closer):
        if cursor.take().text == opener:
            _skip_past(opener, closer, cursor)


def _skip_record(cursor: Cursor) -> None:
    """A record's CASE chooses between fields, so it is no decision, but it has an END of its own."""
    while not cursor.skip("END"):
        if cursor.take().text in ("RECORD", "CASE"):
            _skip_record(cursor)


def _statements(cursor: Cursor, into: Part) -> None:
    while cursor.peek() and cursor.peek() not in _ENDS:
        if cursor.peek() in _STRUCTURED:
            _structured(cursor, into)
        elif not cursor.skip(";"):
            into.statements += 1
            cursor.take_until(";", *_ENDS, *_STRUCTURED)


def _structured(cursor: Cursor, into: Part) -> None:
    word = cursor.take()
    if word.text == "WITH":
        into.statements += 1
        _body_after("DO", cursor, into)
        cursor.take("END")
        return
    kind: Kind = "branch" if word.text in ("IF", "CASE") else "loop"
    part = into.add(Part(kind, word.text, decisions=1, statements=1, first_line=word.line))
    match word.text:
        case "IF":
            _body_after("THEN", cursor, part)
            while cursor.skip("ELSIF"):
                part.decisions += 1
                _body_after("THEN", cursor, part)
        case "CASE":
            part.decisions = _arms(cursor, part)
        case "WHILE" | "FOR":
            _body_after("DO", cursor, part)
        case _:
            _statements(cursor, part)
    if kind == "branch" and cursor.skip("ELSE"):
        _statements(cursor, part)
    if word.text == "REPEAT":
        cursor.take("UNTIL")
        cursor.take_until(*_AFTER_HEADING)
    else:
        cursor.take("END")
    part.last_line = cursor.line


def _body_after(word: str, cursor: Cursor, into: Part) -> None:
    cursor.take_until(*_AFTER_HEADING)
    cursor.take(word)
    _statements(cursor, into)


def _arms(cursor: Cursor, into: Part) -> int:
    cursor.take_until(*_AFTER_HEADING)
    cursor.take("OF")
    arms = 0
    while cursor.peek() not in ("ELSE", "END"):
        if cursor.peek() in _ARM:
            cursor.take()
            continue
        cursor.take_until(":", *_AFTER_HEADING)
        cursor.take(":")
        arms += 1
        _statements(cursor, into)
    return arms
