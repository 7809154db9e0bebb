"""Types the commands of the READMEs into bash, zsh and PowerShell, and loads the completions.

Usage: shells.py COMMAND
"""

from __future__ import annotations

import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGES = ["README.md", "README.ko.md", "docs/install.ko.md", "docs/install.md"]
# Each reads what is typed from standard input. Only then does zsh take a `#` for a word.
SHELLS = {
    "bash": ["bash", "--norc", "-s"],
    "zsh": ["zsh", "-f", "-i", "+Z", "-o", "no_prompt_sp", "-o", "no_prompt_cr", "-s"],
    "PowerShell": ["pwsh", "-NoProfile", "-NonInteractive", "-Command", "-"],
}
# The files that the commands name. The programs are wrong on the first board, to save time.
FILES = {
    ".txt": "3\n2 2 2\n4 4 4\n8 8 8\n",
    ".in": "1\n2\n",
    ".py": "raise MemoryError\n",
    ".cpp": "#include <new>\nint main() { throw std::bad_alloc(); }\n",
    ".java": "class Main { public static void main(String[] a) { throw new OutOfMemoryError(); } }",
}
# What cmd.exe, which cannot be run here, does not have or reads in another way.
NOT_FOR_CMD = re.compile(r"printf|['#$;\\%^]|(^|\| )\S*/")
# Each logs its arguments. Building and installing are tested elsewhere.
STAND_INS = {
    "slide2048": 'exec "$COMMAND" "$@"',
    "cargo": '[ "$1" != run ] || exec "$COMMAND"',
    "pip": "",
}
ASK_FOR_COMPLETIONS = {
    "bash": "COMP_WORDS=(slide2048 check --no) COMP_CWORD=2; _slide2048 slide2048 --no check; "
    'echo "${COMPREPLY[@]}"',
    "zsh": "functions $_comps[slide2048]",
    "PowerShell": "(TabExpansion2 'slide2048 check --no' 20).CompletionMatches.CompletionText",
}
BEFORE_COMPLETIONS = {
    "bash": "",
    "zsh": "autoload -U compinit; compinit -u -D",
    # As on Korean Windows.
    "PowerShell": "[Console]::OutputEncoding = [Text.Encoding]::GetEncoding(949)",
}


def commands(page: str) -> Iterator[tuple[str, str | None]]:
    """Each command that a page shows, with its output if that is shown too."""
    for kind, block in re.findall(r"^```(sh|console)\n(.*?)^```", page, re.DOTALL | re.MULTILINE):
        if kind == "sh":
            yield from ((line, None) for line in block.splitlines())
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            line, _, shown = example.partition("\n")
            # tests/cli/docs.rs compares the reports, on the real examples.
            yield line, None if " check " in line else shown
    for line in re.findall(r"`((?:slide2048|cargo|pip) [^`]+)`", page):
        # With --on-save it would never end.
        if "completions" not in line and "--on-save" not in line:
            yield line, None


def lay_out(desk: Path, line: str) -> None:
    """Makes the programs and the files that a command needs."""
    for path, rest in [*((f"bin/{n}", r) for n, r in STAND_INS.items()), ("web/build", "")]:
        script = desk / path
        script.parent.mkdir(exist_ok=True)
        script.write_text(f"#!/bin/sh\nprintf '[%s]' {path} \"$@\" >> arguments\n{rest}\n")
        script.chmod(0o755)
    words = shlex.split(line)
    if words[:2] == ["slide2048", "run"]:
        words.append("test/counterexample-k5-1.in")
    for before, word in pairwise(words):
        file = desk / word
        if before == "check" and not (word.startswith("-") or file.suffix or file.exists()):
            file /= "main.py"
        if file.suffix in FILES and not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(FILES[file.suffix])


def type_in(shell: str, text: str, line: str = "", locale: str = "en_US") -> tuple[str, str]:
    """What the shell prints, and the arguments that the programs get."""
    with tempfile.TemporaryDirectory() as folder:
        desk = Path(folder)
        lay_out(desk, line)
        settings = {"PATH": f"{desk}/bin:{os.environ['PATH']}", "COMMAND": sys.argv[1]}
        settings |= {"PS1": "", "TERM": "dumb", "LANGUAGE": locale, "LC_ALL": "C.UTF-8"}
        printed = subprocess.run(
            SHELLS[shell],
            input=text + "\n",
            cwd=desk,
            env=os.environ | settings,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
            check=False,
        ).stdout
        log = desk / "arguments"
        return re.sub(r"\x1b\[\?1[hl]", "", printed), log.read_text() if log.exists() else ""


def faults_of_command(line: str, shown: str | None) -> Iterator[str]:
    if NOT_FOR_CMD.search(line):
        yield "it would not work in cmd.exe"
    wanted = None
    for shell in SHELLS:
        status = "$LASTEXITCODE" if shell == "PowerShell" else "$?"
        printed, arguments = type_in(shell, f'{line}\necho "status {status}"', line)
        output, _, ending = printed.rpartition("status ")
        # Times and sizes of memory differ from run to run.
        result = (re.sub(r" *[\d.]+ (s|MiB)\b", "", output), ending.strip(), arguments)
        wanted = wanted or result
        is_as_shown = shown is None or output.strip() == shown.strip()
        if result != wanted or not is_as_shown or not arguments or result[1] not in ("0", "1"):
            yield f"{shell} passes {arguments} and prints:\n{printed}"


def faults_of_completions(page: str) -> Iterator[str]:
    for shell, asking in ASK_FOR_COMPLETIONS.items():
        line = re.findall(rf"^\| {shell} \| `(.+?)`", page, re.MULTILINE)[0].replace("\\|", "|")
        text = f"{BEFORE_COMPLETIONS[shell]}\n{line}\n{asking}"
        printed, _ = type_in(shell, text, locale="ko_KR")
        if "--no-save" not in printed or "ParserError" in printed or "Invoke-Expression" in printed:
            yield f"{shell} does not complete after {line}:\n{printed}"


def main() -> None:
    pages = [(ROOT / name).read_text(encoding="utf-8") for name in PAGES]
    found = dict(command for page in pages for command in commands(page))
    faults = [f"{line}: {it}" for line in found for it in faults_of_command(line, found[line])]
    faults += faults_of_completions(pages[-1])
    print(f"{len(found)} commands in {len(SHELLS)} shells", *faults, sep="\n")
    sys.exit(bool(faults) or not found)


main()
