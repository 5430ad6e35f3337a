"""A worker whose parts only wait. Run it with a folder and a name; files in that folder report on it and steer it.

| file | meaning |
|---|---|
| `NAME.ready` | the worker has started |
| `NAME.JOB.NUMBER.part` | it has taken that part |
| `finish` | made by a test: parts end |
| `broken` | made by a test: passing on a dead worker's part fails, and each failure adds a dot to `failures` |
"""

import sys
import threading
import time
from pathlib import Path

from dbos._sys_db import SystemDatabase

from app.jobs import worker
from app.jobs.tasks import JobKind, Outcome
from app.state.runtime import open_runtime


def main(folder, name):
    def wait(task):
        (folder / f"{name}.{task.job.id}.{task.part.number}.part").touch()
        while not (folder / "finish").exists():
            time.sleep(0.02)
        return Outcome({})

    def requeue_unless_broken(*arguments):
        if not (folder / "broken").exists():
            return requeue(*arguments)
        with (folder / "failures").open("a") as failures:
            failures.write(".")
        raise OSError("The disk is full.")

    requeue = SystemDatabase.reenqueue_for_recovery
    SystemDatabase.reenqueue_for_recovery = requeue_unless_broken
    worker.UPKEEP_SECONDS = 0.5
    with worker.working(open_runtime(), {"wait": JobKind(wait)}, {}):
        (folder / f"{name}.ready").touch()
        threading.Event().wait()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
