"""One successful call of every route. `python -m tests.tour` records them as the examples in OpenAPI."""

import json
import string
import tempfile
from pathlib import Path

from fastapi.testclient import TestClient

from app.main import create_app
from app.state.runtime import Runtime
from app.state.settings import Settings
from tests import corpora
from tests.chat_server import chat_server
from tests.client import ok, result

CORPUS = "/v1/corpora/{corpus}"
WORD = CORPUS + "/words/{word}"
SPANS = {"reference": "1900..1949", "focus": "1980..1999"}
WINDOW = {"context": "window"}


def tour(client, name="stories", has_encoder=True):
    """Call each route, and return (method, path, parameters, request, response) for each call."""
    calls = []
    known = {"corpus": name, "word": "mouse", "sense": "s2"}

    def call(method, path, body=None, query=None, files=None, **values):
        values = {key: (known | values)[key] for _, key, _, _ in string.Formatter().parse(path) if key}
        response = client.request(method, path.format(**values), json=body, params=query, files=files)
        answer = ok(response)
        calls.append((method, path, values | (query or {}), body, None if answer is response else answer))
        return result(client, response) if response.status_code == 202 else answer

    call("GET", "/healthz")
    call("GET", "/readyz")
    call("GET", "/metrics")
    call("GET", "/v1/service")
    call("POST", "/v1/corpora", {"name": name, "language": "en"})
    call("POST", CORPUS + "/documents", {"documents": corpora.mouse()})
    more = {"file": ("more.csv", "id,date,text\nnote,1950,A cat in the barn.\n")}
    for path in ("/v1/files/preview", "/v1/files/rejections", CORPUS + "/files/preview", CORPUS + "/files/rejections"):
        call("POST", path, files=more)
    call("POST", CORPUS + "/files", files=more)
    call("GET", CORPUS + "/statistics")
    call("GET", "/v1/corpora")
    call("GET", CORPUS)
    call("GET", CORPUS + "/documents", query={"years": "1950..1959"})
    call("PUT", CORPUS + "/documents/{id}", {"text": "A cat in the old barn.", "date": "1950-03-01"}, id="note")
    call("GET", CORPUS + "/documents/{id}", id="note")
    call("DELETE", CORPUS + "/documents/{id}", id="note")
    call("POST", CORPUS + "/models/estimate", {"top": 10} | WINDOW)
    trained = call("POST", CORPUS + "/models", {"words": ["mouse"], "senses": 2, "interval_years": 25} | WINDOW)
    model = trained["models"][0]["id"]
    job = call("GET", "/v1/jobs", query={"corpus": name})["items"][0]["id"]
    call("GET", "/v1/jobs/{id}", id=job)
    call("POST", "/v1/jobs/{id}/cancel", id=job)
    call("GET", CORPUS + "/models")
    call("GET", CORPUS + "/models/{id}", id=model)
    call("PATCH", CORPUS + "/models/{id}", {"pinned": True}, id=model)
    call("GET", CORPUS + "/models/{id}/parameters", query={"format": "json"}, id=model)
    call("GET", WORD + "/models")
    call("GET", WORD + "/timeline")
    call("GET", WORD + "/senses/{sense}/words")
    call("GET", WORD + "/uses", query={"sense": "s2", "years": "1975..1999"})
    call("POST", WORD + "/disambiguations", {"snippets": [{"id": "a", "text": "The cat caught a mouse in the barn."}]})
    call("POST", CORPUS + "/tags", {"snippets": [{"id": "a", "text": "The cat caught a mouse in the barn."}]})
    call("GET", WORD + "/novelty", query=SPANS)
    call("GET", CORPUS + "/novelty", query=SPANS)
    call("GET", CORPUS + "/fields")
    call("GET", CORPUS + "/fields/{field}", field="author")
    call("GET", WORD + "/contrast", query={"by": "author"})
    call("GET", WORD + "/collocates", query={"sense": "s2"})
    call(
        "GET", WORD + "/neighbours", query={"years": "1900..1949", "limit": 2}, word="mouse" if has_encoder else "yeti"
    )
    call("GET", WORD + "/collocates/groups", query={"by": "genre", "first": "news", "second": "fiction"})
    call("GET", WORD + "/collocates/periods", query={"interval_years": 50})
    known["survey"] = call("POST", CORPUS + "/surveys", SPANS | WINDOW)["id"]
    call("GET", CORPUS + "/surveys")
    for path in ("", "/words", "/converted", "/new", "/vanished", "/export"):
        call("GET", CORPUS + "/surveys/{survey}" + path)
    call("DELETE", CORPUS + "/surveys/{survey}")
    call("POST", WORD + "/edits", {"action": "name", "version": 0, "sense": "s2", "name": "device"})
    call("GET", WORD + "/edits")
    with chat_server(client.app.state.runtime.settings):
        call("POST", WORD + "/definitions", {"senses": ["s1"]})
    call("DELETE", WORD + "/definitions", query={"sense": "s1"})
    call("GET", WORD + "/citation")
    call("GET", WORD + "/entry", query={"quotations": 1})
    call("GET", WORD + "/senses/{sense}/antedatings", query={"before": 1985})
    shown = ok(client.get(f"/v1/corpora/{name}/words/mouse/uses", params={"limit": 1}))["items"]
    call("GET", WORD + "/similar", query={"document": shown[0]["document"], "start": shown[0]["start"]})
    call("GET", WORD + "/resorting")
    ok(client.post(f"/v1/corpora/{name}/words/mouse/edits", json={"action": "exclude", "version": 1, "uses": shown}))
    call("GET", WORD + "/excluded")
    call("GET", WORD + "/edited", query={"edit": 2})
    rodent = {"id": "1", "definition": "a small rodent", "examples": [{"text": "The cat caught a mouse."}]}
    call("PUT", WORD + "/inventory", {"senses": [rodent]})
    call("GET", WORD + "/inventory")
    call("DELETE", WORD + "/inventory", query={"version": 1})
    call("POST", WORD + "/inventory/undo", {"change": 2, "version": 2})
    call("GET", WORD + "/inventory/history")
    ok(client.delete(f"/v1/corpora/{name}/words/mouse/inventory"))
    call("POST", CORPUS + "/inventories/files", files={"file": ("words.csv", "word,definition\ncat,a small feline\n")})
    call("POST", CORPUS + "/inventories/models", {"interval_years": 25} | WINDOW)
    call("GET", CORPUS + "/inventories")
    call("GET", WORD + "/diff", query={"against": model})
    call("GET", WORD + "/moved", query={"against": model})
    call("GET", WORD + "/export", query={"format": "tei"})
    call("GET", WORD + "/chart", query={"kind": "lines", "format": "svg"})
    call("GET", CORPUS + "/frequency/chart", query={"term": ["cat", "cursor"], "format": "svg"})
    call("GET", CORPUS + "/keywords", query=SPANS)
    call("GET", WORD + "/wordnet", query=SPANS)
    call("POST", CORPUS + "/dater", {"top": 5})
    call("GET", CORPUS + "/dater")
    call("GET", CORPUS + "/daters")
    call("POST", CORPUS + "/dates/files", files={"file": ("undated.csv", "id,text\na,Click the mouse.\n")})
    call("GET", "/v1/jobs/{id}/file", id=ok(client.get("/v1/jobs", params={"corpus": name}))["items"][0]["id"])
    snippet = {"id": "a", "text": "The icon menu cursor and a mouse with the screen button cable."}
    call("POST", CORPUS + "/dates", {"snippets": [snippet]})
    call("POST", CORPUS + "/dates/chart", {"snippets": [snippet]}, {"format": "svg"})
    call("GET", CORPUS + "/dater/misdated")
    call("DELETE", CORPUS + "/dater")
    call("DELETE", CORPUS + "/models/{id}", id=model)
    ok(client.delete(f"/v1/corpora/{name}"))
    ok(client.post("/v1/corpora", json={"name": name}))
    result(client, client.post(f"/v1/corpora/{name}/documents", json={"documents": corpora.papers()}))
    call("GET", CORPUS + "/words", query={"prefix": "da"})
    call("GET", WORD + "/concordance", word="database")
    call("GET", WORD + "/phrases", word="network")
    call("GET", CORPUS + "/frequency", query={"term": "data base", "interval_years": 10})
    call("GET", CORPUS + "/trends", query={"direction": "falling"})
    call("GET", CORPUS + "/trends/periods", query={"interval_years": 10})
    call("GET", CORPUS + "/search", query={"q": '"data base"', "group": True})
    call("GET", CORPUS + "/acronyms")
    call("GET", CORPUS + "/replacements", query={"term": "data base"})
    call("GET", CORPUS + "/tacit")
    known["id"] = call("POST", CORPUS + "/classifiers", {"algorithm": "naive_bayes", "folds": 2})["id"]
    call("GET", CORPUS + "/classifiers")
    call("GET", CORPUS + "/classifiers/{id}")
    paper = {"id": "a", "text": "An index for each query.", "date": 1999}
    call("POST", CORPUS + "/classifiers/{id}/predictions", {"documents": [paper]})
    call("POST", CORPUS + "/classifiers/{id}/fill")
    call("DELETE", CORPUS + "/classifiers/{id}")
    ok(client.delete(f"/v1/corpora/{name}"))
    ok(client.post("/v1/corpora", json={"name": name}))
    news = corpora.news("mouse", corpora.ANIMAL, 0, 52) + corpora.news("zorb", corpora.ANIMAL, 48, 4)
    result(client, client.post(f"/v1/corpora/{name}/documents", json={"documents": news}))
    call("POST", CORPUS + "/refresh")
    known["id"] = call("GET", CORPUS + "/alerts", query={"since": "2020-12"})["items"][0]["id"]
    for path in ("/feed", "/{id}", "/{id}/uses"):
        call("GET", CORPUS + "/alerts" + path)
    call("PATCH", CORPUS + "/alerts/{id}", {"dismissed": True})
    call("PATCH", CORPUS, {"auto_refresh": True})
    call("DELETE", CORPUS)
    return calls


def shortened(value):
    if isinstance(value, dict):
        return {key: shortened(item) for key, item in value.items()}
    if isinstance(value, list):
        return [shortened(item) for item in value[: 2 if value and isinstance(value[0], dict | list) else 4]]
    return float(f"{value:.3g}") if isinstance(value, float) else value


def record():
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(
            database_url=f"sqlite:///{folder}/tour.db", wordnet_folder=str(corpora.wordnet(Path(folder)))
        )
        app = create_app(Runtime.open(settings))
        with TestClient(app, base_url="http://127.0.0.1") as client:
            calls = tour(client)
    examples = {}
    for method, path, *parts in calls:
        example = zip(("parameters", "request", "response"), parts, strict=True)
        operation = app.openapi()["paths"][path][method.lower()]["operationId"]
        examples.setdefault(operation, {name: shortened(part) for name, part in example if part})
    lines = (f"{json.dumps(name)}: {json.dumps(example, ensure_ascii=False)}" for name, example in examples.items())
    (Path(__file__).parents[1] / "app/http/examples.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    record()
