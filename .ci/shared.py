"""Runs the command over a folder of boards, pastes and programs whose right results are known."""

import csv
import json
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

COMMAND, SHARED = sys.argv[1], Path(sys.argv[2])

# The programs that watching must explain.
STAGES = {
    "index_typo.py": "move",
    "short_range.py": "move",
    "short_range.cpp": "move",
    "transpose.py": "move",
    "stale_flags.cpp": "move",
    "short_memset.cpp": "move",
    "slides_on.cpp": "move",
    "wrong_flag.java": "move",
    "scan_order.java": "move",
    "two_faults.cpp": "move",
    "leaves_special_case.c": "answer",
    "best_by_value.py": "answer",
    "empty_deque.cpp": "crash",
    "endless_recursion.cpp": "crash",
    "missing_return.cpp": "crash",
}

# A name, what was found, and what was expected.
Result = tuple[str, object, object]


def run(arguments: list[str], text: bytes) -> tuple[int, str, str]:
    done = subprocess.run(
        [COMMAND, "--locale", "en", *arguments], input=text, capture_output=True, check=False
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def solve(board: bytes, moves: int) -> tuple[int, int, int]:
    """The largest tile, the number of moves to it, and the tile that those moves really make."""
    solution = json.loads(run(["--json", "-k", str(moves)], board)[1])
    played = json.loads(run(["play", solution["moves"], "--json"], board)[1])
    return solution["largest"], len(solution["moves"]), played["largest"]


def table(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text().splitlines(), delimiter="\t"))


def results() -> Iterator[Result]:
    for row in table(SHARED / "boards/answers.tsv"):
        for moves in (5, 10):
            largest, fewest = int(row[f"largest_{moves}"]), int(row[f"fewest_{moves}"])
            found = solve((SHARED / "boards" / row["board"]).read_bytes(), moves)
            yield row["board"], found, (largest, fewest, largest)
    for line in (SHARED / "cases/public-boards.jsonl").read_text().splitlines():
        case = json.loads(line)
        found = solve(json.dumps(case["board"]).encode(), case["moves"])
        yield line, found, (case["largest"], case["fewest"], case["largest"])
    for folder in (SHARED / "cases" / name for name in ("pastes", "more-pastes", "lists")):
        for row in table(folder / "expected.tsv"):
            status, stdout, stderr = run([], (folder / row["file"]).read_bytes())
            named = row["stderr_names"] in stderr
            expected = (int(row["exit"]), row["stdout"].split(), True)
            yield row["file"], (status, stdout.split(), named), expected
    for name in ("copy.py", "trailing_blank_lines.c"):
        arguments = ["check", str(SHARED / "cases/verdicts" / name), "--json", "--no-save"]
        yield name, json.loads(run(arguments, b"")[1])["verdict"], "AC"
    rows = [row for row in table(SHARED / "cases/programs/expected.tsv") if row["file"] in STAGES]
    yield "programs to watch", len(rows), len(STAGES)
    # Much of a check is compiling, which leaves a core free.
    with ThreadPoolExecutor(2) as pool:
        for row, seen in zip(rows, pool.map(watched, rows)):
            yield row["file"], seen, (STAGES[row["file"]], True)


def watched(row: dict[str, str]) -> tuple[str, bool]:
    """The stage that is seen, and whether the lines that are shown hold a faulty one."""
    source = str(SHARED / "cases/programs" / row["file"])
    arguments = ["check", source, "--json", "--no-save", "--show=cause"]
    seen = json.loads(run(arguments, b"")[1])["observed"]
    if seen is None:
        return "", False
    first, last = seen["first_line"], seen["last_line"]
    is_shown = any(first <= int(line) <= last < first + 30 for line in row["line"].split(","))
    return seen["stage"], is_shown


def main() -> int:
    every = list(results())
    failed = [result for result in every if result[1] != result[2]]
    for name, found, expected in failed:
        print(f"{name}: found {found}, expected {expected}")
    print(f"{len(every) - len(failed)} passed, {len(failed)} failed")
    return 1 if failed or not every else 0


if __name__ == "__main__":
    sys.exit(main())
