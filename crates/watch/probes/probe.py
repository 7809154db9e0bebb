"""The probe for Python, which runs the probed copy. The events are those of `trace.rs`."""

from __future__ import annotations

import atexit
import builtins
import contextlib
import functools
import os
import sys
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from types import FrameType
from typing import Any, NoReturn

TRACE = os.path.abspath("slide2048.trace")
# A larger collection is a queue of boards, and each is seen when it is taken out.
MOST_GRIDS = 12
LONGEST_LINE = 24
TAIL = 3000
SAMPLE_EVERY = 85
# The frames that one call of the program takes, with those of the probe.
FRAMES_PER_CALL = 4
# On a slow computer, a trace that is cut short is better than a run that is stopped.
MOST_SECONDS = 2
# What an event costs of the budget, on average.
EVENT_BYTES = 7
# No board has more rows than this, even with room to spare.
MOST_ROWS = 64
NO_PUNCTUATION = str.maketrans("", "", "[],")
GENERATOR_FLAG = 0x20
DONE = object()
EXIT, SET_RECURSION_LIMIT = os._exit, sys.setrecursionlimit
SEQUENCES = (list, tuple, deque)
NEVER_GRIDS = {int, bool, str, float, range, set, type(None), type(lambda: 0)}


def fields(value: Any) -> dict[str, Any]:
    """Those of the program's own object, read with none of its methods."""
    if type(value).__module__ != "__main__" or isinstance(value, type):
        return {}
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return {}


def tile(cell: Any) -> int:
    """The number in a cell, which may also hold a flag."""
    if type(cell) in SEQUENCES and len(cell) == 2 and type(cell[1]) is bool:
        cell = cell[0]
    elif type(cell).__module__ == "__main__":
        cell = next(value for value in fields(cell).values() if type(value) is int)
    if type(cell) is bool or (type(cell) is not str and cell != int(cell)):
        raise TypeError
    return int(cell)


def is_sequence(value: Any) -> bool:
    return type(value) in SEQUENCES or type(value).__name__ in ("array", "ndarray")


def grid(rows: Any, size: int) -> str:
    if len(rows) == size * size and type(rows[0]) is int:
        cells = list(rows)
    elif all(is_sequence(rows[row]) for row in range(size)):
        side = min(size + 1, len(rows), *(len(rows[row]) for row in range(size)))
        cells = [rows[row][column] for row in range(side) for column in range(side)]
    else:
        raise TypeError
    if len(cells) < size * size:
        raise TypeError
    tiles = " ".join([str(cell if type(cell) is int else tile(cell)) for cell in cells])
    return f" text | {tiles}" if type(cells[0]) is str else f" | {tiles}"


def is_plain(value: Any) -> bool:
    return type(value) in (int, bool, float) or (type(value) is str and len(value) < 16)


def written(value: Any) -> str:
    """A plain value, a short line of them, or which row a board has. Else nothing."""
    if type(value) in SEQUENCES and len(value) <= LONGEST_LINE and all(map(is_plain, value)):
        return ascii(list(value))
    if type(value) is list and len(value) > 1 and type(value[1]) is list:
        return f"@{id(value[1])}"
    return ascii(value) if is_plain(value) else ""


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
    else:
        parts = list(fields(value).values())
    return "".join([grids(part, size, depth + 1) for part in parts])


