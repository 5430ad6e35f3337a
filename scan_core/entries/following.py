"""A model that follows an inventory: its first senses are the dictionary's, and the others are unrecorded."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, group_sums, led_by, normalise
from scan_core.corpus.documents import Document, Mark
from scan_core.corpus.snippets import Origin, Snippets
from scan_core.dates import parse_date
from scan_core.encoder.space import Prototypes
from scan_core.entries.inventory import Example, RecordedSense
from scan_core.entries.recognition import Judge, groups_to_judge
from scan_core.errors import TooLittleDataError
from scan_core.periods import Periods
from scan_core.progress import Progress, no_progress
from scan_core.senses.contexts.meanings import Meanings
from scan_core.senses.disambiguation import first_uses
from scan_core.senses.engines.timing import with_senses
from scan_core.senses.fitting import fit_any, fit_warnings
from scan_core.senses.likeness import centroids, directions
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions
from scan_core.text.passages import Sentence, sentence_of

_STRAYS = 0.05  # the part of a sense's own uses that lie too far out to set the standard for new ones
_STRAY_WEIGHT = 9  # a use that is unlike all of a model's is judged as strictly as a cluster of this many


def fit_inventory(
    snippets: Snippets,
    senses: Sequence[RecordedSense],
    context: Meanings,
    periods: Periods,
    options: FitOptions,
    progress: Progress = no_progress,
) -> SenseModel:
    """A model whose first senses are these, in their order, even if they have no use. One use is enough.

    The uses are first clustered as for any word. `options.senses` is the number of those clusters.
    """
    if not len(snippets):
        raise TooLittleDataError("It has no uses. Add documents or widen the years.")
    prototypes, warnings = _prototypes(snippets.require_origin(), senses, context)
    clustered = fit_any(snippets, periods, options, progress)
    assert clustered.snippets.space and snippets.vectors is not None
    space = replace(clustered.snippets.space, prototypes=prototypes)
    clustered = replace(clustered, snippets=replace(clustered.snippets, space=space))

    judge, points = Judge.of(space), directions(snippets.vectors)
    groups = groups_to_judge(points, clustered.likeliest)
    by_size = np.argsort(-np.bincount(groups), kind="stable")
    unrecorded = by_size[judge.unrecorded(points, groups)[by_size]]
    recorded = judge.probabilities(points, clustered.likeliest)
    columns = np.full(groups.max() + 1, -1)
    columns[unrecorded] = len(senses) + np.arange(len(unrecorded))
    chosen = np.where(columns[groups] < 0, recorded.argmax(axis=1), columns[groups])
    recorded = judge.weighed_by_uses(recorded, points, chosen)

    def in_senses(in_clusters: Floats) -> Floats:
        strange = _in_groups(in_clusters, clustered.likeliest, groups)[:, unrecorded]
        rest = np.maximum(1 - strange.sum(axis=1, keepdims=True), 0)
        return led_by(np.hstack([rest * recorded, strange]), chosen)

    model = with_senses(clustered, in_senses(clustered.probabilities), in_senses(clustered.undated), options)
    # A recorded sense is no accident of clustering, and its number was not asked for.
    model = replace(model, stability=np.where(np.arange(model.senses) < len(senses), 1, model.stability))
    return replace(model, warnings=[*warnings, *fit_warnings(model, replace(options, senses="auto"))])


def judge_strangers(model: SenseModel, vectors: Ints | Floats) -> tuple[Bools, Floats]:
    """(N,) which new uses are unlike all of a model's own, and (N, R) their recorded senses by the inventory alone.

    The probabilities are all 0 for a use that fits none.
    """
    space, known, senses = model.snippets.space, model.snippets.vectors, model.likeliest
    assert space and known is not None
    points, centres = directions(vectors), centroids(known, np.eye(model.senses)[senses])
    nearness = (directions(known) @ centres.T)[np.arange(len(known)), senses]
    standards = np.full(model.senses, np.inf)
    for sense in np.unique(senses):
        standards[sense] = np.quantile(nearness[senses == sense], _STRAYS)
    judge = Judge.of(space)
    fits_none = judge.misfits(points, np.full(len(points), _STRAY_WEIGHT))
    recorded = judge.probabilities(points, np.arange(len(points))) * ~fits_none[:, None]
    return (points @ centres.T - standards).max(axis=1) < 0, recorded


def _in_groups(probabilities: Floats, clusters: Ints, groups: Ints) -> Floats:
    """(N, G) the probabilities of clusters, shared out among the groups that they were cut into."""
    composition = normalise(group_sums(clusters, np.eye(groups.max() + 1)[groups], probabilities.shape[1]))
    rows, elsewhere = np.arange(len(groups)), probabilities.copy()
    elsewhere[rows, clusters] = 0
    shared = elsewhere @ composition
    shared[rows, groups] += probabilities[rows, clusters]
    return normalise(shared)


def _prototypes(origin: Origin, senses: Sequence[RecordedSense], context: Meanings) -> tuple[Prototypes, list[str]]:
    """The senses in the encoder's space, and a warning about examples in which the word was not found."""
    located = iter(_located(origin, [example for sense in senses for example in sense.examples]))
    examples = [[sentence for _ in sense.examples if (sentence := next(located))] for sense in senses]
    # Where nothing else is left, the text of an example stands in for a definition.
    definitions = [
        sense.definition or (None if usable else sense.examples[0].text)
        for sense, usable in zip(senses, examples, strict=True)
    ]
    lacking = [sense.id for sense, usable in zip(senses, examples, strict=True) if len(usable) < len(sense.examples)]
    warning = (
        f"The word was not found in some examples of the senses {', '.join(lacking)}. Give their `start` and `end`."
    )
    prototypes = context.encoder.prototypes(origin.target.headword, definitions, examples, context.threads)
    return prototypes, [warning] if lacking else []


def _located(origin: Origin, examples: Sequence[Example]) -> list[Sentence | None]:
    """Each example with the word singled out, or None if it is not there."""
    if not examples:
        return []
    target = origin.target
    if target.headword != target.key and not target.pos:
        origin = replace(origin, target=replace(target, forms=(*target.forms, (target.headword,))))
    documents = [_as_document(example, target.key) for example in examples]
    places = {number: (start, end) for number, start, end in first_uses(origin, documents).places()}
    return [
        sentence_of(example.text, *places[number]) if number in places else None
        for number, example in enumerate(examples)
    ]


def _as_document(example: Example, word: str) -> Document:
    is_marked = example.start is not None and example.end is not None
    mark = Mark(word, example.start or 0, example.end or 0) if is_marked else None
    return Document(example.text, parse_date(0), target=mark)
