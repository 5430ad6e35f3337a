"""Language models, and the record of what they made of each use, so that no use is read twice."""

import threading
from collections.abc import Sequence
from functools import lru_cache

from app.corpora.documents import texts_at
from app.corpora.service import Corpus
from app.errors import InvalidError
from app.senses.tables import readings
from scan_core.corpus.snippets import Place
from scan_core.senses.contexts.language_model import LanguageModel, require_extra
from scan_core.senses.contexts.substitutes import Passage, Readings
from scan_core.senses.options import Progress

_STEP, _ROW = 64, 1024  # uses between two reports of progress, and in one stored row
_LOADING = threading.Lock()
_load = lru_cache(maxsize=2)(LanguageModel)


def chosen_model(corpus: Corpus, name: str | None) -> str:
    """The language model that a request gets. Only the operator's are allowed, since a name causes a download."""
    require_extra()
    allowed = corpus.runtime.settings.language_models
    if name is None:
        return allowed[0] if corpus.pipeline.language == "en" else allowed[:2][-1]
    if name not in allowed:
        raise InvalidError(
            f"The language model {name!r} is not allowed. Choose one of {', '.join(allowed)}, "
            "or add it to SENSESCAN_LANGUAGE_MODELS."
        )
    return name


def language_model(name: str) -> LanguageModel:
    with _LOADING:
        return _load(name)


def read_uses(corpus: Corpus, name: str, word: str, places: Sequence[Place], progress: Progress) -> Readings:
    """New readings are stored as they come, so a job that is cancelled or resumed loses little."""
    owner = {"corpus_id": corpus.id, "language_model": name, "word": word}
    rows = corpus.db.all(readings.select().filter_by(**owner))
    known = [tuple(place) for row in rows for place in row.places]
    parts = [Readings.from_bytes(row.data) for row in rows]
    missing = sorted(set(places) - set(known))
    for first in range(0, len(missing), _ROW):
        own = missing[first : first + _ROW]
        passages, steps = [Passage.of(text, start, end) for (_, start, end), _, text in texts_at(corpus, own)], []
        for at in range(0, len(own), _STEP):
            progress((first + at) / len(missing))
            steps.append(language_model(name).read(passages[at : at + _STEP]))
        parts.append(Readings.joined(steps))
        corpus.db.execute(readings.insert().values(**owner, places=own, data=parts[-1].to_bytes()))
    order = {place: at for at, place in enumerate(known + missing)}
    return Readings.joined(parts).take([order[place] for place in places])
