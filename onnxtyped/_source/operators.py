"""Writes one node as a call, or as what Python has for it.

Each choice is tried out on real expressions. So what is known of a value here is what will be known
when the source runs, and what would fail there fails here.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from onnxtyped._expr import elements
from onnxtyped._expr.leaves import const
from onnxtyped._expr.opaque import custom
from onnxtyped._expr.steps import Apply, Constant
from onnxtyped._expr.var import AnyVar, Outputs
from onnxtyped._schema.attributes import attribute_kind, attribute_value
from onnxtyped._schema.signature import Setting
from onnxtyped._semantics.op import Op
from onnxtyped._source import spelling
from onnxtyped._source.program import (
    Form,
    Postfix,
    Quoted,
    Reference,
    Stored,
    Symbolic,
    Variable,
    called,
    listed,
    mapped,
)
from onnxtyped._support.text import quote
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.value_types import ValueType, read_type
from onnxtyped.errors import OperatorError
from onnxtyped.proto import AttributeProto, AttributeType, DataType
from onnxtyped_generated.ops.index import NEWEST_OPSETS

_LISTS = {
    AttributeType.INTS: ("ints", np.int64),
    AttributeType.FLOATS: ("floats", np.float32),
    AttributeType.STRINGS: ("strings", np.object_),
}
_EACH_BY_DEFAULT = {"dilations": 1, "strides": 1, "pads": 0}
_LONGEST_LIST = 16
_END = (1 << 63) - 1


class Held(NamedTuple):
    """A value of the model."""

    variable: Variable
    var: Any
    """Its expression."""
    numbers: Any = None
    """A small constant's elements."""
    sizes: "Sequence[Held | int] | None" = None
    """For a list of int64 that a Python list could stand for, the items."""


class Made(NamedTuple):
    form: Form
    results: Sequence[AnyVar]
    unpacks: bool = False


class Argument(NamedTuple):
    form: Form
    value: Any


def constant(tensor: Tensor, name: str) -> Held:
    if tensor.dtype not in spelling.MARKERS:
        raise OperatorError(f"{quote(name)} has no known element type")
    var, numbers = const(tensor), spelling.python_value(tensor)
    stored = Stored(tensor, name, None if numbers is None else spelling.literal(numbers))
    stem = spelling.identifier("" if "/" in name else name.rpartition(".")[2], "constant")
    variable = Variable(stem, spelling.annotation(var.type), stored=stored)
    is_list = tensor.dtype == DataType.INT64 and len(tensor.shape) == 1
    return Held(variable, var, numbers, numbers if is_list else None)


def _in_file(tensor: Tensor, name: str, method: str) -> Reference:
    return Reference(Variable("constant", method, stored=Stored(tensor, name, None, method)))


def attribute(found: AttributeProto, setting: Setting | None) -> Argument:
    kind, value, name = attribute_kind(found), attribute_value(found), found.name or ""
    if setting and setting.holds_data_type and value in spelling.MARKERS:
        return Argument(spelling.MARKERS[value], DataType(value))
    if kind in _LISTS:
        method, dtype = _LISTS[kind]
        if len(value) > _LONGEST_LIST:
            tensor = Tensor.from_numpy(np.array(value, dtype))
            read = _in_file(tensor, name, method)
            # A checker wants to see that each is one of the choices.
            return Argument(
                called("cast", "Any", read) if setting and setting.choices else read, value
            )
        items = [spelling.shortest(item) if method == "floats" else item for item in value]
        return Argument(spelling.literal(items), items)
    if kind in (AttributeType.INT, AttributeType.FLOAT, AttributeType.STRING):
        value = spelling.shortest(value) if kind == AttributeType.FLOAT else value
        return Argument(spelling.literal(value), value)
    if kind == AttributeType.TENSOR and value:
        return Argument(_in_file(Tensor(value), name, "tensor"), Tensor(value))
    if kind == AttributeType.TYPE_PROTO and (declared := read_type(value)):
        return Argument(spelling.type_form(declared), declared)
    raise OperatorError(f"expressions have no attribute of the kind {kind}, as {quote(name)} is")


