import csv
import io

import pytest

from tests import corpora
from tests.client import Corpus, ok, refusal, result, until

MODERN = "The cursor menu click and a mouse with the icon screen cable."


@pytest.fixture(scope="module")
def dated(client):
    corpus = Corpus.create(client)
    corpus.upload(corpora.mouse())
    result(client, corpus.post("/dater", paper=True))
    return corpus


def dates(corpus, *snippets, **options):
    return ok(corpus.post("/dates", snippets=snippets, **options))["items"]


def test_the_report_sets_each_method_beside_a_constant_guess(dated):
    report = dated.get("/dater")
    errors = {item["method"]: item["mean_error"] for item in report["methods"]}
    assert (
        report["holdout"] == "author"
        and max(errors[method] for method in ("scan", "svm", "ensemble")) < errors["constant"]
    )
    assert sum(period["passages"] for period in report["methods"][0]["periods"]) == report["passages"] == 400


@pytest.mark.parametrize(
    "options", [{}, {"method": "scan"}, {"method": "svm"}, {"method": "svm", "character_ngrams": False}]
)
def test_an_answer_has_an_interval_and_evidence_that_opens_onto_quotations(dated, options):
    [found] = dates(dated, {"id": "a", "text": MODERN}, **options)
    assert max(1980, found["lower"]) <= found["year"] <= found["upper"] <= 1999 and found["calibrated"]
    assert sum(part["probability"] for part in found["distribution"]) == pytest.approx(1, abs=1e-3)
    assert found["evidence"] and all(MODERN[clue["start"] : clue["end"]] == clue["word"] for clue in found["evidence"])
    clue = next(clue for clue in found["evidence"] if clue["sense"])
    assert (
        clue["shift"] > 0
        and dated.get(f"/words/{clue['word']}/uses", model=clue["model"], sense=clue["sense"])["total"]
    )


def test_capitals_are_held_against_a_text_unless_it_has_none(dated):
    small, titled = dates(dated, {"text": MODERN.lower()}, {"text": MODERN.title()})
    assert small["year"] >= 1980
    assert "capitals" in titled["reason"]


def test_a_bad_snippet_abstains_alone(dated):
    found = dates(
        dated,
        {"id": 1, "text": " "},
        {"id": 2, "text": "Le chat est dans la grange et il ne mange pas de fromage."},
        {"id": 3, "text": "It is what it was."},
        {"id": 4, "text": None},
        {"id": 5, "text": MODERN, "intervals": [[1990, 1980]]},
        {"id": 6, "text": MODERN, "prior": "1500..1600"},
        {"id": 7, "text": MODERN},
    )
    assert [item["id"] for item in found] == list(range(1, 8)) and found[-1]["year"]
    for item, cause in zip(found, ("empty", "(fr)", "no evidence", "text:", "backwards", "outside"), strict=False):
        assert item["abstained"] and item["year"] is None and cause in item["reason"]


def test_candidates_a_prior_and_a_named_year_narrow_the_answer(dated):
    text = corpora.dated("mouse", [0], seed=9)[0]["text"]
    intervals = [[1800, 1809], [1910, 1919], [1990, 2020]]
    plain, among, within, named = dates(
        dated,
        {"text": text},
        {"text": text, "intervals": intervals},
        {"text": text, "prior": "1930..1935"},
        {"text": text + " It was 1975."},
        force=True,
    )
    assert [[part["start"], part["end"]] for part in among["distribution"]] == intervals
    assert 0 < among["distribution"][0]["probability"] < 0.05
    assert 1930 <= within["lower"] <= within["upper"] <= 1935
    assert plain["year"] < 1965 < named["year"] and "1975" in [clue["word"] for clue in named["evidence"]]


def test_a_daters_models_are_pinned_reused_and_never_a_words_newest(dated):
    models = dated.every("/models")
    assert "not trained" in refusal(dated.request("GET", "/words/mouse/timeline"), 404)
    assert "pins" in refusal(dated.request("DELETE", f"/models/{models[0]['id']}"), 409)
    before = dates(dated, {"text": MODERN})
    result(dated.client, dated.post("/dater", paper=True))
    assert dated.every("/models") == models and dates(dated, {"text": MODERN}) == before


