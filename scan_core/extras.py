"""How to install an optional dependency."""


def advice(extra: str) -> str:
    """The project is not on PyPI, so an extra is installed from a clone, and never by the project's name."""
    return f"In a clone of sensescan, run: pip install '.[{extra}]'"
