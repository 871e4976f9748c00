"""Applies `test-timeout` to each phase of a test."""

from __future__ import annotations

from typing import Generator

import pytest
from test_runner_limit import time_limit


class Limiting:
    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_call(self) -> Generator[None, None, None]:
        with time_limit(pytest.fail):
            yield

    pytest_runtest_setup = pytest_runtest_call
    pytest_runtest_teardown = pytest_runtest_call
