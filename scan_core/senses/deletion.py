"""A model after some of its documents have been deleted."""

from dataclasses import replace

import numpy as np

from scan_core.arrays import Ints
from scan_core.senses.engines.timing import model_among
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions
from scan_core.targets.offsets import spot_of
from scan_core.targets.snippets import Bags


def without_documents(model: SenseModel, numbers: Ints, options: FitOptions) -> SenseModel:
    """The model less the uses in some documents, and the words, phrases and names that only those had.

    Each other use keeps its sense, and φ and ψ follow from those alone. There may be none left. The deleted uses had a
    say in the senses, so no training starts from them.
    """
    if others := model.snippets.set_aside:
        others = others.take(np.isin(others.spots // spot_of(1, 0), numbers, invert=True))
        model = replace(model, snippets=replace(model.snippets, set_aside=others))
    kept = np.flatnonzero(np.isin(model.snippets.documents, numbers, invert=True))
    if len(kept) == len(model.snippets):
        return model
    uses = model.snippets.take(kept)
    windows, substitutes = (None if bags is None else _own_words(bags) for bags in (uses.windows, uses.substitutes))
    uses = replace(uses, bags=_own_words(uses.bags), windows=windows, substitutes=substitutes)
    rest = replace(model, snippets=uses, probabilities=model.probabilities[kept], undated=model.undated[kept])
    inhabited = set(model.likeliest[kept].tolist())
    tree = [branch if sense in inhabited else replace(branch, wording=None) for sense, branch in enumerate(model.tree)]
    rest = replace(rest, tree=tree, start=None)
    if not len(kept):
        return replace(rest, psi=model.psi[:, :, :0])
    return replace(model_among(rest, np.arange(len(kept)), options), assigned=None)


def _own_words(bags: Bags) -> Bags:
    return bags.pruned(min_count=1, max_size=len(bags.vocabulary))
