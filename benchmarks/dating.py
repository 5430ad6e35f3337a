"""Accuracy, calibration, abstention and speed of dating. Each dater is tested on documents that it was never given."""

import time
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from app.processes import demo
from benchmarks import data
from benchmarks.judgments import RESAMPLES, with_interval
from benchmarks.measure import Table, memory_mb, p95_ms, processor_seconds, scratch_server, seconds
from scan_core import Document, Index, Span
from scan_core.dating.accuracy import HeldOut
from scan_core.dating.answers import Answer, DatingQuery, answer
from scan_core.dating.dater import Dater
from scan_core.dating.misdating import SUSPECT
from scan_core.dating.training import dater_periods, train_dater
from scan_core.days import MEAN_YEAR
from tests.client import Corpus, ok, result

FOLDS = 5
EDGE_YEARS = 20
SAMPLE = 1000  # passages of a corpus
MOVED, MOVED_YEARS, TOP = 10, 50, 15
Record = dict[str, Any]


class Trial(NamedTuple):
    dater: Dater
    held_out: HeldOut
    unseen: list[Record]


def _trained(records: Sequence[Record], unseen: Sequence[Record] = ()) -> Trial:
    index = Index.build(map(Document.from_record, records))
    periods = dater_periods(index, None)
    return Trial(*train_dater(index, lambda numbers: ((at, records[at]["text"]) for at in numbers), periods), [*unseen])


@cache
def _trial(corpus: str, fold: int = 0) -> Trial:
    """A dater without every fifth president of the demo, day of `nyt`, or paper of `acl`."""
    records = list(data.documents(corpus))
    keys = [record[{"sotu": "author", "nyt": "date", "acl": "id"}[corpus]] for record in records]
    folds = {key: at % FOLDS for at, key in enumerate(dict.fromkeys(keys))}
    parts = [
        [record for record, key in zip(records, keys, strict=True) if (folds[key] == fold) == is_unseen]
        for is_unseen in (False, True)
    ]
    return _trained(*parts)


def passages(records: Sequence[Record], count: int = SAMPLE) -> list[Record]:
    """Stretches of 40 to 100 words, as many from each document. One of up to 100 words is taken whole."""
    rng = np.random.default_rng(0)
    drawn = []
    for at in np.resize(rng.permutation(len(records)), count):
        words = records[at]["text"].split(" ")
        length = rng.integers(40, 101) if len(words) > 100 else len(words)
        start = rng.integers(len(words) - length + 1)
        drawn.append(records[at] | {"text": " ".join(words[start : start + length])})
    return drawn


def _answers(dater: Dater, records: Sequence[Record], force: bool = False) -> list[Answer]:
    return answer(dater, "ensemble", [DatingQuery(record["text"]) for record in records], force)


class _Score(NamedTuple):
    """How a text is dated, with `force`."""

    day: int
    off: float  # years
    width: float
    holds: bool
    may_hold: bool  # counting an end as open if the text is said to be perhaps beyond it
    would_abstain: bool


def _scored(dater: Dater, records: Sequence[Record]) -> list[_Score]:
    scores = []
    for record, forced, plain in zip(records, _answers(dater, records, True), _answers(dater, records), strict=True):
        if forced.date and forced.lower and forced.upper:
            true = Span.parse(str(record["date"])[:10])
            off = abs(forced.date.first_day + forced.date.last_day - true.first_day - true.last_day) / 2 / MEAN_YEAR
            width = (forced.upper.last_day + 1 - forced.lower.first_day) / MEAN_YEAR
            ends_hold = np.array([forced.lower.first_day <= true.last_day, true.first_day <= forced.upper.last_day])
            are_open = np.array([forced.earlier, forced.later]) > 0.1
            scores.append(_Score(true.first_day, off, width, all(ends_hold), all(ends_hold | are_open), not plain.date))
    return scores


def _row(name: str, scores: Sequence[_Score], in_a_year: int = 1) -> tuple:
    days, off, width, *shares = np.array(scores).T
    constant = np.abs(days - np.median(days)).mean() / MEAN_YEAR
    return name, len(scores), *in_a_year * np.array([constant, off.mean(), width.mean()]), *np.mean(shares, axis=1)


def _openings(records: Sequence[Record]) -> list[Record]:
    return [record | {"text": record["text"][:4000]} for record in records]


def accuracy() -> Table:
    """Five daters of the demo, which between them hold out every president; one without some years; one of `nyt`."""
    yield "texts", "count", "a constant's error", "error", "width", "interval holds", "with open ends", "abstain"
    trials = [_trial("sotu", fold) for fold in range(FOLDS)]

    def scored(cut: Callable[[list[Record]], list[Record]]) -> list[_Score]:
        return [score for dater, _, unseen in trials for score in _scored(dater, cut(unseen))]

    short = scored(lambda unseen: passages(unseen, 20 * len(unseen)))
    days = [score.day for score in short]
    yield _row("passages of the demo, years", short)
    for name, edge in ("first", min(days)), ("last", max(days)):
        near = [score for score in short if abs(score.day - edge) < EDGE_YEARS * MEAN_YEAR]
        yield _row(f"of its {name} {EDGE_YEARS} years", near)
    yield _row("first 4,000 characters", scored(_openings))
    yield _row("whole addresses", scored(list))

    records = list(demo.documents())
    dater, _, unseen = _trained([record for at, record in enumerate(records) if at % FOLDS], records[::FOLDS])
    yield _row("passages by seen presidents", _scored(dater, passages(unseen)))
    yield _row("their whole addresses", _scored(dater, unseen))
    news = _trial("nyt")
    yield _row("headlines of `nyt`, months", _scored(news.dater, passages(news.unseen, 3 * SAMPLE)), 12)


