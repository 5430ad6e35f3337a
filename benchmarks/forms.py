"""Whether the uses of a spelling that belongs to two words go to the right one, by treebanks read as plain text.

The forms are a treebank's 30 commonest that have two lemmas. A use is right if the treebank's lemma takes it, and the
other does not. The English head was trained on the training part of `en_ewt`, so its other parts are given apart.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from benchmarks import data
from benchmarks.measure import Table
from scan_core import Document, Index
from scan_core.encoder.catalogue import description_for
from scan_core.encoder.encoder import SenseEncoder
from scan_core.progress import no_progress
from scan_core.senses.contexts.contract import UseInText
from scan_core.senses.contexts.meanings import Meanings
from scan_core.targets.attribution import Attribution
from scan_core.targets.offsets import spot_of
from scan_core.targets.snippets import extract_snippets
from scan_core.targets.targets import Target
from scan_core.text.pipeline import Pipeline

_TREEBANKS = "en_ewt", "fr_sequoia", "de_gsd", "es_gsd"
_FORMS = 30
_TAGS = "NOUN", "VERB", "AUX", "ADJ", "ADV"
_SHORTEST = 3  # letters; shorter forms are clitics and abbreviations
# So that slips of the pen do not count, a form's lemma needs so many of its uses, and such a share.
_LEAST_USES = 3
_LEAST_SHARE = 0.05


class _Use(NamedTuple):
    sentence: int
    start: int
    form: str
    lemma: str
    is_held_out: bool


def two_lemmas() -> Table:
    """A use is right if the treebank's lemma takes it, and none of the form's other lemmas does."""
    yield "treebank", "part", "forms", "uses", "by spelling", "by sentence", "commonest errors"
    for name in _TREEBANKS:
        sentences = list(data.records(f"ud/{name}.jsonl.gz"))
        uses = _ambiguous_uses(sentences)
        documents = [Document.from_record({"text": sentence["text"], "date": 2000}) for sentence in sentences]
        index = Index.build(documents, Pipeline(language=name[:2]))
        by_spelling, by_sentence = (_are_right(index, documents, uses, is_read) for is_read in (False, True))
        is_held_out = np.array([use.is_held_out for use in uses])
        parts = {"dev and test": is_held_out} | ({} if is_held_out.all() else {"all": np.ones(len(uses), bool)})
        for part, chosen in parts.items():
            errors = Counter(uses[at].form for at in np.flatnonzero(chosen & ~by_sentence))
            listed = ", ".join(f"{form} {count}" for form, count in errors.most_common(5))
            forms = len({uses[at].form for at in np.flatnonzero(chosen)})
            yield name, part, forms, chosen.sum(), by_spelling[chosen].mean(), by_sentence[chosen].mean(), listed


def _ambiguous_uses(sentences: list[dict]) -> list[_Use]:
    """The uses of the commonest forms that have two lemmas or more."""
    by_form = defaultdict(list)
    for number, sentence in enumerate(sentences):
        end = 0
        pieces = {at for first, last, _ in sentence.get("multiword") or () for at in range(first, last)}
        for at, (form, lemma, tag) in enumerate(zip(*map(sentence.get, ("forms", "lemmas", "upos")), strict=True)):
            start = -1 if at in pieces else sentence["text"].find(form, end)
            end = end if start < 0 else start + len(form)
            if start >= 0 and tag in _TAGS and form.isalpha() and len(form) >= _SHORTEST:
                by_form[form.lower()].append(_Use(number, start, form.lower(), lemma, sentence["split"] != "train"))
    ambiguous = []
    for uses in by_form.values():
        counts = Counter(use.lemma.lower() for use in uses)
        lemmas = {lemma for lemma, count in counts.items() if count >= max(_LEAST_USES, _LEAST_SHARE * len(uses))}
        if len(lemmas) > 1:
            ambiguous.append([use for use in uses if use.lemma.lower() in lemmas])
    return [use for uses in sorted(ambiguous, key=len, reverse=True)[:_FORMS] for use in uses]


def _are_right(index: Index, documents: list[Document], uses: list[_Use], by_sentence: bool) -> np.ndarray:
    spots = np.array([spot_of(use.sentence, use.start) for use in uses])
    grammar = _grammar(index.pipeline, documents, uses) if by_sentence else None
    is_right = np.ones(len(uses), bool)
    for form, lemma in {(use.form, use.lemma) for use in uses}:
        of_form = np.flatnonzero([use.form == form for use in uses])
        candidates = extract_snippets(index, Target.of(lemma, index, by_sentence=by_sentence))
        _, here, there = np.intersect1d(candidates.spots, spots[of_form], return_indices=True)
        candidates = replace(candidates.take(here), grammar=None if grammar is None else grammar[of_form[there]])
        taken = candidates.spots[Attribution.of(index, candidates).belongs(candidates)] if len(here) else []
        is_its_own = [uses[at].lemma.lower() == lemma.lower() for at in of_form]
        is_right[of_form] &= np.isin(spots[of_form], taken) == is_its_own
    return is_right


def _grammar(pipeline: Pipeline, documents: list[Document], uses: list[_Use]) -> np.ndarray:
    context = Meanings(SenseEncoder(description_for("small", pipeline.language)), pipeline)
    in_text = [UseInText.of(documents[use.sentence].text, use.start, use.start + len(use.form)) for use in uses]
    return context.read(in_text, no_progress).grammar


TABLES = [two_lemmas]
