"""Checks that each program in cases/fixes gets a whole fix on its faulty lines.

Usage: shared_fixes.py COMMAND SHARED
"""

import csv
import json
import re
import subprocess
import sys
from pathlib import Path


def is_fixed(command: str, folder: Path, row: dict[str, str]) -> bool:
    arguments = [command, "check", str(folder / row["file"]), "--json", "--no-save"]
    fix = json.loads(subprocess.run(arguments, capture_output=True, check=False).stdout)["fix"]
    if fix is None or not fix["complete"]:
        return False
    named = [line for step in fix["steps"] for line in step["lines"]]
    # A loop may be named by its head, a line or two above the line in the table.
    faulty = [int(line) for line in re.findall(r"(?<![-\d])\d+", row["lines"])]
    return all(any(0 <= line - other <= 2 for other in named) for line in faulty)


def main(command: str, shared: str) -> int:
    folder = Path(shared) / "cases/fixes"
    with (folder / "expected.tsv").open(encoding="utf-8") as file:
        # The one with flags is for ten moves, where a proof can take longer than a fix may.
        rows = [row for row in csv.DictReader(file, delimiter="\t") if not row["flags"]]
    failed = [row["file"] for row in rows if not is_fixed(command, folder, row)]
    print(f"{len(rows) - len(failed)} fixed, and not: {failed}")
    return 1 if failed or not rows else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
