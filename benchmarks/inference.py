"""Accuracy, speed and calibration of the engines."""

import tracemalloc
from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import logsumexp
from sklearn.metrics import adjusted_rand_score

from benchmarks import data
from benchmarks.measure import Table, seconds
from benchmarks.scores import accuracy, brier
from scan_core import FitOptions, Periods, Snippets, Target, extract_snippets, fit, simulate

SEEDS = range(5)
AXES = {"bank": Periods(1810, 20, 10), "kosmos": Periods(-700, 100, 9)}
# Concrete or institutional nouns of the demo corpus, paired so that the two come from different fields.
PAIRS = """
school:navy tax:treaty farmer:court railroad:child debt:indian vessel:job oil:election bank:soldier
river:budget crime:tariff health:island mail:weapon
"""


@cache
def labelled(word: str) -> tuple[Snippets, np.ndarray, np.ndarray]:
    """Snippets, their gold senses, and which of them are scored."""
    rows = data.table(f"{word}/filtered.csv")
    contexts, years = [row["context"].split() for row in rows], [int(row["year"]) for row in rows]
    snippets = Snippets.of(contexts, years, [row["genre_group"] for row in rows])
    return snippets, np.array([row["sense"] for row in rows]), np.array([row["scored"] == "1" for row in rows])


def gold_senses() -> Table:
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
        models = [fit(snippets, AXES[word], FitOptions(senses, engine, s, by_genre=word == "kosmos")) for s in SEEDS]
        scores = [brier(model.probabilities[scored], gold[scored]) for model in models]
        yield word, engine, senses, np.mean(scores), max(scores), f"{np.mean([m.senses for m in models]):.1f}"


def confirmed_uses() -> Table:
    snippets, gold, scored = labelled("bank")
    yield "bank, Brier of the other uses", "plain", "20 confirmed a sense"
    for senses in (2, "auto"):
        rows = []
        for seed in SEEDS:
            anchors, rng = np.full(len(gold), -1), np.random.default_rng(seed)
            for at, sense in enumerate(np.unique(gold[scored])):
                anchors[rng.choice(np.flatnonzero(scored & (gold == sense)), 20, replace=False)] = at
            models = (
                fit(replace(snippets, anchors=own), AXES["bank"], FitOptions(senses, seed=seed))
                for own in (None, anchors)
            )
            rows.append([brier(model.probabilities[rest := scored & (anchors < 0)], gold[rest]) for model in models])
        yield f"K = {senses}", *(f"{score:.4f}" for score in np.mean(rows, axis=0))


def seeds() -> Table:
    found = [fit(labelled("bank")[0], AXES["bank"], FitOptions(2, seed=seed)).likeliest for seed in SEEDS]
    agreement = [adjusted_rand_score(*pair) for pair in combinations(found, 2)]
    yield "bank, K = 2", "mean", "least"
    yield "ARI between two seeds", np.mean(agreement), min(agreement)


def speed() -> Table:
    import tomotopy

    snippets, periods = labelled("bank")[0], AXES["bank"]
    rival = tomotopy.DTModel(k=8, t=periods.count, seed=0)
    for use, period in enumerate(periods.of(snippets.years).tolist()):
        if snippets.bags[use]:
            rival.add_doc(snippets.bags[use], period)
    base = seconds(lambda: rival.train(1000, workers=1))
    yield "bank, one core", "seconds", "DTModel's time over this"
    yield "tomotopy DTModel, K = 8, 1,000 iterations", base, 1.0
    for engine, senses in (("fast", 8), ("fast", "auto"), ("gibbs", 8)):
        fit(snippets, periods, FitOptions(senses, engine, iterations=2))
        options = [FitOptions(senses, engine, seed) for seed in SEEDS]
        taken = np.mean([seconds(lambda own=own: fit(snippets, periods, own)) for own in options])
        yield f"{engine}, K = {senses}", taken, base / taken


