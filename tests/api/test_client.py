"""The Python client, as a notebook uses it."""

import pickle
import warnings
from concurrent.futures import ThreadPoolExecutor

import httpx
import numpy as np
import pandas as pd
import pytest

import sensescan
from sensescan import _connection
from tests import corpora, planted, result_types
from tests.chat_server import MODEL, chat_server
from tests.client import ok
from tests.editing import three_kinds

SPANS = (1900, 1949), (1980, 1999)


@pytest.fixture
def service(in_process):
    return sensescan.connect("http://127.0.0.1", progress=False)


@pytest.fixture
def name(corpus):
    """The name of a corpus that is not there."""
    ok(corpus.request("DELETE"))
    return corpus.name


def test_making_a_corpus_warns_of_a_language_without_lemmas(service, name):
    with pytest.warns(UserWarning, match="each inflected form is counted apart"):
        service.create(name, "ta")


def test_a_frame_becomes_a_timeline_and_can_be_run_twice(service, name, tmp_path):
    frame = pd.DataFrame(corpora.mouse())
    for _ in range(2):
        corpus = service.upload(name, frame)
        assert [
            model.word for model in corpus.train("mice", senses=2, interval_years=np.int64(10), context="window")
        ] == ["mouse"]
    timeline = corpus.timeline("mouse")
    shares = timeline.to_frame()
    assert corpus.info().documents == 400 and len(shares) == 2 * 10
    assert np.allclose(shares.groupby("start").share.sum(), 1, atol=0.01)
    assert shares.query("sense == 's2' and start >= 1980").uses.sum() == 100
    assert len(repr(timeline)) < 2500 and "<svg" in timeline._repr_svg_() and "may be topics" in timeline._repr_html_()
    assert pickle.loads(pickle.dumps(timeline)).to_frame().equals(shares)
    timeline.save(tmp_path / "mouse.png")
    assert (tmp_path / "mouse.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "dates",
    [
        [1900, 1950],
        [1900.0, 1950.0],
        ["1900", "2 June 1950"],
        pd.to_datetime(["1900-01-01", "1950-06-02"]),
        pd.to_datetime(["1900-01-01", "1950-06-02"], utc=True),
        pd.PeriodIndex(["1900", "1950"], freq="Y"),
        pd.Categorical([1900, 1950]),
    ],
    ids=["int", "float", "text", "timestamp", "zoned", "period", "categorical"],
)
def test_dates_of_any_type_and_gaps_are_read(service, name, dates):
    frame = pd.DataFrame({"Year": dates, "Text": ["A mouse.", "A cat."], "page": [3, np.nan], "author": [None, "B"]})
    first, second = service.upload(name, frame.set_index("Year")).documents()
    assert (first.year, first.meta, first.author) == (1900, {"page": 3}, None)
    assert (second.year, second.meta, second.author) == (1950, {}, "B")


def test_failures_have_the_services_own_words(service, name):
    rows = [{"text": "A mouse.", "date": 1900}, {"text": "A cat.", "date": "never"}]
    with pytest.raises(sensescan.ServiceError, match="Row 2") as refused:
        service.upload(name, rows)
    assert refused.value.problem["rejected_count"] == 1
    with pytest.raises(sensescan.ServiceError, match="There is no corpus"):
        service.corpus(name)
    with pytest.warns(sensescan.SensescanWarning, match="Rows left out: 1"):
        corpus = service.upload(name, rows, "English", skip_invalid=True)
    with pytest.raises(sensescan.JobError, match="mouse: It has 1 use"):
        corpus.train("mouse", context="window")
    with pytest.raises(sensescan.SensescanError, match="exists, in 'en'"):
        service.upload(name, rows[:1], "de")
    with pytest.raises(ValueError, match="no value for 'genre'"):
        corpus.documents(where={"genre": []})


