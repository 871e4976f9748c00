"""Keeps the end of what a test prints. The streams stay the objects that they were, and get all that they got."""

from __future__ import annotations

import sys
from contextlib import suppress
from typing import Any, Callable

_KEPT = 16_000


class Printed:
    def __init__(self) -> None:
        self.is_listening = False
        self._parts: list[str] = []
        self._size = 0
        self._patched: list[tuple[Any, Callable[[str], int]]] = []

    def start(self) -> None:
        """With `--buffer`, the streams are others while a test runs, so this is called once those are in place."""
        self._parts, self._size = [], 0
        for stream in (sys.stdout, sys.stderr):
            # Not every stream takes attributes.
            with suppress(AttributeError, TypeError):
                if "write" not in vars(stream):
                    stream.write = ours = self._overhearing(stream.write)
                    self._patched.append((stream, ours))

    def take(self) -> str:
        while self._patched:
            stream, ours = self._patched.pop()
            if vars(stream).get("write") is ours:
                del stream.write
        return "".join(self._parts)[-_KEPT:]

    def _overhearing(self, original: Callable[[str], int]) -> Callable[[str], int]:
        def write(text: str) -> int:
            if self.is_listening and isinstance(text, str):
                self._parts.append(text[-_KEPT:])
                self._size += len(text) + 1
                if self._size > 4 * _KEPT:
                    self._parts, self._size = ["".join(self._parts)[-_KEPT:]], 0
            return original(text)

        return write
