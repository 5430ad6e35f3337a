"""The parts of speech that a word really has, as against those that its tagger sometimes gives it.

A class is a part of speech, or several that no dictionary parts: a name is a noun, and an auxiliary a verb.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, normalise
from scan_core.encoder.grammar import CERTAIN, INFLECTED, PARTS_OF_SPEECH
from scan_core.targets.snippets import Snippets

_SAME_CLASS = {"PROPN": "NOUN", "AUX": "VERB"}
_NO_CLASS = "X", "SYM", "PUNCT"
_CLASSES = [tag for tag in PARTS_OF_SPEECH if tag not in (*_SAME_CLASS, *_NO_CLASS)]
_OF_TAG = np.array([[_SAME_CLASS.get(tag, tag) == name for name in _CLASSES] for tag in PARTS_OF_SPEECH], np.float32)
_SURE = 0.9  # the probability of a use's class
_LEAST_SURE = 4  # such uses that a class must have,
_LEAST_DOCUMENTS = 2  # in so many documents,
_LEAST_SHARE = 0.005  # and as a part of all
# The part of a class's uses that must be sure. A noun before another may pass for an adjective, but not surely.
_MOSTLY_SURE = 0.7
_MOSTLY_SURE_VERBS = 0.4
_SHARPNESS = 3  # the power of the tagger's probabilities, so that a use's sense has the part of speech that it shows
_FLOOR = 0.01  # added to them first. It leaves the choice to the vector, if a use has none of the word's classes


@dataclass(frozen=True)
class WordClasses:
    """The C classes of a word. With none, its uses are all of one kind."""

    columns: tuple[int, ...] = ()  # among all classes

    @classmethod
    def of(cls, snippets: Snippets, uses: Ints) -> Self:
        """Those that some read uses bear out."""
        if snippets.grammar is None:
            return cls()
        chances = _chances(snippets, uses)
        likeliest, is_sure = chances.argmax(axis=1), chances.max(axis=1) >= _SURE
        sizes = np.bincount(likeliest)

        def is_real(column: int) -> bool:
            sure = uses[is_sure & (likeliest == column)]
            mostly = _MOSTLY_SURE_VERBS if _CLASSES[column] == "VERB" else _MOSTLY_SURE
            is_common = len(sure) >= max(_LEAST_SURE, _LEAST_SHARE * len(uses), mostly * sizes[column])
            return is_common and len(np.unique(snippets.documents[sure])) >= _LEAST_DOCUMENTS

        columns = tuple(column for column in range(len(sizes)) if column == sizes.argmax() or is_real(column))
        return cls(columns if len(columns) > 1 else ())

    def chances(self, snippets: Snippets, uses: Ints) -> Floats:
        """(len(uses), C) the probability that each of some uses has each class."""
        if not self.columns:
            return np.ones((len(uses), 1), np.float32)
        chances = _chances(snippets, uses)
        if _CLASSES.index("ADJ") not in self.columns:  # then it is a noun before another, or a participle
            assert snippets.grammar is not None
            inflected = snippets.grammar[uses, INFLECTED] / np.float32(CERTAIN)
            for name, share in ("NOUN", 1 - inflected), ("VERB", inflected):
                chances[:, _CLASSES.index(name)] += share * chances[:, _CLASSES.index("ADJ")]
        return normalise((chances[:, self.columns] + _FLOOR) ** _SHARPNESS)


def _chances(snippets: Snippets, uses: Ints) -> Floats:
    """(len(uses), all classes) by the tagger. A tag that overruled it, as a file's does, is certain."""
    assert snippets.grammar is not None
    chances = snippets.grammar[uses, :INFLECTED] / np.float32(CERTAIN) @ _OF_TAG
    if snippets.pos is not None:
        tags = snippets.pos[uses]
        given = _OF_TAG[tags]
        is_overruled = (tags >= 0) & given.any(axis=1) & (tags != snippets.grammar[uses, :INFLECTED].argmax(axis=1))
        chances[is_overruled] = given[is_overruled]
    return chances


def class_likelihoods(known: Snippets, probabilities: Floats, new: Snippets) -> Floats:
    """(len(new), K) how well the class of each new use suits each sense, given the known uses' senses (N, K)."""
    read = known.read_uses
    classes = WordClasses() if new.grammar is None else WordClasses.of(known, read)
    of_senses = normalise(probabilities[read].T @ classes.chances(known, read))
    return classes.chances(new, np.arange(len(new))) @ of_senses.T


def are_of_unseen_class(known: Snippets, new: Snippets) -> Bools:
    """(len(new),) which new uses surely have a class that the known ones lack."""
    if known.grammar is None or new.grammar is None:
        return np.zeros(len(new), bool)
    chances = _chances(known, known.read_uses)
    is_unseen = (chances >= _SURE).sum(axis=0) < _LEAST_SURE
    is_unseen[chances.sum(axis=0).argmax()] = False
    return (_chances(new, np.arange(len(new)))[:, is_unseen] >= _SURE).sum(axis=1) > 0


def within_classes(probabilities: Floats, sense_classes: Ints, chances: Floats) -> Floats:
    """(N, K) the senses of some uses, with each class as likely as `chances` (N, C) say. Each sense has one (K,)."""
    if chances.shape[1] == 1:
        return probabilities
    probabilities = probabilities + 1e-30
    of_own_class = probabilities @ (sense_classes[:, None] == sense_classes)
    return normalise(probabilities / of_own_class * chances[:, sense_classes]).astype(np.float32)
