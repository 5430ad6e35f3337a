"""A corpus, with a method for each thing that the service does with one. Each module has the methods of one domain."""

from sensescan.corpus._change import ChangeCalls
from sensescan.corpus._dating import DatingCalls
from sensescan.corpus._documents import DocumentCalls
from sensescan.corpus._entries import EntryCalls
from sensescan.corpus._senses import SenseCalls
from sensescan.corpus._terms import TermCalls
from sensescan.corpus._watching import WatchingCalls


class Corpus(DocumentCalls, EntryCalls, SenseCalls, ChangeCalls, WatchingCalls, DatingCalls, TermCalls):
    """One corpus of a service.

    A method that starts a job waits for it. One that gives a `Table` reads all its pages, unless `limit` is given.
    Further keyword arguments are the fields of the method's route, which the service describes at /docs. A span may be
    `(1900, 1919)` or `"1900..1919"`, and a subcorpus is `where={"genre": "news"}`.
    """

    def __repr__(self) -> str:
        return f"<Corpus {self.name!r} at {self._connection.url}>"
