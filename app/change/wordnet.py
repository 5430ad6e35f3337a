"""A word's senses beside WordNet's."""

import numpy as np

from app.change.novelty import Spans, score
from app.change.schemas import SenseSynset, WordNetCheck
from app.errors import InvalidError
from app.senses.store import StoredModel
from scan_core.change import wordnet


def check(stored: StoredModel, spans: Spans | None) -> WordNetCheck:
    if stored.corpus.pipeline.language != "en":
        raise InvalidError("WordNet covers English only, and this corpus is in another language.")
    model, forms = stored.model, stored.target.forms
    word = " ".join(forms[0]) if forms else stored.row.word
    candidates = wordnet.synsets(word, stored.corpus.runtime.settings.wordnet_folder)
    matches = wordnet.nearest(model, candidates, spans[1] if spans else model.periods.span)
    senses = [
        SenseSynset(
            id=sense_id,
            label=label,
            synset=match[0].name if match else None,
            gloss=match[0].gloss if match else None,
            similarity=match[1] if match else None,
        )
        for sense_id, label, match in zip(stored.sense_ids, stored.labels, matches, strict=True)
    ]
    found = WordNetCheck(word=stored.row.word, model=stored.row.id, senses=senses, novel_sense=None, confirmed=None)
    if spans:
        novel = int(np.argmax(score(stored, spans).relevances))
        found.novel_sense, found.confirmed = senses[novel].id, wordnet.confirmed(model, candidates, novel, *spans)
    return found
