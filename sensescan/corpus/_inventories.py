from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from sensescan import _fields
from sensescan._help import explained
from sensescan._values import (
    FilePath,
    given,
    records_of,
)
from sensescan.corpus._calls import Calls, of_word, warn
from sensescan.results import Table

_SHARED = {
    "seen": "The inventory on which the change is based. If it has changed since, the change is refused.",
    "version": "Instead of `seen`: the version that you last read, or 0 if there was none.",
}


def _based_on(seen: Mapping[str, Any] | None) -> dict[str, Any]:
    return {"version": seen["version"]} if seen else {}


@explained(_SHARED)
class InventoryCalls(Calls):
    def set_inventory(
        self,
        word: str,
        senses: Iterable[Mapping[str, Any]] | Literal["wordnet"] | None = None,
        *,
        source: Literal["wordnet"] | None = None,
        pos: Literal["NOUN", "VERB", "ADJ", "ADV"] | None = None,
        editor: str | None = None,
        seen: Mapping[str, Any] | None = None,
        version: int | None = None,
    ) -> _fields.Inventory:
        """Record a dictionary's senses for a word, and give its new inventory. The next training follows them.

        Args:
            senses: Dictionaries or a data frame. Each sense has an `id`, and a `definition` or `examples`, each with a
                `text`. It may have a `name`, a `pos`, an earlier sense's id as `parent`, and as `sense` the id that it
                has in the word's timeline. Or just "wordnet", which is the same as `source`.
            source: "wordnet" takes an English word's senses from WordNet, instead of `senses`.
            pos: Keeps to WordNet's senses of one part of speech: "NOUN", "VERB", "ADJ" or "ADV".

        Example:
            >>> corpus.set_inventory("bank", [{"id": "1", "definition": "The land beside a river."}])
            >>> corpus.set_inventory("bank", source="wordnet", pos="NOUN")
        """
        body = given(locals(), "word", "senses", "seen")
        if senses is not None:
            body |= {"source": senses} if isinstance(senses, str) else {"senses": records_of(senses)}
        return _fields.Inventory(self._call("PUT", of_word(word, "/inventory"), body=_based_on(seen) | body))

    def inventory(self, word: str, *, version: int | None = None) -> _fields.Inventory:
        """The senses that are recorded for a word.

        Args:
            version: An earlier version, as `inventory_history` lists them. By default, the present one.
        """
        return self._record(_fields.Inventory, of_word(word, "/inventory"), {"version": version})

    def delete_inventory(
        self, word: str, *, editor: str | None = None, seen: Mapping[str, Any] | None = None, version: int | None = None
    ) -> None:
        """Remove a word's recorded senses. Their history stays."""
        self._call("DELETE", of_word(word, "/inventory"), _based_on(seen) | given(locals(), "word", "seen"))

    def inventory_history(
        self, word: str, *, limit: int | None = None, cursor: str | None = None
    ) -> Table[_fields.InventoryChange]:
        """The changes of a word's recorded senses, the newest first."""
        return self._table(_fields.InventoryChange, of_word(word, "/inventory/history"), given(locals(), "word"))

    def undo_inventory(
        self,
        word: str,
        change: int,
        *,
        editor: str | None = None,
        seen: Mapping[str, Any] | None = None,
        version: int | None = None,
    ) -> _fields.InventoryChange:
        """Take back one change of a word's recorded senses, and give the record of that. Later changes stay.

        Args:
            change: The version that the change made, as `inventory_history` lists it.
        """
        body = _based_on(seen) | given(locals(), "word", "seen")
        return _fields.InventoryChange(self._call("POST", of_word(word, "/inventory/undo"), body=body))

    def add_dictionary(
        self, file: FilePath, *, encoding: str | None = None, editor: str | None = None
    ) -> _fields.InventoryReport:
        """Record the senses of many words, and give the report. `train_dictionary` then trains them.

        Args:
            file: The path of a table with the columns word, definition and example, or of TEI, LIFT or kaikki's
                Wiktionary.
            encoding: The encoding of its characters, such as "cp1252". By default it is told from the content.
        """
        report = _fields.InventoryReport(self._send_file("/inventories/files", file, given(locals(), "file")))
        warn(report.warnings)
        if report.skipped:
            first = report.skipped[0]
            warn([f"Headwords or senses left out: {report.skipped_count:,}. Skipped {first.word}: {first.reason}"])
        return report

    def coverage(self, *, limit: int | None = None, cursor: str | None = None) -> Table[_fields.Coverage]:
        """The words that have inventories, by the evidence for a sense that is not recorded."""
        return self._table(_fields.Coverage, "/inventories", given(locals()))
