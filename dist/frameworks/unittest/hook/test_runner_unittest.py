"""Reports each run of a suite of unittest, whichever runner or script starts it."""

from __future__ import annotations

import inspect
import os
import sys
import time
import traceback
import unittest
from pathlib import Path
from typing import Any, Callable, Iterator

from test_runner_limit import time_limit
from test_runner_lost import check_awaited, check_names
from test_runner_printed import Printed
from test_runner_rerun import rerun_words
from test_runner_shared import (
    IS_NARROWED,
    SETTINGS,
    Checks,
    EventStream,
    announce,
    detach,
    format_stack,
    is_wanted,
    present,
)

_checks = Checks("unittest")
_NO_TESTS_RAN = 5
_is_running = False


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
        self._result = result
        self._events = events
        self._current: dict[str, Any] | None = None
        self._printed = Printed()
        names = [name for name in vars(_Recorder) if not name.startswith("_") and hasattr(result, name)]
        self._theirs = {name: getattr(result, name) for name in names}

    def __enter__(self) -> None:
        for name, theirs in self._theirs.items():
            setattr(self._result, name, self._before(getattr(self, name), theirs))

    def __exit__(self, *_error: object) -> None:
        for name, theirs in self._theirs.items():
            setattr(self._result, name, theirs)

    def _before(self, ours: Any, theirs: Any) -> Any:
        def both(*args: Any, **more: Any) -> Any:
            # What the result prints is not the test's.
            self._printed.is_listening = False
            ours(*args)
            answer = theirs(*args, **more)
            if ours == self.startTest and self._current is not None:
                self._printed.start()
            self._printed.is_listening = True
            return answer

        return both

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
        output = self._printed.take()
        if "error" in self._current:
            self._current["error"]["output"] = output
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

    def addError(self, test: Any, info: Any = None, cause: str = "") -> None:
        # Twisted and testtools hand over errors in forms of their own.
        kind, exception, trace = info if isinstance(info, tuple) else (Exception, info or "see the output", None)
        stack = format_stack(exception, trace, ("unittest", "test_runner_limit", __name__))
        error = {"message": f"{kind.__name__}: {exception}", "stack": stack}
        if _is_load_failure(test):
            lines = str(exception).strip().splitlines()
            self._events.write("error", kind="load", error={"message": lines[-1], "stack": str(exception)})
        elif self._current is None:
            self._events.write("error", kind="setup", error=error)
        else:
            self._current.setdefault("causes", []).append(cause)
            rerun = rerun_words(test.id(), type(test).__module__, self._current.get("file"))
            self._settle(test, "failed", **present(error=error, rerun=rerun))

    addFailure = addError

    def addSubTest(self, test: Any, subtest: Any, info: Any) -> None:
        if info:
            self.addError(test, info, str(subtest))

    def addSuccess(self, test: Any) -> None:
        self._settle(test, "passed")

    def addSkip(self, test: Any, _reason: object = None) -> None:
        self._settle(test, "skipped")

    addExpectedFailure = addSkip

    def addUnexpectedSuccess(self, test: Any) -> None:
        self._settle(test, "failed", error={"message": "The test was expected to fail, but passed."})


def _report_coverage() -> None:
    is_wanted_here = SETTINGS["coverage"] == "on" or (SETTINGS["coverage"] == "auto" and "coverage" in sys.modules)
    if not is_wanted_here:
        return
    from test_runner_coverage import Coverage, current_measurer, own_measurer, report_coverage

    if not Coverage:
        announce("coverage-tool-missing", tool="coverage")
    elif current_measurer():
        report_coverage(current_measurer(), None)
    elif own_measurer():
        report_coverage(own_measurer(), ["*/test*.py", "*/runtests.py"])


def _record(suite: Any, result: Any, run: Callable[[Any], Any]) -> None:
    events = EventStream("unittest")
    # A narrowed run would drop a module that fails to load, and a whole one take it for a failed test.
    _checks.has(unittest.loader, "_FailedTest", "verdict" if IS_NARROWED else "excuses")
    _account_for([suite], events)
    with _Recorder(result, events):
        run(unittest.TestSuite(filter(_is_wanted, _cases([suite]))) if IS_NARROWED else suite)
    if getattr(result, "shouldStop", False):
        events.write("stops-early")
    events.write("end")
    _report_coverage()


def _is_inside_a_test() -> bool:
    """A test may run a suite of its own, perhaps to watch it fail."""
    if _is_running:
        return True
    frames = traceback.walk_stack(inspect.currentframe())
    return any(str(frame.f_globals.get("__name__")).startswith("_pytest.") for frame, _ in frames)


def _recorded(run: Any) -> Any:
    """Every runner calls its suite with a result, so that is where they are heard."""

    def recorded_run(suite: Any, result: Any, *args: Any, **more: Any) -> Any:
        global _is_running
        if _is_inside_a_test():
            return run(suite, result, *args, **more)
        _is_running = True
        attached = detach()
        try:
            _record(suite, result, lambda tests: run(tests, result, *args, **more) if tests is suite else tests(result))
        finally:
            # The script may go on to more suites, here or in another process.
            _is_running = False
            os.environ.update(attached)
        return result

    return recorded_run


def _with_lone_tests(run: Any) -> Any:
    def run_lone_test(runner: Any, test: Any) -> Any:
        is_lone = isinstance(test, unittest.TestCase) and not _is_inside_a_test()
        return run(runner, (lambda result: _recorded(type(test).__call__)(test, result)) if is_lone else test)

    return run_lone_test


def _allowing_none(run_tests: Any) -> Any:
    """From 3.12 no tests is an exit code of its own, but whether a narrowed run found its tests is judged later."""

    def run_tests_or_none(program: Any) -> None:
        try:
            run_tests(program)
        except SystemExit as ending:
            if ending.code != _NO_TESTS_RAN or _is_inside_a_test():
                raise
            sys.exit(0)

    return run_tests_or_none


def _with_args(parse: Any) -> Any:
    return lambda program, argv: parse(program, argv if _is_inside_a_test() else [*argv, *SETTINGS["args"]])


def attach() -> None:
    _checks.patch(unittest.TestSuite, "run", "verdict", _recorded)
    # A suite with a `run` of its own, as Django's parallel one.
    _checks.patch(unittest.TestSuite, "__call__", "verdict", _recorded)
    _checks.patch(unittest.TextTestRunner, "run", "verdict", _with_lone_tests)
    if IS_NARROWED:
        _checks.patch(unittest.TestProgram, "runTests", "extra", _allowing_none)
    if SETTINGS["args"]:
        _checks.patch(unittest.TestProgram, "parseArgs", "verdict", _with_args)


def attach_to_django(command: Any) -> None:
    if SETTINGS["args"]:
        Checks("Django").patch(getattr(command, "Command", None), "run_from_argv", "verdict", _with_args)
