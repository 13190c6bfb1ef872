"""JSONata expressions."""

import sys
from functools import cache
from importlib import import_module
from typing import Any


@cache
def jsonata_library() -> Any:
    """Importing it changes the process's recursion limit, so we put that back."""
    usual = sys.getrecursionlimit()
    library = import_module("jsonata")
    sys.setrecursionlimit(usual)
    return library
