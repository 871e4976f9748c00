"""Applies `test-timeout` to each phase of a test."""

from __future__ import annotations

import contextlib
import os
import signal
import threading
from typing import Generator, Iterator

import pytest

from .shared import announce


class Limiting:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._message = f"Test timed out after {seconds:g}s"

    @contextlib.contextmanager
    def _alarm(self) -> Iterator[None]:
        previous = signal.signal(signal.SIGALRM, lambda *_: pytest.fail(self._message))
        signal.setitimer(signal.ITIMER_REAL, self._seconds)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, previous)

    @contextlib.contextmanager
    def _deadline(self) -> Iterator[None]:
        """Without an alarm, as on Windows, a test can only be ended along with its process."""

        def expire() -> None:
            announce("error", kind="aborted", error={"message": f"{self._message}, so the tests after it did not run."})
            os._exit(1)

        timer = threading.Timer(self._seconds, expire)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_call(self) -> Generator[None, None, None]:
        has_alarm = hasattr(signal, "SIGALRM") and threading.current_thread() is threading.main_thread()
        with self._alarm() if has_alarm else self._deadline():
            yield

    pytest_runtest_setup = pytest_runtest_call
    pytest_runtest_teardown = pytest_runtest_call
