import random

import pytest

from tests import corpora
from tests.client import Corpus
from tests.planted import TOPIC_COUNT, topic_words

FRAMES = ["in {} and", "from {} by", "with {} at", "for {} on", "over {} under", "near {} into"]


def debates():
    """Twelve countries speak every year. *Zorvia* is renamed *Quelland* in 1980, and only its own country says either.

    *Hayti* is *Haiti* from 1970, and *to-day* is *today*. *Blockade* ends in 1980, and *ozone* begins in another topic.
    """
    rng = random.Random(0)
    documents = []
    for year in range(1950, 2010):
        for country in range(TOPIC_COUNT):
            subjects = {
                0: "Zorvia" if year < 1980 else "Quelland",
                1: ("Hayti" if year < 1970 else "Haiti") * (year % 3 == 0),
                2: "to-day" if year < 1970 else "today",
                3: "blockade" * (year < 1980),
                4: "ozone" * (year >= 1980),
            }
            words = rng.sample(topic_words(country), 4)
            middle = FRAMES[country % len(FRAMES)].format(subjects.get(country) or "it")
            text = f"The {words[0]} of {words[1]} {middle} {words[2]} of {words[3]}."
            documents.append({"id": f"{country}-{year}", "text": text, "date": year, "meta": {"country": country}})
    return documents


@pytest.fixture(scope="module")
def spoken(client):
    corpus = Corpus.create(client)
    corpus.upload(debates())
    return corpus


@pytest.mark.parametrize(
    ("old", "new", "year"), [("Zorvia", "Quelland", 1980), ("Hayti", "Haiti", 1970), ("to-day", "today", 1970)]
)
def test_a_renaming_or_respelling_is_found_from_either_end(spoken, old, new, year):
    for term in (old, new):
        [pair] = spoken.every("/replacements", term=term)
        assert [quotation["match"] for quotation in pair["quotations"]] == [old, new]
        assert pair["sure"] and abs(pair["year"] - year) <= 1 and pair["fit"] is None


def test_a_term_that_merely_fell_gets_no_finding_and_no_heading(spoken):
    assert spoken.every("/replacements", term="blockade") == []
    replaced = {pair["old"] for pair in spoken.every("/replacements")}
    assert "zorvia" in replaced and "blockade" not in replaced

    def headings(term):
        return [group["heading"] for group in spoken.get("/search", q=term, group=True)["groups"]]

    assert "now called something else" in headings("Zorvia")
    assert "now called something else" not in headings("blockade")


@pytest.fixture(scope="module")
def changed(client):
    """From 1980, each topic has another subject. Only *Siam* is renamed, and its contexts change with it."""
    rng = random.Random(0)
    subjects = [("Siam", "Thailand"), ("Great Depression", "Great Recession"), ("Vorn", "Kelp")]
    documents = []
    for year in range(1950, 2010):
        for topic, (old, new) in enumerate(subjects):
            is_late = year >= 1980
            words = rng.sample(topic_words(topic) + topic_words(9 if is_late else 8) * (topic == 0), 4)
            subject = "it" if new == "Kelp" and year >= 2000 else new if is_late else old
            text = f"The {words[0]} of {words[1]} {FRAMES[topic].format(subject)} {words[2]} of {words[3]}."
            documents.append({"id": f"{topic}-{year}", "text": text, "date": year})
    corpus = Corpus.create(client)
    corpus.upload(documents)
    return corpus


def test_a_synonym_is_sure_where_a_successor_in_the_same_contexts_is_not(changed):
    [renamed] = changed.every("/replacements", term="Siam")
    assert (renamed["new"], renamed["sure"], renamed["substitution"]) == ("thailand", True, None)
    assert renamed["synonymy"] > 0.9
    for term, new in (("Great Depression", "great recession"), ("Vorn", "kelp")):
        successor = changed.every("/replacements", term=term)[0]
        assert (successor["new"], successor["sure"], successor["synonymy"]) == (new, False, 0)
        assert successor["similarity"] > renamed["similarity"]


def test_the_encoder_is_asked_where_it_can_serve(spoken, encoder):
    pair = spoken.every("/replacements", term="Hayti")[0]
    assert (pair["new"], pair["sure"]) == ("haiti", True) and pair["fit"] > 0.5
    assert 0 <= pair["substitution"] <= 1


def test_long_documents_give_no_tacit_term(corpus):
    padding = " It is so, and it is as it was." * 80
    corpus.upload([paper | {"text": paper["text"] + padding} for paper in corpora.papers()])
    assert corpus.every("/tacit") == []