def test_a_file_of_snippets_gives_a_csv_in_which_text_stays_text(dated):
    content = f"Ref;Text\n=1+1;{MODERN}\nb;\n"
    sent = dated.request("POST", "/dates/files", files={"file": ("a.csv", content)}, data={"id_column": "Ref"})
    table = dated.client.get(result(dated.client, sent)["file"]).content.decode("utf-8-sig")
    first, second = csv.DictReader(io.StringIO(table))
    assert first["id"] == "'=1+1" and int(first["year"]) >= 1980 and "empty" in second["reason"]


@pytest.mark.parametrize(
    "content",
    ['{0}\n"Then, ""it"" was, {0}"\n', '{0}\r\n\r\nThen, "it" was, {0}\r\n'],
    ids=["as a spreadsheet saves it", "as it is typed"],
)
def test_a_table_of_snippets_needs_no_header_and_names_its_result(dated, content):
    sent = dated.request("POST", "/dates/files", files={"file": ("my letters.csv", content.format(MODERN))})
    response = dated.client.get(result(dated.client, sent)["file"])
    assert "my%20letters-dates.csv" in response.headers["Content-Disposition"]
    rows = csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")))
    assert [row["text"] for row in rows] == [MODERN, f'Then, "it" was, {MODERN}']


def test_a_table_of_several_columns_is_asked_for_its_text_alone(dated):
    sent = dated.request("POST", "/dates/files", files={"file": ("a.tsv", f"1\t{MODERN}\nx\t{MODERN}\n")})
    assert "text_column" in refusal(sent, 422)
    assert "date" not in refusal(sent, 422)


def test_the_first_request_trains_a_dater_and_the_papers_methods_wait_to_be_asked_for(corpus):
    corpus.upload(corpora.mouse())
    for method, trained in (None, {"ensemble"}), ("scan", {"ensemble", "scan", "svm", "svm_senses"}):
        first = corpus.post("/dates", snippets=[{"text": MODERN}], method=method)
        assert "Try again in" in refusal(first, 409)
        assert int(first.headers["Retry-After"]) > 0
        corpus.post("/dates", snippets=[{"text": MODERN}], method=method)
        job = f"/v1/jobs/{first.json()['job']}"
        until(lambda job=job: ok(corpus.client.get(job))["status"] == "succeeded", 120)
        assert {report["method"] for report in corpus.get("/dater")["methods"]} == {"constant", *trained}
        assert bool(corpus.every("/models")) == bool(method)
        assert dates(corpus, {"text": MODERN}, method=method)[0]["year"] >= 1980
    assert ok(corpus.client.get("/v1/jobs", params={"corpus": corpus.name, "kind": "dater"}))["total"] == 2


def test_a_cancelled_training_is_not_begun_again_at_once(corpus):
    corpus.upload(corpora.chronicles())
    job = corpus.post("/dates", snippets=[{"text": MODERN}], method="svm").json()["job"]
    ok(corpus.client.post(f"/v1/jobs/{job}/cancel"))
    again = corpus.post("/dates", snippets=[{"text": MODERN}])
    assert "cancelled" in refusal(again, 409)
    assert again.json()["job"] == job


def test_too_much_text_is_refused_before_it_is_read(dated):
    assert "10,000,000" in refusal(dated.post("/dates", snippets=[{"text": "a " * 3_000_000}] * 2), 422)


def test_a_corpus_that_is_too_small_for_a_dater_says_so(corpus):
    corpus.upload(corpora.dated("mouse", [1900] * 20))
    assert "two years" in refusal(corpus.post("/dater"), 422)
    assert "two years" in refusal(corpus.post("/dates", snippets=[{"text": MODERN}]), 422)


def test_scan_runs_over_independent_models_and_a_corpus_with_a_dater_can_be_deleted(corpus):
    corpus.upload(corpora.mouse())
    result(corpus.client, corpus.post("/dater", engine="independent", words=["mouse"], interval_years=20))
    assert dates(corpus, {"text": MODERN}, method="scan")[0]["year"] >= 1980
    ok(corpus.request("DELETE"))
