"""Renders a binding, and notices when one is out of date."""

import ast
from importlib import resources
from typing import NamedTuple

from onnxtyped._bind.naming import identifiers, is_usable
from onnxtyped._support.text import printable, quote
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.value_types import MapType, OptionalType, SequenceType, TensorType, ValueType
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError
from onnxtyped.proto import DataType

_BUILTINS = ("dict", "float", "int", "list", "object", "str", "tuple")
# A class of one of these names would hide something that the module uses.
_TAKEN = {
    "Array",
    "Session",
    "TypeError",
    "ValueError",
    "bool",
    "enumerate",
    "isinstance",
    "len",
    "type",
    *_BUILTINS,
}

_MODULE = '''"""Typed calls to one ONNX model. Written by `onnxtyped bind`; do not edit."""

from __future__ import annotations

{imports}import dataclasses as _dataclasses
import typing as _typing

import numpy as _np

__all__ = [{name!r}, "{name}Outputs", "Session"]

# What `onnxtyped bind --check` compares with the model.
_SIGNATURE = (
{signature})
{runtime}

@_dataclasses.dataclass(frozen=True)
class {name}Outputs:
    """What `{name}.run` returns."""
{fields}

class {name}:
    """The model, run by a session such as `onnxruntime.InferenceSession`."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def run(
        {this},
{parameters}    ) -> {name}Outputs:
        """Runs the model. Raises `TypeError` or `ValueError` for an input that does not fit.
{summary}        """
        _results = {this}._session.run(
            {outputs!r},
            _feed(
{feed}            ),
        )
        return _Outputs(*_results)


_Outputs = {name}Outputs
'''


class _Port(NamedTuple):
    name: str
    type: ValueType | None
    has_default: bool = False

    @property
    def is_optional(self) -> bool:
        return self.has_default or isinstance(self.type, OptionalType)

    def described(self, identifier: str) -> str:
        alias = f", {self.name!r} in the model" * (identifier != self.name)
        return f"{self.type or 'untyped'}{', with a default' * self.has_default}{alias}"

    def __str__(self) -> str:
        return f"{self.name!r}: {self.described(self.name)}"


def _ports(model: Model) -> tuple[list[_Port], list[_Port]]:
    required = set(model.inputs.keys())
    # Before IR 4 every initializer is listed as an input, but cannot be overridden.
    inputs = model.graph.inputs if model.ir_version >= 4 else model.inputs
    return (
        list({v.name: _Port(v.name, v.type, v.name not in required) for v in inputs}.values()),
        list({v.name: _Port(v.name, v.type) for v in model.outputs}.values()),
    )


def _signature(model: Model) -> list[str]:
    inputs, outputs = _ports(model)
    return [*(f"input {port}" for port in inputs), *(f"output {port}" for port in outputs)]


def _scalar(dtype: DataType) -> str:
    return "str" if dtype == DataType.STRING else "int" if "INT" in dtype.name else "float"


def _is_scalar(declared: ValueType | None) -> bool:
    """onnxruntime passes a map's values as Python numbers and strings."""
    return isinstance(declared, TensorType) and len(declared.shape or ()) <= 1


def _spec(declared: ValueType | None) -> tuple[object, ...]:
    """The type as `runtime._checked` reads it."""
    match declared:
        case TensorType(dtype, shape):
            sizes = shape and tuple(d if isinstance(d, int) and d > 0 else None for d in shape)
            return "tensor", ELEMENTS[dtype].numpy_name if dtype in ELEMENTS else "", sizes
        case SequenceType(item):
            return "sequence", _spec(item)
        case OptionalType(item):
            return "optional", _spec(item)
        case MapType(key, TensorType(dtype) as item) if _is_scalar(item):
            return "map", ("scalar", _scalar(key)), ("scalar", _scalar(dtype))
        case MapType(key, item):
            return "map", ("scalar", _scalar(key)), _spec(item)
    return ("other",)


