"""Structured logs on standard error: an event's name, and its facts as fields."""

import json
import logging
from datetime import UTC, datetime

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        facts = {name: value for name, value in vars(record).items() if name not in _BUILT_IN}
        time, level = datetime.fromtimestamp(record.created, UTC), record.levelname.lower()
        trace = self.formatException(record.exc_info) if record.exc_info else ""
        if self._as_json:
            head = {"time": time.isoformat(timespec="milliseconds"), "level": level}
            line = {**head, "event": record.getMessage(), "logger": record.name, **facts}
            return json.dumps(line | ({"traceback": trace} if trace else {}), default=str)
        # As JSON, a stranger's text can neither start a line nor command the terminal.
        pairs = (f"{name}={json.dumps(value, default=str)}" for name, value in facts.items())
        words = [f"{time.astimezone():%H:%M:%S}", f"{level:7}", record.getMessage(), *pairs]
        return f"{' '.join(words)}\n{trace}".rstrip()


def set_up_logging(as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("floodline").setLevel(logging.INFO)
    logging.captureWarnings(True)
