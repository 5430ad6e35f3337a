"""A sense for every use of every trained word in some new texts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from app.api.errors import InvalidError, NotFoundError
from app.corpora.corpus import Corpus
from app.entries.disambiguation import as_document, senses_of, why_unknown
from app.entries.edited import EditedModel, newest_edited
from app.entries.schemas.tags import NewText, Tag, TaggedText
from app.entries.timelines import rounded
from app.senses.contexts import open_context, reader_of
from scan_core.arrays import Bools
from scan_core.dates import parse_date
from scan_core.documents import Document
from scan_core.errors import InputError
from scan_core.index.index import Index
from scan_core.progress import checkpoint
from scan_core.senses.disambiguation import all_uses, candidates_in, require_same_space, target_in
from scan_core.targets.snippets import Snippets
from scan_core.targets.targets import find

MOST_USES = 20_000  # in one request


def tag(corpus: Corpus, snippets: Sequence[NewText]) -> list[TaggedText]:
    """Each snippet's uses, by the newest model of each word, with its edits."""
    if not (trained := newest_edited(corpus)):
        raise NotFoundError(f"No word is trained yet. POST /v1/corpora/{corpus.name}/models first.")
    answers = [TaggedText(id=snippet.id, uses=[]) for snippet in snippets]
    documents = []
    for answer, snippet in zip(answers, snippets, strict=True):
        try:
            documents.append(as_document(snippet))
        except InputError as error:
            answer.reason = str(error)
            documents.append(Document("", parse_date(0)))
    index = Index.build(documents, corpus.pipeline)
    is_dated = np.array([snippet.date is not None for snippet in snippets])
    for models in _present_by_reader(index, trained):
        for place, found in _tags(index, documents, is_dated, models):
            answers[place].uses.append(found)
    for answer in answers:
        answer.uses.sort(key=lambda use: (use.start, use.end, use.word))
    return answers


def _present_by_reader(index: Index, trained: Sequence[EditedModel]) -> list[list[EditedModel]]:
    """The models whose words some indexed texts may hold. Those that read text in the same way are listed together."""
    by_reader = defaultdict(list)
    total = 0
    for stored in trained:
        if count := sum(len(hits.runs) for hits in find(index, target_in(index, stored.target))):
            by_reader[reader_of(stored.corpus, stored.settings)].append(stored)
            total += count
    if total > MOST_USES:
        raise InvalidError(f"These texts hold {total:,} uses of trained words. Send at most {MOST_USES:,} at a time.")
    return list(by_reader.values())


def _tags(
    index: Index, documents: Sequence[Document], is_dated: Bools, models: Sequence[EditedModel]
) -> Iterator[tuple[int, Tag]]:
    """The tags of some words of one reader, each with the place of its document."""
    corpus = models[0].corpus
    context = open_context(corpus, models[0].settings, corpus.runtime.settings.threads)
    readable = []
    for stored in models:
        checkpoint()
        origin = replace(stored.model.snippets.require_origin(), target=stored.target)
        candidates = candidates_in(index, origin, documents)
        try:
            require_same_space(stored.model, context)
        except InputError as error:
            for place, found in _untagged(stored, candidates, documents):
                yield place, found.model_copy(update={"reason": str(error)})
        else:
            readable.append((stored, candidates))
    found_uses = all_uses(index, documents, [(stored.model, candidates) for stored, candidates in readable], context)
    for (stored, _), uses in zip(readable, found_uses, strict=True):
        if not len(uses):
            continue
        senses = senses_of(stored, uses, is_dated[uses.documents])
        for (place, found), probabilities in zip(_untagged(stored, uses, documents), senses, strict=True):
            if probabilities.any():
                sense = int(probabilities.argmax())
                found.sense, found.label = stored.sense_ids[sense], stored.labels[sense]
                found.inventory_id, found.probability = stored.inventory_id(found.sense), rounded(probabilities)[sense]
            else:
                found.none_of_these, found.reason = True, why_unknown(stored)
            yield place, found


def _untagged(stored: EditedModel, uses: Snippets, documents: Sequence[Document]) -> Iterator[tuple[int, Tag]]:
    for (place, start, end), pos in zip(uses.places(), uses.tags(range(len(uses))), strict=True):
        yield place, Tag(word=stored.row.word, match=documents[place].text[start:end], start=start, end=end, pos=pos)
