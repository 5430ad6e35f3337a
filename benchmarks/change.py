"""The ranking of change on the UN debates: planted births, shuffled dates, and the paper's Experiments 2 and 3."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

import numpy as np
from scipy.stats import spearmanr

from benchmarks import data
from benchmarks.measure import Table
from scan_core import FitOptions, InputError, Periods, SenseModel, Span, Target, extract_snippets, fit, relevance
from scan_core.change import wordnet
from scan_core.change.keywords import SpanCounts
from scan_core.change.shift import shift

PAPER_SPANS = Span(1960, 1969), Span(1990, 1999)
BIRTH_SPANS = Span(1950, 1969), Span(2000, 2019)


@cache
def birth_pairs() -> tuple[dict[str, tuple[str, int]], list[str]]:
    """40 hosts, each with a donor of like frequency and the year from which it is written as the host; 200 others."""
    index, rng = data.index("ungdc"), np.random.default_rng(0)
    early, late = (index.term_counts(index.during(span)) for span in BIRTH_SPANS)
    nouns = [
        word
        for word in index.most_frequent(2200)[400:]
        if min(early[index.term_ids[word]], late[index.term_ids[word]]) >= 100
        and (kinds := [synset.name.split(".")[-2] for synset in wordnet.synsets(word)])
        and kinds.count("n") > len(kinds) / 2
    ]
    pairs = rng.permutation(np.reshape(nouns[: len(nouns) // 2 * 2], (-1, 2))).tolist()
    hosts = {host: (donor, int(rng.integers(1975, 1996))) for host, donor in pairs[:40]}
    return hosts, [word for pair in pairs[40:140] for word in pair]


@cache
def planted() -> tuple[dict[str, tuple[SenseModel, int]], dict[str, SenseModel]]:
    """Window models of the hosts, each with the year of its birth, and of the untouched words."""
    index, (pairs, untouched) = data.index("ungdc"), birth_pairs()
    axis, hosts = Periods.covering(index.span), {}
    for host, (donor, year) in pairs.items():
        both = extract_snippets(index, Target(host, ((host,), (donor,))))
        is_host = np.isin(both.spots, extract_snippets(index, Target.of_term(host)).spots)
        hosts[host] = fit(both.take(is_host | (both.years >= year)), axis), year
    return hosts, {word: fit(extract_snippets(index, Target.of_term(word)), axis) for word in untouched}


def births() -> Table:
    (hosts, untouched), compared = planted(), SpanCounts(data.index("ungdc"), *BIRTH_SPANS)
    bar = np.quantile([shift(model, compared).change for model in untouched.values()], 0.95)
    above, dated = [], []
    for model, year in hosts.values():
        found = shift(model, compared)
        since = found.statuses[found.weights.argmax()].since
        above.append(found.change > bar)
        dated.append(since is not None and abs(since - year) <= model.periods.width)
    yield "40 hosts, 200 untouched words", "share"
    yield "hosts above 95% of untouched words", np.mean(above)
    yield f"births dated within one period ({model.periods.width} years)", np.mean(dated)


def shuffled_dates() -> Table:
    index = data.index("ungdc")
    compared, years = SpanCounts(index, *BIRTH_SPANS), np.random.default_rng(0).permutation(index.years)
    values = []
    for word in index.most_frequent(3000)[1000::5]:
        snippets = extract_snippets(index, Target.of_term(word))
        model = fit(replace(snippets, years=years[index.rows_of(snippets.documents)]), Periods.covering(index.span))
        values.append(shift(model, compared).p_value or 1)
    yield "words", "share with p < .05", "sampling error"
    yield len(values), np.mean(np.array(values) < 0.05), np.sqrt(0.05 * 0.95 / len(values))


def _decades(word: str, senses: int, engine: str) -> SenseModel:
    index = data.index("ungdc")
    return fit(extract_snippets(index, Target.of(word, index)), Periods(1960, 10, 4), FitOptions(senses, engine))


def _relevances(model: SenseModel, compared: SpanCounts) -> np.ndarray:
    return relevance(model, (keyword.word for keyword in compared.keywords), PAPER_SPANS[1])


def wordnet_precision() -> Table:
    """The paper's Experiment 2: the 200 most novel of 600 words with several synsets."""
    index = data.index("ungdc")
    compared = SpanCounts(index, *PAPER_SPANS)
    common = [word for word in index.most_frequent(3000)[500:] if compared.counts_of([word]).min() >= 50]
    words = [word for word in common if len(wordnet.synsets(word)) > 1][:600]
    yield "engine, K = 4", "words whose senses all map", "precision"
    for engine in ("fast", "independent"):
        found = []
        for word in words:
            scores = _relevances(model := _decades(word, 4, engine), compared)
            before, after = (wordnet.nearest(model, wordnet.synsets(word), span) for span in PAPER_SPANS)
            found.append((scores.max(), wordnet.confirmed(model, scores.argmax(), before, after, PAPER_SPANS[0])))
        top = [confirmed for _, confirmed in sorted(found, key=lambda pair: -pair[0])[:200] if confirmed is not None]
        yield engine, len(top), np.mean(top)


def gems() -> Table:
    """The paper's Experiment 3, on the words with ten uses in both decades."""
    compared, rows = SpanCounts(data.index("ungdc"), *PAPER_SPANS), []
    for row in data.table("gems/gems.tsv"):
        counts = compared.counts_of(Target.of(row["word"], compared.index).forms[0])[:, 0]
        with suppress(InputError):
            if counts.min() >= 10:
                models = [_decades(row["word"], 8, engine) for engine in ("fast", "independent")]
                ratio = np.log(counts[1] / counts[0] * compared.tokens[0] / compared.tokens[1])
                scores = *(_relevances(model, compared).max() for model in models), shift(models[0], compared).change
                rows.append((float(row["average"]), *scores, ratio))
    ratings, *columns = np.array(rows).T
    yield f"{len(rows)} words, K = 8", "Spearman"
    names = "SCAN, `relevance`", "SCAN-NOT, `relevance`", "SCAN, `change`", "log frequency ratio"
    yield from ((name, spearmanr(ratings, column)[0]) for name, column in zip(names, columns, strict=True))


TABLES = [births, shuffled_dates, wordnet_precision, gems]
