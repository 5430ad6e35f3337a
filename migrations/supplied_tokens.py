"""For format 0007: the tokens, lemmas and tags that files brought, which until then only segments held.

A segment does not say which of its words were supplied. They were if they have tags, or are not what the rules that
indexed them make of the text. The rules 1 are kept here for that. The rules 2 are those of `scan_core.text` but for
`_SecondRules`: whoever changes those must keep here what they replace, or plain texts will be taken for annotated ones.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
import orjson
import regex
import simplemma
import zstandard
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from scan_core import archive
from scan_core.arrays import Ints
from scan_core.text.casefolding import casefold, lower, standardised
from scan_core.text.dictionary import dictionary
from scan_core.text.normal_forms import normalised
from scan_core.text.pipeline import Pipeline
from scan_core.text.rules import Rules
from scan_core.text.tokens import Setting

_LETTER = r"[[\p{L}\p{N}]--\p{Ideographic}]"
_MARK = r"[[\p{M}\u00ad\u200c\u200d]--\p{Ideographic}]"
_DASH = r"[\-\u2010\u2011\u00ac\u2e17]"
_BLANKS = r"[[\s\x00]--\n]*"
_LINE_END = rf"(?<=\p{{Ll}}){_DASH}{_BLANKS}\n{_BLANKS}(?=\p{{Ll}})"
_IN_WORD = f"[{_LETTER}{_MARK}]"
_FIRST_WORD = regex.compile(
    rf"(?V1)\p{{Ideographic}}{_MARK}*|{_LETTER}(?:{_IN_WORD}+|{_LINE_END})*+(?:(?<=[nN])['’][tT](?!{_IN_WORD}))?"
)
_INVISIBLE = regex.compile(rf"{_DASH}\s+|\u00ad|(?<=i)\u0307")
_SEPARATOR = regex.compile(r"[\p{P}\s]")
_ACRONYM = regex.compile(r"\p{Lu}[\p{Lu}\d]*\p{Lu}s?")
_LONGEST_CHAIN = 5
_OVERRIDES = """
united:united growing:grow developed:develop fixed:fix fixing:fix gone:go determining:determine
guarded:guard guarding:guard thinking:think deposited:deposit masses:mass preferred:prefer mixed:mix
mixing:mix playing:play annexed:annex assailed:assail skies:sky greed:greed wicked:wicked outlay:outlay
capita:capita pending:pending media:media sales:sale lives:life neighborhood:neighborhood laden:laden
indies:indies nam:nam auspices:auspices tired:tired unwilling:unwilling singing:sing swinging:swing
"""
_FIRST_OVERRIDES = dict(pair.split(":") for pair in _OVERRIDES.split())


def annotations_in(
    head: bytes, body: bytes, texts: Sequence[str], fields: Mapping[str, Any], rules: int
) -> Iterator[tuple[int, bytes]]:
    """The place and the stored form of each annotation in a segment. `fields` are those of its pipeline."""
    if fields["name"] == "verbatim":
        return
    meta, head_arrays = archive.unpack(head, "segment head", 1)
    body_meta, arrays = archive.unpack(body, "segment body", 1)
    types = _from_planes(arrays["types"])
    starts = np.cumsum(_from_planes(arrays["steps"]), dtype=np.int32)
    lengths = head_arrays["lengths"]
    spellings = [body_meta["spellings"][start:end] for start, end in pairwise([0, *np.cumsum(lengths).tolist()])]
    terms, tags = np.array(meta["terms"], object), np.array(meta["tags"], object)
    is_tagged = tags != ""
    stretches = [slice(start, stop) for start, stop in pairwise(head_arrays["bounds"].tolist())]
    has_tags = [bool(is_tagged[types[stretch]].any()) for stretch in stretches]
    untagged = ["" if tagged else text for text, tagged in zip(texts, has_tags, strict=True)]

    if rules == 1:
        is_usual = terms == np.array(_first_terms(spellings, fields), object)
        plain = ((*_first_spans(text), None) for text in untagged)
        # Those rules put all lemmas in lower case, though a noun's may differ from another by its capitals.
        for kind in np.flatnonzero(np.isin(tags, ("NOUN", "PROPN"))).tolist():
            if (as_written := spellings[kind][: len(terms[kind])]).lower() == terms[kind]:
                terms[kind] = as_written
    else:
        pipeline = _SecondPipeline.from_dict(fields)
        is_usual = np.ones(len(terms), bool)
        for setting in (Setting.PLAIN, Setting.OPENING):
            usual = [pipeline.analyse(form, "", tag, setting)[0] for form, tag in zip(spellings, tags, strict=True)]
            is_usual &= terms == np.array(usual, object)
        plain = _second_words(untagged, pipeline)

    tags_have_lemmas = fields["name"] == "spacy" or not is_usual[is_tagged].all()  # a segment is of one file
    for place, (stretch, (plain_starts, plain_lengths, plain_terms)) in enumerate(zip(stretches, plain, strict=True)):
        own = types[stretch]
        has_lemmas = (has_tags[place] and tags_have_lemmas) or not is_usual[own].all()
        if np.array_equal(starts[stretch], plain_starts) and np.array_equal(lengths[own], plain_lengths):
            if plain_terms is not None:
                has_lemmas = bool((terms[own] != plain_terms).any())
            if not has_lemmas:
                continue
        lemmas = terms[own].tolist() if has_lemmas else [""] * len(own)
        columns = np.diff(starts[stretch], prepend=0).tolist(), lengths[own].tolist(), lemmas, tags[own].tolist()
        yield place, zstandard.compress(orjson.dumps(columns))


def _from_planes(planes: Ints) -> Ints:
    return np.ascontiguousarray(planes.T).view("<u2" if len(planes) == 2 else "<i4").ravel()


class _SecondRules(Rules):
    """The rules 2. Outside English, German and Luxembourgish, they left any word that has a form as its own lemma."""

    def analyse(self, form: str, lemma: str, tag: str, setting: Setting) -> tuple[str, bool]:
        term, is_content = super().analyse(form, lemma, tag, setting)
        language = self.language
        if language in ("en", "de", "lb") or language not in SUPPORTED_LANGUAGES:
            return term, is_content
        words = dictionary(language)
        word = words.listed_lemma(casefold(form, language) or form) if tag == "VERB" else standardised(form, language)
        lowered = lower(word or form, language)
        if word and lowered != word:
            lowered = words.with_accents(lowered, len(word) if word.isupper() else 1)
        if _is_acronym(word, language, tag, setting):  # it kept its capitals if it would have had another lemma
            capitals = word.removesuffix("s")
            small = lower(capitals, language)
            is_plain = _second_lemma(small, language) == small and super().analyse(small, "", "", setting)[1]
            return small if is_plain else capitals, is_content
        second = _second_lemma(lowered, language)
        return casefold(second, language) or second, is_content


class _SecondPipeline(Pipeline):
    @cached_property
    def rules(self) -> Rules:
        return _SecondRules(self.language)


def _is_acronym(word: str, language: str, tag: str, setting: Setting) -> bool:
    if setting == Setting.HEADLINE and tag not in ("NOUN", "PROPN"):
        return False
    match = _ACRONYM.fullmatch(word)
    return match is not None and (word.endswith("s") or dictionary(language).entries.get(word) == word)


def _second_lemma(word: str, language: str) -> str:
    words = dictionary(language)
    chain = [word]
    while len(chain) <= _LONGEST_CHAIN:
        last = words.latin_spelling(chain[-1]) if language == "la" else chain[-1]
        following = casefold(last, language) if last in _second_headwords(language) else words.listed_lemma(last)
        if following in chain:
            return min(chain[chain.index(following) :])
        chain.append(following)
    return chain[-1]


@cache
def _second_headwords(language: str) -> frozenset[str]:
    entries = dictionary(language).entries.items()
    lemmas = {lemma for form, lemma in entries if form != lemma and lemma.islower() and form.islower()}
    return frozenset(casefold(lemma, language) for lemma in lemmas)


def _second_words(texts: Sequence[str], pipeline: Pipeline) -> Iterator[tuple[Any, Any, Any]]:
    """The start, length and term of each text's words by the rules 2."""
    tokens = pipeline.tokenise(texts)
    lengths = np.array([len(form) for form in tokens.forms], np.int32)
    kinds = zip(tokens.forms, tokens.settings, strict=True)
    terms = np.array([pipeline.analyse(form, setting=setting)[0] for form, setting in kinds], object)
    for start, stop in pairwise(tokens.bounds.tolist()):
        yield tokens.starts[start:stop], lengths[tokens.types[start:stop]], terms[tokens.types[start:stop]]


