"""How each adapter is trained."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    pieces: int  # that training reads in all
    frozen: int  # the lowest layers, which get no update
    strangers: float = 0.08  # the chance that a word is written as any other
    learning_rate: float = 3e-3
    # The factor of the cosines in the choice among a word's senses. A low one keeps pushing the senses far apart.
    own_scale: float = 5.0
    other_words: float = 0.03  # the weight of the choice among all senses in the batch
    nearness: float = 0.5  # the weight of 1 - the cosine to the right sense
    nouns: float = 2.0  # the weight of a noun against another word. Most words that people study are nouns


RECIPES = {
    "small-en": Recipe(520_000, frozen=1, learning_rate=1e-3, own_scale=15, other_words=0.15, nearness=1, nouns=1),
    "small-multilingual": Recipe(560_000, frozen=4),
    "large-en": Recipe(520_000, frozen=3, learning_rate=1e-3, own_scale=15, other_words=0.15, nearness=1, nouns=1),
}
