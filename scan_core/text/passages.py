"""How much text to show or read around a word."""

import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from scan_core.text.evening import evened_passage
from scan_core.text.pipeline import Pipeline

LONGEST_SIDE = 600  # characters; a sentence that runs on further is cut between words
MARKED_UP_SIDE = 1000  # characters that are evened out on each side of a word
_USUAL_SIDE = 300  # that are tried first
_MARGIN = 30  # characters at the edge of a stretch, in which a sentence may only seem to end
_CLIPPED_SIDE = 60
_TAG_EDGE = re.compile("[<>]")
_Bounds = Callable[[str, int, int], tuple[int, int]]
_ABBREVIATIONS = """
mr mrs ms messrs dr prof rev hon gen col capt lt sen rep gov st jr sr co inc no vol pp p ch art sec fig
etc viz vs cf al e.g i.e u.s u.k u.n jan feb aug sept oct nov dec
"""
_BREAK = re.compile(r"\n[^\S\n]*\n\s*|(?<=[。！？।])\s*")  # ends that Punkt does not know


class Sentence(NamedTuple):
    """A sentence with one word of it singled out: `text[start:end]`."""

    text: str
    start: int
    end: int
    written: str = ""  # the same text with its capitals as they were written, where that is known


def sentence_of(text: str, start: int, end: int, pipeline: Pipeline) -> Sentence:
    """The sentence of the word `text[start:end]`, cut out of its document and evened out for the encoder."""
    return _evened(text, start, end, pipeline, sentence_around)


def clipped(text: str, start: int, end: int, pipeline: Pipeline) -> Sentence:
    """The same with only a few words a side. It is read sooner than a whole sentence."""
    return _evened(text, start, end, pipeline, partial(words_around, width=_CLIPPED_SIDE))


def _evened(text: str, start: int, end: int, pipeline: Pipeline, bounds: _Bounds) -> Sentence:
    """A word within some `bounds`. They are sought in the evened text, so that markup and capitals do not move them.

    Most lie near the word, so a short stretch is tried first, unless it may begin or end inside a tag.
    """
    first, stop = words_around(text, start, end, _USUAL_SIDE)
    if not _TAG_EDGE.search(text, first, stop):
        sentence, before, after = _cut_out(text[first:stop], start - first, end - first, pipeline, bounds)
        if (first == 0 or before >= _MARGIN) and (stop == len(text) or after >= _MARGIN):
            return sentence
    first, stop = words_around(text, start, end, MARKED_UP_SIDE)
    return _cut_out(text[first:stop], start - first, end - first, pipeline, bounds)[0]


def _cut_out(text: str, start: int, end: int, pipeline: Pipeline, bounds: _Bounds) -> tuple[Sentence, int, int]:
    """A word within some bounds of the evened text, and how many characters of that lie before and after those."""
    evened, [(start, end)], written = evened_passage(text, [(start, end)], pipeline)
    first, stop = bounds(evened, start, end)
    return Sentence(evened[first:stop], start - first, end - first, written[first:stop]), first, len(evened) - stop


def words_around(text: str, start: int, end: int, width: int) -> tuple[int, int]:
    """The start and end of up to `width` characters a side, cut between words."""
    left = text[max(start - width, 0) : start]
    right = text[end : end + width]
    if start > width:
        left = re.sub(r"^\S*\s+", "", left)
    if end + width < len(text):
        right = re.sub(r"(?<!\s)\s++\S*+$", "", right)
    return start - len(left), end + len(right)


def sentence_around(text: str, start: int, end: int) -> tuple[int, int]:
    """The start and end of the sentence that holds `text[start:end]`, by Punkt's algorithm."""
    first, stop = words_around(text, start, end, LONGEST_SIDE)
    part = text[first:stop]
    openings = [first + at for at, _ in _punkt().span_tokenize(part)]
    openings += [first + match.end() for match in _BREAK.finditer(part)]
    first = max((at for at in openings if at <= start), default=first)
    stop = min((at for at in openings if at >= end), default=stop)
    return first, end + len(text[end:stop].rstrip())


@cache
def _punkt() -> Any:
    """Punkt's sentence splitter, untrained, with a list of common English abbreviations."""
    from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

    parameters = PunktParameters()
    parameters.abbrev_types = set(_ABBREVIATIONS.split())
    punkt = PunktSentenceTokenizer(parameters)
    # Most of its time goes on this question about a word and the next, which it is asked again and again.
    punkt.text_contains_sentbreak = lru_cache(30_000)(punkt.text_contains_sentbreak)
    return punkt
