"""Which new uses are unlike all the senses of a model, so that none should be given to them."""

import numpy as np

from scan_core.arrays import Bools, Floats, Ints
from scan_core.senses.engines.word_classes import are_of_unseen_class
from scan_core.senses.likeness import centroids, directions
from scan_core.senses.model import SenseModel
from scan_core.targets.snippets import Snippets

_NEIGHBOURS = 8  # the uses of a sense with which a new one is compared, but at most a third of them
_MOST_KNOWN = 1000  # uses of a sense among which they are sought
_MOST_TRIED = 1000  # of the model's own uses, to learn how far off one usually lies
_DEFINITIONS_WEIGHT = 0.5  # of the lead of a definition that no sense has, beside the distance to the uses
_USUAL = 0.95  # the part of those that lie at a usual distance
_LEAST_USUAL = 0.1  # such a distance. Under it, the corpus only repeats a few formulas


def farthest_known(model: SenseModel) -> float:
    """The distance from the model's senses beyond which a use has none of them.

    It is the geometric mean of the distance within which most of the word's own uses lie, and that of an average word.
    By its own uses alone, a word of one topic would refuse every other topic, and a word of many would refuse nothing.
    """
    snippets = model.snippets
    assert snippets.space and snippets.vectors is not None
    of_average_word = snippets.space.rule.farthest_known
    tried = _spread(np.arange(len(snippets.vectors)), _MOST_TRIED)
    own = _distances(model, snippets.vectors[tried], snippets.documents[snippets.read_uses[tried]])
    own = own[np.isfinite(own)]
    usual = np.quantile(own, _USUAL, method="weibull") if len(own) else of_average_word
    return float(np.sqrt(of_average_word * max(usual, _LEAST_USUAL)))


def are_unknown(model: SenseModel, uses: Snippets, farthest: float) -> Bools:
    """(N,) which of some new uses lie further than `farthest` from every sense, or have a new part of speech."""
    assert uses.vectors is not None
    return (_distances(model, uses.vectors) > farthest) | are_of_unseen_class(model.snippets, uses)


def _distances(model: SenseModel, vectors: Ints | Floats, documents: Ints | None = None) -> Floats:
    """(N,) each use's mean cosine distance to its nearest read uses of one sense, for the sense where that is least.

    A use that a dictionary would define otherwise than any sense counts as further off.
    Given the `documents` of the model's own uses, none is compared with a reprint or within its document.
    """
    snippets = model.snippets
    assert snippets.vectors is not None
    points = directions(vectors)
    senses = model.likeliest[snippets.read_uses]
    least = np.full(len(points), np.inf)
    for sense in np.unique(senses):
        known = _spread(np.flatnonzero(senses == sense), _MOST_KNOWN)
        distances = np.maximum(1 - points @ directions(snippets.vectors[known]).T, 0)
        if documents is not None:
            is_kin = documents[:, None] == snippets.documents[snippets.read_uses[known]]
            distances[is_kin | np.isclose(distances, 0, atol=1e-5)] = np.inf
        count = min(_NEIGHBOURS, (len(known) + 2) // 3)
        least = np.minimum(least, np.partition(distances, count - 1, axis=1)[:, :count].mean(axis=1))
    return least + _DEFINITIONS_WEIGHT * _lead_of_other_definitions(model, points)


def _lead_of_other_definitions(model: SenseModel, points: Floats) -> Floats:
    """(N,) how much better some WordNet definition fits each use than the nearest one of any sense does."""
    snippets = model.snippets
    assert snippets.space and snippets.vectors is not None
    if snippets.space.definitions is None:
        return np.zeros(len(points))
    definitions = directions(snippets.space.definitions.vectors)
    _, senses = np.unique(model.likeliest[snippets.read_uses], return_inverse=True)
    of_senses = (centroids(snippets.vectors, np.eye(senses.max() + 1)[senses]) @ definitions.T).argmax(axis=1)
    fits = points @ definitions.T
    return fits.max(axis=1) - fits[:, of_senses].max(axis=1)


def _spread(uses: Ints, most: int) -> Ints:
    return uses[:: -(-len(uses) // most) or 1]
