"""Senses and change against people's judgments, with one set of defaults and K chosen by the product.

An encoder is judged by its mean over the seven sets. The constants of `change` were chosen on the tuning halves of the
five that have spans. Names and phrases count in it like other uses, since without the phrases it agrees less with
people, and without the names it misses the *Delta* variant.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from scipy.stats import pearsonr, rankdata, spearmanr
from sklearn.metrics import adjusted_rand_score

from app.state.settings import Settings
from benchmarks import data, encoding
from benchmarks.encoding import encoded, in_text
from benchmarks.measure import Table
from benchmarks.scores import brier
from benchmarks.words import chosen_halves
from scan_core import (
    Document,
    FitOptions,
    Index,
    Periods,
    Pipeline,
    Priors,
    SenseModel,
    Snippets,
    Span,
    Target,
    extract_snippets,
    fit,
)
from scan_core.change.distance import vector_change
from scan_core.change.keywords import SpanCounts
from scan_core.change.shift import shift
from scan_core.progress import no_progress
from scan_core.senses.contexts.contract import in_context
from scan_core.senses.contexts.language_model import LanguageModel
from scan_core.senses.contexts.substitutes import WORD_CONCENTRATION, Substitutes

SUBSTITUTE_USES = 50  # of a word. The language model is too slow for more
RESAMPLES = 2000  # of each set's words, for an interval


@dataclass(frozen=True)
class Judged:
    """A data set of marked uses. Each is a document of its own, numbered by its place."""

    folder: str
    file: str = "uses.jsonl.gz"
    label: str | None = "cluster"  # None if people only rated pairs of uses
    language: str = "en"
    spans: tuple[Span, ...] = ()

    @cached_property
    def records(self) -> list[dict]:
        return list(data.records(f"{self.folder}/{self.file}"))

    @cached_property
    def index(self) -> Index:
        documents = (_as_document(number, record, self.year(record)) for number, record in enumerate(self.records))
        return Index.build(documents, Pipeline(language=self.language))

    def year(self, record: dict) -> int:
        """A use's year. One that has only the number of its span gets that span's first."""
        return record.get("year") or (self.spans[int(record["grouping"]) - 1].start if self.spans else 2000)

    def uses(self, word: str, context: str) -> Snippets:
        """A word's uses in a context: `window`, `substitutes`, or a size of the encoder."""
        snippets = extract_snippets(self.index, Target.of(word, self.index))
        texts = [record["text"] for record in self.records]
        if context == "substitutes":
            snippets = snippets.take(np.sort(np.random.default_rng(0).permutation(len(snippets))[:SUBSTITUTE_USES]))
            return in_context(_substitutes(), snippets, _substitutes().read(in_text(snippets, texts), no_progress))
        if context == "window":
            return snippets
        return encoded(snippets, in_text(snippets, texts), context)

    def model(self, word: str, context: str, senses: int | str = "auto") -> SenseModel:
        priors = Priors(word_concentration=WORD_CONCENTRATION) if context == "substitutes" else Priors()
        return fit(self.uses(word, context), Periods.covering(self.index.span), FitOptions(senses, priors=priors))

    def gold(self, model: SenseModel) -> np.ndarray:
        return np.array([str(self.records[use][self.label]) for use in model.snippets.documents])

    def sides(self, model: SenseModel) -> list[np.ndarray]:
        return [span.holds(model.snippets.dates) for span in self.spans]

    def agreement(self, model: SenseModel) -> float:
        """The adjusted Rand index, without the uses that people could not judge."""
        gold = self.gold(model)
        is_judged = gold != "-1"
        return adjusted_rand_score(gold[is_judged], model.likeliest[is_judged])

    def graded_change(self, words: list[str]) -> list[float]:
        if self.label is None:  # the less related people found the uses of different spans, the more it changed
            related = {row["lemma"]: row["COMPARE"] for row in data.table(f"{self.folder}/compare.tsv")}
            return [-float(related[word]) for word in words]
        graded = {row["lemma"]: row["change_graded"] for row in data.table(f"{self.folder}/stats_groupings.tsv")}
        return [float(graded[word]) for word in words]


DWUG = Judged("dwug_en", spans=(Span(1810, 1860), Span(1960, 2010)))
NORDIACHANGE = Judged("nordiachange", language="nb", spans=(Span(1929, 1965), Span(1970, 2015)))
HOMONYMS = Judged("homonyms", label="sense")
SEVEN_SETS = (
    DWUG,
    NORDIACHANGE,
    Judged("nordiachange/subset2", language="nb", spans=(Span(1980, 1990), Span(2012, 2019))),
    Judged("dwug_es", label=None, language="es", spans=(Span(1810, 1906), Span(1994, 2020))),
    Judged("chiwug", label=None, language="zh", spans=(Span(1954, 1978), Span(1979, 2003))),
    HOMONYMS,
    Judged("rudsi", language="ru"),
)
BANK = Judged("bank", "snippets.jsonl.gz", "sense")


class WordScore(NamedTuple):
    change: float | None  # None if the set has no spans
    agreement: float | None  # the adjusted Rand index; None if it has no senses


def _as_document(number: int, record: dict, year: int) -> Document:
    mark = {"word": record["lemma"], **record}
    return Document.from_record({"id": number, "text": record["text"], "date": year, "target": mark})


@cache
def _substitutes() -> Substitutes:
    return Substitutes(LanguageModel(Settings().language_models[0]), Pipeline())


