"""Messages as JSON data, and back."""

from typing import Any

from py_judge.messages import Message

_MOST_VALUES = 8
_LONGEST = 2_000


def message_data(message: Message) -> list[Any]:
    values = message.values.items()
    return [message.key, {name: message_data(it) if isinstance(it, Message) else it for name, it in values}]


def message_from(data: Any) -> Message:
    """Only a sentence of our own catalogues can be made. Raises LookupError, TypeError or ValueError."""
    key, values = data
    if key.partition(".")[0] not in ("run", "read", "python", "typed", "worlds"):
        raise ValueError("there is no such catalogue")
    if len(values) > _MOST_VALUES or not all(name.isidentifier() and len(name) < 40 for name in values):
        raise ValueError("no sentence has such values")
    inner = {name: message_from(it) if type(it) is list else _plain(it) for name, it in values.items()}
    # A sentence that says its value twice would double in length with each one around it.
    if len(message := Message(key, **inner)) > _LONGEST:
        raise ValueError("no sentence is so long")
    return message


def _plain(value: object) -> str | int:
    return value if type(value) is int else str(value)[:300].encode(errors="replace").decode()
