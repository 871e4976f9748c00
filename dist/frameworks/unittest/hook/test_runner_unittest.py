"""Reports a run of unittest's text runner, which Django's test command uses too."""

from __future__ import annotations

import sys
import time
import unittest
from pathlib import Path
from typing import Any, Iterator

from test_runner_coverage import Coverage, current_measurer, report_coverage
from test_runner_limit import time_limit
from test_runner_lost import check_awaited, check_names
from test_runner_shared import (
    IS_NARROWED,
    SETTINGS,
    Checks,
    EventStream,
    announce,
    detach,
    format_frames,
    is_wanted,
    present,
)

_checks = Checks("unittest")


def _identify(test: Any) -> dict[str, Any]:
    module = type(test).__module__
    # A doctest's class is doctest's own.
    is_doctest = hasattr(test, "_dt_test") or (module == "doctest" and _checks.missing("_dt_test", "extra"))
    file = (is_doctest and getattr(test._dt_test, "filename", None)) or getattr(
        sys.modules.get(module), "__file__", None
    )
    return present(titles=test.id().split(".")[-2:], file=file, selector=test.id())


def _is_load_failure(test: Any) -> bool:
    return type(test).__name__ == "_FailedTest"


def _cases(suite: Any) -> Iterator[Any]:
    for each in suite:
        yield from _cases(each) if isinstance(each, unittest.TestSuite) else [each]


def _is_wanted(test: Any) -> bool:
    name = test.id().split(".")[-1]
    if _is_load_failure(test):
        # A package that cannot be imported hides the files in it.
        return not SETTINGS["files"] or any(name in Path(file).with_suffix("").parts for file in SETTINGS["files"])
    tags = {*getattr(test, "tags", ()), *getattr(getattr(test, name, None), "tags", ())}
    identity = _identify(test)
    return is_wanted(identity.get("file", ""), identity["titles"], tags.__contains__)


def _account_for(suite: Any, events: EventStream) -> None:
    """Says which modules discovery has loaded, other than those with functions that only pytest would run."""
    cases = list(_cases(suite))
    with_tests = {_identify(test).get("file") for test in cases if type(test).__module__ != "unittest.loader"}
    for file in filter(None, with_tests):
        if file.endswith(".py") and Path(file).is_file():
            check_names(Path(file))
    modules = [vars(each) for name, each in list(sys.modules.items()) if each and name.split(".")[-1][:4] == "test"]
    modules = [each for each in modules if not any(key[:5] == "test_" and callable(each[key]) for key in each)]
    files = [each.get("__file__") for each in modules]
    events.write("loaded", files=list(filter(None, files)))
    skipped = [test.id().split(".ModuleSkipped.")[1] for test in cases if ".ModuleSkipped." in test.id()]
    places = [Path(start, *name.split(".")).resolve().as_posix() for name in skipped for start in sys.path]
    events.write("excludes", setting="its own `SkipTest`", globs=places + [f"{place}.py" for place in places])


def _fail(message: str) -> None:
    raise AssertionError(message)


class _Recorder:
    """Listens to the project's own result object, and leaves it to do what it does."""

    def __init__(self, result: unittest.TestResult, events: EventStream) -> None:
        self.result = result
        self._events = events
        self._current: dict[str, Any] | None = None
        for name in [name for name in vars(_Recorder) if not name.startswith("_")]:
            setattr(result, name, self._before(getattr(self, name), getattr(result, name)))

    @staticmethod
    def _before(ours: Any, theirs: Any) -> Any:
        return lambda *args: (ours(*args), theirs(*args))[1]

    def startTest(self, test: Any) -> None:
        if _is_load_failure(test):
            return
        self._current, self._started, self._limit = _identify(test), time.perf_counter(), time_limit(_fail)
        check_awaited(type(test), test.id().split(".")[-1], self._current.get("file"))
        self._events.write("start", id="current", test=self._current)
        self._limit.__enter__()

    def stopTest(self, _test: Any) -> None:
        if self._current is None:
            return
        self._limit.__exit__(None, None, None)
        # With no result, it was interrupted.
        if "status" in self._current:
            duration = (time.perf_counter() - self._started) * 1000
            self._events.write("finish", id="current", test={**self._current, "durationMs": duration})
        self._current = None

    def _settle(self, test: Any, status: str, **more: object) -> None:
        if self._current is None:
            self._events.write("finish", test={**_identify(test), "status": status})
        elif self._current.get("status") != "failed":
            self._current.update(status=status, **more)

    def addError(self, test: Any, info: Any, cause: str = "") -> None:
        kind, exception, trace = info
        stack = format_frames(trace, ("unittest", "test_runner_limit", __name__))
        error = {"message": f"{kind.__name__}: {exception}", "stack": stack}
        if _is_load_failure(test):
            lines = str(exception).strip().splitlines()
            self._events.write("error", kind="load", error={"message": lines[-1], "stack": str(exception)})
        elif self._current is None:
            self._events.write("error", kind="setup", error=error)
        else:
            self._current.setdefault("causes", []).append(cause)
            self._settle(test, "failed", error=error)

    addFailure = addError

    def addSubTest(self, test: Any, subtest: Any, info: Any) -> None:
        if info:
            self.addError(test, info, str(subtest))

    def addSuccess(self, test: Any) -> None:
        self._settle(test, "passed")

    def addSkip(self, test: Any, _reason: object) -> None:
        self._settle(test, "skipped")

    addExpectedFailure = addSkip

    def addUnexpectedSuccess(self, test: Any) -> None:
        self._settle(test, "failed", error={"message": "The test was expected to fail, but passed."})


def _start_measuring() -> Any:
    if not Coverage:
        announce("coverage-tool-missing", tool="coverage")
        return None
    measurer = Coverage(data_file=None, branch=True)
    if not measurer.get_option("run:source"):
        measurer.set_option("run:source", ["."])
    measurer.start()
    return measurer


def attach() -> None:
    run = unittest.TextTestRunner.run
    ours = _start_measuring() if SETTINGS["coverage"] == "on" else None

    def recorded_run(runner: Any, suite: Any) -> unittest.TestResult:
        # A test may run a suite of its own.
        unittest.TextTestRunner.run = run
        detach()
        if not _checks.patch(runner, "_makeResult", "verdict", lambda make: lambda: _Recorder(make(), events).result):
            return run(runner, suite)
        events = EventStream("unittest")
        # A narrowed run would drop a module that fails to load, and a whole one take it for a failed test.
        _checks.has(unittest.loader, "_FailedTest", "verdict" if IS_NARROWED else "excuses")
        if isinstance(suite, unittest.TestSuite):
            _account_for(suite, events)
        result = run(runner, unittest.TestSuite(filter(_is_wanted, _cases(suite))) if IS_NARROWED else suite)
        if result.shouldStop:
            events.write("stops-early")
        events.write("end")
        measurer = ours or current_measurer()
        if measurer and SETTINGS["coverage"] != "off":
            report_coverage(measurer, ["*/test*.py"] if ours else None)
        # From 3.12 no tests is an exit code of its own, but whether a narrowed run found its tests is judged later.
        if IS_NARROWED and result.testsRun == 0 and result.wasSuccessful():
            sys.exit(0)
        return result

    unittest.TextTestRunner.run = recorded_run
