"""A WordNet definition for each sense, where one fits."""

from dataclasses import dataclass

import numpy as np

from scan_core.senses.likeness import directions
from scan_core.senses.model import SenseModel
from scan_core.senses.quick import sense_centres


@dataclass(frozen=True)
class Suggestion:
    synset: str | None  # None, like the similarity, for a language model's draft
    definition: str
    similarity: float | None
    source: str = "wordnet"


def suggestions(model: SenseModel) -> list[Suggestion | None]:
    """Each sense's nearest definition, or None if that is too far off, or is nearer still to another of the senses."""
    space = model.snippets.space
    suggested: list[Suggestion | None] = [None] * model.senses
    if space is None or space.definitions is None or model.snippets.vectors is None:
        return suggested
    definitions = space.definitions
    sense_centroids = sense_centres(model.snippets, np.eye(model.senses)[model.likeliest])
    similarities = sense_centroids @ directions(definitions.vectors).T
    nearest = similarities.argmax(axis=1)
    for sense, number in enumerate(nearest.tolist()):
        similarity = float(similarities[sense, number])
        best_similarity = similarities[nearest == number, number].max()  # among the senses with this as their nearest
        if similarity >= max(space.rule.fitting, best_similarity):
            suggested[sense] = Suggestion(definitions.synsets[number], definitions.texts[number], round(similarity, 3))
    return suggested
