"""A WordNet definition for each sense, where one fits."""

from dataclasses import dataclass

import numpy as np

from scan_core.senses.likeness import centroids, directions
from scan_core.senses.model import SenseModel


@dataclass(frozen=True)
class Suggestion:
    synset: str
    definition: str
    similarity: float


def suggestions(model: SenseModel) -> list[Suggestion | None]:
    """Each sense's nearest definition, or None if that is too far off, or is nearer still to another of the senses."""
    space, vectors = model.snippets.space, model.snippets.vectors
    found: list[Suggestion | None] = [None] * model.senses
    if space is None or space.definitions is None or vectors is None:
        return found
    definitions = space.definitions
    similarities = centroids(vectors, np.eye(model.senses)[model.likeliest]) @ directions(definitions.vectors).T
    nearest = similarities.argmax(axis=1)
    for sense, definition in enumerate(nearest.tolist()):
        similarity = float(similarities[sense, definition])
        if similarity >= max(space.rule.fitting, similarities[nearest == definition, definition].max()):
            found[sense] = Suggestion(
                definitions.synsets[definition], definitions.texts[definition], round(similarity, 3)
            )
    return found
