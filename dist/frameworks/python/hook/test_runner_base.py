"""In a temporary checkout of the base, leads imports of the user's checkout into that one.

An editable install names the user's folder, and a plain one is a copy of it. Either would load the change.
"""

from __future__ import annotations

import contextlib
import glob
import importlib.util
import json
import os
import sys
from typing import Any

_ORIGINAL = os.environ.get("TEST_RUNNER_ORIGINAL", "")
_COPY = os.environ.get("TEST_RUNNER_COPY", "")


def _within(folder: str, path: str) -> bool:
    return (path + os.sep).startswith(folder + os.sep)


def _moved(path: str) -> str | None:
    """The same place in the copy, if this is one of the user's own files."""
    real = os.path.realpath(path)
    is_installed = any(
        _within(os.path.realpath(prefix), real) and not _within(os.path.realpath(prefix), _ORIGINAL)
        for prefix in (sys.prefix, sys.base_prefix)
    )
    if is_installed or "site-packages" in real or not _within(_ORIGINAL, real):
        return None
    return _COPY + real[len(_ORIGINAL) :]


class _Redirected:
    """Stands for a finder that an editable install has added."""

    def __init__(self, finder: Any) -> None:
        self._finder = finder

    def __getattr__(self, name: str) -> Any:
        return getattr(self._finder, name)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        spec = self._finder.find_spec(name, path, target)
        origin = spec and spec.origin and spec.origin.endswith(".py") and _moved(spec.origin)
        if not origin:
            return spec
        return importlib.util.spec_from_file_location(name, origin) if os.path.exists(origin) else None


def _sources_of(record: str) -> list[str]:
    """The folders of the copy that hold the packages which were installed from the user's checkout."""
    from urllib.parse import urlparse
    from urllib.request import url2pathname

    with open(record, encoding="utf-8") as file:
        given = json.load(file)
    url = urlparse(given.get("url", ""))
    project = url.scheme == "file" and _moved(url2pathname(url.path))
    if not project or given.get("dir_info", {}).get("editable"):
        return []
    # A wheel lies in a folder of the project.
    if "archive_info" in given:
        project = os.path.dirname(os.path.dirname(project))
    with open(os.path.join(os.path.dirname(record), "RECORD"), encoding="utf-8") as file:
        names = {line.split(",")[0].split("/")[0] for line in file if ".py," in line} - {".."}
    folders = [os.path.join(project, name) for name in ("src", "lib", "python")] + [project]
    return [folder for folder in folders if any(os.path.exists(os.path.join(folder, name)) for name in names)][:1]


def redirect() -> None:
    if not _ORIGINAL or getattr(sys, "_test_runner_redirected", False):
        return
    sys._test_runner_redirected = True
    with contextlib.suppress(OSError), open(os.path.join(_COPY, ".git", "python-redirected"), "w"):
        pass
    sys.path[:] = [(entry and _moved(entry)) or entry for entry in sys.path]
    for folder in [entry for entry in sys.path if entry.endswith("-packages")]:
        for record in glob.glob(os.path.join(glob.escape(folder), "*.dist-info", "direct_url.json")):
            with contextlib.suppress(OSError, ValueError):
                at = sys.path.index(folder)
                sys.path[at:at] = _sources_of(record)
    for at, finder in enumerate(sys.meta_path):
        module = getattr(finder, "__module__", "")
        if hasattr(finder, "find_spec") and not module.startswith(("_frozen", "_pytest", "_distutils", "test_runner")):
            sys.meta_path[at] = _Redirected(finder)
