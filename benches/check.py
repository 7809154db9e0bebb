"""What a check costs: python3 benches/check.py BASELINE COMMAND PAIRS [SOURCE...]

Each source is checked by both commands, in turns whose order changes. With no source, it is a right
and a wrong program in each language.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RIGHT = Path(__file__).parent.parent / "tests/programs/right"
# In each, the wrong one lets a tile merge twice in a move.
SLIPS = {
    "Breadth.java": ("last = tile == last ? 0 : tile;", "last = tile == last ? 2 * tile : tile;"),
    "flat.js": ("filled++)] *= 2", "filled)] *= 2"),
    "flags.py": ("merged.add((nr, nc))", "pass"),
    "restore.c": ("open = !(open && line", "open = !(count && line"),
    "sequences.cpp": ("!(may_merge && line", "!(line.size() && line"),
}


def usual_sources(folder: Path) -> list[Path]:
    for name, (old, new) in SLIPS.items():
        text = (RIGHT / name).read_text(encoding="utf-8")
        assert old in text, name
        (folder / name).write_text(text.replace(old, new), encoding="utf-8")
    return [top / name for top in (RIGHT, folder) for name in SLIPS]


def timed(command: str, source: Path, level: str) -> tuple[float, str]:
    arguments = [command, "check", str(source), "--no-save", "--json"]
    # An old baseline has no such flag.
    if b"--show" in subprocess.check_output([command, "check", "--help"]):
        arguments.append(f"--show={level}")
    started = time.perf_counter()
    printed = subprocess.run(arguments, capture_output=True, check=False).stdout
    return time.perf_counter() - started, json.loads(printed)["verdict"]


def compare(commands: list[str], source: Path, pairs: int) -> str:
    runs: list[list[tuple[float, str]]] = [[], []]
    # An old baseline neither seeks a fix nor counts the moves of a right program.
    level = "board" if timed(commands[1], source, "verdict")[1] == "AC" else "cause"
    for pair in range(pairs):
        for which in (pair % 2, 1 - pair % 2):
            runs[which].append(timed(commands[which], source, level))
    verdicts = {verdict for each in runs for _, verdict in each}
    assert len(verdicts) == 1, f"{source}: {verdicts}"
    before, now = (statistics.median(seconds for seconds, _ in each) for each in runs)
    return (
        f"{verdicts.pop()} {source.name}: {before:.2f} s, now {now:.2f} s, {now / before:.2f} times"
    )


def main() -> None:
    baseline, command, pairs, *named = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        for source in [Path(name) for name in named] or usual_sources(Path(folder)):
            print(compare([baseline, command], source, int(pairs)), flush=True)


if __name__ == "__main__":
    main()
