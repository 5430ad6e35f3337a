"""What a training has to do, told beforehand. Costs are in uses of a fit on window words: a few thousand a second."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Self

import numpy as np
import sqlalchemy as sa

from app.corpora.corpus import Corpus
from app.corpora.subcorpora import where_of
from app.jobs.schemas import Estimate
from app.jobs.service import worker_threads
from app.senses import speeds
from app.senses.batches import BLOCK_WORDS, reads_all
from app.senses.contexts import reader_of, reading_cost
from app.senses.readings import NO_DOCUMENT, readings_word
from app.senses.schemas import ModelSettings
from app.senses.tables import inventories, models, readings
from scan_core.arrays import Bools, Floats, Ints
from scan_core.index.index import Index
from scan_core.senses.fitting import FEW_USES
from scan_core.senses.sampling import FIRST_READS, expected_reads
from scan_core.targets.targets import Target, UseSource, estimate_uses, find

_MOST_SEARCHED_WORDS = 100  # The uses of a larger job are worked out from frequencies, so that it is accepted quickly.
_MOST_SEARCHED_USES = 2_000_000
_WORDS_A_QUERY = 200
_SCARCE_NAMED = 100
_WINDOW_WORD_COST = 200  # of fitting any word on its window words or substitutes, apart from its uses
_ITERATION_COST = 0.05  # of the engine `gibbs`, against a whole fit by `fast`
_MEANINGS_WORD_COST = 1000  # likewise, on its vectors
_CLUSTERED_USE_COST = 5
_MEANINGS_USE_COST = 0.3
_PASSAGE_TOKENS = 11  # about how many the encoder reads for their own sake in one passage
_QUANTILES = np.array([1, 3, 5]) / 6  # of a sample's keys, at which its overlap with other samples is worked out


@dataclass(frozen=True)
class Workload:
    """W words that are trained with the same settings."""

    targets: Sequence[Target]
    settings: ModelSettings
    uses: Ints  # (W,)
    unread: Ints  # (W,) the uses that are still to be read
    use_costs: Floats  # (W,) of reading those, less the ones that come with an earlier word's
    inventory_costs: Floats  # (W,) of reading the definitions and new examples of their inventories
    fitting_costs: Floats  # (W,)

    @classmethod
    def of(cls, corpus: Corpus, targets: Sequence[Target], settings: ModelSettings) -> Self:
        """The workload of some words in the subcorpus that their settings name."""
        corpus = corpus.within(where_of(settings.where))
        index = corpus.index
        rows = index.alive & settings.time_axis(index).holds(index.dates)
        uses = _uses(index, targets, rows, settings.source)
        fitting_costs = np.array([fitting_cost(count, settings) for count in uses.tolist()])
        if not (reader := reader_of(corpus, settings)):
            return cls(
                targets, settings, uses, np.zeros_like(uses), np.zeros(len(uses)), np.zeros(len(uses)), fitting_costs
            )

        wanted = np.array([expected_reads(count, reads_all(settings)) for count in uses.tolist()])
        first = np.where(wanted < uses, FIRST_READS, uses)
        stored, stored_examples = _stored(corpus, reader, targets, index.numbers[rows])
        covered = np.minimum(stored / np.maximum(first, 1), 1)
        if (wanted < uses).any():  # new text takes its share of a sample, however large that is
            covered = np.where(wanted < uses, covered * _shares_seen(corpus, reader, targets), covered)
        unread = np.rint(wanted * (1 - covered)).astype(np.int64)
        passes = unread.astype(float)
        texts = np.zeros(len(uses))
        if settings.context == "meanings":
            tokens = index.date_totals(rows).tokens.sum()
            shared = _shares_read_earlier(uses * (1 - covered), first / np.maximum(uses, 1), tokens)
            passes = np.maximum(passes - first * (1 - covered) * shared, 0)
            if settings.inventory:
                texts += np.maximum(_inventory_texts(corpus, targets) - stored_examples, 0)
        cost = reading_cost(corpus, settings)
        return cls(targets, settings, uses, unread, passes * cost, texts * cost, fitting_costs)

    @property
    def reading_costs(self) -> Floats:
        return self.use_costs + self.inventory_costs

    @property
    def costs(self) -> Floats:
        return self.reading_costs + self.fitting_costs


def fitting_cost(uses: int, settings: ModelSettings) -> float:
    if settings.context == "meanings":
        return _MEANINGS_WORD_COST + _CLUSTERED_USE_COST * expected_reads(uses) + _MEANINGS_USE_COST * uses
    times = 1 + settings.iterations * _ITERATION_COST if settings.engine == "gibbs" else 1
    return (_WINDOW_WORD_COST + uses) * times


def estimate(corpus: Corpus, workloads: Sequence[Workload]) -> Estimate:
    """What a job takes that has the workers to itself. They share its reading, but one thread fits each word."""
    seconds = 0.0  # of one thread
    longest_fit = 0.0
    with corpus.db.read() as connection:
        for workload in workloads:
            reading_speed = speeds.speed_of(connection, corpus.id, speeds.reading(workload.settings))
            fits = workload.fitting_costs / speeds.speed_of(connection, corpus.id, speeds.fitting(workload.settings))
            seconds += workload.reading_costs.sum() / reading_speed + fits.sum()
            longest_fit = max(longest_fit, fits.max(initial=0))
    counts = (pair for workload in workloads for pair in zip(workload.targets, workload.uses.tolist(), strict=True))
    scarce = ((target.key, uses) for target, uses in counts if uses < FEW_USES)
    return Estimate(
        scarce=dict(islice(scarce, _SCARCE_NAMED)),
        words=sum(len(workload.targets) for workload in workloads),
        uses=sum(int(workload.uses.sum()) for workload in workloads),
        uses_to_read=sum(int(workload.unread.sum()) for workload in workloads),
        seconds=math.ceil(longest_fit + (seconds - longest_fit) / worker_threads(corpus.runtime)),
    )


def _uses(index: Index, targets: Sequence[Target], rows: Bools, source: UseSource) -> Ints:
    """(W,) how many uses each target has in some documents."""
    bounds = np.array([estimate_uses(index, target) for target in targets], np.int64)
    if len(targets) <= _MOST_SEARCHED_WORDS and bounds.sum() <= _MOST_SEARCHED_USES:
        counts = [sum(len(hits.runs) for hits in find(index, target, rows, source)) for target in targets]
        return np.array(counts, np.int64)
    share = index.date_totals(rows).tokens.sum() / max(index.date_totals().tokens.sum(), 1)
    return np.ceil(bounds * share).astype(np.int64)


def _stored(corpus: Corpus, reader: str, targets: Sequence[Target], numbers: Ints) -> tuple[Ints, Ints]:
    """(W,) how many readings each target has in the revisions of some numbers, and (W,) of its inventory's examples."""
    of_reader = sa.select(readings.c.word).filter_by(corpus_id=corpus.id, reader=reader)
    words = [readings_word(target) for target in targets]
    if len(words) > _WORDS_A_QUERY:
        sought = sorted({row.word for row in corpus.db.all(of_reader.distinct())}.intersection(words))
    else:
        sought = words
    is_wanted = np.zeros(numbers.max(initial=0) + 2, bool)  # its last stands for later revisions, and for no document
    is_wanted[numbers] = True
    counts: dict[str, Ints] = defaultdict(lambda: np.zeros(2, np.int64))
    for start in range(0, len(sought), _WORDS_A_QUERY):
        query = of_reader.add_columns(readings.c.places).where(
            readings.c.word.in_(sought[start : start + _WORDS_A_QUERY])
        )
        for word, places in corpus.db.all(query):
            documents = np.minimum(places[:, 0], len(is_wanted) - 1)
            counts[word] += np.count_nonzero(is_wanted[documents]), np.count_nonzero(documents == NO_DOCUMENT)
    uses, examples = np.array([counts[word] for word in words]).T
    return uses, examples


