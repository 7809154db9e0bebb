"""Writes the licence notices of the libraries in the command, into the current folder.

Run it in the checkout: python .ci/notices.py
pip runs it too, so it must work with an old Python and no other package.
"""

from __future__ import annotations

import json
import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

OF_CRATES = Path("THIRD-PARTY-LICENSES.txt")
OF_RUST = Path("THIRD-PARTY-LICENSES-RUST.html")
NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|authors", re.IGNORECASE)
PREFACE = """\
slide2048 is built with Rust's standard library (MIT OR Apache-2.0) and with the libraries below.
The list covers all systems, so one build holds only some of them.
"""


def output_of(*command: str) -> str:
    return subprocess.check_output(command, encoding="utf-8")


def linked_crates() -> list[dict[str, Any]]:
    """Those from outside this project, for any target. Macros and build tools are not linked."""
    metadata = json.loads(output_of("cargo", "metadata", "--locked", "--format-version", "1"))
    crates = {crate["id"]: crate for crate in metadata["packages"]}
    needs = {node["id"]: node["deps"] for node in metadata["resolve"]["nodes"]}
    linked = [metadata["resolve"]["root"]]
    for user in linked:
        for need in needs[user]:
            is_normal = any(use["kind"] is None for use in need["dep_kinds"])
            is_macro = any("proc-macro" in one["kind"] for one in crates[need["pkg"]]["targets"])
            if is_normal and not is_macro and need["pkg"] not in linked:
                linked.append(need["pkg"])
    return [crate for key, crate in crates.items() if key in linked and crate["source"]]


def notices_of(crate: dict[str, Any]) -> list[str]:
    """Subfolders count, since a crate may hold another project's work there."""
    paths = sorted(Path(crate["manifest_path"]).parent.rglob("*"))
    files = [path for path in paths if NOTICE.match(path.name) and path.is_file()]
    if files:
        return [file.read_text("utf-8", "replace").strip() for file in files]
    if "MIT" not in re.split(" OR |/", crate["license"] or ""):
        raise SystemExit(f"{crate['name']} has no licence file, and its terms are not known here")
    ours = Path("LICENSE-MIT").read_text("utf-8")
    lines = [
        "This crate comes without a licence file. It names the MIT licence, whose terms follow.",
        *(f"Author: {author}" for author in crate["authors"]),
        f"Source code: {crate['repository']}",
        "",
        ours[ours.index("Permission is hereby granted") :].strip(),
    ]
    return ["\n".join(lines)]


def write() -> None:
    covered: dict[str, list[str]] = {}
    for crate in linked_crates():
        title = f"{crate['name']} {crate['version']} ({crate['license']})"
        for text in notices_of(crate):
            covered.setdefault(text, []).append(title)
    rule = "=" * 80
    sections = ["\n".join([rule, *titles, rule, "", text, ""]) for text, titles in covered.items()]
    OF_CRATES.write_bytes("\n".join([PREFACE, *sections]).encode())

    # rustup installs this file. A system's own Rust may lack it.
    rust = Path(output_of("rustc", "--print", "sysroot").strip())
    of_library = rust / "share/doc/rust/COPYRIGHT-library.html"
    if of_library.exists():
        shutil.copyfile(of_library, OF_RUST)


def remove() -> None:
    for file in (OF_CRATES, OF_RUST):
        file.unlink(missing_ok=True)


if __name__ == "__main__":
    write()
