"""The training job: a batch of words, split into parts that any worker may take."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from app.corpora.service import Corpus, corpus_of
from app.db import Row
from app.errors import InvalidError
from app.jobs.schemas import Job
from app.jobs.service import Part, submit
from app.jobs.tasks import JobKind, Outcome, Result, Task
from app.senses.decisions import Decisions
from app.senses.schemas import ModelSettings, Training
from app.senses.store import NewModel, insert_models, target_of
from app.senses.substitutes import chosen_model, read_uses
from app.senses.succession import Succession
from scan_core.corpus.snippets import extract_snippets
from scan_core.corpus.targets import Target, count_uses, estimate_uses
from scan_core.errors import InputError
from scan_core.periods import Periods, Span
from scan_core.senses.contexts.substitutes import WORD_CONCENTRATION, with_substitutes
from scan_core.senses.fitting import fit
from scan_core.senses.options import FitOptions, Priors, Progress, within

_PART_COST = 30_000  # in uses: a few seconds of work, against about 10 ms to queue a part
_WORD_COST = 200


def train(corpus: Corpus, asked: Training) -> Job:
    targets, parameters = prepare(corpus, asked)
    return submit(corpus.runtime, "train", corpus, parameters, plan(corpus, targets))


def prepare(corpus: Corpus, asked: Training) -> tuple[list[Target], Result]:
    """Check a request, and give its targets and the parameters of its job."""
    index = corpus.index
    years = index.years_between(asked.start_year, asked.end_year)
    periods = Periods.covering(years, asked.interval_years, asked.start_year)
    axis = {"interval_years": periods.width, "start_year": periods.start, "end_year": years.end}
    settings = ModelSettings(**asked.model_dump(include=set(ModelSettings.model_fields)) | axis)
    if settings.context == "substitutes":
        settings.language_model = chosen_model(corpus, asked.language_model)
        if "word_concentration" not in asked.priors.model_fields_set:
            settings.priors.word_concentration = WORD_CONCENTRATION
    elif settings.language_model:
        raise InvalidError('Only the context "substitutes" has a language model. Choose it, or leave the model out.')
    fit_options(settings)  # refuses settings that do not go together
    if settings.context_pos:
        settings.context_pos = index.require_tags(settings.context_pos)
    targets, skipped = _targets(corpus, asked, years)
    if skipped and not targets:
        raise InvalidError(skipped[0]["reason"])
    if not any(estimate_uses(index, target) for target in targets):
        named = ", ".join(repr(target.key) for target in targets[:5]) or "no content word"
        raise InvalidError(f"Nothing to train: the corpus lacks {named}. Check the spelling, or add documents.")
    return targets, {"corpus_version": corpus.version, "settings": settings.model_dump(), "skipped": skipped}


def plan(corpus: Corpus, targets: Sequence[Target]) -> list[Part]:
    """Parts of like cost, which grow smaller towards the end so that all cores finish together."""
    index, threads = corpus.index, corpus.runtime.settings.threads
    costs = [estimate_uses(index, target) + _WORD_COST for target in targets]
    parts: list[Part] = []
    left, first, cost = sum(costs), 0, 0
    for at in range(len(targets)):
        cost += costs[at]
        if cost >= min(_PART_COST, left / (3 * threads)) or at == len(targets) - 1:
            payload = {"targets": [asdict(target) for target in targets[first : at + 1]]}
            parts.append(Part("quick" if len(targets) == 1 else "batch", payload, cost))
            left, first, cost = left - cost, at + 1, 0
    return parts


def fit_options(settings: ModelSettings) -> FitOptions:
    fields = settings.model_dump(include=set(FitOptions.__dataclass_fields__))
    return FitOptions(priors=Priors(**fields.pop("priors")), **fields)


def _targets(corpus: Corpus, asked: Training, years: Span) -> tuple[list[Target], list[Result]]:
    if asked.words is None:
        return [Target.of_term(term) for term in corpus.index.most_frequent(asked.top or 0, years)], []
    targets, skipped = {}, []
    for word in asked.words:
        try:
            if isinstance(word, str):
                target = target_of(corpus, word)
            else:
                forms = [word.word, *word.forms] if word.word else word.forms
                target = Target.of_forms(forms, corpus.index, word.pos, word.name)
            targets[target.key] = target
        except InputError as error:
            skipped.append(
                {
                    "word": word if isinstance(word, str) else word.name or word.word or word.forms[0],
                    "reason": str(error),
                }
            )
    return list(targets.values()), skipped


def _train_one(corpus: Corpus, job: Row, target: Target, settings: ModelSettings, progress: Progress) -> NewModel:
    index = corpus.index
    years = index.years_between(settings.start_year, settings.end_year)
    snippets = extract_snippets(index, target, settings.window, years, settings.source, settings.context_pos)
    periods = Periods.covering(years, settings.interval_years, settings.start_year)
    reading = 0.95 if settings.language_model and len(snippets) else 0  # its share of the work
    if settings.language_model and reading:
        found = read_uses(corpus, settings.language_model, target.key, snippets.places(), within(progress, 0, reading))
        snippets = with_substitutes(snippets, found, target, corpus.pipeline)
    before = Succession(Decisions()) if job.kind == "dater" else Succession.of(corpus, target.key)
    options = fit_options(settings)
    if settings.anchors:
        snippets, options = before.anchored(snippets, options)
    model, warnings = fit(snippets, periods, options, within(progress, reading, 1)), []
    if snippets.anchors is not None:
        model = replace(model, diagnostics={**model.diagnostics, "anchored_uses": int((snippets.anchors >= 0).sum())})
    if settings.source == "auto" and target.key in index.marks:
        left_out = count_uses(index, target)[index.during(years)].sum() - len(snippets)
        if left_out:
            warnings.append(f'{left_out:,} unmarked uses were left out. Set source to "all" to include them.')
    return NewModel.of(corpus, job, target, settings, model, warnings, before.named(model))


def _run(task: Task) -> Outcome:
    corpus, settings = corpus_of(task.runtime, task.job), ModelSettings(**task.job.parameters["settings"])
    targets = [Target.from_dict(target) for target in task.part.payload["targets"]]
    new, skipped = [], list(task.job.parameters["skipped"]) if task.part.number == 0 else []
    for at, target in enumerate(targets):
        try:
            progress = within(task.progress, at / len(targets), (at + 1) / len(targets))
            new.append(_train_one(corpus, task.job, target, settings, progress))
        except InputError as error:
            skipped.append({"word": target.key, "reason": str(error)})
    result = {
        "models": [{name: item.values[name] for name in ("word", "id")} for item in new],
        "skipped": skipped,
    }
    return Outcome(result, lambda connection: insert_models(connection, corpus, new))


def _merge(results: list[Result]) -> Result:
    return {name: [item for result in results for item in result[name]] for name in ("models", "skipped")}


TRAIN = JobKind(_run, _merge)
