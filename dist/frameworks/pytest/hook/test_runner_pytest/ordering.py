"""Puts the tests into the order of a hunt's seed. pytest has no shuffle of its own."""

from __future__ import annotations

from typing import Generator

import pytest
from test_runner_shared import ORDER, rank_of

from .selecting import titles_of


class Ordering:
    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Generator[None, None, None]:
        """It comes after every other plugin, some of which shuffle too."""
        yield
        items.sort(key=lambda item: rank_of([*item.nodeid.split("::")[0].split("/"), *titles_of(item.nodeid)]))
        if ORDER["seed"] % 2:
            items.reverse()
