"""The training job: a batch of words, split into parts that any worker may take."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import sqlalchemy as sa

from app.api.errors import InvalidError
from app.corpora.corpus import Corpus, corpus_of
from app.corpora.staging import touch
from app.corpora.subcorpora import checked_where, conditions_of, where_of
from app.jobs.tasks import Outcome, Result, Task
from app.senses.contexts import choose_context, open_for_job
from app.senses.kept import Asked, asked_of
from app.senses.lookup import target_of
from app.senses.readings import BatchUses, read_and_store, readings_at
from app.senses.schemas import ModelSettings, TargetSpec, Training, fit_options
from app.senses.store import NewModel, newest_row
from app.state.db import Row
from scan_core.errors import InputError
from scan_core.index.fields import describe_where
from scan_core.index.index import Index
from scan_core.periods import Periods
from scan_core.progress import Progress, within
from scan_core.senses.contexts.contract import Context, in_context
from scan_core.senses.fitting import fit
from scan_core.senses.model import SenseModel
from scan_core.spans import Span
from scan_core.targets.snippets import Snippets, extract_snippets
from scan_core.targets.targets import Target, UseSource, count_uses, estimate_uses, find, require_few_wildcards
from scan_core.targets.uses import leaving_out

_READING_SHARE = 0.95  # of the work on a word whose uses must be read
_NAMED_WORDS = 5  # the most that a refusal lists


@dataclass(frozen=True)
class WordToFit:
    """One word of a job, with its uses read."""

    corpus: Corpus
    job: Row
    target: Target
    settings: ModelSettings
    asked: Asked | None  # None in a job that an earlier release queued
    context: Context
    snippets: Snippets
    periods: Periods
    warnings: list[str]
    progress: Progress

    def fit(self) -> SenseModel:
        return fit(self.snippets, self.periods, fit_options(self.settings), self.progress)

    def new_model(self, model: SenseModel, *warnings: str) -> NewModel:
        """A model of this word, ready to insert."""
        all_warnings = [*self.warnings, *warnings]
        return NewModel.of(self.corpus, self.job, self.target, self.settings, self.asked, model, all_warnings)


Fitter = Callable[[WordToFit], NewModel]


def prepare(corpus: Corpus, asked: Training) -> tuple[list[Target], Result]:
    """A request's targets and the parameters of its job. A request that cannot be trained is refused."""
    corpus, years, parameters = settled(corpus, asked)
    index = corpus.index
    targets, skipped = _targets(corpus, asked, years)
    if skipped and not targets:
        raise InvalidError(skipped[0]["reason"])
    require_few_wildcards(targets)
    if not any(estimate_uses(index, target) for target in targets):
        named = ", ".join(repr(target.key) for target in targets[:_NAMED_WORDS]) or "no content word"
        body = "subcorpus" if corpus.where else "corpus"
        raise InvalidError(f"Nothing to train: the {body} lacks {named}. Check the spelling, or add documents.")
    return targets, parameters | {"corpus_version": corpus.version, "skipped": skipped}


def settled(corpus: Corpus, asked: ModelSettings) -> tuple[Corpus, Span, Result]:
    """The subcorpus and the years that a request means, and its settings both as they were given and in full."""
    corpus = corpus.within(checked_where(corpus, asked.where.items()))
    index = corpus.index
    time_axis = asked.time_axis(index)
    years, periods = time_axis
    if not index.during(periods).any() and index.coarse_notice(periods):
        raise InvalidError(f"No document has a date as fine as periods of {periods.interval}. Choose longer ones.")
    axis = time_axis.settings(has_start=asked.start is not None or asked.start_year is not None)
    where = {"where": conditions_of(corpus.where)}
    settings = ModelSettings(**asked.model_dump(include=set(ModelSettings.model_fields)) | axis | where)
    choice = choose_context(corpus, asked, settings)
    settings = choice.settings
    fit_options(settings)  # refuses settings that do not go together
    if settings.context_pos:
        settings.context_pos = index.require_tags(settings.context_pos)
    given = asked_of(asked) | where
    return corpus, years, {"settings": settings.model_dump(), "given": given, "warning": choice.warning}


def _targets(corpus: Corpus, asked: Training, years: Span) -> tuple[list[Target], list[Result]]:
    """A request's distinct targets, and each word that makes no target, with the reason."""
    if asked.words is None:
        return [Target.of_term(term) for term in corpus.index.most_frequent(asked.top or 0, years)], []
    targets = {}
    skipped = []
    for word in asked.words:
        try:
            target = target_of(corpus, word) if isinstance(word, str) else _target_of_spec(corpus, word)
            targets[target.key] = target
        except InputError as error:
            skipped.append({"word": _name_in_request(word), "reason": str(error)})
    return list(targets.values()), skipped


def _name_in_request(word: str | TargetSpec) -> str:
    if isinstance(word, str):
        return word
    return word.name or word.word or word.forms[0]


def _target_of_spec(corpus: Corpus, spec: TargetSpec) -> Target:
    """The target of a request's object. Its `without` replaces that of an earlier training."""
    if spec.word and spec.without and not (spec.forms or spec.pos or spec.name):
        target = replace(target_of(corpus, spec.word), without=())
    else:
        forms = [spec.word, *spec.forms] if spec.word else spec.forms
        target = Target.of_forms(forms, corpus.whole.index, spec.pos, spec.name)
    return leaving_out(target, spec.without, corpus.index)


