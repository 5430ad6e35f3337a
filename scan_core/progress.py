"""How long work reports its progress, and is stopped."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# Called with the share of the work that is done. It may raise, which stops the work.
Progress = Callable[[float], None]
_CHECK: ContextVar[Callable[[], None]] = ContextVar("check", default=lambda: None)


@contextmanager
def checking(check: Callable[[], None]) -> Iterator[None]:
    """Have the work in a block call `check` at each `checkpoint`. It may raise, which stops the work."""
    token = _CHECK.set(check)
    try:
        yield
    finally:
        _CHECK.reset(token)


def checkpoint() -> None:
    """Mark a place at which work may be stopped. Call it in every loop that grows with the input."""
    _CHECK.get()()


def no_progress(done: float) -> None:
    """The default, for callers who do not follow the progress. They can still stop the work."""
    checkpoint()


def within(progress: Progress, start: float, stop: float) -> Progress:
    """The progress function of a step that takes the whole from `start` to `stop`."""
    return lambda done: progress(start + (stop - start) * done)
