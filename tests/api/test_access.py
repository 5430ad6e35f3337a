import re

import pytest
from fastapi.testclient import TestClient

from app.access import gate
from app.access.keys import create_key, revoke_key
from app.access.tables import api_keys
from app.jobs.tables import file_chunks
from app.main import create_app
from tests import corpora
from tests.client import Corpus, ok, refusal, result

PUBLIC = {"health", "readiness"}
ADMIN = {"create_corpus", "delete_corpus", "metrics"}
QUESTIONS = {"date_snippets", "date_chart", "disambiguate", "estimate_training", "predict_categories", "tag_texts"}


@pytest.fixture
def served(runtime, client, monkeypatch):
    """Makes a further API process on the same database, with other settings."""
    monkeypatch.setattr(gate, "KEY_SECONDS", 0)

    def serve(on_loopback=True, **settings):
        for name, value in settings.items():
            monkeypatch.setattr(runtime.settings, name, value)
        return TestClient(create_app(runtime, False, on_loopback), base_url="http://127.0.0.1")

    yield serve
    runtime.db.execute(api_keys.delete())
    client.get("/v1/corpora")  # makes it forget the keys


def bearing(key):
    return {"Authorization": f"Bearer {key}"} if key else {}


def test_every_route_with_no_key_and_with_each_role(served, runtime):
    client = served()
    roles = ["read", "edit", "admin"]
    keys = {role: create_key(runtime.db, role, role) for role in roles}
    scoped = create_key(runtime.db, "scoped", "admin", "another")
    tried = set()
    for path, operations in ok(client.get("/openapi.json"))["paths"].items():
        for method, operation in operations.items():
            name = operation["operationId"]
            url = re.sub("{.*?}", "nothing", path)
            needed = "admin" if name in ADMIN else "read" if method == "get" or name in QUESTIONS else "edit"
            status = {
                key: client.request(method, url, headers=bearing(key)).status_code
                for key in (None, "wrong", scoped, *keys.values())
            }
            assert status[None] == status["wrong"] == (200 if name in PUBLIC else 401), name
            assert (status[scoped] == 403) == ("{corpus}" in path or name == "metrics"), name
            for role, key in keys.items():
                assert status[key] in ((403,) if roles.index(role) < roles.index(needed) else (200, 404, 422)), name
            tried.add(name)
    assert tried > PUBLIC | ADMIN | QUESTIONS


@pytest.mark.parametrize("length", [5, 5000])
def test_a_path_that_was_read_keeps_the_roles_of_its_other_methods(length, served, runtime):
    client = served()
    client.headers.update(bearing(create_key(runtime.db, "reader", "read")))
    path = f"/v1/corpora/{'a' * length}"
    statuses = [client.request(method, path).status_code for method in ("GET", "DELETE", "HEAD", "DELETE")]
    assert statuses == [404, 403, 404, 403]


def test_a_key_for_one_corpus_sees_nothing_of_the_others(mouse, corpus, served, runtime):
    job = ok(mouse.client.get("/v1/jobs", params={"corpus": mouse.name}))["items"][0]["id"]
    client = served()
    client.headers.update(bearing(create_key(runtime.db, "guest", "admin", corpus.name)))
    assert [item["name"] for item in ok(client.get("/v1/corpora"))["items"]] == [corpus.name]
    assert (
        ok(client.get("/v1/jobs"))["total"] == ok(client.get("/v1/jobs", params={"corpus": mouse.name}))["total"] == 0
    )
    assert client.get(f"/v1/jobs/{job}").status_code == client.post(f"/v1/jobs/{job}/cancel").status_code == 404
    assert "only for" in refusal(client.post("/v1/corpora", json={"name": "third"}), 403)


def test_a_key_is_stored_hashed_and_revoking_the_last_does_not_open_the_service(mouse, served, runtime):
    client = served()
    key = create_key(runtime.db, "only", "read")
    path = f"/v1/corpora/{mouse.name}/words/mouse/timeline"
    assert key not in str(runtime.db.all(api_keys.select())) and ok(client.get(path, headers=bearing(key)))
    revoke_key(runtime.db, "only")
    assert client.get(path, headers=bearing(key)).status_code == client.get(path).status_code == 401


