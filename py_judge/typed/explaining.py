"""Python's errors, in words that a child can act on."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches

from py_judge.messages import Message
from py_judge.runtime.machine import Mistake

_LONGEST = 200
_KINDS = {"str": "text", "int": "number", "float": "decimal", "list": "list", "NoneType": "none"}

# Each names an entry of `locales/en/typed.json`. The first that is found in "Type: message" counts.
_SYNTAX = {
    "colon": r"expected ':'",
    "indent_needed": r"expected an indented block",
    "indent_unexpected": r"unexpected indent",
    "indent_uneven": r"unindent does not match|^TabError",
    "bracket_open": r"'(?P<bracket>.)' was never closed",
    "bracket_extra": r"(unmatched|closing parenthesis) '(?P<bracket>.)'",
    "quote_open": r"unterminated .*string",
    "equals": r"Maybe you meant '=='",
    "print_brackets": r"Missing parentheses in call to 'print'",
    "comma": r"Perhaps you forgot a comma",
    "character": r"invalid character '(?P<character>.)'",
    "misplaced": r"'(?P<word>return|break|continue)' (outside|not properly)",
}
_ERRORS = {
    "divide_by_zero": r"^ZeroDivisionError",
    "no_input": r"^EOFError",
    "local_unset": r"^UnboundLocalError: .*'(?P<name>\w+)'",
    "not_whole": r"invalid literal for int\(\) with base 10: (?P<text>.*)",
    "not_a_number": r"could not convert string to float: (?P<text>.*)",
    "mixed": r"can only concatenate str|(unsupported operand|not supported between).*('str'.*'(int|float)'"
    r"|'(int|float)'.*'str')|can't multiply sequence by non-int|not all arguments converted",
    "none_used": r"^(Type|Attribute)Error: .*'NoneType'",
    "needs_whole": r"'(?P<kind>\w+)' object cannot be interpreted as an int",
    "position_kind": r"^TypeError: .*indices must be integers",
    "not_callable": r"'(?P<kind>\w+)' object is not callable",
    "no_items": r"'(?P<kind>\w+)' (object is not (subscriptable|iterable)|has no len)|type 'int' has no len",
    "text_fixed": r"'str' object does not support item assignment",
    "arguments": r"^TypeError: (?P<name>[\w.]+)\(\) (missing \d+ required|takes \d+ positional)",
    "empty": r"pop from empty list|\(\) (arg|iterable argument) is (an )?empty",
    "outside": r"^IndexError: .*out of range",
    "no_key": r"^KeyError: (?P<key>.*)",
    "unpacking": r"(too many|not enough) values to unpack",
    "no_attribute": r"'(?P<kind>\w+)'( object)? has no attribute '(?P<name>\w+)'",
}


def explain_syntax(error: SyntaxError) -> Message:
    said = f"{type(error).__name__}: {error.msg}"
    return next(_matches(_SYNTAX, said), None) or Message("typed.syntax", reason=error.msg[:_LONGEST])


def explain(error: BaseException, known_names: Iterable[str]) -> Message:
    if isinstance(error, Mistake):
        return reworded(error.message)
    said = type(error).__name__[:_LONGEST]
    # A program's own exception may do anything when it is asked for its words.
    with suppress(BaseException):
        said = f"{said}: {error}"[:_LONGEST].removesuffix(": ")
    if type(error) is NameError and error.name:
        like = get_close_matches(error.name.lower(), spelt := {n.lower(): n for n in known_names}, 1, 0.75)
        if like:
            return Message("typed.misspelt", name=error.name, like=spelt[like[0]])
        return Message("typed.no_name", name=error.name)
    if found := next(_matches(_ERRORS, said), None):
        return found
    return Message("typed.error", error=said)


def reworded(message: Message) -> Message:
    """Where a helper's message speaks of blocks, our catalogue has one of the same name that does not."""
    try:
        return Message(message.key.replace("run.", "typed.helper_"), **message.values)
    except KeyError:
        return message


def cause_of(message: Message) -> str:
    """A page knows the want of input by one name, in any language."""
    return "run.no_input" if message.key.endswith("no_input") else message.key


def _matches(patterns: dict[str, str], said: str) -> Iterator[Message]:
    for key, pattern in patterns.items():
        if found := re.search(pattern, said):
            values = found.groupdict("int")
            if "kind" in values:
                kind = _KINDS.get(values["kind"])
                values["kind"] = Message(f"typed.a_{kind}") if kind else values["kind"]
            yield Message(f"typed.{key}", **values)
