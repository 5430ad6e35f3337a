"""Change in the UN debates: planted births, and Frermann and Lapata's Experiments 2 and 3.

These use window words. The corpus is not Frermann and Lapata's, so their figures cannot be compared with these.
"""

from contextlib import suppress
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


def is_mostly_noun(word: str) -> bool:
    """Whether over half of a word's synsets are those of a noun."""
    parts_of_speech = [synset.name.split(".")[-2] for synset in wordnet.synsets(word)]
    return parts_of_speech.count("n") > len(parts_of_speech) / 2


@cache
def birth_pairs() -> tuple[dict[str, tuple[str, int]], list[str]]:
    """40 hosts, each with a donor of like frequency and the year from which it is written as the host; 200 others."""
    index = data.index("ungdc")
    rng = np.random.default_rng(0)
    early, late = (index.term_counts(index.during(span)) for span in BIRTH_SPANS)
    nouns = [
        word
        for word in index.most_frequent(2200)[400:]
        if min(early[index.term_ids[word]], late[index.term_ids[word]]) >= 100 and is_mostly_noun(word)
    ]
    pairs = rng.permutation(np.reshape(nouns[: len(nouns) // 2 * 2], (-1, 2))).tolist()
    hosts = {host: (donor, int(rng.integers(1975, 1996))) for host, donor in pairs[:40]}
    return hosts, [word for pair in pairs[40:140] for word in pair]


@cache
def planted() -> tuple[dict[str, tuple[SenseModel, int]], dict[str, SenseModel]]:
    """Window models of the hosts, each with the year of its birth, and of the untouched words."""
    index = data.index("ungdc")
    pairs, untouched = birth_pairs()
    axis = Periods.covering(index.span)
    hosts = {}
    for host, (donor, year) in pairs.items():
        both = extract_snippets(index, Target(host, ((host,), (donor,))))
        is_host = np.isin(both.spots, extract_snippets(index, Target.of_term(host)).spots)
        hosts[host] = fit(both.take(is_host | (both.dates.years >= year)), axis), year
    return hosts, {word: fit(extract_snippets(index, Target.of_term(word)), axis) for word in untouched}


def births() -> Table:
    hosts, untouched = planted()
    compared = SpanCounts(data.index("ungdc"), *BIRTH_SPANS)
    bar = np.quantile([shift(model, compared).change for model in untouched.values()], 0.95)
    above = []
    dated = []
    for model, year in hosts.values():
        moved = shift(model, compared)
        since = moved.statuses[moved.weights.argmax()].since
        above.append(moved.change > bar)
        dated.append(since is not None and abs(since - year) <= model.periods.interval.years)
    yield "40 hosts, 200 untouched words", "share"
    yield "hosts above 95% of untouched words", np.mean(above)
    yield f"births dated within one period ({model.periods.interval.years} years)", np.mean(dated)


def _fit_by_decade(word: str, senses: int, engine: str) -> SenseModel:
    index = data.index("ungdc")
    return fit(extract_snippets(index, Target.of(word, index)), Periods(1960, 10, 4), FitOptions(senses, engine))


def _relevances(model: SenseModel, compared: SpanCounts) -> np.ndarray:
    return relevance(model, compared.keywords, PAPER_SPANS[1])


def wordnet_precision() -> Table:
    """The paper's Experiment 2: the 200 most novel of 600 words with several synsets."""
    index = data.index("ungdc")
    compared = SpanCounts(index, *PAPER_SPANS)
    common = [word for word in index.most_frequent(3000)[500:] if compared.counts_of([word]).min() >= 50]
    words = [word for word in common if len(wordnet.synsets(word)) > 1][:600]
    yield "engine, K = 4", "words whose senses all map", "precision"
    for engine in ("fast", "independent"):
        novelties = {}
        verdicts = {}
        for word in words:
            model = _fit_by_decade(word, 4, engine)
            relevances = _relevances(model, compared)
            before, after = (wordnet.nearest(model, wordnet.synsets(word), span) for span in PAPER_SPANS)
            novelties[word] = relevances.max()
            verdicts[word] = wordnet.confirmed(model, relevances.argmax(), before, after, PAPER_SPANS[0])
        most_novel = sorted(words, key=lambda word: -novelties[word])[:200]
        decided = [verdicts[word] for word in most_novel if verdicts[word] is not None]
        yield engine, len(decided), np.mean(decided)


def gems() -> Table:
    """The paper's Experiment 3, on the words with ten uses in both decades."""
    compared = SpanCounts(data.index("ungdc"), *PAPER_SPANS)
    ratings = []
    scores = []
    for row in data.table("gems/gems.tsv"):
        earlier, later = compared.counts_of(Target.of(row["word"], compared.index).forms[0])[:, 0]
        if min(earlier, later) >= 10:
            with suppress(InputError):  # a word that cannot be fitted is left out
                scores.append(_gems_scores(row["word"], compared, later / earlier))
                ratings.append(float(row["average"]))
    yield f"{len(ratings)} words, K = 8", "Spearman"
    for name in scores[0]:
        yield name, spearmanr(ratings, np.array([of_word[name] for of_word in scores]))[0]


def _gems_scores(word: str, compared: SpanCounts, count_ratio: float) -> dict[str, float | None]:
    """A word's score by each method. `count_ratio` is its later count over its earlier one."""
    scan = _fit_by_decade(word, 8, "fast")
    scan_not = _fit_by_decade(word, 8, "independent")
    earlier_tokens, later_tokens = compared.tokens
    return {
        "SCAN, `relevance`": _relevances(scan, compared).max(),
        "SCAN-NOT, `relevance`": _relevances(scan_not, compared).max(),
        "SCAN, `change`": shift(scan, compared).change,
        "log frequency ratio": np.log(count_ratio * earlier_tokens / later_tokens),
    }


TABLES = [births, wordnet_precision, gems]
