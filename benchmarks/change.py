"""Senses against people's judgments, and the ranking of change."""

from functools import cache

import numpy as np

from benchmarks import data
from scan_core import Document, Index, Periods, SenseModel, Snippets, Span, Target, extract_snippets, fit
from scan_core.change import wordnet

DWUG_SPANS = Span(1810, 1860), Span(1960, 2010)
BIRTH_SPANS = Span(1950, 1969), Span(2000, 2019)


@cache
def dwug() -> dict[str, tuple[Snippets, list[dict]]]:
    """Each word's snippets, and its records in the same order."""
    records = list(data.records("dwug_en/uses.jsonl.gz"))
    index = marked_index(records)
    found = {word: extract_snippets(index, Target.of(word, index)) for word in sorted(index.marks)}
    return {word: (snippets, [records[at] for at in snippets.documents]) for word, snippets in found.items()}


def marked_index(records: list[dict]) -> Index:
    return Index.build(
        Document.from_record({"id": at, "text": r["text"], "date": r["year"], "target": {"word": r["lemma"], **r}})
        for at, r in enumerate(records)
    )


@cache
def planted() -> tuple[dict[str, tuple[SenseModel, int]], dict[str, SenseModel]]:
    """Models of 40 hosts, each with the year from which a donor was rewritten as it, and of 200 untouched words."""
    index, rng = data.index("ungdc"), np.random.default_rng(0)
    axis, (early, late) = Periods.covering(index.span), (index.term_counts(index.during(s)) for s in BIRTH_SPANS)
    nouns = [
        word
        for word in index.most_frequent(2200)[400:]
        if min(early[index.term_ids[word]], late[index.term_ids[word]]) >= 100
        and (kinds := [synset.name.split(".")[-2] for synset in wordnet.synsets(word)])
        and kinds.count("n") > len(kinds) / 2
    ]
    pairs = rng.permutation(np.reshape(nouns[: len(nouns) // 2 * 2], (-1, 2))).tolist()  # of like frequency
    hosts = {}
    for host, donor in pairs[:40]:
        both = extract_snippets(index, Target(host, ((host,), (donor,))))
        own, year = extract_snippets(index, Target.of_term(host)), int(rng.integers(1975, 1996))
        is_host = np.isin(both.documents << 32 | both.starts, own.documents << 32 | own.starts)
        hosts[host] = fit(both.take(is_host | (both.years >= year)), axis), year
    untouched = [word for pair in pairs[40:140] for word in pair]
    return hosts, {word: fit(extract_snippets(index, Target.of_term(word)), axis) for word in untouched}
