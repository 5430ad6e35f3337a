"""Surveys of `nyt` without the service: planted changes, time reversed, and dates shuffled.

Each host takes over the uses of a donor from a month of its own, and competes with the real changes. The score was
chosen on 40 other nouns.
"""

import hashlib
import pickle
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from benchmarks import data, encoding, words
from benchmarks.measure import Table
from scan_core import Document, Index, Span, Target
from scan_core.arrays import Ints
from scan_core.encoder.catalogue import SMALL_ENGLISH
from scan_core.encoder.grammar import INFLECTED
from scan_core.encoder.space import space_name
from scan_core.surveys.axis import Axis
from scan_core.surveys.comparison import Comparison
from scan_core.surveys.evidence import Evidence
from scan_core.surveys.findings import Finding, screened_words
from scan_core.surveys.pool import Pool
from scan_core.surveys.rounds import FIRST_USES, ROUNDS
from scan_core.surveys.sampling import Sample
from scan_core.surveys.scores import Measures, WordScores
from scan_core.surveys.sides import Sides
from scan_core.surveys.vectors import passages_of
from scan_core.targets.uses import count_forms

_PLANTED = 20
_USES = 150, 1500  # the least and most of a host or a donor
_MONTHS = [f"{year}-{month:02}" for year in (2018, 2019, 2020) for month in range(1, 13)]
_PASSAGES_AT_ONCE = 500


class Plant(NamedTuple):
    donor: str
    month: str


