"""Frequencies, trends, collocates, search and lexical change."""

import warnings
from typing import Literal

from scan_core.days import iso
from scan_core.index.index import Index
from scan_core.notebook.values import Frame, frame_of, require_choice, require_positive
from scan_core.spans import Span
from scan_core.targets.stream import Stream
from scan_core.targets.surroundings import REACH, Lines, Sides
from scan_core.targets.targets import Target
from scan_core.targets.uses import Uses
from scan_core.terms import frequency as counting
from scan_core.terms import hits
from scan_core.terms import trends as slopes
from scan_core.terms.collocates import CollocateTable
from scan_core.terms.lexical_change import LexicalChanges
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.search import Weighting, query_terms

Direction = Literal["rising", "falling"]


def frequency(
    index: Index, term: str, interval: str | int | None = None, *, interval_years: int | None = None
) -> Frame:
    """A row for each period, with the count of a word or phrase, and its rate with a 90% interval.

    Args:
        index: The corpus, as `Index.build` gives it.
        term: A word or phrase. "colour|color" joins two spellings, and * stands for any letters.
        interval: The length of a period, such as "20y" or "3m", or a number of years. By default it follows the
            corpus.
        interval_years: The same as `interval`, as a number of years.
    """
    periods = index.periods(interval_years if interval is None else interval)
    for notice in index.coarse_notice(periods):
        warnings.warn(notice, stacklevel=2)
    counts = counting.frequency(index, Uses.of(index, Target.of(term, index)).by_document, periods)
    rows = (
        {"start": span.start, "end": span.end, "from": iso(span.first_day), "to": iso(span.last_day)}
        | {"label": span.label, "partial": partial, **vars(count)}
        for span, partial, count in zip(periods, periods.partial(index.span), counts, strict=True)
    )
    return frame_of(rows, "start end from to label partial count tokens documents per_million lower upper")


def trends(index: Index, direction: Direction = "rising", ngram: Literal[1, 2] | None = None) -> Frame:
    """The terms whose rates rise or fall most steeply.

    Args:
        index: The corpus, as `Index.build` gives it.
        direction: "rising", the default, or "falling".
        ngram: 1 keeps to single words, and 2 to pairs of words. By default, both.
    """
    require_choice("direction", direction, Direction)
    require_choice("ngram", ngram, Literal[1, 2, None])
    lexicon = Lexicon.of(index)
    periods = index.periods(about=slopes.TREND_PERIODS)
    min_documents = slopes.usual_min_documents(index.alive, slopes.TREND_DOCUMENTS)
    steepest = slopes.trends(
        lexicon, periods, index.alive, direction == "rising", ngram, "least_squares", min_documents
    )
    rows = ({"term": lexicon.name(trend.unit), **vars(trend)} for trend in steepest)
    return frame_of(rows, "term slope count documents first_per_million last_per_million")


def collocates(index: Index, word: str, side: Sides = "both", within: int = REACH, limit: int = 100) -> Frame:
    """The content words that stand near a word or phrase, the highest logDice first.

    Args:
        index: The corpus, as `Index.build` gives it.
        word: A word or phrase. "colour|color" joins two spellings, and * stands for any letters.
        side: The side on which they stand: "left", "right" or "both", the default.
        within: How many words away they may stand. By default 5.
        limit: The most rows to give. By default 100.
    """
    require_choice("side", side, Sides)
    require_positive(within=within, limit=limit)
    target = Target.of(word, index)
    lines = Lines.of_uses(Stream(index), Uses.of(index, target, rows=index.during(index.usual_span)))
    table = CollocateTable.of(index, target, lines, index.periods(), side, within)
    rows = (vars(collocate) | vars(collocate.overall) for collocate in table.overall(slice(0, limit)))
    return frame_of(rows, "word log_dice count left right frequency")


def search(index: Index, query: str, weighting: Weighting = "ttw", limit: int = 100) -> Frame:
    """The documents that best match a query. `row` is a document's place among those indexed.

    Args:
        index: The corpus, as `Index.build` gives it.
        query: Words, and phrases in double quotes. A match holds any of them.
        weighting: How a term weighs: by its rarity in the match's own time, with "ttw", the default; by its rarity
            in the whole corpus, with "tfidf"; or with "bm25", which also allows for a document's length.
        limit: The most rows to give. By default 100.
    """
    require_choice("weighting", weighting, Weighting)
    require_positive(limit=limit)
    targets = [Target.of(typed, index) for typed in query_terms(query, index)]
    terms = {target.key: hits.SearchTerm.of_uses(Uses.of(index, target), index) for target in targets}
    best, _ = hits.search(index, terms, index.alive, slice(0, limit), weighting)
    rows = (
        {
            "document": index.keys[hit.row],
            **vars(hit),
            "year": int(index.dates[[hit.row]].years[0]),
            "date": hit.date.label,
        }
        for hit in best
    )
    return frame_of(rows, "document row year date score standing")


def acronyms(index: Index, term: str | None = None) -> Frame:
    """The acronyms that the documents define, each with when it `overtook` its expansion, if it did.

    Args:
        index: The corpus, as `Index.build` gives it.
        term: The acronym or expansion to ask about. By default, the whole corpus is searched.
    """
    rows = (
        {
            **vars(acronym),
            "overtook": acronym.overtook and acronym.overtook.start,
            "overtook_date": acronym.overtook and acronym.overtook.label,
            "acronym_count": acronym.acronym_uses.counts.sum(),
            "expansion_count": acronym.expansion_uses.counts.sum(),
        }
        for acronym in LexicalChanges(index).acronyms(term)
    )
    return frame_of(rows, "acronym expansion overtook overtook_date acronym_count expansion_count")


def replacements(index: Index, term: str | None = None) -> Frame:
    """Candidates for what terms came to be called instead. They are judged without the sense encoder.

    Args:
        index: The corpus, as `Index.build` gives it.
        term: The word or phrase to ask about. By default, the whole corpus is searched.
    """
    changes = LexicalChanges(index)
    name = changes.lexicon.name
    rows = (
        vars(pair) | {"old": name(pair.old), "new": name(pair.new), "sure": pair.is_sure} | _dated(pair.period)
        for pair in changes.replacements(term)
    )
    return frame_of(rows, "old new score sure year date similarity spelling synonymy")


def tacit_terms(index: Index, term: str | None = None) -> Frame:
    """The terms that came to go without saying, each with those that now imply it.

    Args:
        index: The corpus, as `Index.build` gives it.
        term: The word or phrase to ask about. By default, the whole corpus is searched.
    """
    changes = LexicalChanges(index)
    name = changes.lexicon.name
    rows = (
        {"term": name(tacit.unit), "implied_by": [name(sign.unit) for sign in tacit.signs], **vars(tacit)}
        | _dated(tacit.period)
        for tacit in changes.tacit(term)
    )
    return frame_of(rows, "term implied_by score year date")


def _dated(span: Span) -> dict[str, int | str]:
    return {"year": span.start, "date": span.label}