def _shares_seen(corpus: Corpus, reader: str, targets: Sequence[Target]) -> Floats:
    """(W,) the part of the text that was there when each target's last model was trained, or 1 if it has none."""
    query = sa.select(models.c.readings_word, sa.func.max(models.c.corpus_version).label("version"))
    rows = corpus.db.all(query.filter_by(corpus_id=corpus.id, reader=reader).group_by(models.c.readings_word))
    last_versions = {row.readings_word: row.version for row in rows}
    versions = [last_versions.get(readings_word(target), corpus.version) for target in targets]
    tokens = {version: corpus.date_totals_at(version).tokens.sum() for version in {*versions, corpus.version}}
    return np.minimum([tokens[version] / max(tokens[corpus.version], 1) for version in versions], 1)


def _shares_read_earlier(unread_uses: Floats, rates: Floats, tokens: int) -> Floats:
    """(W,) the part of each word's first sample that stands in the passages of earlier words' in its block.

    A word's sample has the passages whose keys, from 0 to 1, lie below its rate. Words are taken to meet at random.
    """
    uses_a_passage = unread_uses * _PASSAGE_TOKENS / max(tokens, 1)
    shares = np.zeros(len(rates))
    for start in range(0, len(rates), BLOCK_WORDS):
        block = slice(start, start + BLOCK_WORDS)
        for quantile in _QUANTILES:
            has_passage = np.tril(rates[None, block] > quantile * rates[block, None], -1)  # (word, earlier word)
            shares[block] -= np.expm1(-(has_passage @ uses_a_passage[block])) / len(_QUANTILES)
    return shares


def _inventory_texts(corpus: Corpus, targets: Sequence[Target]) -> Ints:
    """(W,) how many definitions and examples of each target's inventory a training takes."""
    query = sa.select(inventories.c.word, inventories.c.headword, inventories.c.texts).filter_by(corpus_id=corpus.id)
    rows = corpus.db.all(query)
    texts = {row.headword: row.texts for row in rows} | {row.word: row.texts for row in rows}
    return np.array([texts.get(target.key, 0) for target in targets])
