"""Applies `files`, `filter` and `tag`."""

from __future__ import annotations

import os
from typing import Any, Generator

import pytest
from test_runner_shared import FILES, IS_NARROWED, SETTINGS, SHARD, is_wanted, unit_of


def titles_of(node_id: str) -> list[str]:
    """`tests/test_a.py::TestCart::test_total[a::b]` has the titles `TestCart` and `test_total[a::b]`."""
    address, bracket, parameters = node_id.partition("[") if "::" in node_id.partition("[")[0] else (node_id, "", "")
    titles = address.split("::")[1:] or [address]
    titles[-1] += bracket + parameters
    return titles


def _is_wanted(item: pytest.Item) -> bool:
    return is_wanted(item.path, titles_of(item.nodeid), item.get_closest_marker)


class Selecting:
    def __init__(self, config: pytest.Config) -> None:
        # Other files are not even imported, so that an error in one of them does not stop these.
        scope = [os.path.realpath(argument.split("::")[0]) for argument in config.args]
        files = [
            file
            for file in sorted(FILES)
            if SETTINGS["soleRunner"] or any(file == folder or file.startswith(folder + os.sep) for folder in scope)
        ]
        if files:
            config.args[:] = files

    @pytest.hookimpl(hookwrapper=True)
    def pytest_pycollect_makemodule(self) -> Generator[None, Any, None]:
        """The modules of other shards are not imported."""
        outcome = yield
        module = outcome.get_result()
        if SHARD and module is not None:
            owner = SHARD["owners"].get(unit_of(module.path), SHARD["index"])
            if owner != SHARD["index"]:
                module.collect = list

    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[pytest.Item]) -> None:
        left_out = [item for item in items if not _is_wanted(item)]
        if left_out:
            config.hook.pytest_deselected(items=left_out)
            items[:] = [item for item in items if _is_wanted(item)]

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        # Another runner in the same script may have what was asked for.
        if IS_NARROWED and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK
