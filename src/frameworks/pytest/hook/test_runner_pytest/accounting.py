"""Says what pytest has loaded, and what it has seen and will not run."""

from __future__ import annotations

import ast
import fnmatch
import inspect
import re
from collections import Counter
from pathlib import Path
from typing import Any, Generator, Iterator

import pytest
from test_runner_shared import IS_NARROWED, SHARD, announce, announce_unawaited

_USUALLY_PASSED_OVER = ("*.egg", ".*", "_darcs", "build", "CVS", "dist", "node_modules", "venv", "{arch}", "__pycache__")
_DEFINITION = re.compile(rb"^\s*(?:async def|def|class) ([tT]est\w*)", re.MULTILINE)


def _hidden_definitions(body: list[ast.stmt]) -> Iterator[Any]:
    """The tests of a block whose names a later statement of the same block defines again."""
    defined = [each for each in body if isinstance(each, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))]
    last = {each.name: each for each in defined}
    for each in defined:
        later = last[each.name]
        # A class may extend its namesake, and a decorator may use it, as a property's setter does.
        uses = ast.walk(ast.Tuple([*later.decorator_list, *getattr(later, "bases", [])], ast.Load()))
        is_used = any(getattr(node, "id", None) == each.name for node in uses)
        is_test = each.name.startswith("Test" if isinstance(each, ast.ClassDef) else "test")
        is_helper = any(re.search("fixture|overload", ast.dump(mark)) for mark in each.decorator_list)
        if later is not each and is_test and not is_used and not is_helper:
            yield each
        elif isinstance(each, ast.ClassDef):
            yield from _hidden_definitions(each.body)


def _left_out(file: Path, why: str, **more: object) -> None:
    announce("left-out", **{"file": str(file), "why": why, "tests": 1, **more})


class Accounting:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._loaded: list[Path] = []
        self._ignored: list[str] = []
        self._deselected: Counter[Path] = Counter()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_ignore_collect(self, collection_path: Path) -> Generator[None, Any, None]:
        outcome = yield
        is_usual = any(fnmatch.fnmatch(collection_path.name, usual) for usual in _USUALLY_PASSED_OVER)
        if outcome.excinfo is None and outcome.get_result() and not is_usual:
            self._ignored.append(collection_path.as_posix())

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        if isinstance(collector, pytest.Module) and collector.path.is_file():
            self._loaded.append(collector.path)

    def pytest_pycollect_makeitem(self, collector: Any, name: str, obj: object) -> None:
        if not inspect.isclass(obj) or not collector.istestclass(obj, name) or not getattr(obj, "__test__", True):
            return
        methods = [each for key, each in vars(obj).items() if collector.funcnamefilter(key) and inspect.isfunction(each)]
        is_own = obj.__module__ == collector.module.__name__ and not hasattr(obj, "runTest") and not hasattr(obj, "setUp")
        if methods and is_own and obj.__init__ is not object.__init__:
            why = f"pytest cannot collect {name}, which has an `__init__`"
            line = methods[0].__code__.co_firstlineno
            _left_out(collector.path, why, line=line, tests=len(methods), remedy="move that code to `setup_method`")

    def pytest_deselected(self, items: list[pytest.Item]) -> None:
        self._deselected.update(item.path for item in items)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        config = self._config
        announce("loaded", files=[str(file) for file in self._loaded])
        passed_over = [f"**/{name}" for name in config.getini("norecursedirs") if name not in _USUALLY_PASSED_OVER]
        announce("excludes", setting="pytest's configuration", globs=self._ignored + passed_over)
        filters = {"-m": config.option.markexpr, "-k": config.option.keyword}
        given = " ".join(f'{flag} "{text}"' for flag, text in filters.items() if text)
        why = f"`{given}` deselects them" if given else "the project's settings deselect them"
        for file, count in self._deselected.items() if not (IS_NARROWED or SHARD) else ():
            _left_out(file, why, tests=count)
        for file in self._loaded:
            self._check_names(file)
        for item in session.items:
            announce_unawaited(getattr(item, "cls", None), item.name, str(item.path))

    @staticmethod
    def _check_names(file: Path) -> None:
        source = file.read_bytes()
        names = _DEFINITION.findall(source)
        try:
            body = ast.parse(source).body if len(set(names)) < len(names) else []
        except SyntaxError:
            return
        for hidden in _hidden_definitions(body):
            why = f"a later definition of {hidden.name} hides this one"
            _left_out(file, why, line=hidden.lineno, remedy="give each a name of its own")
