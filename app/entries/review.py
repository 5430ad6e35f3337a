"""What retraining changed, and which edits it puts in doubt."""

from contextlib import suppress

import numpy as np
import sqlalchemy as sa

from app.corpora.documents import quote
from app.entries.schemas import Concern, Diff, SenseDiff
from app.errors import NotFoundError
from app.senses.decisions import edit_log, rows_in
from app.senses.store import StoredModel, open_model
from app.senses.succession import shared_uses
from app.senses.tables import models
from app.senses.uses import quoted
from scan_core.errors import InputError

_SAME = 0.5  # the least overlap at which a sense still counts as what the editor saw
_LISTED = 20


def earlier_model(
    stored: StoredModel, model_id: str | None = None, *conditions: sa.ColumnElement[bool]
) -> StoredModel | None:
    if model_id:
        return open_model(stored.corpus, stored.row.word, model_id, stored.edits > 0)
    query = models.select().filter_by(corpus_id=stored.corpus.id, word=stored.row.word, role="word")
    query = query.where(models.c.number < stored.row.number, *conditions).order_by(models.c.number.desc())
    row = stored.corpus.db.first(query.limit(1))
    return StoredModel(stored.corpus, row, stored.edits) if row else None


def diff(stored: StoredModel, against: str | None) -> Diff:
    old = earlier_model(stored, against)
    if old is None:
        raise NotFoundError(f"{stored.row.word!r} has no earlier model to compare with. Train it again first.")
    _, before, after = np.intersect1d(old.model.snippets.spots, stored.model.snippets.spots, return_indices=True)
    was, now = (
        np.array(old.sense_ids)[old.model.likeliest[before]],
        np.array(stored.sense_ids)[stored.model.likeliest[after]],
    )
    return Diff(
        word=stored.row.word,
        model=stored.row.id,
        against=old.row.id,
        added_uses=len(stored.model.snippets) - len(after),
        removed_uses=len(old.model.snippets) - len(before),
        moved_uses=(was != now).sum(),
        moved=quoted(stored, np.sort(after[was != now])[:_LISTED]),
        senses=_senses(old, stored),
        review=concerns(stored),
    )


def concerns(stored: StoredModel) -> list[Concern]:
    """Senses are compared with the model that was there at the word's last edit, or its review."""
    decisions, found = stored.decisions, []
    if not stored.edits or stored.row.id in decisions.reviewed:
        return []
    wanted = {decisions.resolved(sense) for sense in decisions.senses} - decisions.rejected
    for sense in sorted(wanted - set(stored.sense_ids)):
        detail = f"The sense “{decisions.names.get(sense) or sense}” has no counterpart in this model."
        found.append(Concern(kind="sense_lost", sense=sense, detail=detail))
    seen = [
        row.created_at for row in edit_log(stored.corpus, stored.row.word) if row.created_at < stored.row.created_at
    ]
    if old := earlier_model(stored, None, models.c.created_at < seen[-1]) if seen else None:
        with suppress(InputError):  # later edits may leave the old model with no uses
            for item in _senses(old, stored):
                if item.id in wanted and item.status == "kept" and item.overlap < _SAME:
                    detail = f"The sense “{item.label}” changed: it kept {item.overlap:.0%} of its uses."
                    found.append(Concern(kind="sense_changed", sense=item.id, detail=detail))
    places = {*decisions.moves, *decisions.excluded, *decisions.years}
    lost = sorted(places - set(rows_in(stored.fitted.snippets, places)))
    detail = "This edited use is not in the model: its document was corrected or removed, or lies outside its years."
    return found + [Concern(kind="use_lost", detail=detail, quotation=own) for own in quote(stored.corpus, lost[:100])]


def _senses(old: StoredModel, new: StoredModel) -> list[SenseDiff]:
    ids = list(dict.fromkeys([*new.sense_ids, *old.sense_ids]))
    before, after = (np.eye(len(ids))[[ids.index(sense) for sense in own.sense_ids]] for own in (old, new))
    shared = before.T @ shared_uses(old.model, new.model) @ after
    labels = dict(zip([*old.sense_ids, *new.sense_ids], [*old.labels, *new.labels], strict=True))
    return [
        SenseDiff(
            id=sense,
            label=labels[sense],
            status="new" if sense not in old.sense_ids else "kept" if sense in new.sense_ids else "gone",
            uses_before=(old.model.counts.sum(axis=0) @ before)[at],
            uses_after=(new.model.counts.sum(axis=0) @ after)[at],
            overlap=round(shared[at, at] / max(shared[at].sum() + shared[:, at].sum() - shared[at, at], 1), 3),
            came_from={own: count for own, count in zip(ids, shared[:, at], strict=True) if count},
        )
        for at, sense in enumerate(ids)
    ]