def test_lists_and_batches_of_any_length_come_whole(service, mouse, monkeypatch):
    monkeypatch.setattr(_connection, "_PAGE_SIZE", 30)
    corpus = service.corpus(mouse.name)
    assert corpus.uses("mouse") == mouse.get("/words/mouse/uses", limit=1000)["items"]
    some = corpus.uses("mouse", "s2", years=(1980, 1989), where={"genre": ["news", "fiction"]}, limit=45)
    assert (len(some), some.about.total) == (45, 50)
    assert "20 of 50 shown" in some._repr_html_()
    senses = corpus.disambiguate("mouse", pd.Series(["Click the mouse on the screen."] * 1001)).to_frame().sense
    assert senses.tolist() == ["s2"] * 1001


def test_users_text_stays_text_in_a_notebook(service, name):
    corpus = service.upload(name, [{"id": "../<b>", "text": "A <script> mouse.", "date": 1900}])
    for answer in (corpus.concordance("mouse"), corpus.document("../<b>")):
        assert "&lt;script&gt;" in answer._repr_html_() and "<b>" not in answer._repr_html_()


def test_an_entry_is_edited_cited_and_exported(service, name, tmp_path):
    corpus = service.upload(name, three_kinds())
    corpus.train("mouse", senses=3, context="window")
    seen = corpus.timeline("mouse")
    corpus.edit("mouse", "name", sense="s2", name="device", seen=seen)
    with pytest.raises(sensescan.ServiceError, match="somebody else edited it"):
        corpus.edit("mouse", "reject", sense="s3", seen=seen)
    corpus.edit("mouse", "exclude", uses=corpus.uses("mouse").to_frame().query("year == 1900"))
    assert len(corpus.excluded("mouse")) == 3
    assert [use.sense for use in corpus.edited("mouse", 2)] == [None] * 3
    assert "<gloss>device" in corpus.export("mouse", tmp_path / "mouse.xml").read_text()

    cited = corpus.cite("mouse")
    assert (cited.model, cited.version, cited.documents) == (seen.model, 2, 460)
    twin = service.upload(f"{name}-twin", three_kinds()[:200:-1])
    twin.add(three_kinds())
    twin.train("mouse", senses=1, context="window")
    assert twin.cite("mouse").corpus_checksum == cited.corpus_checksum
    corpus.replace_document("shy-0", "A shy mouse.", 1930)
    assert corpus.cite("mouse") == cited
    corpus.train("mouse", senses=3, context="window")
    assert corpus.cite("mouse").corpus_checksum != cited.corpus_checksum


def test_the_types_of_answers_are_those_of_the_api():
    assert result_types.FILE.read_text() == result_types.source(), "run python -m tests.result_types"


