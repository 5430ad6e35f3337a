"""The training job: a batch of words, split into parts that any worker may take."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import sqlalchemy as sa

from app.api.errors import InvalidError
from app.corpora.corpus import Corpus, corpus_of
from app.corpora.documents import lemmatised
from app.corpora.staging import touch
from app.corpora.subcorpora import checked_where, conditions_of, where_of
from app.jobs.tasks import Outcome, Result, Task
from app.senses import speeds
from app.senses.batches import BLOCK_WORDS, Block, first_places, reads_all
from app.senses.contexts import choose_context, open_for_job, reading_cost, substitutes_at
from app.senses.kept import Asked, asked_of
from app.senses.lookup import target_of
from app.senses.reader import WordReader
from app.senses.readings import readings_word
from app.senses.schemas import ModelSettings, TargetSpec, Training, fit_options
from app.senses.starts import start_after
from app.senses.store import NewModel, StoredModel, newest_row
from app.senses.workloads import fitting_cost
from app.state.db import Row
from scan_core.arrays import Ints
from scan_core.errors import InputError, TooLittleDataError
from scan_core.index.fields import describe_where
from scan_core.index.index import Index
from scan_core.periods import Periods
from scan_core.progress import Progress, within
from scan_core.senses.contexts.contract import Context, in_context
from scan_core.senses.contexts.meanings import Meanings
from scan_core.senses.definitions import with_phrase_definitions
from scan_core.senses.fitting import fit
from scan_core.senses.model import SenseModel
from scan_core.senses.reading import read_sample
from scan_core.senses.sampling import expected_reads
from scan_core.senses.start import Start
from scan_core.senses.synonyms import with_substitutes
from scan_core.senses.updating import latest_spots, updated
from scan_core.spans import Span
from scan_core.targets.attribution import Attribution
from scan_core.targets.snippets import Snippets, extract_snippets
from scan_core.targets.targets import (
    Target,
    UseSource,
    count_uses,
    estimate_uses,
    find,
    require_few_wildcards,
    require_pos,
)
from scan_core.targets.uses import leaving_out

_READING_SHARE = 0.95  # of the work on a word whose uses must be read
_NAMED_WORDS = 5  # the most that a refusal lists


@dataclass(frozen=True)
class WordToFit:
    """One word of a job, with its uses extracted."""

    corpus: Corpus
    job: Row
    target: Target
    settings: ModelSettings
    asked: Asked | None  # None in a job that an earlier release queued
    reader: WordReader
    snippets: Snippets
    periods: Periods
    warnings: list[str]
    progress: Progress
    is_fresh: bool = False  # whether it was asked not to start from its last model
    start: Start | None = None
    last: StoredModel | None = None  # the model that left that

    def starting_from_last(self, follows_inventory: bool) -> "WordToFit":
        """The word with the start that its newest model leaves, if that was made in the same way."""
        row = None if self.is_fresh else newest_row(self.corpus, self.target.key)
        if row is None or bool(row.inventory) != follows_inventory:
            return self
        last = StoredModel(self.corpus, row)
        start = start_after(last, self.target, self.settings, self.asked, self.reader.context)
        return replace(self, start=start, last=last) if start else self

    def updated(self) -> tuple[SenseModel, NewModel] | None:
        """Its last model with the uses that came since, also as it is stored. None if it must be trained whole."""
        if self.last is None:
            return None

        def read(new: Snippets) -> Snippets:
            readings = self.reader.read(new.places(), within(self.progress, 0, _READING_SHARE))
            return self._attribution().uses(in_context(self.reader.context, new, readings))

        last = self.last.load()
        model = updated(last, self.snippets, read, self.periods, fit_options(self.settings))
        if model is None:
            return None
        ready = self._ready(model)
        return model, replace(ready, data=self.last.blob()) if model is last else ready

    def read(self, confirmed: Ints | None = None, further: Ints | None = None, texts: int = 0) -> "WordToFit":
        """The word with its context's evidence, ready to fit.

        The uses at the `confirmed` spots are read, and kept. Those at `further` ones are read too. The fit is left
        its share of the progress for reading so many `texts` of an inventory.
        """
        context = self.reader.context
        if not context.reader or not len(self.snippets):
            return self
        reads = expected_reads(len(self.snippets), reads_all(self.settings))
        share = _READING_SHARE * reads / (reads + texts)
        reading = within(self.progress, 0, share)
        options = fit_options(self.settings)
        attribution = self._attribution(confirmed)
        if self.start:
            latest = latest_spots(self.snippets, self.start)
            further = latest if further is None else np.union1d(latest, further)
        read = self.reader.read
        candidates = read_sample(
            self.snippets, context, read, self.periods, options, attribution.belongs, confirmed, reading, further
        )
        return replace(self, snippets=attribution.uses(candidates), progress=within(self.progress, share, 1))

    def _attribution(self, confirmed: Ints | None = None) -> Attribution:
        return Attribution.of(self.corpus.index, self.snippets, partial(lemmatised, self.corpus), confirmed)

    def fit(self) -> SenseModel:
        try:
            return fit(self.snippets, self.periods, fit_options(self.settings), self.progress, self.start)
        except TooLittleDataError as error:
            others = self.snippets.set_aside
            raise TooLittleDataError(f"{error} {others.summary() if others else ''}".strip()) from error

    def new_model(self, model: SenseModel, *warnings: str) -> NewModel:
        """A model of this word, ready to insert."""
        if isinstance(context := self.reader.context, Meanings):
            substitute = partial(substitutes_at, self.corpus, self.settings.encoder or "small", threads=context.threads)
            model = with_substitutes(with_phrase_definitions(model, context.encoder.space), substitute)
        return self._ready(model, *warnings)

    def _ready(self, model: SenseModel, *warnings: str) -> NewModel:
        made = self.corpus, self.job, self.target, self.settings, self.asked, model
        return NewModel.of(*made, [*self.warnings, *warnings], self.last.row.id if self.last else None)


Fitter = Callable[[WordToFit], NewModel]


def prepare(corpus: Corpus, asked: Training) -> tuple[list[Target], Result]:
    """A request's targets and the parameters of its job. A request that cannot be trained is refused."""
    corpus, years, parameters = settled(corpus, asked)
    index = corpus.index
    targets, skipped = _targets(corpus, asked, years, by_sentence=parameters["settings"]["context"] == "meanings")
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


