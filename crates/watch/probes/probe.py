"""The probe for Python, which runs the probed copy. The events are those of `trace.rs`."""

from __future__ import annotations

import atexit
import builtins
import functools
import os
import sys
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

TRACE = os.path.abspath("slide2048.trace")
# A larger collection is a queue of boards, and each is seen when it is taken out.
MOST_GRIDS = 12
DEEPEST = 200
# On a slow computer, a trace that is cut short is better than a run that is stopped.
MOST_SECONDS = 2
# What an event costs of the budget, on average.
EVENT_BYTES = 7
# No board has more rows than this, even with room to spare.
MOST_ROWS = 64
NO_PUNCTUATION = str.maketrans("", "", "[],")
GENERATOR_FLAG = 0x20
DONE = object()
SEQUENCES = (list, tuple, deque)
NEVER_GRIDS = {int, bool, str, float, range, set, type(None), type(lambda: 0)}


def tile(cell: Any) -> int:
    """The number in a cell, which may also hold a flag."""
    if hasattr(cell, "__dict__"):
        cell = next(value for value in vars(cell).values() if type(value) is int)
    elif type(cell) in SEQUENCES and len(cell) == 2 and type(cell[1]) is bool:
        cell = cell[0]
    if type(cell) is bool or cell != int(cell):
        raise TypeError
    return int(cell)


def grid(rows: Any, size: int) -> str:
    if len(rows) == size * size and type(rows[0]) is int:
        cells = list(rows)
    else:
        side = min(size + 1, len(rows), *(len(rows[row]) for row in range(size)))
        cells = [rows[row][column] for row in range(side) for column in range(side)]
    if len(cells) < size * size:
        raise TypeError
    return " | " + " ".join([str(cell if type(cell) is int else tile(cell)) for cell in cells])


def grids(value: Any, size: int, depth: int = 0) -> str:
    if type(value) in NEVER_GRIDS or depth > 3:
        return ""
    if type(value).__module__ == "numpy":
        value = value.tolist()
    if type(value) in SEQUENCES:
        is_line = value and type(value[0]) in NEVER_GRIDS and type(value[-1]) in NEVER_GRIDS
        if not value or ((is_line or len(value) > MOST_ROWS) and len(value) != size * size):
            return ""
        try:
            return grid(value, size)
        except (TypeError, ValueError, LookupError, StopIteration, OverflowError):
            parts = value if len(value) <= MOST_GRIDS else ()
    elif type(value).__module__ == "__main__":
        parts = list(getattr(value, "__dict__", {}).values())
    else:
        return ""
    return "".join([grids(part, size, depth + 1) for part in parts])


