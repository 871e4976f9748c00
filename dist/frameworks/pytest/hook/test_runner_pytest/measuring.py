"""Turns coverage on where it is asked for, and hands over what pytest-cov or `coverage run` has measured."""

from __future__ import annotations

import argparse
import os
from pathlib import Path
from typing import Any

import pytest
from test_runner_coverage import Coverage, current_measurer, report_coverage, stop_measuring
from test_runner_shared import IS_NARROWED, SETTINGS, Checks, announce, output_path

_checks = Checks("pytest-cov")
_turned_on_by_us = False


def _names_its_sources() -> bool:
    return any(map(Coverage().get_option, ("run:source", "run:source_pkgs", "run:include")))


def arguments(config: pytest.Config, given: argparse.Namespace) -> list[str]:
    global _turned_on_by_us
    stop_measuring()
    if SETTINGS["coverage"] != "on" or getattr(given, "cov_source", None) or current_measurer():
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
        plugin = self._plugin()
        if IS_NARROWED and plugin and _checks.has(plugin, "options", "extra") and plugin.options.cov_fail_under:
            announce("coverage-gate", cwd=os.getcwd(), thresholds={"lines": plugin.options.cov_fail_under})
            plugin.options.cov_fail_under = 0

    def _plugin(self) -> Any:
        if not getattr(self._config.option, "cov_source", None):
            return None
        return self._config.pluginmanager.getplugin("_cov") or _checks.missing("_cov", "extra")

    def pytest_unconfigure(self) -> None:
        if SETTINGS["coverage"] == "off":
            return
        plugin = self._plugin()
        controller = plugin and _checks.has(plugin, "cov_controller", "extra") and plugin.cov_controller
        measurer = controller.cov if controller and _checks.has(controller, "cov", "extra") else current_measurer()
        if measurer is None:
            return
        patterns = [f"*/{pattern}" for pattern in self._config.getini("python_files")]
        report_coverage(measurer, patterns if _turned_on_by_us else None)
