"""Python imports this as it starts. It is on the path only for a suite that is known to run unittest."""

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

importlib.import_module("test_runner_unittest").attach()
