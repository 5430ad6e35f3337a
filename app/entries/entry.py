"""A word's senses as a dictionary would set them out."""

import numpy as np

from app.entries.review import concerns
from app.entries.schemas import Entry, EntrySense
from app.senses.decisions import rows_in
from app.senses.schemas import Suggestion
from app.senses.store import StoredModel
from app.senses.uses import quoted, select


def entry(stored: StoredModel, count: int) -> Entry:
    decisions, senses = stored.decisions, []
    confirmed = list(rows_in(stored.model.snippets, decisions.moves).values())
    described = zip(stored.sense_ids, stored.labels, stored.attestations, stored.suggestions, strict=True)
    for sense, label, attested, suggestion in described:
        spread = select(stored, sense, order="spread")
        sure = np.isin(spread, confirmed)
        senses.append(
            EntrySense(
                id=sense,
                label=label,
                name=decisions.names.get(sense),
                definition=decisions.definitions.get(sense),
                uses=len(spread),
                confirmed_uses=sure.sum(),
                suggestion=suggestion and Suggestion(**vars(suggestion)),
                first_attestation=None if attested.first is None else quoted(stored, np.array([attested.first]))[0],
                candidates=quoted(stored, attested.candidates),
                quotations=quoted(stored, np.sort(spread[np.argsort(~sure, kind="stable")][:count])),
            )
        )
    return Entry(
        word=stored.row.word,
        model=stored.row.id,
        version=stored.edits,
        senses=senses,
        rejected=sorted(decisions.rejected),
        excluded_uses=len(decisions.excluded),
        review=concerns(stored),
    )
