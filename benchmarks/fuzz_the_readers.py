"""Give every reader damaged input, under a cap on memory and time, and list what was not cleanly refused.

Run it with `python -m benchmarks.fuzz_the_readers`. Mend a finding, and give it a test beside its reader's.
"""

import argparse
import sys

from tests.fuzzing.campaign import READERS, open_campaign


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*", help=f"any of {', '.join(READERS)}; all if left out")
    parser.add_argument("--seconds", type=float, default=60, help="for each reader")
    parser.add_argument("--seed", type=int, default=0, help="the first; with --seconds 0, the only one")
    options = parser.parse_args()
    found = False
    with open_campaign() as campaign:
        for reader in options.readers or READERS:
            tally = campaign.run(reader, range(options.seed, 2**31), options.seconds)
            slowest = max(tally.seconds)
            print(
                f"{reader}: {len(tally.seconds)} cases, {tally.endings['read']} read, "
                f"{tally.endings['refused']} refused; seed {options.seed + tally.seconds.index(slowest)} "
                f"was the slowest, at {slowest:.2f} s"
            )
            for finding, seed in tally.findings.items():
                print(f"  seed {seed}: {finding}")
                found = True
            sys.stdout.flush()
    sys.exit(found)


if __name__ == "__main__":
    main()