def scaling() -> Table:
    yield "input", "time over the base's", "memory over the base's"
    costs = {}
    for name, periods, uses in (("base", 10, 200), ("10 times the uses", 10, 2000), ("10 times the periods", 100, 200)):
        truth = simulate(periods=periods, uses_per_period=uses, word_precision=periods, share_precision=0.4 * periods)
        tracemalloc.start()
        fit(truth.snippets, truth.periods)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        costs[name] = np.array([min(seconds(lambda t=truth: fit(t.snippets, t.periods)) for _ in range(3)), peak])
        if name != "base":
            yield f"{name} ({len(truth.snippets):,} uses)", *(costs[name] / costs["base"])


def simulated() -> Table:
    yield "planted senses", "auto finds K", "90% intervals hold the share", "mean error of shares"
    rows = []
    for senses in range(1, 6):
        right, held, errors = [], [], []
        for seed in range(20):
            truth = simulate(senses, seed=100 * senses + seed)
            model = fit(truth.snippets, truth.periods)
            right.append(model.senses == senses)
            if model.senses != senses:
                model = fit(truth.snippets, truth.periods, FitOptions(senses))
            model = model.reordered(linear_sum_assignment(-np.eye(senses)[truth.senses].T @ model.probabilities)[1])
            held.append(np.mean((model.lower <= truth.phi + 1e-9) & (truth.phi <= model.upper + 1e-9)))
            errors.append(np.abs(model.phi - truth.phi).mean())
        rows.append((np.mean(right), np.mean(held), np.mean(errors)))
        yield senses, *rows[-1]
    yield "all (shares: 2 to 5)", np.mean(rows, axis=0)[0], *np.mean(rows[1:], axis=0)[1:]


@cache
def pseudo_word(pair: str) -> tuple[Snippets, np.ndarray]:
    index, words = data.index("sotu"), pair.split(":")
    snippets = extract_snippets(index, Target(pair, tuple((word,) for word in words)))
    first = extract_snippets(index, Target.of_term(words[0]))
    return snippets, np.isin(snippets.spots, first.spots)


def pseudo_words() -> Table:
    yield "pseudo-word", "uses", "larger word's share", "accuracy", "senses"
    rows = []
    for pair in PAIRS.split():
        snippets, gold = pseudo_word(pair)
        models = [fit(snippets, options=FitOptions(seed=seed)) for seed in SEEDS]
        scores = np.mean([(accuracy(model.probabilities, gold), model.senses) for model in models], axis=0)
        rows.append((max(gold.mean(), 1 - gold.mean()), *scores))
        yield pair, len(gold), *rows[-1]
    yield "mean", "", *np.mean(rows, axis=0)


def next_period() -> Table:
    """The paper's Experiment 1, on the last three periods: log-likelihood for each context word."""
    engines = "fast", "gibbs", "independent"
    yield "corpus", "period", *engines, "words where fast, gibbs beat independent"
    for name, width in (("sotu", 20), ("ungdc", 10)):
        index = data.index(name)
        axis = Periods.covering(index.span, width)
        words = index.most_frequent(3000 if name == "ungdc" else 700)[-200::10]
        found = [extract_snippets(index, Target.of_term(word)) for word in words]
        for last in range(axis.count - 3, axis.count):
            scores = np.array([own for snippets in found if (own := _predicted(snippets, axis, last, engines))])
            wins = ", ".join(f"{(scores[:, at] > scores[:, 2]).sum()}/{len(scores)}" for at in (0, 1))
            yield name, list(axis)[last], *scores.mean(axis=0), wins


def _predicted(snippets: Snippets, axis: Periods, period: int, engines: tuple[str, ...]) -> list[float]:
    groups, scores = axis.of(snippets.years), []
    if min((groups == period - 1).sum(), (groups == period).sum()) < 5:
        return []
    for engine in engines:
        model = fit(snippets, replace(axis, count=period), FitOptions(8, engine))
        bags = snippets.bags.take(groups == period).translated(model.vocabulary, model.word_ids)
        joint = bags.matrix @ np.log(model.psi[-1]).T + np.log(model.phi[-1])
        scores.append(logsumexp(joint, axis=1).sum() / len(bags.words))
    return scores


TABLES = [gold_senses, confirmed_uses, seeds, speed, scaling, simulated, pseudo_words, next_period]
