"""Defers the imports that opening a model does not need."""

import importlib
from collections.abc import Callable
from typing import Any


def lazy_exports(
    module: dict[str, Any], homes: dict[str, tuple[str, ...]]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. `homes` maps a submodule to the names that it
    supplies; any other name in `__all__` is a submodule itself."""

    def find(name: str) -> object:
        if name not in module["__all__"]:
            raise AttributeError(f"module {module['__name__']!r} has no attribute {name!r}")
        home = next((home for home, names in homes.items() if name in names), None)
        found = importlib.import_module(f"{module['__name__']}.{home or name}")
        module[name] = getattr(found, name) if home else found
        return module[name]

    return find, lambda: sorted({*module["__all__"], *(n for n in module if n.startswith("__"))})
