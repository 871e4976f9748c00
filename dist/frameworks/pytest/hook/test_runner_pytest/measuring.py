"""Turns coverage on where it is asked for, and hands over what pytest-cov or `coverage run` has measured."""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path
from typing import Any

import pytest
from test_runner_shared import IS_NARROWED, SETTINGS, announce, output_path, report_coverage

_turned_on_by_us = False


def _already_measuring() -> Any:
    coverage = sys.modules.get("coverage")
    return coverage.Coverage.current() if coverage else None


def _names_its_sources() -> bool:
    import coverage

    config = coverage.Coverage().config
    return bool(config.source or config.source_pkgs or config.run_include)


def arguments(config: pytest.Config, given: argparse.Namespace) -> list[str]:
    global _turned_on_by_us
    if SETTINGS["coverage"] != "on" or getattr(given, "cov_source", None) or _already_measuring():
        return []
    if not hasattr(given, "cov_source"):
        announce("coverage-tool-missing", tool="pytest-cov")
        return []
    _turned_on_by_us = True
    os.environ["COVERAGE_FILE"] = output_path(".data")
    source = "src" if Path(config.rootpath, "src").is_dir() else "."
    return ["--cov" if _names_its_sources() else f"--cov={config.rootpath / source}", "--cov-branch"]


class Measuring:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config

    @pytest.hookimpl(trylast=True)
    def pytest_sessionstart(self) -> None:
        """The project's own minimum is not for a part of its tests. A shard leaves it to the merge."""
        plugin = self._config.pluginmanager.getplugin("_cov")
        minimum = IS_NARROWED and plugin and plugin.options.cov_fail_under
        if minimum:
            announce("coverage-gate", cwd=os.getcwd(), thresholds={"lines": minimum})
            plugin.options.cov_fail_under = 0

    def pytest_unconfigure(self) -> None:
        controller = getattr(self._config.pluginmanager.getplugin("_cov"), "cov_controller", None)
        measurer = controller.cov if controller else _already_measuring()
        if SETTINGS["coverage"] == "off" or measurer is None:
            return
        patterns = [f"*/{pattern}" for pattern in self._config.getini("python_files")]
        report_coverage(measurer, patterns if _turned_on_by_us else None)
