"""Adds to a failing test's report what only the process that ran it knows: the frames and the compared values."""

from __future__ import annotations

import inspect
import pprint
import traceback
from typing import Any, Generator

import pytest
from test_runner_shared import Checks, format_stack, present

LONGEST_TEXT = 30_000
_checks = Checks("pytest")


def _show(value: object) -> str:
    try:
        return pprint.pformat(value, width=60)[:LONGEST_TEXT]
    except Exception:
        return object.__repr__(value)


class Annotating:
    def __init__(self) -> None:
        self._compared: tuple[object, object] | None = None
        self._shared_fixtures: set[object] = set()

    def pytest_fixture_setup(self, fixturedef: Any) -> None:
        if fixturedef.scope != "function" and _checks.has(fixturedef, "func", "excuses"):
            self._shared_fixtures.add(getattr(inspect.unwrap(fixturedef.func), "__code__", None))

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        self._compared = (left, right) if op == "==" else None

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        report = (yield).get_result()
        compared, self._compared = self._compared, None
        if call.excinfo is None or not report.failed:
            return
        stack = format_stack(call.excinfo.value, call.excinfo.tb, ("_pytest", "pluggy", "test_runner_limit"))
        error = present(stack=stack)
        if compared and call.excinfo.errisinstance(AssertionError):
            error.update(received=_show(compared[0]), expected=_show(compared[1]))
        # xdist carries a report's attributes to the controller.
        report.test_runner_error = error
        # pytest blames the last test for a fixture that many have used, and groups the errors of several fixtures.
        report.test_runner_is_shared = call.when == "teardown" and (
            hasattr(call.excinfo.value, "exceptions")
            or any(frame.f_code in self._shared_fixtures for frame, _ in traceback.walk_tb(call.excinfo.tb))
        )