def _word_to_fit(
    corpus: Corpus, job: Row, target: Target, context: Context, choice: Result, progress: Progress, is_read: bool
) -> WordToFit:
    """A word with its uses extracted and read, and the warnings that its model will carry.

    If it `is_read`, earlier parts have stored the readings.
    """
    index = corpus.index
    settings = ModelSettings(**choice["settings"])
    years, periods = settings.time_axis(index)
    snippets = extract_snippets(index, target, settings.window, years, settings.source, settings.context_pos)
    uses_in_span = len(snippets)
    if not (is_held := periods.holds(snippets.dates)).all():
        snippets = snippets.take(is_held)
    reading_share = 0.0
    if context.reader and len(snippets):
        reading_share = 0.0 if is_read else _READING_SHARE
        readings = readings_at(corpus, context, target.key, snippets.places(), within(progress, 0, reading_share))
        snippets = in_context(context, snippets, readings)
    warnings = [choice["warning"]] if choice.get("warning") else []
    warnings += index.coarse_notice(periods)
    if corpus.where:
        warnings.append(f"It was trained only on the documents whose {describe_where(corpus.where)}.")
    if settings.source == "auto" and target.key in index.marks:
        left_out = count_uses(index, target)[index.during(years)].sum() - uses_in_span
        if left_out:
            warnings.append(f'{left_out:,} unmarked uses were left out. Set source to "all" to include them.')
    if not years.includes(index.span):
        warnings += _far_uses_left_out(index, target, settings.source, years)
    fit_progress = within(progress, reading_share, 1)
    return WordToFit(
        corpus, job, target, settings, choice.get("given"), context, snippets, periods, warnings, fit_progress
    )


def _far_uses_left_out(index: Index, target: Target, source: UseSource, years: Span) -> list[str]:
    """A notice, if a word has uses in far years that lie outside those of its training."""
    far = index.alive & ~index.usual_span.holds(index.dates) & ~years.holds(index.dates)
    count = sum(len(hits.runs) for hits in find(index, target, far, source)) if far.any() else 0
    notice = f"Uses of far years were left out ({count:,}). Give start or end to include them."
    return [notice] if count else []


def run(task: Task, fitter: Fitter) -> Outcome:
    """Do one part of a training job. The `fitter` makes each word's model."""
    parameters = task.job.parameters
    share = task.part.payload
    outcome = run_share(task, fitter, parameters["groups"][share["group"]] if "group" in share else parameters, share)
    if task.part.number != 0:
        return outcome
    # The first part also reports the words that were skipped when the request was checked.
    skipped = [*parameters["skipped"], *outcome.result["skipped"]]
    return replace(outcome, result=outcome.result | {"skipped": skipped})


def run_share(task: Task, fitter: Fitter, parameters: Result, share: Result) -> Outcome:
    """Do a `share` of the training that has some `parameters`: fit its `targets`, or else read a stretch for all."""
    settings = ModelSettings(**parameters["settings"])
    corpus = corpus_of(task.runtime, task.job).within(where_of(settings.where))
    threads = task.runtime.settings.threads if task.part.queue == "quick" else 1  # a batch's parts fill the cores
    context = open_for_job(corpus, settings, threads)
    if "targets" in share:
        return _fit_words(task, corpus, context, parameters, fitter, share["targets"])
    _read_share(task, corpus, context, settings, parameters["targets"], share)
    return Outcome({"models": [], "skipped": []})


def _read_share(
    task: Task, corpus: Corpus, context: Context, settings: ModelSettings, words: list[Result], share: Result
) -> None:
    """Read one stretch of the text for all the job's words."""

    def locate() -> BatchUses:
        targets = [Target.from_dict(target) for target in words]
        years = settings.time_axis(corpus.index).span
        return BatchUses.of(corpus, context, targets, years, settings.source)

    if context.reader:
        uses = corpus.cached(("batch uses", task.job.id, share.get("group")), locate, lambda batch: batch.nbytes)
        read_and_store(corpus, context, uses.share(share["share"], share["shares"]), task.progress)


def _fit_words(
    task: Task, corpus: Corpus, context: Context, choice: Result, fitter: Fitter, words: list[Result]
) -> Outcome:
    """Fit some words, and give the outcome that stores their models. A word that cannot be fitted is skipped."""
    targets = [Target.from_dict(target) for target in words]
    new_models = []
    skipped = []
    for at, target in enumerate(targets):
        try:
            progress = within(task.progress, at / len(targets), (at + 1) / len(targets))
            word = _word_to_fit(corpus, task.job, target, context, choice, progress, is_read=task.part.stage > 0)
            new_models.append(fitter(word))
        except InputError as error:
            skipped.append({"word": target.key, "reason": str(error)})

    def save(connection: sa.Connection) -> None:
        if new_models:
            touch(connection, corpus)
        for model in new_models:
            model.insert(connection)

    listed = [{"word": model.values["word"], "id": model.values["id"]} for model in new_models]
    replaced = [model["word"] for model in listed if newest_row(corpus, model["word"])]
    return Outcome({"models": listed, "replaced": replaced, "skipped": skipped}, save)
