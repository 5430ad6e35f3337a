"""A dictionary in a workbook, and a corpus file that is too large to be previewed whole."""

import io
import secrets

import openpyxl
from playwright.sync_api import expect

from tests import corpora
from tests.browser.steps import attach, downloaded, fill, press, see, visit
from tests.client import Corpus

ROWS = 1100
# Blanks cost next to nothing to read. Those in the texts take them past what a preview reads.
IN_TEXT, BETWEEN_FIELDS = " " * 16_000, " " * 48_000


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_a_dictionary_in_a_workbook_gives_its_words_their_senses(page, corpus):
    corpus.upload(corpora.mouse())
    visit(page, corpus, "/dictionary")
    content = workbook(
        ("Headword", "Id", "Gloss", "Example"),
        ("mouse", 1, "a small rodent, the cat’s prey", "The cat caught a mouse."),
        (None, 2, "a device for pointing", None),
        ("cat", 1, "a small feline", None),
    )
    attach(page, "dictionary.xlsx", content, "Dictionary file")
    press(page, "Upload")
    see(page, "Stored 3 senses of 2 words.")
    expect(page.get_by_role("listitem").filter(has_text="mouse")).to_contain_text("2 recorded senses")
    senses = corpus.get("/words/mouse/inventory")["senses"]
    assert [sense["id"] for sense in senses] == ["1", "2"]
    assert [example["text"] for example in senses[0]["examples"]] == ["The cat caught a mouse."]

    visit(page, corpus, "/words/mouse?view=dictionary")
    see(page, "a small rodent, the cat’s prey")
    see(page, "a device for pointing")


def test_a_file_over_64_mb_is_previewed_by_its_start_and_uploaded_whole(page, service, tmp_path):
    with (path := tmp_path / "large.jsonl").open("w") as file:
        for row in range(ROWS):
            file.write(f'{{"text": "Mouse number{IN_TEXT}{row}.",{BETWEEN_FIELDS}"date": {1900 + row // 11}}}\n')
        file.write('{"text": "The last row.", "date": "never"}\n')
    assert path.stat().st_size > 64 << 20
    corpus = Corpus(service, secrets.token_hex(6))
    page.goto("/#/upload")
    fill(page, "Name", corpus.name)
    page.get_by_label("File", exact=True).set_input_files(path)
    press(page, "Preview")
    summary = page.get_by_role("status").filter(has_text="new document")
    expect(summary).to_contain_text("In its first part")
    expect(summary).to_contain_text("0 rejected")
    expect(summary).not_to_contain_text("1999")
    [rejected] = downloaded(page, "Download all rejected rows").splitlines()[1:]
    assert rejected.startswith(f"{ROWS + 1},")

    page.get_by_label("Leave out rejected rows").check()
    press(page, "Upload")
    see(page, f"Added {ROWS:,} documents. Left out 1 rejected row.")
    see(page, "1900–1999")
    assert corpus.get("/words/mouse/concordance", order="latest", years=1999)["total"] == 11
