"""Which variables a function must share. In blocks all are shared, but Python's local ones are quicker."""

from collections.abc import Iterator


class Scope:
    """What the main program, or one function, does with variables."""

    def __init__(self) -> None:
        self.read: set[str] = set()
        self.assigned: set[str] = set()
        self.purses: set[str] = set()
        self.calls = False


class Scopes:
    def __init__(self, all_seen: bool) -> None:
        self.all_seen = all_seen
        """Whether variables are looked at from outside the program."""
        self.lasting: set[str] = set()
        """Variables that are read in a scope that has not surely set them."""
        self.current = self._main = Scope()
        self._functions: dict[int, Scope] = {}

    def begin(self, line: int) -> Scope:
        self.current = self._functions[line] = Scope()
        return self.current

    def shared(self) -> Iterator[tuple[int, list[str]]]:
        """Each function's line for `nonlocal`, and the names that it needs there."""
        # A scope that makes no calls, and reads only what it has set, can see nothing that another one sets.
        callers = (scope for scope in (self._main, *self._functions.values()) if scope.calls)
        seen = self.lasting.union(*(scope.read for scope in callers))
        for line, scope in self._functions.items():
            if names := scope.purses | (scope.assigned if self.all_seen else scope.assigned & seen):
                yield line, sorted(names)
