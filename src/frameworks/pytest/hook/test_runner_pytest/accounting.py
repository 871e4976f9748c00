"""Says what pytest has loaded, and what it has seen and will not run."""

from __future__ import annotations

import fnmatch
import inspect
import re
from collections import Counter
from pathlib import Path
from typing import Any, Generator

import pytest
from test_runner_lost import check_awaited, check_names, left_out
from test_runner_shared import IS_NARROWED, announce

_USUALLY_IGNORED = ("*.egg", ".*", "_darcs", "build", "CVS", "dist", "node_modules", "venv", "{arch}", "__pycache__")
_NAMED_AS_A_TEST = re.compile(r"(?!.*(Base|Mixin|Abstract|Fake|Mock|Dummy))[A-Z]\w*Tests?")


class Accounting:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._loaded: list[Path] = []
        self._ignored: list[str] = []
        self._passed_over: list[tuple[type, Path, dict[str, int]]] = []
        self._deselected: Counter[Path] = Counter()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_ignore_collect(self, collection_path: Path) -> Generator[None, Any, None]:
        outcome = yield
        is_usual = any(fnmatch.fnmatch(collection_path.name, usual) for usual in _USUALLY_IGNORED)
        if outcome.excinfo is None and outcome.get_result() and not is_usual:
            self._ignored.append(collection_path.as_posix())

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        if isinstance(collector, pytest.Module) and collector.path.is_file():
            self._loaded.append(collector.path)

    def pytest_pycollect_makeitem(self, collector: Any, name: str, obj: object) -> None:
        if not inspect.isclass(obj) or obj.__module__ != collector.module.__name__ or hasattr(obj, "setUp"):
            return
        methods = [vars(obj)[key] for key in filter(collector.funcnamefilter, vars(obj))]
        methods = list(filter(inspect.isfunction, methods))
        if not methods or not getattr(obj, "__test__", True):
            return
        place = {"line": methods[0].__code__.co_firstlineno, "tests": len(methods)}
        if collector.istestclass(obj, name) and obj.__init__ is not object.__init__:
            why = f"pytest cannot collect {name}, which has an `__init__`"
            left_out(collector.path, why, remedy="move that code to `setup_method`", **place)
        elif not collector.istestclass(obj, name) and _NAMED_AS_A_TEST.fullmatch(name):
            self._passed_over.append((obj, collector.path, place))

    def pytest_deselected(self, items: list[pytest.Item]) -> None:
        self._deselected.update(item.path for item in items)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        config = self._config
        announce("loaded", files=[str(file) for file in self._loaded])
        by_name = [f"**/{name}" for name in config.getini("norecursedirs") if name not in _USUALLY_IGNORED]
        announce("excludes", setting="pytest's configuration", globs=self._ignored + by_name)
        filters = {"-m": config.option.markexpr, "-k": config.option.keyword}
        given = " ".join(f'{flag} "{text}"' for flag, text in filters.items() if text)
        why = f"`{given}` deselects them" if given else "the project's settings deselect them"
        for file, count in self._deselected.items() if not IS_NARROWED else ():
            left_out(file, why, tests=count)
        # A mixin has heirs, once every file has been loaded.
        for test_class, file, place in self._passed_over if not IS_NARROWED else ():
            if not type.__subclasses__(test_class):
                why = f"pytest does not collect a class named {test_class.__name__}, and none inherits from it"
                left_out(file, why, remedy="start its name with `Test`", **place)
        for file in self._loaded:
            check_names(file)
        for item in session.items:
            check_awaited(getattr(item, "cls", None), item.name, item.path)
