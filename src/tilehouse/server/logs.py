"""Logs as JSON, a line for each event. No line holds a path, a cookie or a body."""

import json
import logging
from datetime import UTC, datetime


class JsonLines(logging.Formatter):
    """A record's `facts`, given through `extra`, become keys of their own."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "process": record.process,
            "message": record.getMessage(),
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.getLogger().addHandler(handler)
    # Ours alone: at this level uvicorn would log paths, which hold table codes and card links.
    logging.getLogger("tilehouse").setLevel(logging.INFO)
    logging.captureWarnings(True)
