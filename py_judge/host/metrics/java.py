"""The outline of Java source.

Brackets are paired first. After that a statement is a short run of tokens, and only the words that
steer control need a grammar.
"""

import re
from itertools import pairwise

from py_judge.host.metrics.tokens import Cursor, Token, blanked, lex
from py_judge.metrics.tree import Kind, Part, UnreadableSource

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_TYPE_WORDS = ("class", "interface", "enum", "record")
_JUMPS = ("return", "break", "continue", "throw", "yield", "assert")
# Each matches even if it is never closed, so that nothing is searched twice.
_STRING_OR_COMMENT = re.compile(
    r"""  "{3} (?: [^"\\] | \\. | "(?!"") )*+ (?:"{3})?
        | " (?: [^"\\\n] | \\. )*+ "?
        | ' (?: [^'\\\n] | \\. )*+ '?
        | // [^\r\n]*
        | \x1a \Z  # Java ignores the Ctrl-Z that DOS put at the end of a file.
        | /\* .*? (?: \*/ | \Z )""",
    re.VERBOSE | re.DOTALL,
)


def outline(source: str) -> Part:
    program = Part("program", first_line=1, last_line=source.rstrip().count("\n") + 1)
    _statements(_pair_brackets(lex(_STRING_OR_COMMENT.sub(blanked, source))), program)
    return program


def _pair_brackets(tokens: list[Token]) -> tuple[Token, ...]:
    opened: list[tuple[Token, list[Token]]] = []
    level: list[Token] = []
    for token in tokens:
        if token.text in _CLOSERS:
            opened.append((token, level))
            level = []
        elif token.text in _CLOSERS.values():
            if not opened or _CLOSERS[opened[-1][0].text] != token.text:
                raise UnreadableSource(f"this {token.text} closes nothing", token.line)
            opener, outer = opened.pop()
            outer.append(Token(opener.text, opener.line, token.line, tuple(level)))
            level = outer
        else:
            level.append(token)
    if opened:
        raise UnreadableSource(f"this {opened[-1][0].text} is never closed", opened[-1][0].line)
    return tuple(level)


def _statements(tokens: tuple[Token, ...], into: Part) -> None:
    cursor = Cursor(tokens)
    while cursor.peek():
        _statement(cursor, into)


def _statement(cursor: Cursor, into: Part) -> None:
    match cursor.peek(), cursor.peek(1):
        case ";", _:
            cursor.take()
        case "{", _:
            _statements(cursor.take().inside, into)
        case "if", _:
            _if(cursor, into)
        case "for" | "while" | "do", _:
            _loop(cursor, into)
        case "switch", _:
            _switch(cursor, into).statements += 1
        case "try", _:
            _try(cursor, into)
        case "synchronized", "(":
            into.statements += 1
            cursor.take()
            _expression(cursor.take().inside, into)
        case "else" | "catch" | "finally" | "case", _:
            stray = cursor.take()
            raise UnreadableSource(f"this {stray.text} belongs to nothing", stray.line)
        case _, ":":
            cursor.take()
            cursor.take()
            _statement(cursor, into)
        case _:
            _declaration_or_simple(cursor, into)


def _open(kind: Kind, word: Token, into: Part, decisions: int = 0, statements: int = 0) -> Part:
    return into.add(Part(kind, word.text, decisions, statements, word.line, word.last_line))


def _if(cursor: Cursor, into: Part) -> None:
    part = _open("branch", cursor.take(), into, statements=1)
    while True:
        part.decisions += 1
        _expression(cursor.take("(").inside, part)
        _statement(cursor, part)
        if not cursor.skip("else"):
            break
        if not cursor.skip("if"):
            _statement(cursor, part)
            break
    part.last_line = cursor.line


def _loop(cursor: Cursor, into: Part) -> None:
    part = _open("loop", cursor.take(), into, decisions=1, statements=1)
    if part.name == "do":
        _statement(cursor, part)
        cursor.take("while")
    _expression(cursor.take("(").inside, part)
    _statement(cursor, part)  # After `do`, this is the closing semicolon.
    part.last_line = cursor.line


