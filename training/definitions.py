"""Learning which of WordNet's definitions fits a sense, and when none does."""

import argparse
import json
import os
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from scan_core import Pipeline, Snippets
from scan_core.arrays import Bools, Floats, normalise
from scan_core.change import wordnet
from scan_core.encoder.catalogue import SMALL_ENGLISH
from scan_core.encoder.encoder import SenseEncoder
from scan_core.encoder.grammar import INFLECTED
from scan_core.encoder.substitution import Substituter
from scan_core.progress import no_progress
from scan_core.senses.contexts.contract import in_context
from scan_core.senses.contexts.meanings import Meanings
from scan_core.senses.definitions import FEATURES, WEIGHTS_FILE, Profile, candidates
from scan_core.senses.likeness import centroids
from scan_core.targets.snippets import Bags
from scan_core.text.passages import sentence_of
from training import noad

WORDS = 420  # that are learned from
_LEAST_USES = 4  # of a sense
_MOST_USES = 6  # that are read of one
_SUBSTITUTED = 4  # of those
_MOST_SENSES = 4  # of a word
_WEIGHTIEST = 30  # uses. A sense counts by the root of its uses up to these, so that rare ones count too
_LACKING = 0.3  # the weight of a sense that WordNet is made to lack, against itself as it is
_UNLIKE = 0.7  # a definition with a higher cosine to a right one may say much the same, and goes with it
_MISLABELLED = 0.15  # the part of the senses whose synsets are taken to be random. Crowd workers often erred
_PENALTY = 1e-4  # on the square of each weight


@dataclass(frozen=True)
class MatchedSense:
    """Some uses of one of the dictionary's senses."""

    uses: Snippets  # of all the word's senses
    members: Bools
    synsets: set[str]
    count: int  # of all its uses in MASC

    @property
    def profile(self) -> Profile:
        assert self.uses.vectors is not None
        [centre] = centroids(self.uses.vectors, self.members[:, None].astype(float))
        return Profile.of(self.uses, self.members, centre)

    @property
    def lemmas(self) -> list[str]:
        return self.uses.require_origin().target.lemmas


def read_senses(data: Path, reader: Any, context: Meanings, substituter: Substituter) -> Iterator[MatchedSense]:
    """The senses that WordNet has, of a random sample of the words that are not held out. `reader` is NLTK's."""
    rng = random.Random(0)
    synset_map = noad.SynsetMap(data, reader)
    by_word = {word: _by_sense(uses) for word, uses in noad.uses_by_word(data).items() if not noad.is_held_out(word)}
    for word in rng.sample([word for word, senses in by_word.items() if len(senses) > 1], WORDS):
        senses = by_word[word]
        synsets = {sense: found for sense in senses if (found := synset_map.synsets(word, sense))}
        chosen = rng.sample(list(synsets), min(len(synsets), _MOST_SENSES))
        drawn = [use for sense in chosen for use in rng.sample(senses[sense], min(len(senses[sense]), _MOST_USES))]
        if drawn:
            uses, labels = _read(word, drawn, context, substituter)
            yield from (MatchedSense(uses, labels == sense, synsets[sense], len(senses[sense])) for sense in chosen)


def _by_sense(uses: list[noad.NoadUse]) -> dict[str, list[noad.NoadUse]]:
    by_sense = defaultdict(list)
    for use in uses:
        by_sense[use.sense].append(use)
    return {sense: its_uses for sense, its_uses in by_sense.items() if len(its_uses) >= _LEAST_USES}


