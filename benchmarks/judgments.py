"""Senses and change against people's judgments. It needs the extra `lm`."""

from functools import cache

import numpy as np
from scipy.stats import spearmanr
from sklearn.metrics import adjusted_rand_score, f1_score

from app.settings import Settings
from benchmarks import data
from benchmarks.measure import Table, seconds
from benchmarks.scores import brier
from scan_core import Document, FitOptions, Index, Periods, Priors, Snippets, Span, Target, extract_snippets, fit
from scan_core.change.keywords import Comparison
from scan_core.change.shift import shift
from scan_core.senses.contexts.language_model import LanguageModel
from scan_core.senses.contexts.substitutes import WORD_CONCENTRATION, Passage, Readings, with_substitutes

DWUG, BANK = "dwug_en/uses.jsonl.gz", "bank/snippets.jsonl.gz"
SEEDS = range(3)


@cache
def language_model() -> LanguageModel:
    return LanguageModel(Settings().language_models[0])


@cache
def loaded(name: str) -> tuple[list[dict], Index]:
    records = list(data.records(name))
    return records, Index.build(
        Document.from_record({"id": at, "text": r["text"], "date": r["year"], "target": {"word": r["lemma"], **r}})
        for at, r in enumerate(records)
    )


def passages(name: str) -> list[Passage]:
    return [Passage.of(record["text"], record["start"], record["end"]) for record in loaded(name)[0]]


@cache
def readings(name: str) -> Readings:
    return language_model().read(passages(name))


def uses(name: str, word: str, context: str) -> tuple[Snippets, Priors]:
    index = loaded(name)[1]
    snippets = extract_snippets(index, target := Target.of(word, index))
    if context == "window":
        return snippets, Priors()
    own = readings(name).take(snippets.documents.tolist())
    return with_substitutes(snippets, own, target, index.pipeline), Priors(word_concentration=WORD_CONCENTRATION)


def bank() -> Table:
    records, index = loaded(BANK)
    snippets, priors = uses(BANK, *index.marks, "substitutes")
    gold = np.array([records[at]["sense"] for at in snippets.documents])
    scored = np.char.startswith(gold, "institution") | np.char.startswith(gold, "riverbank")
    yield "bank, raw text, substitutes", "Brier", "senses found"
    for senses in (2, "auto"):
        models = [fit(snippets, Periods(1810, 20, 10), FitOptions(senses, seed=s, priors=priors)) for s in SEEDS]
        yield f"K = {senses}", *np.mean([(brier(m.probabilities[scored], gold[scored]), m.senses) for m in models], 0)


def dwug() -> Table:
    """Defaults were chosen on the words at even places in alphabetical order, and checked on the others."""
    records, index = loaded(DWUG)
    compared, words = Comparison(index, Span(1810, 1860), Span(1960, 2010)), sorted(index.marks)
    gold = {row["lemma"]: row for row in data.table("dwug_en/stats_groupings.tsv")}
    graded, gained = (np.array([float(gold[w][key]) for w in words]) for key in ("change_graded", "change_binary_gain"))
    yield "context", "words", "Spearman of `change`", "mean ARI", "F1 of `born`"
    for context in ("substitutes", "window"):
        found = np.empty((len(SEEDS), 3, len(words)))
        for at, word in enumerate(words):
            snippets, priors = uses(DWUG, word, context)
            clusters = np.array([records[use]["cluster"] for use in snippets.documents])
            for seed in SEEDS:
                model = fit(snippets, Periods.covering(index.span), FitOptions(seed=seed, priors=priors))
                moved, agreement = (
                    shift(model, compared),
                    adjusted_rand_score(*np.stack([clusters, model.likeliest])[:, clusters >= 0]),
                )
                found[seed, :, at] = moved.change, agreement, any(item.status == "born" for item in moved.statuses)
        for name, own in (("even half", slice(0, None, 2)), ("odd half", slice(1, None, 2)), ("all 46", slice(None))):
            scores = [(spearmanr(graded[own], a)[0], b.mean(), f1_score(gained[own], c)) for a, b, c in found[..., own]]
            yield context, name, *np.mean(scores, axis=0)


def speed() -> Table:
    sample = passages(DWUG)[::9]
    language_model().propose(sample[:50], True)
    yield "pass", "uses a second"
    for name, masked in (("word in sight", False), ("masked", True)):
        yield name, round(len(sample) / seconds(lambda masked=masked: language_model().propose(sample, masked)))


TABLES = [bank, dwug, speed]
