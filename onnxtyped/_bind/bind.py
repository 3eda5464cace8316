"""Renders a binding."""

from collections.abc import Iterator
from importlib import resources
from typing import Any

from onnxtyped._bind.ports import conditions, identifiers, is_usable, ports, signature
from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.text import printable, quote
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.size_text import UNKNOWN_NAMES
from onnxtyped._types.value_types import (
    Dim,
    MapType,
    OptionalType,
    SequenceType,
    TensorType,
    ValueType,
)
from onnxtyped._views.model import Model, require_model
from onnxtyped.errors import LimitError, OnnxError
from onnxtyped.proto import DataType

_DEEPEST = 100  # Python reads at most 200 nested brackets
_BUILTINS = ("dict", "float", "int", "list", "object", "str", "tuple")
# A class of one of these names would hide something that the module uses.
_TAKEN = {
    "Array",
    "NarrowSession",
    "NotImplementedError",
    "Session",
    "TypeError",
    "UnicodeDecodeError",
    "ValueError",
    *("any", "bool", "bytes", "enumerate", "getattr", "hasattr", "isinstance", "len", "map"),
    *("abs", "next", "slice", "sorted", "type", "zip"),
    *_BUILTINS,
}

_MODULE = '''"""Typed calls to one ONNX model. Written by `onnxtyped bind`; do not edit."""

from __future__ import annotations

{imports}
import numpy as _np

__all__ = [{name!r}, "{name}Outputs", "Session"]

# What `onnxtyped bind --check` compares with the model.
_SIGNATURE = (
{signature})
_Contract: _typing.TypeAlias = "tuple[_Axes, tuple[_Rule, ...]]"
# The axes that have each dimension, and what the model's nodes demand of the inputs.
_CONTRACT: _Contract = (
    {axes!r},
    (
{rules}    ),
)
{runtime}

@_dataclasses.dataclass(frozen=True)
class {name}Outputs:
    """What `{name}.run` returns."""
{fields}

class {name}:
    """The model, run by a session such as `onnxruntime.InferenceSession`."""

    def __init__(
        self, session: Session, *, match_dims: bool = True, check_contract: bool = True
    ) -> None:
        """Raises `ValueError` for a session that was made from a model with another signature.

        With `match_dims`, the axes of the inputs that have one name must have one size.
        With `check_contract`, the inputs must meet the conditions that `run` lists.
        """
        _check_session(
            session,
{expected}        )
        self._session: Session = {session}
        self._match_dims: bool = match_dims
        self._contract: _Contract = _CONTRACT if check_contract else ({{}}, ())

    def run(
        {this},
{parameters}    ) -> {name}Outputs:
        """Runs the model. Raises `TypeError` or `ValueError` for an input that does not fit.
{summary}        """
        _results = {this}._session.run(
            {outputs!r},
            _enforce(
                *{this}._contract,
                _feed(
                    {this}._match_dims,
{feed}                ),
            ),
        )
        return _Outputs(*_results)


_Outputs: _abc.Callable[..., {name}Outputs] = {name}Outputs
'''


def _scalar(dtype: DataType) -> str:
    return "str" if dtype == DataType.STRING else "int" if "INT" in dtype.name else "float"


def _is_scalar(declared: ValueType | None) -> bool:
    """onnxruntime passes a map's values as Python numbers and strings."""
    return isinstance(declared, TensorType) and len(declared.shape or ()) <= 1


def _size(dim: Dim) -> Dim:
    return dim if (dim > 0 if isinstance(dim, int) else dim not in UNKNOWN_NAMES) else None


def _spec(declared: ValueType | None) -> tuple[object, ...]:
    """The type as `runtime._checked` reads it."""
    match declared:
        case TensorType(dtype, shape):
            sizes = shape and tuple(map(_size, shape))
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


def _session_type(declared: ValueType | None) -> str:
    """The type as onnxruntime spells it, or an empty string if that is not certain."""
    match declared:
        case TensorType(dtype) if dtype in ELEMENTS:
            return f"tensor({dtype.name.lower()})"
        case SequenceType(item) if inner := _session_type(item):
            return f"seq({inner})"
        case OptionalType(item) if inner := _session_type(item):
            return f"optional({inner})"
        case MapType(key, item) if inner := _session_type(item):
            return f"map({str(key).lower()},{inner})"
    return ""


def _expected(model: Model) -> Iterator[tuple[object, ...]]:
    """Each port as `runtime._check_session` reads it.

    A runtime may correct a declared shape, or take a false one over from another value. So an
    output's sizes are expected only as far as they follow from the inputs.
    """
    from onnxtyped._semantics.inference.engine import infer_model

    inputs, outputs = ports(model)
    is_stale = any(finding.stale for finding in infer_model(model.proto).findings)
    declared_again = {v.name for v in (*model.graph.proto.output, *model.graph.proto.value_info)}
    facts = infer_model(model.proto, declared=False).root
    for role, side in (("input", inputs), ("output", outputs)):
        for port in side:
            sizes: Any = _spec(port.type)[2] if isinstance(port.type, TensorType) else None
            if role == "output" and sizes is not None:
                known = None if is_stale else facts.fact(port.name).shape
                pairs = zip(sizes, known or (), strict=False)
                sizes = tuple(a if isinstance(a, str) or a == b else None for a, b in pairs)
                sizes = sizes if known is not None and len(known) == len(sizes) else None
            elif is_stale and port.name in declared_again:
                sizes = None
            yield (
                "default" if port.has_default else role,
                port.name,
                _session_type(port.type),
                sizes,
            )


