"""The novelty score of Frermann and Lapata 2016, Equations 4 and 5."""

from collections.abc import Iterable

from scan_core.arrays import Floats, normalise
from scan_core.change.folding import folding
from scan_core.change.keywords import Keyword
from scan_core.senses.model import SenseModel
from scan_core.spans import Span, Years


def relevance(model: SenseModel, keywords: Iterable[str | Keyword], focus: Years) -> Floats:
    """(K,) the sum of each sense's ψ at focus time over the keywords. A word's score is the largest.

    The phrases and names under a meaning count for that meaning, and have its score.
    """
    words = (keyword if isinstance(keyword, str) else keyword.word for keyword in keywords)
    known = sorted({model.word_ids[word] for word in words if word in model.word_ids})
    span = Span.of(focus)
    own = model.psi_over(span)[:, known].sum(axis=1, dtype=float)
    folded = folding(model.tree)
    return normalise(folded @ folded.T * (model.phi_over(span) + 1e-9)) @ own
