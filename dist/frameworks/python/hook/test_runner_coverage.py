"""Works with coverage.py, which both pytest-cov and `coverage run` measure with."""

from __future__ import annotations

import os
import sys
from typing import Any

from test_runner_shared import HOOKS_DIRECTORY, Checks, announce, output_path

try:
    from coverage import Coverage
except ImportError:
    Coverage = None

_checks = Checks("coverage.py")
_own: Any = None


def current_measurer() -> Any:
    """The one that the project has started."""
    current = Coverage.current() if Coverage else None
    return None if current is _own else current


def own_measurer() -> Any:
    return _own


def start_measuring() -> None:
    global _own
    if Coverage and not Coverage.current():
        _own = Coverage(data_file=None, branch=True)
        if not _own.get_option("run:source"):
            _own.set_option("run:source", ["."])
        _own.start()


def stop_measuring() -> None:
    """For a script that turns out to call pytest, which has its own way."""
    global _own
    if _own and Coverage.current() is _own:
        _own.stop()
        _own = None


def _is_ours(file: str) -> bool:
    return os.path.realpath(file).startswith(str(HOOKS_DIRECTORY))


def _hide_hooks() -> None:
    """Unless the project names its sources, coverage.py would count the hooks' files as the project's."""
    rules = getattr(sys.modules.get("coverage.inorout"), "InOrOut", None)
    _checks.patch(
        rules,
        "check_include_omit_etc",
        "extra",
        lambda check: lambda self, file, frame: "ours" if _is_ours(file) else check(self, file, frame),
    )
    # `coverage run` has been tracing since before the hooks were imported.
    measurer = current_measurer()
    if measurer and _checks.has(measurer, "_collector", "extra"):
        for name in ("data", "should_trace_cache"):
            seen = getattr(measurer._collector, name) if _checks.has(measurer._collector, name, "extra") else {}
            for file in [file for file in seen if _is_ours(file)]:
                del seen[file]


if Coverage:
    _hide_hooks()


def report_coverage(measurer: Any, test_patterns: list[str] | None) -> None:
    """`test_patterns` leaves the tests out, where the project has not said what it wants measured."""
    own = measurer.get_option("report:omit") or []
    omit = test_patterns and [*own, "*/conftest.py", "*/tests/*", *test_patterns]
    path = output_path(".json")
    try:
        measurer.json_report(outfile=path, omit=omit, ignore_errors=True)
    except Exception as cause:
        print(f"test-runner could not write a coverage report: {cause}", file=sys.stderr)
    else:
        announce("report", holds="coverage", path=path)
