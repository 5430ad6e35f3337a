"""XLM-R large, cut short, as a candidate for a better encoder.

Its layers stay frozen, and run in 8 bits as ours do. Only a projection of their states is trained. It is judged against
`small` on one sample of the uses of the seven sets, and by measures that need no learned rule.

It is worse than `small`, so it is neither offered nor distilled. At its best depth, 12 layers, its mean Spearman is
lower by 0.07 (-0.02 to 0.16) and its ARI by 0.06 (0.02 to 0.10). The ARI here is that of Ward's method with the best K,
so it is higher than in `judgments`. Fine-tuning its layers, as was done for XL-LEXEME, is untried.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.linalg import eigh
from sklearn.metrics import adjusted_rand_score, roc_auc_score

from benchmarks import data, encoding
from benchmarks.judgments import SEVEN_SETS, Judged, WordScore, resampled, with_interval
from benchmarks.measure import Table
from scan_core import Pipeline, Snippets
from scan_core.arrays import Floats, unit
from scan_core.change.distance import vector_change
from scan_core.encoder.catalogue import Description
from scan_core.encoder.checkpoint import Checkpoint
from scan_core.encoder.encoder import StateReader
from scan_core.encoder.fetching import fetch
from scan_core.encoder.pooling import Focus, focuses_in
from scan_core.senses.contexts.contract import UseInText
from scan_core.text.evening import evened_passage
from scan_core.text.passages import sentence_of
from training.graphs import Bert

XLM_R = Description(
    Path("xlm-roberta-large"),
    "FacebookAI/xlm-roberta-large",
    "c23d21b0620b635a76227c604d44e43a9f0ee389",
    {
        "config.json": "ec7c3a99c58a38ebb702a2297f1c4586944e841b5eb29d201ff87e0f9c9abe0e",
        "tokenizer.json": "a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c",
        "model.safetensors": "2dfa19f172412917cab174da04b46e2134811b723666965fd0aabd97caa6e23b",
    },
    "roberta.embeddings.word_embeddings.weight",
)
DEPTHS = (8, 12, 16)  # of its 24 layers
DIMENSIONS = 192
JUDGED_USES = {"dwug_en": 16, "dwug_es": 8, "homonyms": 24, "rudsi": 20}  # a word; of the other sets, `_USUAL_USES`
_USUAL_USES = 12
_ENGLISH_SENTENCES = 800  # of each of NOAD's two corpora
_ELEXIS_SENTENCES = 330  # of each of its languages
_ELEXIS_LANGUAGES = ("bg", "da", "es", "it", "nl", "pt", "sl")
_LONGEST = 160  # characters of a training sentence
_SHRINKAGES = (0.1, 0.3, 1, 3, 10)  # that are tried on held-out words
_STEP = 500  # focuses that are read before they are kept
_MOST_SENSES = 8


class Labelled(NamedTuple):
    word: tuple[str, str]  # its language and lemma
    sense: str
    focus: Focus


@cache
def _checkpoint() -> Checkpoint:
    return Checkpoint(fetch(XLM_R), XLM_R.embeddings)


@cache
def _reader() -> StateReader:
    return StateReader(Bert(_checkpoint(), DEPTHS[-1]).graph(also_at=DEPTHS[:-1]), _checkpoint())


def _states(focuses: Sequence[Focus]) -> Floats:
    """(depths, N, D) the candidate's states."""
    steps = (focuses[first : first + _STEP] for first in range(0, len(focuses), _STEP))
    states = np.concatenate([encoding.kept_states(_reader(), f"{XLM_R.name}{DEPTHS}", step) for step in steps])
    return states.reshape(len(focuses), len(DEPTHS), -1).swapaxes(0, 1)


def _training_uses() -> list[Labelled]:
    uses = []
    for corpus in ("masc", "semcor"):
        uses += _richest(list(data.records(f"noad/{corpus}.jsonl.gz")), "en", _ENGLISH_SENTENCES)
    elexis = list(data.records("elexis/sentences.jsonl.gz"))
    for language in _ELEXIS_LANGUAGES:
        uses += _richest([record for record in elexis if record["language"] == language], language, _ELEXIS_SENTENCES)
    return uses


def _richest(records: list[dict], language: str, sentences: int) -> Iterator[Labelled]:
    """The uses in the sentences that have, for their length, the most words of which two senses recur."""
    counts = Counter((use["lemma"], use["sense"]) for record in records for use in record["uses"])
    senses = Counter(lemma for (lemma, _), count in counts.items() if count > 1)
    short = [record for record in records if len(record["text"]) <= _LONGEST]

    def richness(record: dict) -> float:
        lemmas = {use["lemma"] for use in record["uses"] if senses[use["lemma"]] > 1}
        return len(lemmas) / (len(record["text"]) + 60)

    for record in sorted(short, key=richness, reverse=True)[:sentences]:
        spans = [(use["start"], use["end"]) for use in record["uses"]]
        passage = evened_passage(record["text"], spans, Pipeline(language=language))
        for use, focus in zip(record["uses"], focuses_in(_checkpoint(), passage), strict=True):
            yield Labelled((language, use["lemma"]), use["sense"], focus)


