"""When a sense is first securely attested."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Bools, Floats, Ints
from scan_core.encoder.space import Rule
from scan_core.senses.exemplars import sense_likeness
from scan_core.senses.likeness import centroids, directions
from scan_core.senses.model import SenseModel
from scan_core.senses.tree import Branch, ancestors

CANDIDATES = 10  # the most uses that are offered as earlier attestations
_SECURE = 0.95  # the least probability of a secure use that has no vector
_SECURE_UNDATED = 0.9  # the same without its date, so that the date alone cannot make it secure
_FAR = 2  # times the median distance of a sense's uses from its centre, beyond which none is secure
_AGREED = 0.9  # the part of the vote of a use's nearest uses that its sense must have
_FAIRLY_AGREED = 0.5  # the same for an early use that others bear out,
_CORROBORATING = 3  # in so many documents
_SUREST = 0.25  # the part of a sense's uses that are secure, if none is by those tests


@dataclass(frozen=True)
class Attestation:
    first: int | None  # the earliest secure use. None if the sense has no use
    candidates: Ints  # the sense's earliest uses from before it


def attestations(model: SenseModel, secure: Bools | None = None) -> list[Attestation]:
    """One for each sense. `secure` (N,) may add to the `secure_uses` those that an editor confirmed."""
    secure = secure_uses(model) if secure is None else secure
    by_date = np.argsort(model.snippets.dates.first_days, kind="stable")
    return [_attestation(by_date[model.likeliest[by_date] == sense], secure) for sense in range(model.senses)]


def _attestation(uses: Ints, secure: Bools) -> Attestation:
    """The attestation of the sense that has these uses, which are in order of date."""
    if not len(uses):
        return Attestation(None, uses)
    first = int(secure[uses].argmax())
    return Attestation(int(uses[first]), uses[: min(first, CANDIDATES)])


def estimated(model: SenseModel, attested: Sequence[Attestation], uses: Ints, word_uses: Ints) -> Bools:
    """(T,) the periods in which the share of a sense, or of several together, rests on no use.

    They are those without the word, and those without the sense before it is securely attested. So a doubtful stray
    does not vouch for the silence after it. `uses` and `word_uses` (T,) count the sense and the word.
    """
    first_period = min((model.use_periods[sense.first] for sense in attested if sense.first is not None), default=0)
    is_before = (uses.cumsum() == 0) | (np.arange(len(uses)) < first_period)
    return (is_before & (uses == 0)) | (word_uses == 0)


def secure_uses(model: SenseModel) -> Bools:
    """(N,) the uses that surely have the sense under which they are counted. Every sense that has uses has some.

    Where there are vectors, they decide. A probability only says that no other sense fits better, and is low for any
    use that is early or that has a near sense beside its own. An unread use is secure only by its wording.
    """
    snippets = model.snippets
    senses = model.likeliest
    rows = np.arange(len(snippets))
    undated = model.undated[rows, senses]
    secure = (model.probabilities[rows, senses] >= _SECURE) & (undated >= _SECURE_UNDATED)
    is_read = snippets.is_read
    if snippets.space and snippets.vectors is not None:
        words = snippets.origin.pipeline.forms if snippets.origin else str.split
        secure &= np.array([len(words(branch.wording or "")) > 1 for branch in model.tree])[senses]
        typical, fair = _typical_and_fair(
            directions(snippets.vectors), senses[is_read], snippets.space.rule, model.tree
        )
        secure[is_read] = typical
        secure[_corroborated(model, snippets.read_uses[fair], secure)] = True
    for sense in np.setdiff1d(senses, senses[secure]):
        in_sense = senses == sense
        secure |= in_sense & (undated >= np.quantile(undated[in_sense], 1 - _SUREST))
    return secure


def _corroborated(model: SenseModel, fair: Ints, secure: Bools) -> Ints:
    """Those of some uses that come before their sense's first secure one, in several documents.

    They are not strays, but an older way of putting it: *address oneself to* long before *address a problem*.
    """
    days = model.snippets.dates.first_days
    firsts = np.full(model.senses, days.max())
    np.minimum.at(firsts, model.likeliest[secure], days[secure])
    early = fair[days[fair] < firsts[model.likeliest[fair]]]
    senses, _ = np.unique([model.likeliest[early], model.snippets.documents[early]], axis=1)
    return early[np.bincount(senses, minlength=model.senses)[model.likeliest[early]] >= _CORROBORATING]


def typical_uses(points: Floats, senses: Ints, rule: Rule) -> Bools:
    """(R,) the points (R, S) that lie near the centre of their sense, and among its uses."""
    return _typical_and_fair(points, senses, rule, ())[0]


def _typical_and_fair(points: Floats, senses: Ints, rule: Rule, tree: Sequence[Branch]) -> tuple[Bools, Bools]:
    """(R,) the `typical_uses`, and those that fall a little short. A sub-sense's uses vote for its parent too.

    In a sense that is small or blends into another, it is enough to lie as much among its own as most of them do.
    """
    is_typical, is_fair = np.zeros((2, len(points)), bool)
    if not len(points):
        return is_typical, is_fair
    members = np.eye(max(len(tree), senses.max() + 1))[senses]
    distances = 1 - (points * centroids(points, members)[senses]).sum(axis=1)
    votes = sense_likeness(points, points, members) if members.shape[1] > 1 else members
    for sense in np.unique(senses):
        uses = senses == sense
        family = [sense, *(other for other in range(len(tree)) if sense in ancestors(tree, other))]
        agreement = votes[uses][:, family].sum(axis=1)
        is_worded = bool(tree and tree[sense].wording)
        is_near = distances[uses] <= max(_FAR * np.median(distances[uses]), rule.usual_spread)
        is_typical[uses] = is_near & (is_worded | (agreement >= min(_AGREED, np.median(agreement))))
        is_fair[uses] = (distances[uses] <= rule.farthest_known) & (agreement > _FAIRLY_AGREED)
    return is_typical, is_fair
