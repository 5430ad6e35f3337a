"""Accuracy, speed and calibration of the engines.

Brier scores are means over five seeds. With more senses than gold ones, each is summed into the one that it overlaps
most, which flatters the model.
"""

import tracemalloc
from dataclasses import replace
from functools import cache, partial
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import logsumexp
from sklearn.metrics import adjusted_rand_score

from benchmarks import data
from benchmarks.measure import Table, seconds
from benchmarks.scores import accuracy, brier
from scan_core import FitOptions, Periods, Snippets, Target, extract_snippets, fit, simulate

SEEDS = range(5)
CONFIRMED = 20  # uses of each sense
SIMULATIONS = 20  # for each number of senses
LEAST_PERIOD_USES = 5  # in a period that is predicted, and in the one before it
AXES = {"bank": Periods(1810, 20, 10), "kosmos": Periods(-700, 100, 9)}
# Concrete or institutional nouns of the demo corpus, paired so that the two come from different fields.
PAIRS = """
school:navy tax:treaty farmer:court railroad:child debt:indian vessel:job oil:election bank:soldier
river:budget crime:tariff health:island mail:weapon
"""


class Labelled(NamedTuple):
    snippets: Snippets
    gold: np.ndarray  # each use's sense, as people labelled it
    scored: np.ndarray  # which uses count in a score


@cache
def labelled(word: str) -> Labelled:
    rows = data.table(f"{word}/filtered.csv")
    contexts = [row["context"].split() for row in rows]
    years = [int(row["year"]) for row in rows]
    snippets = Snippets.of(contexts, years, [row["genre_group"] for row in rows])
    gold = np.array([row["sense"] for row in rows])
    scored = np.array([row["scored"] == "1" for row in rows])
    return Labelled(snippets, gold, scored)


def gold_senses() -> Table:
    """Each engine's Brier score against people's labels."""
    yield "data", "engine", "K", "Brier", "worst seed", "senses found"
    for word, engine, senses in (
        ("bank", "fast", 2),
        ("bank", "fast", "auto"),
        ("bank", "fast", 8),
        ("kosmos", "fast", 4),
        ("kosmos", "fast", "auto"),
        ("bank", "gibbs", 2),
        ("bank", "independent", 2),
    ):
        snippets, gold, scored = labelled(word)
        by_genre = word == "kosmos"
        models = [fit(snippets, AXES[word], FitOptions(senses, engine, seed, by_genre=by_genre)) for seed in SEEDS]
        scores = [brier(model.probabilities[scored], gold[scored]) for model in models]
        mean_senses = np.mean([model.senses for model in models])
        yield word, engine, senses, np.mean(scores), max(scores), f"{mean_senses:.1f}"


def confirmed_uses() -> Table:
    """Whether some confirmed uses make the senses of the others better."""
    snippets, gold, scored = labelled("bank")
    yield "bank, Brier of the other uses", "plain", f"{CONFIRMED} confirmed a sense"
    for senses in (2, "auto"):
        rows = []
        for seed in SEEDS:
            rng = np.random.default_rng(seed)
            anchors = np.full(len(gold), -1)
            for number, sense in enumerate(np.unique(gold[scored])):
                anchors[rng.choice(np.flatnonzero(scored & (gold == sense)), CONFIRMED, replace=False)] = number
            options = FitOptions(senses, seed=seed)
            plain = fit(snippets, AXES["bank"], options)
            anchored = fit(replace(snippets, anchors=anchors), AXES["bank"], options)
            others = scored & (anchors < 0)
            rows.append([brier(model.probabilities[others], gold[others]) for model in (plain, anchored)])
        yield f"K = {senses}", *(f"{score:.4f}" for score in np.mean(rows, axis=0))


def seeds() -> Table:
    assignments = [fit(labelled("bank").snippets, AXES["bank"], FitOptions(2, seed=seed)).likeliest for seed in SEEDS]
    agreement = [adjusted_rand_score(*pair) for pair in combinations(assignments, 2)]
    yield "bank, K = 2", "mean", "least"
    yield "ARI between two seeds", np.mean(agreement), min(agreement)


def speed() -> Table:
    """The time of a fit, against that of a dynamic topic model."""
    import tomotopy

    snippets = labelled("bank").snippets
    periods = AXES["bank"]
    rival = tomotopy.DTModel(k=8, t=periods.count, seed=0)
    for use, period in enumerate(periods.of(snippets.dates).tolist()):
        if snippets.bags[use]:
            rival.add_doc(snippets.bags[use], period)
    base = seconds(lambda: rival.train(1000, workers=1))
    yield "bank, one core", "seconds", "DTModel's time over this"
    yield "tomotopy DTModel, K = 8, 1,000 iterations", base, 1.0
    for engine, senses in (("fast", 8), ("fast", "auto"), ("gibbs", 8)):
        fit(snippets, periods, FitOptions(senses, engine, iterations=2))  # compiles the kernels
        taken = np.mean([seconds(partial(fit, snippets, periods, FitOptions(senses, engine, seed))) for seed in SEEDS])
        yield f"{engine}, K = {senses}", taken, base / taken