def _read(word: str, drawn: list[noad.NoadUse], context: Meanings, substituter: Substituter) -> tuple[Snippets, Any]:
    """Some uses with their vectors, parts of speech and substitutes, and the sense of each."""
    snippets = noad.snippets_of(word, drawn)
    in_order = [drawn[number] for number in snippets.documents]
    sentences = [sentence_of(use.text, use.start, use.end, context.pipeline) for use in in_order]
    readings = context.read_sentences(sentences, no_progress)
    assert readings.grammar is not None
    snippets = replace(in_context(context, snippets, readings), pos=readings.grammar[:, :INFLECTED].argmax(axis=1))
    labels = np.array([use.sense for use in in_order])
    first = [use for use in range(len(labels)) if np.count_nonzero(labels[:use] == labels[use]) < _SUBSTITUTED]
    lists = substituter.substitutes([sentences[use] for use in first], snippets.tags(first), "en", context.threads)
    found = dict(zip(first, lists, strict=True))
    return replace(snippets, substitutes=Bags.of([found.get(use, ()) for use in range(len(labels))])), labels


class Choice(NamedTuple):
    """The definitions among which one sense chooses."""

    features: Floats  # (D, F)
    is_right: Bools  # (D,) all false if the right answer is none
    weight: float


def choices_of(sense: MatchedSense, substitutes: bool) -> Iterator[Choice]:
    """A sense among all its word's definitions, and then as if WordNet lacked its meaning."""
    space = sense.uses.space
    assert space
    profile = sense.profile if substitutes else replace(sense.profile, substitutes={})
    found = candidates(profile, sense.lemmas, space)
    is_right = np.array([definition.synset in sense.synsets for definition in found.definitions], bool)
    if not is_right.any():  # the part of speech was misread
        return
    weight = min(sense.count, _WEIGHTIEST) ** 0.5
    yield Choice(found.features(profile, space.rule), is_right, weight)
    is_unlike = (found.vectors @ found.vectors[is_right].T).max(axis=1) < _UNLIKE
    if is_unlike.any():
        yield Choice(found.among(is_unlike).features(profile, space.rule), is_right[is_unlike], _LACKING * weight)


def learn_weights(choices: Sequence[Choice]) -> Floats:
    """The weights of the features in a multinomial logit, in which "none" has a logit of 0."""
    count = len(FEATURES)
    most = max(len(choice.is_right) for choice in choices)
    features = np.zeros((len(choices), most + 1, count))
    is_offered, is_right = np.zeros((2, len(choices), most + 1), bool)
    for row, choice in enumerate(choices):
        size = len(choice.is_right)
        features[row, :size] = choice.features
        is_offered[row, :size] = True
        is_right[row, :size] = choice.is_right
    is_offered[:, -1] = True
    is_right[:, -1] = ~is_right.any(axis=1)
    shares = normalise(np.array([choice.weight for choice in choices]))
    by_chance = is_right.sum(axis=1) / is_offered.sum(axis=1)

    def loss(weights: Floats) -> float:
        probabilities = softmax(np.where(is_offered, features @ weights, -np.inf), axis=1)
        likelihoods = (1 - _MISLABELLED) * (probabilities * is_right).sum(axis=1) + _MISLABELLED * by_chance
        return float(_PENALTY * weights @ weights - shares @ np.log(likelihoods))

    return minimize(loss, np.zeros(count), method="L-BFGS-B").x


def write_weights(senses: Sequence[MatchedSense]) -> None:
    """Learn and write the weights for senses with substitutes, and for those without."""
    learned = {}
    for case, substitutes in (("with substitutes", True), ("without", False)):
        weights = learn_weights([choice for sense in senses for choice in choices_of(sense, substitutes)])
        learned[case] = dict(zip(FEATURES, np.round(weights, 2).tolist(), strict=True))
    WEIGHTS_FILE.write_text(json.dumps(learned, indent=2) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.definitions", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of training data, as `training/__init__.py` lays it out")
    parser.add_argument("--wordnet", default=wordnet.FOLDER, help="the folder of WordNet 3.0")
    parser.add_argument("--threads", type=int, default=os.cpu_count() or 1)
    asked = parser.parse_args()
    context = Meanings(SenseEncoder(SMALL_ENGLISH), Pipeline(), asked.threads)
    write_weights(list(read_senses(asked.data, wordnet.reader(asked.wordnet), context, Substituter(SMALL_ENGLISH))))


if __name__ == "__main__":
    main()