def _change_table(judged: Judged, contexts: list[str]) -> Iterator[tuple]:
    """For each context and half of the words, how well change and senses agree with people's."""
    compared = SpanCounts(judged.index, *judged.spans)
    yield "context", "half", "Spearman of `change`", "mean ARI", "senses a word"
    for context in contexts:
        parts = chosen_halves(judged.index.marks)
        models = {word: judged.model(word, context) for words in parts.values() for word in words}
        changes = {word: shift(model, compared).change for word, model in models.items()}
        if len(parts) > 1:
            parts["both"] = list(models)
        for half, words in parts.items():
            ranking = spearmanr(judged.graded_change(words), [changes[word] for word in words]).statistic
            agreement = np.mean([judged.agreement(models[word]) for word in words])
            yield context, half, ranking, agreement, np.mean([models[word].senses for word in words])


def resampled(scores: dict[Judged, dict[str, WordScore]]) -> dict[str, np.ndarray]:
    """Each set's Spearman and ARI, and their means: as measured, and then for each resampling of the words.

    The resamplings are the same in every call, so the difference of two results has a paired interval.
    """
    rng = np.random.default_rng(0)
    rankings = {}
    agreements = {}
    for judged, by_word in scores.items():
        words = sorted(by_word)
        draws = np.vstack([np.arange(len(words)), rng.integers(len(words), size=(RESAMPLES, len(words)))])
        changes, word_agreements = np.array([by_word[word] for word in words], float).T
        if judged.spans:
            ours, theirs = (
                rankdata(values[draws], axis=1) for values in (changes, np.array(judged.graded_change(words)))
            )
            rankings[f"`{judged.folder}`, Spearman"] = pearsonr(ours, theirs, axis=1).statistic
        if judged.label:
            agreements[f"`{judged.folder}`, ARI"] = word_agreements[draws].mean(axis=1)
    means = {
        "mean Spearman": np.mean([*rankings.values()], axis=0),
        "mean ARI": np.mean([*agreements.values()], axis=0),
    }
    return rankings | agreements | means


def with_interval(values: np.ndarray) -> str:
    """A measured value, and the central 95% of the resampled ones that follow it."""
    low, high = np.percentile(values[1:], [2.5, 97.5])
    return f"{values[0]:.3f} ({low:.2f} to {high:.2f})"


def word_scores(judged: Judged, size: str) -> dict[str, WordScore]:
    scores = {}
    for word in judged.index.marks:
        model = judged.model(word, size)
        change = vector_change(model.snippets, *judged.sides(model)) if judged.spans else None
        scores[word] = WordScore(change, judged.agreement(model) if judged.label else None)
    return scores


def seven_sets() -> Table:
    """What an encoder is judged by: `small` on all words of seven sets in five languages."""
    yield "set and measure", "`small`, with 95% interval"
    for name, values in resampled({judged: word_scores(judged, "small") for judged in SEVEN_SETS}).items():
        yield name, with_interval(values)


def dwug() -> Table:
    return _change_table(DWUG, [*encoding.SIZES, "window"])


def nordiachange() -> Table:
    return _change_table(NORDIACHANGE, ["small", "window"])


def substitutes() -> Table:
    """DWUG again, on a sample of each word's uses. It needs the extra `lm`."""
    return _change_table(DWUG, ["substitutes"])


def homonyms() -> Table:
    yield "context", "half", "mean ARI", "ARI and senses of each word"
    for context in (*encoding.SIZES, "window"):
        for half, words in chosen_halves(HOMONYMS.index.marks).items():
            models = {word: HOMONYMS.model(word, context) for word in words}
            scores = {word: HOMONYMS.agreement(model) for word, model in models.items()}
            each = ", ".join(f"{word} {scores[word]:.2f} ({models[word].senses})" for word in words)
            yield context, half, np.mean(list(scores.values())), each


def bank() -> Table:
    """The Brier score on *bank*. There is one word, so the snippets with odd ids are held out. All are fitted."""
    yield "context", "K", "Brier, tuning half", "Brier, held-out half", "senses found"
    for context in encoding.SIZES:
        snippets = BANK.uses("bank", context)
        for senses in (2, "auto"):
            model = fit(snippets, Periods(1810, 20, 10), FitOptions(senses))
            gold = BANK.gold(model)
            scored = np.char.startswith(gold, "institution") | np.char.startswith(gold, "riverbank")
            odd = np.array([BANK.records[use]["id"] % 2 == 1 for use in snippets.documents])
            scores = (brier(model.probabilities[scored & half], gold[scored & half]) for half in (~odd, odd))
            yield context, senses, *scores, model.senses


def graded_change() -> Table:
    """The mean Spearman of `change` over the five sets that have spans, with and without names and phrases."""
    left_out = {"all uses": (), "without names": ("name",), "without phrases": ("phrase",)}
    correlations = defaultdict(list)
    for judged in (judged for judged in SEVEN_SETS if judged.spans):
        parts = chosen_halves(judged.index.marks)
        models = {word: judged.model(word, "small") for words in parts.values() for word in words}
        if len(parts) > 1:
            parts["both"] = list(models)
        for name, kinds in left_out.items():
            changes = {word: _change_without(kinds, judged, model) for word, model in models.items()}
            for half, words in parts.items():
                correlation = spearmanr(judged.graded_change(words), [changes[word] for word in words]).statistic
                correlations[name, half].append(correlation)
    yield "`change`", "half", "mean Spearman"
    for names, of_sets in correlations.items():
        yield *names, np.mean(of_sets)


def _change_without(kinds: tuple[str, ...], judged: Judged, model: SenseModel) -> float:
    is_kept = np.array([branch.kind not in kinds for branch in model.tree])[model.likeliest]
    earlier, later = (side & is_kept for side in judged.sides(model))
    return vector_change(model.snippets, earlier, later) if earlier.any() and later.any() else 0


TABLES = [seven_sets, graded_change, dwug, nordiachange, homonyms, bank, substitutes]
