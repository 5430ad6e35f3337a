"""Search: ranked documents with highlighted passages, and what the query is called now."""

from dataclasses import dataclass

import numpy as np

from app.api.errors import InvalidError
from app.api.schemas import PageRequest, form_counts
from app.corpora.corpus import Corpus
from app.corpora.documents import texts_at
from app.entries.edited import open_model
from app.senses.store import trained_words
from app.terms.prepared import lexical_changes
from app.terms.queries import WordQuery
from app.terms.schemas import Counted, Match, Matches, MatchGroup, Passage
from scan_core.arrays import Bools
from scan_core.index.rows import numbers_of
from scan_core.periods import Interval
from scan_core.spans import Span
from scan_core.targets.uses import Uses
from scan_core.terms.acronyms import spellings_of
from scan_core.terms.hits import Hit, SearchTerm, best_excerpt, search
from scan_core.terms.search import Weighting, query_terms
from scan_core.terms.sense_search import InSense, QueryTerm, in_one_sense

_GROUPED = 10  # documents that are shown under each heading


@dataclass(frozen=True)
class Search:
    corpus: Corpus
    weighting: Weighting
    interval: Interval | None
    allowed: Bools  # (rows,)

    def run(self, query: str, paging: PageRequest, word: str | None, sense: str | None, grouped: bool) -> Matches:
        """A page of matches. With a `sense`, only that sense of `word`, or of the query's trained word, counts."""
        corpus = self.corpus
        words = [WordQuery.of(corpus, typed) for typed in query_terms(query, corpus.index)]
        trained = _trained_words(corpus, words)
        if sense is None:
            terms = {term.target.key: SearchTerm.of_uses(term.uses, corpus.index) for term in words}
            allowed = self.allowed
            counted = [Counted(**term.counted_fields(allowed)) for term in words]
        else:
            terms, uses, has_sense = _in_sense(corpus, words, word or _only_word(trained, words), sense)
            allowed = self.allowed & has_sense
            counted = [_counted_in_sense(term, uses[term.target.key], allowed) for term in words]
        items, total = self._page(terms, allowed, paging)
        return Matches(
            **dict(paging.page(items, total)),
            terms=counted,
            trained_words=trained,
            warnings=[warning for term in counted for warning in term.warnings],
            groups=self._groups(query) if grouped else [],
        )

    def _page(self, terms: dict[str, SearchTerm], allowed: Bools, paging: PageRequest) -> tuple[list[Match], int]:
        """A page of matches, and the number of all."""
        hits, total = search(self.corpus.index, terms, allowed, paging.slice, self.weighting, self.interval)
        return _with_documents(self.corpus, hits), total

    def _groups(self, query: str) -> list[MatchGroup]:
        """For each present name of the query, the best documents that use it."""
        corpus = self.corpus
        index = corpus.index
        groups = []
        for name in lexical_changes(corpus).present_names(query):
            terms = {}
            for term in name.terms:
                typed = f'"{spellings_of(term, index)}"' if name.heading == "now abbreviated" else term
                terms[term] = SearchTerm.of_uses(WordQuery.of(corpus, typed, exact=True).uses, index)
            since_then = index.during(Span.of_days(name.since.first_day, Span.of(index.span.end).last_day))
            items, total = self._page(terms, self.allowed & since_then, PageRequest(0, _GROUPED))
            groups.append(
                MatchGroup(
                    heading=name.heading,
                    terms=name.terms,
                    since=name.since.start,
                    since_date=name.since.label,
                    total=total,
                    items=items,
                )
            )
        return groups


def _with_documents(corpus: Corpus, hits: list[Hit]) -> list[Match]:
    """Some hits in the same order, each with its document's fields and a passage of its text."""
    numbers = numbers_of(corpus.index, np.array([hit.row for hit in hits], np.int64)).tolist()
    hit_of = dict(zip(numbers, hits, strict=True))
    matches = {}
    for _, document, text in texts_at(corpus, [(number, 0, 0) for number in numbers]):
        hit = hit_of[document.number]
        matches[document.number] = Match(
            document=document.key,
            year=document.year,
            date=hit.date.label,
            score=hit.score,
            title=document.title,
            author=document.author,
            genre=document.genre,
            counts=hit.counts,
            standing=hit.standing,
            passage=Passage(**vars(best_excerpt(text, hit.uses))),
        )
    return [matches[number] for number in numbers if number in matches]


def _in_sense(corpus: Corpus, words: list[WordQuery], word: str, sense: str) -> InSense:
    """The uses that count for each term when a trained word must have one sense, and the documents that may match."""
    index = corpus.index
    stored = open_model(corpus.whole, word)
    query = [QueryTerm(term.target.key, term.uses, len(index.pipeline.forms(term.typed)) > 1) for term in words]
    with_sense = stored.model.snippets.take(stored.uses_of(sense))
    return in_one_sense(index, query, stored.row.word, with_sense, stored.fitted.snippets)


def _counted_in_sense(term: WordQuery, uses: Uses, rows: Bools) -> Counted:
    """A term with only some of its uses. What was set aside or is shared has no sense, and so is no part of them."""
    of_sense = {"forms": form_counts(uses.form_counts(rows)), "set_aside": [], "shared": []}
    return Counted(**term.counted_fields(rows) | of_sense)


def _trained_words(corpus: Corpus, words: list[WordQuery]) -> list[str]:
    """The query's trained terms, and then the trained words in its phrases."""
    models = trained_words(corpus)
    inner = [word for term in words for form in term.target.forms[:1] for word in form]
    return [word for word in dict.fromkeys([*(term.target.key for term in words), *inner]) if word in models]


def _only_word(trained: list[str], words: list[WordQuery]) -> str:
    """The query's one trained term, or else the one trained word in its phrases."""
    meant = {term.target.key for term in words}.intersection(trained) or set(trained)
    if len(meant) != 1:
        raise InvalidError(
            f"The query holds {len(meant)} trained words. Name the one whose sense you mean with `word`."
        )
    return meant.pop()
