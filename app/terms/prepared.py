"""What is worked out once for each version of a corpus, on first use."""

from collections.abc import Sequence

from app.corpora.corpus import Corpus
from app.corpora.documents import texts_at
from app.senses.contexts import open_context, substitutes_at, usual_choice
from scan_core.arrays import Floats, Ints
from scan_core.encoder.fetching import EncoderMissingError
from scan_core.index.fields import lasting_sources
from scan_core.senses.contexts.meanings import Meanings
from scan_core.senses.likeness import directions
from scan_core.targets.snippets import Place
from scan_core.terms.lexical_change import LexicalChanges
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.replacements import Reader
from scan_core.text.passages import clipped

_FIELDS_TRIED = 20  # for one that says who wrote a document


def lexical_changes(corpus: Corpus) -> LexicalChanges:
    """A corpus's acronyms, replacements and tacit terms, which are kept in the service's cache."""
    return LexicalChanges(corpus.index, lambda: _sources(corpus), lambda: _reader(corpus), corpus.cached)


def lexicon(corpus: Corpus) -> Lexicon:
    return lexical_changes(corpus).lexicon


def _sources(corpus: Corpus) -> Ints:
    return lasting_sources(corpus.index, map(corpus.field, corpus.fields.names[:_FIELDS_TRIED]))


def _reader(corpus: Corpus) -> Reader | None:
    """The encoder, wherever training would use it. Without it a replacement has no `fit`, and a search still works."""
    try:
        settings = usual_choice(corpus).settings
        context = open_context(corpus, settings, corpus.runtime.settings.threads)
    except EncoderMissingError:
        return None
    if not isinstance(context, Meanings):
        return None

    def vectors(places: Sequence[Place]) -> Floats:
        passages = {}
        for place, _, text in texts_at(corpus, places):
            _, start, end = place
            passages[place] = clipped(text, start, end, corpus.pipeline)
        return directions(context.encoder.encode([passages[place] for place in places], context.threads).vectors)

    def substitutes(places: Sequence[Place]) -> list[list[str]]:
        return substitutes_at(corpus, settings.encoder or "small", places, [None] * len(places), context.threads)

    return Reader(vectors, substitutes)