def _targets(corpus: Corpus, asked: Training, years: Span, by_sentence: bool) -> tuple[list[Target], list[Result]]:
    """A request's distinct targets, and each word that makes no target, with the reason."""
    if asked.words is None:
        terms = corpus.index.most_frequent(asked.top or 0, years)
        return [replace(Target.of_term(term), by_sentence=by_sentence) for term in terms], []
    targets = {}
    skipped = []
    for word in asked.words:
        try:
            if isinstance(word, str):
                target = for_context(target_of(corpus, word, by_sentence=by_sentence), corpus.index, by_sentence)
            else:
                target = _target_of_spec(corpus, word, by_sentence)
            targets[target.key] = target
        except InputError as error:
            skipped.append({"word": _name_in_request(word), "reason": str(error)})
    return list(targets.values()), skipped


def for_context(target: Target, index: Index, by_sentence: bool) -> Target:
    """A target for a training that does or does not read sentences, whatever the word's last one did."""
    if target.pos:
        require_pos(target.pos, index, by_sentence)
    return replace(target, by_sentence=by_sentence)


def _name_in_request(word: str | TargetSpec) -> str:
    if isinstance(word, str):
        return word
    return word.name or word.word or word.forms[0]


def _target_of_spec(corpus: Corpus, spec: TargetSpec, by_sentence: bool) -> Target:
    """The target of a request's object. Its `without` replaces that of an earlier training."""
    if spec.word and spec.without and not (spec.forms or spec.pos or spec.name):
        trained = target_of(corpus, spec.word, by_sentence=by_sentence)
        target = replace(for_context(trained, corpus.index, by_sentence), without=())
    else:
        forms = [spec.word, *spec.forms] if spec.word else spec.forms
        target = Target.of_forms(forms, corpus.whole.index, spec.pos, spec.name, by_sentence)
    return leaving_out(target, spec.without, corpus.index)


def _word_to_fit(
    corpus: Corpus, job: Row, target: Target, reader: WordReader, choice: Result, progress: Progress
) -> WordToFit:
    """A word with its uses extracted, and the warnings that its model will carry."""
    index = corpus.index
    settings = ModelSettings(**choice["settings"])
    years, periods = settings.time_axis(index)
    snippets = extract_snippets(index, target, settings.window, years, settings.source, settings.context_pos)
    uses_in_span = len(snippets)
    if not (is_held := periods.holds(snippets.dates)).all():
        snippets = snippets.take(is_held)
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
    asked, is_fresh = choice.get("given"), job.parameters.get("fresh", False)
    return WordToFit(corpus, job, target, settings, asked, reader, snippets, periods, warnings, progress, is_fresh)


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
    outcome = run_share(
        task, fitter, parameters["groups"][share["group"]] if "groups" in parameters else parameters, share
    )
    if task.part.number != 0:
        return outcome
    # The first part also reports the words that were skipped when the request was checked.
    skipped = [*parameters["skipped"], *outcome.result["skipped"]]
    return replace(outcome, result=outcome.result | {"skipped": skipped})


