"""How long work reports its progress, and is stopped."""

from collections.abc import Callable

# Called with the share of the work that is done. It may raise, which stops the work.
Progress = Callable[[float], None]


def no_progress(done: float) -> None:
    """Ignore a report of progress. This is the default, for callers who do not follow it."""


def within(progress: Progress, start: float, stop: float) -> Progress:
    """The progress function of a step that takes the whole from `start` to `stop`."""
    return lambda done: progress(start + (stop - start) * done)
