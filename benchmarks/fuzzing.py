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
_MOST_EDITS = 5  # of one input
_LONGEST_PIECE = 20  # characters that are copied from another input
_CUT_LENGTHS = [0, 0, 1, 3, 15]  # characters that an edit may take out
_USUAL_SHARE = 0.98  # of the edits insert their text once, and the others `_REPEATS` times
_REPEATS = 2000
# The characters of a crash that are reported.
_SHOWN_ERROR = 60
_SHOWN_INPUT = 300


def _damaged(text: str, others: list[str], rng: random.Random) -> str:
    """A text with some random edits. Each may insert a character or a piece of another text, and cut something out."""
    for _ in range(rng.randint(1, _MOST_EDITS)):
        at = rng.randint(0, len(text))
        other = rng.choice(others)
        start = rng.randrange(len(other))
        piece = other[start : start + rng.randint(1, _LONGEST_PIECE)]
        inserted = rng.choice(["", piece, rng.choice(_CHARACTERS)])
        if rng.random() >= _USUAL_SHARE:
            inserted *= _REPEATS
        cut = rng.choice(_CUT_LENGTHS)
        text = text[:at] + inserted + text[at + cut :]
    return text


def _read(kind: str, text: str, rng: random.Random) -> None:
    """Give a text to the parser of its kind, as an upload would."""
    if kind == "dates":
        date = parse_date(text)
        assert date.first_year <= date.last_year
        date_in_name(text)
        return
    forced = rng.choice([None, None, "vertical" if kind == "vertical" else "antconc"])
    rows = read_file(io.BytesIO(text.encode()), "", ReadOptions(forced, word=rng.choice([None, "bank"])))
    Index.build(row.document for row in rows if row.document)


def parsers() -> Table:
    """For each parser, how many inputs it was given, the longest that it took, and any error but a refusal."""
    rng = random.Random(0)
    tries = dict.fromkeys(SEEDS, 0)
    slowest = dict.fromkeys(SEEDS, 0.0)
    crashes: dict[str, dict[str, str]] = {kind: {} for kind in SEEDS}
    for kind in SEEDS:
        with suppress(InputError):
            _read(kind, SEEDS[kind][0], rng)  # loads the kernels and the dictionary
    end = time.monotonic() + SECONDS
    while (start := time.monotonic()) < end:
        kind = rng.choice(list(SEEDS))
        text = _damaged(rng.choice(SEEDS[kind]), SEEDS[kind], rng)
        try:
            with suppress(InputError):
                _read(kind, text, rng)
        except Exception as error:
            crashes[kind].setdefault(repr(error)[:_SHOWN_ERROR], text[:_SHOWN_INPUT])
        tries[kind] += 1
        slowest[kind] = max(slowest[kind], time.monotonic() - start)
    yield "parser", "inputs", "slowest, seconds", "crashes"
    yield from ((kind, f"{tries[kind]:,}", slowest[kind], crashes[kind] or 0) for kind in SEEDS)


TABLES = [parsers]
