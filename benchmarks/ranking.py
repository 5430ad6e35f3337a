"""The ranking by `change`, in a copy of the UN debates where only some planted senses have a history."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from benchmarks import data, words
from benchmarks.measure import Table
from benchmarks.trained import read_in
from scan_core import Document, Index, SenseModel, Span, fit
from scan_core.change.distance import vector_change, window_change
from scan_core.change.keywords import SpanCounts
from scan_core.change.shift import shift
from scan_core.change.shuffles import shuffled_shares
from scan_core.change.status import p_value_of_move
from scan_core.days import Dates

# Model-labelled. The lists and the plantings were fixed before any word was read.
_SEVERAL_MEANINGS = """
power party body field order interest court charge line head term capital ground bank arm force matter subject board
case course figure form issue letter light measure mission movement note office operation paper plant point position
range reserve scale sense service sign spirit stage step table wave address application engagement concern cause face
fire home
"""
_OTHERS = """
famine poverty tribute colleague border culture debt dialogue dignity disaster drug education environment family food
freedom friend generation health history industry investment justice labour language law minister neighbour ocean oil
partner population price priority proposal reform religion revolution school science soldier solution strategy summit
technology tension tragedy trade victim violence vote water wealth youth attack
"""
_DONORS = """
weapon problem resource conference citizen leader decision disease island refugee negotiation market threat election
continent programme principle challenge agreement institution
"""
SPANS = Span(1950, 1969), Span(2000, 2019)
SHARES = 0.2, 0.25, 0.3, 0.4, 0.5  # of a host's uses, that its planted sense has once it is born
TOP = 12


class Planting(NamedTuple):
    donor: str
    year: int
    share: float


@cache
def plan() -> tuple[dict[str, dict[str, Planting]], list[str]]:
    """Ten hosts for tuning and ten held out, half of each with several meanings; and 90 words that stay the same."""
    rng = np.random.default_rng(0)
    lists = _SEVERAL_MEANINGS.split(), _OTHERS.split()
    can_host = ([word for word in listed if not word.endswith(("y", "s"))] for listed in lists)  # a plural adds an s
    hosts = np.column_stack([rng.permutation(listed)[:10] for listed in can_host]).ravel().tolist()
    donors = rng.permutation(_DONORS.split()).tolist()
    plantings = [
        (host, Planting(donor, int(rng.integers(1975, 1996)), SHARES[number % len(SHARES)]))
        for number, (host, donor) in enumerate(zip(hosts, donors, strict=True))
    ]
    stable = [word for listed in lists for word in listed if word not in hosts]
    return {"tuning": dict(plantings[:10]), "held out": dict(plantings[10:])}, stable


@cache
def corpus() -> tuple[Index, list[str]]:
    """The speeches with shuffled years. From its year on, some uses of each donor are then written as its host."""
    rng = np.random.default_rng(0)
    records = list(data.ungdc_records())
    years = rng.permutation([record["year"] for record in records]).tolist()
    texts = [record["text"] for record in records]
    by_donor = {planting.donor: (host, planting) for half in plan()[0].values() for host, planting in half.items()}
    wanted = [*by_donor, *(host for host, _ in by_donor.values())]
    pattern = re.compile(rf"\b({'|'.join(wanted)})(s?)\b")
    counts = dict.fromkeys(wanted, 0)
    for text in texts:
        for word, _ in pattern.findall(text.lower()):
            counts[word] += 1

    def rewritten(text: str, year: int) -> str:
        def written(match: re.Match[str]) -> str:
            word, ending = match.groups()
            if word in by_donor:
                host, (_, born, share) = by_donor[word]
                if year >= born and rng.random() < share / (1 - share) * counts[host] / counts[word]:
                    return host + ending
            return match[0]

        return pattern.sub(written, text)

    texts = list(map(rewritten, texts, years))
    documents = (
        Document.from_record(record | {"text": text, "year": year})
        for record, text, year in zip(records, texts, years, strict=True)
    )
    return Index.build(documents), texts


@cache
def model(word: str) -> SenseModel:
    index, texts = corpus()
    return fit(read_in(index, texts, word), index.periods())


def planted() -> Table:
    """Each half's ten hosts among the 90 stable words. A subcorpus has every tenth speech."""
    compared = SpanCounts(corpus()[0], *SPANS)

    def in_subcorpus(word: SenseModel) -> float:
        uses = word.snippets
        return vector_change(uses, *(span.holds(uses.dates) & (uses.documents % 10 == 0) for span in SPANS))

    def by_windows(word: SenseModel) -> float:
        counts = compared.counts_of(word.vocabulary).sum(axis=0)
        return window_change(word.snippets, counts, *(span.holds(word.snippets.dates) for span in SPANS))

    scores: dict[str, Callable[[SenseModel], float]] = {
        "`meanings`": lambda word: shift(word, compared).change,
        "in a subcorpus": in_subcorpus,
        "`window`": by_windows,
    }
    hosts, stable = plan()
    yield "`change`", "half", f"hosts in the top {TOP}", "median of hosts", "of stable words", "their highest", "missed"
    for name, score in scores.items():
        of_stable = [score(model(word)) for word in stable]
        for half in words.HALVES:
            of_hosts = {host: score(model(host)) for host in hosts[half]}
            first_below = sorted([*of_stable, *of_hosts.values()], reverse=True)[TOP]
            missed = [host for host, change in of_hosts.items() if change <= first_below]
            medians = np.median([*of_hosts.values()]), np.median(of_stable)
            yield name, half, len(of_hosts) - len(missed), *medians, max(of_stable), ", ".join(missed)


def p_values() -> Table:
    """The share of words that pass. With their true dates, the stable words keep the senses that they had without."""
    hosts, stable = plan()
    years = np.array([record["year"] for record in data.ungdc_records()])

    def with_true_dates(word: SenseModel) -> SenseModel:
        return replace(word, snippets=replace(word.snippets, dates=Dates.of_years(years[word.snippets.documents])))

    groups = {f"hosts, {half}": map(model, hosts[half]) for half in words.HALVES}
    groups |= {"stable words": map(model, stable), "with their true dates": map(with_true_dates, map(model, stable))}
    yield "words", "share with p < .05"
    for name, models in groups.items():
        yield name, np.mean([p_value_of_move(word, shuffled_shares(word, *SPANS)) < 0.05 for word in models])


TABLES = [planted, p_values]
