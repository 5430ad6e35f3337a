import random
import re

import numpy as np
import pytest

from scan_core.text.revisions import OffsetMap

OLD = "The old bank lent money to the town, and we fished from the bank of the river."


def test_each_use_of_a_word_keeps_its_own_place():
    new = "A bank! " + OLD.replace("money", "gold")
    offsets = OffsetMap.between(OLD, new)
    assert offsets.span(8, 12) == (16, 20)
    assert offsets.span(60, 64) == (67, 71)
    assert offsets.span(18, 23) is None


@pytest.mark.parametrize(
    "new",
    ["The old banker lent money to the town.", "Snow lay in a bank by every shut door of our street that night.", "…"],
    ids=["a longer word", "another sentence", "no words"],
)
def test_a_word_is_not_found_in_other_text(new):
    assert OffsetMap.between(OLD, new).span(8, 12) is None


def test_a_phrase_is_kept_only_letter_for_letter():
    assert OffsetMap.between(OLD, "So. " + OLD).span(4, 12) == (8, 16)
    assert OffsetMap.between(OLD, OLD.replace("old bank", "old-bank")).span(4, 12) is None


def test_a_respelled_word_is_found_between_its_neighbours():
    assert OffsetMap.between(OLD, OLD.replace("old bank", "old banke")).respelled(8, 12) == (8, 13)
    assert OffsetMap.between(OLD, OLD.replace("old bank", "old mill")).respelled(8, 12) is None


def test_words_follow_moved_paragraphs_and_scattered_corrections():
    rng = random.Random(0)
    paragraphs = [[f"w{rng.randrange(300)}" for _ in range(3000)] for _ in range(3)]
    old = " ".join(word for paragraph in paragraphs for word in paragraph)
    order = [*range(6000, 9000), *range(6000)]
    words = old.split()
    new = "\r\n".join("corrected" if at % 12 == 5 else words[at] for at in order)
    starts, ends = np.array([match.span() for match in re.finditer(r"\w+", old)]).T
    new_starts = np.array([match.start() for match in re.finditer(r"\w+", new)])[np.argsort(order)]
    shifts, is_kept = OffsetMap.between(old, new).shifts(starts, ends)
    assert np.array_equal(is_kept, np.arange(9000) % 12 != 5)
    assert np.array_equal((starts + shifts)[is_kept], new_starts[is_kept])


def test_a_text_that_repeats_itself_is_followed_between_two_corrections():
    old = "one two three " * 3000
    new = "zero " + old + "four"
    assert OffsetMap.between(old, new).span(28004, 28007) == (28009, 28012)
