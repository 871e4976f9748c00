"""Only the process itself knows how its tests were found, where a script or make has started it."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from test_runner_startup import GIVEN_SETTINGS


def _relative(path: Path | str) -> str:
    return Path(os.path.relpath(path)).as_posix()


def _import_root(module: str) -> str:
    """The entry of `sys.path` in which a module was found."""
    file = Path(getattr(sys.modules.get(module), "__file__", None) or "x").resolve()
    depth = module.count(".") + (file.name == "__init__.py")
    return _relative(file.parents[min(depth, len(file.parents) - 1)])


def _in_django(selector: str) -> list[str]:
    script, module = sys.argv[0], sys.modules["django.conf"].settings.SETTINGS_MODULE
    if os.path.basename(script) == "manage.py":
        is_given = GIVEN_SETTINGS or any(word.startswith("--settings") for word in sys.argv)
        return [_relative(script), "test", *([f"--settings={module}"] if is_given else []), selector]
    # Settings that a script makes up are to be had only from it.
    if not module:
        return [_relative(script), selector]
    root = _import_root(module)
    return [
        "-m",
        "django",
        "test",
        f"--settings={module}",
        *([f"--pythonpath={root}"] if root != "." else []),
        selector,
    ]


def rerun_words(selector: str, module: str, file: str | None) -> list[str] | None:
    """The words after `python` that run one test again."""
    if not file:
        return None
    if module == "__main__":
        return [_relative(file), selector[len("__main__.") :]]
    if "django.test.runner" in sys.modules and sys.modules["django.conf"].settings.configured:
        return _in_django(selector)
    root = _import_root(module)
    if root == "." or not selector.startswith(module):
        return ["-m", "unittest", selector]
    return ["-m", "unittest", "discover", "-s", root, "-p", os.path.basename(file), "-k", f"*{selector}"]
