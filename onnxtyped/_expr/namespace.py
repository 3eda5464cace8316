"""Makes the functions of an opset's module from the declarations in it.

Opsets share a declaration for as long as its operator looks the same. Each gets a function of its
own from it, because a node remembers the opset that it was made for.
"""

import functools
import importlib
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

from onnxtyped._expr.apply import apply, cached_signature, is_mixed_list
from onnxtyped._expr.var import outputs, wrap
from onnxtyped._schema.catalog import standard_signatures
from onnxtyped._support.lazy import Exports, lazy_exports
from onnxtyped._support.text import suggestion

_Result = TypeVar("_Result")


def arguments(given: dict[str, Any]) -> _Result:  # type: ignore[type-var]  # any declared result
    """The body of a generated declaration, which only has Python sort its arguments."""
    return given  # type: ignore[return-value]  # `bind` replaces it


def _generated(declaration: Callable[..., Any], domain: str, opset: int) -> Callable[..., Any]:
    op_type = declaration.__name__

    def function(*positional: object, **keywords: object) -> object:
        given = declaration(*positional, **keywords)
        signature = cached_signature(domain, op_type, opset)
        assert signature is not None
        operands = []
        for port in signature.inputs:
            if port.option != "variadic":
                operands.append(given.pop(port.name))
            else:
                head, rest = given.pop("first"), given.pop(port.name)
                operands += head if is_mixed_list(head) and not rest else [head, *rest]
        results = tuple(map(wrap, apply(op_type, opset, operands, given, domain)))
        first, *others = (port.option for port in signature.outputs)
        if first == "single" and "single" not in others:
            return outputs(results) if others else results[0]
        return results

    return function


def _by_hand(declaration: Callable[..., Any], opset: int) -> Callable[..., Any]:
    return lambda *positional, **keywords: declaration(*positional, **keywords, _opset=opset)


def _refuse(known: list[str], domain: str, opset: int, name: str) -> NoReturn:
    versions = standard_signatures(domain, name)
    if not versions:
        hint = "" if name.startswith("_") else suggestion(name, known)
    elif versions[0].since > opset:
        hint = f"; it exists from opset {versions[0].since} on"
    else:
        hint = "; it is deprecated there"
    raise AttributeError(f"opset {opset} of {domain or 'ai.onnx'} has no operator {name!r}{hint}")


def bind(module: dict[str, Any], domain: str, opset: int) -> None:
    module["__getattr__"] = functools.partial(_refuse, module["__all__"], domain, opset)
    for name in module["__all__"]:
        declaration = getattr(module[name], "__wrapped__", module[name])
        if declaration.__module__.startswith(__package__):
            function = _by_hand(declaration, opset)
        else:
            function = _generated(declaration, domain, opset)
        module[name] = functools.wraps(declaration)(function)
        module[name].__module__ = module["__name__"]


def opset_modules(module: dict[str, Any]) -> Exports:
    """The `__getattr__` and `__dir__` of `onnxtyped.expr`, which imports an opset on first use."""

    def missing(name: str) -> str:
        hint = "; operators are in an opset's module, such as expr.v21" * name[:1].isupper()
        return f"module {module['__name__']!r} has no attribute {name!r}{hint}"

    return lazy_exports(
        module, lambda name: importlib.import_module(f"onnxtyped_generated.expr.{name}"), missing
    )
