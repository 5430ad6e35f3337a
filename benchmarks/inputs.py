"""Upload small files through the API, and compare each with the right answer in its folder's `expected.json`.

    python -m benchmarks.inputs FOLDER [NAME ...]

An entry has the corpus's `language`, the upload's `options` and what is `expected`. An answer that is given in words
cannot be compared, so it is printed beside what the service did.
"""

import argparse
import json
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from fnmatch import fnmatch
from pathlib import Path
from typing import Any
from urllib.parse import quote

from fastapi.testclient import TestClient

from app.main import create_app
from app.state.runtime import Runtime
from app.state.settings import Settings
from tests.client import Corpus, ended, ok, result

_REMARKS = "or", "origin", "route", "train"  # keys of an answer that are no claims
_SHOWN = 400  # characters of a value


def _uploaded(corpus: Corpus, file: Path, case: dict[str, Any]) -> dict[str, Any]:
    """The report on a file, or the problem with which it was refused."""
    options = case.get("options", {})
    if "route" in case["expected"]:
        files = {"file": (file.name, file.read_bytes())}
        return corpus.request("POST", "/inventories/files", files=files, data=options).json()
    skips = bool(case["expected"].keys() & {"rejected_count", "year_of_each_date"})
    response = corpus.send(file.name, file.read_bytes(), skip_invalid=skips, **options)
    if not response.is_success:
        return response.json()
    job = ended(corpus.client, response.json())
    return job["result"] if job["status"] == "succeeded" else {"detail": job["error"]}


def _documents(corpus: Corpus) -> list[dict[str, Any]]:
    return [corpus.get(f"/documents/{quote(item['id'], safe='')}") for item in corpus.get("/documents")["items"]]


def _of_word(corpus: Corpus, word: str, what: str) -> dict[str, Any]:
    response = corpus.request("GET", f"/words/{quote(word, safe='')}/{what}")
    return response.json() if response.is_success else {}


def _found(corpus: Corpus, report: dict[str, Any], key: str, expected: dict[str, Any]) -> Any:
    """What the service has for one key of an answer, or None if that is given in words."""
    wanted = expected[key]
    match key:
        case "totals":
            return {word: _of_word(corpus, word, "concordance").get("total", 0) for word in wanted}
        case "senses_of_each_headword":
            return {word: len(_of_word(corpus, word, "inventory").get("senses", [])) for word in wanted}
        case "example":
            [word] = expected["senses_of_each_headword"]
            senses = _of_word(corpus, word, "inventory").get("senses", [])
            return next((example["text"] for sense in senses for example in sense["examples"]), "")
        case "senses":
            result(corpus.client, corpus.post("/models", words=[expected["train"]]), seconds=900)
            return len(_of_word(corpus, expected["train"], "timeline")["senses"])
        case "years":
            return [document["year"] for document in _documents(corpus)]
        case "texts":
            return sorted(document["text"] for document in _documents(corpus))
        case "text" | "author" if wanted[0].isupper():
            return next((document[key] for document in _documents(corpus)), "")
        case "year_of_each_date" if all(isinstance(year, int) for year in wanted.values()):
            years = {document["date"]: document["year"] for document in _documents(corpus)}
            return {date: years.get(date) for date in wanted}
        case "added" | "rejected_count" | "first_year" | "last_year":
            return "nothing" if report.get(key) is None else report[key]
    return None


def _account(corpus: Corpus, report: dict[str, Any]) -> Iterator[str]:
    """What a reader needs in order to judge an upload."""
    for key in ("detail", "warnings", "rejected", "skipped", "marked"):
        if report.get(key):
            yield f"{key}: {report[key]}"
    if documents := _documents(corpus):
        shown = [(item["date"], item["year"], item["author"], re.sub(r"\s+", " ", item["text"])) for item in documents]
        yield f"{len(shown)} stored: {[(*labels, text[:40]) for *labels, text in shown]}"


def check(client: TestClient, file: Path, case: dict[str, Any]) -> tuple[str, list[str]]:
    """The verdict on one file, and the lines that explain it."""
    corpus = Corpus.create(client, language=case["language"])
    expected = case["expected"]
    report = _uploaded(corpus, file, case)
    found = {key: _found(corpus, report, key, expected) for key in expected if key not in _REMARKS}
    wrong = [
        f"{key}: {value}, not {expected[key]}" for key, value in found.items() if value not in (None, expected[key])
    ]
    in_words = [f"{key}: {expected[key]}" for key, value in found.items() if value is None]
    if wrong and "or" in expected:
        in_words.append(f"or: {expected['or']}")
    lines = [*wrong, *in_words, *_account(corpus, report)] if wrong or in_words else []
    ok(corpus.request("DELETE"))
    if wrong and "or" not in expected:
        return "WRONG", lines
    return "to be read" if in_words else "right", lines


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.inputs")
    parser.add_argument("folder", type=Path, help="it and the folders in it may each have an expected.json")
    parser.add_argument("names", nargs="*", help="files or patterns, such as 'date-*' or 'earlier/*'; by default, all")
    parser.add_argument("--untrained", action="store_true", help="leave out the files that need a word to be trained")
    asked = parser.parse_args()
    verdicts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        settings = Settings(database_url=f"sqlite:///{scratch}/inputs.db", index_folder=scratch, threads=1)
        with closing(Runtime.open(settings)) as runtime, TestClient(create_app(runtime), "http://127.0.0.1") as client:
            for answers in sorted(asked.folder.rglob("expected.json"), key=lambda path: len(path.parts)):
                for name, case in json.loads(answers.read_text(encoding="utf-8")).items():
                    path = (answers.parent / name).relative_to(asked.folder).as_posix()
                    is_named = any(fnmatch(path, pattern) or fnmatch(name, pattern) for pattern in asked.names or "*")
                    if is_named and not (asked.untrained and "train" in case["expected"]):
                        verdict, lines = check(client, asked.folder / path, case)
                        verdicts[verdict] += 1
                        print(f"{verdict}: {path}", *(line[:_SHOWN] for line in lines), sep="\n    ", flush=True)
    print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.items()))
    raise SystemExit(bool(verdicts["WRONG"]))


if __name__ == "__main__":
    main()
