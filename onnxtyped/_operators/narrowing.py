"""From a node to its typed view, and from a member to plain numbers."""

from collections.abc import Sequence
from typing import Any, overload

from onnxtyped._operators.catalog import standard_operator
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.domains import standard_domain
from onnxtyped._support.text import quote
from onnxtyped._views.node import Node
from onnxtyped._views.value import Value
from onnxtyped.errors import OperatorError


def view(node: Node, *custom: type[Operator]) -> Operator | Node:
    """The node's typed view, for `match`: one of `custom`, or ONNX's. Otherwise the node itself.

    Pass the views of `ops.ms` that you want among `custom`.
    """
    standard = standard_operator(standard_domain(node.domain), node.op_type)
    found = next((operator for operator in custom if operator.matches(node)), standard)
    return found(node) if found else node


def _numbers(member: Value | Sequence[float], *, whole: bool) -> list[Any]:
    if not isinstance(member, Value):
        return list(member)
    tensor = member.constant()
    if tensor is None:
        raise OperatorError(
            f"{quote(member.name)} is computed at run time, or can be fed; test its .constant() "
            "for None first"
        )
    numbers: list[Any] = tensor.numpy().reshape(-1).tolist()
    if not all(isinstance(number, int if whole else (int, float)) for number in numbers):
        wanted = "integers" if whole else "real numbers"
        raise OperatorError(f"{quote(member.name)} holds {tensor.dtype}, not {wanted}")
    return numbers


def _single(member: Value | float, *, whole: bool) -> Any:
    if not isinstance(member, Value):
        return member
    numbers = _numbers(member, whole=whole)
    if len(numbers) != 1:
        raise OperatorError(f"{quote(member.name)} holds {len(numbers)} numbers, not one")
    return numbers[0]


@overload
def as_ints(member: Value | Sequence[int]) -> tuple[int, ...]: ...
@overload
def as_ints(member: None) -> None: ...
def as_ints(member: Value | Sequence[int] | None) -> tuple[int, ...] | None:
    """The integers of an attribute or a constant input, such as `Squeeze.axes`.

    None means omitted. Raises `OperatorError` if the input is computed at run time.
    """
    return None if member is None else tuple(map(int, _numbers(member, whole=True)))


@overload
def as_floats(member: Value | Sequence[float]) -> tuple[float, ...]: ...
@overload
def as_floats(member: None) -> None: ...
def as_floats(member: Value | Sequence[float] | None) -> tuple[float, ...] | None:
    """Like `as_ints`, for a member such as `Upsample.scales`."""
    return None if member is None else tuple(map(float, _numbers(member, whole=False)))


@overload
def as_int(member: Value | int) -> int: ...
@overload
def as_int(member: None) -> None: ...
def as_int(member: Value | int | None) -> int | None:
    """Like `as_ints`, for a single number such as `DFT.axis`."""
    return None if member is None else int(_single(member, whole=True))


@overload
def as_float(member: Value | float) -> float: ...
@overload
def as_float(member: None) -> None: ...
def as_float(member: Value | float | None) -> float | None:
    """Like `as_ints`, for a single number such as `Clip.min`."""
    return None if member is None else float(_single(member, whole=False))
