"""Whether the right words are counted, under each version of the rules."""

import io
import json
import re
from collections import Counter
from collections.abc import Iterable

from app import demo
from benchmarks import data
from benchmarks.measure import Table, scratch_server
from scan_core import Pipeline
from tests.client import Corpus, result

NOUNS = 2000
_AFTER_ARTICLE = re.compile(r"\b(?:an?|each|every|another) ([a-z]{3,})\b")
_REGULAR = ((r"(?<=[^aeiou])y$", "ies"), (r"(?<=[sxz])$|(?<=[cs]h)$", "es"), (r"$", "s"))


def _plural(noun: str) -> str:
    return next(re.sub(ending, plural, noun) for ending, plural in _REGULAR if re.search(ending, noun))


def _commonest_nouns(texts: Iterable[str]) -> list[tuple[str, str]]:
    """Words with their regular plurals, as each is most often written.

    No tagger or lemmatiser chooses them. A noun is a word that follows *a*, *each* or the like, or any acronym, and
    whose plural occurs too.
    """
    words, singulars = Counter[str](), set()
    for text in texts:
        words.update(re.findall(r"[A-Za-z]+", text))
        singulars.update(_AFTER_ARTICLE.findall(text))
    pairs = [(noun, _plural(noun)) for noun in singulars]
    pairs += [(word, word + "s") for word in words if word.isupper() and len(word) > 1]
    pairs = [pair for pair in pairs if words[pair[1]] and Pipeline(rules=1).analyse(pair[0])[1]]
    return sorted(pairs, key=lambda pair: (-words[pair[0]] - words[pair[1]], pair))[:NOUNS]


def plurals() -> Table:
    yield "corpus", "nouns", "rules", "plural has another lemma", "share", "such as"
    acl = (record for file in sorted(data.path("acl").glob("*.gz")) for record in data.records(f"acl/{file.name}"))
    for name, records in (("acl", acl), ("demo", demo.documents())):
        nouns = _commonest_nouns(record["text"] for record in records)
        for rules in (1, 2):
            pipeline = Pipeline(rules=rules)
            parted = [one for one, many in nouns if pipeline.terms(one) != pipeline.terms(many)]
            yield name, len(nouns), rules, len(parted), len(parted) / len(nouns), ", ".join(parted[:20])


def inputs() -> Table:
    """The numbers that `inputs/expected.json`, beside the data folder, gives for its files."""
    folder, checked, wrong = data.path("../inputs"), 0, []
    cases = json.loads((folder / "expected.json").read_text("utf-8"))
    with scratch_server() as client:
        for name, case in cases.items():
            corpus, expected = Corpus.create(client, language=case["language"]), case["expected"]
            file = io.BytesIO((folder / name).read_bytes())
            report = result(client, corpus.send(name, file, skip_invalid=True, **case.get("options", {})))
            pairs = [(key, report[key], value) for key, value in expected.items() if key in report]
            for word, total in expected.get("totals", {}).items():
                pairs.append((word, corpus.get("/frequency", term=word)["count"] if report["added"] else 0, total))
            checked += len(pairs)
            wrong += [f"{name}: {key}" for key, found, value in pairs if found != value]
    yield "files", "numbers checked", "wrong"
    yield len(cases), checked, ", ".join(wrong) or "none"


TABLES = [plurals, inputs]