def _first_spans(text: str) -> tuple[Ints, Ints]:
    """The start and length of a text's words by the rules 1."""
    starts, ends = np.array([word.span() for word in _FIRST_WORD.finditer(text)], np.int32).reshape(-1, 2).T
    return starts, ends - starts


def _first_terms(spellings: Sequence[str], fields: Mapping[str, Any]) -> list[str]:
    standards = {_fold(spelling): _fold(standard) for spelling, standard in fields["variants"].items()}
    terms = (_first_term(standards.get(_fold(form)) or form, fields["language"]) for form in spellings)
    return [standards.get(term, term) for term in terms]


@lru_cache(maxsize=1 << 18)
def _first_term(form: str, language: str) -> str:
    folded = _fold(form) or form
    if language in ("en", "enm", "la"):
        folded = folded.replace("æ", "ae").replace("œ", "oe")
    if language == "en" and folded in _FIRST_OVERRIDES:
        return _FIRST_OVERRIDES[folded]
    if language not in SUPPORTED_LANGUAGES:
        return folded
    lemma = simplemma.lemmatize(normalised("NFC", folded), lang=language).lower()
    if lemma == folded:
        lemma = simplemma.lemmatize(normalised("NFC", folded.capitalize()), lang=language).lower()
    return folded if _SEPARATOR.search(lemma) else _fold(lemma)


def _fold(form: str) -> str:
    return _INVISIBLE.sub("", normalised("NFKC", form).lower()).replace("’", "'")
