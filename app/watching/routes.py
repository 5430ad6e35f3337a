from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.api import policy
from app.api.downloads import MEDIA_TYPES, file_responses
from app.api.schemas import Page, Paging, Word
from app.corpora.corpus import PREFIX, CurrentCorpus
from app.corpora.schemas import Quotation
from app.corpora.service import describe
from app.jobs.accepting import accepted
from app.jobs.schemas import Job
from app.senses.lookup import trained_key
from app.watching import alerts, refresh, store
from app.watching.feed import atom_feed
from app.watching.schemas import Alert, Dismissal
from scan_core.spans import Span
from scan_core.watching.events import Kind

router = APIRouter(prefix=PREFIX, tags=["Watching"])
_IN_FEED = 100  # alerts
_FEED = policy.Policy("read", for_feed_readers=True)


@router.post("/refresh", status_code=202, summary="Bring the words whose uses changed up to date, and raise alerts")
@policy.EDIT
def refresh_words(corpus: CurrentCorpus, response: Response) -> Job:
    """Each word keeps its own settings. The job's result is that of a training, with the number of new `alerts`.

    While a refresh of the same documents is under way, the answer is that job.
    """
    return accepted(response, refresh.start(corpus))


@router.get("/alerts", summary="List what is new in the text")
@policy.READ
def list_alerts(
    corpus: CurrentCorpus,
    paging: Paging,
    since: Annotated[str | None, Query(description="Only what began in this year, month or day, or later.")] = None,
    word: Word | None = None,
    kind: Kind | None = None,
    dismissed: Annotated[bool, Query(description="The dismissed alerts, and not the others.")] = False,
    order: Annotated[alerts.Order, Query(description="`newest` is the last raised first.")] = "strongest",
    quotations: Annotated[int, Query(ge=0, le=20, description="How many for each.")] = alerts.QUOTATIONS,
) -> Page[Alert]:
    found = store.stored_alerts(corpus, word=word and trained_key(corpus, word), kind=kind, is_dismissed=dismissed)
    if since is not None:
        first_day = Span.parse(since).first_day
        found = [alert for alert in found if alert.date.last_day >= first_day]
    found = alerts.ordered(found, order)
    return paging.page([alerts.shown(alert, quotations) for alert in found[paging.slice]], len(found))


@router.get("/alerts/feed", summary="Read the newest alerts as an Atom feed", **file_responses("atom"))
@_FEED
def get_feed(corpus: CurrentCorpus, request: Request) -> Response:
    """A feed reader may give a key as the password, with any user name."""
    newest = [alerts.shown(alert) for alert in store.stored_alerts(corpus, is_dismissed=False)[:_IN_FEED]]
    feed = atom_feed(corpus.name, describe(corpus).created_at, newest, str(request.base_url), str(request.url))
    return Response(feed, media_type=MEDIA_TYPES["atom"])


@router.get("/alerts/{id}", summary="Read an alert")
@policy.READ
def get_alert(corpus: CurrentCorpus, id: str) -> Alert:
    return alerts.shown(store.get_alert(corpus, id))


@router.patch("/alerts/{id}", summary="Dismiss an alert, or bring it back")
@policy.EDIT
def dismiss_alert(corpus: CurrentCorpus, id: str, asked: Dismissal) -> Alert:
    """Its event raises no other."""
    return alerts.shown(store.dismiss(corpus, id, asked.dismissed))


@router.get("/alerts/{id}/uses", summary="List the uses that show an alert's event, oldest first")
@policy.READ
def list_alert_uses(corpus: CurrentCorpus, id: str, paging: Paging) -> Page[Quotation]:
    return alerts.list_uses(store.get_alert(corpus, id), paging)
