"""Which kinds of value each variable, parameter and function result can hold.

There is no separate analysis: the program is compiled with what is known so far, and again if
something turned out to hold more kinds than the code already written for it assumed.
"""

from py_judge import kinds

ITEMS = "items"
"""Any list may be reached through any other, so one entry stands for the items of them all."""
_MOST_PASSES = 12


class Knowledge:
    def __init__(self) -> None:
        self.known: dict[str, int] = {}
        self.outdated = False
        self._assumed: set[str] = set()
        self._passes = 0

    def begin_pass(self) -> None:
        self.outdated = False
        self._assumed.clear()
        self._passes += 1

    def assume(self, holder: str) -> int:
        # A long chain of assignments could need a pass for each link, so in the end we stop guessing.
        if self._passes > _MOST_PASSES:
            return kinds.SOMETHING
        self._assumed.add(holder)
        return self.known.get(holder, 0)

    def keep(self, holder: str, kind: int) -> None:
        """For a holder that can be read again, as a function's result cannot."""
        self.learn(holder, kind & ~kinds.SUMMED | kinds.GROWN if kind & kinds.SUMMED else kind)

    def learn(self, holder: str, kind: int) -> None:
        known = self.known.get(holder, 0)
        if kind & ~known:
            self.known[holder] = known | kind
            self.outdated |= holder in self._assumed
