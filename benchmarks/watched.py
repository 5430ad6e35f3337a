"""The words of `nyt` that are watched in its replay, and the senses that are planted in them."""

import re
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from benchmarks import births, data
from scan_core import Periods

FIRST_YEAR = "2020"  # that is replayed. The years before it are uploaded at once
FORTNIGHTS = Periods("2020-01-01", "2w", 53)
PLANTED = 20
OTHERS = 36
USES = 200, 3000  # the fewest and the most of another word
_BIRTHDAYS = Periods("2020-02-01", "1d", 600)


class Meaning(NamedTuple):
    """Model-labelled."""

    pattern: str  # for the headlines in which a word has it, more or less
    tenth_use: str  # its date, by reading those


REAL = {
    "remote": Meaning(r"remote(ly)?[ -](work|learn|school|class|instruct)|\b(work\w*|go\w*) remote", "2020-03-25"),
    "shot": Meaning("vaccin|covid|virus|pfizer|moderna|dose|flu ", "2020-08-21"),
    "booster": Meaning("vaccin|covid|virus|pfizer|moderna|dose|shot", "2021-07-02"),
    "delta": Meaning("variant|surge|infect", "2021-06-18"),
}


class Planting(NamedTuple):
    donor: str  # the noun that is written as the host,
    first_date: str  # from this day on


@cache
def plantings(half: str) -> dict[str, Planting]:
    """Those of each host. The pairs of `births` and the 20 after them were tuned on, and the next 20 are held out."""
    pairs = list(births.pairs("nyt", 3 * PLANTED).items())
    return {
        host: Planting(donor, _BIRTHDAYS[np.random.default_rng(list(host.encode())).integers(_BIRTHDAYS.count)].label)
        for host, donor in (pairs[:PLANTED] if half == "tuning" else pairs[-PLANTED:])
    }


@cache
def others(half: str) -> list[str]:
    """Words that were drawn by chance from those of middling frequency that are not mostly names."""
    index, texts = data.index("nyt"), data.texts("nyt")
    counts = index.term_counts(index.alive)
    taken = {*REAL, *(word for pair in births.pairs("nyt", 3 * PLANTED).items() for word in pair)}
    written = re.findall(r"\b[a-z]+\b", " ".join(texts[::10]))
    in_lower_case = dict(zip(*np.unique(written, return_counts=True), strict=True))

    def is_suitable(word: str) -> bool:
        count = counts[index.term_ids[word]]
        return word not in taken and USES[0] <= count <= USES[1] and 10 * in_lower_case.get(word, 0) >= count / 5

    drawn = list(filter(is_suitable, np.random.default_rng(1).permutation(sorted(index.most_frequent(6000))).tolist()))
    return drawn[:OTHERS] if half == "tuning" else drawn[2 * OTHERS : 3 * OTHERS]


@cache
def documents(half: str) -> tuple[list[dict[str, Any]], dict[str, list[dict[str, Any]]]]:
    """The headlines with their plantings, in order of date, and those that have each planted or real new meaning."""
    records = sorted(data.records("nyt/headlines.jsonl.gz"), key=lambda record: record["date"])
    later = [record for record in records if record["date"] >= FIRST_YEAR]
    changed = {}
    for host, (donor, first_date) in plantings(half).items():
        pattern = re.compile(rf"\b{donor}\b", re.IGNORECASE)
        changed[host] = [record for record in later if record["date"] >= first_date and pattern.search(record["text"])]
        for record in changed[host]:
            record["text"] = pattern.sub(lambda use, to=host: to.title() if use[0][0].isupper() else to, record["text"])
    for word, meaning in REAL.items():
        having = [record for record in later if word in record["text"].lower()]
        changed[word] = [record for record in having if re.search(meaning.pattern, record["text"], re.IGNORECASE)]
    return records, changed
