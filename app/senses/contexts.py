"""Which context a request gets, and opening it. This is the one place in the service that knows them all."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from app.api.errors import InvalidError, NotFoundError
from app.corpora.corpus import Corpus
from app.corpora.documents import texts_at
from app.senses.schemas import ModelSettings
from scan_core.encoder.catalogue import Description, Size, description_for
from scan_core.encoder.fetching import EncoderMissingError
from scan_core.encoder.identity import identity_of
from scan_core.errors import InputError
from scan_core.senses.contexts import substitutes
from scan_core.senses.contexts.contract import Context
from scan_core.senses.contexts.language_model import LanguageModel, require_extra
from scan_core.senses.contexts.meanings import Meanings
from scan_core.senses.contexts.window import TOPIC_CAVEAT, WindowContext
from scan_core.senses.options import FitOptions, Priors
from scan_core.targets.snippets import Place
from scan_core.text.passages import sentence_of

if TYPE_CHECKING:
    from scan_core.encoder.encoder import SenseEncoder
    from scan_core.encoder.substitution import Substituter


_Loaded = TypeVar("_Loaded")
_RETRY_SECONDS = 60  # after a failed download, so that a batch does not wait for the network once a part
_LOADING = threading.Lock()


class _FailedDownload(NamedTuple):
    time: float  # by `time.monotonic`
    message: str


_failures: dict[Description, _FailedDownload] = {}


@dataclass(frozen=True)
class Choice:
    """Settings whose context is no longer `auto`."""

    settings: ModelSettings
    reason: str | None = None  # why `auto` meant windows, if it did

    @property
    def warning(self) -> str | None:
        return self.reason and f"{TOPIC_CAVEAT} {self.reason}"


def choose_context(corpus: Corpus, asked: ModelSettings, settings: ModelSettings) -> Choice:
    """The context that a request gets. Options that do not go with it are refused."""
    if asked.language_model and asked.context != "substitutes":
        raise InvalidError('Only the context "substitutes" has a language model. Choose it, or leave the model out.')
    needs_meanings = asked.encoder == "large" or asked.grain == "fine"
    wants_meanings = asked.context == "meanings" or (asked.context == "auto" and needs_meanings)
    if asked.grain == "fine" and not wants_meanings:
        raise InvalidError('Only the context "meanings" has a fine grain. Choose it, or leave the grain out.')
    if asked.encoder == "large" and not wants_meanings:
        raise InvalidError('Only the context "meanings" has an encoder. Choose it, or leave the encoder out.')
    if asked.context == "substitutes":
        return Choice(_for_substitutes(corpus, asked, settings))
    if asked.context == "window":
        return Choice(_for_window(settings))
    obstacle = _obstacle(corpus, settings)
    if wants_meanings and obstacle:
        raise InvalidError(obstacle)
    if not wants_meanings and corpus.pipeline.verbatim:
        obstacle = 'The corpus is verbatim, so it may not be running text. If it is, set context to "meanings".'
    if obstacle:
        return Choice(_for_window(settings), obstacle)
    return Choice(settings.model_copy(update={"context": "meanings", "encoder": settings.encoder or "small"}))


def usual_choice(corpus: Corpus, context: str = "auto", encoder: str | None = None) -> Choice:
    """The context that a training would get if it named no more than these."""
    asked = ModelSettings.model_validate({"context": context, "encoder": encoder})
    return choose_context(corpus, asked, asked)


def open_for_job(corpus: Corpus, settings: ModelSettings, threads: int) -> Context:
    """The context of a training or a survey. Without its encoder the job fails, and says how else it can be done."""
    try:
        return open_context(corpus, settings, threads)
    except EncoderMissingError as error:
        advice = 'To do without it, set context to "window", whose senses may be topics.'
        raise EncoderMissingError(f"{error} {advice}") from error


def open_context(corpus: Corpus, settings: ModelSettings, threads: int) -> Context:
    """The context that some settings name. The first call may download its encoder or language model."""
    if settings.context == "meanings":
        encoder = _loaded(_load_encoder, _description(corpus, settings), corpus)
        return Meanings(encoder, corpus.pipeline, threads)
    if settings.language_model:
        with _LOADING:
            return substitutes.Substitutes(_load_language_model(settings.language_model), corpus.pipeline)
    return WindowContext()


def substitutes_at(
    corpus: Corpus, size: Size, places: Sequence[Place], tags: Sequence[str | None], threads: int = 1
) -> list[list[str]]:
    """The words that could replace the use at each place. The first call may download an encoder's checkpoint."""
    pipeline = corpus.pipeline
    substituter = _loaded(_load_substituter, description_for(size, pipeline.language), corpus)
    sentences = {place: sentence_of(text, *place[1:], pipeline) for place, _, text in texts_at(corpus, places)}
    if len(sentences) < len(set(places)):
        raise NotFoundError(f"The corpus {corpus.name!r} was deleted. Create it again.")
    return substituter.substitutes([sentences[place] for place in places], tags, pipeline.language, threads)


