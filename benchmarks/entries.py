"""Teaching by example, and what an edit costs.

Each rarer sense of `homonyms` is split off in turn, and F1 is over the uses that were not confirmed.
"""

from collections.abc import Iterator
from functools import partial

import httpx
import numpy as np
from sklearn.metrics import f1_score

from benchmarks import encoding
from benchmarks.judgments import BANK, HOMONYMS
from benchmarks.measure import Table, memory_mb, scratch_server, seconds
from benchmarks.words import chosen_halves
from scan_core import FitOptions, Periods, SenseModel, fit
from scan_core.entries.decisions import Decisions, Edit
from scan_core.entries.identity import Ledger, Partition, Succession
from scan_core.entries.outline import Outline
from scan_core.entries.teaching import resorted, resorting, taught
from scan_core.entries.view import view_of
from scan_core.senses.exemplars import use_points
from tests import corpora
from tests.client import Corpus, ok
from tests.editing import Editor

EXAMPLES = 5  # a side
DRAWS = 10  # of the examples, for each split
LEAST_USES = 15  # of a sense that is split off, so that some are left to be found
COPY_USES = 400  # of *mouse*, in the test corpus
NAMINGS = 50  # of each word, whose median time is taken
WORD_SIZES = ((1, 0), (1, 3000), (10, 0), (425, 0))  # each word's copies of those uses, and its earlier edits


def _split_f1(model: SenseModel, is_split: np.ndarray, rng: np.random.Generator) -> tuple[float, float]:
    """The F1 of a sense that is split off, over the unconfirmed uses: after re-sorting, and after retraining."""
    naming, ledger = Succession(Ledger(), Decisions()).admit("model", Partition.of(model))
    split, kept = (rng.choice(np.flatnonzero(side), EXAMPLES, replace=False) for side in (is_split, ~is_split))
    kept_sense = naming.ids[np.bincount(model.likeliest[kept]).argmax()]
    changes = [
        {"action": "split", "sense": "e1", "uses": model.snippets.places(split)},
        {"action": "move", "sense": kept_sense, "uses": model.snippets.places(kept)},
    ]
    edits = [Edit(version, change | {"model": "model"}) for version, change in enumerate(changes, 1)]
    outline = Outline(naming, Decisions().after(edits))

    view = view_of(model, outline, FitOptions())
    proposed = resorted(view, resorting(view, outline, use_points(view.model), ()))
    ids = Succession(ledger.after(outline, model), outline.decisions).recognised(Partition.of(model))
    retrained, ids = taught(model, ids, outline, FitOptions())
    scored = np.setdiff1d(np.arange(len(is_split)), [*split, *kept])
    outcomes = np.array(proposed.ids)[proposed.senses], np.array(ids)[retrained.likeliest]
    return tuple(f1_score(is_split[scored], senses[scored] == "e1") for senses in outcomes)


def _splits(word: str, size: str, against_all: bool, senses: int | str) -> Iterator[tuple[float, float]]:
    """The scores of splitting off each of a word's rarer senses, from the commonest alone or from all others."""
    snippets = HOMONYMS.uses(word, size)
    gold = np.array([HOMONYMS.records[use]["sense"] for use in snippets.documents])
    names, counts = np.unique(gold, return_counts=True)
    commonest = names[counts.argmax()]
    for sense in names[(counts >= LEAST_USES) & (names != commonest)]:
        included = np.ones(len(gold), bool) if against_all else np.isin(gold, [sense, commonest])
        model = fit(snippets.take(included), options=FitOptions(senses))
        yield from (_split_f1(model, gold[included] == sense, np.random.default_rng(seed)) for seed in range(DRAWS))


def teaching() -> Table:
    """How well a few examples find the rest of a sense that is split off."""
    yield "encoder", "half", "split from", "K", "F1, re-sorted", "F1, retrained"
    for size in encoding.SIZES:
        for half, words in chosen_halves(HOMONYMS.index.marks).items():
            for against_all, senses in ((False, 1), (True, 1), (True, "auto")):
                scores_by_word = [list(_splits(word, size, against_all, senses)) for word in words]
                means = np.mean([np.mean(scores, axis=0) for scores in scores_by_word if scores], axis=0)
                yield size, half, "all others" if against_all else "the commonest", senses, *means


def teaching_bank() -> Table:
    """The same on one word of 3,685 uses."""
    model = fit(BANK.uses("bank", "small"), Periods(1810, 20, 10), FitOptions(1))
    is_river = np.char.startswith(BANK.gold(model), "riverbank")
    yield "F1, re-sorted", "F1, retrained"
    yield tuple(np.mean([_split_f1(model, is_river, np.random.default_rng(seed)) for seed in range(DRAWS)], axis=0))


def costs() -> Table:
    """What naming and re-sorting cost as a word and its log grow, on window words and in a server of its own.

    The first naming after a start reads the log once.
    """
    yield (
        "uses",
        "edits",
        "naming, ms",
        "ratio",
        "memory added, MB",
        "preview of a re-sorting, s",
        "accepting and reading it, s",
    )
    with scratch_server() as client:
        editors = [_edited_word(client, copies, edits) for copies, edits in WORD_SIZES]
        before = memory_mb(client, "VmRSS")
        times = np.empty((NAMINGS, len(editors)))
        for turn in range(NAMINGS):  # the words take turns, so that a slow spell of the machine falls on all alike
            for number, (_, edits) in enumerate(WORD_SIZES):
                times[turn, number] = seconds(partial(_post, editors[number], edits + turn, {}))
        added = max(memory_mb(client, "VmRSS") - before, 0)
        namings = np.median(times, axis=0)
        for editor, (copies, edits), naming in zip(editors, WORD_SIZES, namings, strict=True):
            yield COPY_USES * copies, edits, 1000 * naming, naming / namings[0], added, *_resorting_seconds(editor)


def _edited_word(client: httpx.Client, copies: int, edits: int) -> Editor:
    """An editor of *mouse* in a new corpus, with 400 uses a copy, after that many namings and redatings."""
    editor = Editor(Corpus.create(client))
    editor.corpus.upload([document | {"text": " ".join([document["text"]] * copies)} for document in corpora.mouse()])
    editor.train(senses=1)
    uses = editor.uses(count=COPY_USES)
    for version in range(edits):
        edit = {"action": "redate", "uses": [uses[version % len(uses)]], "year": 1900} if version % 2 else {}
        _post(editor, version, edit)
    return editor


def _post(editor: Editor, version: int, edit: dict) -> None:
    """Post an edit, or a naming if it is empty."""
    naming = {"action": "name", "sense": "s1", "name": f"name {version}"}
    ok(editor.corpus.post("/words/mouse/edits", version=version, **(edit or naming)))


def _resorting_seconds(editor: Editor) -> tuple[float, float]:
    """The time to preview a re-sorting, and that to accept it and read the timeline."""
    editor.edit("split", uses=editor.uses(count=EXAMPLES, kind="device", order="random"))
    editor.edit("move", uses=editor.uses(count=EXAMPLES, kind="animal", order="random"), sense="s1")
    preview = seconds(lambda: editor.get("/resorting", limit=20))
    return preview, seconds(lambda: (editor.edit("resort"), editor.get("/timeline")))


TABLES = [teaching, teaching_bank, costs]
