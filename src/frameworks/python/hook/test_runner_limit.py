"""Applies `test-timeout` to a piece of a test."""

from __future__ import annotations

import contextlib
import os
import signal
import threading
from typing import Callable, ContextManager, Iterator

from test_runner_shared import SETTINGS, announce

_SECONDS = SETTINGS.get("testTimeoutMs", 0) / 1000
_MESSAGE = f"Test timed out after {_SECONDS:g}s"


@contextlib.contextmanager
def _alarm(fail: Callable[[str], None]) -> Iterator[None]:
    previous = signal.signal(signal.SIGALRM, lambda *_: fail(_MESSAGE))
    signal.setitimer(signal.ITIMER_REAL, _SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


@contextlib.contextmanager
def _deadline() -> Iterator[None]:
    """Without an alarm, as on Windows, a test can only be ended along with its process."""

    def expire() -> None:
        announce("error", kind="aborted", error={"message": f"{_MESSAGE}, so the tests after it did not run."})
        os._exit(1)

    timer = threading.Timer(_SECONDS, expire)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def time_limit(fail: Callable[[str], None]) -> ContextManager[None]:
    """`fail` raises whatever fails a test in the framework at hand."""
    if not _SECONDS:
        return contextlib.nullcontext()
    has_alarm = hasattr(signal, "SIGALRM") and threading.current_thread() is threading.main_thread()
    return _alarm(fail) if has_alarm else _deadline()
