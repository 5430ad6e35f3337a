import random
import unicodedata

import numpy as np
import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from scan_core import Document, Index, Mark, Pipeline, Target, extract_snippets, parse_date
from scan_core.index import pack, segment


def index_of(*texts, pipeline=None):
    return Index.build([Document(text, parse_date(1900), f"{at:04}") for at, text in enumerate(texts)], pipeline)


def matches(word, *texts):
    index = index_of(*texts)
    found = extract_snippets(index, Target.of(word, index))
    return [texts[d][a:b] for d, a, b in zip(found.documents, found.starts, found.ends, strict=True)]


@given(st.lists(st.text("abÉλ1 .,\n\u0301😀", max_size=30), max_size=4))
def test_tokens_agree_with_a_regular_expression(texts):
    tokens = Pipeline().tokenise(texts)
    for at, text in enumerate(texts):
        of_text = slice(tokens.bounds[at], tokens.bounds[at + 1])
        found = [
            (start, tokens.forms[kind])
            for start, kind in zip(tokens.starts[of_text], tokens.types[of_text], strict=True)
        ]
        assert found == [(m.start(), m[0]) for m in regex.finditer(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*", text)]


@pytest.mark.parametrize(
    ("written", "asked"),
    [
        ("हिन्दी", "हिन्दी"),
        (unicodedata.normalize("NFD", "λόγος"), "λόγος"),
        ("İstanbul", "istanbul"),
        ("Congreſs", "congress"),
        ("ﬁnances", "finance"),
        ("govern-\n  ment", "government"),
    ],
)
def test_a_word_is_one_token_with_offsets_as_written(written, asked):
    assert index_of(written).sizes.tolist() == [1]
    assert matches(asked, f"😀 On {written}, then") == [written]


def test_a_phrase_matches_across_a_space_or_hyphen_but_not_punctuation():
    text = "Ice creams, ice-cream and ice cream; on ice. Cream or ice - cream"
    assert matches("ice cream", text) == ["Ice creams", "ice-cream", "ice cream"]


def test_windows_hold_content_lemmas_and_stay_in_their_document():
    index = index_of("Old rivers flood.", "The state's men didn't rob the Banks of the growing web, computer or sea.")
    assert sorted(extract_snippets(index, Target.of("bank", index), 3).bags[0]) == sorted(
        ["state", "man", "rob", "grow", "web", "computer"]
    )


def test_verbatim_changes_and_drops_nothing():
    index = index_of("The Banks, bank of a_b", pipeline=Pipeline("verbatim"))
    assert sorted(extract_snippets(index, Target.of("bank", index)).bags[0]) == ["Banks,", "The", "a_b", "of"]


def test_marked_uses_come_first_and_are_not_counted_twice():
    marked = Document("steep shore river bank", parse_date(1900), "a", target=Mark("bank", 6, 11))
    both = Document("the bank lends", parse_date(1901), "b", target=Mark("bank", 4, 8))
    index = Index.build([marked, both])
    target = Target.of("bank", index)
    assert extract_snippets(index, target).starts.tolist() == [6, 4]
    assert extract_snippets(index, target, source="all").starts.tolist() == [6, 18, 4]
    assert sorted(extract_snippets(index, target).bags[0]) == ["river", "steep"]


def test_snippets_agree_with_plain_code_across_segments(monkeypatch):
    monkeypatch.setattr(segment, "SEGMENT_DOCUMENTS", 7)
    monkeypatch.setattr(pack, "FULL_WEIGHT", 1)
    rng = random.Random(1)
    texts = [rng.choices(["bank", "the", "river", "money", "of", "loan"], k=rng.randint(1, 25)) for _ in range(40)]
    expected = []
    for words in texts:
        for at in (at for at, word in enumerate(words) if word == "bank"):
            left, right = ([w for w in side if w not in ("the", "of", "bank")] for side in (words[:at], words[at:]))
            expected.append(sorted(left[-3:] + right[:3]))
    index = index_of(*map(" ".join, texts))
    bags = extract_snippets(index, Target.of("bank", index), 3).bags
    assert len(index.packs) == 6
    assert [sorted(bags[use]) for use in range(len(bags))] == expected


@pytest.mark.parametrize("types", [0, 5, 70_000])
def test_a_segment_survives_storage(types):
    text = "? " + " ".join(f"w{number}" for number in range(types))
    head, body = segment.build_segment(
        [Document(text, parse_date(1), "a"), Document("!", parse_date(2))], Pipeline("lemmas", "xx")
    )
    again = segment.SegmentBody.from_bytes(body.to_bytes())
    assert all(np.array_equal(getattr(again, name), value) for name, value in vars(body).items())
    assert segment.SegmentHead.from_bytes(head.to_bytes()).terms == head.terms
