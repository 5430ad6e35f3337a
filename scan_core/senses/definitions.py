"""A WordNet definition for each sense, where WordNet has its meaning.

The cosine of a definition cannot decide alone: right ones and wrong ones lie in the same range. So definitions compete
with each other, and with "none of them", on all the evidence. `training/definitions.py` learns its weights.
"""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from math import log
from typing import NamedTuple, Self

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Bools, Floats
from scan_core.encoder import glossary
from scan_core.encoder.catalogue import DATA
from scan_core.encoder.glossary import Definition, Standing
from scan_core.encoder.space import Definitions, SenseSpace
from scan_core.senses.likeness import directions
from scan_core.senses.model import SenseModel
from scan_core.senses.quick import sense_centres
from scan_core.senses.synonyms import substitute_scores
from scan_core.senses.tree import ancestors
from scan_core.targets.snippets import Snippets
from scan_core.text.pipeline import Pipeline

WEIGHTS_FILE = DATA / "definition_weights.json"
# What speaks for a definition. Each of the last five is the score of the sense's best substitute among those words.
FEATURES = (
    "constant",
    "cosine",
    "share",
    "rank",
    "name",
    "collocates",
    "synonyms",
    "broader",
    "narrower",
    "siblings",
    "gloss",
)
SUBSTITUTE_FEATURES = 5
_LEAST_CONFIDENCE = 0.4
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
    collocates: Mapping[str, float] | None = None
    substitutes: Mapping[str, float] | None = None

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
    features: Floats  # (D, F)


class Fit(NamedTuple):
    suggestion: Suggestion
    confidence: float


def suggestions(model: SenseModel) -> list[Suggestion | None]:
    """Each sense's definition, if it has one. No two have the same: it goes to the parent, or else to the surer."""
    fits = [sense_fit(model, sense) for sense in range(model.senses)]
    claims = [(len(ancestors(model.tree, sense)), -fit.confidence, sense, fit) for sense, fit in enumerate(fits) if fit]
    owners: dict[str | None, int] = {}
    for _, _, sense, fit in sorted(claims):
        owners.setdefault(fit.suggestion.synset, sense)
    return [fit.suggestion if fit and sense in owners.values() else None for sense, fit in enumerate(fits)]


def sense_fit(model: SenseModel, sense: int) -> Fit | None:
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
    logits = found.features @ _weights()["with substitutes" if profile.substitutes else "without"]
    probabilities = softmax(logits if is_listed else np.append(logits, 0))[: len(logits)]
    best = int(logits.argmax())
    confidence = float(probabilities @ (found.vectors @ found.vectors[best] >= space.rule.same_definition))
    if confidence < _LEAST_CONFIDENCE:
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
        return Candidates([], np.zeros((0, len(profile.centre))), np.zeros((0, len(FEATURES))))
    vectors = directions(space.definitions.vectors[rows])
    leads = vectors @ profile.centre - space.rule.fitting
    tagged = sum(standing.uses + 1 for standing in standings)
    features = [
        [1, lead, log((uses + 1) / tagged), log(rank), is_name, *_shared_words(profile, definition, own)]
        for definition, lead, (rank, uses, is_name) in zip(definitions, leads, standings, strict=True)
    ]
    return Candidates(definitions, vectors, np.array(features))


def _standing(definition: Definition, lemmas: set[str]) -> Standing | None:
    pairs = zip(definition.synonyms, definition.standings, strict=True)
    return min((standing for word, standing in pairs if word in lemmas), default=None)


def _shared_words(profile: Profile, definition: Definition, own: set[str]) -> list[float]:
    """How far a sense's collocates are among a definition's words, and then its substitutes among each kind of them."""
    kinds = _related_words(definition)
    near = frozenset().union(*kinds) - own
    collocates = sum(share for word, share in (profile.collocates or {}).items() if word in near)
    substitutes = profile.substitutes or {}
    best = (max((score for word, score in substitutes.items() if word in kind), default=0) for kind in kinds)
    return [min(collocates, 1), *best]


@lru_cache(maxsize=1024)
def _related_words(definition: Definition) -> tuple[frozenset[str], ...]:
    """A definition's synonyms, its broader, narrower and sibling terms, and the content words of its text."""
    parents = glossary.definitions_at(definition.broader)
    grandparents = [line for parent in parents for line in parent.broader]
    siblings = [line for parent in parents for line in parent.narrower]
    relatives = map(glossary.words_at, ([*definition.broader, *grandparents], definition.narrower, siblings))
    analyses = map(_ENGLISH.analyse, re.findall(r"[a-z]+", definition.text.lower()))
    gloss = [term for term, is_content in analyses if is_content]
    return tuple(map(frozenset, (definition.synonyms, *relatives, gloss)))


def _spellings(phrase: str) -> list[str]:
    """The ways in which WordNet may list a phrase."""
    forms = {phrase.lower(), " ".join(_ENGLISH.terms(phrase))}
    return sorted({spelling for form in forms for spelling in (form, form.replace(" ", "-"), form.replace("-", " "))})


@cache
def _weights() -> dict[str, Floats]:
    stored = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return {case: np.array([weights.get(name, 0) for name in FEATURES]) for case, weights in stored.items()}
