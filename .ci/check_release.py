"""Checks the notices and the READMEs in a wheel and in its unpacked archive.

Run it in their checkout: python .ci/check_release.py WHEEL ARCHIVE_FOLDER REPOSITORY_URL
"""

import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile


def check_notices(text: str) -> None:
    """The notices are made from `cargo metadata`, so this asks `cargo tree`."""
    tree = "cargo tree --locked -p slide2048 --target all -e normal,no-proc-macro --prefix none"
    listed = subprocess.check_output(tree.split(), text=True)
    crates = re.findall(r"^(\S+) v(\S+)", listed, re.MULTILINE)
    others = {f"{name} {version}" for name, version in crates if not name.startswith("slide2048")}
    missing = [crate for crate in others if f"\n{crate} (" not in text]
    assert others and not missing, f"no notice for {missing}"
    # The first is in a subfolder of tree-sitter, and the second is for a crate without a file.
    for words in ("ICU 58 and later", "tree-sitter/tree-sitter-cpp"):
        assert words in text, f"no {words!r} in the notices"


def check_readme(text: str, repository: str) -> None:
    pictures = re.findall(r'<img src="([^"]+)', text)
    links = re.findall(r"\]\(([^)#]+)", text)
    for addresses, view in ((pictures, "raw"), (links, "(?:blob|raw)")):
        assert any(address.startswith(repository) for address in addresses), "no link was changed"
        for address in addresses:
            if address.startswith(repository) or not address.startswith("https://"):
                ours = re.fullmatch(rf"{re.escape(repository)}/{view}/\w+/(.+)", address)
                assert ours and Path(ours[1]).is_file(), f"{address} leads nowhere"


def main(wheel_path: str, archive: Path, repository: str) -> None:
    with ZipFile(wheel_path) as wheel:
        held = {name.partition(".dist-info/")[2]: wheel.read(name) for name in wheel.namelist()}
    for name in ("LICENSE-MIT", "LICENSE-APACHE", "THIRD-PARTY-LICENSES.txt"):
        assert held[f"licenses/{name}"] == (archive / name).read_bytes(), name
    check_notices(held["licenses/THIRD-PARTY-LICENSES.txt"].decode())
    check_readme(held["METADATA"].decode(), repository)
    for name in ("README.md", "README.ko.md"):
        check_readme((archive / name).read_text("utf-8"), repository)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3])