def test_every_method_reaches_its_route(service, runtime, name, tmp_path, monkeypatch):
    warnings.simplefilter("ignore", sensescan.SensescanWarning)
    corpus = service.create(name)
    documents = [document | {"category": document["genre"]} for document in planted.chronicle()]
    (tmp_path / "words.csv").write_text("word,definition\nunion,a league\n")
    (tmp_path / "undated.csv").write_text("text\nA mouse and a radio.\n")
    called = set()

    def call(method, *arguments, **options):
        """An answer, once it has been shown in each way."""
        called.add(method)
        answer = getattr(corpus, method)(*arguments, **options)
        if isinstance(answer, sensescan.Record | sensescan.Table):
            assert isinstance(answer.to_frame(), pd.DataFrame) and "<" in answer._repr_html_()
            assert len(repr(answer)) < 4000
            for record in answer if isinstance(answer, list) else [answer]:
                assert set(type(record).__annotations__) <= set(record), f"{method} has the wrong type"
        return answer

    assert call("preview", documents).added == service.preview(documents).added == call("add", documents).added == 400
    assert call("estimate_training", "mouse", context="window").words == 1
    [old] = call("train", "mouse", senses=1, context="window")
    survey = call("survey", *SPANS, train=0, context="window")
    assert survey[0].word == "mouse"
    call("train", ["mouse"], senses=2, context="window")
    for method in ("info", "documents", "statistics", "fields", "words", "models", "surveys"):
        assert call(method), method
    assert call("trends")[0].term == "radio" and call("period_terms")
    assert [(pair.old, pair.new) for pair in call("replacements")] == [("buggy", "radio")]
    for method in ("acronyms", "tacit", "coverage", "classifiers"):
        assert call(method) == [], method
    for method in ("timeline", "entry", "diff", "moved", "wordnet", "cite", "concordance", "frequency", "collocates"):
        assert call(method, "mouse"), method
    for method in ("history", "resorting", "excluded"):
        assert call(method, "mouse") == [], method
    assert call("search", "mouse")
    assert call("neighbours", "yeti") == []  # a word with uses would need the encoder
    assert "radio" in call("phrases", "radio")[0].phrase
    assert call("novelty", "mouse", *SPANS).change == call("changes", *SPANS)[0].change
    assert call("keywords", *SPANS)[0].word == "radio"
    assert set(call("contrast", "mouse", "party").to_frame().value) == {"Left", "Right"}
    assert call("group_collocates", "mouse", "party", "Left", "Right").about.second.where == ["party:Right"]
    assert call("frequency", "mouse", years=(1900, 1909)).count == 40
    assert call("similar", "mouse", call("uses", "mouse", limit=1)[0]) and call("sense_words", "mouse", "s1")
    assert call("antedatings", "mouse", "s1", 2000) and call("disambiguate", "mouse", "A mouse.")
    assert [use.match for use in call("tag", "Mice, or a mouse?")] == ["Mice", "mouse"]
    monkeypatch.undo()  # the language model's client needs the real httpx
    with chat_server(runtime.settings):
        assert call("draft_definitions", "mouse").senses[0].suggestion.source == MODEL
    call("discard_drafts", "mouse")
    assert call("edit", "mouse", "review").version == 1
    assert call("edited", "mouse", 1) == []
    assert call("survey_words", survey.about.id, "new")[0].word == "radio"
    assert call("set_inventory", "mouse", "wordnet").senses == call("inventory", "mouse").senses
    seen = corpus.inventory("mouse")
    corpus.set_inventory("mouse", seen.senses[:1], seen=seen)
    with pytest.raises(sensescan.ServiceError, match="is at version 2, not 1"):
        corpus.set_inventory("mouse", seen.senses[1:], seen=seen)
    assert call("undo_inventory", "mouse", 2) == call("inventory_history", "mouse")[0]
    assert corpus.inventory("mouse").senses == corpus.inventory("mouse", version=1).senses
    assert call("add_dictionary", tmp_path / "words.csv").words == 1
    assert len(call("train_dictionary", context="window")) == 2
    assert call("date", "A radio.", prior=(1950, 1999), force=True)[0].year >= 1950  # which waits for a dater
    assert call("train_dater", top=3) == call("dater")
    assert all(found.disagreement >= 2 for found in call("misdated"))
    classifier = call("train_classifier", algorithm="naive_bayes", time="none", folds=2).id
    assert call("categorise", classifier, documents[:1])[0].category and call("fill_categories", classifier).filled == 0
    assert call("replace_document", "d0", "A mouse.", 1900) == call("document", "d0")
    for file in (
        call("export", "mouse", tmp_path / "a.xlsx"),
        call("export_survey", survey.about.id, tmp_path / "a.csv"),
        call("save_parameters", old.id, tmp_path / "a.npz"),
        call("date_file", tmp_path / "undated.csv", tmp_path / "dates.csv"),
    ):
        assert file.stat().st_size > 50
    assert call("pin_model", old.id).pinned
    corpus.add([use | {"date": 1999} for use in corpora.news("zorb", corpora.ANIMAL, 0, 4)])
    assert [model.word for model in call("refresh")] == ["mouse", "union"]
    [alert] = call("alerts", 1999, word="zorb")
    assert len(call("alert_uses", alert.id)) == alert.uses == 12
    assert call("dismiss_alert", alert.id).dismissed
    assert not call("set_auto_refresh", False).auto_refresh
    [job] = service.jobs(limit=1, corpus=name)
    assert service.wait(job.id) == service.cancel(job.id).result
    doomed = {
        "document": "d0",
        "model": old.id,
        "survey": survey.about.id,
        "inventory": "mouse",
        "classifier": classifier,
    }
    for kind, which in doomed.items():
        call(f"delete_{kind}", which)
    call("delete_dater")
    call("delete")
    assert name not in [corpus.name for corpus in service.corpora()]
    assert called == {method for method in dir(sensescan.Corpus) if not method.startswith("_")}


