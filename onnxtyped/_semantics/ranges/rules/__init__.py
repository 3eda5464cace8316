"""The rules, a module for each family of operators. Importing one registers its rules."""

import importlib
import pkgutil

from onnxtyped._semantics.ranges.estimate import RULES

__all__ = ["RULES"]

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
