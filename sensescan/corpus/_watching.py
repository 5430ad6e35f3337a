from typing import Any, Literal

from sensescan import _fields
from sensescan._connection import escaped
from sensescan.corpus._calls import Calls, warn
from sensescan.results import Record, Table


class WatchingCalls(Calls):
    def refresh(self) -> Table[Record]:
        """The new models of the words whose uses changed, each trained with its own settings. There may be none.

        The table's `about` has the number of `alerts` that were raised.
        """
        result = dict(self._job("Refreshing", "/refresh")["result"])
        warn(f"Skipped {item['word']}: {item['reason']}" for item in result["skipped"])
        return Table({"items": result.pop("models"), **result})

    def set_auto_refresh(self, is_on: bool = True) -> _fields.CorpusInfo:
        """The corpus's description, once it does or does not refresh by itself after each run of uploads."""
        return _fields.CorpusInfo(self._call("PATCH", "", body={"auto_refresh": is_on}))

    def alerts(
        self,
        since: int | str | None = None,
        *,
        word: str | None = None,
        kind: Literal["born", "rose", "died", "unrecognised", "new_word"] | None = None,
        dismissed: bool = False,
        limit: int | None = None,
        **options: Any,
    ) -> Table[_fields.Alert]:
        """What refreshes found to be new in the text, the strongest first, each with a sentence and quotations.

        `since` is a year, month or day, such as "2020-03": only what began then or later is listed. `word` and `kind`
        keep to one. With `dismissed`, the dismissed alerts are listed instead.
        """
        filters = {"since": since, "word": word, "kind": kind, "dismissed": dismissed}
        return self._table(_fields.Alert, "/alerts", **filters, limit=limit, **options)

    def alert_uses(self, alert: str, *, limit: int | None = None) -> Table[_fields.Quotation]:
        """All the uses that show the event of the alert with an id, the oldest first."""
        return self._table(_fields.Quotation, f"/alerts/{escaped(alert)}/uses", limit=limit)

    def dismiss_alert(self, alert: str, dismissed: bool = True) -> _fields.Alert:
        """The alert with an id, once it is dismissed or, with `dismissed=False`, brought back."""
        return _fields.Alert(self._call("PATCH", f"/alerts/{escaped(alert)}", body={"dismissed": dismissed}))
