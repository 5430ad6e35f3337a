"""The paper's check of senses against WordNet (Frermann and Lapata 2016, Equations 6 and 7)."""

import io
import os
import threading
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from scan_core.arrays import Floats, jensen_shannon, normalise
from scan_core.change.novelty import Score
from scan_core.change.status import sense_counts
from scan_core.errors import InputError
from scan_core.senses.definitions import Suggestion
from scan_core.senses.model import SenseModel
from scan_core.spans import Span
from scan_core.text.pipeline import Pipeline

FOLDER = "/usr/share/wordnet"  # where Debian's wordnet-base puts it
PRESENT = 0.05  # the least share of a sense that counts as in use
_LEXICOGRAPHER_FILES = 45  # the lines of `lexnames`
_LOCK = threading.Lock()  # NLTK's reader seeks in files that it keeps open


class WordNetMissingError(InputError):
    """WordNet is optional, and is not installed."""


@dataclass(frozen=True)
class Synset:
    name: str
    gloss: str
    words: tuple[str, ...]  # the content words of its gloss and examples, and its synonyms


def synsets(word: str, folder: str = FOLDER) -> tuple[Synset, ...]:
    with _LOCK:
        return _synsets(word.replace(" ", "_"), folder)


def nearest(model: SenseModel, candidates: tuple[Synset, ...], span: Span) -> list[Suggestion | None]:
    """Each sense's synset and their similarity, 1 - JS(ψ, the synset's words). None if they share no word."""
    psi = model.psi_over(span).astype(float)
    is_attested = (model.snippets.bags.matrix.T @ np.eye(model.senses)[model.likeliest]).T > 0  # (K, V)
    distributions = [_word_distribution(synset, model) for synset in candidates]
    best_matches = []
    for sense in range(model.senses):
        matches = []
        for synset, distribution in zip(candidates, distributions, strict=True):
            shares_a_word = distribution[:-1] @ is_attested[sense] > 0
            if shares_a_word:
                similarity = 1 - float(jensen_shannon(np.append(psi[sense], 0), distribution))
                matches.append(Suggestion(synset.name, synset.gloss, similarity))
        best_matches.append(max(matches, key=lambda match: match.similarity or 0, default=None))
    return best_matches


def _word_distribution(synset: Synset, model: SenseModel) -> Floats:
    """(V + 1,) each word's share of a synset's words. The last entry is for those that the model lacks."""
    unknown = len(model.vocabulary)
    ids = np.array([model.word_ids.get(word, unknown) for word in synset.words], int)
    return normalise(np.bincount(ids, minlength=unknown + 1).astype(float))


def novel_sense(model: SenseModel, score: Score, reference: Span, focus: Span) -> int | None:
    """The most relevant of the senses that gained beyond chance, and were not in use in the reference span."""
    before, after = normalise(sense_counts(model, (reference, focus)).astype(float))
    novel = [
        sense
        for sense, history in enumerate(score.shift.statuses)
        if after[sense] > before[sense]
        and (history.status in ("born", "died") or (history.status != "stable" and before[sense] < PRESENT))
    ]
    return max(novel, key=lambda sense: score.relevances[sense], default=None)


def confirmed(
    model: SenseModel,
    sense: int,
    before: Sequence[Suggestion | None],
    after: Sequence[Suggestion | None],
    reference: Span,
) -> bool | None:
    """Whether a sense's synset in the focus span is new. `before` and `after` give the senses' synsets in each span.

    False if another sense of the reference span has it. None if the mapping cannot tell: a sense that matters has no
    synset, or two senses have the same, which shows that synsets do not tell this model's senses apart.
    """
    novel = after[sense]
    present = np.flatnonzero(model.phi_over(reference) >= PRESENT).tolist()
    others = [before[other] for other in present if other != sense and not model.tree[other].wording]
    if novel is None or None in others:
        return None
    if novel.synset in [other.synset for other in others if other]:
        return False
    names = [match.synset for match in after if match]
    are_distinct = len(set(names)) == len(names)
    return True if are_distinct else None


@lru_cache(maxsize=2000)
def _synsets(word: str, folder: str) -> tuple[Synset, ...]:
    pipeline = Pipeline()
    listed = []
    for synset in reader(folder).synsets(word):
        text = " ".join([synset.definition(), *synset.examples(), *synset.lemma_names()])
        analyses = map(pipeline.analyse, pipeline.forms(text))
        words = tuple(term for term, is_content in analyses if is_content and term != word)
        listed.append(Synset(synset.name(), synset.definition(), words))
    return tuple(listed)


@cache
def reader(folder: str) -> Any:
    """NLTK's reader of the WordNet in a folder."""
    if not (Path(folder) / "data.noun").is_file():
        raise WordNetMissingError(
            "WordNet is not installed. Install Debian's wordnet-base, or unpack WordNet 3.0 and set "
            "SENSESCAN_WORDNET_FOLDER to the folder that holds data.noun."
        )
    import nltk
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    class Reader(WordNetCorpusReader):
        """Debian's copy has no `lexnames`, and no other version of WordNet is at hand to map to."""

        def open(self, file: str) -> Any:
            if file == "lexnames":
                return io.StringIO("".join(f"{number:02} file{number} 0\n" for number in range(_LEXICOGRAPHER_FILES)))
            return super().open(file)

        def map_wn(self, version: str = "wordnet") -> None:
            return None

    nltk.data.path.append(os.fspath(folder))
    with warnings.catch_warnings(action="ignore"):
        return Reader(folder, None)
