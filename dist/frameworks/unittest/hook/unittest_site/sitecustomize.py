"""Python imports this as it starts. It is on the path only for a suite that may run unittest."""

import importlib
import os
import sys

# The system may have a file of this name too.
sys.path[:] = [entry for entry in sys.path if entry != os.path.dirname(__file__)]
_ours = sys.modules.pop("sitecustomize")
try:
    importlib.import_module("sitecustomize")
except ImportError:
    sys.modules["sitecustomize"] = _ours

if sys.version_info >= (3, 7):
    # A script may have cut PYTHONPATH short.
    _hooks = os.path.dirname(os.path.dirname(__file__))
    if _hooks not in sys.path:
        sys.path.append(_hooks)
    importlib.import_module("test_runner_startup").watch()
