"""Numbers, types, names and comments from a model, as code that says nothing else."""

import builtins
import keyword
import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from onnxtyped._expr import elements, literals
from onnxtyped._expr.var import AnyVar
from onnxtyped._source.program import Brackets, Form, Postfix, Quoted, called, listed, tupled
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.value_types import (
    Dim,
    MapType,
    OpaqueType,
    OptionalType,
    SequenceType,
    TensorType,
    ValueType,
)
from onnxtyped.errors import ExternalDataError, OperatorError
from onnxtyped.proto import DataType

MARKERS: dict[DataType, str] = {
    vars(marker)["data_type"]: name
    for name, marker in vars(elements).items()
    if isinstance(marker, type) and "data_type" in vars(marker)
}
RESERVED = frozenset(
    {*keyword.kwlist, *MARKERS.values(), *(name for name in dir(builtins) if name.islower())}
    | {"copyright", "credits", "exit", "help", "license", "quit"}  # which `site` may have added
    | {"build", "cast", "expr", "i", "l", "math", "model", "op", "ot", "self", "w"}
)
_LONGEST_NAME = 24
_MOST_ELEMENTS = {True: 4, False: 16}
"""Of a constant that stands in line, by whether it holds fractions."""


def snake_case(text: str) -> str:
    """The ASCII words of `text`, without a number that stands alone at either end."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", "_", text[-200:].replace("MatMul", "Matmul"))
    words = re.findall(r"[a-z0-9]+", spaced.encode("ascii", "replace").decode().lower())
    while words and (words[0][0].isdigit() or len("_".join(words)) > _LONGEST_NAME):
        del words[0]
    while words and words[-1].isdigit():
        del words[-1]
    return "_".join(words)


def identifier(text: str, otherwise: str = "value") -> str:
    name = snake_case(text) or otherwise
    return f"{name}_" if name in RESERVED else name


def commented(text: str) -> str:
    """Without what could end a comment, or make it speak to a tool."""
    return re.sub(r"[^A-Za-z0-9_ .,:/*+()\[\]%-]", "?", text)


def sizes_of(found: ValueType | None) -> tuple[str, ...] | None:
    if not isinstance(found, TensorType) or found.shape is None:
        return None
    sizes = ("?" if size is None else str(size) for size in found.shape)
    return tuple(commented(size) if len(size) <= 40 else "?" for size in sizes)


def number(value: float) -> str:
    if isinstance(value, int):
        return repr(value)
    return repr(value).replace("e+", "e") if math.isfinite(value) else _unbounded(value)


def _unbounded(value: float) -> str:
    sign = "-" * (math.copysign(1, value) < 0)
    return f"{sign}math.{'nan' if math.isnan(value) else 'inf'}"


@lru_cache(maxsize=1024)
def _shortest(value: float, dtype: np.dtype[Any]) -> float:
    for digits in range(1, 18):
        with np.errstate(all="ignore"):
            if dtype.type(short := float(f"{value:.{digits}g}")) == value:
                return short
    return value


def shortest(value: float, kind: type[Any] = np.float32) -> float:
    """The number with the fewest digits that `kind` rounds to `value`."""
    if math.isnan(value):
        return math.copysign(math.nan, value)
    return _shortest(value, np.dtype(kind)) if value and math.isfinite(value) else value


def python_value(tensor: Tensor) -> Any:
    """The elements as Python's, if they are few and give the same tensor bit for bit."""
    if tensor.dtype not in MARKERS or "COMPLEX" in tensor.dtype.name:
        return None
    is_float = literals.holds_fractions(tensor.dtype)
    if not 0 <= tensor.size <= _MOST_ELEMENTS[is_float] or len(tensor.shape) > 5:
        return None
    if not tensor.size:
        return [] if tensor.shape == (0,) else None
    try:
        array = tensor.numpy()
    except ExternalDataError:  # printing can do without it, and writing will raise this again
        return None
    if tensor.dtype == DataType.STRING:
        return array.tolist() if tensor.nbytes <= 60 else None
    if not is_float:
        return array.tolist()
    with np.errstate(all="ignore"):
        items = [shortest(float(item), array.dtype.type) for item in array.flat]
    numbers = np.array(items).reshape(array.shape)
    try:
        is_exact = literals.converted(numbers, tensor.dtype).tobytes() == array.tobytes()
    except OperatorError:
        return None
    return numbers.tolist() if is_exact else None


def literal(value: Any) -> Form:
    """Text, a number, None, or a list of those."""
    if isinstance(value, list):
        return listed(map(literal, value))
    if isinstance(value, str):
        return Quoted(value)
    return "None" if value is None else number(value)


def shape_form(shape: tuple[Dim, ...]) -> Form:
    return tupled(map(literal, shape))


def _data_type(dtype: DataType) -> str:
    if dtype.name not in DataType.__members__:
        raise OperatorError(f"{int(dtype)} is no element type")
    return f"ot.DataType.{dtype.name}"


def type_form(found: ValueType | None) -> Form:
    if found is None:
        return "None"
    function = f"ot.{type(found).__name__}"
    if isinstance(found, SequenceType | OptionalType):
        return called(function, type_form(found.elem_type))
    if isinstance(found, MapType):
        return called(function, _data_type(found.key_type), type_form(found.value_type))
    if isinstance(found, OpaqueType):
        return called(function, Quoted(found.domain), Quoted(found.name))
    shape = [] if found.shape is None else [shape_form(found.shape)]
    return called(function, _data_type(found.dtype), *shape)


def annotation(found: ValueType | None) -> str:
    if found is None:
        return "Var[Any]"
    if isinstance(found, TensorType):
        return f"Var[{MARKERS.get(found.dtype, 'Any')}]"
    if isinstance(found, SequenceType | OptionalType):
        item = annotation(found.elem_type)
        if isinstance(found, SequenceType) and item.startswith("Var["):
            return f"Sequence{item}"
        if isinstance(found, OptionalType) and item != "AnyVar":
            return f"OptionalVar[{item}]"
    return "AnyVar"


def annotation_of(results: Sequence[AnyVar], is_tuple: bool) -> Form:
    each: list[Form] = [annotation(result.type) for result in results]
    return Brackets("tuple[", each, "]") if is_tuple else each[0]


def narrowed(form: Form, static: str) -> Form:
    """An `AnyVar`, as the type that `static` names."""
    if static == "AnyVar":
        return form
    if "Any" not in static and (found := re.fullmatch(r"(Sequence)?Var\[(\w+)\]", static)):
        return Postfix(form, f".expect{'_sequence' * bool(found[1])}({found[2]})")
    return called("cast", static, form)