def attributes(op: Op) -> dict[str, Argument]:
    """Those that say something, by the specification's names. Graphs are left to the caller."""
    given = {}
    for name, found in op.attributes.items():
        if found is None or (setting := op.signature.attributes.get(name or "")) is None:
            raise OperatorError(f"the operator has no attribute {quote(name)}")
        if setting.kind == AttributeType.GRAPH:
            continue
        value = attribute_value(found)
        is_default = repr(value) == repr(setting.default)
        if name in _EACH_BY_DEFAULT and op.has_trait("contraction", "pooling"):
            is_default = set(value) == {_EACH_BY_DEFAULT[name]}
        if not is_default or name == "axis":
            given[str(name)] = attribute(found, setting)
    return given


class OperatorFunction(NamedTuple):
    name: str
    """As the source calls it."""
    call: Callable[..., Any]
    annotations: Mapping[str, str]


@cache
def function_of(domain: str, op_type: str, opset: int) -> OperatorFunction | None:
    if domain not in ("", "ai.onnx.ml") or not 1 <= opset <= NEWEST_OPSETS[domain]:
        return None
    place = f"{'ml.' * bool(domain)}v{opset}"
    module = import_module(f"onnxtyped_generated.expr.{place}")
    if op_type not in module.__all__:
        return None
    call = getattr(module, op_type)
    name = f"expr.{place}.{op_type}" if domain else f"op.{op_type}"
    return OperatorFunction(name, call, inspect.get_annotations(inspect.unwrap(call)))


def _may_be_bare(held: Held, annotation: str, has_peer: bool) -> bool:
    """Whether a type checker takes plain numbers for a parameter with that annotation."""
    if not (stored := held.variable.stored) or held.numbers is None or not stored.tensor.size:
        return False
    dtype, rank = stored.tensor.dtype, len(stored.tensor.shape)
    if rank > 1 or dtype == DataType.STRING:
        return False
    if annotation.startswith("Operand"):
        return has_peer and issubclass(_marker(dtype), (*_NUMBERS, elements.bool_))
    if annotation.endswith("| float"):
        return has_peer and not rank and issubclass(_marker(dtype), _NUMBERS)
    word = {DataType.INT64: "Integers", DataType.FLOAT: "Numbers", DataType.BOOL: "| bool"}
    return dtype in word and word[dtype] in annotation


_NUMBERS = elements.Floating, elements.Integer


def _marker(dtype: DataType | None) -> type:
    marker: type = getattr(elements, spelling.MARKERS.get(dtype or DataType.UNDEFINED, "Element"))
    return marker


def _as_list(held: Held) -> Argument | None:
    """A shape as `[batch, 12, -1]`."""
    if not held.sizes or held.variable.stored:
        return None
    forms = [
        str(item) if isinstance(item, int) else Reference(item.variable) for item in held.sizes
    ]
    return Argument(listed(forms), [i if isinstance(i, int) else i.var for i in held.sizes])


def _operands(
    op: Op, function: OperatorFunction, inputs: Sequence[Held | None], *, plainly: bool
) -> list[Argument | None]:
    found: list[Argument | None] = []
    ports = [op.signature.input_at(position) for position in range(len(inputs))]
    typed = {
        port.type
        for port, held in zip(ports, inputs, strict=True)
        if port and held and held.numbers is None and held.var._term.dtype
    }
    for position, (port, held) in enumerate(zip(ports, inputs, strict=True)):
        if held is None or port is None:
            found.append(None)
            continue
        is_first = port.option == "variadic" and position == len(op.signature.inputs) - 1
        stated = function.annotations.get("first" if is_first else port.name, "")
        annotation = "" if plainly else stated
        if annotation == "object":  # only ConstantOfShape's overloads say more
            annotation = "Integers"
        if ("Integers" in annotation or "[Index" in annotation) and (sizes := _as_list(held)):
            found.append(sizes)
        elif _may_be_bare(held, annotation, port.type in typed):
            found.append(Argument(Reference(held.variable, is_bare=True), held.numbers))
        else:
            found.append(Argument(Reference(held.variable), held.var))
        if held.var._term.dtype and ("| float" not in annotation or not _is_bare(found[-1])):
            typed.add(port.type)
    return found


def _is_bare(argument: Argument | None) -> bool:
    return argument is not None and isinstance(argument.form, Reference) and argument.form.is_bare


def _kept_constants(result: AnyVar, inputs: Sequence[Held | None]) -> bool:
    """Whether plain numbers became the constants that they stand for."""
    step = result._term.step
    assert isinstance(step, Apply)
    return all(
        term and isinstance(term.step, Constant) and term.type == held.var.type
        for term, held in zip(step.inputs, inputs, strict=False)
        if held and held.numbers is not None
    )


