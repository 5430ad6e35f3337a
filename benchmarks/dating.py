"""Accuracy, calibration, abstention and speed of dating. Each dater is tested on documents that it was never given."""

import time
from collections.abc import Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from app.processes import demo
from benchmarks import data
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


def _dates(records: Sequence[Record]) -> np.ndarray:
    """(N, 2) the first and last day of each."""
    dates = [Span.parse(str(record["date"])[:10]) for record in records]
    return np.array([(date.first_day, date.last_day) for date in dates])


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


def _scored(dater: Dater, records: Sequence[Record]) -> np.ndarray:
    """A row for each text: its day, the years by which it is off if it is forced, whether the interval holds,
    that interval's width, and whether it would abstain."""
    rows = []
    answers = zip(_dates(records), _answers(dater, records, force=True), _answers(dater, records), strict=True)
    for (first, last), forced, plain in answers:
        if forced.date and forced.lower and forced.upper:
            off = abs(forced.date.first_day + forced.date.last_day - first - last) / 2
            is_open = (forced.earlier or 0) > 0.1, (forced.later or 0) > 0.1  # as it may be without the first president
            holds = (is_open[0] or forced.lower.first_day <= last) and (is_open[1] or first <= forced.upper.last_day)
            width = forced.upper.last_day + 1 - forced.lower.first_day
            rows.append((first, off / MEAN_YEAR, holds, width / MEAN_YEAR, plain.date is None))
    return np.array(rows)


def _row(name: str, scored: np.ndarray, in_a_year: int = 1) -> tuple:
    days, off, holds, width, abstains = scored.T
    constant = np.abs(days - np.median(days)).mean() / MEAN_YEAR
    errors = in_a_year * np.array([constant, off.mean(), off[abstains == 0].mean(), width.mean()])
    return name, len(scored), *errors, holds.mean(), abstains.mean()


def accuracy() -> Table:
    """Five daters of the demo, which between them hold out every president, and one of `nyt`."""
    yield "texts", "count", "a constant's error", "error", "of those answered", "width", "interval holds", "abstain"
    trials = [_trial("sotu", fold) for fold in range(FOLDS)]
    short = np.concatenate([_scored(dater, passages(unseen, 20 * len(unseen))) for dater, _, unseen in trials])
    yield _row("passages of the demo, years", short)
    yield _row(f"of its first {EDGE_YEARS} years", short[short[:, 0] < short[:, 0].min() + EDGE_YEARS * MEAN_YEAR])
    yield _row(f"of its last {EDGE_YEARS} years", short[short[:, 0] > short[:, 0].max() - EDGE_YEARS * MEAN_YEAR])
    openings = [[record | {"text": record["text"][:4000]} for record in trial.unseen] for trial in trials]
    yield _row(
        "first 4,000 characters", np.concatenate([_scored(t.dater, o) for t, o in zip(trials, openings, strict=True)])
    )
    yield _row("whole addresses", np.concatenate([_scored(dater, unseen) for dater, _, unseen in trials]))
    news = _trial("nyt")
    yield _row("headlines of `nyt`, months", _scored(news.dater, passages(news.unseen, 3 * SAMPLE)), 12)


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


TABLES = [accuracy, abstention, later_texts, misdated, cost]
