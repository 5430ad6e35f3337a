"""From a request for a training to its job, in which each word may have settings of its own."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from typing import NamedTuple

import orjson

from app.api.errors import InvalidError
from app.corpora.corpus import Corpus
from app.corpora.subcorpora import where_of
from app.jobs.schemas import Estimate, Job, Subject
from app.jobs.service import Part, submit
from app.jobs.tasks import Result
from app.senses import kept
from app.senses.limits import within_limits
from app.senses.lookup import target_of
from app.senses.planning import plan
from app.senses.schemas import ModelSettings, Training
from app.senses.store import StoredModel, newest_models
from app.senses.training import for_context, prepare, settled
from app.senses.workloads import Workload, estimate
from scan_core.errors import InputError
from scan_core.targets.targets import Target


class _Group(NamedTuple):
    """The words of a job that have the same settings."""

    targets: list[Target]
    parameters: Result


class Plan(NamedTuple):
    """What the job of a training is made of."""

    parameters: Result
    parts: list[Part]
    estimate: Estimate


def train(corpus: Corpus, asked: Training) -> Job:
    """Check a request, and queue its job."""
    groups, skipped, words = _checked(corpus, asked)
    parameters, parts, estimated = _plan(corpus, groups, skipped, asked.fresh)
    subject = Subject.of_words(words)
    return submit(corpus.runtime, "train", corpus, parameters, parts, subject=subject, estimate=estimated)


def plan_retraining(corpus: Corpus, trained: Sequence[StoredModel]) -> Plan:
    """The training of some words, each as it was last asked for. It may have no parts."""
    groups, unusable = _by_own_settings(corpus, [(stored.target, stored.asked) for stored in trained])
    groups, too_large = _within_limits(corpus, groups)
    return _plan(corpus, groups, unusable + too_large)


def _plan(corpus: Corpus, groups: list[_Group], skipped: list[Result], fresh: bool = False) -> Plan:
    workloads = _workloads(corpus, groups)
    for group, workload in zip(groups, workloads, strict=True):
        if workload.unread.any():  # a part that reads a passage reads it for all the words
            group.parameters["targets"] = [asdict(target) for target in group.targets]
    job = {"corpus_version": corpus.version, "skipped": skipped, "groups": [group.parameters for group in groups]}
    return Plan(job | {"fresh": fresh}, plan(workloads, corpus.runtime.settings.threads), estimate(corpus, workloads))


def estimate_training(corpus: Corpus, asked: Training) -> Estimate:
    """Check a request, and tell what its job would take."""
    groups, _, _ = _checked(corpus, asked)
    return estimate(corpus, _workloads(corpus, groups))


def _checked(corpus: Corpus, asked: Training) -> tuple[list[_Group], list[Result], list[str]]:
    """The groups of a request's job, each word that is skipped with the reason, and the keys of all its targets."""
    targets, parameters = prepare(corpus, asked)
    groups = [_Group(targets, parameters)]
    skipped = parameters.pop("skipped")
    if asked.keep_settings:
        groups, unusable = _by_own_settings(corpus, _with_kept_settings(corpus, asked, targets))
        skipped += unusable
    groups, too_large = _within_limits(corpus, groups)
    skipped += too_large
    if not groups:
        raise InvalidError(skipped[-1]["reason"])
    return groups, skipped, [target.key for target in targets]


def _workloads(corpus: Corpus, groups: list[_Group]) -> list[Workload]:
    return [Workload.of(corpus, group.targets, ModelSettings(**group.parameters["settings"])) for group in groups]


def _within_limits(corpus: Corpus, groups: list[_Group]) -> tuple[list[_Group], list[Result]]:
    """The groups without the words that have too many uses, and each of those words with the reason."""
    trainable = []
    skipped = []
    for group in groups:
        settings = ModelSettings(**group.parameters["settings"])
        index = corpus.within(where_of(settings.where)).index
        targets, too_large = within_limits(index, group.targets, settings.time_axis(index).span, settings.source)
        skipped += too_large
        if targets:
            trainable.append(group._replace(targets=targets))
    return trainable, skipped


def _with_kept_settings(corpus: Corpus, asked: Training, targets: list[Target]) -> Iterator[tuple[Target, kept.Asked]]:
    """Each target with a request's settings over those that were last asked of it."""
    newest = {stored.row.word: stored for stored in newest_models(corpus)}
    changes = kept.asked_of(asked)
    for target in targets:
        if stored := newest.get(target.key):
            own_target = target_of(corpus, target.key) if asked.top else target  # `top` names no forms
            yield own_target, kept.over(stored.asked, stored.row.context, changes)
        else:
            yield target, changes


def _by_own_settings(corpus: Corpus, words: Iterable[tuple[Target, kept.Asked]]) -> tuple[list[_Group], list[Result]]:
    """Some targets by their settings, and each word whose settings no longer work, with the reason."""
    targets_by_settings = defaultdict(list)
    for target, asked in words:
        targets_by_settings[orjson.dumps(asked, option=orjson.OPT_SORT_KEYS)].append(target)
    groups = []
    skipped = []
    for settings, members in targets_by_settings.items():
        try:
            _, _, parameters = settled(corpus, ModelSettings.model_validate_json(settings))
            by_sentence = parameters["settings"]["context"] == "meanings"
            groups.append(_Group([for_context(target, corpus.index, by_sentence) for target in members], parameters))
        except (InputError, InvalidError) as error:
            reason = f"The settings that it keeps from its last training do not work. {error}"
            skipped += [{"word": target.key, "reason": reason} for target in members]
    return groups, skipped