class Probe:
    def __init__(self) -> None:
        with open(TRACE, encoding="utf-8") as file:
            *numbers, self.followed = file.read().split()
        self.size, budget, self.first, self.last, *limits = map(int, numbers)
        self.most_turns, self.most_calls, self.search, self.search_depth, *others = limits
        self.sampled, self.as_numbers = others
        self.most_events = budget // EVENT_BYTES
        self.area = self.size * self.size
        self.shape = [self.size] * self.size
        self.events: list[object] = []
        self.is_on, self.has_finished = budget > 0, False
        # Most runs need no more than these, which are much quicker than methods.
        self.at: Callable[[int], object] = self.events.append if self.is_on else abs
        self.turn: Callable[[int], object] = self.at
        self.did: Callable[[int], object] = abs
        if self.last or self.most_turns or self.most_calls:
            vars(self).update(at=self.count, turn=self.count_turn, did=self.show_after)
        if self.sampled:
            self.at = self.turn = self.sample
        self.next_check = -1
        self.reached = self.searches = self.passes = 0
        self.depths: dict[FrameType | None, int] = {None: 0}
        self.turns: dict[int, int] = defaultdict(int)
        self.reported: dict[tuple[int, str], str] = {}
        # Comparing with a copy is much quicker than reading a grid again.
        self.copies: dict[int, dict[str, Any]] = defaultdict(dict)
        script = os.path.abspath(sys.argv[0])
        self.globals: dict[str, Any] = {"__name__": "__main__", "__file__": script}
        self.global_count = 0
        self.global_names: list[str] = []

    def sample(self, site: int) -> None:
        if site == self.sampled:
            self.is_on = self.passes % SAMPLE_EVERY < 2
            self.passes += 1
        if self.is_on:
            self.events.append(site)

    def count(self, site: int, frames_up: int = 1) -> None:
        self.reached += 1
        self.turns[site + 1] = 0
        if self.reached == self.last:
            self.stop()
        is_close = 0 < self.first <= self.reached
        if self.is_on:
            self.events.append(site)
        if is_close and self.most_calls:
            self.events.append(f"{site} {self.depth(sys._getframe(frames_up))}")
        if is_close:
            self.show(f": {self.reached} {site}", sys._getframe(frames_up).f_locals)
        elif self.most_calls and self.reached % 256 == 0:
            with contextlib.suppress(ValueError):
                sys._getframe(self.most_calls)
                self.give_up(f"^ {site}")

    def depth(self, frame: FrameType | None) -> int:
        unknown = []
        while frame is not None and frame not in self.depths:
            unknown.append(frame)
            frame = frame.f_back
        depth = self.depths[frame]
        self.depths.update((one, depth + len(unknown) - up) for up, one in enumerate(unknown))
        return depth + len(unknown)

    def count_turn(self, site: int) -> None:
        self.turns[site] += 1
        if self.turns[site] == self.most_turns:
            self.give_up(f"@ {site}")
        self.count(site, 2)

    def give_up(self, event: str) -> None:
        """The run is given up, after a close look at what it does next."""
        if not self.last:
            self.events.append(event)
            self.first, self.last = self.reached + 1, self.reached + 1 + TAIL

    def show_after(self, site: int) -> None:
        if 0 < self.first <= self.reached:
            self.show(f"; {self.reached} {site}", sys._getframe(1).f_locals)

    def show(self, moment: str, own: dict[str, Any]) -> None:
        if self.followed == "*":
            values = {**self.globals, **own}
        else:
            name = self.followed.partition(".")[0]
            values = {name: own[name] if name in own else self.globals.get(name)}
        for name, value in values.items():
            parts = {f"{name}.{key}": part for key, part in fields(value).items()}
            for shown, part in {name: value, **parts}.items():
                text = "" if shown.startswith("__") else written(part)
                if text:
                    self.events.append(f"{moment} {shown} {text}")

    def see(self, owner: int, name: str, value: Any) -> None:
        size, copy = self.size, None
        if self.as_numbers and type(value) is list and grids(value, size).startswith(" text"):
            for row in value:
                if type(row) is list and all(type(cell) in (int, str) for cell in row):
                    row[:] = map(int, row)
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
        if seen and type(value) is list and len(value) > 1 and value[0] is value[1]:
            seen = f" shared{seen}" if type(value[0]) is list else seen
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
        if not (self.is_on or self.as_numbers):
            return
        if self.is_on and len(self.events) > self.next_check:
            self.next_check += 10000
            if len(self.events) > self.most_events or time.process_time() > MOST_SECONDS:
                if self.last:
                    self.stop()
                self.is_on, self.at, self.turn = False, abs, abs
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

            if not self.is_on and site != self.search:
                return plain
            is_generator = plain.__code__.co_flags & GENERATOR_FLAG
            return functools.wraps(plain)(generator if is_generator else probed)

        return decorate

    def call(self, site: int, arguments: tuple[Any, ...], run: Callable[[], Any]) -> Any:
        is_search = site == self.search
        if is_search and self.searches == self.search_depth:
            return 0
        self.searches += is_search
        if self.is_on:
            words = [ascii(one) for one in arguments if type(one) in (int, bool, str)]
            self.events.append(f"> {site} {' '.join(words)}")
        try:
            result = run()
            if self.is_on:
                self.see_changes(site, ["return"], {"return": result})
            return result
        finally:
            self.searches -= is_search
            if self.is_on:
                self.events.append("<")

    def finish(self) -> None:
        # `os._exit` may follow the functions of `atexit`, as it does in a browser.
        if self.has_finished:
            return
        self.has_finished = True
        with open(TRACE, "a", encoding="utf-8", newline="\n") as file:
            file.write("\n".join(map(str, self.events)) + ("\n.\n" if self.is_on else "\n"))

    def stop(self) -> NoReturn:
        self.is_on = False
        self.exit(1)

    def exit(self, status: int) -> NoReturn:
        self.finish()
        EXIT(status)

    def allow_calls(self, limit: int) -> None:
        SET_RECURSION_LIMIT(min(FRAMES_PER_CALL * max(limit, self.most_calls), 10**9))


def main() -> None:
    del sys.argv[0]
    # Its own modules are beside it.
    sys.path.insert(0, os.path.dirname(os.path.abspath(sys.argv[0])))
    probe = Probe()
    vars(builtins)["_slide2048"] = probe
    atexit.register(probe.finish)
    vars(os)["_exit"] = probe.exit
    probe.allow_calls(sys.getrecursionlimit())
    vars(sys)["setrecursionlimit"] = probe.allow_calls
    with open(sys.argv[0], encoding="utf-8") as file:
        code = compile(file.read(), sys.argv[0], "exec", dont_inherit=True)
    exec(code, probe.globals)  # noqa: S102


main()
