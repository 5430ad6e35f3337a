"""Watching a corpus that grows: `nyt` is replayed two weeks at a time, with a refresh after each upload."""

import json
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from benchmarks import watched, words
from benchmarks.batches import database_kb
from benchmarks.measure import Table, processor_seconds, scratch_server
from scan_core import Span
from scan_core.days import iso
from tests.client import Corpus, result

_SECONDS = 3600
_IN_TIME = 28  # days after a meaning's tenth use
_QUOTED = 4
Record = dict[str, Any]


def _upload(corpus: Corpus, records: Sequence[Record]) -> None:
    lines = "\n".join(map(json.dumps, records)).encode()
    result(corpus.client, corpus.send("headlines.jsonl", lines), _SECONDS, 0.1)


def _run(corpus: Corpus, path: str, **body: Any) -> None:
    result(corpus.client, corpus.post(path, **body), _SECONDS, 0.2)


def _senses_by_use(corpus: Corpus, word: str) -> dict[tuple[str, int], tuple[str, str]]:
    """The sense of each use, and the meaning under which that stands."""
    timeline = corpus.get(f"/words/{word}/timeline")
    parents = {sense["id"]: sense["parent"] for sense in timeline["parents"] + timeline["senses"]}

    def top(sense: str) -> str:
        return top(parents[sense]) if parents[sense] else sense

    uses = corpus.every(f"/words/{word}/uses", width=0, sentences=False)
    return {(use["document"], use["start"]): (use["sense"], top(use["sense"])) for use in uses}


def _worst_share(some: dict, others: dict, level: int) -> float:
    """The most that a sense's share differs between two models of a word, once their senses are matched."""
    pairs = np.array([(some[use][level], others[use][level]) for use in some.keys() & others.keys()])
    rows, columns = (np.unique(senses, return_inverse=True)[1] for senses in pairs.T)
    shared = np.zeros((max(rows.max(), columns.max()) + 1,) * 2)
    np.add.at(shared, (rows, columns), 1 / len(pairs))
    _, match = linear_sum_assignment(shared, maximize=True)
    return np.abs(shared.sum(axis=1) - shared.sum(axis=0)[match]).max()


def _alert_rows(corpus: Corpus, raised_on: dict[str, int], changed: dict[str, list[Record]]) -> Table:
    """A row for each new meaning, and then one for each alert that is not the first of such a meaning."""
    alerts = sorted(corpus.every("/alerts", quotations=_QUOTED), key=lambda alert: raised_on[alert["id"]])

    def is_of_new_meaning(alert: Record) -> bool:
        ids = {str(record["id"]) for record in changed.get(alert["word"], ())}
        return np.mean([use["document"] in ids for use in corpus.every(f"/alerts/{alert['id']}/uses")]) > 0.5

    meant = list(filter(is_of_new_meaning, alerts))
    in_time = 0
    for word, records in changed.items():
        tenth = watched.REAL[word].tenth_use if word in watched.REAL else records[9]["date"]
        own = [alert for alert in meant if alert["word"] == word]
        days = raised_on[own[0]["id"]] - Span.parse(tenth).first_day if own else None
        in_time += word not in watched.REAL and days is not None and days <= _IN_TIME
        yield (
            f"*{word}*, tenth use on {tenth}",
            f"{len(own)} alerts" + (f", the first after {days} days" if own else ""),
        )
    yield "planted senses with an alert in time", in_time
    for alert in alerts:
        if alert not in meant or alert["word"] in watched.REAL:
            lines = (f"{use['left'][-50:]}[{use['match']}]{use['right'][:50]}" for use in alert["quotations"])
            quoted = "" if alert["kind"] == "new_word" else " / ".join(" ".join(line.split()) for line in lines)
            yield f"{alert['kind']}, {iso(raised_on[alert['id']])}", f"{alert['summary']} {quoted}"


def replay() -> Table:
    """The alerts, the time of each refresh, and the result against the same text uploaded and trained at once."""
    half = words.HALVES[-1]
    records, changed = watched.documents(half)
    trained = [*changed, *watched.others(half)]
    yield f"`nyt`, {len(trained)} words ({half})", "result"
    with scratch_server(SENSESCAN_THREADS="2") as client:
        corpus = Corpus.create(client)
        _upload(corpus, [record for record in records if record["date"] < watched.FIRST_YEAR])
        _run(corpus, "/models", words=trained)
        raised_on: dict[str, int] = {}
        times = []
        for fortnight in watched.FORTNIGHTS:
            first, last = iso(fortnight.first_day), iso(fortnight.last_day)
            _upload(corpus, [record for record in records if first <= record["date"][:10] <= last])
            start = time.perf_counter()
            busy = processor_seconds(client, partial(_run, corpus, "/refresh"))
            times.append((time.perf_counter() - start, busy))
            raised_on = {alert["id"]: fortnight.last_day for alert in corpus.every("/alerts", quotations=0)} | raised_on
        for name, column in zip(("seconds", "processor seconds"), np.transpose(times), strict=True):
            yield f"a refresh, {name}: median and longest", f"{np.median(column):.1f} and {column.max():.1f}"
        yield from _alert_rows(corpus, raised_on, changed)
        yield "models", corpus.get("/models")["total"]
        replayed_kb = database_kb(client)
        replayed = [_senses_by_use(corpus, word) for word in trained]

    with scratch_server(SENSESCAN_THREADS="2") as client:
        corpus = Corpus.create(client)
        _upload(corpus, records)
        _run(corpus, "/models", words=trained)
        yield "the database, against that of one upload and training", replayed_kb / database_kb(client)
        at_once = [_senses_by_use(corpus, word) for word in trained]
    for level, name in enumerate(("sense", "meaning")):
        gaps = np.array([_worst_share(*pair, level) for pair in zip(replayed, at_once, strict=True)])
        yield f"a word's worst {name}'s share is off: median and most", f"{np.median(gaps):.3f} and {gaps.max():.3f}"
        yield "words for which that is over 0.03", ", ".join(np.array(trained)[gaps > 0.03])


TABLES = [replay]
