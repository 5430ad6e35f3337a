"""Random edits and random trees from retraining. After each, the entry is one well-formed tree."""

import os
import random

import pytest

from scan_core.senses.tree import Branch
from tests import lex0, trees
from tests.api.test_tree import FICTION, SPANS, numbers, retrain, trained

pytestmark = pytest.mark.slow

STEPS = 25


def random_tree(rng):
    """The kinds of use in three to six senses, each at the top or under an earlier one."""
    kinds = rng.sample(list(trees.TREE), len(trees.TREE))
    count = rng.randint(3, len(kinds))
    tree = {}
    for sense in range(count):
        parent = rng.choice([None, rng.randrange(sense)]) if sense else None
        kind = rng.choice(["meaning", "phrase"] + ["usage"] * (parent is not None))
        tree[" ".join(kinds[sense::count])] = Branch(kind, parent, f"mouse {sense}" if kind == "phrase" else None)
    return tree


def edit_at_random(word, rng):
    """Whether a random edit was accepted."""
    entry = word.get("/entry", quotations=0)
    sense, other = rng.choices([sense for section in entry["sections"] for sense in section["senses"]], k=2)
    action, fields = rng.choice(
        [
            ("name", {"sense": sense, "name": f"name {entry['version']}"}),
            ("name", {"sense": sense, "pos": rng.choice(["ADJ", "VERB", ""])}),
            ("place", {"sense": sense, "parent": other, "kind": rng.choice([None, "usage", "name"])}),
            ("place", {"sense": sense}),
            ("merge", {"senses": [sense, other]}),
            ("split", {"uses": word.uses(count=4, order="random", seed=rng.randrange(99)), "parent": other}),
            ("divide", {"sense": sense}),
            ("reject", {"sense": sense}),
            ("restore", {"sense": rng.choice(entry["rejected"] or [sense])}),
            ("undo", {"edit": rng.randint(1, entry["version"] + 1)}),
        ]
    )
    answer = word.attempt(action, **fields)
    assert answer.status_code in (201, 404, 422)
    return answer.is_success and action != "undo"


def check(word):
    entry = word.get("/entry", quotations=0)
    tree = numbers(word)
    listed = {sense["id"]: sense for sense in entry["senses"] + entry["parents"] + entry["absent"]}
    assert set(tree) == set(listed)
    assert list(tree.values()) == sorted(set(tree.values()), key=lambda number: list(map(int, number.split("."))))
    for sense in listed.values():
        assert sense["number"].rpartition(".")[0] == tree.get(sense["parent"], "")
        assert sense["parent"] or sense["kind"] != "usage"
    for parent in entry["parents"]:
        family = (sense for sense in entry["senses"] if f"{sense['number']}.".startswith(f"{parent['number']}."))
        assert parent["uses"] == sum(sense["uses"] for sense in family)
    assert entry["rejected"] or sum(sense["uses"] for sense in entry["senses"]) == len(trees.documents())
    sizes = word.sizes()
    assert list(sizes) == [sense for sense in tree if sense in sizes]
    exported = lex0.valid(word.export(format="tei", quotations=0, where=FICTION)).iter(lex0.TEI + "sense")
    assert [sense.get("n") for sense in exported] == list(tree.values())
    assert word.get("/novelty", **SPANS)["reason"]["summary"]
    assert word.get("/chart")["layer"]


@pytest.mark.parametrize("seed", range(int(os.environ.get("TEST_EDITING_SEEDS", "2"))))
def test_the_entry_stays_one_tree_and_an_undo_restores_it(corpus, monkeypatch, seed):
    rng = random.Random(seed)
    word = trained(corpus, monkeypatch)
    for _ in range(STEPS):
        before = numbers(word)
        if rng.random() < 0.2:
            retrain(word, monkeypatch, random_tree(rng))
        elif edit_at_random(word, rng) and rng.random() < 0.2:
            word.edit("undo")
            assert numbers(word) == before
        check(word)
