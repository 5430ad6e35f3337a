"""A WordNet definition for each sense, where WordNet has its meaning.

The cosine of a definition cannot decide alone: right ones and wrong ones lie in the same range. So definitions compete
with each other, and with "none of them", on all the evidence. `training/definitions.py` learns its weights.
"""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import compress
from typing import NamedTuple, Self

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, normalise
from scan_core.encoder import glossary
from scan_core.encoder.catalogue import DATA
from scan_core.encoder.glossary import Definition, Standing
from scan_core.encoder.space import Definitions, Rule, SenseSpace
from scan_core.senses.likeness import directions
from scan_core.senses.model import SenseModel
from scan_core.senses.quick import sense_centres
from scan_core.senses.synonyms import substitute_scores
from scan_core.senses.tree import ancestors
from scan_core.targets.snippets import Snippets
from scan_core.text.pipeline import Pipeline

WEIGHTS_FILE = DATA / "definition_weights.json"
# What speaks for a definition. `share` and `rank` tell how common WordNet found it among the `rivals`.
FEATURES = ("constant", "cosine", "share", "rank", "rivals", "collocates", "substitutes")
_MOST_DOUBT = 1 / 3  # the probability that WordNet lacks the meaning
_LEAST_CONFIDENCE = 0.3  # in the best definition. WordNet's senses are so fine that several often share the rest
_COLLOCATES = 30  # the commonest of a sense, which are sought in a definition
_ENGLISH = Pipeline()


@dataclass(frozen=True)
class Suggestion:
    synset: str | None  # None, like the similarity, for a language model's draft
    definition: str
    similarity: float | None
    source: str = "wordnet"


@dataclass(frozen=True)
class Profile:
    """What is known of a sense. Words come with a score from 0 to 1."""

    centre: Floats  # (S,)
    pos: str | None = None
    collocates: Mapping[str, float] = field(default_factory=dict)
    substitutes: Mapping[str, float] = field(default_factory=dict)

    @classmethod
    def of(cls, uses: Snippets, members: Bools, centre: Floats) -> Self:
        bags = uses.bags.take(members)
        shares = np.bincount(bags.words, minlength=len(bags.vocabulary)) / max(len(bags), 1)
        commonest = np.argsort(-shares, kind="stable")[: min(np.count_nonzero(shares), _COLLOCATES)].tolist()
        collocates = {bags.vocabulary[word]: float(shares[word]) for word in commonest}
        return cls(centre, uses.commonest_tag(members), collocates, substitute_scores(uses, members))


class Candidates(NamedTuple):
    """The D definitions that a sense may have."""

    definitions: list[Definition]
    vectors: Floats  # (D, S)
    standings: list[Standing]
    related: list[frozenset[str]]  # the words of each and of its relatives

    def among(self, kept: Bools) -> "Candidates":
        definitions, standings, related = self.definitions, self.standings, self.related
        return Candidates(
            [*compress(definitions, kept)], self.vectors[kept], [*compress(standings, kept)], [*compress(related, kept)]
        )

    def features(self, profile: Profile, rule: Rule) -> Floats:
        """(D, F) the evidence for each."""
        count = len(self.definitions)
        substitutes = {word: score**2 for word, score in profile.substitutes.items()}
        return np.column_stack(
            [
                np.ones(count),
                self.vectors @ profile.centre - rule.fitting,
                np.log(normalise(np.array([standing.uses + 1.0 for standing in self.standings]))),
                np.log(1 + np.argsort(np.argsort([standing.rank for standing in self.standings], kind="stable"))),
                np.full(count, np.log(count)),
                np.sqrt(self._votes(profile.collocates)),
                np.sqrt(self._votes(substitutes) / (sum(substitutes.values()) or 1)),
            ]
        )

    def _votes(self, scores: Mapping[str, float]) -> Floats:
        """(D,) the sum of some words' scores, each shared among the definitions that are related to it."""
        is_related = np.array([[word in words for word in scores] for words in self.related], float)
        return is_related @ (np.array(list(scores.values())) / np.maximum(is_related.sum(axis=0), 1))


class Fit(NamedTuple):
    suggestion: Suggestion
    confidence: float


def suggestions(model: SenseModel) -> list[Suggestion | None]:
    """Each sense's definition, if it has one."""
    return [fit.suggestion if fit else None for fit in sense_fits(model)]


def sense_fits(model: SenseModel) -> list[Fit | None]:
    """No two senses have the same definition: it goes to the parent, or else to the surer."""
    fits = [_sense_fit(model, sense) for sense in range(model.senses)]
    claims = [(len(ancestors(model.tree, sense)), -fit.confidence, sense, fit) for sense, fit in enumerate(fits) if fit]
    owners: dict[str | None, int] = {}
    for _, _, sense, fit in sorted(claims):
        owners.setdefault(fit.suggestion.synset, sense)
    return [fit if sense in owners.values() else None for sense, fit in enumerate(fits)]