def scaling() -> Table:
    """How time and memory grow with the uses and with the periods."""
    yield "input", "time over the base's", "memory over the base's"
    costs = {}
    for name, periods, uses in (("base", 10, 200), ("10 times the uses", 10, 2000), ("10 times the periods", 100, 200)):
        # The precisions grow with the periods, so that the walks go as far in all.
        truth = simulate(periods=periods, uses_per_period=uses, word_precision=periods, share_precision=0.4 * periods)
        best_time = min(seconds(partial(fit, truth.snippets, truth.periods)) for _ in range(3))
        tracemalloc.start()  # only now, since the first fit of a process also loads the kernels
        fit(truth.snippets, truth.periods)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        costs[name] = np.array([best_time, peak])
        if name != "base":
            yield f"{name} ({len(truth.snippets):,} uses)", *(costs[name] / costs["base"])


def simulated() -> Table:
    """How well the senses and shares of simulated words are recovered."""
    yield "planted senses", "auto finds K", "90% intervals hold the share", "mean error of shares"
    rows = []
    for senses in range(1, 6):
        scores = [_recovery(senses, seed=100 * senses + number) for number in range(SIMULATIONS)]
        rows.append(_Recovery(*np.mean(scores, axis=0)))
        yield senses, *rows[-1]
    overall = _Recovery(*np.mean(rows, axis=0))
    of_several_senses = _Recovery(*np.mean(rows[1:], axis=0))
    yield "all (shares: 2 to 5)", overall.finds_count, of_several_senses.coverage, of_several_senses.error


class _Recovery(NamedTuple):
    finds_count: float  # whether `auto` finds the planted number of senses
    coverage: float  # the part of the true shares that lie within their intervals
    error: float  # the mean error of the shares


def _recovery(senses: int, seed: int) -> _Recovery:
    """How well a fit recovers one simulated word. Its shares are judged with the right number of senses."""
    truth = simulate(senses, seed=seed)
    model = fit(truth.snippets, truth.periods)
    finds_count = model.senses == senses
    if not finds_count:
        model = fit(truth.snippets, truth.periods, FitOptions(senses))
    _, order = linear_sum_assignment(-np.eye(senses)[truth.senses].T @ model.probabilities)
    model = model.reordered(order)
    is_covered = (model.lower <= truth.phi + 1e-9) & (truth.phi <= model.upper + 1e-9)
    return _Recovery(finds_count, is_covered.mean(), np.abs(model.phi - truth.phi).mean())


@cache
def pseudo_word(pair: str) -> tuple[Snippets, np.ndarray]:
    """The uses of two words as those of one, and which of them are the first word's."""
    index = data.index("sotu")
    words = pair.split(":")
    snippets = extract_snippets(index, Target(pair, tuple((word,) for word in words)))
    first = extract_snippets(index, Target.of_term(words[0]))
    return snippets, np.isin(snippets.spots, first.spots)


def pseudo_words() -> Table:
    """How well two words that are counted as one are told apart."""
    yield "pseudo-word", "uses", "larger word's share", "accuracy", "senses"
    rows = []
    for pair in PAIRS.split():
        snippets, gold = pseudo_word(pair)
        models = [fit(snippets, options=FitOptions(seed=seed)) for seed in SEEDS]
        larger_share = max(gold.mean(), 1 - gold.mean())
        mean_accuracy = np.mean([accuracy(model.probabilities, gold) for model in models])
        rows.append((larger_share, mean_accuracy, np.mean([model.senses for model in models])))
        yield pair, len(gold), *rows[-1]
    yield "mean", "", *np.mean(rows, axis=0)


def next_period() -> Table:
    """Frermann and Lapata's Experiment 1, on the last three periods: log-likelihood for each context word."""
    engines = "fast", "gibbs", "independent"
    yield "corpus", "period", *engines, "words where fast, gibbs beat independent"
    for name, width, last_rank in (("sotu", 20, 700), ("ungdc", 10, 3000)):
        index = data.index(name)
        axis = Periods.covering(index.span, width)
        words = index.most_frequent(last_rank)[-200::10]  # twenty words of like frequency
        word_uses = [extract_snippets(index, Target.of_term(word)) for word in words]
        for period in range(axis.count - 3, axis.count):
            usable = [snippets for snippets in word_uses if _can_predict(snippets, axis, period)]
            scores = {
                engine: np.array([_log_likelihood(snippets, axis, period, engine) for snippets in usable])
                for engine in engines
            }
            wins = [f"{(scores[engine] > scores['independent']).sum()}/{len(usable)}" for engine in ("fast", "gibbs")]
            yield name, list(axis)[period], *(scores[engine].mean() for engine in engines), ", ".join(wins)


def _can_predict(snippets: Snippets, axis: Periods, period: int) -> bool:
    use_periods = axis.of(snippets.dates)
    return min((use_periods == period - 1).sum(), (use_periods == period).sum()) >= LEAST_PERIOD_USES


def _log_likelihood(snippets: Snippets, axis: Periods, period: int, engine: str) -> float:
    """The log-likelihood for each context word of a period, under a model of the periods before it."""
    model = fit(snippets, Periods.from_day(axis.first_day, axis.interval, period), FitOptions(8, engine))
    bags = snippets.bags.take(axis.of(snippets.dates) == period).translated(model.vocabulary, model.word_ids)
    joint = bags.matrix @ np.log(model.psi[-1]).T + np.log(model.phi[-1])
    return logsumexp(joint, axis=1).sum() / len(bags.words)


TABLES = [gold_senses, confirmed_uses, seeds, speed, scaling, simulated, pseudo_words, next_period]
