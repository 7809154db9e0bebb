"""Points the READMEs' relative links and pictures at GitHub, for a wheel or an archive.

It changes the files, so run it in a spare checkout: python .ci/link_readmes.py REPOSITORY_URL COMMIT
"""

import re
import sys
from pathlib import Path

RELATIVE = r"(?![a-z]+:|#)"
PICTURE = re.compile(rf'(!\[[^\]]*\]\(|\bsrc="){RELATIVE}')
LINK = re.compile(rf'(\]\(|\bhref="){RELATIVE}')
CODE = re.compile(r"(```.*?```|`[^`\n]*`)", re.DOTALL)


def linked(text: str, repository: str, commit: str) -> str:
    parts = CODE.split(text)
    for pattern, view in ((PICTURE, "raw"), (LINK, "blob")):
        start = rf"\1{repository}/{view}/{commit}/"
        parts[::2] = [pattern.sub(start, prose) for prose in parts[::2]]
    return "".join(parts)


if __name__ == "__main__":
    _, repository, commit = sys.argv
    for readme in Path().glob("README*.md"):
        readme.write_bytes(linked(readme.read_text("utf-8"), repository, commit).encode())
