"""Taking back one change of an inventory, and following a sense through several."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scan_core.entries.inventory import RecordedSense
from scan_core.entries.inventory_changes import reworded, summary, taken_back
from scan_core.errors import InputError

SENSES = st.builds(RecordedSense, st.sampled_from("abcd"), st.sampled_from("xy"), name=st.sampled_from([None, "n"]))
INVENTORIES = st.lists(SENSES, unique_by=lambda sense: sense.id)


@given(INVENTORIES, INVENTORIES)
def test_taking_back_the_last_change_gives_what_was_there_before(before, after):
    assert taken_back(before, after, after) == before


@given(INVENTORIES, INVENTORIES)
def test_a_sense_that_came_later_stays(before, after):
    later = RecordedSense("e", "z")
    senses = taken_back(before, after, [*after, later])
    assert senses == [*before, later]


@given(INVENTORIES, INVENTORIES)
def test_every_change_has_a_summary(before, after):
    assert bool(summary(before, after)) == (before != after)


def test_a_sense_is_not_taken_from_under_a_later_sub_sense():
    parent = RecordedSense("a", "x")
    with pytest.raises(InputError, match="parent"):
        taken_back([], [parent], [parent, RecordedSense("b", "y", parent="a")])


@pytest.mark.parametrize(
    ("versions", "expected"),
    [
        (["1a 2b", "1x 2b", "1x 2y"], {"1": "x", "2": "y"}),
        (["1a", "1x"], {"1": "x"}),
        (["1a 2b", "1b 2a"], {}),
        (["1a 2b", "1b 2a", "1b 2x"], {"1": "x"}),
        (["1a 2b", "1x 2y"], {}),
        (["1a 2b", "1a", "1a 2x"], {}),
        (["1a 2b", "", "1a 2b", "1a 2x"], {"2": "x"}),
        (["1a 2b", "1x 2b", "1a 2b"], {}),
    ],
    ids=["in turn", "alone", "renumbered", "renumbered first", "another dictionary", "id reused", "restored", "undone"],
)
def test_a_rewording_is_told_from_another_sense_with_the_same_id(versions, expected):
    inventories = [[RecordedSense(*sense) for sense in version.split()] for version in versions]
    assert {sense: now.definition for sense, now in reworded(inventories).items()} == expected
