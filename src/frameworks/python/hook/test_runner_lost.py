"""Finds the tests that Python loses without a word."""

from __future__ import annotations

import ast
import inspect
import re
import sys
from pathlib import Path
from typing import Any, Iterator

from test_runner_shared import announce

_DEFINITION = re.compile(rb"^\s*(?:async def|def|class) (\w*[tT]est\w*)", re.MULTILINE)


def left_out(file: Path | str, why: str, **more: object) -> None:
    announce("left-out", **{"file": str(file), "why": why, "tests": 1, **more})


def _holds_tests(node: ast.stmt) -> bool:
    if isinstance(node, ast.ClassDef):
        return "Test" in node.name and any(map(_holds_tests, node.body))
    return getattr(node, "name", "").startswith("test")


def _hidden_definitions(body: list[ast.stmt]) -> Iterator[Any]:
    """The tests of a block whose names a later statement of the same block defines again."""
    defined = [each for each in body if isinstance(each, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))]
    last = {each.name: each for each in defined}
    for each in defined:
        later = last[each.name]
        # A class may extend its namesake, and a decorator may use it, as a property's setter does.
        uses = ast.walk(ast.Tuple([*later.decorator_list, *getattr(later, "bases", [])], ast.Load()))
        is_used = any(getattr(node, "id", None) == each.name for node in uses)
        is_test = _holds_tests(each)
        is_helper = any(re.search("fixture|overload", ast.dump(mark)) for mark in each.decorator_list)
        if later is not each and is_test and not is_used and not is_helper:
            yield each
        elif isinstance(each, ast.ClassDef):
            yield from _hidden_definitions(each.body)


def check_names(file: Path) -> None:
    source = file.read_bytes()
    names = _DEFINITION.findall(source)
    try:
        body = ast.parse(source).body if len(set(names)) < len(names) else []
    except SyntaxError:
        return
    for hidden in _hidden_definitions(body):
        why = f"a later definition of {hidden.name} hides this one"
        left_out(file, why, line=hidden.lineno, remedy="give each a name of its own")


def check_awaited(test_class: Any, name: str, file: Path | str | None) -> None:
    """A plain TestCase calls an async test and never awaits it. A class that does, calls tests in its own way."""
    plain = getattr(sys.modules.get("unittest"), "TestCase", None)
    method = getattr(test_class, name, None)
    if not (plain and file and inspect.iscoroutinefunction(method)):
        return
    ways = ("run", "__call__", "__init__", "_callTestMethod", "__getattribute__")
    is_skipped = any(getattr(each, "__unittest_skip__", False) for each in (test_class, method))
    if not is_skipped and all(getattr(test_class, way, None) is getattr(plain, way, None) for way in ways):
        line = getattr(getattr(inspect.unwrap(method), "__code__", None), "co_firstlineno", None)
        remedy = "derive the class from `unittest.IsolatedAsyncioTestCase`"
        left_out(file, f"nothing awaits the async test {name}", line=line or 1, remedy=remedy)
