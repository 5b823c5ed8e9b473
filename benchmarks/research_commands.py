"""The first build of the research database, each export and the merge, on a whole term's simulated work.

    python -m benchmarks.research_commands [--keep DIR] [STUDENTSxTASKS]...

The sizes are 30x60, 300x60 and 30x600 unless given. Each command is a process. Needs Linux or macOS.
"""

import argparse
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.every_command import ROOT, finish, start

COMMANDS = (
    "research refresh",
    "export research --out out/research.db",
    "export research --keep-text --out out/with-text.db",
    "export csv --out out/csv",
    "export progsnap2 --out out/progsnap2",
    "research merge out/research.db --out out/merged.db",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sizes", nargs="*", default=["30x60", "300x60", "30x600"], metavar="STUDENTSxTASKS")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="make the stores here, or find them here")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        for size in options.sizes:
            course = (options.keep or Path(scratch)).resolve() / size
            if not course.exists():
                # Apart, since a process's peak memory starts at that of the one that starts it.
                making = [sys.executable, "-m", "benchmarks.rigs.term_of_work", course, *size.split("x")]
                subprocess.run(making, cwd=ROOT, check=True)
            (course / ".blockladder/research.db").unlink(missing_ok=True)
            for line in COMMANDS:
                started = time.perf_counter()
                cost = finish(start(line, course), started)
                print(f"{size:7} {line.partition(' --out')[0]:32} {cost}", flush=True)
            shutil.rmtree(course / "out")


if __name__ == "__main__":
    main()
