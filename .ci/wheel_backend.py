"""What pip builds with: maturin, with the libraries' notices in the checkout while it works."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager

import maturin  # type: ignore[import-not-found]
import notices

os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"


@contextmanager
def with_notices() -> Iterator[None]:
    try:
        notices.write()
        yield
    finally:
        notices.remove()


build_wheel = with_notices()(maturin.build_wheel)
build_editable = with_notices()(maturin.build_editable)
build_sdist = maturin.build_sdist