def test_jobs_files_and_keys_go_with_their_corpus(corpus, served, runtime, monkeypatch):
    corpus.upload(corpora.mouse())
    result(corpus.client, corpus.post("/dater"))
    dating = corpus.request("POST", "/dates/files", files={"file": ("a.csv", "text\nA secret mouse.")})
    file = result(corpus.client, dating)["file"]
    client = served()
    old_key, admin = create_key(runtime.db, "old", "edit", corpus.name), create_key(runtime.db, "admin", "admin")
    assert "secret" in client.get(file, headers=bearing(old_key)).text

    monkeypatch.setattr(gate, "KEY_SECONDS", 3600)  # so that the gate still remembers the old key
    client.headers.update(bearing(admin))
    ok(client.delete(f"/v1/corpora/{corpus.name}"))
    Corpus.create(client, corpus.name)
    assert client.get(f"/v1/corpora/{corpus.name}", headers=bearing(old_key)).status_code == 401

    monkeypatch.setattr(gate, "KEY_SECONDS", 0)
    for key in (admin, create_key(runtime.db, "new", "read", corpus.name)):
        assert ok(client.get("/v1/jobs", params={"corpus": corpus.name}, headers=bearing(key)))["total"] == 0
        assert client.get(file, headers=bearing(key)).status_code == 404
    assert not runtime.db.all(file_chunks.select().where(file_chunks.c.file_id.startswith(ok(dating)["id"])))


def test_a_key_made_for_a_name_opens_the_first_corpus_that_is_used_under_it(served, runtime):
    client = served()
    client.headers.update(bearing(create_key(runtime.db, "early", "admin", "planned")))
    ok(Corpus.create(client, "planned").request("DELETE", params={"only_if_unused": True}))
    ok(Corpus.create(client, "planned").request("DELETE"))
    assert client.post("/v1/corpora", json={"name": "planned"}).status_code == 401


def test_an_open_service_refuses_foreign_hosts_and_origins(served):
    client = served(cors_origins=["https://dictionary.example"], requests_per_minute=1)
    assert "Host" in refusal(client.get("/v1/corpora", headers={"Host": "127.0.0.1.rebound.example"}), 403)
    for origin in ("https://other.example", "null", "http://127.0.0.1:9"):
        assert "Origin" in refusal(client.post("/v1/corpora", headers={"Origin": origin}), 403)
    assert ok(client.get("/v1/corpora", headers={"Origin": "http://127.0.0.1"}))
    allowed = client.get("/v1/corpora", headers={"Origin": "https://dictionary.example"})
    assert allowed.is_success and allowed.headers["access-control-allow-origin"] == "https://dictionary.example"
    assert served(on_loopback=False).get("/v1/corpora").status_code == 401


def test_each_key_has_its_own_rate(served, runtime):
    client = served(requests_per_minute=3)
    keys = [create_key(runtime.db, name, "read") for name in "ab"]
    *allowed, over = (client.get("/v1/corpora", headers=bearing(keys[0])) for _ in range(4))
    assert all(map(ok, allowed)) and "a minute" in refusal(over, 429) and 0 < int(over.headers["retry-after"]) <= 20
    assert ok(client.get("/v1/corpora", headers=bearing(keys[1])))


def test_limits_on_bodies_and_queued_jobs(mouse, served):
    corpus = Corpus(served(max_json_mb=1, max_upload_mb=2, max_queued_jobs=0), mouse.name)
    assert "MAX_JSON_MB" in refusal(corpus.post("/documents", documents=["a" * 2**20]), 413)
    chunks = (b" " * 2**19 for _ in range(3))  # so that no length is declared
    assert refusal(corpus.request("POST", "/dates", content=chunks, headers={"Content-Type": "application/json"}), 413)
    assert "MAX_UPLOAD_MB" in refusal(corpus.send("a.csv", b"a" * 2**21), 413)
    queued = corpus.post("/models", words=["cat"])
    assert "queued" in refusal(queued, 429) and queued.headers["retry-after"]


