"""No answer depends on how a corpus is cut into packs, on whether they lie in files, or on what was removed."""

import random
from collections import Counter
from dataclasses import astuple
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scan_core import Document, Index, Periods, Pipeline, Span, Target, extract_snippets, keywords
from scan_core.index.counting import count_of
from scan_core.index.names import coded, united
from scan_core.index.ordering import following, foremost
from scan_core.index.pack import packs_of
from scan_core.index.pack_files import open_pack, save
from scan_core.index.reprints import reprints
from scan_core.index.segment import build_segment
from scan_core.targets.respellings import respellings
from scan_core.targets.uses import Uses
from scan_core.terms import lexicon
from scan_core.terms.acronyms import acronyms
from scan_core.terms.trends import characteristic, trends

PIECES = [
    *["river", "rivers", "bank", "Banks", "the", "of", "colour", "color", "to-day", "today", "under-developed"],
    *["river bank", "river-bank", "very very very", "river basin board (RBB)", "RBB", "naïve", "bank.", "Ωmega,"],
]
QUERIES = ["bank", "river bank", "the river of", "colour", "today", "very very", "RBB", "naïve", "absent"]


def documents_of(rng):
    records = [
        {
            "id": rng.choice(["a", "B", "é", "10", "9"]) + str(number),
            "text": " ".join(rng.choices(PIECES, k=rng.randint(1, 30))),
            "date": rng.randint(1900, 1905),
            "author": rng.choice([None, "Ada", "Bo"]),
        }
        for number in range(60)
    ]
    for copy, original in zip(records[:3], records[-3:], strict=True):
        copy["text"] = original["text"]
    for record in records[::9]:
        record["target"] = {"word": "bank", "start": 0, "end": 2}
    return [Document.from_record(record) for record in records]


def filed_index(documents, removed, rng, folder):
    cuts = [0, *sorted(rng.sample(range(1, len(documents)), 8)), len(documents)]
    segments = [(start, *build_segment(documents[start:stop], Pipeline())) for start, stop in pairwise(cuts)]
    packs = []
    for start, stop in pairwise([0, 1, 4, 6, 9]):
        save(folder / f"{start}.pack", *packs_of(segments[start:stop]))
        packs.append(open_pack(folder / f"{start}.pack"))
    return Index(Pipeline(), packs, removed)


def answers(index):
    """All that is read from an index, with documents and words by name."""

    def uses(query):
        target = Target.of(query, index)
        found = Uses.of(index, target)
        latest = found.in_text(index, found.dated(index, index.alive, 25, latest=True))
        rows, starts, ends = (column.tolist() for column in (latest.rows, latest.starts, latest.ends))
        bags = extract_snippets(index, target, 2, source="all").bags
        places = [(index.keys[row], start, end) for row, start, end in zip(rows, starts, ends, strict=True)]
        windows = [bags[use] for use in range(len(bags))]
        return places, found.form_counts(index.alive), windows, count_of(index, query), respellings(index, target)

    terms = lexicon.Lexicon.of(index)
    periods = Periods(1900, 1, 6)
    rising = trends(terms, periods, index.alive, True, None, "least_squares", 1)
    return {
        "uses": [uses(query) for query in QUERIES],
        "totals": np.stack(astuple(index.date_totals().dates) + astuple(index.date_totals())[1:]).tolist(),
        "terms": {terms.name(unit): (terms.totals[unit], terms.fragments[unit]) for unit in range(len(terms))},
        "trends": [(terms.name(item.unit), item.slope, item.count, item.documents) for item in rising],
        "typical": [
            [(terms.name(unit), *figures) for unit, *figures in top]
            for top in characteristic(terms, periods, index.alive, None, 1, 5)
        ],
        "acronyms": [
            (item.acronym, item.expansion, item.acronym_uses.counts.sum(), item.expansion_uses.counts.sum())
            for item in acronyms(index)
        ],
        "reprints": [[index.keys[row] for row in group] for group in reprints(index)],
        "keywords": keywords(index, Span(1900, 1902), Span(1903, 1905)),
    }


@pytest.mark.parametrize("seed", range(4))
def test_packs_in_files_with_removals_answer_like_the_living_documents_indexed_at_once(seed, tmp_path, monkeypatch):
    rng = random.Random(seed)
    documents = documents_of(rng)
    removed = rng.sample(range(3, 57), 12)
    monkeypatch.setattr(lexicon, "MAX_PAIRS", 25)  # so that some are cut off, among them ties
    expected = answers(Index.build(document for number, document in enumerate(documents) if number not in removed))
    assert all(expected.values())
    used = {query for query, (places, *_) in zip(QUERIES, expected["uses"], strict=True) if places}
    assert used >= set(QUERIES) - {"absent", "the river of"}  # three words in a row come up only by chance
    monkeypatch.setattr(lexicon, "_SUMMED_AT_ONCE", 30)
    for _ in range(2):  # the second time, what was worked out from each pack is read from its files
        assert answers(filed_index(documents, removed, random.Random(seed), tmp_path)) == expected


@pytest.mark.parametrize("years", [None, Span(1902, 1903)])
def test_pages_of_documents_agree_with_sorting(years, tmp_path):
    rng = random.Random(0)
    documents = documents_of(rng)
    index = filed_index(documents, range(10, 30), rng, tmp_path)
    filings = [(document.date.first_and_last_day[0], document.key) for document in documents]
    rows = np.flatnonzero(index.during(years))
    expected = sorted(rows.tolist(), key=filings.__getitem__)
    assert len(expected) > 7
    paged = []
    while len(page := following(index, filings[paged[-1]] if paged else None, 3, years)):
        paged += page.tolist()
    assert paged == expected
    merits = rows % 3
    assert rows[foremost(index, rows, 7, [merits])].tolist() == sorted(expected, key=lambda row: -(row % 3))[:7]


def test_the_lexicon_counts_as_plain_code_does():
    rng = random.Random(0)
    texts = [rng.choices(["oak", "elm", "yew", "the"], k=12) for _ in range(20)]
    index = Index.build(Document.from_record({"text": " ".join(words), "date": 1900}) for words in texts)
    terms = lexicon.Lexicon.of(index)
    table = terms.by_document(np.arange(len(terms))).toarray()
    for row, words in enumerate(texts):
        counted = Counter({terms.name(unit): count for unit, count in enumerate(table[row]) if count})
        names = {*words, *map(" ".join, pairwise(words))}
        assert counted == {name: " ".join(words).count(name) for name in names if "the" not in name}


@given(
    st.lists(st.lists(st.text(st.characters(exclude_categories=["Cs"]), max_size=3)), max_size=5),
    st.text("aé", max_size=2),
)
def test_names_are_sorted_found_and_united_as_python_would(lists, prefix):
    names, ids = united([coded(strings)[0] for strings in lists])
    expected = sorted({name for strings in lists for name in strings})
    assert list(names) == expected
    assert [names.take(new) for new in ids] == [sorted(set(strings)) for strings in lists]
    assert names.find_all([*expected, "absent"]).tolist() == [*range(len(expected)), -1]
    assert [names[at] for at in names.beginning_with(prefix)] == [name for name in expected if name.startswith(prefix)]