@cache
def _symbols() -> dict[str, str]:
    """The operators that `Var` makes of a symbol, in one node."""
    x, b = const([1.0]), const([True])
    made: list[tuple[str, AnyVar]] = [
        *(("+", x + x), ("-", x - x), ("*", x * x), ("/", x / x), ("@", x @ x), ("**", x**x)),
        *(("<", x < 0), ("<=", x <= 0), (">", x > 0), (">=", x >= 0), ("==", x == 0), ("-", -x)),
        *(("&", b & b), ("|", b | b), ("^", b ^ b), ("~", ~b)),
    ]
    return {_op_type(var): symbol for symbol, var in made}


def _op_type(var: AnyVar) -> str:
    return (step.node.op_type or "") if isinstance(step := var._term.step, Apply) else ""


def _symbolic(op: Op, name: str, operands: Sequence[Argument], held: Sequence[Held]) -> Form | None:
    symbol, dtypes = _symbols().get(op.op_type), {each.var._term.dtype for each in held}
    if symbol is None or len(dtypes) > 1 or all(each.numbers is not None for each in held):
        return None
    marker, is_comparison = _marker(dtypes.pop()), op.has_trait("comparison")
    if not issubclass(marker, elements.bool_ if symbol in "&|^~" else _NUMBERS):
        return None
    bare = [each.value for each in operands if _is_bare(each)]
    # Linters object to these: `x + [1]`, `x == 0.5`, `0 < x`, `x < x`, `--x`.
    if any(isinstance(value, list | bool) or value != value for value in bare):
        return None
    if is_comparison and (held[0].variable.stored or held[0].variable is held[1].variable):
        return None
    if symbol == "==" and marker.__base__ is elements.Floating:
        return None
    if symbol == "-" and len(held) == 1 and _op_type(held[0].var) == op.op_type:
        return None
    return Symbolic(symbol, [each.form for each in operands], name)


def _index(op: Op, inputs: Sequence[Held | None]) -> dict[int, int | slice] | None:
    """For a Gather or a Slice that is plain indexing, what is taken from each axis."""
    numbers = [held.numbers for held in inputs[1:] if held]
    if (
        not numbers
        or None in numbers
        or None in inputs
        or not inputs[0]
        or inputs[0].variable.stored
    ):
        return None
    if op.op_type == "Gather" and isinstance(numbers[0], int):
        return {op.get_int("axis"): numbers[0]}
    if op.op_type != "Slice" or len(numbers) < 3 or not all(isinstance(n, list) for n in numbers):
        return None
    starts, ends, axes, *steps = numbers
    if any(step != 1 for each in steps for step in each) or len(set(axes)) != len(starts):
        return None
    return {
        axis: slice(start or None, None if end == _END else end)
        for start, end, axis in zip(starts, ends, axes, strict=True)
        if start or end != _END
    }


def _indexed(op: Op, inputs: Sequence[Held | None]) -> Made | None:
    taken = _index(op, inputs)
    if not taken or not inputs[0] or min(taken) < 0 <= max(taken) or max(map(abs, taken)) > 4:
        return None
    axes = range(min(taken), 0) if min(taken) < 0 else range(max(taken) + 1)
    key = (*[...] * (min(taken) < 0), *(taken.get(axis, slice(None)) for axis in axes))

    def shown(item: object) -> str:
        if isinstance(item, slice):
            return ":".join("" if end is None else str(end) for end in (item.start, item.stop))
        return "..." if item is ... else str(item)

    text = f"[{', '.join(map(shown, key))}]"
    if len(text) > 24:
        return None
    return Made(Postfix(Reference(inputs[0].variable), text), [inputs[0].var[key]])


def _fill(op: Op) -> dict[str, Argument]:
    if (value := op.attribute("value")) is None:
        return {}
    array = Tensor(value).numpy()
    held = constant(Tensor.from_numpy(array.reshape(()) if array.size == 1 else array), "value")
    is_plain = held.var._term.dtype in (DataType.FLOAT, DataType.INT64, DataType.BOOL)
    return {"value": Argument(Reference(held.variable, is_plain), held.var)}


