"""Runs in every Python process of a suite, and loads nothing more into one that never imports unittest."""

from __future__ import annotations

import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, Callable, Mapping

_HOOKS = os.path.dirname(__file__)
_SITE = os.path.join(_HOOKS, "unittest_site")

# By the time that a test fails, the project may have set it too.
GIVEN_SETTINGS = os.environ.get("DJANGO_SETTINGS_MODULE")


def _safely(attach: Callable[[Any], None], module: ModuleType) -> None:
    """A hook must never be what breaks a suite. One that fails leaves no results, and the verdict says so."""
    try:
        attach(module)
    except Exception as cause:
        print(f"test-runner could not attach to this process: {cause!r}", file=sys.stderr)


class _AfterImport:
    """Calls `then` with a module, once that has been imported."""

    def __init__(self, name: str, then: Callable[[Any], None]) -> None:
        self._name, self._then = name, then

    def find_spec(self, name: str, path: Any = None, _target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == self._name else None
        execute = getattr(spec and spec.loader, "exec_module", None)
        if not execute:
            return None

        def exec_module(module: ModuleType) -> None:
            execute(module)
            # A zip file has one loader for all of its modules.
            if module.__name__ == name:
                _safely(self._then, module)

        spec.loader.exec_module = exec_module
        return spec


def _after_import(name: str, then: Callable[[Any], None]) -> None:
    if name in sys.modules:
        _safely(then, sys.modules[name])
    else:
        sys.meta_path.insert(0, _AfterImport(name, then))


def _with_hooks(env: Mapping[str, str]) -> Mapping[str, str]:
    """Once a runner has taken the hooks out of its environment, what it starts is none of ours."""
    given = env.get("PYTHONPATH", "")
    if _SITE in given or _SITE not in os.environ.get("PYTHONPATH", ""):
        return env
    return {**env, "PYTHONPATH": os.pathsep.join(filter(None, (_SITE, given, _HOOKS)))}


def _keep_hooks(subprocess: Any) -> None:
    """tox, and scripts like it, give the tests an environment of their own making."""
    start = subprocess.Popen.__init__

    def __init__(self: Any, *args: Any, **options: Any) -> None:
        env = options.get("env")
        if env and all(isinstance(name, str) for name in env):
            options["env"] = _with_hooks(env)
        start(self, *args, **options)

    __init__.__wrapped__ = start
    subprocess.Popen.__init__ = __init__


def _may_be_a_run_of_tests() -> bool:
    # Before version 3.10, Python does not tell which module it was started with.
    words = [os.path.basename(word) for word in getattr(sys, "orig_argv", ["test"])]
    has_own_measurer = {"pytest", "py.test", "coverage"} & set(words)
    return not has_own_measurer and any("test" in word or word.endswith(".py") for word in words)


def watch() -> None:
    _after_import("subprocess", _keep_hooks)
    # Lines that run as the project's modules load count too, and those may come before unittest.
    if _may_be_a_run_of_tests() and import_module("test_runner_shared").SETTINGS["coverage"] == "on":
        import_module("test_runner_coverage").start_measuring()
    _after_import("unittest", lambda _: import_module("test_runner_unittest").attach())
    _after_import(
        "django.core.management.commands.test",
        lambda command: import_module("test_runner_unittest").attach_to_django(command),
    )
