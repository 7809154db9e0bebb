"""What the sandbox costs: python3 benches/sandbox.py COMMAND PAIRS SOURCE...

Each source is checked with it and without it, in turns whose order changes.
"""

import statistics
import subprocess
import sys
import time


def seconds(arguments: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run(arguments, capture_output=True, check=True)
    return time.perf_counter() - started


def main() -> None:
    command, pairs, *sources = sys.argv[1:]
    for source in sources:
        times: dict[bool, list[float]] = {True: [], False: []}
        for pair in range(int(pairs)):
            for is_confined in (pair % 2 == 0, pair % 2 == 1):
                flags = [] if is_confined else ["--no-sandbox"]
                times[is_confined].append(seconds([command, "check", source, "--no-save", *flags]))
        ratio = statistics.median(on / off for on, off in zip(times[True], times[False]))
        print(f"{source}: {statistics.median(times[True]):.2f} s, {ratio:.3f} of the time without")


if __name__ == "__main__":
    main()
