"""Parts of speech and inflections, from the real encoders."""

from functools import cache

import numpy as np
import pytest

from scan_core import Pipeline
from scan_core.encoder.catalogue import description_for
from scan_core.encoder.encoder import SenseEncoder
from scan_core.encoder.grammar import CERTAIN, COLUMNS, INFLECTED, PARTS_OF_SPEECH
from scan_core.progress import no_progress
from scan_core.senses.contexts.contract import Readings, UseInText
from scan_core.senses.contexts.meanings import Meanings
from scan_core.text.evening import evened_passage

open_encoder = cache(SenseEncoder)


@pytest.fixture
def read(require_encoder):
    """Reads sentences, each with its word in brackets."""

    def read(*marked, language="en"):
        description = description_for("small", language)
        require_encoder(description)
        uses = [
            UseInText(text.replace("[", "").replace("]", ""), text.index("["), text.index("]") - 1) for text in marked
        ]
        return Meanings(open_encoder(description), Pipeline(language=language)).read(uses, no_progress)

    return read


def tags_of(grammar):
    return [PARTS_OF_SPEECH[column] for column in grammar[:, :INFLECTED].argmax(axis=1)]


@pytest.mark.parametrize(
    ("language", "marked", "tag"),
    [
        ("en", "They [bank] with us.", "VERB"),
        ("en", "The [bank] has closed.", "NOUN"),
        ("en", "She [will] come tomorrow.", "AUX"),
        ("en", "It is the [will] of the people.", "NOUN"),
        ("en", "We spoke to [Bill] about it.", "PROPN"),
        ("en", "We spoke about the [bill] today.", "NOUN"),
        ("en", "THE SENATE PASSED THE [BILL] AFTER A LONG DEBATE.", "NOUN"),
        ("en", "Senate Passes a New [Bill] After Long Debate", "NOUN"),
        (
            "en",
            "Senate Passes Another Spending [Bill] The vote came after a long and bitter debate in the house.",
            "NOUN",
        ),
        ("en", "The sign said DO NOT FEED THE [FOX] and we did as we were told.", "NOUN"),
        ("fr", "Il est resté, [car] il pleuvait.", "CCONJ"),
        ("fr", "Nous avons pris le [car] pour aller à Lyon.", "NOUN"),
        ("de", "Das [Essen] war sehr gut.", "NOUN"),
        ("de", "Wir wollen heute nichts [essen].", "VERB"),
    ],
)
def test_the_sentence_decides_the_part_of_speech(read, language, marked, tag):
    assert tags_of(read(marked, language=language).grammar) == [tag]


@pytest.mark.parametrize(
    ("inflection", "word"),
    [
        ("He [left] the room.", "Turn to the [left]."),
        ("She [saw] him there.", "He cut the plank with a [saw]."),
        ("Prices [rose] again.", "He gave her a red [rose]."),
        ("They [found] the keys.", "They want to [found] a new colony."),
        ("The dog [lay] on the floor all night.", "Hens will not [lay] eggs in winter."),
    ],
)
def test_an_inflection_is_told_from_the_word_that_it_looks_like(read, inflection, word):
    assert (read(inflection, word).grammar[:, INFLECTED] > CERTAIN / 2).tolist() == [True, False]


def test_the_parts_of_speech_are_probabilities(read):
    [grammar] = read("The [bank] has closed.").grammar
    assert len(grammar) == len(COLUMNS)
    assert grammar[:INFLECTED].sum() == pytest.approx(CERTAIN, abs=4)


def test_a_word_has_the_same_grammar_in_a_passage_as_alone(read):
    alone = read("We told [Bill] to bank it.", "We told Bill to [bank] it.")
    passage = evened_passage("We told Bill to bank it.", [(8, 12), (16, 20)], Pipeline())
    together = open_encoder(description_for("small", "en")).encode_passages([passage])
    assert np.array_equal(together.grammar, alone.grammar)


def test_readings_keep_their_grammar_when_stored_joined_and_taken(read):
    verb, noun = read("They [bank] with us."), read("The [bank] has closed.")
    joined = Readings.joined([Readings.from_bytes(readings.to_bytes()) for readings in (verb, noun)])
    assert tags_of(joined.take([1, 0]).grammar) == ["NOUN", "VERB"]
