"""Keeping the service's files from the machine's other accounts."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_OWNERS_BITS = 0o700


def make_private(paths: Iterable[Path]) -> None:
    """Take all rights of others from some files and folders. Those that are missing or somebody else's are passed."""
    for path in paths:
        with suppress(OSError):
            mode = path.stat().st_mode & 0o777
            if mode & ~_OWNERS_BITS:
                path.chmod(mode & _OWNERS_BITS)
