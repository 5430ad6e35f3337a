"""Alerts, from the upload that raises one to its feed."""

import html
import re

import pytest
from lxml import etree

from app.upkeep.pruning import erase_texts
from tests.api.test_refresh import refreshed
from tests.client import ok, refusal
from tests.corpora import ANIMAL, DEVICE, news
from tests.editing import Editor

ATOM = {"a": "http://www.w3.org/2005/Atom"}
MARKUP = "<b onclick='1'>\x0b"


@pytest.fixture
def watched(corpus):
    """*mouse* has been an animal for a year."""
    corpus.upload(news("mouse", ANIMAL, 0, 52) + news("laptop", DEVICE, 0, 52))
    corpus.train("mouse")
    return corpus


def with_device(corpus, first_week=52, weeks=4):
    corpus.upload(news("mouse", ANIMAL, first_week, weeks) + news("mouse", DEVICE, first_week, weeks, a_week=6))
    return refreshed(corpus)["alerts"]


def test_a_new_sense_raises_one_alert_that_grows_and_can_be_dismissed(watched):
    assert with_device(watched) == 1
    [alert] = watched.every("/alerts")
    assert (alert["word"], alert["kind"], alert["date"], alert["uses"]) == ("mouse", "born", "2021-01-04", 24)
    assert alert["summary"].endswith("in 24 documents from 2021-01-04 to 2021-01-25.")
    assert len({use["document"] for use in alert["quotations"]}) == 5
    of_sense = watched.every("/words/mouse/uses", sense=alert["sense"])
    assert {use["document"] for use in watched.every(f"/alerts/{alert['id']}/uses")} == {
        use["document"] for use in of_sense
    }

    assert ok(watched.request("PATCH", f"/alerts/{alert['id']}", json={"dismissed": True}))["dismissed"]
    assert with_device(watched, 56) == 0
    assert watched.every("/alerts") == []
    [grown] = watched.every("/alerts", dismissed=True)
    assert (grown["id"], grown["date"], grown["uses"]) == (alert["id"], "2021-01-04", 48)


def test_alerts_are_chosen_by_their_beginning_word_and_kind(watched):
    watched.upload(news("doomscrolling", ANIMAL, 53, 3, a_week=4))
    assert with_device(watched) == 2

    def words(**query):
        return [alert["word"] for alert in watched.every("/alerts", **query)]

    assert words() == words(since="2021") == words(since="2021-01-04") == ["mouse", "doomscrolling"]
    assert words(since="2021-01-05") == words(kind="new_word") == ["doomscrolling"]
    assert words(word="Mice") == ["mouse"]
    assert "soon" in refusal(watched.request("GET", "/alerts?since=soon"), 422)
    assert "no alert" in refusal(watched.request("PATCH", "/alerts/none", json={"dismissed": True}), 404)


def test_a_reprinted_story_raises_none(watched):
    story = "Click the cursor, the screen or a zorbing mouse button, menu, cable, icon and pointer of that computer."
    openings = ["Reuters", "London", "Update", "Breaking", "Opinion"]
    days = [f"2021-01-{day:02}" for day in range(4, 29)]
    watched.upload([{"text": f"{openings[at % 5]}: {story} Page {at}.", "date": day} for at, day in enumerate(days)])
    watched.upload(news("mouse", ANIMAL, 52, 4))
    refreshed(watched)
    assert [alert["summary"] for alert in watched.every("/alerts")] == []


def test_a_sense_that_an_editor_rejected_raises_none(watched):
    watched.upload(news("mouse", DEVICE, 52, 4, a_week=6))
    watched.train("mouse")
    Editor(watched).edit("reject", sense="s2")
    assert with_device(watched, 56) == 0


def test_an_alert_follows_corrections_and_deletions_and_goes_with_its_last_documents(watched, runtime):
    with_device(watched)
    first, second, *others = news("mouse", DEVICE, 52, 4, a_week=6)
    correction = {"text": f"Corrected. {first['text']}", "date": "2021-01-01"}
    ok(watched.request("PUT", f"/documents/{first['id']}", json=correction))
    ok(watched.request("DELETE", f"/documents/{second['id']}"))
    for _ in ("before", "after"):
        [alert] = watched.every("/alerts")
        assert (alert["date"], alert["uses"]) == ("2021-01-01", 23)
        assert {use["match"] for use in watched.every(f"/alerts/{alert['id']}/uses")} == {"mouse"}
        assert not set(DEVICE) & set(re.findall(r"\w+", alert["summary"]))
        erase_texts(runtime, watched.name)

    for document in others[1:]:
        ok(watched.request("DELETE", f"/documents/{document['id']}"))
    assert watched.every("/alerts") == []


def test_the_feed_has_each_alert_with_its_quotations_as_text(watched):
    watched.upload([use | {"text": MARKUP + use["text"]} for use in news("zorbing", ANIMAL, 52, 4)])
    refreshed(watched)
    [alert] = watched.every("/alerts")
    response = watched.get("/alerts/feed")
    assert response.headers["content-type"] == "application/atom+xml"
    [entry] = etree.fromstring(response.content).findall("a:entry", ATOM)
    assert entry.findtext("a:title", namespaces=ATOM) == alert["summary"]
    assert entry.find("a:link", ATOM).get("href") == f"http://127.0.0.1/#/corpora/{watched.name}/alerts/{alert['id']}"
    content = entry.findtext("a:content", namespaces=ATOM)
    assert content.count("<b>zorbing</b>") == 5
    assert content.count(html.escape(MARKUP.strip())) == 5
