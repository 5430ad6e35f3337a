from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from sensescan import _fields
from sensescan._charted import Frequency
from sensescan._help import COUNTING, explained
from sensescan._values import (
    Day,
    Side,
    Source,
    Where,
    Years,
    given,
)
from sensescan.corpus._calls import Calls, of_word
from sensescan.results import Table

_UNCHARTED = ("years", "genre", "pos", "without", "source", "start", "start_year")  # the chart's route lacks these


@explained(COUNTING)
class TermCalls(Calls):
    def words(
        self,
        prefix: str = "",
        *,
        trained: bool | None = None,
        where: Where | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.WordCount]:
        """Its words with their counts, the commonest first.

        Args:
            prefix: Keeps to the words that begin so.
            trained: True keeps to the trained words, and False to the others.
        """
        return self._table(_fields.WordCount, "/words", given(locals()))

    def concordance(
        self,
        term: str,
        *,
        years: Years | None = None,
        where: Where | None = None,
        genre: str | None = None,
        pos: str | None = None,
        exact: bool | None = None,
        without: Sequence[str] | None = None,
        source: Source | None = None,
        order: Literal["earliest", "latest", "random", "left", "right"] | None = None,
        width: int | None = None,
        near: str | None = None,
        side: Side | None = None,
        within: int | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.Quotation]:
        """The uses of any word or phrase, trained or not. The table's `about` has its written `forms`.

        Args:
            order: "earliest" first, the default, "latest", "random", or by the words on the "left" or "right".

        Example:
            >>> corpus.concordance("bank", years=(1900, 1919), near="river").to_frame()
        """
        return self._table(_fields.Quotation, of_word(term, "/concordance"), given(locals(), "term"))

    def frequency(
        self,
        term: str,
        *,
        interval: str | None = None,
        years: Years | None = None,
        where: Where | None = None,
        genre: str | None = None,
        pos: str | None = None,
        exact: bool | None = None,
        without: Sequence[str] | None = None,
        source: Source | None = None,
        start: Day | None = None,
        interval_years: int | None = None,
        start_year: int | None = None,
    ) -> Frequency:
        """A term's count and rate in each period. In a notebook it shows as a chart.

        It has no chart if `years`, `genre`, `pos`, `without`, `source` or a start is given.

        Args:
            start: The year, month, week or day with which the first period begins. By default it follows the corpus.
            start_year: The same as `start`, as a year.

        Example:
            >>> corpus.frequency("railroad", interval="10y").save("railroad.svg")
        """
        query = given(locals())
        fields = self._call("GET", "/frequency", query)
        if any(name in query for name in _UNCHARTED):
            return Frequency(fields, None)
        drawn = {"term": term, "interval": fields["interval"], "exact": exact, "where": where}
        return Frequency(fields, lambda format: self._content("/frequency/chart", drawn | {"format": format}))

    def trends(
        self,
        direction: Literal["rising", "falling"] = "rising",
        *,
        ngram: Literal[1, 2] | None = None,
        min_documents: int | None = None,
        fit: Literal["least_squares", "robust"] | None = None,
        years: Years | None = None,
        where: Where | None = None,
        genre: str | None = None,
        interval: str | None = None,
        interval_years: int | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.Trend]:
        """The terms whose frequency rises or falls most.

        Args:
            direction: "rising", the default, or "falling".
            fit: How the slope is found: by "least_squares", the default, or "robust", which one odd period cannot sway.
        """
        return self._table(_fields.Trend, "/trends", given(locals()))

    def period_terms(
        self,
        *,
        terms: int | None = None,
        ngram: Literal[1, 2] | None = None,
        min_documents: int | None = None,
        years: Years | None = None,
        where: Where | None = None,
        genre: str | None = None,
        interval: str | None = None,
        interval_years: int | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.PeriodTerms]:
        """The terms that are typical of each period.

        Args:
            terms: How many for each period, up to 200. By default 15.
        """
        return self._table(_fields.PeriodTerms, "/trends/periods", given(locals()))

    def collocates(
        self,
        word: str,
        sense: str | None = None,
        *,
        by_period: bool = False,
        words: int | None = None,
        side: Side | None = None,
        within: int | None = None,
        function_words: bool | None = None,
        min_count: int | None = None,
        years: Years | None = None,
        where: Where | None = None,
        genre: str | None = None,
        pos: str | None = None,
        exact: bool | None = None,
        without: Sequence[str] | None = None,
        source: Source | None = None,
        model: str | None = None,
        version: int | None = None,
        interval: str | None = None,
        interval_years: int | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.Collocate] | Table[_fields.PeriodCollocates]:
        """The words that stand near a word or one of its senses, the highest logDice first.

        Args:
            by_period: True gives a row for each period, with its strongest collocates.
            words: With `by_period`: how many for each period, up to 200. By default 10.

        Example:
            >>> corpus.collocates("bank", side="left", within=1, limit=10)
        """
        query = given(locals(), "word", "by_period")
        if by_period:
            return self._table(_fields.PeriodCollocates, of_word(word, "/collocates/periods"), query)
        return self._table(_fields.Collocate, of_word(word, "/collocates"), query)

    def group_collocates(
        self,
        word: str,
        by: str,
        first: str,
        second: str,
        *,
        order: Literal["difference", "strength"] | None = None,
        sense: str | None = None,
        side: Side | None = None,
        within: int | None = None,
        function_words: bool | None = None,
        min_count: int | None = None,
        years: Years | None = None,
        where: Where | None = None,
        genre: str | None = None,
        pos: str | None = None,
        exact: bool | None = None,
        without: Sequence[str] | None = None,
        source: Source | None = None,
        model: str | None = None,
        version: int | None = None,
        interval: str | None = None,
        interval_years: int | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.ComparedCollocate]:
        """A word's collocates in two groups of documents, side by side.

        Args:
            by: The field that parts the groups, such as "party".
            first: One group's value of that field.
            second: The other group's.
            order: By "difference", the default, what sets the groups apart first; by "strength", the strongest
                in either.
        """
        return self._table(_fields.ComparedCollocate, of_word(word, "/collocates/groups"), given(locals(), "word"))

    def neighbours(
        self,
        word: str,
        sense: str | None = None,
        *,
        years: Years | None = None,
        where: Where | None = None,
        genre: str | None = None,
        pos: str | None = None,
        exact: bool | None = None,
        without: Sequence[str] | None = None,
        source: Source | None = None,
        model: str | None = None,
        version: int | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.Neighbour]:
        """The words that could stand in the place of a word or one of its senses."""
        return self._table(_fields.Neighbour, of_word(word, "/neighbours"), given(locals(), "word"))

    def phrases(
        self,
        word: str,
        *,
        years: Years | None = None,
        where: Where | None = None,
        genre: str | None = None,
        pos: str | None = None,
        exact: bool | None = None,
        without: Sequence[str] | None = None,
        source: Source | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.Phrase]:
        """The fixed phrases in which a word stands."""
        return self._table(_fields.Phrase, of_word(word, "/phrases"), given(locals(), "word"))

    def search(
        self,
        query: str,
        *,
        sense: str | None = None,
        word: str | None = None,
        group: bool | None = None,
        weighting: Literal["ttw", "tfidf", "bm25"] | None = None,
        years: Years | None = None,
        where: Where | None = None,
        genre: str | None = None,
        interval: str | None = None,
        interval_years: int | None = None,
        limit: int | None = 100,
        cursor: str | None = None,
    ) -> Table[_fields.Match]:
        """The documents that best match a query, each with a passage.

        Args:
            query: Words, and phrases in double quotes. A match holds any of them.
            sense: Counts only this sense of a trained word in the query, such as "s2". Each phrase must then occur.
            word: The word whose `sense` is meant, if the query holds several trained ones.
            group: True also searches for what the query came to be called later.
            weighting: How a term weighs: by its rarity in the match's own time, with "ttw", the default; by its rarity
                in the whole corpus, with "tfidf"; or with "bm25", which also allows for a document's length.
            limit: The most rows to give. By default 100, and None gives all.

        Example:
            >>> corpus.search('"nuclear power" reactor', limit=10)
        """
        return self._table(_fields.Match, "/search", given(locals(), "query") | {"q": query})

    def replacements(
        self,
        term: str | None = None,
        *,
        where: Where | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.Replacement]:
        """What terms came to be called instead.

        Args:
            term: The word or phrase to ask about. By default, the whole corpus is searched.
        """
        return self._table(_fields.Replacement, "/replacements", given(locals()))

    def acronyms(
        self,
        term: str | None = None,
        *,
        overtook: bool | None = None,
        where: Where | None = None,
        interval: str | None = None,
        interval_years: int | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.Acronym]:
        """Acronyms with their expansions, and when they overtook those.

        Args:
            term: The acronym or expansion to ask about. By default, the whole corpus is searched.
            overtook: True keeps to those that became commoner than their expansion, and False to the others.
        """
        return self._table(_fields.Acronym, "/acronyms", given(locals()))

    def tacit(
        self,
        term: str | None = None,
        *,
        where: Where | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.Tacit]:
        """The terms that came to go without saying.

        Args:
            term: The word or phrase to ask about. By default, the whole corpus is searched.
        """
        return self._table(_fields.Tacit, "/tacit", given(locals()))
