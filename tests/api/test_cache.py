import gc
import random
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.api.errors import BusyError
from app.api.work import CURRENT_WORK, Work
from app.corpora.corpus import open_corpus
from app.state import cache as module
from app.state.cache import Cache
from tests import corpora
from tests.client import ok

MB = 1 << 20


def test_the_least_recently_used_values_go_and_the_limit_holds():
    cache = Cache(10 * MB)
    rng = random.Random(0)
    cache.get("favourite", lambda: "kept", MB)
    for number in range(200):
        cache.get(number, lambda: "value", rng.randrange(2 * MB))
        assert cache.size <= 10 * MB and cache.peek("favourite") == "kept"
    assert cache.peek(199) and not cache.peek(150)


def test_a_value_beyond_the_limit_stays_while_it_is_in_use_and_leaves_room_for_small_ones(monkeypatch):
    cache = Cache(MB)
    loads = []
    for _ in range(3):
        cache.get("large", lambda: loads.append("large"), 5 * MB)
        cache.get("small", lambda: loads.append("small"), 1000)
    assert loads == ["large", "small"]
    monkeypatch.setattr(module, "IDLE_SECONDS", 0)
    cache.trim()
    assert 1000 <= cache.size < 2000


def test_only_a_few_large_values_stay_and_among_them_the_costliest():
    cache = Cache(MB)
    cache.get("costly", lambda: sum(range(1_000_000)), MB)
    for number in range(20):
        cache.get(number, lambda: "value", MB)
    assert sum(bool(cache.peek(number)) for number in range(20)) == module.LARGE_VALUES - 1
    assert cache.peek("costly") and cache.peek(19)


def test_a_value_goes_with_its_owner_and_an_owner_that_grows_is_measured_again():
    cache = Cache(10 * MB)
    cache.get("index", lambda: "value", MB)
    cache.supersede("corpus", "index")
    cache.get("lexicon", lambda: "value", MB, owner="index")
    cache.resize("index", 4 * MB)
    assert cache.size // MB == 5 and cache.peek("lexicon")
    cache.supersede("corpus", "later index")
    assert cache.get("orphan", lambda: "value", MB, owner="index") == "value"
    assert cache.size == 0


def test_one_request_loads_while_a_few_wait_and_the_rest_give_way(monkeypatch):
    monkeypatch.setattr(module, "PATIENT_REQUESTS", 2)
    monkeypatch.setattr(module, "PATIENCE_SECONDS", 0.01)
    cache = Cache(MB)
    refused = threading.Semaphore(0)
    loads = []

    def load():
        loads.append(all(refused.acquire(timeout=60) for _ in range(3)))
        return "value"

    def ask(number):
        CURRENT_WORK.set(Work(request_id=str(number)))
        try:
            return cache.get("key", load, 1)
        except BusyError:
            refused.release()
            return "503"

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(ask, range(6))) == ["503"] * 3 + ["value"] * 3
    assert loads == [True]


def test_a_load_that_fails_is_tried_again():
    cache = Cache(MB)
    with pytest.raises(ZeroDivisionError):
        cache.get("key", lambda: 1 / 0, 1)
    assert cache.get("key", lambda: "value", 1) == "value"


def test_nothing_in_the_cache_keeps_an_earlier_index_alive(corpus, runtime):
    corpus.upload(corpora.mouse())
    corpus.train("mouse")
    for path in ("/trends", "/replacements", "/statistics", "/words/mouse/concordance", "/words/mouse/timeline"):
        corpus.get(path)
    corpus.get("/novelty", reference="1900..1949", focus="1980..1999")
    index = weakref.ref(open_corpus(runtime, corpus.name).index)
    ok(corpus.request("PUT", "/documents/new", json={"text": "A new mouse.", "date": 1999}))
    gc.collect()
    assert index() is None


def test_a_tiny_cache_gives_the_same_answers(mouse, runtime, monkeypatch):
    paths = "/trends", "/words/mouse/concordance", "/search?q=cat", "/words/mouse/timeline", "/statistics", "/words"
    expected = [ok(mouse.request("GET", path)) for path in paths]
    monkeypatch.setattr(runtime, "cache", Cache(1))
    assert [ok(mouse.request("GET", path)) for path in paths] == expected
