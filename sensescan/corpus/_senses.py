from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal

from sensescan import _fields
from sensescan._charted import Timeline
from sensescan._connection import escaped
from sensescan._help import explained
from sensescan._values import (
    Data,
    Side,
    UseOrder,
    Where,
    Years,
    given,
    snippets_of,
)
from sensescan.corpus._calls import Calls, of_word, warn
from sensescan.results import Kind, Table

WordOrder = Literal["distinctiveness", "probability"]
_SHARED = {
    "words": "How many words describe each sense, up to 200. By default 10.",
    "word_order": 'Which words those are: by "distinctiveness", the default, those that set the sense apart from the '
    'others; by "probability", its commonest.',
    "order": 'Which come first: the "earliest", the default, or "latest"; the most "typical" or "doubtful"; "spread", '
    'the best to quote; "instructive", those whose label would teach most; "random"; or by the words on the "left" or '
    '"right".',
    "snippets": "A text, a list of texts, or a data frame or dictionaries with a `text` and perhaps a `date` and an "
    "`id`. Other columns are ignored.",
}


def training_needed(answer: Mapping[str, Any]) -> list[str]:
    """The warning for a word whose model still shows an edit that was undone, if it does."""
    need = answer["needs_training"]
    return [f"{need['detail']} `train(**timeline(word).needs_training.request)` does that."] if need else []


@explained(_SHARED)
class SenseCalls(Calls):
    def timeline(
        self,
        word: str,
        *,
        where: Where | None = None,
        chart: Literal["stacked", "lines", "per_million"] = "stacked",
        by: str | None = None,
        words: int | None = None,
        word_order: WordOrder | None = None,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
    ) -> Timeline:
        """A trained word's senses, with their shares in each period. In a notebook it shows as a chart.

        Args:
            chart: "stacked", the default, draws the shares as bands, and "lines" each with its interval. "per_million"
                draws each sense's frequency.
            by: A field, such as "genre". The answer's `groups` then has the shares for each of its values.

        Example:
            >>> timeline = corpus.timeline("bank")
            >>> timeline.to_frame()
            >>> timeline.save("bank.svg")
        """
        fields = self._call("GET", of_word(word, "/timeline"), given(locals(), "word", "chart"))
        warn(training_needed(fields))
        shown = {"model": fields["model"], "version": fields["version"], "edits": edits, "where": where, "kind": chart}
        return Timeline(fields, lambda format: self._content(of_word(word, "/chart"), shown | {"format": format}))

    def uses(
        self,
        word: str,
        sense: str | None = None,
        *,
        sub_senses: bool | None = None,
        years: Years | None = None,
        where: Where | None = None,
        pos: str | None = None,
        order: UseOrder | None = None,
        seed: int | None = None,
        width: int | None = None,
        sentences: bool | None = None,
        near: str | None = None,
        side: Side | None = None,
        within: int | None = None,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.Use]:
        """The quotations of a trained word, each with its sense.

        Args:
            seed: Another number gives another "random" order. By default 0.
            sentences: True quotes whole sentences, whatever the `width`.

        Example:
            >>> corpus.uses("bank", "s1", years=(1900, 1949), order="typical", limit=5)
        """
        return self._uses(_fields.Use, word, "/uses", given(locals(), "word"))

    def _state(self, word: str, query: Mapping[str, Any]) -> dict[str, Any]:
        """A brief timeline of the model and edits that a query asks for."""
        state = {name: query.get(name) for name in ("model", "version", "edits")}
        return self._call("GET", of_word(word, "/timeline"), {**state, "words": 1})

    def _uses(self, kind: type[Kind], word: str, path: str, query: dict[str, Any]) -> Table[Kind]:
        """A list of a model's uses, all of whose pages show the same model and edits."""
        timeline = self._state(word, query)
        warn(training_needed(timeline))
        state = {"model": timeline["model"], "version": timeline["version"]}
        return self._table(kind, of_word(word, path), query | state)

    def sense_words(
        self,
        word: str,
        sense: str,
        *,
        words: int | None = None,
        word_order: WordOrder | None = None,
        where: Where | None = None,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
    ) -> Table[_fields.PeriodWords]:
        """A sense's words in each period.

        Args:
            sense: The sense's id, such as "s2".
        """
        answer = self._call("GET", of_word(word, f"/senses/{escaped(sense)}/words"), given(locals(), "word", "sense"))
        return Table({"items": answer.pop("periods"), **answer}, _fields.PeriodWords)

    def disambiguate(
        self,
        word: str,
        snippets: Data,
        *,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
    ) -> Table[_fields.Disambiguation]:
        """The sense that a trained word has in each of some new texts.

        There is one answer a row, with its `id` or else its label in the frame's index. It is about the word's first
        use in the text, unless the row has the `start` and `end` of another.

        Example:
            >>> corpus.disambiguate("bank", ["We sat on the bank.", "The bank failed."])
        """
        state = given(locals(), "word", "snippets")
        rows = snippets_of(snippets, "date", "start", "end")
        return self._in_batches(_fields.Disambiguation, of_word(word, "/disambiguations"), "snippets", rows, state)

    def tag(self, snippets: Data) -> Table[_fields.Tag]:
        """Every use of every trained word in some new texts, with its sense.

        Each use has the `id` of its row, or else the row's label in the frame's index.

        Example:
            >>> frame.join(corpus.tag(frame).to_frame().set_index("id"))
        """
        texts = self._in_batches(_fields.TaggedText, "/tags", "snippets", snippets_of(snippets, "date"))
        warn(f"The text {text['id']} was not tagged: {text['reason']}" for text in texts if text["reason"])
        uses = [{"id": text["id"], **use} for text in texts for use in text["uses"]]
        return Table({"items": uses, "total": len(uses)}, _fields.Tag, ["id", *_fields.Tag.__annotations__])

    def cite(
        self,
        word: str,
        *,
        where: Where | None = None,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
    ) -> _fields.Citation:
        """All that identifies a word's senses as they are shown now. Its `text` is a sentence for a paper.

        This pins the model.
        """
        return self._record(_fields.Citation, of_word(word, "/citation"), given(locals(), "word"))
