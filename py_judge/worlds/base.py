"""What every world has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, ClassVar

from py_judge import limits
from py_judge.forms.base import BlockType
from py_judge.forms.operation import Operation
from py_judge.messages import Message
from py_judge.runtime.machine import Limit, Machine, Mistake

Action = tuple[Any, ...]
"""A method's name and its arguments. Doing a run's actions again gives the same world."""


class BadWorld(ValueError):
    """A test's input does not describe this world."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Doing(Operation):
    """A block that acts. Its actions start with `does`, and go on with the values in its sockets."""

    does: Action


class World(ABC):
    """The state of one run's world."""

    name: ClassVar[str]
    verbs: ClassVar[tuple[str, ...]]
    """The methods that change it."""

    def __init__(self, test_input: str) -> None:
        """Raises BadWorld."""
        self._test_input = self.input = test_input
        """`input` is what is left of the test's input for the program to ask for."""
        self.actions: list[Action] = []
        self.failed = False
        """Whether the last action went wrong."""
        self.moment = 0
        """How many statements have begun, in a run that is watched."""
        self.moments: list[int] = []

    def act(self, verb: str, *arguments: Any) -> None:
        """Raises Mistake. An action that fails is recorded too, so that the page can show the bump."""
        if len(self.actions) >= limits.WORLD_ACTIONS:
            raise Limit("too_many_actions", limit=limits.WORLD_ACTIONS)
        if verb not in self.verbs:
            raise ValueError(f"a {self.name} cannot {verb}")
        self.actions.append((verb, *arguments))
        self.moments.append(self.moment)
        self.failed = True
        getattr(self, verb)(*arguments)
        self.failed = False

    def scene(self) -> dict[str, Any]:
        """All that the page needs to draw the run. Few runs are drawn, so it is worked out only now."""
        again = type(self)(self._test_input)
        start, states = again.start(), []
        for action in self.actions:
            with suppress(Mistake):
                again.act(*action)
            states.append({"did": action[0], **again.state(), **({"failed": True} if again.failed else {})})
        return {"world": self.name, "start": start, "states": states}

    @classmethod
    @abstractmethod
    def block_types(cls) -> list[BlockType]: ...

    def start(self) -> Mapping[str, Any]:
        """Asked before the first action: the state, and whatever else the page needs only once."""
        return self.state()

    @abstractmethod
    def state(self) -> Mapping[str, Any]:
        """The part that an action can change, as it is now."""

    @abstractmethod
    def picture(self) -> str:
        """How it is now, as text. It is the same for two runs that leave it the same."""

    def target(self) -> str:
        """What a test must keep of the solution's run, if the input does not state the goal."""
        return ""

    @abstractmethod
    def shortfall(self, target: str) -> Message | None:
        """The first thing that keeps it from the goal."""

    @classmethod
    def action(cls, helper: str, verb: str, *fixed: object, **needs: int) -> Operation:
        """A block that does `verb`, with the fixed arguments and then the values in its sockets."""

        def run(machine: Machine, *values: object) -> None:
            machine.world_named(cls.name).act(verb, *fixed, *values)

        operation = Doing(needs, run, None, helper=helper)
        operation.does = (verb, *fixed)
        return operation

    @classmethod
    def question(cls, helper: str, answer: Callable[[Any], object], gives: int) -> Operation:
        return Operation({}, lambda machine: answer(machine.world_named(cls.name)), gives, helper=helper)
