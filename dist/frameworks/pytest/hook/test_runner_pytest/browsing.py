"""Reports the console errors of each page that a Playwright test opens."""

from __future__ import annotations

import sys
from typing import Any

import pytest
from test_runner_shared import Checks, announce

from .selecting import titles_of


class Browsing:
    def __init__(self) -> None:
        self._test: dict[str, object] = {"titles": []}

    def pytest_collection_finish(self) -> None:
        api = sys.modules.get("playwright.sync_api")
        if api:
            self._listen_after(api.Browser, "new_context", lambda context: context)
            self._listen_after(api.Browser, "new_page", lambda page: page.context)

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        self._test = {"titles": titles_of(item.nodeid), "file": str(item.path), "line": (item.location[1] or 0) + 1}

    def _report(self, message: str) -> None:
        announce("console-error", message=message, **self._test)

    def _listen_after(self, owner: type, name: str, context_of: Any) -> None:
        def listening(original: Any) -> Any:
            def opening(*args: object, **options: object) -> object:
                opened = original(*args, **options)
                context = context_of(opened)
                context.on("console", lambda message: message.type == "error" and self._report(message.text))
                context.on("weberror", lambda error: self._report(f"Uncaught {error.error}"))
                return opened

            return opening

        Checks("Playwright").patch(owner, name, "extra", listening)
