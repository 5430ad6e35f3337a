"""Lexical change on real corpora, the speed of the routes, and categorisation."""

from typing import get_args

import numpy as np

from benchmarks import data
from benchmarks.corpora import uploaded
from benchmarks.measure import Table, memory_mb, scratch_server, seconds
from scan_core import Document, Index
from scan_core.categories.categoriser import Examples, Recipe, cross_validate
from scan_core.categories.classifiers import Algorithm
from scan_core.categories.modification import Modification, terms_to_modify, with_pseudo_terms
from scan_core.categories.stems import stem_counts
from tests.client import Corpus, ok, result

_UPLOADED_AT_ONCE = 2000
LISTS = {
    "/trends?direction=rising": "{term}",
    "/trends?direction=falling": "{term}",
    "/acronyms?": "{acronym} = {expansion} ({overtook})",
    "/replacements?": "{old} > {new}",
    "/tacit?": "{term} < {implied_by[0]}",
}


def _listed(corpus: Corpus, path: str, template: str, limit: int = 20) -> tuple[str, int, str]:
    """A list's path, its length, and its first items, each written by a template."""
    page = ok(corpus.request("GET", f"{path}&limit={limit}"))
    return path, page["total"], ", ".join(template.format(**item) for item in page["items"])


def _with_dates_shuffled(client, records: list[dict]) -> Corpus:
    years = np.random.default_rng(0).permutation([record["year"] for record in records]).tolist()
    redated = [record | {"year": year} for record, year in zip(records, years, strict=True)]
    corpus = Corpus.create(client)
    for start in range(0, len(redated), _UPLOADED_AT_ONCE):
        corpus.upload(redated[start : start + _UPLOADED_AT_ONCE])
    return corpus


def findings() -> Table:
    yield "corpus", "route", "found", "top"
    with scratch_server() as client:
        acl = Corpus.create(client)
        ungdc = uploaded(client)[0]
        result(client, acl.send("acl.jsonl.gz", data.path("acl/abstracts.jsonl.gz").read_bytes()))
        for name, corpus in (("acl", acl), ("ungdc", ungdc)):
            for path, template in LISTS.items():
                yield name, *_listed(corpus, path, template)
        for term in ("NMT", "LLM"):
            yield "acl", *_listed(acl, f"/acronyms?term={term}", LISTS["/acronyms?"])
        for term in ("ceylon", "under-developed"):
            yield "ungdc", *_listed(ungdc, f"/replacements?term={term}", "{new}", 5)
        for name, records in (("acl", data.records("acl/abstracts.jsonl.gz")), ("ungdc", data.ungdc_records())):
            corpus = _with_dates_shuffled(client, list(records))
            for path in ("/acronyms?overtook=true", "/replacements?", "/tacit?"):
                _, total, _ = _listed(corpus, path, "")
                yield f"{name}, dates shuffled", path, total, ""


def speed() -> Table:
    yield "ungdc", "first, seconds", "then, ms"
    asked = {
        "/frequency?term=": ["peace", "bank", "human rights", "oil", "power", "water"],
        "/search?q=": ["peace", "climate change", "nuclear weapons test", "debt relief", "apartheid", "sea law"],
        "/trends?": ["", "direction=falling", "ngram=2", "fit=robust", "ngram=1"],
        "/replacements?term=": ["ceylon", "mankind", "under-developed", "zaire"],
    }
    with scratch_server() as client:
        corpus = uploaded(client)[0]
        for path, values in asked.items():
            first, *rest = (seconds(lambda url=path + value: ok(corpus.request("GET", url))) for value in values)
            yield path.split("?")[0], first, round(1000 * np.median(rest))
        yield "peak MB", memory_mb(client), ""


def _nber() -> list[dict]:
    return [record for record in data.records("nber/titles.jsonl.gz") if record["category"]]


def modification() -> Table:
    """The paper's Figure 2, ten-fold: the gain in accuracy, in points, as more terms are modified."""
    algorithms = get_args(Algorithm)
    examples = _single_words(_nber())
    without_time = np.array(cross_validate([Recipe(algorithm) for algorithm in algorithms], examples, 10))
    yield "L, f", "occurrences modified", *algorithms
    yield "accuracy without time", "0%", *without_time
    for top_terms, factor in ((1, 8), (2, 3), (5, 1.5), (20, 1.5), (20, 1), (100, 0.5)):
        options = Modification(top_terms=top_terms, factor=factor)
        recipes = [Recipe(algorithm, "modification", options) for algorithm in algorithms]
        gains = cross_validate(recipes, examples, 10) - without_time
        share = _share_modified(examples, options)
        yield f"{top_terms}, {factor}", f"{share:.1%}", *(f"{100 * gain:+.1f}" for gain in gains)


def _single_words(records: list[dict]) -> Examples:
    """Examples without pairs of words, as in Liebscher 2004."""
    index = Index.build(map(Document.from_record, records))
    counts, stems = stem_counts(index, np.arange(len(records)))
    _, labels = np.unique([record["category"] for record in records], return_inverse=True)
    return Examples(counts[:, [" " not in stem for stem in stems]], index.dates, labels)


def _share_modified(examples: Examples, options: Modification) -> float:
    """The share of all occurrences that go to pseudo-terms."""
    modified = terms_to_modify(examples.counts, examples.dates, examples.labels, options)
    counts = with_pseudo_terms(examples.counts, examples.dates, modified, options)
    return counts[:, examples.counts.shape[1] :].sum() / examples.counts.sum()


def default_classifier() -> Table:
    records = _nber()
    yield "nber, every fifth title held out", "accuracy", "chosen", "seconds"
    with scratch_server() as client:
        corpus = Corpus.create(client)
        trained = {}
        corpus.upload([record for at, record in enumerate(records) if at % 5 != 0])
        taken = seconds(lambda: trained.update(result(client, corpus.post("/classifiers"), 900, 0.5)))
        guesses = ok(corpus.post(f"/classifiers/{trained['id']}/predictions", documents=records[::5]))["items"]
        right = [guess["category"] == record["category"] for guess, record in zip(guesses, records[::5], strict=True)]
        yield "default", np.mean(right), "{algorithm}, {time}".format(**trained["chosen"]), round(taken)


TABLES = [findings, speed, modification, default_classifier]
