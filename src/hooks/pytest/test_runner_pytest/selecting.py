"""Applies `files`, `filter` and `tag`."""

from __future__ import annotations

import os
import re

import pytest

from .shared import IS_NARROWED, SETTINGS, titles_of

_FILES = {os.path.realpath(file) for file in SETTINGS["files"]}


def _comparable(name: str) -> str:
    return re.sub(r" [›>] |::", " ", name).lower()


def _is_wanted(item: pytest.Item) -> bool:
    name = _comparable(" ".join(titles_of(item.nodeid)))
    return (
        (not _FILES or os.path.realpath(getattr(item, "path", None) or item.fspath) in _FILES)
        and (not SETTINGS["filters"] or any(_comparable(text) in name for text in SETTINGS["filters"]))
        and (not SETTINGS["tags"] or any(item.get_closest_marker(tag) for tag in SETTINGS["tags"]))
    )


class Selecting:
    def __init__(self, config: pytest.Config) -> None:
        # Other files are not even imported, so that an error in one of them does not stop these.
        scope = [os.path.realpath(argument.split("::")[0]) for argument in config.args]
        files = [
            file
            for file in sorted(_FILES)
            if SETTINGS["soleRunner"] or any(file == folder or file.startswith(folder + os.sep) for folder in scope)
        ]
        if files:
            config.args[:] = files

    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[pytest.Item]) -> None:
        left_out = [item for item in items if not _is_wanted(item)]
        if left_out:
            config.hook.pytest_deselected(items=left_out)
            items[:] = [item for item in items if _is_wanted(item)]

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        # Another runner in the same script may have what was asked for.
        if IS_NARROWED and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK
