"""What a sense is called until an editor names it: "noun: letter, message, telegram"."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from scan_core.encoder import glossary
from scan_core.senses.definitions import sense_fit
from scan_core.senses.model import SenseModel
from scan_core.senses.synonyms import substitute_scores
from scan_core.senses.words import context_words, sense_words
from scan_core.text.tags import POS_NAMES

SYNONYMS = 8  # the most that a sense has
_SHOWN = 3  # words in a label
_SHOWN_BESIDE = 2  # collocates, where the synonyms do not say enough
_AGREED = 0.55  # the score of its best substitute from which a sense's uses agree on one
_LEAST_SCORE = 0.2  # of a synonym
_CONTRAST = 0.5  # the part of its lead in another sense that is held against a substitute

Scores = Mapping[str, float]


@dataclass(frozen=True)
class Label:
    collocates: Sequence[str]
    pos: str | None = None
    synonyms: Sequence[str] = ()  # the best first
    wording: str | None = None  # of a name or a phrase
    is_vague: bool = False  # without its collocates, it would not tell this sense from the others
    stand_in: str = "(no words)"

    def __str__(self) -> str:
        pos = POS_NAMES.get(self.pos or "")
        shown = self.synonyms[:_SHOWN]
        text = self.wording or ": ".join(filter(None, [pos, ", ".join(shown)]))
        collocates = [word for word in self.collocates if word not in (*shown, *_words_of(self.wording))]
        if self.wording or shown:
            return f"{text} ({', '.join(collocates[:_SHOWN_BESIDE])})" if self.is_vague and collocates else text
        listed = ", ".join(collocates[:_SHOWN])
        return f"{text} ({listed})" if text and listed else listed or self.stand_in


def labels(model: SenseModel) -> list[str]:
    """A short name for each sense."""
    return list(map(str, sense_labels(model)))


def sense_labels(model: SenseModel) -> list[Label]:
    """Each sense's part of speech, synonyms and collocates. A name or a phrase has its wording for synonyms."""
    uses = model.snippets
    members = [model.likeliest == sense for sense in range(model.senses)]
    scores = [substitute_scores(uses, among) for among in members]
    collocates = context_words(model, 2 * _SHOWN) or sense_words(model, 2 * _SHOWN)
    found = []
    for sense, branch in enumerate(model.tree):
        synonyms = [] if branch.wording else _distinctive(scores[sense], scores) or _borrowed(model, sense, scores)
        label = Label(
            collocates=[word.word for word in collocates[sense]],
            pos=uses.commonest_tag(members[sense]),
            synonyms=synonyms,
            wording=branch.wording,
            is_vague=branch.kind == "usage" or (bool(synonyms) and max(scores[sense].values(), default=0) < _AGREED),
            stand_in="(no words)" if members[sense].any() else "(no uses)",
        )
        found.append(label)
    headword = model.target.headword if model.target else ""
    return [replace(label, is_vague=label.is_vague or _is_unclear(label, found, headword)) for label in found]


def family_label(model: SenseModel, senses: Sequence[int]) -> Label:
    """The label of some senses together, such as all the parts of one that is divided."""
    members = np.isin(model.likeliest, senses)
    top_words = context_words(model, _SHOWN) or sense_words(model, _SHOWN)
    by_rank = (top_words[sense][rank : rank + 1] for rank in range(_SHOWN) for sense in senses)
    collocates = list(dict.fromkeys(word.word for words in by_rank for word in words))
    synonyms = _distinctive(substitute_scores(model.snippets, members), [])
    return Label(collocates, model.snippets.commonest_tag(members), synonyms)


def _words_of(wording: str | None) -> list[str]:
    return (wording or "").lower().split()


def _distinctive(own: Scores, of_all: Sequence[Scores]) -> list[str]:
    """A sense's best substitutes. Those that suit another sense better sink."""
    scores = {
        word: score - _CONTRAST * (max(other.get(word, 0) for other in (own, *of_all)) - score)
        for word, score in own.items()
        if score >= _LEAST_SCORE
    }
    return sorted(scores, key=lambda word: -scores[word])[:SYNONYMS]


def _borrowed(model: SenseModel, sense: int, scores: Sequence[Scores]) -> list[str]:
    """Synonyms for a sense whose uses have no substitutes: the words of its synset, or else those of its parent.

    Such are a few uses that an editor set apart, and the senses of a model that was stored without substitutes.
    """
    fit = sense_fit(model, sense)
    if fit and model.target and (definition := glossary.definition_named(fit.suggestion.synset or "")):
        own = {lemma.lower() for lemma in model.target.lemmas}
        words = dict.fromkeys([*definition.synonyms, *glossary.words_at(definition.broader)])
        return [word for word in words if word not in own][:SYNONYMS]
    parent = model.tree[sense].parent
    return [] if parent is None else _distinctive(scores[parent], scores)


def _is_unclear(label: Label, of_all: Sequence[Label], headword: str) -> bool:
    """Whether a label says little more than the word itself, or than another sense's."""
    others = [other for other in of_all if other is not label]
    if label.wording:
        return _words_of(label.wording) == _words_of(headword) or any(label.wording == each.wording for each in others)
    shown = set(label.synonyms[:_SHOWN])
    shared = (len(shown.intersection(other.synonyms[:_SHOWN])) for other in others if other.pos == label.pos)
    return 2 * max(shared, default=0) > len(shown)