def _switch(cursor: Cursor, into: Part) -> Part:
    part = _open("branch", cursor.take(), into)
    _expression(cursor.take("(").inside, part)
    body = Cursor(cursor.take("{").inside)
    part.last_line = cursor.line
    while body.peek():
        # Labels in a row lead to the same code: one arm, one decision, and none for the default arm.
        labels: list[str] = []
        while body.peek() in ("case", "default"):
            labels += [token.text for token in body.take_until(":", "->")]
            body.take()
        part.decisions += bool(labels) and "default" not in labels
        if body.peek(-1) == "->" and body.peek() != "{":
            part.statements += 1
            _expression(body.take_until(";"), part)
        elif body.peek():
            _statement(body, part)
    return part


def _try(cursor: Cursor, into: Part) -> None:
    part = _open("branch", cursor.take(), into, statements=1)
    if cursor.peek() == "(":
        _expression(cursor.take().inside, part)
    _statements(cursor.take("{").inside, part)
    while cursor.skip("catch"):
        part.decisions += 1
        cursor.take("(")
        _statements(cursor.take("{").inside, part)
    if cursor.skip("finally"):
        _statements(cursor.take("{").inside, part)
    part.last_line = cursor.line
    if not part.decisions:
        into.parts[-1:] = part.parts
        into.statements += part.statements


def _declaration_or_simple(cursor: Cursor, into: Part) -> None:
    start = cursor.take_until(";", "{", "=", "new", "->", "switch", *_JUMPS)
    head = _without_annotations(start)
    if cursor.peek() == "{":
        _declaration(head, cursor.take(), into)
        return
    tokens = (*head, *cursor.take_until(";"))
    cursor.take(";")
    # A name declared without a value does nothing, nor does the heading of an abstract method.
    doing = ("=",) if into.kind == "unit" else ("=", "(", "++", "--", *_JUMPS)
    into.statements += any(token.text in doing for token in tokens)
    _expression(tokens, into)


def _without_annotations(tokens: tuple[Token, ...]) -> list[Token]:
    kept, cursor = [], Cursor(tokens)
    while cursor.peek():
        if cursor.skip("@") and cursor.peek() != "interface":
            cursor.take()
            while cursor.skip("."):
                cursor.take()
            cursor.skip("(")
        else:
            kept.append(cursor.take())
    return kept


def _declaration(head: list[Token], body: Token, into: Part) -> None:
    if not head or head[-1].text == "default":
        return  # The default value of an annotation's element.
    pairs = list(pairwise(head))
    for word, name in pairs:
        if word.text in _TYPE_WORDS and name.is_word:
            unit = into.add(Part("unit", name.text, first_line=head[0].line, last_line=body.last_line))
            members = Cursor(body.inside)
            if word.text == "enum":
                _expression(members.take_until(";"), unit, braces_are_classes=True)
            _statements(members.take_until(), unit)
            return
    # With no parameters it is a record's compact constructor, or a `static` block.
    name = next((word for word, after in pairs if after.text == "("), head[-1])
    function = into.add(Part("function", name.text, first_line=head[0].line, last_line=body.last_line))
    _statements(body.inside, function)


def _expression(tokens: tuple[Token, ...], into: Part, braces_are_classes: bool = False) -> None:
    cursor = Cursor(tokens)
    while cursor.peek():
        if cursor.peek() == "switch":
            _switch(cursor, into)
            continue
        before, token = cursor.peek(-1), cursor.take()
        if token.text == "?" and before not in ("<", ","):
            _open("branch", token, into, decisions=1).name = "conditional"
        elif token.text == "->":
            _lambda(cursor, into.add(Part("function", "lambda", first_line=token.line)))
        elif token.text == "{" and (before == "(" or braces_are_classes):
            unit = into.add(Part("unit", "anonymous", first_line=token.line, last_line=token.last_line))
            _statements(token.inside, unit)
        elif token.inside:
            _expression(token.inside, into)


def _lambda(cursor: Cursor, function: Part) -> None:
    if cursor.peek() == "{":
        _statements(cursor.take().inside, function)
    else:
        function.statements = 1
        _expression(cursor.take_until(",", ";"), function)
    function.last_line = cursor.line
