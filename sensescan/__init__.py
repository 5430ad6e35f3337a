"""How words changed their meanings, from Python.

    corpus = sensescan.connect().upload("letters", frame)
    corpus.train("bank")
    corpus.timeline("bank")

The names in `__all__` are the stable surface.
"""

from sensescan._charted import Frequency, Timeline
from sensescan.corpus import Corpus
from sensescan.errors import JobError, SensescanError, SensescanWarning, ServiceError, UnreachableError
from sensescan.results import Record, Table
from sensescan.service import Service, connect

__all__ = [
    "Corpus",
    "Frequency",
    "JobError",
    "Record",
    "SensescanError",
    "SensescanWarning",
    "Service",
    "ServiceError",
    "Table",
    "Timeline",
    "UnreachableError",
    "connect",
]