def standard(
    op: Op, function: OperatorFunction, inputs: Sequence[Held | None], wanted: int
) -> Made:
    """`wanted` is the number of outputs up to the last that is read."""
    if not op.fits():
        attributes(op)
        raise OperatorError("its inputs or attributes do not fit the operator; `check` says how")
    if not op.domain and (made := _indexed(op, inputs)):
        return made
    given = _fill(op) if op.op_type == "ConstantOfShape" else attributes(op)
    if op.op_type == "Optional" and inputs:
        given.pop("type", None)
    if op.op_type == "Split":
        given["num_outputs"] = Argument(str(count := len(op.node.output)), count)
    if op.op_type == "BatchNormalization" and op.version < 14 and any(op.node.output[wanted:]):
        raise OperatorError("it is in training mode only by outputs that nothing reads")

    def tried(plainly: bool) -> tuple[list[Argument | None], Any]:
        operands = _operands(op, function, inputs, plainly=plainly)
        values = (each and each.value for each in operands)
        return operands, function.call(*values, **{k: each.value for k, each in given.items()})

    try:
        operands, result = tried(False)
        is_kept = _kept_constants(result[0] if type(result) is tuple else result, inputs)
    except OperatorError:
        is_kept = False
    if not is_kept:
        operands, result = tried(True)
    present, values = list(filter(None, operands)), list(filter(None, inputs))
    if not op.domain and (form := _symbolic(op, function.name, present, values)):
        return Made(form, [result])
    gap = operands.index(None) if None in operands else len(operands)
    later = {op.signature.inputs[i].name: a.form for i, a in enumerate(operands) if a and i > gap}
    keywords = later | {name: each.form for name, each in given.items()}
    call = called(function.name, *(each.form for each in present[:gap]), **keywords)
    if isinstance(result, Outputs) and wanted == 1:
        return Made(Postfix(call, "[0]"), [result[0]])
    if not isinstance(result, tuple):
        return Made(call, [result])
    # A checker cannot type an output by an input that is left out.
    unused = {p.type for i, p in enumerate(op.signature.inputs) if not op.has(i)}
    unused -= {p.type for i, p in enumerate(op.signature.inputs) if op.has(i)}
    if any(port.type in unused & op.signature.types.keys() for port in op.signature.outputs):
        call = called("cast", spelling.annotation_of(result, True), call)
    return Made(call, list(result), True)


def foreign(
    op: Op, opset: int, inputs: Sequence[Held | None], declared: Sequence[ValueType | None]
) -> Made:
    """An operator that has no function. `declared` fills in what inference does not find."""
    if op.op_type == "Gradient" and op.is_known:
        raise OperatorError("it refers to values by their names")
    given = {}
    for name, found in op.attributes.items():
        assert found is not None
        given[name or ""] = each = attribute(found, None)
        if each.value == []:
            raise OperatorError(f"an empty list does not say what kind {quote(name)} is")

    def tried(types: Sequence[ValueType | None]) -> tuple[AnyVar, ...]:
        return custom(
            op.op_type,
            *(held and held.var for held in inputs),
            domain=op.domain,
            version=opset,
            attributes={name: each.value for name, each in given.items()},
            outputs=types,
        )

    results = tried([None] * len(declared))
    types = [
        None if result._term.dtype and result._term.shape is not None else stated
        for result, stated in zip(results, declared, strict=True)
    ]
    keywords: dict[str, Form] = {"domain": Quoted(op.domain)}
    if opset != 1:
        keywords["version"] = str(opset)
    if given:
        keywords["attributes"] = mapped((name, each.form) for name, each in given.items())
    if len(types) != 1:
        keywords["outputs"] = listed(map(spelling.type_form, types))
    elif types[0]:
        keywords["outputs"] = spelling.type_form(types[0])
    reads = [Reference(held.variable) if held else "None" for held in inputs]
    call = called("expr.custom", Quoted(op.op_type), *reads, **keywords)
    return Made(call, tried(types) if any(types) else results, len(types) != 1)


def sizes_in(op: Op, inputs: Sequence[Held | None], result: AnyVar) -> Sequence[Held | int] | None:
    """The items of the list of sizes that the node makes, if it is Unsqueeze or Concat."""
    term, given = result._term, list(filter(None, inputs))
    if op.domain or term.dtype != DataType.INT64 or term.shape is None or len(term.shape) != 1:
        return None
    if op.op_type == "Unsqueeze" and given[0].var.shape == ():
        return [given[0] if given[0].numbers is None else given[0].numbers]
    if op.op_type != "Concat" or any(held.var.shape is None for held in given):
        return None
    items = [item for held in given for item in held.sizes or [held]]
    return items if len(items) <= _LONGEST_LIST else None
