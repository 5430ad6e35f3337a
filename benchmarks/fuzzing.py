"""Ten minutes of damaged input for the parsers that are our own: dates, vertical files and concordances."""

import io
import random
import time
from contextlib import suppress

from benchmarks.measure import Table
from scan_core import Index, InputError, ReadOptions, parse_date, read_file
from scan_core.dates.names import date_in_name
from tests.core.test_readers import CONLLU, VERTICAL

SECONDS = 600
SEEDS = {
    "dates": [
        "3 May 1843",
        "03/05/1843",
        "c. 1590-1610",
        "430-420 BC",
        "1840s",
        "5th century BCE",
        "1843-05-03T10:00Z",
    ],
    "vertical": [VERTICAL, CONLLU],
    "concordance": [
        "1\tby the river \tbanks we sat\t19900129a8.txt\n2\ta\tb\tc\t1990.txt\t0\t1\n",
        'Reference,Left,KWIC,Lemma,Right\n"doc#1,1990",</s><s> the river,banks,bank,we sat\n',
        "Year,Context\n1990,\xa0\xa0by the river\xa0banks\xa0we sat\n",
        "lemma\tdate\tcontext\tindexes_target_token\tcontext_tokenized\nbank\t1990\tthe banks\t4:9\tthe banks\n",
    ],
}
_CHARACTERS = "\t\t\n\n\r \"'<>/=&;:,.-#_0123456789\0\xa0²٣İß–😀"


def _damaged(text: str, others: list[str], rng: random.Random) -> str:
    for _ in range(rng.randint(1, 5)):
        at, other = rng.randint(0, len(text)), rng.choice(others)
        piece = other[(start := rng.randrange(len(other))) : start + rng.randint(1, 20)]
        inserted = rng.choice(["", piece, rng.choice(_CHARACTERS)]) * (1 if rng.random() < 0.98 else 2000)
        text = text[:at] + inserted + text[at + rng.choice([0, 0, 1, 3, 15]) :]
    return text


def _read(kind: str, text: str, rng: random.Random) -> None:
    if kind == "dates":
        date = parse_date(text)
        assert date.first_year <= date.last_year
        date_in_name(text)
        return
    forced = rng.choice([None, None, "vertical" if kind == "vertical" else "antconc"])
    rows = read_file(io.BytesIO(text.encode()), "", ReadOptions(forced, word=rng.choice([None, "bank"])))
    Index.build(row.document for row in rows if row.document)


def parsers() -> Table:
    rng, tries, slowest = random.Random(0), dict.fromkeys(SEEDS, 0), dict.fromkeys(SEEDS, 0.0)
    crashes: dict[str, dict[str, str]] = {kind: {} for kind in SEEDS}
    for kind in SEEDS:
        with suppress(InputError):
            _read(kind, SEEDS[kind][0], rng)  # loads the kernels and the dictionary
    end = time.monotonic() + SECONDS
    while (start := time.monotonic()) < end:
        text = _damaged(rng.choice(SEEDS[kind := rng.choice(list(SEEDS))]), SEEDS[kind], rng)
        try:
            with suppress(InputError):
                _read(kind, text, rng)
        except Exception as error:
            crashes[kind].setdefault(repr(error)[:60], text[:300])
        tries[kind], slowest[kind] = tries[kind] + 1, max(slowest[kind], time.monotonic() - start)
    yield "parser", "inputs", "slowest, seconds", "crashes"
    yield from ((kind, f"{tries[kind]:,}", slowest[kind], crashes[kind] or 0) for kind in SEEDS)


TABLES = [parsers]
