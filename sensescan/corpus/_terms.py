from typing import Any, Literal

from sensescan import _fields
from sensescan._charted import Frequency
from sensescan._connection import escaped
from sensescan._values import Data, Where, Years, records_of
from sensescan.corpus._calls import Calls, of_word
from sensescan.results import Record, Table


class TermCalls(Calls):
    def words(self, prefix: str = "", *, limit: int | None = None, **options: Any) -> Table[_fields.WordCount]:
        """Its words with their counts, the commonest first."""
        return self._table(_fields.WordCount, "/words", prefix=prefix, limit=limit, **options)

    def concordance(
        self, term: str, *, years: Years | None = None, limit: int | None = None, **options: Any
    ) -> Table[_fields.Quotation]:
        """The uses of any word or phrase, trained or not. The table's `about` has its written `forms`."""
        return self._table(_fields.Quotation, of_word(term, "/concordance"), years=years, limit=limit, **options)

    def frequency(
        self,
        term: str,
        *,
        interval: str | None = None,
        interval_years: int | None = None,
        exact: bool = False,
        where: Where | None = None,
        **options: Any,
    ) -> Frequency:
        """A term's count and rate in each period. With further options, such as `years` or `pos`, it has no chart."""
        counted = {"term": term, "interval": interval, "exact": exact, "where": where}
        fields = self._call("GET", "/frequency", counted | {"interval_years": interval_years} | options)
        if options:
            return Frequency(fields, None)
        counted["interval"] = fields["interval"]
        return Frequency(fields, lambda format: self._content("/frequency/chart", format=format, **counted))

    def trends(self, direction: Literal["rising", "falling"] = "rising", **options: Any) -> Table[_fields.Trend]:
        """The terms whose frequency rises or falls most."""
        return self._table(_fields.Trend, "/trends", direction=direction, **options)

    def period_terms(self, **options: Any) -> Table[_fields.PeriodTerms]:
        """The terms that are typical of each period."""
        return self._table(_fields.PeriodTerms, "/trends/periods", **options)

    def collocates(
        self, word: str, sense: str | None = None, *, by_period: bool = False, **options: Any
    ) -> Table[_fields.Collocate] | Table[_fields.PeriodCollocates]:
        """The words that stand near a word or one of its senses; or the strongest of each period."""
        if by_period:
            return self._table(_fields.PeriodCollocates, of_word(word, "/collocates/periods"), sense=sense, **options)
        return self._table(_fields.Collocate, of_word(word, "/collocates"), sense=sense, **options)

    def group_collocates(
        self, word: str, by: str, first: str, second: str, **options: Any
    ) -> Table[_fields.ComparedCollocate]:
        """A word's collocates in two values of a field, side by side."""
        route = of_word(word, "/collocates/groups")
        return self._table(_fields.ComparedCollocate, route, by=by, first=first, second=second, **options)

    def neighbours(self, word: str, sense: str | None = None, **options: Any) -> Table[_fields.Neighbour]:
        """The words that could stand in the place of a word or one of its senses, in some `years`."""
        return self._table(_fields.Neighbour, of_word(word, "/neighbours"), sense=sense, **options)

    def phrases(self, word: str, **options: Any) -> Table[_fields.Phrase]:
        """The fixed phrases in which a word stands."""
        return self._table(_fields.Phrase, of_word(word, "/phrases"), **options)

    def search(self, query: str, *, limit: int | None = 100, **options: Any) -> Table[_fields.Match]:
        """The documents that best match some words or a "phrase", each with a passage."""
        return self._table(_fields.Match, "/search", q=query, limit=limit, **options)

    def replacements(self, term: str | None = None, **options: Any) -> Table[_fields.Replacement]:
        """What one term, or any, came to be called instead."""
        return self._table(_fields.Replacement, "/replacements", term=term, **options)

    def acronyms(self, term: str | None = None, **options: Any) -> Table[_fields.Acronym]:
        """Acronyms with their expansions, and when they overtook those."""
        return self._table(_fields.Acronym, "/acronyms", term=term, **options)

    def tacit(self, term: str | None = None, **options: Any) -> Table[_fields.Tacit]:
        """The terms that came to go without saying."""
        return self._table(_fields.Tacit, "/tacit", term=term, **options)

    def train_classifier(self, **options: Any) -> _fields.ClassifierInfo:
        """A new classifier, learned from the documents that have a `category`, with its accuracy."""
        job = self._job("Learning categories", "/classifiers", **options)
        return self._record(_fields.ClassifierInfo, f"/classifiers/{job['result']['id']}")

    def classifiers(self) -> Table[_fields.ClassifierInfo]:
        """The classifiers that were trained."""
        return self._table(_fields.ClassifierInfo, "/classifiers")

    def categorise(self, classifier: str, documents: Data) -> Table[_fields.Prediction]:
        """The category of each of some rows with a `text` and a `date`."""
        return self._in_batches(
            _fields.Prediction, f"/classifiers/{escaped(classifier)}/predictions", "documents", records_of(documents)
        )

    def fill_categories(self, classifier: str) -> Record:
        """How many of the corpus's documents lacked a category, and now have a `predicted_category`."""
        return Record(self._job("Categorising", f"/classifiers/{escaped(classifier)}/fill")["result"])

    def delete_classifier(self, classifier: str) -> None:
        """Delete a classifier."""
        self._call("DELETE", f"/classifiers/{escaped(classifier)}")
