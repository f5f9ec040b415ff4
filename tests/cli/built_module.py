"""Imports the built Python module, here and in the programs that a test starts."""

import importlib
import sys

import pytest

from conftest import BUILD, IS_SANITIZED

if IS_SANITIZED:
    pytest.skip("Python does not load the sanitizers' runtime", allow_module_level=True)

sys.path.insert(0, str(BUILD / "python"))
tilewright = importlib.import_module("tilewright")

PYTHON = f"env PYTHONPATH={BUILD}/python {sys.executable} -B"
