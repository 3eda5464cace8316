"""Defers the imports that opening a model does not need."""

import importlib
from collections.abc import Callable
from types import ModuleType
from typing import Any, TypeAlias

from onnxtyped._support.exports import publish

Exports: TypeAlias = tuple[Callable[[str], object], Callable[[], list[str]]]
"""A module's `__getattr__` and `__dir__`."""

above: Any = ModuleType("above")
"""The one way in which a low layer reaches a high one. The package's root lists its names."""


def lazy_exports(
    module: dict[str, Any],
    load: Callable[[str], object],
    missing: Callable[[str], str] | None = None,
) -> Exports:
    """Has `load` supply each name in `__all__` on first use. `missing` words the error."""

    def find(name: str) -> object:
        if name not in module["__all__"]:
            usual = f"module {module['__name__']!r} has no attribute {name!r}"
            raise AttributeError((missing and missing(name)) or usual)
        module[name] = load(name)
        return module[name]

    return find, lambda: sorted({*module["__all__"], *(n for n in module if n.startswith("__"))})


def found_in(module: dict[str, Any], homes: dict[str, tuple[str, ...]]) -> Callable[[str], object]:
    """A `load` for the names that each of our modules supplies. Any other name is a module."""

    def load(name: str) -> object:
        home = next((home for home, names in homes.items() if name in names), None)
        found = importlib.import_module(f"onnxtyped.{home or name}")
        if home is None:
            return found
        module.update({each: getattr(found, each) for each in homes[home]})
        if module is not vars(above):
            publish(module)  # all at once, since a function's result may be one of the classes
        return module[name]

    return load


def fill_in(homes: dict[str, tuple[str, ...]]) -> None:
    """Says where the names of `above` are."""
    above.__all__ = [name for names in homes.values() for name in names]
    above.__getattr__, _ = lazy_exports(vars(above), found_in(vars(above), homes))