def _sense_fit(model: SenseModel, sense: int) -> Fit | None:
    """The definition that fits a sense, whatever the others have. A name has none, and a phrase only its own."""
    uses, branch = model.snippets, model.tree[sense]
    members = model.likeliest == sense
    if not (uses.space and uses.space.definitions and members.any()) or uses.vectors is None or branch.kind == "name":
        return None
    [centre] = sense_centres(uses, members[:, None].astype(float))
    if branch.wording:
        return best_fit(Profile(centre), _spellings(branch.wording), uses.space, is_listed=True)
    return best_fit(Profile.of(uses, members, centre), model.target.lemmas if model.target else [], uses.space)


def with_phrase_definitions(model: SenseModel, space_of: Callable[[Sequence[str]], SenseSpace]) -> SenseModel:
    """The model with the definitions of its phrases beside those of its word."""
    space = model.snippets.space
    phrases = [branch.wording for branch in model.tree if branch.kind == "phrase" and branch.wording]
    added = space_of([spelling for phrase in phrases for spelling in _spellings(phrase)]).definitions
    if space is None or added is None:
        return model
    if own := space.definitions:
        new = [at for at, synset in enumerate(added.synsets) if synset not in own.synsets]
        synsets = [*own.synsets, *(added.synsets[at] for at in new)]
        texts = [*own.texts, *(added.texts[at] for at in new)]
        added = Definitions(synsets, texts, np.concatenate([own.vectors, added.vectors[new]]))
    return replace(model, snippets=replace(model.snippets, space=replace(space, definitions=added)))


def best_fit(profile: Profile, lemmas: Sequence[str], space: SenseSpace, is_listed: bool = False) -> Fit | None:
    """The definition of some lemmas that probably is a sense's. If it `is_listed`, one of them is taken to be."""
    found = candidates(profile, lemmas, space)
    if not found.definitions:
        return None
    logits = found.features(profile, space.rule) @ _weights()["with substitutes" if profile.substitutes else "without"]
    probabilities = softmax(logits if is_listed else np.append(logits, 0))[: len(logits)]
    best = int(logits.argmax())
    confidence = float(probabilities @ (found.vectors @ found.vectors[best] >= space.rule.same_definition))
    if confidence < _LEAST_CONFIDENCE or 1 - probabilities.sum() > _MOST_DOUBT:
        return None
    definition = found.definitions[best]
    similarity = round(float(found.vectors[best] @ profile.centre), 3)
    return Fit(Suggestion(definition.synset, definition.text, similarity), confidence)


def candidates(profile: Profile, lemmas: Sequence[str], space: SenseSpace) -> Candidates:
    """Those of a space's definitions that belong to some lemmas, in the sense's part of speech."""
    own = {lemma.lower() for lemma in lemmas}
    rows, definitions, standings = [], [], []
    for row, synset in enumerate(space.definitions.synsets if space.definitions else ()):
        definition = glossary.definition_named(synset)
        if definition and profile.pos in (None, definition.pos) and (standing := _standing(definition, own)):
            rows.append(row)
            definitions.append(definition)
            standings.append(standing)
    if not rows or not space.definitions:
        return Candidates([], np.zeros((0, len(profile.centre))), [], [])
    vectors = directions(space.definitions.vectors[rows])
    return Candidates(definitions, vectors, standings, [_related_words(definition) - own for definition in definitions])


def _standing(definition: Definition, lemmas: set[str]) -> Standing | None:
    pairs = zip(definition.synonyms, definition.standings, strict=True)
    return min((standing for word, standing in pairs if word in lemmas), default=None)


@lru_cache(maxsize=1024)
def _related_words(definition: Definition) -> frozenset[str]:
    """A definition's synonyms, its broader, narrower and sibling terms, and the content words of its text."""
    parents = glossary.definitions_at(definition.broader)
    around_parents = [line for parent in parents for line in parent.broader + parent.narrower]
    relatives = glossary.words_at([*definition.broader, *definition.narrower, *around_parents])
    analyses = map(_ENGLISH.analyse, re.findall(r"[a-z]+", definition.text.lower()))
    return frozenset([*definition.synonyms, *relatives, *(term for term, is_content in analyses if is_content)])


def _spellings(phrase: str) -> list[str]:
    """The ways in which WordNet may list a phrase."""
    forms = {phrase.lower(), " ".join(_ENGLISH.terms(phrase))}
    return sorted({spelling for form in forms for spelling in (form, form.replace(" ", "-"))})


@cache
def _weights() -> dict[str, Floats]:
    stored = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return {case: np.array([weights[name] for name in FEATURES]) for case, weights in stored.items()}
