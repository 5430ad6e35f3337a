"""What the client raises. Messages are the service's own."""

from typing import Any


class SensescanError(Exception):
    """Any failure of a call."""


class UnreachableError(SensescanError):
    """No service answers at the URL."""


class ServiceError(SensescanError):
    """The service refused a request. `problem` is its whole answer, with such fields as an upload's `rejected`."""

    def __init__(self, status: int, problem: dict[str, Any]) -> None:
        super().__init__(status, problem)
        self.status = status
        self.problem = problem

    def __str__(self) -> str:
        return str(self.problem.get("detail", self.problem))


class JobError(SensescanError):
    """A job failed, was cancelled, or made nothing. `job` is its record, with what it had stored in `result`."""

    def __init__(self, message: str, job: dict[str, Any]) -> None:
        super().__init__(message, job)
        self.job = job

    def __str__(self) -> str:
        return str(self.args[0])


class SensescanWarning(UserWarning):
    """A call succeeded, but left something out or has a doubt: a skipped word, a rejected row, a far year."""