@cache
def plants() -> dict[str, dict[str, Plant]]:
    """For each half, 20 hosts. They and their donors are common nouns of like frequency, drawn by lot.

    The 20 that are drawn between the two halves have served for tuning too.
    """
    index = data.index("nyt")
    counts = index.term_counts(index.alive)
    terms = np.flatnonzero(index.content_terms & (counts >= _USES[0]) & (counts <= _USES[1]))

    def is_noun(word: str) -> bool:
        forms = count_forms(index, Target.of_term(word))
        is_common = forms.get(word, 0) > 0.25 * sum(forms.values())
        return is_common and {form.lower() for form in forms} == {word, f"{word}s"} and forms.get(f"{word}s", 0) >= 5

    nouns = list(filter(is_noun, index.vocabulary.take(terms[np.argsort(counts[terms], kind="stable")])))
    rng = np.random.default_rng(0)
    pairs = rng.permutation(len(nouns) // 2)[: 3 * _PLANTED].tolist()
    drawn = [(nouns[2 * pair], Plant(nouns[2 * pair + 1], str(rng.choice(_MONTHS)))) for pair in pairs]
    return {"tuning": dict(drawn[:_PLANTED]), "held out": dict(drawn[2 * _PLANTED :])}


def with_planted(hosts: Mapping[str, Plant]) -> tuple[Index, list[str]]:
    """`nyt` and its texts, with each donor written as its host from its month on."""
    swaps = {plant.donor: (host, plant.month) for host, plant in hosts.items()}
    pattern = re.compile(rf"\b({'|'.join(swaps)})(?=s?\b)", re.IGNORECASE)

    def planted_text(text: str, date: str) -> str:
        def swapped(match: re.Match[str]) -> str:
            host, month = swaps[match[0].lower()]
            return match[0] if date < month else host.capitalize() if match[0][0].isupper() else host

        return pattern.sub(swapped, text)

    records = [
        record | {"text": planted_text(record["text"], record["date"])}
        for record in data.records("nyt/headlines.jsonl.gz")
    ]
    return Index.build(map(Document.from_record, records)), [record["text"] for record in records]


class _Reader:
    """Reads each use once, in whichever version of the corpus it comes. With `--vectors` that lasts between runs."""

    def __init__(self) -> None:
        self.encoder = encoding.encoder(SMALL_ENGLISH)
        self.file = encoding.FOLDER and encoding.FOLDER / f"surveys-{space_name(self.encoder.identity)}.pickle"
        self.known: dict[bytes, bytes] = {}  # by `keys`, the part of speech and then the vector
        if self.file and self.file.exists():
            self.known = pickle.loads(self.file.read_bytes())

    @staticmethod
    def keys(texts: Sequence[str], rows: Ints, starts: Ints) -> list[bytes]:
        digests = {row: hashlib.blake2b(texts[row].encode(), digest_size=8).digest() for row in set(rows.tolist())}
        return [digests[row] + b"%d" % start for row, start in zip(rows.tolist(), starts.tolist(), strict=True)]

    def evidence(self, pool: Pool, sample: Sample, texts: Sequence[str]) -> Evidence:
        stream = pool.stream

        def keys_of(uses: Sample) -> list[bytes]:
            return self.keys(texts, stream.rows_at(uses.positions), stream.starts_at(uses.positions))

        keys = keys_of(sample)
        unread = sample.take(np.array([key not in self.known for key in keys])).in_full(stream)
        bounds = unread.passage_bounds
        for first in range(0, len(bounds) - 1, _PASSAGES_AT_ONCE):
            step = unread.take(slice(bounds[first], bounds[min(first + _PASSAGES_AT_ONCE, len(bounds) - 1)]))
            passages = passages_of(step, stream, lambda rows: {row: texts[row] for row in rows})
            vectors, grammar = self.encoder.encode_passages(passages, encoding.THREADS)
            table = np.insert(vectors, 0, grammar[:, :INFLECTED].argmax(axis=1), axis=1)
            self.known.update(zip(keys_of(step), map(bytes, table), strict=True))
        if self.file and len(unread):
            self.file.write_bytes(pickle.dumps(self.known))
        table = np.frombuffer(b"".join(self.known[key] for key in keys), np.int8).reshape(len(keys), -1)
        return Evidence.of(pool, sample, table[:, 1:], table[:, 0])


_reader = cache(_Reader)


def screened(sides: Sides, texts: Sequence[str]) -> tuple[Comparison, Sample, WordScores]:
    """The rounds of a survey, as its job goes through them."""
    comparison = Comparison.of(sides, ("reference", "focus"))
    pool = comparison.pool
    sample = Sample.joined([])
    measures = Measures.blank(len(pool.terms))
    for round_ in ROUNDS:
        leaders = round_.leaders(pool, measures)
        sample = Sample.joined([sample, round_.sample(pool, leaders, sample, FIRST_USES)])
        evidence = _reader().evidence(pool, sample.of_words(leaders), texts)
        measures = measures.updated(evidence, _reader().encoder.rule.softness)
    return comparison, sample, WordScores.of(measures, pool)


def _ranked_hosts(sides: Sides, texts: Sequence[str], hosts: Mapping[str, Plant]) -> dict[int, Finding]:
    comparison, sample, scores = screened(sides, texts)
    names = sides.index.vocabulary.take(comparison.pool.terms[scores.ranked])
    ranks = np.flatnonzero([name in hosts for name in names])
    chosen = scores.ranked[ranks]
    evidence = _reader().evidence(comparison.pool, sample.of_words(chosen), texts)
    return dict(zip((ranks + 1).tolist(), screened_words(evidence, scores, chosen, comparison.whole), strict=True))


def _dated(axis: Axis, found: Mapping[int, Finding], cuts: Mapping[str, int]) -> tuple[int, int]:
    """How many of the top 40 are dated within two periods of their true cut, and how many intervals hold it."""
    near = held = 0
    for rank, finding in found.items():
        date, lower, upper = (_cut(axis, label) - cuts[finding.word] for label in vars(finding.since).values())
        near += rank <= 40 and abs(date) <= 2
        held += lower <= 0 <= upper
    return near, held


def _cut(axis: Axis, label: str) -> int:
    return int(axis.periods.of_days(Span.parse(label).first_day))


def planted() -> Table:
    """The ranks of planted changes among the real ones. With time reversed, each is a lost sense."""
    yield "hosts", "time", "of 20, in the top 40", "and within two months", "in the interval", "pass", "their ranks"
    for half in words.HALVES:
        hosts = plants()[half]
        index, texts = with_planted(hosts)
        forwards = Axis.of(index, index.alive)
        count = forwards.periods.count
        cuts = {host: _cut(forwards, plant.month) for host, plant in hosts.items()}
        backwards = replace(forwards, of_rows=count - 1 - forwards.of_rows)
        reversed_cuts = {host: count - cut for host, cut in cuts.items()}
        for time, axis, truth in (("forwards", forwards, cuts), ("reversed", backwards, reversed_cuts)):
            found = _ranked_hosts(Sides.along(axis), texts, hosts)
            in_top = sum(rank <= 40 for rank in found)
            passing = sum(finding.passes for finding in found.values())
            yield half, time, in_top, *_dated(axis, found, truth), passing, " ".join(map(str, found))


def shuffled_dates() -> Table:
    """Samples are spread over the true halves, so that most of them are read already."""
    index = data.index("nyt")
    axis = Axis.of(index, index.alive)
    shuffled = replace(axis, of_rows=np.random.default_rng(0).permutation(axis.of_rows))
    _, _, scores = screened(replace(Sides.along(axis), axis=shuffled), data.texts("nyt"))
    yield "screened words", "pass the cut-off", "share"
    yield len(scores.ranked), scores.passes.sum(), f"{scores.passes.sum() / len(scores.ranked):.2%}"


TABLES = [planted, shuffled_dates]
