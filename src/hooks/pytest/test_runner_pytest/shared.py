"""The settings, and the event stream that `model/hook-protocol.ts` describes."""

from __future__ import annotations

import json
import os
import time
import uuid
from pathlib import Path

HOOKS_DIRECTORY = Path(__file__).parents[2]
SETTINGS = json.loads((HOOKS_DIRECTORY / "settings.json").read_text(encoding="utf-8"))
IS_NARROWED = bool(SETTINGS["files"] or SETTINGS["filters"] or SETTINGS["tags"])

# Tests replace these; they are taken before any test has run.
_write = os.write
_dumps = json.dumps


def output_path(ending: str) -> str:
    return os.path.join(SETTINGS["eventsDirectory"], f"{int(time.time() * 1000)}-{uuid.uuid4().hex}{ending}")


def _line(event: str, fields: dict[str, object]) -> bytes:
    return (_dumps({"event": event, **fields}) + "\n").encode()


def announce(event: str, **fields: object) -> None:
    Path(output_path(".events")).write_bytes(_line(event, fields))


def present(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}


def detach() -> None:
    """Takes the hooks out of the environment, so that a runner which a test starts is not recorded."""
    preload = "--require " + _dumps(str(HOOKS_DIRECTORY / "preload.cjs"), ensure_ascii=False)
    cleaned = {"NODE_OPTIONS": os.environ.get("NODE_OPTIONS", "").replace(preload, "").strip()}
    for name, separator in (("PATH", os.pathsep), ("PYTHONPATH", os.pathsep), ("PYTEST_PLUGINS", ",")):
        entries = os.environ.get(name, "").split(separator)
        kept = [entry for entry in entries if not entry.startswith(str(HOOKS_DIRECTORY)) and entry != __package__]
        cleaned[name] = separator.join(kept)
    for name, value in cleaned.items():
        if value:
            os.environ[name] = value
        else:
            os.environ.pop(name, None)


class EventStream:
    def __init__(self) -> None:
        self._descriptor = os.open(output_path(".events"), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        self.write("begin", runner="pytest", cwd=os.getcwd())

    def write(self, event: str, **fields: object) -> None:
        _write(self._descriptor, _line(event, present(**fields)))


def titles_of(node_id: str) -> list[str]:
    """`tests/test_a.py::TestCart::test_total[a::b]` has the titles `TestCart` and `test_total[a::b]`."""
    address, bracket, parameters = node_id.partition("[") if "::" in node_id.partition("[")[0] else (node_id, "", "")
    titles = address.split("::")[1:] or [address]
    titles[-1] += bracket + parameters
    return titles
