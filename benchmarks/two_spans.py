"""Surveys of `ungdc` between two given spans, with planted changes."""

import re
from collections.abc import Iterator, Mapping

from benchmarks import data, words
from benchmarks.change import BIRTH_SPANS, birth_pairs
from benchmarks.measure import Table
from benchmarks.surveys import COSTS, UNGDC_SPANS, Record, costs, served
from scan_core import Target
from scan_core.targets.uses import count_forms
from scan_core.text.english import NUMERALS


def planted_pairs() -> dict[str, dict[str, str]]:
    """For each half, 20 hosts with their donors: common nouns of like frequency. Names are discounted by design."""
    index = data.index("ungdc")
    hosts, others = birth_pairs()

    def is_common(word: str) -> bool:
        commonest_form = next(iter(count_forms(index, Target.of_term(word))))
        return commonest_form.islower() and word not in NUMERALS

    pairs = [(host, donor) for host, (donor, _) in hosts.items()] + list(zip(others[::2], others[1::2], strict=True))
    common = [pair for pair in pairs if all(map(is_common, pair))]
    return {"tuning": dict(common[:20]), "held out": dict(common[-20:])}


def with_planted(donors: Mapping[str, str]) -> Iterator[Record]:
    """The UN debates, with each donor written as its host from the start of the focus on."""
    index = data.index("ungdc")
    swaps = {}
    for host, donor in donors.items():
        for form in count_forms(index, Target.of_term(donor)):
            is_plural = form.lower() != donor and form.endswith("s")
            swaps[form.lower()] = f"{host}s" if is_plural else host
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, swaps))})\b", re.IGNORECASE)

    def swapped(match: re.Match[str]) -> str:
        host = swaps[match[0].lower()]
        return host.capitalize() if match[0][0].isupper() else host

    for record in data.ungdc_records():
        is_late = record["year"] >= BIRTH_SPANS[1].start
        yield record | {"text": pattern.sub(swapped, record["text"])} if is_late else record


def planted() -> Table:
    """The ranks of planted changes. The further back the reference, the more real changes they compete with."""
    yield "hosts", "reference", "of 20, in the top 40", "pass the cut-off", "their ranks", *COSTS
    for half in words.HALVES:
        hosts = planted_pairs()[half]
        with served(with_planted(hosts)) as corpus:
            for reference in ("1980..1999", UNGDC_SPANS["reference"]):
                taken = costs(corpus, reference=reference, focus=UNGDC_SPANS["focus"], train=0)
                survey = corpus.get("/surveys")["items"][0]["id"]
                rows = corpus.every(f"/surveys/{survey}/words", limit=1000, width=0)
                ranks = [rank for rank, row in enumerate(rows, 1) if row["word"] in hosts]
                passing = sum(rows[rank - 1]["passes"] for rank in ranks)
                yield half, reference, sum(rank <= 40 for rank in ranks), passing, " ".join(map(str, ranks)), *taken


TABLES = [planted]
