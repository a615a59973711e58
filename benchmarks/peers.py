"""The other programs that Tilehouse is timed beside."""

import sys
from importlib import import_module
from importlib.metadata import version
from types import ModuleType


def peer(module: str) -> ModuleType:
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        sys.exit(f"{error.name} is not installed. Run `uv sync --group benchmark`.")


def versioned(package: str) -> str:
    return f"{package} {version(package)}"
