"""Adds to a failing test's report what only the process that ran it knows: the frames and the compared values."""

from __future__ import annotations

import pprint
import traceback
from typing import Any, Generator

import pytest

from .shared import present

LONGEST_TEXT = 30_000


def _show(value: object) -> str:
    try:
        return pprint.pformat(value, width=60)[:LONGEST_TEXT]
    except Exception:
        return object.__repr__(value)


def _frames(excinfo: pytest.ExceptionInfo[BaseException]) -> str:
    own_machinery = ("_pytest", "pluggy", __package__)
    return "\n".join(
        f"    at {frame.f_code.co_name} ({frame.f_code.co_filename}:{line})"
        for frame, line in reversed(list(traceback.walk_tb(excinfo.tb)))
        if frame.f_globals.get("__name__", "").split(".")[0] not in own_machinery
    )


class Annotating:
    def __init__(self) -> None:
        self._compared: tuple[object, object] | None = None

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        self._compared = (left, right) if op == "==" else None

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        report = (yield).get_result()
        compared, self._compared = self._compared, None
        if call.excinfo is None or not report.failed:
            return
        error = present(stack=_frames(call.excinfo))
        if compared and call.excinfo.errisinstance(AssertionError):
            error.update(received=_show(compared[0]), expected=_show(compared[1]))
        # xdist carries a report's attributes to the controller.
        report.test_runner_error = error
