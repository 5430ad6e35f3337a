from __future__ import annotations

from typing import Literal

from sensescan import _fields
from sensescan._connection import escaped
from sensescan._help import explained
from sensescan._values import (
    Day,
    given,
)
from sensescan.corpus._calls import Calls, warn
from sensescan.results import Record, Table


@explained({"alert": "The alert's id, as `alerts` lists it."})
class WatchingCalls(Calls):
    def refresh(self) -> Table[Record]:
        """The new models of the words whose uses changed, each trained with its own settings. There may be none.

        The table's `about` has the number of `alerts` that were raised.
        """
        result = dict(self._job("Refreshing", "/refresh")["result"])
        warn(f"Skipped {item['word']}: {item['reason']}" for item in result["skipped"])
        return Table({"items": result.pop("models"), **result})

    def set_auto_refresh(self, is_on: bool = True) -> _fields.CorpusInfo:
        """Have the corpus refresh by itself after each run of uploads, and give its description.

        Args:
            is_on: False turns that off.
        """
        return _fields.CorpusInfo(self._call("PATCH", "", body={"auto_refresh": is_on}))

    def alerts(
        self,
        since: Day | None = None,
        *,
        word: str | None = None,
        kind: Literal["born", "rose", "died", "unrecognised", "new_word"] | None = None,
        dismissed: bool | None = None,
        order: Literal["strongest", "newest"] | None = None,
        quotations: int | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.Alert]:
        """What refreshes found to be new in the text, each with a sentence and quotations.

        Args:
            since: Keeps to what began in this year, month or day, such as "2020-03", or later.
            word: Keeps to the alerts about this word.
            kind: Keeps to one kind: a sense was "born", "rose" or "died"; uses were "unrecognised" as any sense; or
                there is a "new_word".
            dismissed: True lists the dismissed alerts instead.
            order: The "strongest" first, the default, or the "newest".
            quotations: How many for each alert, up to 20. By default 5.
        """
        return self._table(_fields.Alert, "/alerts", given(locals()))

    def alert_uses(
        self, alert: str, *, limit: int | None = None, cursor: str | None = None
    ) -> Table[_fields.Quotation]:
        """All the uses that show an alert's event, the oldest first."""
        return self._table(_fields.Quotation, f"/alerts/{escaped(alert)}/uses", given(locals(), "alert"))

    def dismiss_alert(self, alert: str, dismissed: bool = True) -> _fields.Alert:
        """Dismiss an alert, and give it.

        Args:
            dismissed: False brings it back.
        """
        return _fields.Alert(self._call("PATCH", f"/alerts/{escaped(alert)}", body={"dismissed": dismissed}))
