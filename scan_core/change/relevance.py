"""The paper's novelty score (Frermann and Lapata 2016, Equations 4 and 5)."""

from collections.abc import Iterable

from scan_core.arrays import Floats
from scan_core.periods import Span
from scan_core.senses.model import SenseModel


def relevance(model: SenseModel, keywords: Iterable[str], focus: Span) -> Floats:
    """(K,) the sum of each sense's ψ at focus time over the keywords. A word's score is the largest."""
    known = sorted({model.word_ids[word] for word in keywords if word in model.word_ids})
    return model.psi_over(focus)[:, known].sum(axis=1, dtype=float)
