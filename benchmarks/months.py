"""Terms in five years of headlines, with default settings.

A word's rise is the first month in which it has a quarter of its highest rate.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from benchmarks import data
from benchmarks.measure import Table, scratch_server
from tests.client import Corpus, result

_FILE = "nyt/headlines.jsonl.gz"
# The forms of each word, for a count that owes nothing to the product's tokens and lemmas.
_PLAIN = {
    "lockdown": "lockdowns?",
    "mask": "mask(?:s|ed)?",
    "vaccine": "vaccines?",
    "impeachment": "impeachments?",
}


@contextmanager
def _headlines() -> Iterator[Corpus]:
    with scratch_server() as client:
        corpus = Corpus.create(client)
        result(client, corpus.send("headlines.jsonl.gz", data.path(_FILE).read_bytes()), 900, 0.5)
        yield corpus


def _rise(rates: Sequence[float]) -> int:
    """The first period whose rate is a quarter of the highest."""
    return int(np.argmax(np.array(rates) >= max(rates) / 4))


def counts() -> Table:
    """Each month's count against that of a regular expression over the file, and the month in which a word rose."""
    records = list(data.records(_FILE))
    yield "word", "uses", "plain count", "months", "with equal counts", "rise", "per million before", "and then"
    with _headlines() as corpus:
        for word, forms in _PLAIN.items():
            pattern = re.compile(rf"\b{forms}\b", re.IGNORECASE)
            plain = Counter(record["date"][:7] for record in records for _ in pattern.finditer(record["text"]))
            frequency = corpus.get("/frequency", term=word)
            periods = frequency["periods"]
            equal = sum(period["count"] == plain[period["label"]] for period in periods)
            rates = [period["per_million"] for period in periods]
            rise = _rise(rates)
            step = periods[rise]["label"], round(rates[rise - 1]), round(rates[rise])
            yield word, frequency["count"], plain.total(), len(periods), equal, *step


TABLES = [counts]
