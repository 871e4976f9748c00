"""Turns pytest's reports into events. A test has several: set-up, call, teardown, subtests and reruns."""

from __future__ import annotations

import os
import re
from typing import Any

import pytest
from test_runner_shared import Checks, EventStream, present

from .annotating import LONGEST_TEXT
from .selecting import titles_of

_checks = Checks("pytest")
_RANK = {None: 0, "skipped": 1, "passed": 2, "failed": 3}


def _error_of(report: pytest.TestReport) -> dict[str, object]:
    crash = getattr(report.longrepr, "reprcrash", None)
    return present(
        message=(crash.message if crash else report.longreprtext)[:LONGEST_TEXT],
        output=(report.caplog + "\n" + report.capstdout + report.capstderr)[-LONGEST_TEXT:] or None,
        **getattr(report, "test_runner_error", {}),
    )


def _only_counts_subtests(report: pytest.TestReport) -> bool:
    return isinstance(report.longrepr, str) and re.match(r"contains \d+ failed subtest", report.longrepr) is not None


def _has_too_many_warnings(config: pytest.Config) -> bool:
    """pytest itself looks at this only if every test has passed."""
    if not hasattr(config.option, "max_warnings"):
        return False
    most = config.getini("max_warnings") if config.option.max_warnings is None else config.option.max_warnings
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    if most in (None, "") or not terminal or not _checks.has(terminal, "stats", "excuses"):
        return False
    return len(terminal.stats.get("warnings", [])) > int(most)


class Recording:
    def __init__(self, config: pytest.Config, events: EventStream) -> None:
        self._root = str(config.rootpath)
        self._events = events
        self._running: dict[str, dict[str, Any]] = {}
        self._awaiting_rerun: set[str] = set()

    def _file_of(self, node_id: str) -> str:
        return os.path.normpath(os.path.join(self._root, node_id.split("::")[0]))

    def pytest_runtest_logstart(self, nodeid: str, location: tuple[str, int | None, str]) -> None:
        file = self._file_of(nodeid)
        # An inherited test is declared in another file than the one that it runs in.
        is_declared_here = location[1] is not None and self._file_of(location[0]) == file
        line = (location[1] or 0) + 1 if is_declared_here else None
        test = present(titles=titles_of(nodeid), file=file, line=line, durationMs=0)
        self._events.write("start", id=nodeid, test=test)
        self._running.setdefault(nodeid, test)
        self._awaiting_rerun.discard(nodeid)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.nodeid not in self._running:
            self.pytest_runtest_logstart(report.nodeid, report.location)
        test = self._running[report.nodeid]
        test["durationMs"] += report.duration * 1000
        if report.outcome == "rerun":
            test.update(flaky=True, error=test.get("error") or _error_of(report))
            self._awaiting_rerun.add(report.nodeid)
            return
        if getattr(report, "test_runner_is_shared", False):
            self._events.write("error", kind="setup", error=_error_of(report))
        if report.failed and not _only_counts_subtests(report):
            test.setdefault("causes", []).append(str(getattr(report, "context", report.when)))
        status = None if report.passed and report.when != "call" else report.outcome
        if _RANK.get(status, _RANK["failed"]) > _RANK[test.get("status")]:
            test["status"] = status if status in _RANK else "failed"
            if test["status"] == "failed":
                test.update(flaky=False, error=_error_of(report))
                self._events.write("start", id=report.nodeid, test=test)

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        if nodeid not in self._awaiting_rerun and "status" in self._running.get(nodeid, {}):
            self._events.write("finish", id=nodeid, test=self._running.pop(nodeid))

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        file = self._file_of(report.nodeid)
        if report.skipped:
            self._events.write("finish", test={"titles": titles_of(report.nodeid), "file": file, "status": "skipped"})
        elif report.failed:
            text = report.longreprtext[-LONGEST_TEXT:]
            message = "\n".join(re.findall(r"^E {1,3}(.*)", text, re.MULTILINE)) or text
            self._events.write("error", kind="load", file=file, error={"message": message, "stack": text})

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        if excinfo.errisinstance(pytest.exit.Exception):
            self._events.write("error", kind="aborted", error={"message": f"pytest.exit() was called: {excinfo.value}"})

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        flags = [name for name in ("shouldfail", "shouldstop") if _checks.has(session, name, "excuses")]
        if any(getattr(session, name) for name in flags) or exitstatus == pytest.ExitCode.INTERRUPTED:
            self._events.write("stops-early")
        if _has_too_many_warnings(session.config):
            self._events.write("inexcusable", why="pytest has counted more warnings than `max_warnings`")

    def pytest_unconfigure(self) -> None:
        self._events.write("end")
