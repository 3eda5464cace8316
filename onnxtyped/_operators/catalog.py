"""Finds the generated operator classes, importing each on first use."""

import importlib
from functools import cache
from typing import Any

from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import in_force
from onnxtyped._support.lazy import Exports, lazy_exports
from onnxtyped._support.text import suggestion
from onnxtyped_generated.ops.index import OPERATORS, PACKAGES


def _import(domain: str, module: str) -> Any:
    return importlib.import_module(f"onnxtyped_generated.ops.{PACKAGES[domain]}.{module}")


@cache
def _known(domain: str) -> frozenset[str]:
    return frozenset(OPERATORS[domain])


@cache
def _load(domain: str, op_type: str) -> type[Operator]:
    view: type[Operator] = getattr(_import(domain, f"op_{op_type.lower()}"), op_type)
    return view


def standard_operator(domain: str, op_type: str) -> type[Operator] | None:
    """The view for any opset, if ONNX defines the operator."""
    return _load(domain, op_type) if domain in OPERATORS and op_type in _known(domain) else None


def _exact(view: type[Operator], opset: int) -> type[Operator]:
    signature = in_force(view._signatures, opset)
    classes = vars(importlib.import_module(view.__module__)).values()
    views = (cls for cls in classes if isinstance(cls, type) and issubclass(cls, Operator))
    since = signature.since if signature else 0
    return next(cls for cls in views if since in cls._versions and since <= cls._made_for)


def namespace(module: dict[str, Any], domain: str, opset: int | None) -> Exports:
    """A module's `__getattr__` and `__dir__`, for the operators and opsets in its `__all__`."""

    def load(name: str) -> object:
        if name[0].islower():  # an opset, such as v21
            return _import(domain, name)
        return _load(domain, name) if opset is None else _exact(_load(domain, name), opset)

    def missing(name: str) -> str:
        hint = "" if name.startswith("_") else suggestion(name, module["__all__"])
        where = f"opset {opset} of " * bool(opset) + (domain or "ai.onnx")
        return f"{where} has no operator {name!r}{hint}"

    return lazy_exports(module, load, missing)
