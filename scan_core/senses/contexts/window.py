"""The context `window`: the words around a use, as in Frermann and Lapata (2016)."""

from collections.abc import Sequence

import numpy as np

from scan_core.progress import Progress
from scan_core.senses.contexts.contract import Readings, UseInText
from scan_core.targets.snippets import ContextName, Snippets

TOPIC_CAVEAT = "These senses are clusters of window words, which may be topics or eras rather than meanings."


def caveat_of(context: str) -> str | None:
    """What must go with the senses from a context, wherever they are shown."""
    return TOPIC_CAVEAT if context == "window" else None


class WindowContext:
    """Snippets hold their window words already, so there is nothing to read or to add."""

    name: ContextName = "window"
    reader = None

    def read(self, uses: Sequence[UseInText], progress: Progress) -> Readings:
        return Readings(np.empty((len(uses), 0)))

    def evidence(self, snippets: Snippets, readings: Readings) -> Snippets:
        return snippets
