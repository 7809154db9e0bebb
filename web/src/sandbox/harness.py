"""Runs a script in Pyodide as `python SCRIPT` would. All memory is put back after each run."""

from __future__ import annotations

import ast
import atexit
import contextlib
import gc
import importlib
import io
import os
import sys
import time
import traceback
import types
from typing import Any

# No program gives this as its exit status. The line and the module follow on standard error.
LACKS_A_MODULE = 1000
# Of a longer traceback only both ends are read.
MOST_FRAMES = 1000
# These have other effects than to define names.
NOT_IMPORTED_EARLY = {"this", "antigravity", "turtle", "__main__"}

compiled: dict[str, types.CodeType] = {}


def warm_up() -> None:
    """A browser makes wasm fast only once it has run for a while."""
    rows = [[tile] * 4 for tile in range(4)]
    for _ in range(10000):
        rows = [[max(tile, 1) for tile in row if tile >= 0] for row in zip(*rows, strict=True)]
        str(rows)


def prepare(script: str, names: list[str]) -> None:
    """Compiles the script, and imports what all the files need, so that no run has to."""
    for name in names:
        with open(name, encoding="utf-8") as file:
            text = file.read()
        try:
            compiled[name] = compile(text, name, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError) as error:
            os.write(2, "".join(traceback.format_exception_only(error)).encode())
            os._exit(1)
        for module in imported_by(ast.parse(text)) - NOT_IMPORTED_EARLY:
            with contextlib.suppress(Exception):
                importlib.import_module(module)
    sys.argv = [script] + [name for name in names if name != script]
    run_threads_in_place()
    gc.freeze()


def imported_by(tree: ast.AST) -> set[str]:
    modules = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules.add(node.module)
    return modules


def run_threads_in_place() -> None:
    """Pyodide has no threads. Solutions start one only to get a larger stack."""

    def start(thread: Any) -> None:
        try:
            thread.run()
        except SystemExit:
            pass
        except Exception as error:  # noqa: BLE001
            show(error)

    threading: Any = importlib.import_module("threading")
    threading.Thread.start = start
    threading.Thread.join = lambda *_: None
    threading.stack_size = lambda *_: 0


def run(slowdown: float) -> None:
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stderr = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)  # noqa: SIM115
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
    started = time.perf_counter()
    time.process_time = lambda: (time.perf_counter() - started) / slowdown
    if "random" in sys.modules:
        sys.modules["random"].seed()

    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = os.path.abspath(sys.argv[0])
    try:
        exec(compiled[sys.argv[0]], vars(main))  # noqa: S102
    except SystemExit as leaving:
        if not isinstance(leaving.code, int | None):
            print(leaving.code, file=sys.stderr)
        end(main, leaving.code or 0 if isinstance(leaving.code, int | None) else 1)
    except BaseException as error:  # noqa: BLE001
        if isinstance(error, ModuleNotFoundError) and error.name in sys.stdlib_module_names:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == sys.argv[0]]
            os.write(2, f"\n{lines[-1]}\n{error.name}".encode())
            os._exit(LACKS_A_MODULE)
        show(error)
        # To leave this block would free a long traceback, which overflows the browser's stack.
        end(main, 1)
    end(main, 0)


def show(error: BaseException) -> None:
    links = []
    link = error.__traceback__
    while link:
        links.append(link)
        link = link.tb_next
    if len(links) > 2 * MOST_FRAMES:
        links[MOST_FRAMES].tb_next = links[-MOST_FRAMES]
    vars(sys)["last_links"] = links
    sys.setrecursionlimit(max(sys.getrecursionlimit(), MOST_FRAMES))
    traceback.print_exception(type(error), error, links[1] if len(links) > 1 else None)


def end(main: types.ModuleType, status: int) -> None:
    atexit._run_exitfuncs()
    for stream in [*vars(main).values(), sys.stdout, sys.__stdout__, sys.stderr]:
        if isinstance(stream, io.IOBase):
            with contextlib.suppress(ValueError, OSError):
                stream.flush()
    os._exit(status % 256)
