"""Runs one script on many boards. `process/warm.rs` has the protocol.

Each board gets a fork of this process. Where there is none, a script that imports only well-known
modules gets new globals, and this process ends if the script has changed anything else.
"""

from __future__ import annotations

import atexit
import builtins
import copy
import gc
import os
import sys
from copy import deepcopy
from itertools import chain

if sys.platform != "win32":
    import resource

# They keep no state of their own, so a run cannot tell that they were imported before it.
KNOWN = {"array", "bisect", "collections", "copy", "functools", "heapq", "io", "itertools"}
KNOWN |= {"math", "operator", "os", "pprint", "string", "sys", "time", "typing"}
LONGEST_OUTPUT = 2 << 20
STREAMS = ("stdin", "stdout", "stderr")
Module = type(sys)

script, *input_files = sys.argv[1:]
sys.argv = [script]
path = os.path.abspath(script)
sys.path[0] = os.path.dirname(path)
with open(script, "rb") as source:
    code = compile(source.read(), path, "exec", dont_inherit=True)


def stream_file(name: str, contents: bytes) -> int:
    """A file that has no name, as the streams of a fresh process are."""
    flags = os.O_RDWR | os.O_CREAT | os.O_EXCL
    flags |= getattr(os, "O_BINARY", 0) | getattr(os, "O_TEMPORARY", 0)
    file = os.open(f"slide2048.{name}", flags)
    if os.name != "nt":
        os.unlink(f"slide2048.{name}")
    os.write(file, contents)
    os.lseek(file, 0, os.SEEK_SET)
    return file


def new_main() -> dict[str, object]:
    sys.modules["__main__"] = main = Module("__main__")
    vars(main).update(__file__=path, __builtins__=builtins)
    return vars(main)


def run(names: dict[str, object]) -> bool:
    """Runs the script to where Python would begin to take itself apart, which is slow."""
    try:
        exec(code, names)  # noqa: S102
    except SystemExit as ending:
        if ending.code not in (None, 0):
            return False
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    streams = [sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__]
    # The script's own files are flushed as they go.
    names.clear()
    gc.collect()
    for stream in streams:
        if stream and not stream.closed:
            stream.flush()
    return True


def run_in_a_fork() -> bool:
    if os.fork() != 0:
        return os.wait()[1] == 0
    is_clean = False
    try:
        # The judge does not see these files, so it could not stop a flood.
        resource.setrlimit(resource.RLIMIT_FSIZE, (LONGEST_OUTPUT + 1,) * 2)
        requests.close()
        replies.close()
        is_clean = run(new_main())
    finally:
        os._exit(not is_clean)


def shared_state() -> list[object]:
    """What a script can reach and change by the modules that it may import."""
    modules = [sys.modules[name] for name in sorted(KNOWN | {"builtins"}) if name in sys.modules]
    classes = [one for module in modules for one in vars(module).values() if type(one) is type]
    state: list[object] = [os.getcwd(), dict(os.environ), sys.gettrace(), sys.getprofile()]
    for owner in modules + classes:
        for name, value in vars(owner).items():
            if name.strip("_") not in STREAMS and value is not sys.modules:
                state.append((name, value.copy() if type(value) in (list, dict, set) else value))
    return state


def import_if_known(name: str, *rest: list[str]) -> object:
    if name not in KNOWN:
        os._exit(0)
    return __import__(name, *rest)  # type: ignore[arg-type]


def run_here() -> bool:
    before, depth = shared_state(), sys.getrecursionlimit()
    for number, name in enumerate(STREAMS):
        mode = "w" if number else "r"
        stream = open(number, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})
    names = new_main()
    names["__builtins__"] = {**vars(builtins), "__import__": import_if_known}
    try:
        is_clean = run(names)
    except Exception:  # noqa: BLE001
        is_clean = False
    sys.setrecursionlimit(depth)
    if not is_clean or shared_state() != before:
        os._exit(0)
    return True


def copy_grid(value: list[list[int]], memo: dict[int, object] | None = None) -> object:
    """`deepcopy`, which takes half of the time of many scripts, made quick for a grid of numbers."""
    if (
        type(value) is list
        and memo is None
        and set(map(type, value)) == {list}
        and len(set(map(id, value))) == len(value)
        and set(map(type, chain.from_iterable(value))) == {int}
    ):
        return list(map(list.copy, value))
    return deepcopy(value, memo)


def reply(board: bytes) -> bytes:
    for name in input_files:
        with open(name, "wb") as file:
            file.write(board)
    files = [stream_file(name, board if name == "stdin" else b"") for name in STREAMS]
    for number, one in enumerate(files):
        os.dup2(one, number)
    is_clean = run_in_a_fork() if hasattr(os, "fork") else run_here()
    is_clean &= all(os.fstat(one).st_size <= LONGEST_OUTPUT for one in files)
    os.lseek(files[1], 0, os.SEEK_SET)
    output = os.read(files[1], LONGEST_OUTPUT)
    # On Windows a file keeps its name until the last copy is closed.
    for number, one in enumerate(files):
        os.dup2(nowhere, number)
        os.close(one)
    return b"=" + output.hex().encode() if is_clean else b"?"


requests = open(os.dup(0), "rb")  # noqa: SIM115
replies = open(os.dup(1), "wb")  # noqa: SIM115
nowhere = os.open(os.devnull, os.O_RDWR)
# The globals of this file must outlive its place in `sys.modules`.
host = sys.modules["__main__"]
for known in KNOWN.intersection(code.co_names) if hasattr(os, "fork") else KNOWN:
    __import__(known)
vars(copy)["deepcopy"] = copy_grid
# What was to be done at its own end is not the script's.
atexit._clear()
# A fork then copies fewer pages. PyPy does not have it.
getattr(gc, "freeze", int)()
for request in iter(requests.readline, b""):
    text = request.strip().replace(b"/", b"\n")
    replies.write((reply(text) if text else b"=") + b"\n")
    replies.flush()