@pytest.mark.parametrize("path", ["/words/files/edits", "/documents/a/files", "/words/a/files/disambiguations"])
def test_only_the_routes_that_take_files_have_the_limit_of_files(path, mouse, served):
    corpus = Corpus(served(max_json_mb=1), mouse.name)
    response = corpus.request("PUT" if "documents" in path else "POST", path, files={"file": ("a", bytes(2**21))})
    assert "MAX_JSON_MB" in refusal(response, 413)


@pytest.mark.parametrize("header", ["Forwarded", "X-Forwarded-For", "X-Real-IP", "Via"])
def test_a_service_without_keys_is_not_opened_by_a_proxy(header, served, runtime):
    forwarded = {header: "203.0.113.9"}
    client = served()
    assert "proxy" in refusal(client.get("/v1/corpora", headers=forwarded), 403)
    assert ok(client.get("/healthz", headers=forwarded))
    assert ok(served(allow_open=True).get("/v1/corpora", headers=forwarded))
    assert ok(
        served(allow_open=False).get("/v1/corpora", headers=forwarded | bearing(create_key(runtime.db, "a", "read")))
    )


@pytest.mark.parametrize("passed_on", ["", "/tools/senses"])
def test_under_a_prefix_that_a_proxy_strips_or_passes_on(passed_on, mouse, served, runtime):
    client = served(root_path="/tools/senses")
    for path in ("/", "/healthz", "/static/workbench.js", "/docs/static/swagger-ui.css"):
        assert client.get(passed_on + path).status_code == 200
    assert client.get("/tools/senses", follow_redirects=False).headers["location"] == "/tools/senses/"
    links = re.findall(r"""["'](/[^"']+\.\w+)""", client.get(f"{passed_on}/docs").text)
    assert links and all(link.startswith("/tools/senses/") for link in links)
    assert ok(client.get(f"{passed_on}/openapi.json"))["servers"] == [{"url": "/tools/senses"}]
    base = f"{passed_on}/v1/corpora/{mouse.name}"
    assert client.get(f"{base}/words/mouse/timeline").headers["etag"]
    queued = client.post(f"{base}/documents", json={"documents": corpora.mouse()[:1]})  # which it has already
    assert queued.headers["location"] == f"/tools/senses/v1/jobs/{ok(queued)['id']}"
    assert client.delete(base, headers=bearing(create_key(runtime.db, "editor", "edit"))).status_code == 403


def test_head_answers_as_get_does_without_a_body(mouse, served, runtime):
    client = served()
    for path in ("/healthz", "/", f"/v1/corpora/{mouse.name}/words/mouse/timeline", "/v1/corpora/nothing"):
        head = client.head(path)
        whole = client.get(path)
        assert (head.status_code, head.content) == (whole.status_code, b"")
        assert head.headers["content-length"] == whole.headers["content-length"]
        assert head.headers.get("etag") == whole.headers.get("etag")
        if path.endswith("/timeline"):
            assert head.headers["etag"]
    create_key(runtime.db, "a", "read")
    assert client.head("/v1/corpora").status_code == 401


def test_only_the_feed_takes_a_key_as_a_password(corpus, served, runtime):
    client = served()
    login = "anyone", create_key(runtime.db, "feed", "read")
    alerts = f"/v1/corpora/{corpus.name}/alerts"
    assert client.get(f"{alerts}/feed").headers["www-authenticate"].startswith("Basic")
    assert client.get(f"{alerts}/feed", auth=login).status_code == 200
    assert client.get(f"{alerts}/feed", auth=("anyone", "wrong")).status_code == 401
    assert client.get(f"{alerts}/feed", headers={"Authorization": "Basic /w"}).status_code == 401
    assert client.get(alerts, auth=login).status_code == 401
