"""How often `check` proves a fix, and how much time that adds.

Usage: fixes.py COMMAND FOLDER

FOLDER has wrong programs and LABELS.tsv, with the columns file, moves and faulty_lines (as 12,30-34).
"""

import csv
import json
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any


def check(command: str, source: Path, moves: str, show: str) -> tuple[Any, float]:
    arguments = [command, "check", str(source), "-k", moves, "--show", show, "--json", "--no-save"]
    started = time.perf_counter()
    done = subprocess.run(arguments, capture_output=True, check=False)
    return json.loads(done.stdout)["fix"], time.perf_counter() - started


def lines(label: str) -> set[int]:
    ranges = re.findall(r"(\d+)(?:-(\d+))?", label)
    return {line for first, last in ranges for line in range(int(first), int(last or first) + 1)}


def main(command: str, folder: str) -> None:
    with (Path(folder) / "LABELS.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    counts = dict.fromkeys(["whole", "by edits", "whole on a faulty line", "on a faulty line"], 0)
    added = []
    for row in rows:
        source = Path(folder) / row["file"]
        fix, seconds = check(command, source, row["moves"], "line")
        added.append(seconds - check(command, source, row["moves"], "cause")[1])
        steps = fix["steps"] if fix else []
        is_whole = bool(fix and fix["complete"])
        is_faulty = any(lines(row["faulty_lines"]).intersection(step["lines"]) for step in steps)
        is_edited = all(step["kind"] != "rewrite" for step in steps)
        results = [is_whole, is_whole and is_edited, is_whole and is_faulty, is_faulty]
        for name, result in zip(counts, results, strict=True):
            counts[name] += result
        print(row["file"], "whole" if is_whole else "-", *(step["kind"] for step in steps))
    print(f"Of {len(rows)}: {counts}")
    print(f"Added: {statistics.median(added):.1f} s in the middle case, {max(added):.1f} s at most")


if __name__ == "__main__":
    main(*sys.argv[1:])
