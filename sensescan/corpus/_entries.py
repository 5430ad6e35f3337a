from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal

from sensescan import _fields
from sensescan._connection import escaped
from sensescan._values import as_json, body_of, records_of
from sensescan.corpus._calls import FilePath, of_word, warn
from sensescan.corpus._senses import SenseCalls, trained_models, training_needed
from sensescan.errors import ServiceError
from sensescan.results import Record, Table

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
_EXPORTS = {".csv": "csv", ".xlsx": "xlsx", ".xml": "tei"}


def _based_on(seen: Mapping[str, Any] | None) -> dict[str, Any]:
    return {"version": seen["version"]} if seen else {}


class EntryCalls(SenseCalls):
    _unanswered: tuple[str, dict[str, Any]] | None = None  # the last edit and its state, until it is answered

    def entry(self, word: str, **options: Any) -> _fields.Entry:
        """A word's senses with their names, first attestations and quotations."""
        entry = self._record(_fields.Entry, of_word(word, "/entry"), **options)
        warn(training_needed(entry))
        return entry

    def edit(self, word: str, action: Action, *, seen: Mapping[str, Any] | None = None, **fields: Any) -> _fields.Edit:
        """The record of an edit, such as `edit("bank", "name", sense="s1", name="lender")`.

        `uses` may be a table or a frame of them. `seen` is the timeline or entry that the edit is based on: if the word
        has changed since, the edit is refused. Without it, the edit applies to the word as it is now.
        If no answer came, call it again: the edit is made only once.
        """
        if "uses" in fields:
            fields["uses"] = [
                {"document": use["document"], "start": use["start"]} for use in records_of(fields["uses"])
            ]
        asked = json.dumps([word, action, fields], default=as_json, sort_keys=True)
        if not seen and self._unanswered and self._unanswered[0] == asked:
            seen = self._unanswered[1]
        seen = seen or self._state(word, {})
        state = {"model": seen["model"], "version": seen["version"]}
        self._unanswered = asked, state
        try:
            made = _fields.Edit(self._call("POST", of_word(word, "/edits"), body={"action": action, **state, **fields}))
        except ServiceError as error:
            if error.status < 500:  # a proxy's 502 or 504 leaves open whether the edit was made
                self._unanswered = None
            raise
        self._unanswered = None
        warn(training_needed(made))
        return made

    def draft_definitions(self, word: str, senses: Iterable[str] | None = None) -> _fields.Entry:
        """The entry, once the service's language model has drafted a `suggestion` for some senses.

        By default they are all that have neither a definition nor a draft.
        """
        chosen = {} if senses is None else {"senses": [senses] if isinstance(senses, str) else list(senses)}
        job = self._job("Drafting", of_word(word, "/definitions"), **chosen)
        warn(f"Skipped {item['sense']}: {item['reason']}" for item in job["result"]["skipped"])
        return self.entry(word)

    def discard_drafts(self, word: str, sense: str | None = None) -> None:
        """Delete a word's drafted definitions, or one sense's."""
        self._call("DELETE", of_word(word, "/definitions"), {"sense": sense})

    def history(self, word: str, *, limit: int | None = None) -> Table[_fields.Edit]:
        """A word's edits, the newest first."""
        return self._table(_fields.Edit, of_word(word, "/edits"), limit=limit)

    def resorting(self, word: str, **options: Any) -> Table[_fields.ProposedMove]:
        """The uses that the confirmed ones would move. The edit `resort` moves them."""
        return self._uses(_fields.ProposedMove, word, "/resorting", **options)

    def similar(
        self, word: str, use: Mapping[str, Any], *, limit: int | None = 20, **options: Any
    ) -> Table[_fields.SimilarUse]:
        """The uses that are most like a given one."""
        return self._uses(
            _fields.SimilarUse, word, "/similar", document=use["document"], start=use["start"], limit=limit, **options
        )

    def antedatings(self, word: str, sense: str, before: int | str, **options: Any) -> Table[_fields.Use]:
        """The likely uses of a sense before a year, month or day, the oldest first."""
        return self._uses(_fields.Use, word, f"/senses/{escaped(sense)}/antedatings", before=before, **options)

    def excluded(self, word: str, sense: str | None = None, **options: Any) -> Table[_fields.Quotation]:
        """The excluded uses, or those of a rejected sense."""
        return self._uses(_fields.Quotation, word, "/excluded", sense=sense, **options)

    def diff(self, word: str, **options: Any) -> _fields.Diff:
        """What the last retraining changed, sense by sense."""
        return self._record(_fields.Diff, of_word(word, "/diff"), **options)

    def moved(self, word: str, **options: Any) -> Table[_fields.MovedUse]:
        """The uses that the last retraining gave another sense."""
        return self._uses(_fields.MovedUse, word, "/moved", **options)

    def export(self, word: str, file: FilePath, **options: Any) -> Path:
        """The file that is written: the entry in TEI Lex-0 if its name ends in .xml, or the uses as .csv or .xlsx."""
        format = options.pop("format", None) or _EXPORTS.get(Path(file).suffix.lower())
        if format is None:
            raise ValueError(f"The file's name must end in one of {', '.join(_EXPORTS)}, unless `format` is given.")
        return self._save(file, of_word(word, "/export"), format=format, **options)

    def set_inventory(
        self,
        word: str,
        senses: Iterable[Mapping[str, Any]] | Literal["wordnet"],
        *,
        seen: Mapping[str, Any] | None = None,
        **options: Any,
    ) -> _fields.Inventory:
        """A word's new inventory: some senses, each with an `id` and a `definition`, or WordNet's.

        `seen` is the inventory that they are based on: if it has changed since, they are refused.
        """
        given = {"source": senses} if isinstance(senses, str) else {"senses": records_of(senses)}
        body = body_of(given | _based_on(seen) | options)
        return _fields.Inventory(self._call("PUT", of_word(word, "/inventory"), body=body))

    def inventory(self, word: str, *, version: int | None = None) -> _fields.Inventory:
        """The senses that are recorded for a word, now or in an earlier version."""
        return self._record(_fields.Inventory, of_word(word, "/inventory"), version=version)

    def delete_inventory(self, word: str, *, seen: Mapping[str, Any] | None = None, **options: Any) -> None:
        """Remove a word's recorded senses. Their history stays."""
        self._call("DELETE", of_word(word, "/inventory"), _based_on(seen) | options)

    def inventory_history(self, word: str, *, limit: int | None = None) -> Table[_fields.InventoryChange]:
        """The changes of a word's recorded senses, the newest first."""
        return self._table(_fields.InventoryChange, of_word(word, "/inventory/history"), limit=limit)

    def undo_inventory(
        self, word: str, change: int, *, seen: Mapping[str, Any] | None = None, **options: Any
    ) -> _fields.InventoryChange:
        """The record of taking back the change that made one version of an inventory. Later changes stay."""
        body = body_of({"change": change} | _based_on(seen) | options)
        return _fields.InventoryChange(self._call("POST", of_word(word, "/inventory/undo"), body=body))

    def add_dictionary(self, file: FilePath, **options: Any) -> _fields.InventoryReport:
        """The report on giving many words their inventories, from a table, TEI, LIFT or kaikki's Wiktionary."""
        report = _fields.InventoryReport(self._send_file("/inventories/files", file, options))
        warn(report.warnings)
        if report.skipped:
            first = report.skipped[0]
            warn([f"Headwords or senses left out: {report.skipped_count:,}. Skipped {first.word}: {first.reason}"])
        return report

    def train_dictionary(self, **options: Any) -> Table[Record]:
        """The models made by training every word that has an inventory. A trained one keeps its other settings."""
        return trained_models(self._job("Training", "/inventories/models", **options))

    def coverage(self, *, limit: int | None = None) -> Table[_fields.Coverage]:
        """The words that have inventories, by the evidence for a sense that is not recorded."""
        return self._table(_fields.Coverage, "/inventories", limit=limit)
