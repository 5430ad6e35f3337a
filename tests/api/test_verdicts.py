"""A verdict must agree with the counts that stand beside it."""

import pytest

from tests import corpora
from tests.corpora import ANIMAL, DEVICE

SPANS = {"reference": "1900..1939", "focus": "1960..1999"}


def novelty(corpus, animals, devices, **spans):
    """The novelty of *mouse* with uses in these years, and its two senses, in text that is there in every year."""
    filler = [{"text": f"Rain fell on the hills in {year}. " * 5, "date": year} for year in range(1900, 2000)]
    devices = [document | {"id": f"device-{document['id']}"} for document in corpora.dated("mouse", devices, DEVICE)]
    corpus.upload(corpora.dated("mouse", animals, ANIMAL) + devices + filler)
    corpus.train("mouse", senses=2)
    found = corpus.get("/words/mouse/novelty", **SPANS | spans)
    return found, *sorted(found["senses"], key=lambda sense: sense["label"].split(", ")[0] in DEVICE)


def counts(sense):
    return sense["reference"]["uses"], sense["focus"]["uses"]


def test_a_sense_with_no_use_and_then_many_is_born_even_if_the_word_was_rare(corpus):
    _, _, device = novelty(corpus, [1905, 1910, *range(1940, 2000)], 3 * list(range(1961, 2000)))
    assert (counts(device), device["status"]) == ((0, 117), "born") and device["since_lower"] <= 1961 <= device["since"]


def test_a_sense_that_began_modestly_and_then_boomed_is_born_at_its_beginning(corpus):
    devices = [*range(1946, 1974), *12 * list(range(1974, 2000))]
    _, _, device = novelty(corpus, range(1900, 2000), devices)
    assert (device["status"], device["since"]) == ("born", 1946)


def test_a_word_that_was_all_but_absent_is_said_to_have_appeared(corpus):
    found, *_ = novelty(corpus, [1905, *5 * list(range(1960, 2000))], 5 * list(range(1960, 2000)))
    assert found["reason"]["summary"].startswith("The word itself appeared: 1 use, then 400.")


def test_a_sense_whose_uses_grew_is_outgrown_and_did_not_die(corpus):
    _, animal, _ = novelty(corpus, [*range(1900, 1940, 4), *range(1957, 2000)], 25 * list(range(1960, 2000)))
    assert (counts(animal), animal["status"], animal["outgrown"]) == ((10, 40), "falling", True)


def test_a_sense_that_comes_back_after_the_focus_did_not_die(corpus):
    animals = [*range(1900, 1926), *range(1969, 2000)]
    _, animal, _ = novelty(corpus, animals, range(1900, 2000), reference="1900..1925", focus="1930..1965")
    assert (counts(animal), animal["status"]) == ((26, 0), "falling")


def test_a_death_is_dated_after_the_uses(corpus):
    found, animal, _ = novelty(corpus, 2 * list(range(1900, 1950)), range(1900, 2000))
    assert (animal["status"], animal["since"]) == ("died", 1950)
    assert "died out about 1950: 80 uses, then 0 (67% of the word's uses, then 0%)" in found["reason"]["summary"]


def test_swapped_spans_tell_the_same_history_and_say_so(mouse):
    forwards = mouse.get("/words/mouse/novelty", **SPANS)
    backwards = mouse.get("/words/mouse/novelty", reference=SPANS["focus"], focus=SPANS["reference"])
    assert (backwards["reason"], backwards["change"]) == (forwards["reason"], forwards["change"])
    assert [sense["status"] for sense in backwards["senses"]] == ["falling", "born"]
    assert counts(backwards["senses"][1]) == (100, 0) and "focus comes before" in backwards["warnings"][0]


@pytest.mark.parametrize(
    ("reference", "focus", "reason"),
    [("1900..1989", "1950..1999", "overlap"), ("1940..1949", "1980..1999", "no text in 1940..1949")],
)
def test_spans_that_cannot_be_compared_get_no_history(corpus, reference, focus, reason):
    corpus.upload([document for document in corpora.mouse() if not 1940 <= document["date"] < 1950])
    corpus.train("mouse", senses=2)
    found = corpus.get("/words/mouse/novelty", reference=reference, focus=focus)
    assert (found["comparable"], found["change"], found["p_value"], found["presence"]) == (False, None, None, "present")
    assert reason in found["reason"]["summary"] and {sense["status"] for sense in found["senses"]} == {"stable"}


def test_text_that_came_after_training_is_not_read_as_the_words_absence(corpus):
    corpus.upload(corpora.mouse())
    corpus.train("mouse", senses=2)
    corpus.upload(
        [document | {"id": f"late-{document['id']}"} for document in corpora.dated("mouse", range(2000, 2020))]
    )
    found = corpus.get("/words/mouse/novelty", reference="1900..1949", focus="2000..2019")
    assert not found["comparable"] and found["presence"] != "vanished"