def reader_of(corpus: Corpus, settings: ModelSettings) -> str | None:
    """The `reader` of the context that some settings name, without opening it."""
    return _identity(_description(corpus, settings)) if settings.context == "meanings" else settings.language_model


def reading_cost(corpus: Corpus, settings: ModelSettings) -> int:
    """What it costs to read one use, in uses of a fit on window words."""
    if settings.context == "meanings":
        return _description(corpus, settings).cost
    return substitutes.COST if settings.context == "substitutes" else 0


def _description(corpus: Corpus, settings: ModelSettings) -> Description:
    return description_for(settings.encoder or "small", corpus.pipeline.language)


def _obstacle(corpus: Corpus, settings: ModelSettings) -> str | None:
    """Why the encoder cannot serve a request, and what to do. None if it can."""
    window_options = {
        "engine": settings.engine != FitOptions.engine,
        "iterations": settings.iterations != FitOptions.iterations,
        "share_concentration": settings.priors.share_concentration != Priors.share_concentration,
    }
    if given := [name for name, is_set in window_options.items() if is_set]:
        return f"The sense encoder has no use for the setting {given[0]}. Leave it out to get meanings."
    try:
        _description(corpus, settings)
    except InputError as error:
        return str(error)
    return None


def _for_window(settings: ModelSettings) -> ModelSettings:
    return settings.model_copy(update={"context": "window", "encoder": None})


def _for_substitutes(corpus: Corpus, asked: ModelSettings, settings: ModelSettings) -> ModelSettings:
    """The settings for substitutes. Only the operator's language models are allowed, since a name causes a download."""
    require_extra()
    allowed = corpus.runtime.settings.language_models
    name = asked.language_model or _default_language_model(allowed, corpus.pipeline.language)
    if name not in allowed:
        raise InvalidError(
            f"The language model {name!r} is not allowed. Choose one of {', '.join(allowed)}, "
            "or add it to SENSESCAN_LANGUAGE_MODELS."
        )
    with_model = settings.model_copy(update={"language_model": name, "encoder": None}, deep=True)
    if "word_concentration" not in asked.priors.model_fields_set:
        with_model.priors.word_concentration = substitutes.WORD_CONCENTRATION
    return with_model


def _default_language_model(allowed: Sequence[str], language: str) -> str:
    """The first allowed model for English, and for other languages the second, if there is one."""
    if language == "en" or len(allowed) == 1:
        return allowed[0]
    return allowed[1]


def _loaded(load: Callable[[Description, str | None], _Loaded], description: Description, corpus: Corpus) -> _Loaded:
    """Something that needs a checkpoint, loaded once for all threads. A failed download is not retried at once."""
    folder = corpus.runtime.settings.encoder_folder
    with _LOADING:
        failure = _failures.get(description)
        if folder is None and failure and time.monotonic() - failure.time < _RETRY_SECONDS:
            raise EncoderMissingError(f"{failure.message} That was just now, so wait a minute before the next try.")
        try:
            return load(description, folder)
        except EncoderMissingError as error:
            if folder is None:
                _failures[description] = _FailedDownload(time.monotonic(), str(error))
            raise


@lru_cache(maxsize=3)
def _load_encoder(description: Description, folder: str | None) -> "SenseEncoder":
    from scan_core.encoder.encoder import SenseEncoder  # a process that only reads models need not load the runtime

    return SenseEncoder(description, folder)


@lru_cache(maxsize=3)
def _load_substituter(description: Description, folder: str | None) -> "Substituter":
    from scan_core.encoder.substitution import Substituter

    return Substituter(description, folder)


_identity = lru_cache(identity_of)
_load_language_model = lru_cache(maxsize=2)(LanguageModel)
