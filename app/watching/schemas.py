import datetime

from pydantic import BaseModel, Field

from app.api.schemas import Body
from app.corpora.schemas import Quotation
from scan_core.watching.events import Kind


class Alert(BaseModel):
    id: str
    word: str
    kind: Kind = Field(description="`unrecognised` uses fit no sense, and are like each other.")
    date: str = Field(description="When it began in the text: the date of its first use, or of a dead sense's last.")
    summary: str
    sense: str | None = Field(description="The id of the sense that was born, rose or died.")
    strength: float = Field(description="The log of the likelihood ratio that something changed.")
    uses: int = Field(description="That show it, without reprints. The route `uses` lists them.")
    documents: int
    quotations: list[Quotation] = Field(description="The first of those, and others from different documents.")
    raised_at: datetime.datetime
    dismissed: bool


class Dismissal(Body):
    dismissed: bool
