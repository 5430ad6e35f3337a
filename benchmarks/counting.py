"""Whether the right words are counted.

spaCy picks the commonest nouns that have a plural. A dozen plurals were corrected with these lists in view.
"""

import io
import json
from collections import Counter, defaultdict

from app.processes import demo
from benchmarks import data
from benchmarks.measure import Table, scratch_server
from scan_core import Pipeline
from scan_core.text.annotation import spacy_model
from tests.client import Corpus, result

NOUNS = 2000
_EXAMPLES = 20  # nouns that are listed in a row
_TAGGED_CHARACTERS = 15_000_000  # of each corpus, spread evenly over it


def _commonest_nouns(texts: list[str]) -> list[tuple[str, str]]:
    """Nouns whose plural occurs, each with the commonest spelling of both. spaCy says which they are, not our rules."""
    step = max(round(sum(map(len, texts)) / _TAGGED_CHARACTERS), 1)
    sample = texts[::step]
    spellings: dict[str, dict[str, Counter[str]]] = {"NN": defaultdict(Counter), "NNS": defaultdict(Counter)}
    for document in spacy_model("en").pipe(sample, batch_size=4):
        for word in document:
            if word.tag_ in spellings and word.is_alpha and len(word) > 1:
                spellings[word.tag_][word.lemma_.lower()][word.text] += 1
    singulars = spellings["NN"]
    plurals = spellings["NNS"]
    counts = {noun: singulars[noun].total() + plurals[noun].total() for noun in singulars.keys() & plurals.keys()}
    nouns = sorted(counts, key=lambda noun: (-counts[noun], noun))
    return [(_commonest(singulars[noun]), _commonest(plurals[noun])) for noun in nouns[:NOUNS]]


def _commonest(spellings: Counter[str]) -> str:
    [(spelling, _)] = spellings.most_common(1)
    return spelling


def plurals() -> Table:
    """How many of the commonest nouns are counted apart from their plural."""
    yield "corpus", "nouns", "plural has another lemma", "share", "such as"
    acl = (record for file in sorted(data.path("acl").glob("*.gz")) for record in data.records(f"acl/{file.name}"))
    for name, records in (("acl", acl), ("demo", demo.documents())):
        nouns = _commonest_nouns([record["text"] for record in records])
        pipeline = Pipeline()
        parted = [one for one, many in nouns if pipeline.terms(one) != pipeline.terms(many)]
        yield name, len(nouns), len(parted), len(parted) / len(nouns), ", ".join(parted[:_EXAMPLES])


def inputs() -> Table:
    """The numbers that `inputs/expected.json`, beside the data folder, gives for its files."""
    folder = data.path("../inputs")
    checked = 0
    wrong = []
    cases = json.loads((folder / "expected.json").read_text("utf-8"))
    with scratch_server() as client:
        for name, case in cases.items():
            corpus = Corpus.create(client, language=case["language"])
            expected = case["expected"]
            file = io.BytesIO((folder / name).read_bytes())
            report = result(client, corpus.send(name, file, skip_invalid=True, **case.get("options", {})))
            comparisons = [(key, report[key], value) for key, value in expected.items() if key in report]
            for word, total in expected.get("totals", {}).items():
                count = corpus.get("/frequency", term=word)["count"] if report["added"] else 0
                comparisons.append((word, count, total))
            checked += len(comparisons)
            wrong += [f"{name}: {key}" for key, actual, value in comparisons if actual != value]
    yield "files", "numbers checked", "wrong"
    yield len(cases), checked, ", ".join(wrong) or "none"


TABLES = [plurals, inputs]
