"""What reading a sample of a word's uses saves, and what it loses against reading them all.

For a rare sense, sentences of `acl` that give a word another meaning are planted in one period of `ungdc`, as about 1%
of its uses if there are so many. Those words are held out, and the patterns that pick the sentences are model-labelled.
The pairs of `swapped`, and the demo's *subject* and *force*, were in view while tuning.
"""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import expit

from benchmarks import data, encoding, words
from benchmarks.measure import Table, processor_seconds, scratch_server
from scan_core import Document, FitOptions, Index, SenseModel, Snippets, Target, extract_snippets, fit
from scan_core.arrays import Bools, group_sums, normalise
from scan_core.encoder.grammar import INFLECTED
from scan_core.progress import Progress, no_progress
from scan_core.senses.attestation import attestations
from scan_core.senses.contexts.contract import Readings, UseInText
from scan_core.senses.disambiguation import sense_probabilities
from scan_core.senses.engines.merging import pair_features
from scan_core.senses.engines.rare import thinned
from scan_core.senses.likeness import directions
from scan_core.senses.reading import read_sample
from scan_core.targets.snippets import Place
from scan_core.text.passages import sentence_around
from tests.client import Corpus, result

DEMO_WORDS = {"tuning": ["power", "interest", "present", "duty"], "held out": ["right", "act", "subject", "force"]}
LARGE_WORDS = ["state"]  # of `ungdc`
CHECKED = 2000  # unread uses of a large word that are read to check it
PLANTED_SHARE = 0.01
# A word, a year of the period, and a pattern for abstracts in which it has another meaning than at the United Nations.
MEANINGS = {
    "tuning": [
        ("state", 1985, r"(?:hidden|dialog(?:ue)?|finite|belief|internal|mental|emotional)[- ](states?)"),
        ("order", 1960, r"(?:word|linear|higher|first|second|sentence|temporal)[- ](orders?)"),
        ("relation", 2010, r"(relations?)"),
    ],
    "held out": [
        ("resolution", 1975, r"(resolution)"),
        ("agreement", 2000, r"(agreement)"),
        ("development", 1965, r"(development) (?:sets?|data\w*|corpus|and test)"),
        ("operation", 2015, r"(?<!co-)(operations?)"),
        ("term", 1950, r"(?<!in )(?<!long )(?<!short )(?<!-)(terms?)"),
        ("region", 1990, r"(?:image|visual|brain|object|salient|relevant|local) (regions?)"),
    ],
}
# A host, a donor whose uses are written as the host, and a year of the period from which they come.
SWAPS = [
    ("people", "weapon", 1980),
    ("people", "session", 1960),
    ("people", "crisis", 2010),
    ("peace", "delegation", 1975),
    ("peace", "climate", 2015),
    ("peace", "resolution", 1990),
    ("development", "charter", 1965),
    ("development", "council", 2000),
    ("development", "war", 1985),
    ("development", "president", 2020),
    ("world", "treaty", 1970),
    ("world", "election", 1995),
    ("world", "law", 2005),
    ("world", "problem", 1955),
]
_FOUND = "planted", "read", "senses", "found", "precision", "recall", "share then", "true", "first use", "true", "rank"
TextOf = Callable[[Place], UseInText]


def _text_of(corpus: str) -> TextOf:
    return lambda place: UseInText.of(data.texts(corpus)[place[0]], *place[1:])


def _readings(uses: Snippets, text_of: TextOf, places: Sequence[Place]) -> Readings:
    context = encoding.meanings("small", uses.origin.pipeline)
    return context.read([text_of(place) for place in places], no_progress)


def _trained(corpus: str, uses: Snippets, text_of: TextOf, read_all: bool = False) -> SenseModel:
    def read(places: Sequence[Place], _: Progress) -> Readings:
        return _readings(uses, text_of, places)

    periods = data.index(corpus).periods()
    options = FitOptions(read_all=read_all)
    context = encoding.meanings("small", uses.origin.pipeline)
    return fit(read_sample(uses, context, read, periods, options), periods, options)


def against_all() -> Table:
    """Demo words, from a sample and from all their uses. A sense that only one model has counts as a share of 0."""
    yield (
        *("words", "word", "uses", "read", "senses", "of all", "unread agree", "their mean probability"),
        *("share off, overall", "by period, mean", "worst", "intervals hold", "same first year"),
    )
    for half in words.HALVES:
        for word in DEMO_WORDS[half]:
            uses = extract_snippets(data.index("sotu"), word)
            sampled, whole = (_trained("sotu", uses, _text_of("sotu"), read_all) for read_all in (False, True))
            yield half, word, len(uses), len(sampled.snippets.read_uses), sampled.senses, *_compared(sampled, whole)


