"""A model that follows an inventory: its first senses are the dictionary's, and the others are unrecorded."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, islice

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, group_sums, led_by, normalise
from scan_core.dates import parse_date
from scan_core.documents import Document, Mark
from scan_core.encoder.space import Prototypes
from scan_core.entries.inventory import MOST_EXAMPLES, Example, RecordedSense, spread, texts_to_read
from scan_core.entries.recognition import Judge, groups_to_judge
from scan_core.errors import TooLittleDataError
from scan_core.periods import Periods
from scan_core.progress import Progress, no_progress, within
from scan_core.senses.contexts.contract import Readings
from scan_core.senses.contexts.meanings import Meanings
from scan_core.senses.disambiguation import first_uses
from scan_core.senses.engines.timing import with_senses
from scan_core.senses.fitting import check_size, fit_any, fit_warnings
from scan_core.senses.likeness import directions
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions
from scan_core.senses.quick import for_all_uses
from scan_core.senses.start import Start
from scan_core.targets.snippets import Origin, Snippets
from scan_core.text.passages import Sentence, sentence_of

ExampleReader = Callable[[Sequence[Sentence], Progress], Readings]
_STRAY_WEIGHT = 6  # a use that is unlike all of a model's is judged as strictly as a cluster of this many
_CLUSTERING_TEXTS = 50  # clustering a word takes about as long as reading so many
_LOCATING_SHARE = 0.05  # of the work on an inventory's examples
_LOCATED_AT_ONCE = 1000


def fit_inventory(
    snippets: Snippets,
    senses: Sequence[RecordedSense],
    context: Meanings,
    periods: Periods,
    options: FitOptions,
    progress: Progress = no_progress,
    covered: Bools | None = None,
    read_examples: ExampleReader | None = None,
    start: Start | None = None,
) -> SenseModel:
    """A model whose first senses are these, in their order, even if they have no use. One use is enough.

    The uses are first clustered as for any word. `options.senses` is the number of those clusters. A cluster is never
    unrecorded if most of its uses are `covered` (N,): known to have one of these senses. `read_examples` stands in for
    the context's own reading of sentences, as one that stores them does.
    """
    if not len(snippets):
        raise TooLittleDataError("It has no uses. Add documents or widen the years.")
    clustering_share = _CLUSTERING_TEXTS / (_CLUSTERING_TEXTS + texts_to_read(senses))
    clustered = fit_any(snippets, periods, options, within(progress, 0, clustering_share), subsenses=False, start=start)
    check_size(clustered.snippets, periods, options, len(senses) + clustered.senses)
    prototypes, warnings = _prototypes(
        snippets.require_origin(),
        senses,
        context,
        read_examples or context.read_sentences,
        within(progress, clustering_share, 1),
    )
    assert clustered.snippets.space
    space = replace(clustered.snippets.space, prototypes=prototypes)
    clustered = replace(clustered, snippets=replace(clustered.snippets, space=space))

    model = _in_recorded_senses(
        clustered, Judge.of(space), options, np.zeros(len(snippets), bool) if covered is None else covered
    )
    # A recorded sense is no accident of clustering, and its number was not asked for.
    is_recorded = np.arange(model.senses) < len(senses)
    model = replace(model, stability=np.where(is_recorded, 1, model.stability))
    return replace(model, warnings=[*warnings, *fit_warnings(model, replace(options, senses="auto"))])


def _in_recorded_senses(clustered: SenseModel, judge: Judge, options: FitOptions, covered: Bools) -> SenseModel:
    """A model with the recorded senses, and then one for each group of uses that fits none, the largest first."""
    assert clustered.snippets.vectors is not None
    points = directions(clustered.snippets.vectors)
    read = clustered.snippets.read_uses
    clusters = clustered.likeliest[read]
    groups = groups_to_judge(points, clusters, judge.rule)
    by_size = np.argsort(-np.bincount(groups), kind="stable")
    is_unrecorded = judge.unrecorded(points, groups) & (2 * np.bincount(groups, covered[read]) <= np.bincount(groups))
    unrecorded_groups = by_size[is_unrecorded[by_size]]

    recorded = judge.probabilities(points, clusters)
    use_senses = recorded.argmax(axis=1)
    for sense, group in enumerate(unrecorded_groups, start=recorded.shape[1]):
        use_senses[groups == group] = sense
    recorded = judge.weighed_by_uses(recorded, points, use_senses)

    def in_senses(in_clusters: Floats) -> Floats:
        unrecorded = _in_groups(in_clusters[read], clusters, groups)[:, unrecorded_groups]
        remainder = np.maximum(1 - unrecorded.sum(axis=1, keepdims=True), 0)
        return led_by(np.hstack([remainder * recorded, unrecorded]), use_senses)

    timed, undated = for_all_uses(clustered.snippets, in_senses(clustered.undated), clustered.use_periods)
    timed[read] = in_senses(clustered.probabilities)
    return with_senses(clustered, timed, undated, options)


def recorded_senses(model: SenseModel, vectors: Ints | Floats) -> Floats:
    """(N, R) the recorded senses of new uses, by the inventory alone. They are all 0 for a use that fits none."""
    snippets = model.snippets
    assert snippets.space and snippets.vectors is not None
    points = directions(vectors)
    judge = Judge.of(snippets.space)
    best_fits = judge.best_fits(directions(snippets.vectors), model.likeliest[snippets.read_uses])
    recorded = judge.probabilities(points, clusters=np.arange(len(points)))  # each use is a cluster by itself
    recorded[judge.misfits(points, np.full(len(points), _STRAY_WEIGHT), best_fits)] = 0
    return recorded


def _in_groups(probabilities: Floats, clusters: Ints, groups: Ints) -> Floats:
    """(N, G) the probabilities of clusters, shared out among the groups that they were cut into."""
    composition = normalise(group_sums(clusters, np.eye(groups.max() + 1)[groups], probabilities.shape[1]))
    # What a use has of its own cluster goes to its own group. The rest is shared by the sizes of the groups.
    rows = np.arange(len(groups))
    elsewhere = probabilities.copy()
    elsewhere[rows, clusters] = 0
    shared = elsewhere @ composition
    shared[rows, groups] += probabilities[rows, clusters]
    return normalise(shared)


def _prototypes(
    origin: Origin, senses: Sequence[RecordedSense], context: Meanings, read_examples: ExampleReader, progress: Progress
) -> tuple[Prototypes, list[str]]:
    """The senses in the encoder's space, and a warning about examples in which the word was not found."""
    all_examples = [example for sense in senses for example in sense.examples]
    found: list[Sentence | None] = []
    for start in range(0, len(all_examples), _LOCATED_AT_ONCE):
        progress(_LOCATING_SHARE * start / len(all_examples))
        found += _located(origin, all_examples[start : start + _LOCATED_AT_ONCE])

    located = iter(found)
    definitions = []
    examples = []
    incomplete = []
    for sense in senses:
        sentences = [sentence for sentence in islice(located, len(sense.examples)) if sentence]
        examples.append(sentences)
        if sense.definition or sentences:
            definitions.append(sense.definition or None)
        else:  # nothing else is left, so the text of an example stands in for a definition
            definitions.append(sense.examples[0].text)
        if len(sentences) < len(sense.examples):
            incomplete.append(sense.id)

    read = [spread(sentences, MOST_EXAMPLES) for sentences in examples]
    all_read = list(chain.from_iterable(read))
    vectors = read_examples(all_read, within(progress, _LOCATING_SHARE, 1)).vectors if all_read else np.zeros(0)
    by_sense = np.split(vectors, np.cumsum([len(sentences) for sentences in read])[:-1])
    prototypes = context.encoder.prototypes(origin.target.headword, definitions, by_sense, context.threads)
    prototypes = replace(prototypes, examples=[len(sentences) for sentences in examples])
    if not incomplete:
        return prototypes, []
    listed = ", ".join(incomplete)
    return prototypes, [
        f"The word was not found in some examples of the senses {listed}. Give their `start` and `end`."
    ]


def _located(origin: Origin, examples: Sequence[Example]) -> list[Sentence | None]:
    """Each example with the word singled out, or None if it is not there."""
    target = origin.target
    if target.headword != target.key and not target.pos:
        origin = replace(origin, target=replace(target, forms=(*target.forms, (target.headword,))))
    documents = [_as_document(example, target.key) for example in examples]
    places = {number: (start, end) for number, start, end in first_uses(origin, documents).places()}
    return [
        sentence_of(example.text, *places[number], origin.pipeline) if number in places else None
        for number, example in enumerate(examples)
    ]


def _as_document(example: Example, word: str) -> Document:
    mark = None
    if example.start is not None and example.end is not None:
        mark = Mark(word, example.start, example.end)
    return Document(example.text, parse_date(0), target=mark)
