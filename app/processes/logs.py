"""The log: lines of JSON that carry the request's or job's id, or plain text on a terminal."""

import datetime
import json
import logging
import sys

from app.api.errors import log
from app.api.work import current_work
from app.state.settings import Settings


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.datetime.fromtimestamp(record.created, datetime.UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            "request_id": current_work().request_id,
            "job_id": current_work().job_id,
            "key": current_work().key_name,
            **getattr(record, "fields", {}),
            "error": self.formatException(record.exc_info) if record.exc_info else None,
        }
        return json.dumps({name: value for name, value in line.items() if value is not None})


def configure(settings: Settings) -> None:
    """Send the log to standard error, in the format and at the level that the settings give."""
    as_text = settings.log_format == "text" or (settings.log_format == "auto" and sys.stderr.isatty())
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(levelname)s: %(message)s") if as_text else JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("dbos").handlers = [handler]
    log.setLevel(settings.log_level.upper())
