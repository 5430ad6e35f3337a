"""A dictionary's own senses, against people's labels."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from sklearn.metrics import adjusted_rand_score, f1_score

from benchmarks import data, encoding
from benchmarks.encoding import encoded, in_text, meanings
from benchmarks.judgments import HOMONYMS
from benchmarks.measure import Table
from benchmarks.words import chosen_halves
from scan_core import Document, FitOptions, Index, Periods, Pipeline, Snippets, Target, extract_snippets
from scan_core.encoder.catalogue import base_for
from scan_core.entries.following import fit_inventory
from scan_core.entries.inventory import Example, RecordedSense

UNRECORDED = "unrecorded"


def _senses_of(snippets: Snippets, inventory: Sequence[RecordedSense], size: str) -> tuple[np.ndarray, np.ndarray]:
    """Each use's sense by number, and its id in the inventory or `UNRECORDED`."""
    context = meanings(base_for(size, snippets.origin.pipeline.language))
    model = fit_inventory(snippets, inventory, context, Periods(2000, 1, 1), FitOptions())
    names = np.array([*(sense.id for sense in inventory), UNRECORDED])
    return model.likeliest, names[np.minimum(model.likeliest, len(inventory))]


def definitions() -> Table:
    """From WordNet's definitions alone. The data set leaves some senses without one; or each in turn is taken away."""
    yield "encoder", "half", "lacking", "recorded uses right", "by word", "lacking uses unrecorded", "by sense"
    for size in encoding.SIZES:
        for half, words in chosen_halves(HOMONYMS.index.marks).items():
            right, caught = defaultdict(list), defaultdict(list)
            for word in words:
                snippets = HOMONYMS.uses(word, size)
                records = [HOMONYMS.records[use] for use in snippets.documents]
                gold = np.array([record["sense"] for record in records])
                glosses = {record["sense"]: record["gloss"] for record in records if record["gloss"]}
                for taken in [None, *(glosses if len(glosses) > 1 else ())]:
                    inventory = [RecordedSense(sense, gloss) for sense, gloss in glosses.items() if sense != taken]
                    _, senses = _senses_of(snippets, inventory, size)
                    is_recorded = np.isin(gold, [sense.id for sense in inventory])
                    case = "each in turn" if taken else "those without a definition"
                    right[case].append((senses == gold)[is_recorded])
                    for lacking in [taken] if taken else np.unique(gold[~is_recorded]):
                        caught[case].append(senses[gold == lacking] == UNRECORDED)
            for case in right:
                yield size, half, case, *_pooled_and_averaged(right[case]), *_pooled_and_averaged(caught[case])


def _pooled_and_averaged(outcomes: list[np.ndarray]) -> tuple[float, float]:
    return float(np.concatenate(outcomes).mean()), float(np.mean([group.mean() for group in outcomes]))


def axolotl() -> Table:
    """The old senses, with their glosses and examples, are the dictionary. Scores are means over words."""
    yield "language", "half", "F1", "ARI", "most frequent sense: F1", "ARI"
    for language in ("ru", "fi"):
        by_word = defaultdict(list)
        for record in data.records(f"axolotl/{language}.jsonl.gz"):
            by_word[record["lemma"]].append(record)
        for half, words in chosen_halves(by_word).items():
            scores = [found for word in words if (found := _axolotl_scores(word, by_word[word], language))]
            yield language, half, *np.nanmean(scores, axis=0)


def _axolotl_scores(word: str, records: list[dict], language: str) -> tuple[float, ...] | None:
    """A new row in which the data set did not find the word gets the most frequent sense."""
    old, new = ([record for record in records if record["period"] == period] for period in ("old", "new"))
    if not old or not new:
        return None
    inventory = [
        RecordedSense(
            sense,
            gloss,
            [Example(row["text"], row["start"], row["end"]) for row in old if row["sense"] == sense and row["text"]],
        )
        for sense, gloss in {record["sense"]: record["gloss"] for record in old}.items()
    ]
    ids = [sense.id for sense in inventory]
    commonest = int(np.argmax([sum(record["sense"] == sense for record in old) for sense in ids]))
    baseline = np.full(len(new), commonest), np.full(len(new), ids[commonest], object)
    numbers, names = (column.copy() for column in baseline)

    marked = [at for at, record in enumerate(new) if record["start"] is not None]
    if marked:
        documents = [
            {"id": at, "text": new[at]["text"], "date": 2000, "target": {"word": word, **new[at]}} for at in marked
        ]
        index = Index.build(map(Document.from_record, documents), Pipeline(language=language))
        snippets = extract_snippets(index, Target.of(word, index))
        snippets = encoded(snippets, in_text(snippets, [new[at]["text"] for at in marked]), "small")
        rows = np.array(marked)[snippets.documents]
        numbers[rows], names[rows] = _senses_of(snippets, inventory, "small")

    gold = np.array([record["sense"] for record in new], object)
    is_old = np.isin(gold, ids)

    def scores(numbers: np.ndarray, names: np.ndarray) -> tuple[float, float]:
        f1 = f1_score(gold[is_old], names[is_old], average="macro", zero_division=0) if is_old.any() else np.nan
        return f1, adjusted_rand_score(gold, numbers)

    return *scores(numbers, names), *scores(*baseline)


TABLES = [definitions, axolotl]
