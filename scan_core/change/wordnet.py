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

from scan_core.arrays import jensen_shannon, normalise
from scan_core.errors import InputError
from scan_core.periods import Span
from scan_core.senses.definitions import Suggestion
from scan_core.senses.model import SenseModel
from scan_core.text.pipeline import Pipeline

FOLDER = "/usr/share/wordnet"  # where Debian's wordnet-base puts it
PRESENT = 0.05  # the least share of a sense that counts as in use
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
    psi, found = model.psi_over(span).astype(float), []
    attested = (model.snippets.bags.matrix.T @ np.eye(model.senses)[model.likeliest]).T > 0
    for sense in range(model.senses):
        scored = []
        for synset in candidates:
            ids = [model.word_ids.get(word, len(model.vocabulary)) for word in synset.words]
            theirs = normalise(np.bincount(np.array(ids, int), minlength=len(model.vocabulary) + 1).astype(float))
            if theirs[:-1] @ attested[sense] > 0:
                similarity = 1 - float(jensen_shannon(np.append(psi[sense], 0), theirs))
                scored.append(Suggestion(synset.name, synset.gloss, similarity))
        found.append(max(scored, key=lambda match: match.similarity, default=None))
    return found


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
    own = after[sense]
    present = np.flatnonzero(model.phi_over(reference) >= PRESENT).tolist()
    others = [before[other] for other in present if other != sense]
    if own is None or None in others:
        return None
    if own.synset in [other.synset for other in others if other]:
        return False
    synsets = [match.synset for match in after if match]
    return True if len(set(synsets)) == len(synsets) else None


@lru_cache(maxsize=2000)
def _synsets(word: str, folder: str) -> tuple[Synset, ...]:
    pipeline, found = Pipeline(), []
    for synset in reader(folder).synsets(word):
        text = " ".join([synset.definition(), *synset.examples(), *synset.lemma_names()])
        words = tuple(term for term, content in map(pipeline.analyse, pipeline.forms(text)) if content and term != word)
        found.append(Synset(synset.name(), synset.definition(), words))
    return tuple(found)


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
                return io.StringIO("".join(f"{number:02} file{number} 0\n" for number in range(45)))
            return super().open(file)

        def map_wn(self, version: str = "wordnet") -> None:
            return None

    nltk.data.path.append(os.fspath(folder))
    with warnings.catch_warnings(action="ignore"):
        return Reader(folder, None)