def _compared(sampled: SenseModel, whole: SenseModel) -> tuple:
    width = max(sampled.senses, whole.senses)

    def padded(array: np.ndarray) -> np.ndarray:
        return np.pad(array, ((0, 0), (0, width - array.shape[1])))

    _, match = linear_sum_assignment(padded(sampled.probabilities).T @ padded(whole.probabilities), maximize=True)
    unread = ~sampled.snippets.is_read
    phi = padded(whole.phi)[:, match]
    errors = np.abs(padded(sampled.phi) - phi)
    overall = np.abs(padded(sampled.probabilities).mean(axis=0) - padded(whole.probabilities).mean(axis=0)[match])
    holds = (sampled.lower <= phi[:, : sampled.senses]) & (phi[:, : sampled.senses] <= sampled.upper)
    years = [
        [None if sense.first is None else model.snippets.dates.years[sense.first] for sense in attestations(model)]
        for model in (sampled, whole)
    ]
    same = sum(other < whole.senses and year == years[1][other] for year, other in zip(years[0], match, strict=False))
    return (
        whole.senses,
        np.mean(match[sampled.likeliest[unread]] == whole.likeliest[unread]),
        sampled.probabilities[unread].max(axis=1).mean(),
        *(overall.max(), errors.mean(), errors.max(), holds.mean(), f"{same} of {whole.senses}"),
    )


def large_words() -> Table:
    """A word that would take half an hour to read, so a random part of its unread uses is read to check it."""
    yield (
        *("word", "uses", "read", "senses", "checked agree", "their mean probability", "over 0.9 sure", "those agree"),
        *("share off, overall", "by quarter of the time, worst", "parts of speech agree"),
    )
    for word in LARGE_WORDS:
        uses = extract_snippets(data.index("ungdc"), word)
        model = _trained("ungdc", uses, _text_of("ungdc"))
        checked = np.random.default_rng(0).choice(np.flatnonzero(~model.snippets.is_read), CHECKED, replace=False)
        readings = _readings(uses, _text_of("ungdc"), uses.places(checked))
        truth = sense_probabilities(model, replace(uses.take(checked), vectors=readings.vectors), dated=True)
        inferred = model.probabilities[checked]
        agrees = inferred.argmax(axis=1) == truth.argmax(axis=1)
        is_sure = inferred.max(axis=1) > 0.9
        quarters = model.use_periods[checked] * 4 // model.periods.count
        by_quarter = normalise(group_sums(quarters, inferred, 4)) - normalise(group_sums(quarters, truth, 4))
        tags = [
            grammar[:, :INFLECTED].argmax(axis=1) for grammar in (model.snippets.grammar[checked], readings.grammar)
        ]
        yield (
            *(word, len(uses), len(model.snippets.read_uses), model.senses),
            *(agrees.mean(), inferred.max(axis=1).mean(), is_sure.mean(), agrees[is_sure].mean()),
            *(np.abs((inferred - truth).mean(axis=0)).max(), np.abs(by_quarter).max(), np.mean(tags[0] == tags[1])),
        )


def _with_swapped(host: str, donor: str, year: int) -> tuple[Snippets, Bools, TextOf]:
    """A host's uses, among them some of a donor's from one period, which of them those are, and their text."""
    index, texts = data.index("ungdc"), data.texts("ungdc")
    both = extract_snippets(index, Target(host, ((host,), (donor,))))
    is_host = np.isin(both.spots, extract_snippets(index, host).spots)
    periods = index.periods().of(both.dates)
    offered = np.flatnonzero(~is_host & (periods == periods[np.searchsorted(both.dates.years, year)]))
    kept = is_host.copy()
    kept[np.random.default_rng(0).permutation(offered)[: round(PLANTED_SHARE * is_host.sum())]] = True
    uses, is_planted = both.take(kept), ~is_host[kept]
    uses.neighbours[is_planted, 0] = np.bincount(uses.neighbours[:, 0]).argmax()  # so that no spelling tells
    planted = set(uses.places(np.flatnonzero(is_planted)))

    def text_of(place: Place) -> UseInText:
        text, start, end = UseInText.of(texts[place[0]], *place[1:])
        if place not in planted:
            return UseInText(text, start, end)
        return UseInText(text[:start] + host + text[end:], start, start + len(host))

    return uses, is_planted, text_of


