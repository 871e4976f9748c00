"""Reports a pytest run to test-runner. PYTEST_DONT_REWRITE

pytest finds this plugin through the entry point beside it. Unlike `-p`, that cannot fail when a script drops the
folder from PYTHONPATH.
"""

from __future__ import annotations

import os
from typing import Generator

import pytest
from test_runner_shared import SETTINGS, EventStream, detach

from . import measuring
from .annotating import Annotating
from .browsing import Browsing
from .limiting import Limiting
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


def pytest_configure(config: pytest.Config) -> None:
    # A test may run pytest inside this process.
    global _attached
    if _attached or config.option.help or config.option.collectonly:
        return
    _attached = True
    detach()
    plugins: list[object] = [Selecting(config), Annotating(), Browsing()]
    # With xdist, the controller hears of every test that a worker runs.
    if not hasattr(config, "workerinput"):
        events = EventStream("pytest")
        plugins += [Recording(config, events), measuring.Measuring(config)]
    if SETTINGS.get("testTimeoutMs"):
        plugins.append(Limiting())
    for plugin in plugins:
        config.pluginmanager.register(plugin)
