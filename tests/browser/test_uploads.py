"""Files, from choosing one to the corpus that it makes."""

import csv
import io
import os
import secrets
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.steps import attach, button, confirm, dialog, downloaded, fill, follow, press, see, visit
from tests.client import Corpus, ok

TABLE = "text,date,printed\nEine Maus lief.,1900,1950\nDie Mäuse liefen.,1901,1951\n"
TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><profileDesc><creation><date when="1887"/></creation>
</profileDesc></teiHeader><text><body><p>A mouse ran.</p></body></text></TEI>"""
CONLLU = "# newdoc id = a\n# date = 1887\n# text = Mice ran\n1\tMice\tmouse\tNOUN{0}\n2\tran\trun\tVERB{0}\n\n"
VERTICAL = '<text id="a" year="1887">\nMice\tNNS\tmouse\nran\tVBD\trun\n</text>\n'


def zipped():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("story_1887.txt", "A mouse ran.")
    return file.getvalue()


@pytest.fixture
def new(page, service):
    """A corpus that is not made yet, with its name typed into the page for new ones."""
    corpus = Corpus(service, secrets.token_hex(6))
    page.goto("/#/upload")
    fill(page, "Name", corpus.name)
    return corpus


def jobs(corpus):
    return ok(corpus.client.get("/v1/jobs", params={"corpus": corpus.name}))["items"]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.xml", TEI), ("a.conllu", CONLLU.format("\t_" * 6)), ("a.vrt", VERTICAL), ("a.zip", zipped())],
    ids=["tei", "conllu", "vertical", "zip"],
)
def test_each_kind_of_file_is_previewed_and_uploaded(page, new, name, content):
    attach(page, name, content)
    press(page, "Preview")
    see(page, "1 new document, 1887")
    press(page, "Upload")
    follow(page, "mouse")
    expect(page.locator(".quotation")).to_contain_text("1887")


def test_a_preview_makes_nothing_and_later_changes_hold(page, new):
    attach(page, "a.csv", TABLE)
    press(page, "Preview")
    see(page, "2 new documents, 1900–1901")
    assert new.request("GET").status_code == 404
    new.name += "-de"
    fill(page, "Name", new.name)
    fill(page, "Language", "German")
    page.get_by_text("Options", exact=True).click()
    fill(page, "Date column", "printed")
    see(page, "have changed since the preview")
    button(page, "Upload").dblclick(delay=150)
    see(page, "Added 2 documents.")
    see(page, "2 documents, 6 words, 1950–1951")
    assert new.get()["language"] == "de" and len(jobs(new)) == 1


def test_a_name_in_use_or_with_a_space_is_refused_in_plain_words(page, corpus, new):
    attach(page, "a.csv", TABLE)
    fill(page, "Name", corpus.name)
    see(page, f"There is already a corpus called {corpus.name}")
    press(page, "Upload")
    expect(page.get_by_role("alert")).to_contain_text("Choose another name")
    assert corpus.get()["documents"] == 0 and not jobs(corpus)
    fill(page, "Name", "ACL abstracts")
    press(page, "Upload")
    expect(page.get_by_role("alert")).to_contain_text("no spaces. Try “ACL-abstracts”.")


def test_a_file_that_was_mended_is_asked_for_again(page, new, tmp_path):
    file = tmp_path / "a.csv"
    file.write_text(TABLE + "No date.,,\n")
    page.get_by_label("File", exact=True).set_input_files(file)
    press(page, "Preview")
    see(page, "1 rejected")
    file.write_text(TABLE)
    os.utime(file, (2e9, 2e9))
    press(page, "Preview")
    expect(page.get_by_role("alert")).to_contain_text("Choose the file again")
    page.get_by_label("File", exact=True).set_input_files(file)
    press(page, "Preview")
    see(page, "0 rejected")


def test_all_rejected_rows_are_shown_and_can_be_left_out(page, new):
    attach(page, "a.csv", "text,date\nA mouse.,1900\n" + "".join(f"Row {row}.,never\n" for row in range(42)))
    press(page, "Upload")
    expect(page.get_by_role("alert")).to_contain_text("or set “Leave out rejected rows”")
    expect(page.locator(".rejected tbody tr")).to_have_count(42)
    assert len(list(csv.DictReader(io.StringIO(downloaded(page, "Download all rejected rows"))))) == 42
    assert new.request("GET").status_code == 404
    page.get_by_label("Leave out rejected rows").check()
    press(page, "Upload")
    see(page, "Added 1 document. Left out 42 rejected rows.")
    page.wait_for_url(f"**/corpora/{new.name}")
    page.reload()
    press(page, "Dismiss")
    follow(page, "Jobs")
    page.get_by_text("The rejected rows").click()
    expect(page.locator(".rejected tbody tr")).to_have_count(42)


def test_a_far_year_is_uploaded_and_corrected_only_with_a_tick(page, new):
    rows = "".join(f"{year},A mouse.,{year}\n" for year in [*range(1900, 1920), 195])
    attach(page, "a.csv", f"id,text,date\n{rows}")
    press(page, "Upload")
    expect(page.get_by_role("alert")).to_contain_text("or set “The year is no typo”")
    page.get_by_label("The year is no typo").check()
    press(page, "Upload")
    see(page, "Added 21 documents")
    visit(page, new)
    follow(page, "documents from before 1900")
    follow(page, "195")
    press(page, "Correct…")
    fill(dialog(page), "Date", "98")
    press(dialog(page), "Save")
    see(dialog(page), "The year 98 lies far")
    page.get_by_label("The year is no typo").check()
    confirm(page, "Save")
    assert new.get("/documents/195")["year"] == 98


def test_a_mended_row_is_named_and_can_replace_its_document(page, new):
    attach(page, "a.csv", "text,year\nA mouse ran.,1900\nA cat sat.,1910\n")
    press(page, "Upload")
    see(page, "Added 2 documents")
    visit(page, new, "/upload")
    see(page, f"Add to {new.name}")
    attach(page, "a.csv", "text,year\nA mouse ran.,1900\nA cat sat.,1901\n")
    press(page, "Upload")
    expect(page.get_by_role("alert")).to_contain_text("Row 3: It has the text of the document")
    page.get_by_label("Changed rows").select_option("replace")
    press(page, "Upload")
    see(page, "Replaced 1 document.")
    assert [document["year"] for document in new.every("/documents")] == [1900, 1901]


def test_a_late_bad_row_fails_the_job_and_the_form_tries_again(page, new, service):
    rows = "".join(f"{'word ' * 2000}{row},1900\n" for row in range(900))
    attach(page, "late.csv", f"text,date\n{rows}The last.,never\n")
    press(page, "Upload")
    see(page.get_by_role("complementary"), "Failed. Row 902")
    page.get_by_label("Leave out rejected rows").check()
    press(page, "Upload")
    see(page, "Added 900 documents. Left out 1 rejected row.")
    visit(page, new, "/jobs?status=succeeded")  # the failed job went with the corpus that was made for it
    see(page.get_by_role("main"), "Upload: late.csv")
