"""Frequencies, trends, collocates, search and lexical change."""

from typing import Literal

from scan_core.index.index import Index
from scan_core.notebook.values import Frame, frame_of, require_choice, require_positive
from scan_core.periods import Periods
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


def frequency(index: Index, term: str, interval_years: int | None = None) -> Frame:
    """A row for each period, with the count of a word or phrase, and its rate with a 90% interval."""
    uses = Uses.of(index, Target.of(term, index))
    periods = counting.frequency(index, uses.by_document, Periods.covering(index.usual_span, interval_years))
    return frame_of(map(vars, periods), "start end count tokens documents per_million lower upper")


def trends(index: Index, direction: Direction = "rising", ngram: Literal[1, 2] | None = None) -> Frame:
    """The terms whose rates rise or fall most steeply. `ngram` keeps to single words, or to pairs."""
    require_choice("direction", direction, Direction)
    require_choice("ngram", ngram, Literal[1, 2, None])
    lexicon = Lexicon.of(index)
    periods = Periods.covering(index.usual_span, about=slopes.TREND_PERIODS)
    min_documents = slopes.usual_min_documents(index.alive, slopes.TREND_DOCUMENTS)
    steepest = slopes.trends(
        lexicon, periods, index.alive, direction == "rising", ngram, "least_squares", min_documents
    )
    rows = ({"term": lexicon.name(trend.unit), **vars(trend)} for trend in steepest)
    return frame_of(rows, "term slope count documents first_per_million last_per_million")


def collocates(index: Index, word: str, side: Sides = "both", within: int = REACH, limit: int = 100) -> Frame:
    """The content words that stand within so many words of a word or phrase, the highest logDice first."""
    require_choice("side", side, Sides)
    require_positive(within=within, limit=limit)
    target = Target.of(word, index)
    lines = Lines.of_uses(Stream(index), Uses.of(index, target, rows=index.during(index.usual_span)))
    table = CollocateTable.of(index, target, lines, Periods.covering(index.usual_span), side, within)
    rows = (vars(collocate) | vars(collocate.overall) for collocate in table.overall(slice(0, limit)))
    return frame_of(rows, "word log_dice count left right frequency")


def search(index: Index, query: str, weighting: Weighting = "ttw", limit: int = 100) -> Frame:
    """The documents that best match some words or a "phrase". `row` is a document's place among those indexed."""
    require_choice("weighting", weighting, Weighting)
    require_positive(limit=limit)
    targets = [Target.of(typed, index) for typed in query_terms(query, index)]
    terms = {target.key: hits.SearchTerm.of_uses(Uses.of(index, target), index) for target in targets}
    best, _ = hits.search(index, terms, index.alive, slice(0, limit), weighting)
    rows = ({"document": index.keys[hit.row], "year": index.years[hit.row], **vars(hit)} for hit in best)
    return frame_of(rows, "document row year score standing")


def acronyms(index: Index, term: str | None = None) -> Frame:
    """The acronyms that the documents define, each with the year in which it `overtook` its expansion, if it did."""
    rows = (
        {
            **vars(acronym),
            "acronym_count": acronym.acronym_uses.counts.sum(),
            "expansion_count": acronym.expansion_uses.counts.sum(),
        }
        for acronym in LexicalChanges(index).acronyms(term)
    )
    return frame_of(rows, "acronym expansion overtook acronym_count expansion_count")


def replacements(index: Index, term: str | None = None) -> Frame:
    """Candidates for what one term, or any, came to be called instead. They are judged without the sense encoder."""
    changes = LexicalChanges(index)
    name = changes.lexicon.name
    rows = (
        vars(pair) | {"old": name(pair.old), "new": name(pair.new), "sure": pair.is_sure}
        for pair in changes.replacements(term)
    )
    return frame_of(rows, "old new score sure year similarity spelling")


def tacit_terms(index: Index, term: str | None = None) -> Frame:
    """The terms that came to go without saying, each with those that now imply it."""
    changes = LexicalChanges(index)
    name = changes.lexicon.name
    rows = (
        {"term": name(tacit.unit), "implied_by": [name(sign.unit) for sign in tacit.signs], **vars(tacit)}
        for tacit in changes.tacit(term)
    )
    return frame_of(rows, "term implied_by score year")
