"""The sandbox's entry. It is imported once, when the guest is built, and its memory is then frozen.

A run pays for each page of that memory which it touches, so what runs use is packed side by side.
"""

import gc
import sys
import warnings
from collections import deque
from importlib import import_module

_ANSWERING = "py_judge.host.sandbox.answering"
_FILLING: deque[object] = deque()


class WitWorld:
    """componentize-py makes one before the memory is frozen."""

    def __init__(self) -> None:
        # Compiling strews a module over the gaps that others left. The second import is from bytecode.
        import_module(_ANSWERING)
        for name in [name for name in sys.modules if name.partition(".")[0] in ("py_judge", "json")]:
            del sys.modules[name]
        _fill_gaps()
        answering = import_module(_ANSWERING)
        _fill_gaps()
        answering.warm_up()
        # componentize-py imports these next.
        import_module("componentize_py_types")
        import_module("componentize_py_runtime")
        # For any of these, Python would look for a file.
        sys.meta_path.clear()
        sys.unraisablehook = lambda _: None
        warnings.simplefilter("ignore")
        _fill_gaps()
        self.answer = answering.Answerer().answer
        gc.freeze()


def _fill_gaps() -> None:
    gc.collect()
    top = id(bytes(2**20))
    while id(smallest := object()) < top:
        _FILLING.append(smallest)