def _annotation(declared: ValueType | None, is_input: bool, prefix: str) -> str:
    """`prefix` qualifies the built-in names, for when an output hides one."""
    match declared:
        case TensorType(dtype, shape):
            element = ELEMENTS.get(dtype)
            scalar = f"_np.{element.numpy_name}" if element and element.in_numpy else "_np.generic"
            if dtype == DataType.STRING:
                scalar = "_np.object_ | _np.str_ | _np.bytes_" if is_input else "_np.object_"
            axes = ", ".join([f"{prefix}int"] * len(shape or ())) or "()"
            axes = "_AnyShape" if shape is None else f"{prefix}tuple[{axes}]"
            if is_input:
                alias = "_FloatArray" if dtype in (DataType.FLOAT, DataType.FLOAT16) else "Array"
                return f"{alias}[{axes}, {scalar}]"
            return f"_np.ndarray[{axes}, _np.dtype[{scalar}]]"
        case SequenceType(item):
            container = "_abc.Sequence" if is_input else f"{prefix}list"
            return f"{container}[{_annotation(item, is_input, prefix)}]"
        case OptionalType(item):
            return f"{_annotation(item, is_input, prefix)} | None"
        case MapType(key, item):
            value = _annotation(item, is_input, prefix)
            if isinstance(item, TensorType) and _is_scalar(item):
                value = prefix + _scalar(item.dtype)
            container = "_abc.Mapping" if is_input else f"{prefix}dict"
            return f"{container}[{prefix}{_scalar(key)}, {value}]"
    return f"{prefix}object"


def _doc(text: str) -> str:
    """`text` as it can stand inside a docstring."""
    return printable(text).replace("\\", "\\\\").replace('"', '\\"')


def _copied(package: str, file: str) -> str:
    source = resources.files(package).joinpath(file).read_text(encoding="utf-8")
    return source.partition("# Copied from here on.\n")[2]


@bounded_depth()
def bind(model: Model, name: str = "Model", *, strict_floats: bool = False) -> str:
    """The source of a module whose class `name` calls `model` with typed inputs and outputs.

    The module needs only numpy, and ml_dtypes for the element types that numpy lacks. With
    `strict_floats`, a checker rejects every float64 array for a narrower input, and with it
    `float32_array / 255`, which numpy's stubs take for one. Raises `OnnxError` if `name` cannot
    be a class's.
    """
    require_model(model)
    if not is_usable(name) or name.startswith("_") or name in _TAKEN:
        raise OnnxError(f"{quote(name)} cannot be the class's name; choose one such as 'Digits'")
    inputs, outputs = ports(model)
    for port in (port for port in inputs + outputs if len(port.layers) > _DEEPEST):
        raise LimitError(f"the type of {quote(port.name)} is nested over {_DEEPEST} deep")
    arguments, members = (identifiers(port.name for port in side) for side in (inputs, outputs))
    prefix = "_builtins." * any(member in _BUILTINS for member in members.values())
    parameters, summary, feed = ["*"] * bool(inputs), [], []
    for port in inputs:
        argument, annotation = arguments[port.name], _annotation(port.type, True, "")
        if strict_floats:
            annotation = annotation.replace("_FloatArray[", "Array[")
        if port.is_optional:
            annotation = f"{annotation.removesuffix(' | None')} | None = None"
        parameters.append(f"{argument}: {annotation}")
        summary.append(f"- `{argument}`: {_doc(port.described(argument))}")
        feed.append(
            f"({port.name!r}, {argument!r}, {argument}, {_spec(port.type)!r}, {port.is_optional})"
        )
    axes, rules = conditions(model)
    if rules:
        summary += ["", "They must meet:", "", *(f"- `{_doc(str(rule[0]))}`" for rule in rules)]
    summary += [
        "",
        "Returns:",
        "",
        *(f"- `{members[p.name]}`: {_doc(p.described(members[p.name]))}" for p in outputs),
    ]
    runtime, session = _copied("onnxtyped._bind", "runtime.py"), "session"
    runtime += _copied("onnxtyped._contract", "enforcing.py")
    modules = ["collections.abc", "dataclasses", "typing", *["builtins"] * bool(prefix)]
    if dtypes := [port.narrow_dtype for port in inputs + outputs if port.narrow_dtype]:
        from onnxtyped._run.session import NARROW

        narrow = {dtype: NARROW[dtype] for dtype in dtypes}
        returned = {port.name: port.narrow_dtype for port in outputs if port.narrow_dtype}
        runtime += _copied("onnxtyped._run", "narrow.py")
        session = f"NarrowSession(session, {narrow!r}, {returned!r})"
        modules += ["ctypes", "importlib", "math"]
    return _MODULE.format(
        name=name,
        imports="".join(
            f"import {name} as _{name.rpartition('.')[2]}\n" for name in sorted(modules)
        ),
        signature="".join(f"    {line!r},\n" for line in signature(model)),
        axes=axes,
        rules="".join(f"        {rule!r},\n" for rule in rules),
        runtime=runtime,
        expected="".join(f"            {entry!r},\n" for entry in _expected(model)),
        session=session,
        fields="".join(
            f"\n    {members[port.name]}: {_annotation(port.type, False, prefix)}\n"
            f'    """{_doc(port.described(members[port.name]))}"""\n'
            for port in outputs
        ),
        this="_self" if "self" in arguments.values() else "self",
        parameters="".join(f"        {parameter},\n" for parameter in parameters),
        summary="".join(f"        {line}".rstrip() + "\n" for line in ["", *summary]),
        outputs=[port.name for port in outputs],
        feed="".join(f"                    {entry},\n" for entry in feed),
    )
