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

# Before version 3.10, Python does not tell what it was started with.
_words = [os.path.basename(word) for word in getattr(sys, "orig_argv", ["test"])]
if any("test" in word for word in _words) and not {"pytest", "py.test"} & set(_words):
    importlib.import_module("test_runner_unittest").attach()