def uncertainty() -> Table:
    """The first row of `accuracy`, with 95% intervals. Presidents are resampled, since their passages go together."""
    sums = []  # for each president: the passages, their error, and how many of their intervals hold
    for dater, _, unseen in (_trial("sotu", fold) for fold in range(FOLDS)):
        drawn = passages(unseen, 20 * len(unseen))
        for author in dict.fromkeys(record["author"] for record in unseen):
            scores = _scored(dater, [record for record in drawn if record["author"] == author])
            sums.append([len(scores), sum(score.off for score in scores), sum(score.holds for score in scores)])
    samples = np.random.default_rng(0).integers(len(sums), size=(RESAMPLES, len(sums)))
    counts, *totals = np.array(sums)[np.vstack([np.arange(len(sums)), samples])].sum(axis=1).T
    yield f"passages of {len(sums)} presidents", "mean, and its interval"
    for name, total in zip(("error, years", "the 80% interval holds"), totals, strict=True):
        yield name, with_interval(total / counts)


def abstention() -> Table:
    """The share of each corpus's passages on which each dater abstains. `ungdc` was not tuned on."""
    trials = {corpus: _trial(corpus) for corpus in ("sotu", "acl", "nyt")}
    sources = {corpus: trial.unseen for corpus, trial in trials.items()}
    sources["dte"] = [record for record in data.records("dte/task2_test.jsonl.gz") if record["text"].strip()]
    sources["ungdc"] = list(data.ungdc_records())
    yield "dater", *sources
    for corpus, trial in trials.items():
        answers = (_answers(trial.dater, passages(records)) for records in sources.values())
        yield corpus, *(np.mean([dated.date is None for dated in found]) for found in answers)


def later_texts() -> Table:
    """A dater of the demo up to 1945, given what is from after 1990."""
    records = list(demo.documents())
    years = np.array([int(str(record["date"])[:4]) for record in records])
    dater, _, later = _trained(
        *([records[at] for at in np.flatnonzero(part)] for part in (years <= 1945, years > 1990))
    )
    yield "texts", "count", "abstain", 'abstain, or say "later"'
    for name, texts in ("whole addresses", later), ("passages", passages(later)):
        answers = _answers(dater, texts)
        are_warned = [dated.date is None or "later" in " ".join(dated.warnings) for dated in answers]
        yield name, len(texts), np.mean([dated.date is None for dated in answers]), np.mean(are_warned)


def misdated() -> Table:
    """The demo with some addresses moved, each towards the middle of its years."""
    records = list(demo.documents())
    moved = np.random.default_rng(0).permutation(len(records))[:MOVED].tolist()
    for at in moved:
        year = int(str(records[at]["date"])[:4])
        records[at] = records[at] | {"date": year + (MOVED_YEARS if year < 1905 else -MOVED_YEARS)}
    found = _trained(records).held_out.misdated
    yield f"of {MOVED} moved by {MOVED_YEARS} years", "moved", "others"
    for name, listed in (f"in the top {TOP}", found[:TOP]), ("suspect", [one for one in found if one.size >= SUSPECT]):
        right = sum(one.document in moved for one in listed)
        yield name, right, len(listed) - right


def cost() -> Table:
    """The demo's own dater, over HTTP."""
    records = list(demo.documents())
    snippets = [{"text": record["text"]} for record in passages(records, 2 * SAMPLE)]
    with scratch_server() as client:
        corpus = Corpus.create(client)
        corpus.upload(records)

        def dates(batch: list[Record]) -> None:
            ok(corpus.post("/dates", snippets=batch))

        yield "measure", "result"
        for settings in {}, {"paper": True}:
            start = time.perf_counter()
            busy = processor_seconds(client, lambda: result(client, corpus.post("/dater", **settings), 900, 0.5))  # noqa: B023
            costs = f"{time.perf_counter() - start:.0f}, {busy:.0f} and {memory_mb(client)}"
            yield f"training {settings}: seconds, processor seconds and peak MB", costs
            for report in corpus.get("/dater")["methods"]:
                yield f"its own report on {report['method']}", f"{report['mean_error']} years, {report['coverage']}"
            dates(snippets[:1])
            in_batches = seconds(lambda: [dates(snippets[at : at + 500]) for at in range(0, len(snippets), 500)])
            yield "snippets a second, in batches of 500", round(len(snippets) / in_batches)
            yield "one snippet, p95, ms", p95_ms([seconds(partial(dates, [snippet])) for snippet in snippets[:300]])


TABLES = [accuracy, uncertainty, abstention, later_texts, misdated, cost]
