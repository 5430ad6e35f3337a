"""What an undo cannot take back by itself: that which a model has learnt from the edit."""

from dataclasses import replace

from app.entries.edited import EditedModel
from app.entries.schemas.timelines import NeedsTraining
from app.entries.store import decisions_at
from scan_core.entries.decisions import Decisions
from scan_core.entries.teaching import would_learn_otherwise


def needs_training(stored: EditedModel) -> NeedsTraining | None:
    """The training after which the word reads as if its undone edits had never been made, unless it does already."""
    row = stored.row
    trained_at = row.diagnostics.get("anchored_at", row.edit_version)
    if all(version > trained_at for version in stored.decisions.undone):
        return None
    whole = stored.whole
    keeps_their_sense = not stored.decisions.withdrawn_senses.keys().isdisjoint(row.sense_ids)
    key = "needs training", keeps_their_sense
    return whole.cached(key, lambda: _needs_training(whole, trained_at, keeps_their_sense))


def _needs_training(stored: EditedModel, trained_at: int, keeps_their_sense: bool) -> NeedsTraining | None:
    row = stored.row
    then = decisions_at(stored.corpus, row.word, trained_at, row.corpus_version)
    remaining = replace(stored.decisions.as_of(trained_at), undone=stored.decisions.undone)
    undone = [version for version in then.standing if version not in remaining.standing]
    if not undone or not (keeps_their_sense or _has_learnt(stored, then, remaining)):
        return None
    edits = f"edit{'s' * (len(undone) > 1)} {', '.join(map(str, undone))}"
    detail = f"This model of “{row.word}” needs training: it still shows the effect of the undone {edits}."
    return NeedsTraining(detail=detail, edits=undone, request={"words": [row.word], "keep_settings": True})


def _has_learnt(stored: EditedModel, then: Decisions, remaining: Decisions) -> bool:
    """Whether a model has learnt from the decisions of its time what the remaining ones would not teach."""
    if "anchored_uses" not in stored.row.diagnostics:
        return False
    return would_learn_otherwise(stored.fitted, stored.row.sense_ids, then, remaining, len(stored.recorded))
