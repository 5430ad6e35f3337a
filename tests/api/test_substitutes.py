"""Substitutes, with a tiny masked language model that learns the test corpus in a few seconds."""

from types import SimpleNamespace

import numpy as np
import pytest

from scan_core.senses.contexts import language_model
from scan_core.senses.contexts.language_model import MaskedUse
from tests import corpora
from tests.client import refusal
from tests.language_model import STAND_INS, write_tiny_model
from tests.tour import SPANS


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    write_tiny_model(folder)
    return str(folder)


def test_a_reading_does_not_depend_on_its_batch(tiny_model):
    reader = language_model.LanguageModel(tiny_model)
    passages = [MaskedUse.of(text := item["text"], at := text.index("mouse"), at + 5) for item in corpora.mouse()[::10]]
    together = reader.read(passages)
    alone = reader.read(passages[-1:])
    assert together.words["seen"][-1] == alone.words["seen"][0]
    assert np.allclose(together.vectors[-1], alone.vectors[0], atol=1e-5)
    [masked] = alone.words["masked"]
    assert len(masked) >= 10 and set(masked[:10]) <= set(STAND_INS["device"]) and "use" not in masked


@pytest.mark.parametrize(("machine", "quantised"), [("x86_64", True), ("aarch64", False), ("arm64", False)])
def test_the_language_model_is_quantised_on_x86_only(tiny_model, monkeypatch, machine, quantised):
    torch = pytest.importorskip("torch")
    calls = []
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.backends, "quantized", SimpleNamespace(engine="x86"))
    monkeypatch.setattr(language_model.platform, "machine", lambda: machine)
    monkeypatch.setattr(language_model, "_quantise", calls.append)
    language_model.LanguageModel(tiny_model)
    assert bool(calls) == quantised


def test_a_model_of_substitutes_reads_like_any_other_and_is_read_once(corpus, runtime, tiny_model, monkeypatch):
    monkeypatch.setattr(runtime.settings, "language_models", [tiny_model])
    corpus.upload(corpora.mouse())
    corpus.train("mouse", context="substitutes", senses=2)
    timeline = corpus.get("/words/mouse/timeline")
    device = timeline["senses"][1]
    assert timeline["context"] == "substitutes" and sum(device["uses"]) == 100
    assert device["words"] and {item["word"] for item in device["words"]} <= set(STAND_INS["device"])
    assert {item["word"] for item in device["context_words"]} == set(corpora.DEVICE)
    novelty = corpus.get("/words/mouse/novelty", **SPANS)
    steady = corpus.get("/words/mouse/novelty", reference="1900..1929", focus="1930..1969")
    assert novelty["senses"][1]["status"] == "born" and novelty["change"] > 10 * steady["change"]
    sentence = {"text": "The click menu icon and a mouse with the screen cable button."}
    assert corpus.post("/words/mouse/disambiguations", snippets=[sentence]).json()["items"][0]["sense"] == device["id"]

    read = []
    real = language_model.LanguageModel.read
    monkeypatch.setattr(language_model.LanguageModel, "read", lambda self, uses: read.extend(uses) or real(self, uses))
    corpus.upload([sentence | {"date": 1999}])
    corpus.train("mouse", context="substitutes", senses=2, seed=1)
    assert len(read) == 1 and sum(corpus.get("/words/mouse/timeline")["senses"][1]["uses"]) == 101


def test_substitutes_are_refused_without_the_extra_or_with_a_stranger_model(mouse, monkeypatch):
    asked = {"words": ["mouse"], "context": "substitutes"}
    monkeypatch.setattr(language_model, "find_spec", lambda name: None)
    advice = refusal(mouse.post("/models", **asked), 422)
    assert "pip install '.[lm]'" in advice and "whl/cpu" in advice and "sensescan[" not in advice
    monkeypatch.setattr(language_model, "find_spec", lambda name: True)
    assert "SENSESCAN_LANGUAGE_MODELS" in refusal(mouse.post("/models", **asked, language_model="other/model"), 422)