def _annotation(declared: ValueType | None, is_input: bool, prefix: str) -> str:
    """`prefix` qualifies the built-in names, for when an output hides one."""
    match declared:
        case TensorType(dtype, shape):
            element = ELEMENTS.get(dtype)
            scalar = f"_np.{element.numpy_name}" if element and element.in_numpy else "_np.generic"
            if dtype == DataType.STRING:
                scalar = "_np.object_ | _np.str_" if is_input else "_np.object_"
            axes = "_typing.Any, ..." if shape is None else ", ".join([f"{prefix}int"] * len(shape))
            if is_input:
                return f"Array[tuple[{axes or '()'}], {scalar}]"
            return f"_np.ndarray[{prefix}tuple[{axes or '()'}], _np.dtype[{scalar}]]"
        case SequenceType(item):
            container = "_typing.Sequence" if is_input else f"{prefix}list"
            return f"{container}[{_annotation(item, is_input, prefix)}]"
        case OptionalType(item):
            return f"{_annotation(item, is_input, prefix)} | None"
        case MapType(key, item):
            value = _annotation(item, is_input, prefix)
            if isinstance(item, TensorType) and _is_scalar(item):
                value = prefix + _scalar(item.dtype)
            container = "_typing.Mapping" if is_input else f"{prefix}dict"
            return f"{container}[{prefix}{_scalar(key)}, {value}]"
    return f"{prefix}object"


def _doc(text: str) -> str:
    """`text` as it can stand inside a docstring."""
    return printable(text).replace("\\", "\\\\").replace('"', '\\"')


def bind(model: Model, name: str = "Model") -> str:
    """The source of a module whose class `name` calls `model` with typed inputs and outputs.

    The module needs only numpy. Raises `OnnxError` if `name` cannot be a class's.
    """
    if not is_usable(name) or name.startswith("_") or name in _TAKEN:
        raise OnnxError(f"{quote(name)} cannot be the class's name; choose one such as 'Digits'")
    inputs, outputs = _ports(model)
    arguments, members = (identifiers(port.name for port in side) for side in (inputs, outputs))
    prefix = "_builtins." * any(member in _BUILTINS for member in members.values())
    parameters, summary, feed = ["*"] * bool(inputs), [], []
    for port in inputs:
        argument, annotation = arguments[port.name], _annotation(port.type, True, "")
        if port.is_optional:
            annotation = f"{annotation.removesuffix(' | None')} | None = None"
        parameters.append(f"{argument}: {annotation}")
        summary.append(f"- `{argument}`: {_doc(port.described(argument))}")
        feed.append(
            f"({port.name!r}, {argument!r}, {argument}, {_spec(port.type)!r}, {port.is_optional})"
        )
    summary += [
        "",
        "Returns:",
        "",
        *(f"- `{members[p.name]}`: {_doc(p.described(members[p.name]))}" for p in outputs),
    ]
    runtime = resources.files(__package__).joinpath("runtime.py").read_text(encoding="utf-8")
    return _MODULE.format(
        name=name,
        imports="import builtins as _builtins\n" * bool(prefix),
        signature="".join(f"    {line!r},\n" for line in _signature(model)),
        runtime=runtime.partition("# Copied from here on.\n")[2],
        fields="".join(
            f"\n    {members[port.name]}: {_annotation(port.type, False, prefix)}\n"
            f'    """{_doc(port.described(members[port.name]))}"""\n'
            for port in outputs
        ),
        this="_self" if "self" in arguments.values() else "self",
        parameters="".join(f"        {parameter},\n" for parameter in parameters),
        summary="".join(f"        {line}".rstrip() + "\n" for line in ["", *summary]),
        outputs=[port.name for port in outputs],
        feed="".join(f"                {entry},\n" for entry in feed),
    )


def binding_drift(model: Model, source: str) -> list[str]:
    """How the model's signature differs from the one that the binding `source` was written for.

    The list is empty if they agree. The source is parsed, never run, and may have been reformatted.
    """
    try:
        stored = next(
            list(ast.literal_eval(statement.value))
            for statement in ast.parse(source).body
            if isinstance(statement, ast.Assign)
            and ast.unparse(statement.targets[0]) == "_SIGNATURE"
        )
    except (SyntaxError, ValueError, TypeError, StopIteration):
        return ["the module was not written by `onnxtyped bind`"]
    current = _signature(model)
    drift = [
        f"only in the module: {printable(str(line))}" for line in stored if line not in current
    ]
    drift += [f"only in the model: {line}" for line in current if line not in stored]
    return drift or ["the order of the inputs or outputs differs"] * (stored != current)
