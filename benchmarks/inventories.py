"""A dictionary's own senses, against people's labels."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from sklearn.metrics import adjusted_rand_score, f1_score

from benchmarks import data
from benchmarks.encoding import encoded, in_text, meanings
from benchmarks.glossed import NOAD_NOUNS
from benchmarks.judgments import HOMONYMS, Judged
from benchmarks.measure import Table
from benchmarks.words import chosen_halves
from scan_core import Document, FitOptions, Index, Periods, Pipeline, Snippets, Target, extract_snippets
from scan_core.entries.following import fit_inventory
from scan_core.entries.inventory import Example, RecordedSense

UNRECORDED = "unrecorded"


def _senses_of(snippets: Snippets, inventory: Sequence[RecordedSense]) -> tuple[np.ndarray, np.ndarray]:
    """Each use's sense by number, and its id in the inventory or `UNRECORDED`."""
    context = meanings("small", snippets.origin.pipeline)
    model = fit_inventory(snippets, inventory, context, Periods(2000, 1, 1), FitOptions())
    names = np.array([*(sense.id for sense in inventory), UNRECORDED])
    return model.likeliest, names[np.minimum(model.likeliest, len(inventory))]


def definitions() -> Table:
    """How well WordNet's definitions alone sort the uses, and show up a sense that they lack.

    The data set leaves some senses without a definition. Besides that, each definition in turn is taken away.
    """
    yield "data", "half", "lacking", "recorded uses right", "by word", "lacking uses unrecorded", "by sense"
    for judged in (HOMONYMS, NOAD_NOUNS):
        for half, words in chosen_halves(judged.index.marks).items():
            trials = [trial for word in words for trial in _trials(judged, word)]
            for case in dict.fromkeys(trial.case for trial in trials):
                right = [trial.right for trial in trials if trial.case == case]
                caught = [of_sense for trial in trials if trial.case == case for of_sense in trial.caught]
                yield judged.folder, half, case, *_pooled_and_averaged(right), *_pooled_and_averaged(caught)


class _Trial(NamedTuple):
    """One word under one inventory."""

    case: str  # which senses the inventory lacks
    right: np.ndarray  # for each use of a recorded sense, whether it got that sense
    caught: list[np.ndarray]  # for each lacking sense, which of its uses were called unrecorded


def _trials(judged: Judged, word: str) -> Iterator[_Trial]:
    """A word under all its definitions and then, if it has several, without each in turn."""
    snippets = judged.uses(word, "small")
    records = [judged.records[use] for use in snippets.documents]
    gold = np.array([record["sense"] for record in records])
    glosses = {record["sense"]: record["gloss"] for record in records if record["gloss"]}

    def trial(case: str, recorded: list[str], lacking: Sequence[str]) -> _Trial:
        _, senses = _senses_of(snippets, [RecordedSense(sense, glosses[sense]) for sense in recorded])
        right = (senses == gold)[np.isin(gold, recorded)]
        return _Trial(case, right, [senses[gold == sense] == UNRECORDED for sense in lacking])

    yield trial("those without a definition", list(glosses), np.setdiff1d(gold, list(glosses)))
    if len(glosses) > 1:
        for taken_away in glosses:
            yield trial("each in turn", [sense for sense in glosses if sense != taken_away], [taken_away])


def _pooled_and_averaged(outcomes: list[np.ndarray]) -> tuple[float, float]:
    if not outcomes:
        return np.nan, np.nan
    return float(np.concatenate(outcomes).mean()), float(np.mean([group.mean() for group in outcomes]))


def axolotl() -> Table:
    """Mean scores over AXOLOTL's words. The old senses, with their glosses and examples, are the dictionary."""
    yield "language", "half", "F1", "ARI", "most frequent sense: F1", "ARI"
    for language in ("ru", "fi"):
        by_word = defaultdict(list)
        for record in data.records(f"axolotl/{language}.jsonl.gz"):
            by_word[record["lemma"]].append(record)
        for half, words in chosen_halves(by_word).items():
            scores_by_word = [_axolotl_scores(word, by_word[word], language) for word in words]
            yield language, half, *np.nanmean([scores for scores in scores_by_word if scores], axis=0)


def _axolotl_scores(word: str, records: list[dict], language: str) -> tuple[float, ...] | None:
    """The F1 and ARI of a word's new rows, then those of its most frequent sense. None if it lacks a period.

    A new row in which the data set did not find the word gets the most frequent sense.
    """
    old = [record for record in records if record["period"] == "old"]
    new = [record for record in records if record["period"] == "new"]
    if not old or not new:
        return None
    inventory = _inventory_of(old)
    ids = [sense.id for sense in inventory]
    gold = np.array([record["sense"] for record in new], object)
    is_old = np.isin(gold, ids)

    def scores(numbers: np.ndarray, names: np.ndarray) -> tuple[float, float]:
        f1 = f1_score(gold[is_old], names[is_old], average="macro", zero_division=0) if is_old.any() else np.nan
        return f1, adjusted_rand_score(gold, numbers)

    old_counts = Counter(record["sense"] for record in old)
    commonest = int(np.argmax([old_counts[sense] for sense in ids]))
    numbers = np.full(len(new), commonest)
    names = np.full(len(new), ids[commonest], object)
    baseline_scores = scores(numbers, names)

    if marked := [at for at, record in enumerate(new) if record["start"] is not None]:
        snippets = _marked_uses(word, new, marked, language)
        rows = np.array(marked)[snippets.documents]
        numbers[rows], names[rows] = _senses_of(snippets, inventory)
    return *scores(numbers, names), *baseline_scores


def _inventory_of(records: list[dict]) -> list[RecordedSense]:
    """The senses of some rows, each with its gloss, and with the rows' texts as its examples."""
    glosses = {record["sense"]: record["gloss"] for record in records}
    examples = defaultdict(list)
    for record in records:
        if record["text"]:
            examples[record["sense"]].append(Example(record["text"], record["start"], record["end"]))
    return [RecordedSense(sense, gloss, examples[sense]) for sense, gloss in glosses.items()]


def _marked_uses(word: str, records: list[dict], marked: list[int], language: str) -> Snippets:
    """The encoded uses in the `marked` rows. Their `documents` count along `marked`."""
    documents = [
        {"id": at, "text": records[at]["text"], "date": 2000, "target": {"word": word, **records[at]}} for at in marked
    ]
    index = Index.build(map(Document.from_record, documents), Pipeline(language=language))
    snippets = extract_snippets(index, Target.of(word, index))
    return encoded(snippets, in_text(snippets, [records[at]["text"] for at in marked]), "small")


TABLES = [definitions, axolotl]
