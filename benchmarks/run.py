"""Run benchmarks. Each prints ratios, above 1 where Blockladder is faster than a peer timed in the same run.

A benchmark is a module in this folder with `def measure() -> dict[str, float]`. Raw times go to stderr.
"""

import argparse
import json
import sys
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
ONLY_BY_NAME = ("every_", "million_programs", "page_memory", "research_at_scale")
"""Those whose names start so take many minutes, and some take gigabytes."""


def benchmarks() -> list[str]:
    # Read rather than imported, since each needs its own peer.
    return sorted(path.stem for path in FOLDER.glob("*.py") if "\ndef measure(" in path.read_text("utf-8"))


def main() -> None:
    names = benchmarks()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", choices=names, help="if left out, all the short ones")
    parser.add_argument("--json", action="store_true", help="print one flat object of ratios")
    parser.add_argument("--size", type=int, help="how many programs or events, for those that scale")
    options = parser.parse_args()
    size = {"size": options.size} if options.size else {}

    usual = [name for name in names if not name.startswith(ONLY_BY_NAME)]
    sys.path[0] = str(FOLDER.parent)
    ratios: dict[str, float] = {}
    with redirect_stdout(sys.stderr):
        for name in [options.name] if options.name else usual:
            print(f"{name}:")
            found = import_module(f"benchmarks.{name}").measure(**size)
            ratios |= {key: round(ratio, 2) for key, ratio in found.items()}
    print(
        json.dumps(ratios) if options.json else "\n".join(f"{key:32}{ratio}" for key, ratio in ratios.items())
    )


if __name__ == "__main__":
    main()
