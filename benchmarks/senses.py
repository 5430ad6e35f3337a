"""Whether words get the right senses in whole corpora, and keep them.

For the words of one meaning, the spans part at 1910 in the demo, and at 2020 in `nyt`.

The verdicts on `drafts` are model-labelled, from ten random quotations of each meaning and five of each name or phrase.
A sense can be kept if most of them have one meaning that no other sense has. A first attestation is judged against the
sense's earlier uses, in the corpora that span more than five years.
"""

import re
from collections import Counter

import numpy as np
from scipy.optimize import linear_sum_assignment

from benchmarks import data
from benchmarks.encoding import labelled
from benchmarks.measure import Table
from benchmarks.trained import read_word, trained
from benchmarks.words import ONE_MEANING, ONE_MEANING_IN_NYT, chosen_halves
from scan_core import SenseModel, Span, fit
from scan_core.change.keywords import SpanCounts
from scan_core.change.shift import shift
from scan_core.senses.attestation import attestations
from scan_core.senses.labels import labels
from scan_core.senses.tree import families

SPANS = {"sotu": (Span(1790, 1909), Span(1910, 2026)), "nyt": (Span(2017, 2019), Span(2020, 2021))}
# Model-labelled: words that mark a headline or an abstract as having the new sense. They miss many that have it.
NEW_IN_NYT = {
    "remote": r"remote (work|learning|school|class|instruction)",
    "shot": r"vaccin|booster|pfizer|moderna",
    "mask": r"covid|virus|pandemic|vaccin|c\.d\.c",
    "delta": r"variant",
    "zoom": r"(on|over|via) zoom|zoom (call|meeting)",
}
RETRAINED = {
    "nyt": [*NEW_IN_NYT, "booster", "line", "hotel", "cancer"],
    "sotu": ["power", "line", "plant", "address", "century", "navy"],
    "acl": ["frame"],
}
READ = {  # polysemous words, which no constant was tuned on
    "sotu": "board charge draft engine field mine post race seat stock vessel strike",
    "acl": "attention head token tree transformer domain agent bias",
    "nyt": "bubble wave cell coach pitch ticket stream tie strain chip",
}
ADDED = 0.01  # the part of a word's documents that its first training lacks


def meanings_by_tag(model: SenseModel) -> Counter[str | None]:
    """How many meanings a model has in each part of speech."""
    tags = (
        model.snippets.commonest_tag(model.likeliest == sense)
        for sense, branch in enumerate(model.tree)
        if branch.kind == "meaning"
    )
    return Counter("NOUN" if tag == "PROPN" else tag for tag in tags)


def one_meaning() -> Table:
    """Words of one meaning. One that a span lacks is born with its sense, which does not count."""
    yield (
        "corpus",
        "half",
        "one meaning a part of speech",
        "a birth or death",
        "but for names and phrases",
        "divided",
        "born or dead",
    )
    for corpus, listed in ("sotu", ONE_MEANING), ("nyt", ONE_MEANING_IN_NYT):
        compared = SpanCounts(data.index(corpus), *SPANS[corpus])
        for half, words in chosen_halves(listed).items():
            divided, events, unworded = [], [], 0
            for word in words:
                model = trained(corpus, word)
                moved = shift(model, compared)
                if max(meanings_by_tag(model).values(), default=0) > 1:
                    divided.append(word)
                turns = [
                    branch.wording or branch.kind
                    for branch, history in zip(model.tree, moved.statuses, strict=True)
                    if history.status in ("born", "died")
                ]
                if turns and moved.change is not None:
                    events.append(f"{word} ({', '.join(turns)})")
                    unworded += not {"meaning", "usage"}.isdisjoint(turns)
            shares = 1 - len(divided) / len(words), len(events) / len(words), unworded / len(words)
            yield corpus, half, *shares, ", ".join(divided), ", ".join(events)


def new_senses() -> Table:
    """The smallest sense, with those under it, that has most of the marked uses from 2020 on."""
    yield "word", "meanings", "kind", "uses", "of the marked uses", "from before 2020", "verdict", "since"
    texts, compared = data.texts("nyt"), SpanCounts(data.index("nyt"), *SPANS["nyt"])
    for word, pattern in NEW_IN_NYT.items():
        model = trained("nyt", word)
        is_late = SPANS["nyt"][1].holds(model.snippets.dates)
        is_marked = is_late & [bool(re.search(pattern, texts[number].lower())) for number in model.snippets.documents]
        members = families(model.tree)[model.likeliest]
        found = members[is_marked].mean(axis=0)
        sense = np.where(found >= 0.9 * found.max(), members.sum(axis=0), np.inf).argmin()
        history = shift(model, compared).statuses[sense]
        yield (
            word,
            meanings_by_tag(model).total(),
            model.tree[sense].kind,
            members[:, sense].sum(),
            found[sense],
            1 - is_late[members[:, sense]].mean(),
            history.status,
            history.since_date,
        )


def moved_share(before: SenseModel, after: SenseModel) -> float:
    """The part of the uses that two models share which changed sense, when senses are matched one to one."""
    _, there, here = np.intersect1d(before.snippets.spots, after.snippets.spots, return_indices=True)
    shared = np.zeros((before.senses, after.senses))
    np.add.at(shared, (before.likeliest[there], after.likeliest[here]), 1)
    return float(1 - shared[linear_sum_assignment(shared, maximize=True)].sum() / len(here))


def retraining() -> Table:
    """The old uses that move when a word gets its latest 1% of documents, or a random 1%."""
    yield "corpus", "word", "uses", "senses", "latest", "latest, with `fresh`", "random", "random, with `fresh`"
    for corpus, words in RETRAINED.items():
        periods = data.index(corpus).periods()
        for word in words:
            uses = read_word(corpus, word)
            fresh = fit(uses, periods)
            documents = list(dict.fromkeys(uses.documents.tolist()))
            count = int(np.ceil(ADDED * len(documents)))
            moves = []
            for added in documents[-count:], np.random.default_rng(0).permutation(documents)[:count]:
                before = fit(read_word(corpus, word, without=added), periods)
                moves += [moved_share(before, fit(uses, periods, start=before.start)), moved_share(before, fresh)]
            yield corpus, word, len(uses), fresh.senses, *moves


def drafts() -> Table:
    """The senses of some words, to be read: each with its first attestation and ten random quotations."""
    yield "word", "kind", "label", "uses", "first attestation", "quotations"
    rng = np.random.default_rng(0)
    for corpus, words in READ.items():
        for word in words.split():
            model = labelled(trained(corpus, word), data.texts(corpus))
            for sense, (label, attested) in enumerate(zip(labels(model), attestations(model), strict=True)):
                uses = np.flatnonzero(model.likeliest == sense)
                first, *others = (_quoted(model, corpus, use) for use in [attested.first, *rng.permutation(uses)[:10]])
                yield word, model.tree[sense].kind, label, len(uses), first, "<br>".join(others)


def _quoted(model: SenseModel, corpus: str, use: int) -> str:
    [(number, start, end)] = model.snippets.places([use])
    around = data.texts(corpus)[number][max(start - 50, 0) : end + 50]
    return f"{model.snippets.dates.years[use]}: {' '.join(around.replace('|', ' ').split())}"


TABLES = [one_meaning, new_senses, retraining, drafts]