def run_share(task: Task, fitter: Fitter, parameters: Result, share: Result) -> Outcome:
    """Do a `share` of the training that has some `parameters`: train its `targets`, or `read` a stretch of one."""
    if "targets" not in share and "read" not in share:  # an earlier release queued it, to read for all the words
        return Outcome({"models": [], "skipped": []})
    settings = ModelSettings(**parameters["settings"])
    corpus = corpus_of(task.runtime, task.job).within(where_of(settings.where))
    threads = 1 if task.part.queue == "batch" else task.runtime.settings.threads  # a batch's parts fill the cores
    part = _Part(
        task, corpus, parameters, settings, open_for_job(corpus, settings, threads), threads, speeds.Stopwatch(corpus)
    )
    if "read" in share:
        return part.read_stretch(Target.from_dict(share["read"]), *share["stretch"])
    return part.train([Target.from_dict(target) for target in share["targets"]], fitter)


@dataclass(frozen=True)
class _Part:
    """One run of a part of a training."""

    task: Task
    corpus: Corpus
    parameters: Result
    settings: ModelSettings
    context: Context
    threads: int  # on which it reads
    stopwatch: speeds.Stopwatch

    def read_stretch(self, target: Target, number: int, count: int) -> Outcome:
        places = first_places(self.corpus.index, target, self.settings)
        self._reader(target).store(np.array_split(places, count)[number], self.task.progress)
        return Outcome({"models": [], "skipped": []}, self.stopwatch.save)

    def train(self, targets: list[Target], fitter: Fitter) -> Outcome:
        """Fit some words, and give the outcome that stores their models. A word that cannot be fitted is skipped."""
        corpus = self.corpus
        result: Result = {"models": [], "replaced": [], "unchanged": [], "skipped": []}
        new_models = []
        for at, target in enumerate(targets):
            try:
                model = self._fit(
                    target, fitter, within(self.task.progress, at / len(targets), (at + 1) / len(targets))
                )
            except InputError as error:
                result["skipped"].append({"word": target.key, "reason": str(error)})
                continue
            last = newest_row(corpus, target.key)
            is_overtaken = last and self.task.job.kind == "refresh" and last.corpus_version > corpus.version
            if last and (is_overtaken or model.repeats(corpus, last)):
                result["models"].append({"word": target.key, "id": last.id})
                result["unchanged"].append(target.key)
            else:
                result["models"].append({"word": target.key, "id": model.values["id"]})
                result["replaced"] += [target.key] if last else []
                new_models.append(model)

        def save(connection: sa.Connection) -> None:
            if new_models:
                touch(connection, corpus)
            for model in new_models:
                model.insert(connection)
            self.stopwatch.save(connection)

        return Outcome(result, save)

    def _fit(self, target: Target, fitter: Fitter, progress: Progress) -> NewModel:
        work = speeds.fitting(self.settings)
        with self.stopwatch.timing(work):
            model = fitter(
                _word_to_fit(self.corpus, self.task.job, target, self._reader(target), self.parameters, progress)
            )
        self.stopwatch.costs[work] += fitting_cost(model.values["uses"], self.settings)
        if "started_from" in model.values["diagnostics"]:  # it may only have been updated, which is far quicker
            self.stopwatch.forget(work)
        return model

    def _reader(self, target: Target) -> WordReader:
        """A word's reader, which also reads for the job's later words."""
        keys = [fields["key"] for fields in self.parameters.get("targets", ())]
        is_shared = self.settings.context == "meanings" and target.key in keys[:-1]
        block = partial(self._block, keys.index(target.key) // BLOCK_WORDS) if is_shared else None
        return WordReader(self.corpus, self.context, readings_word(target), self._timing_of_reading, block)

    def _block(self, number: int) -> Block:
        def load() -> Block:
            assert self.context.reader
            words = self.parameters["targets"][number * BLOCK_WORDS : (number + 1) * BLOCK_WORDS]
            with self.stopwatch.timing(speeds.reading(self.settings)):
                return Block.of(self.corpus, self.context.reader, list(map(Target.from_dict, words)), self.settings)

        key = "block", self.task.job.id, self.task.part.payload.get("group"), number
        return self.corpus.cached(key, load, lambda block: block.nbytes)

    def _timing_of_reading(self, uses: int) -> AbstractContextManager[None]:
        cost = uses * reading_cost(self.corpus, self.settings)
        return self.stopwatch.timing(speeds.reading(self.settings), cost, self.threads)