def _projection(states: Floats, uses: list[Labelled]) -> Floats:
    """(D, S) the directions in which a word's senses differ most, against how the uses of one sense do.

    This is Fisher's discriminant, within words. Its shrinkage is the one that does best on a fifth of the words.
    """
    by_word = defaultdict(list)
    for number, use in enumerate(uses):
        by_word[use.word].append(number)
    words = [(states[rows], np.array([uses[row].sense for row in rows])) for rows in by_word.values() if len(rows) > 1]
    held_out = words[::5]
    scatters = _scatters([word for number, word in enumerate(words) if number % 5])
    shrinkage = max(_SHRINKAGES, key=lambda tried: _pair_auc(held_out, _discriminant(*scatters, tried)))
    return _discriminant(*_scatters(words), shrinkage)


def _scatters(words: list[tuple[Floats, np.ndarray]]) -> tuple[Floats, Floats]:
    """The covariance of uses around their word's mean, and around their sense's. Frequent words count less a use."""
    of_words = [points for points, senses in words if len(set(senses)) > 1]
    of_senses = [points[senses == sense] for points, senses in words for sense in np.unique(senses)]

    def scatter(groups: list[Floats]) -> Floats:
        centred = [(group - group.mean(axis=0)) / (len(group) - 1) ** 0.25 for group in groups if len(group) > 1]
        rows = np.concatenate(centred)
        return rows.T @ rows / (rows**2).sum() * rows.shape[1]

    return scatter(of_words), scatter(of_senses)


def _discriminant(of_words: Floats, of_senses: Floats, shrinkage: float) -> Floats:
    width = len(of_words)
    return eigh(of_words, of_senses + shrinkage * np.eye(width), subset_by_index=(width - DIMENSIONS, width - 1))[1]


def _pair_auc(words: list[tuple[Floats, np.ndarray]], projection: Floats) -> float:
    """How well the cosine tells whether two uses of a word share their sense, on average over the words."""
    scores = []
    for states, senses in words:
        points = unit(states @ projection)
        first, second = np.triu_indices(len(senses), 1)
        same = senses[first] == senses[second]
        if same.any() and not same.all():
            scores.append(roc_auc_score(same, (points @ points.T)[first, second]))
    return float(np.mean(scores))


def _judged_sample(judged: Judged) -> dict[str, list[dict]]:
    """Some uses of each word, as many from each span."""
    groups = defaultdict(list)
    for record in random.Random(0).sample(judged.records, len(judged.records)):
        groups[record["lemma"], record.get("grouping")].append(record)
    sample = defaultdict(list)
    for (word, _), records in groups.items():
        sample[word] += records[: JUDGED_USES.get(judged.folder, _USUAL_USES) // max(len(judged.spans), 1)]
    return sample


def _word_scores(judged: Judged, sample: dict[str, list[dict]], vectors: Floats) -> dict[str, WordScore]:
    """Each word's `change`, and the ARI of Ward's method with the best number of senses."""
    scores = {}
    ends = np.cumsum([len(records) for records in sample.values()])
    for (word, records), points in zip(sample.items(), np.split(unit(vectors), ends[:-1]), strict=True):
        change = agreement = None
        if judged.spans:
            is_later = np.array([judged.year(record) > judged.spans[0].end for record in records])
            uses = replace(Snippets.of([[word]] * len(points), [0] * len(points)), vectors=points)
            change = vector_change(uses, ~is_later, is_later)
        if judged.label:
            gold = np.array([str(record[judged.label]) for record in records])
            tree = linkage(points, "ward")
            cuts = (fcluster(tree, senses, "maxclust") for senses in range(1, _MOST_SENSES + 1))
            agreement = max(adjusted_rand_score(gold[gold != "-1"], cut[gold != "-1"]) for cut in cuts)
        scores[word] = WordScore(change, agreement)
    return scores


def xlm_roberta() -> Table:
    """It downloads 2.2 GB, and reads for about 12 minutes of one core."""
    training = _training_uses()
    training_states = _states([use.focus for use in training])
    means, deviations = training_states.mean(axis=1, keepdims=True), training_states.std(axis=1, keepdims=True)
    projections = [_projection(states, training) for states in (training_states - means) / deviations]
    scores = defaultdict(dict)
    for judged in SEVEN_SETS:
        sample = _judged_sample(judged)
        context = encoding.meanings("small", Pipeline(language=judged.language))
        uses = [UseInText.of(record["text"], record["start"], record["end"]) for record in chain(*sample.values())]
        states = (_states([_reader().focus(sentence_of(*use, context.pipeline)) for use in uses]) - means) / deviations
        vectors = {"`small`": encoding.readings(context, uses).vectors.astype(np.float32)}
        for depth, at_depth, projection in zip(DEPTHS, states, projections, strict=True):
            vectors |= {f"{depth} layers": at_depth, f"{depth} layers, projected": at_depth @ projection}
        for name, points in vectors.items():
            scores[name][judged] = _word_scores(judged, sample, points)

    results = {name: resampled(by_set) for name, by_set in scores.items()}
    ours = results["`small`"]
    yield "encoder", *ours, "Spearman over `small`", "ARI over `small`"
    for name, result in results.items():
        gains = (with_interval(result[mean] - ours[mean]) for mean in ("mean Spearman", "mean ARI"))
        yield name, *(values[0] for values in result.values()), *gains


TABLES = [xlm_roberta]
