"""What an undo cannot take back by itself: that which a model has learnt from the edit."""

from app.entries.edited import EditedModel
from app.entries.schemas.timelines import NeedsTraining
from app.entries.store import decisions_at
from scan_core.entries.teaching import was_resorted, would_learn_otherwise


def needs_training(stored: EditedModel) -> NeedsTraining | None:
    """The training after which the word reads as if its undone edits had never been made, unless it does already."""
    row = stored.row
    trained_at = row.diagnostics.get("anchored_at", row.edit_version)
    could_learn = "anchored_uses" in row.diagnostics and trained_at < stored.version
    if not could_learn or all(version > trained_at for version in stored.decisions.undone):
        return None
    whole = stored.whole
    return whole.cached("needs training", lambda: _needs_training(whole, trained_at))


def _needs_training(stored: EditedModel, trained_at: int) -> NeedsTraining | None:
    row = stored.row
    then = decisions_at(stored.corpus, row.word, trained_at, row.corpus_version)
    remaining = stored.decisions.as_of(trained_at)
    undone = [edit for edit in then.standing.values() if edit.version not in remaining.standing]
    request = row.settings | {"words": [row.word]}
    if undone and would_learn_otherwise(stored.fitted, row.sense_ids, then, remaining, len(stored.recorded)):
        cure = "Train it again."
    elif was_resorted(stored.fitted) and (undone := [edit for edit in undone if edit.action == "resort"]):
        # The confirmed uses still stand, and would teach the next model the same.
        request["anchors"] = False
        cure = "Train it again without learning from the confirmed uses."
    else:
        return None
    versions = [edit.version for edit in undone]
    edits = f"edit{'s' * (len(versions) > 1)} {', '.join(map(str, versions))}"
    detail = f"This model of “{row.word}” needs training: it still shows the effect of the undone {edits}. {cure}"
    return NeedsTraining(detail=detail, edits=versions, request=request)
