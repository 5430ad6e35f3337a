from fastapi import APIRouter

from app.corpora.service import PREFIX, CurrentCorpus
from app.dating import service
from app.dating.schemas import Dated, DatingRequest
from app.schemas import Page, whole

router = APIRouter(prefix=PREFIX, tags=["Dating"])


@router.post("/dates", summary="Date snippets")
def date_snippets(corpus: CurrentCorpus, asked: DatingRequest) -> Page[Dated]:
    return whole(service.date_snippets(corpus, asked))
