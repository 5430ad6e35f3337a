"""The evaluation data. None of it is part of the project."""

import csv
import gzip
import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from app.processes import demo
from scan_core import Document, Index

FOLDER: Path | None = None


def path(name: str) -> Path:
    if FOLDER is None or not (FOLDER / name).exists():
        raise SystemExit(f"This table needs {name}. Name the folder that holds it with --data.")
    return FOLDER / name


def records(name: str) -> Iterator[dict[str, Any]]:
    with gzip.open(path(name), "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def table(name: str) -> list[dict[str, str]]:
    with path(name).open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t" if name.endswith(".tsv") else ","))


def ungdc_files() -> list[Path]:
    return sorted(path("ungdc").glob("*.jsonl.gz"))


def ungdc_records() -> Iterator[dict[str, Any]]:
    for file in ungdc_files():
        yield from records(f"ungdc/{file.name}")


def documents(corpus: str) -> Iterator[dict[str, Any]]:
    if corpus == "nyt":
        return records("nyt/headlines.jsonl.gz")
    if corpus == "acl":
        return records("acl/abstracts.jsonl.gz")
    return demo.documents() if corpus == "sotu" else ungdc_records()


@cache
def index(corpus: str) -> Index:
    """The index of `sotu`, `ungdc`, `nyt` or `acl`."""
    return Index.build(map(Document.from_record, documents(corpus)))


@cache
def texts(corpus: str) -> list[str]:
    """The text of each of its documents, by number."""
    return [record["text"] for record in documents(corpus)]
