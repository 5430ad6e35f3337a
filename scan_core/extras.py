"""How to install an optional dependency."""


def advice(extra: str) -> str:
    """A sentence that tells how to install an extra. It names a clone, because the project is not on PyPI."""
    return f"In a clone of sensescan, run: pip install '.[{extra}]'"
