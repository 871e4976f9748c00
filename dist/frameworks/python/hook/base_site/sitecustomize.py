"""Python imports this as it starts. It is on the path only in a temporary checkout of the base."""

import importlib
import os
import sys

_here = os.path.dirname(__file__)
sys.path[:] = [os.path.dirname(_here)] + [entry for entry in sys.path if entry != _here]
_base = importlib.import_module("test_runner_base")
del sys.path[0]
_base.redirect()

# The system may have a file of this name too.
_ours = sys.modules.pop("sitecustomize")
try:
    importlib.import_module("sitecustomize")
except ImportError:
    sys.modules["sitecustomize"] = _ours
