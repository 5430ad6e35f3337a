"""Trainings whose senses are planted, so that a word can be given any tree."""

from dataclasses import replace

import numpy as np

from app.senses.schemas import fit_options
from app.senses.training import WordToFit
from scan_core.encoder.grammar import PARTS_OF_SPEECH
from scan_core.senses.engines.timing import with_senses
from scan_core.senses.tree import Branch
from tests import corpora
from tests.editing import SHY

_FIT = WordToFit.fit
_KINDS = {
    "hunt": (range(1900, 2000), ["prowl", "stalk", "night", "catch"]),
    "animal": (range(1900, 1960), corpora.ANIMAL),
    "lab": ([*range(1980, 2000)] * 9, ["maze", "dose", "cage", "trial"]),
    "shy": (range(1900, 2000, 2), SHY),
    "game": (range(1960, 1980), ["play", "cat", "game", "chase"]),
    "mickey": (range(1930, 2000, 2), ["cartoon", "film", "ears", "studio"]),
}
_GENRES = ("news", "city council mouse report budget"), ("fiction", "dragon castle mouse wizard sword")
# The verb is s1. Then come the animal (s2), with a usage that takes over in 1980 (s3) and a phrase (s5).
TREE = {
    "hunt": Branch(),
    "animal": Branch(),
    "lab": Branch("usage", 1),
    "shy": Branch(),
    "game": Branch("phrase", 1, "cat and mouse"),
    "mickey": Branch("name", None, "Mickey Mouse"),
}


def documents():
    """Six kinds of use of *mouse*. A document's id begins with its kind. The genres have words of their own."""
    return [
        document | {"id": f"{kind}-{at}", "text": document["text"].replace("mouse", words), "genre": genre}
        for kind, (dates, context) in _KINDS.items()
        for at, document in enumerate(corpora.dated("mouse", dates, context))
        for genre, words in [_GENRES[at % 2]]
    ]


def plant(monkeypatch, tree=TREE):
    """Have trainings find a tree. Each of its keys names the kinds of use that a sense has."""
    columns = {kind: column for column, kinds in enumerate(tree) for kind in kinds.split()}

    def fit(word):
        model = _FIT(word)
        index = word.corpus.index
        kinds = [index.keys[row].partition("-")[0] for row in index.rows_of(model.snippets.documents).tolist()]
        tags = [PARTS_OF_SPEECH.index({"hunt": "VERB", "mickey": "PROPN"}.get(kind, "NOUN")) for kind in kinds]
        model = replace(model, snippets=replace(model.snippets, pos=np.array(tags, np.int8)))
        senses = np.eye(len(tree))[[columns[kind] for kind in kinds]] * 0.999 + 0.001 / len(tree)
        return with_senses(model, senses, senses, fit_options(word.settings), list(tree.values()))

    monkeypatch.setattr(WordToFit, "fit", fit)