def losing(service, monkeypatch, *kinds):
    """Lose the answer to the first request of each kind, a method and a part of a path, after it is carried out."""
    waiting = list(kinds)
    real = service._connection._http.request

    def request(method, url, **options):
        response = real(method, url, **options)
        for kind in waiting:
            if method == kind[0] and kind[1] in url:
                waiting.remove(kind)
                raise httpx.ReadError("the connection dropped")
        return response

    monkeypatch.setattr(service._connection._http, "request", request)
    monkeypatch.setattr(_connection, "_FIRST_RETRY_SECONDS", 0)
    return waiting


def test_a_dropped_connection_loses_nothing_and_repeats_nothing(service, name, monkeypatch):
    waiting = losing(service, monkeypatch, ("POST", "/corpora"), ("POST", "/files"), ("GET", "/jobs/"), ("DELETE", ""))
    corpus = service.upload(name, corpora.mouse())
    assert len(service.jobs(corpus=name)) == 1
    corpus.delete_document("animal-1900-0")
    assert corpus.info().documents == len(corpora.mouse()) - 1
    assert waiting == []


def test_a_first_upload_outlives_a_client_that_gives_up(service, name, monkeypatch):
    losing(service, monkeypatch, *[("GET", "/jobs/")] * _connection._TRIES)
    with pytest.raises(sensescan.UnreachableError, match="The job goes on"):
        service.upload(name, corpora.mouse())
    assert service.wait(service.jobs(corpus=name)[0].id).added == len(corpora.mouse())


def test_notebooks_may_upload_to_one_new_name_at_once_though_one_is_refused(service, name):
    documents = corpora.mouse()
    parts = [documents[:100], [{"text": "A cat.", "date": "never"}], documents[100:]]
    with ThreadPoolExecutor(len(parts)) as pool:
        uploads = [pool.submit(service.upload, name, part) for part in parts]
    assert [upload.exception() is None for upload in uploads] == [True, False, True]
    assert service.corpus(name).info().documents == len(documents)


def test_wordnet_is_asked_for_by_the_name_that_the_api_uses(service, name):
    corpus = service.create(name)
    named = corpus.set_inventory("mouse", source="wordnet", pos="NOUN", editor="Ann")
    assert named.senses == corpus.set_inventory("mouse", "wordnet", pos="NOUN", version=named.version).senses
    assert corpus.inventory_history("mouse")[-1].editor == "Ann"


def test_a_format_may_differ_from_the_files_name(service, mouse, tmp_path):
    corpus = service.corpus(mouse.name)
    assert corpus.save_parameters(corpus.models()[0].id, tmp_path / "a.txt", format="json").read_text().startswith("{")


def test_a_table_goes_on_from_its_cursor(service, mouse):
    corpus = service.corpus(mouse.name)
    first = corpus.uses("mouse", limit=3)
    assert first + corpus.uses("mouse", limit=2, cursor=first.about.next) == corpus.uses("mouse", limit=5)


def test_a_correction_takes_ones_own_fields_and_drops_a_mark_only_on_request(service, name):
    mark = {"word": "mouse", "start": 2, "end": 7}
    corpus = service.upload(name, [{"id": "a", "text": "A mouse.", "date": 1900, "target": mark}])
    corrected = corpus.replace_document("a", "A mouse.", 1901, author="B", party="Whig")
    assert (corrected.author, corrected.meta, corrected.target) == ("B", {"party": "Whig"}, mark)
    assert corpus.replace_document("a", "A mouse.", 1901, target=None).target is None
