"""A word's senses beside WordNet's."""

from app.api.errors import InvalidError
from app.change.novelty import score
from app.change.schemas import SenseSynset, WordNetCheck
from app.entries.edited import EditedModel
from app.entries.timelines import sense_title
from scan_core.change import wordnet
from scan_core.change.spans import Spans
from scan_core.senses.definitions import Suggestion
from scan_core.spans import Span


def check(stored: EditedModel, spans: Spans | None) -> WordNetCheck:
    """Each sense's synset. With two spans, also the novel sense, if any, and whether WordNet confirms it."""
    if stored.corpus.pipeline.language != "en":
        raise InvalidError("WordNet covers English only, and this corpus is in another language.")
    model = stored.model
    matches = _synsets(stored, spans[1] if spans else model.periods.span)
    senses = [
        SenseSynset(
            **sense_title(stored, sense_id),
            synset=match.synset if match else None,
            gloss=match.definition if match else None,
            similarity=match.similarity if match else None,
        )
        for sense_id, match in zip(stored.sense_ids, matches, strict=True)
    ]
    checked = WordNetCheck(word=stored.row.word, model=stored.row.id, senses=senses, novel_sense=None, confirmed=None)
    if spans:
        reference, focus = spans
        novel = wordnet.novel_sense(model, score(stored, spans), reference, focus)
        if novel is not None:
            checked.novel_sense = senses[novel].id
            checked.confirmed = wordnet.confirmed(model, novel, _synsets(stored, reference), matches, reference)
    return checked


def _synsets(stored: EditedModel, span: Span) -> list[Suggestion | None]:
    """Each sense's synset: by the encoder if the model has one, and else by the words of ψ in a span."""
    if stored.model.snippets.space:
        return stored.suggestions
    forms = stored.target.forms
    word = " ".join(forms[0]) if forms else stored.row.word
    candidates = wordnet.synsets(word, stored.corpus.runtime.settings.wordnet_folder)
    return wordnet.nearest(stored.model, candidates, span)