class Probe:
    def __init__(self) -> None:
        with open(TRACE, encoding="ascii") as file:
            self.size, budget = map(int, file.read().split())
        self.most_events = budget // EVENT_BYTES
        self.area = self.size * self.size
        self.shape = [self.size] * self.size
        self.events: list[object] = []
        self.at: Callable[[int], object] = self.events.append
        self.is_on = True
        self.next_check = -1
        self.depth = self.endless = 0
        self.reported: dict[tuple[int, str], str] = {}
        # Comparing with a copy is much quicker than reading a grid again.
        self.copies: dict[int, dict[str, Any]] = defaultdict(dict)
        script = os.path.abspath(sys.argv[0])
        self.globals: dict[str, Any] = {"__name__": "__main__", "__file__": script}
        self.global_count = 0
        self.global_names: list[str] = []

    def see(self, owner: int, name: str, value: Any) -> None:
        size, copy = self.size, None
        if type(value) in (list, tuple) and value:
            first = value[0]
            if len(value) > MOST_ROWS and len(value) != size * size:
                copy = value
            elif type(first) is list and first and type(first[0]) is int:
                copy = [row[:] if type(row) is list else [] for row in value]
            elif all(type(item) in NEVER_GRIDS for item in value):
                copy = value[:]
        self.copies[owner][name] = copy
        if copy and type(copy[0]) is list and [len(row) for row in copy[: size + 1]] == self.shape:
            seen = " | " + str(copy).translate(NO_PUNCTUATION)
        else:
            seen = grids(value, size)
        if seen != self.reported.get((owner, name), ""):
            self.reported[owner, name] = seen
            self.events.append(f"= {owner}.{name}{seen}")

    def see_changes(self, owner: int, names: Iterable[str], values: dict[str, Any]) -> None:
        copies = self.copies[owner]
        for name in names:
            value = values.get(name)
            kind = type(value)
            if kind in NEVER_GRIDS:
                continue
            if name in copies:
                copy = copies[name]
                if value is copy or (kind is type(copy) and value == copy):
                    continue
            # Most changes are to a single line, in a variable that never held anything else.
            elif (
                type(value) is list
                and len(value) != self.area
                and (not value or type(value[0]) is type(value[-1]) is int)
            ):
                continue
            self.see(owner, name, value)

    def look(self, function: int) -> None:
        if not self.is_on:
            return
        if len(self.events) > self.next_check:
            self.next_check += 10000
            if len(self.events) > self.most_events or time.process_time() > MOST_SECONDS:
                self.is_on, self.at = False, abs
                return
        if function:
            variables = sys._getframe(1).f_locals
            self.see_changes(function, variables, variables)
        if len(self.globals) != self.global_count:
            self.global_count = len(self.globals)
            self.global_names = [
                name
                for name, value in self.globals.items()
                if not (name.startswith("__") or callable(value) or type(value) is type(sys))
            ]
        self.see_changes(0, self.global_names, self.globals)

    def function(self, site: int) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
        def decorate(plain: Callable[..., Any]) -> Callable[..., Any]:
            def probed(*arguments: Any, **named: Any) -> Any:
                return self.call(site, arguments, lambda: plain(*arguments, **named))

            # Each stretch of a generator, up to its next value, is reported as a call.
            def generator(*arguments: Any, **named: Any) -> Iterator[Any]:
                values = plain(*arguments, **named)
                return iter(lambda: self.call(site, arguments, values.__next__), DONE)

            is_generator = plain.__code__.co_flags & GENERATOR_FLAG
            return functools.wraps(plain)(generator if is_generator else probed)

        return decorate

    def call(self, site: int, arguments: tuple[Any, ...], run: Callable[[], Any]) -> Any:
        self.enter(site, arguments)
        try:
            result = run()
            if self.is_on:
                self.see_changes(site, ["return"], {"return": result})
            return result
        finally:
            self.depth -= 1
            if self.is_on:
                self.events.append("<")

    def enter(self, site: int, arguments: tuple[Any, ...]) -> None:
        self.depth += 1
        # The deepest calls may be of helpers. One further up is part of what never ends.
        if self.depth == DEEPEST - 50:
            self.endless = site
        if self.depth > DEEPEST:
            self.events.append(f"^ {self.endless}")
            self.is_on = False
            self.finish()
            os._exit(1)
        if self.is_on:
            words = [ascii(one) for one in arguments if type(one) in (int, bool, str)]
            self.events.append(f"> {site} {' '.join(words)}")

    def finish(self) -> None:
        with open(TRACE, "a", encoding="utf-8", newline="\n") as file:
            file.write("\n".join(map(str, self.events)) + ("\n.\n" if self.is_on else "\n"))


def main() -> None:
    del sys.argv[0]
    # Its own modules are beside it.
    sys.path.insert(0, os.path.dirname(os.path.abspath(sys.argv[0])))
    probe = Probe()
    vars(builtins)["_slide2048"] = probe
    atexit.register(probe.finish)
    with open(sys.argv[0], encoding="utf-8") as file:
        code = compile(file.read(), sys.argv[0], "exec", dont_inherit=True)
    exec(code, probe.globals)  # noqa: S102


main()
