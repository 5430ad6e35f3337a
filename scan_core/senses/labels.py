"""What a sense is called until an editor names it: "noun: letter, message, telegram"."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from scan_core.encoder import glossary
from scan_core.senses.definitions import Fit, sense_fits
from scan_core.senses.model import SenseModel
from scan_core.senses.synonyms import substitute_scores
from scan_core.senses.words import context_words, sense_words
from scan_core.text.tags import POS_NAMES

SYNONYMS = 8  # the most that a sense has
_SHOWN = 3  # words in a label
_SHOWN_BESIDE = 2  # collocates, where the synonyms do not say enough
_AGREED = 0.55  # the score of its best substitute from which a sense's uses agree on one
_LEAST_SCORE = 0.15  # of a synonym
_CONTRAST = 0.4  # the part of its score in another sense that is held against a substitute
_FAVOUR = 0.2  # what it gains if WordNet has it for the sense, or if it is a collocate too
_SURE = 0.7  # the confidence in a definition from which it can bear out a synonym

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
    for sense, (branch, fit) in enumerate(zip(model.tree, sense_fits(model), strict=True)):
        label = Label(
            collocates=[word.word for word in collocates[sense]],
            pos=uses.commonest_tag(members[sense]),
            wording=branch.wording,
            stand_in="(no words)" if members[sense].any() else "(no uses)",
        )
        is_named = branch.wording or label.pos == "PROPN"
        found.append(label if is_named else _with_synonyms(label, model, sense, scores, fit))
    headword = model.target.headword if model.target else ""
    return [replace(label, is_vague=label.is_vague or _is_unclear(label, found, headword)) for label in found]


def family_label(model: SenseModel, senses: Sequence[int]) -> Label:
    """The label of some senses together, such as all the parts of one that is divided."""
    members = np.isin(model.likeliest, senses)
    top_words = context_words(model, _SHOWN) or sense_words(model, _SHOWN)
    by_rank = (top_words[sense][rank : rank + 1] for rank in range(_SHOWN) for sense in senses)
    collocates = list(dict.fromkeys(word.word for words in by_rank for word in words))
    synonyms = _distinctive(substitute_scores(model.snippets, members))
    return Label(collocates, model.snippets.commonest_tag(members), synonyms)


def _words_of(wording: str | None) -> list[str]:
    return (wording or "").lower().split()


def _with_synonyms(label: Label, model: SenseModel, sense: int, scores: Sequence[Scores], fit: Fit | None) -> Label:
    """Substitutes are often mere sister terms. They stand alone only if WordNet bears one of them out.

    Uses that an editor set apart may have none, as have old models. They take WordNet's words, or else their parent's.
    """
    own, branch = scores[sense], model.tree[sense]
    recorded = _wordnet_synonyms(fit, model) if fit else []
    synonyms = _distinctive(own, scores, [*recorded, *label.collocates]) or recorded[:SYNONYMS]
    if not synonyms and branch.parent is not None:
        synonyms = _distinctive(scores[branch.parent], scores)
    is_borne_out = fit and fit.confidence >= _SURE and not set(recorded).isdisjoint(synonyms[:_SHOWN])
    is_clear = is_borne_out and branch.kind != "usage" and max(own.values(), default=0) >= _AGREED
    return replace(label, synonyms=synonyms, is_vague=not is_clear)


def _distinctive(own: Scores, of_all: Sequence[Scores] = (), favoured: Sequence[str] = ()) -> list[str]:
    """A sense's best substitutes. Those that suit another sense too sink, and the `favoured` ones rise."""

    def merit(word: str) -> float:
        elsewhere = max((other.get(word, 0) for other in of_all if other is not own), default=0)
        return own[word] - _CONTRAST * elsewhere + _FAVOUR * (word in favoured)

    return sorted((word for word in own if own[word] >= _LEAST_SCORE), key=merit, reverse=True)[:SYNONYMS]


def _wordnet_synonyms(fit: Fit, model: SenseModel) -> list[str]:
    """The other words of a sense's synset, and then the next broader terms."""
    definition = glossary.definition_named(fit.suggestion.synset or "")
    if not definition or not model.target:
        return []
    own = {lemma.lower() for lemma in model.target.lemmas}
    words = dict.fromkeys([*definition.synonyms, *glossary.words_at(definition.broader)])
    return [word for word in words if word not in own]


def _is_unclear(label: Label, of_all: Sequence[Label], headword: str) -> bool:
    """Whether a label says little more than the word itself, or than another sense's."""
    others = [other for other in of_all if other is not label]
    if label.wording:
        return _words_of(label.wording) == _words_of(headword) or any(label.wording == each.wording for each in others)
    shown = set(label.synonyms[:_SHOWN])
    shared = (len(shown.intersection(other.synonyms[:_SHOWN])) for other in others if other.pos == label.pos)
    return 2 * max(shared, default=0) > len(shown)