def _found(uses: Snippets, is_planted: Bools, text_of: TextOf) -> tuple:
    """The cells of `_FOUND`. The planted sense has mostly planted uses. `rank` is its first use's among all those."""
    model = _trained("ungdc", uses, text_of)
    sizes = model.counts.sum(axis=0)
    hits = np.bincount(model.likeliest[is_planted], minlength=model.senses)
    sense = np.argmax(hits * (2 * hits > sizes))
    row = is_planted.sum(), len(model.snippets.read_uses), model.senses
    if 2 * hits[sense] <= sizes[sense]:
        return *row, "no", *[""] * 7
    period = model.use_periods[is_planted][0]
    first, years = attestations(model)[sense].first, uses.dates.years
    return (
        *(*row, "yes", hits[sense] / sizes[sense], hits[sense] / is_planted.sum()),
        *(model.phi[period, sense], is_planted[model.use_periods == period].mean()),
        *("" if first is None else years[first], years[is_planted].min()),
        is_planted[:first].sum() + 1 if first is not None and is_planted[first] else "not planted",
    )


def _sentences_to_plant(word: str, year: int, pattern: str) -> list[dict]:
    """Sentences of `acl`, dated within five years: enough for 1% of a word's uses, if it has so many."""
    wanted = round(PLANTED_SHARE * len(extract_snippets(data.index("ungdc"), word)))
    found = (
        record["text"][slice(*sentence_around(record["text"], *match.span(1)))]
        for record in data.records("acl/abstracts.jsonl.gz")
        for match in re.finditer(rf"\b{pattern}\b", record["text"])
    )
    distinct = list(dict.fromkeys(found))
    chosen = np.random.default_rng(0).permutation(len(distinct))[:wanted]
    return [{"id": f"{word}-{at}", "text": distinct[at], "date": year + int(at) % 5} for at in chosen]


def planted() -> Table:
    """Another meaning of a word, from other text, in 1% of its uses and all in one period."""
    yield "words", "word", "uses", *_FOUND
    own = list(data.ungdc_records())
    plantings = [(half, row[0], _sentences_to_plant(*row)) for half in words.HALVES for row in MEANINGS[half]]
    records = own + [record for _, _, documents in plantings for record in documents]
    index = Index.build(map(Document.from_record, records))
    for half, word, _ in plantings:
        uses = extract_snippets(index, word)
        is_planted = np.array([records[number]["id"].startswith(f"{word}-") for number in uses.documents])
        kept = is_planted | (uses.documents < len(own))
        found = _found(uses.take(kept), is_planted[kept], lambda at: UseInText.of(records[at[0]]["text"], *at[1:]))
        yield half, word, kept.sum(), *found


def swapped() -> Table:
    """The same with another noun's uses, written as the word. The encoder takes many of those for the word's own.

    `differs` is the probability that the rule would give them of being another meaning, if it were told which they are.
    """
    yield "host", "donor", "differs", *_FOUND
    for host, donor, year in SWAPS:
        uses, is_planted, text_of = _with_swapped(host, donor, year)
        chosen = np.append(thinned(np.flatnonzero(~is_planted), 200), thinned(np.flatnonzero(is_planted), 50))
        points = directions(_readings(uses, text_of, uses.places(chosen)).vectors)
        rule = encoding.meanings("small", uses.origin.pipeline).encoder.space([]).rule
        differs = expit(pair_features(points, is_planted[chosen].astype(int))[0, 1] @ rule.distinctness)
        yield host, donor, differs, *_found(uses, is_planted, text_of)


def waiting() -> Table:
    """From POST to timeline in `ungdc`, for words of about 3,000 and of over 100,000 uses. None was read before."""
    yield "word", "uses", "read", "seconds", "processor seconds"
    with scratch_server(SENSESCAN_THREADS="2") as client:
        corpus = Corpus.create(client)
        for file in data.ungdc_files():
            result(client, corpus.send(file.name, file.read_bytes()), seconds=900, pause=0.2)

        def train_and_read(word: str) -> None:
            result(client, corpus.post("/models", words=[word], context="meanings"), seconds=900, pause=0.1)
            corpus.get(f"/words/{word}/timeline")

        train_and_read("glacier")  # loads the encoder and the kernels
        for word in ("application", "peace", "range", "people"):
            start = time.perf_counter()
            processor = processor_seconds(client, partial(train_and_read, word))
            elapsed = time.perf_counter() - start
            model = corpus.get(f"/words/{word}/models")["items"][0]
            yield word, model["uses"], model["diagnostics"]["uses_read"], elapsed, processor


TABLES = [against_all, large_words, planted, swapped, waiting]
