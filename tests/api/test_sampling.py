"""A word with more uses than the encoder reads, through the API."""

import csv
import io
import itertools
import random

import pytest

from scan_core.senses.sampling import MOST_READS
from tests import sentences
from tests.api.test_inventories import DEVICE, RODENT, disambiguated, put
from tests.client import ok
from tests.editing import Editor, kind_of

ANIMALS, DEVICES = 1100, 400


def repeated(kind, parts, count, years):
    """Documents that draw on 100 sentences, so that reading them takes little time."""
    rng = random.Random(0)
    texts = rng.sample([" ".join(chosen) for chosen in itertools.product(*parts)], 100)
    return [
        {"id": f"{kind}-{at}", "text": rng.choice(texts), "date": rng.choice(years), "desk": f"d{at % 10}"}
        for at in range(count)
    ]


@pytest.fixture
def mice(corpus, encoder):
    animals = repeated("animal", sentences.ANIMAL, ANIMALS, range(1900, 2000))
    corpus.upload(animals + repeated("device", sentences.DEVICE, DEVICES, range(1970, 2000)))
    return Editor(corpus)


def every_use(mice):
    return mice.corpus.every("/words/mouse/uses", limit=1000)


def kinds(mice):
    return {(use["sense"], kind_of(use)) for use in every_use(mice)}


def test_a_sample_is_read_and_the_others_are_marked(mice):
    model = mice.train(context="meanings")
    uses = every_use(mice)
    read = sum(use["read"] for use in uses)
    assert len(uses) == ANIMALS + DEVICES
    assert read <= MOST_READS
    assert mice.corpus.get(f"/models/{model}")["diagnostics"]["uses_read"] == read
    assert kinds(mice) == {("s1", "animal"), ("s2", "device")}
    assert mice.senses()["s2"]["first_year"] == 1970
    rows = list(csv.DictReader(io.StringIO(mice.export(format="csv").decode("utf-8-sig"))))
    assert [row["read"].lower() for row in rows] == [str(use["read"]).lower() for use in uses]
    assert all(use["read"] for use in mice.uses(count=20, order="spread"))
    assert disambiguated(mice.corpus, "Click the left button of the mouse.")[0]["sense"] == "s2"
    spans = {"reference": "1900..1949", "focus": "1970..1999"}
    assert mice.get("/novelty", **spans)["change"] > mice.get("/novelty", **spans, where="desk:d0")["change"] > 0.1
    assert mice.train(context="meanings") == model

    mice.train(context="meanings", read_all=True)
    assert all(use["read"] for use in every_use(mice))
    assert kinds(mice) == {("s1", "animal"), ("s2", "device")}


def test_unread_uses_teach_a_split_and_are_read_at_the_next_training(mice):
    mice.train(context="meanings", senses=1)
    unread = [use for use in every_use(mice) if not use["read"]]
    devices, animals = ([use for use in unread if kind_of(use) == kind][:5] for kind in ("device", "animal"))
    new = mice.edit("split", uses=devices, name="device")["sense"]
    mice.edit("move", uses=animals, sense="s1")
    mice.edit("resort")
    assert kinds(mice) == {("s1", "animal"), (new, "device")}

    mice.train(context="meanings", senses=1)
    assert [use["read"] for use in every_use(mice) if use["confirmed"]] == [True] * 10
    assert kinds(mice) == {("s1", "animal"), (new, "device")}


def test_a_division_holds_for_unread_uses_and_after_retraining(mice):
    mice.train(context="meanings", senses=1)
    mice.edit("divide", sense="s1", parts=2)
    divided = kinds(mice)
    assert sorted(kind for _, kind in divided) == ["animal", "device"]
    late = repeated("device-late", sentences.DEVICE, 200, [1999])
    mice.corpus.upload(late)
    mice.train(context="meanings", senses=1)
    assert kinds(mice) == divided


def test_an_inventory_is_followed_for_unread_uses_and_after_a_deletion(mice):
    ok(put(mice.corpus, "mouse", RODENT, DEVICE))
    mice.train(context="meanings")
    ids = {sense["inventory_id"]: name for name, sense in mice.senses().items()}
    assert kinds(mice) == {(ids["1"], "animal"), (ids["2"], "device")}

    gone = next(use for use in every_use(mice) if use["read"])
    assert mice.corpus.request("DELETE", f"/documents/{gone['document']}").is_success
    assert len(every_use(mice)) == ANIMALS + DEVICES - 1
    assert disambiguated(mice.corpus, "The owl ate a little mouse.")[0]["sense"] == ids["1"]
