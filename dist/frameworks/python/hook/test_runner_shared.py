"""The settings, and the event stream that `model/hook-protocol.ts` describes."""

from __future__ import annotations

import hashlib
import json
import os
import re
import sys
import time
import traceback
import uuid
import zlib
from pathlib import Path
from types import TracebackType
from typing import Any, Callable

# A script may have kept `base_site` off the path.
if "TEST_RUNNER_COPY" in os.environ:
    import test_runner_base

    test_runner_base.redirect()

HOOKS_DIRECTORY = Path(__file__).parents[1]
SETTINGS = json.loads((HOOKS_DIRECTORY / "settings.json").read_text(encoding="utf-8"))
FILES = {os.path.realpath(file) for file in SETTINGS["files"]}
SHARD = SETTINGS.get("shard")
ORDER = SETTINGS.get("order", {})
IS_NARROWED = bool(SETTINGS["files"] or SETTINGS["filters"] or SETTINGS["tags"] or SHARD)
_MOST_CAUSES = 8
_MOST_FRAMES = 2000

# Tests replace these; they are taken before any test has run.
_write = os.write
_dumps = json.dumps


def output_path(ending: str) -> str:
    return os.path.join(SETTINGS["eventsDirectory"], f"{int(time.time() * 1000)}-{uuid.uuid4().hex}{ending}")


def _line(event: str, fields: dict[str, object]) -> bytes:
    return (_dumps({"event": event, **fields}) + "\n").encode()


def announce(event: str, **fields: object) -> None:
    Path(output_path(".events")).write_bytes(_line(event, fields))


class Checks:
    """Every use of a runner's private parts goes through these, so that a runner which has changed is reported.

    A stake is "verdict", "excuses" or "extra", as the protocol describes them.
    """

    def __init__(self, runner: str) -> None:
        self._runner = runner
        self._reported: set[str] = set()

    def missing(self, name: str, stake: str) -> bool:
        if name not in self._reported:
            self._reported.add(name)
            message = f"{self._runner} has no `{name}`"
            announce("error", kind="changed" if stake == "verdict" else "changed-extra", error={"message": message})
            if stake != "extra":
                announce("inexcusable", why=message)
        return False

    def has(self, target: object, name: str, stake: str) -> bool:
        return hasattr(target, name) or self.missing(name, stake)

    def patch(self, target: object, name: str, stake: str, wrap: Callable[[Any], Any]) -> bool:
        """Puts what `wrap` makes of a method in its place."""
        is_there = self.has(target, name, stake)
        if is_there:
            setattr(target, name, wrap(getattr(target, name)))
        return is_there


def present(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}


def detach() -> dict[str, str]:
    """Takes the hooks out of the environment, so that a runner which a test starts is not recorded.

    Gives the variables as they were.
    """
    preload = "--require " + _dumps(str(HOOKS_DIRECTORY / "preload.cjs"), ensure_ascii=False)
    cleaned = {"NODE_OPTIONS": os.environ.get("NODE_OPTIONS", "").replace(preload, "").strip()}
    for name, separator in (("PATH", os.pathsep), ("PYTHONPATH", os.pathsep), ("PYTEST_PLUGINS", ",")):
        entries = os.environ.get(name, "").split(separator)
        kept = [entry for entry in entries if not entry.startswith((str(HOOKS_DIRECTORY), "test_runner_pytest"))]
        cleaned[name] = separator.join(kept)
    attached = {name: os.environ[name] for name in cleaned if name in os.environ}
    for name, value in cleaned.items():
        if value:
            os.environ[name] = value
        else:
            os.environ.pop(name, None)
    return attached


class EventStream:
    def __init__(self, runner: str) -> None:
        self._descriptor = os.open(output_path(".events"), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        self.write("begin", runner=runner, cwd=os.getcwd())
        show = sys.excepthook
        sys.excepthook = lambda *error: (self.write("crashed"), show(*error))[1]

    def write(self, event: str, **fields: object) -> None:
        _write(self._descriptor, _line(event, present(**fields)))


def _comparable(name: str) -> str:
    return re.sub(r" [›>] |::", " ", name).lower()


_FILTERS = {_comparable(text) for text in SETTINGS["filters"]}


def rank_of(names: list[str]) -> list[bytes]:
    """Sorts tests into the order of a hunt's seed, by their files, classes and titles, each of which stays together."""
    return [hashlib.sha256(f"{ORDER['seed'] // 2} {name}".encode(errors="replace")).digest() for name in names]


def unit_of(file: str | os.PathLike[str]) -> str:
    return os.path.relpath(os.path.realpath(file), SHARD["root"]).replace(os.sep, "/")


def _is_in_shard(file: str | os.PathLike[str]) -> bool:
    unit, sharers = unit_of(file or "."), SHARD["sharers"]
    return SHARD["owners"].get(unit, sharers[zlib.crc32(os.fsencode(unit)) % len(sharers)]) == SHARD["index"]


def is_wanted(file: str | os.PathLike[str], titles: list[str], has_tag: Callable[[str], object]) -> bool:
    name = _comparable(" ".join(titles))
    return (
        (not FILES or os.path.realpath(file) in FILES)
        and (not SHARD or _is_in_shard(file))
        and (not _FILTERS or name in _FILTERS or (not ORDER.get("isExact") and any(text in name for text in _FILTERS)))
        and (not SETTINGS["tags"] or any(has_tag(tag) for tag in SETTINGS["tags"]))
    )


def _format_frames(trace: TracebackType | None, left_out: tuple[str, ...]) -> list[str]:
    return [
        f"    at {frame.f_code.co_name} ({frame.f_code.co_filename}:{line})"
        for frame, line in reversed(list(traceback.walk_tb(trace)))
        if frame.f_globals.get("__name__", "").split(".")[0] not in left_out
    ][:_MOST_FRAMES]


def _causes_of(error: object) -> list[BaseException]:
    """What was raised before it, and the members of a group."""
    found = [error] if isinstance(error, BaseException) else []
    for each in found:
        is_group = any(kind.__name__ == "BaseExceptionGroup" for kind in type(each).__mro__)
        earlier = each.__cause__ if each.__suppress_context__ else each.__context__
        for cause in [*(each.exceptions if is_group else ()), earlier]:
            if cause is not None and len(found) <= _MOST_CAUSES and all(cause is not known for known in found):
                found.append(cause)
    return found[1:]


def _heading_of(cause: BaseException) -> str:
    try:
        text = str(cause)[:2000]
    except Exception:
        text = ""
    return f"Caused by: {type(cause).__name__}{text and ': '}{text}"


def format_stack(error: object, trace: TracebackType | None, left_out: tuple[str, ...]) -> str:
    """Innermost first, without the frames of the packages in `left_out`, and then the same for each cause."""
    lines = _format_frames(trace, left_out)
    for cause in _causes_of(error):
        lines += [_heading_of(cause), *_format_frames(cause.__traceback__, left_out)]
    return "\n".join(lines)
