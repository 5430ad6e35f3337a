from typing import Annotated

from fastapi import APIRouter, Depends, Response

from app.api import policy
from app.api.schemas import Page, Paging, unpaged
from app.categories import service, training
from app.categories.schemas import ClassifierInfo, ClassifierSettings, Prediction, Unlabelled
from app.corpora.corpus import PREFIX, CurrentCorpus
from app.jobs.accepting import accepted
from app.jobs.schemas import Job

router = APIRouter(prefix=PREFIX + "/classifiers", tags=["Categories"])


def _classifier(corpus: CurrentCorpus, id: str) -> ClassifierInfo:
    return service.get_classifier(corpus, id)


Current = Annotated[ClassifierInfo, Depends(_classifier)]


@router.post("", status_code=202, summary="Learn `category` from the documents that have one")
@policy.EDIT
def train_classifier(corpus: CurrentCorpus, response: Response, asked: ClassifierSettings | None = None) -> Job:
    """The job's result has `id`, `chosen` and `accuracy`."""
    return accepted(response, training.train(corpus, asked or ClassifierSettings()))


@router.get("", summary="List classifiers, newest first")
@policy.READ
def list_classifiers(corpus: CurrentCorpus, paging: Paging) -> Page[ClassifierInfo]:
    return service.list_classifiers(corpus, paging)


@router.get("/{id}", summary="Read a classifier's accuracy and modified terms")
@policy.READ
def get_classifier(info: Current) -> ClassifierInfo:
    return info


@router.delete("/{id}", status_code=204, summary="Delete a classifier")
@policy.EDIT
def delete_classifier(corpus: CurrentCorpus, info: Current) -> None:
    service.delete_classifier(corpus, info)


@router.post("/{id}/predictions", summary="Give a category to new documents")
@policy.READ
def predict_categories(corpus: CurrentCorpus, info: Current, asked: Unlabelled) -> Page[Prediction]:
    return unpaged(service.predict(corpus, info, asked.documents))


@router.post("/{id}/fill", status_code=202, summary="Give a category to the corpus's unlabelled documents")
@policy.EDIT
def fill_categories(corpus: CurrentCorpus, info: Current, response: Response) -> Job:
    """It sets their `predicted_category`, so a guess is never mistaken for a label. The result has `filled`."""
    return accepted(response, service.fill(corpus, info))
