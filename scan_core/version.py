"""Which code this is: the release's number, and a digest that also tells apart the states between releases."""

import hashlib
from functools import cache
from pathlib import Path

__version__ = "0.1.0"


@cache
def source_digest() -> str:
    """A hexadecimal SHA-256 of the names and contents of all Python files in `scan_core`, wherever it is installed."""
    package = Path(__file__).parent
    # An editor's lock file may end in .py too, but is a link to nothing.
    sources = {path.relative_to(package).as_posix(): path for path in package.rglob("*.py") if path.is_file()}
    digest = hashlib.sha256()
    for name in sorted(sources):
        digest.update(name.encode())
        digest.update(hashlib.sha256(sources[name].read_bytes()).digest())
    return digest.hexdigest()
