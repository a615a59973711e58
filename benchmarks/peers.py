"""The other programs that Tilehouse is timed beside."""

import sys
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version
from types import ModuleType


def peer(module: str) -> ModuleType:
    versioned(module.partition(".")[0])
    return import_module(module)


def versioned(package: str) -> str:
    try:
        return f"{package} {version(package)}"
    except PackageNotFoundError:
        sys.exit(f"{package} is not installed. Run `uv sync --group benchmark`.")
