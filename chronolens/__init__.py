"""Measure how far, when and in which direction languages changed."""

from importlib import import_module
from typing import Any

# Imported on first use: `--help` stays quick, and the numerical packages load without the rest.
_PUBLIC = {
    "Run": "store.run:Run",
    "Study": "study:Study",
    "UserError": "errors:UserError",
    "run_demo": "demo.run:run_demo",
    "encode": "files:encode_file",
    "label": "files:label_file",
    "load_study": "study_file:load_study",
    "open": "store.run:Run",
    "query": "store.query:query",
    "run": "pipeline.runner:run",
    "validate": "pipeline.runner:validate",
}


def __getattr__(name: str) -> Any:
    if name not in _PUBLIC:
        raise AttributeError(f"module 'chronolens' has no attribute {name!r}")
    module, attribute = _PUBLIC[name].split(":")
    return getattr(import_module(f"chronolens.{module}"), attribute)


def __dir__() -> list[str]:
    return list(_PUBLIC)
