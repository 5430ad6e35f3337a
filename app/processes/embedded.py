"""The service that `sensescan.connect()` starts. It serves on the port given, until its standard input is closed."""

import os
import signal
import sys
import threading

from app.processes.server import serve


def _stop_with_parent() -> None:
    while os.read(sys.stdin.fileno(), 1):  # a buffered read would hold a lock that the interpreter needs to exit
        pass
    signal.raise_signal(signal.SIGTERM)


if __name__ == "__main__":
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    serve("127.0.0.1", int(sys.argv[1]), with_demo=False, with_worker=True, allow_open=False, root_path=None)
