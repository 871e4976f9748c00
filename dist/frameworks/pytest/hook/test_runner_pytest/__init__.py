"""Reports a pytest run to test-runner. PYTEST_DONT_REWRITE

pytest finds this plugin through the entry point beside it. Unlike `-p`, that cannot fail when a script drops the
folder from PYTHONPATH.
"""

from __future__ import annotations

import os
from typing import Generator

import pytest
from test_runner_shared import IS_NARROWED, ORDER, SETTINGS, Checks, EventStream, detach, output_path

from . import measuring
from .accounting import Accounting
from .annotating import Annotating
from .browsing import Browsing
from .limiting import Limiting
from .ordering import Ordering
from .recording import Recording
from .selecting import Selecting

_attached = False


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> Generator[None, None, None]:
    if not _attached and "PYTEST_XDIST_WORKER" not in os.environ:
        added = SETTINGS["args"] + measuring.arguments(early_config, parser.parse_known_args(args + SETTINGS["args"]))
        if added:
            args.extend(added)
            # pytest-cov decides whether to start from what has been parsed so far.
            early_config.known_args_namespace = parser.parse_known_args(args)
    yield


def _use_built_in_report(config: pytest.Config) -> None:
    """For a pytest before version 7, which lacks what the plugins here use."""
    if IS_NARROWED:
        Checks("pytest").missing("Node.path", "verdict")
    config.option.xmlpath = os.path.abspath(config.option.xmlpath or output_path(".xml"))
    events = EventStream("pytest")
    events.write("report", holds="results", path=config.option.xmlpath)
    events.write("inexcusable", why="the runner's own report does not show all that can fail a run")
    config.add_cleanup(lambda: events.write("end"))


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> None:
    """A selection by what failed last time is for a developer's loop. Only the run's own `args` may ask for one."""
    for name, flags in {"lf": ("--lf", "--last-failed"), "stepwise": ("--sw", "--stepwise")}.items():
        if not _attached and not set(flags) & set(SETTINGS["askedArgs"]):
            setattr(config.option, name, False)
    # Among xdist's workers, no order can be had twice.
    if not _attached and "order" in SETTINGS and getattr(config.option, "numprocesses", None):
        config.option.numprocesses, config.option.dist, config.option.tx = 0, "no", []


def pytest_configure(config: pytest.Config) -> None:
    # A test may run pytest inside this process.
    global _attached
    if _attached or config.option.help or config.option.collectonly:
        return
    _attached = True
    detach()
    is_worker = hasattr(config, "workerinput")
    if not hasattr(pytest, "version_tuple"):
        if not is_worker:
            _use_built_in_report(config)
        return
    plugins: list[object] = [Selecting(config), Annotating(), Browsing()]
    # With xdist, the controller hears of every test that a worker runs.
    if not is_worker:
        events = EventStream("pytest")
        plugins += [Recording(config, events), measuring.Measuring(config)]
    # Every worker collects the same tests.
    if not is_worker or config.workerinput["workerid"] == "gw0":
        plugins.append(Accounting(config))
    if "seed" in ORDER:
        plugins.append(Ordering())
    if SETTINGS.get("testTimeoutMs"):
        plugins.append(Limiting())
    for plugin in plugins:
        config.pluginmanager.register(plugin)
