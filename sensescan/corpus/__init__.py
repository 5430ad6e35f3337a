"""A corpus, with a method for each thing that the service does with one. Each module has the methods of one domain."""

from sensescan.corpus._categories import CategoryCalls
from sensescan.corpus._change import ChangeCalls
from sensescan.corpus._dating import DatingCalls
from sensescan.corpus._documents import DocumentCalls
from sensescan.corpus._entries import EntryCalls
from sensescan.corpus._inventories import InventoryCalls
from sensescan.corpus._terms import TermCalls
from sensescan.corpus._training import TrainingCalls
from sensescan.corpus._watching import WatchingCalls


class Corpus(
    DocumentCalls,
    TrainingCalls,
    EntryCalls,
    InventoryCalls,
    ChangeCalls,
    WatchingCalls,
    DatingCalls,
    TermCalls,
    CategoryCalls,
):
    """One corpus of a service.

    A method that starts a job waits for it. One that gives a `Table` reads all its pages, unless `limit` is given.
    An argument that is None is left to the service, whose default `help(corpus.train)` and the like give.
    """

    def __repr__(self) -> str:
        return f"<Corpus {self.name!r} at {self._connection.url}>"
