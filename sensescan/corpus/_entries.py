from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from sensescan import _fields
from sensescan._connection import escaped
from sensescan._help import explained
from sensescan._values import (
    Data,
    Day,
    FilePath,
    Side,
    UseOrder,
    Where,
    Years,
    as_json,
    given,
    listed,
    records_of,
)
from sensescan.corpus._calls import of_word, warn
from sensescan.corpus._senses import SenseCalls, training_needed
from sensescan.errors import ServiceError
from sensescan.results import Table

Action = Literal[
    "name",
    "place",
    "merge",
    "split",
    "divide",
    "reject",
    "move",
    "exclude",
    "restore",
    "redate",
    "resort",
    "undo",
    "review",
]
ExportFormat = Literal["csv", "xlsx", "tei", "dwug"]
_EXPORTS: dict[str, ExportFormat] = {".csv": "csv", ".xlsx": "xlsx", ".xml": "tei"}


@explained({"against": "The id of the earlier model to compare with. By default, the one before."})
class EntryCalls(SenseCalls):
    _unanswered: tuple[str, dict[str, Any]] | None = None  # the last edit and its state, until it is answered

    def entry(
        self,
        word: str,
        *,
        quotations: int | None = None,
        where: Where | None = None,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
    ) -> _fields.Entry:
        """A trained word's senses with their names, first attestations and quotations.

        Args:
            quotations: How many to cite for each sense, up to 100. By default 5.

        Example:
            >>> for sense in corpus.entry("bank").senses:
            ...     print(sense.id, sense.label)
        """
        entry = self._record(_fields.Entry, of_word(word, "/entry"), given(locals(), "word"))
        warn(training_needed(entry))
        return entry

    def edit(
        self,
        word: str,
        action: Action,
        *,
        sense: str | None = None,
        senses: Sequence[str] | None = None,
        uses: Data | None = None,
        name: str | None = None,
        definition: str | None = None,
        pos: str | None = None,
        usage_label: str | None = None,
        parent: str | None = None,
        kind: Literal["meaning", "phrase", "name", "usage"] | None = None,
        parts: int | None = None,
        source: str | None = None,
        date: Day | None = None,
        year: Day | None = None,
        insist: bool | None = None,
        edit: int | None = None,
        editor: str | None = None,
        seen: Mapping[str, Any] | None = None,
        model: str | None = None,
        version: int | None = None,
    ) -> _fields.Edit:
        """Change a word's senses or uses, and give the record of the edit. Edits outlive retraining.

        If no answer came, call it again: the edit is made only once. Each action takes its own arguments:

            "name"     sets a `sense`'s `name`, `definition`, `pos` or `usage_label`; "" clears one
            "place"    puts a `sense` under a `parent`, or at the top, perhaps as another `kind`
            "merge"    joins some `senses`, perhaps under a new `name` and `definition`
            "split"    makes a new sense of some `uses`, perhaps with a `name`, `definition` or `parent`
            "divide"   parts a `sense` into sub-senses, as many as `parts`
            "reject"   leaves out a `sense` as noise
            "move"     gives some `uses` a `sense`, or confirms the one that they have
            "exclude"  leaves out some `uses`
            "restore"  brings back a rejected `sense` or excluded `uses`
            "redate"   gives some `uses` another `date`
            "resort"   moves the uses that `resorting` lists
            "undo"     takes back an `edit`
            "review"   accepts what retraining did

        Args:
            action: What to do: one of the above.
            sense: A sense's id, such as "s2".
            senses: The ids of the senses to merge. They go into the first.
            uses: A table or a frame of uses, or dictionaries with their `document` and `start`.
            name: A short name for the sense, which becomes its label.
            definition: The sense's definition.
            pos: The sense's part of speech, such as "NOUN". By default, the commonest among its uses.
            usage_label: Such as "dated", "informal" or "Medicine".
            parent: The id of the sense under which it is to stand.
            kind: "meaning", "phrase", "name", or "usage", a kind of use inside a meaning. By default it stays.
            parts: How many sub-senses to make, up to 20. By default 2.
            source: The id of the sense in which you saw the uses. The move is refused if some have left it.
            date: The uses' true year, month, week or day, such as 1891 or "2020-03-16".
            year: The same as `date`.
            insist: True accepts a `date` that lies far outside the corpus.
            edit: The `version` of the edit to undo, as `history` lists it. By default, the last that stands.
            seen: The timeline or entry on which the edit is based. If the word has changed since, the edit is refused.
                By default it applies to the word as it is now.
            model: Instead of `seen`: the id of the model that you saw.
            version: Instead of `seen`: the number of edits that you saw.

        Example:
            >>> corpus.edit("bank", "name", sense="s1", name="lender")
            >>> corpus.edit("bank", "merge", senses=["s2", "s3"])
            >>> corpus.edit("bank", "move", uses=corpus.uses("bank", near="river"), sense="s2")
        """
        fields = given(locals(), "word", "seen")
        if uses is not None:
            fields["uses"] = [{"document": use["document"], "start": use["start"]} for use in records_of(uses)]
        asked = json.dumps([word, fields], default=as_json, sort_keys=True)
        if not seen and self._unanswered and self._unanswered[0] == asked:
            seen = self._unanswered[1]
        seen = seen or self._state(word, {})
        state = {"model": seen["model"], "version": seen["version"]}
        self._unanswered = asked, state
        try:
            made = _fields.Edit(self._call("POST", of_word(word, "/edits"), body=state | fields))
        except ServiceError as error:
            if error.status < 500:  # a proxy's 502 or 504 leaves open whether the edit was made
                self._unanswered = None
            raise
        self._unanswered = None
        warn(training_needed(made))
        return made

    def draft_definitions(self, word: str, senses: Iterable[str] | None = None) -> _fields.Entry:
        """Have the service's language model draft a `suggestion` for some senses, and give the entry.

        Args:
            senses: Their ids. By default, all that have neither a definition nor a draft.
        """
        job = self._job("Drafting", of_word(word, "/definitions"), {} if senses is None else {"senses": listed(senses)})
        warn(f"Skipped {item['sense']}: {item['reason']}" for item in job["result"]["skipped"])
        return self.entry(word)

    def discard_drafts(self, word: str, sense: str | None = None) -> None:
        """Delete a word's drafted definitions."""
        self._call("DELETE", of_word(word, "/definitions"), {"sense": sense})

    def history(self, word: str, *, limit: int | None = None, cursor: str | None = None) -> Table[_fields.Edit]:
        """A word's edits, the newest first."""
        return self._table(_fields.Edit, of_word(word, "/edits"), given(locals(), "word"))

    def resorting(
        self,
        word: str,
        *,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.ProposedMove]:
        """The uses that the confirmed ones would move. The edit "resort" moves them."""
        return self._uses(_fields.ProposedMove, word, "/resorting", given(locals(), "word"))

    def similar(
        self,
        word: str,
        use: Mapping[str, Any],
        *,
        sense: str | None = None,
        years: Years | None = None,
        where: Where | None = None,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
        limit: int | None = 20,
        cursor: str | None = None,
    ) -> Table[_fields.SimilarUse]:
        """The uses that are most like a given one.

        Args:
            use: A row of `uses`, or a dictionary with its `document` and `start`.
            limit: The most rows to give. By default 20, and None gives all.
        """
        query = given(locals(), "word", "use") | {"document": use["document"], "start": use["start"]}
        return self._uses(_fields.SimilarUse, word, "/similar", query)

    def antedatings(
        self,
        word: str,
        sense: str,
        before: Day,
        *,
        min_probability: float | None = None,
        where: Where | None = None,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.Use]:
        """The likely uses of a sense before some date, the oldest first.

        Args:
            sense: The sense's id, such as "s2".
            before: A year, month, week or day, such as a dictionary's first attestation.
            min_probability: How likely a use must be to have the sense, up to 1. By default 0.3.
        """
        query = given(locals(), "word", "sense")
        return self._uses(_fields.Use, word, f"/senses/{escaped(sense)}/antedatings", query)

    def excluded(
        self,
        word: str,
        sense: str | None = None,
        *,
        where: Where | None = None,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.EditedUse]:
        """The uses that an editor excluded.

        Args:
            sense: Lists the uses of the rejected sense with this id instead.
        """
        return self._uses(_fields.EditedUse, word, "/excluded", given(locals(), "word"))

    def edited(
        self,
        word: str,
        edit: int,
        *,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.EditedUse]:
        """The uses that one edit was about, each with the sense that it has now.

        Args:
            edit: The edit's `version`, as the history lists it.
        """
        return self._uses(_fields.EditedUse, word, "/edited", given(locals(), "word"))

    def diff(
        self,
        word: str,
        *,
        against: str | None = None,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
    ) -> _fields.Diff:
        """What the last retraining changed, sense by sense."""
        return self._record(_fields.Diff, of_word(word, "/diff"), given(locals(), "word"))

    def moved(
        self,
        word: str,
        *,
        against: str | None = None,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.MovedUse]:
        """The uses that the last retraining gave another sense."""
        return self._uses(_fields.MovedUse, word, "/moved", given(locals(), "word"))

    def export(
        self,
        word: str,
        file: FilePath,
        *,
        format: ExportFormat | None = None,
        table: Literal["uses", "timeline", "senses"] | None = None,
        quotations: int | None = None,
        sense: str | None = None,
        sub_senses: bool | None = None,
        years: Years | None = None,
        where: Where | None = None,
        pos: str | None = None,
        order: UseOrder | None = None,
        seed: int | None = None,
        sentences: bool | None = None,
        width: int | None = None,
        near: str | None = None,
        side: Side | None = None,
        within: int | None = None,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
    ) -> Path:
        """Write a word's entry, uses or timeline to a file, and give its path. This pins the model.

        Args:
            file: The path to write to. Unless `format` is given, its name must end in .csv, .xlsx, or .xml for TEI.
            format: A table as "csv" or "xlsx", the entry in "tei" (Lex-0), or the uses in the layout of "dwug".
            table: What a table lists: the "uses", the default, the "timeline" or the "senses".
            quotations: For TEI: how many to cite for each sense, besides the confirmed ones. By default 5.
            order: Which uses come first; `help(corpus.uses)` has the choices. By default "earliest", for TEI "spread".
            seed: Another number gives another "random" order. By default 0.
            sentences: By default True, which quotes whole sentences. False quotes by `width`.

        Example:
            >>> corpus.export("bank", "bank.xml")
            >>> corpus.export("bank", "shares.xlsx", table="timeline")
        """
        format = format or _EXPORTS.get(Path(file).suffix.lower())
        if format is None:
            raise ValueError(f"The file's name must end in one of {', '.join(_EXPORTS)}, unless `format` is given.")
        return self._save(file, of_word(word, "/export"), given(locals(), "word", "file"))
