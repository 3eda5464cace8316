"""Members for the views that users declare."""

from typing import Any, Literal, TypeVar, get_args, get_origin, overload

from onnxtyped._operators.members import AttributeMember, Member, read_port
from onnxtyped._operators.settings import read_setting, write_setting
from onnxtyped._schema.signature import Setting
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._views.graph import Graph
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, DataType

_T = TypeVar("_T")
_KINDS: dict[object, str] = {
    int: "INT",
    DataType: "INT",
    float: "FLOAT",
    str: "STRING",
    Tensor: "TENSOR",
    SparseTensor: "SPARSE_TENSOR",
    Graph: "GRAPH",
}


def _port(is_input: bool, position: int, option: str) -> Member[Any]:
    return Member(lambda view, name: read_port(view.node, name, is_input, position, option))


@overload
def input_at(position: int) -> Member[Value]: ...
@overload
def input_at(position: int, *, optional: Literal[True]) -> Member[Value | None]: ...
def input_at(position: int, *, optional: bool = False) -> Member[Value | None]:
    """Declares the input at `position`."""
    return _port(True, position, "optional" if optional else "single")


@overload
def output_at(position: int) -> Member[Value]: ...
@overload
def output_at(position: int, *, optional: Literal[True]) -> Member[Value | None]: ...
def output_at(position: int, *, optional: bool = False) -> Member[Value | None]:
    """Declares the output at `position`."""
    return _port(False, position, "optional" if optional else "single")


def inputs_from(position: int) -> Member[tuple[Value, ...]]:
    """Declares the variadic inputs that start at `position`."""
    return _port(True, position, "variadic")


def outputs_from(position: int) -> Member[tuple[Value, ...]]:
    """Declares the variadic outputs that start at `position`."""
    return _port(False, position, "variadic")


@overload
def attribute(kind: type[_T], *, name: str = "") -> AttributeMember[_T | None]: ...
@overload
def attribute(kind: type[_T], *, default: _T, name: str = "") -> AttributeMember[_T]: ...
@overload
def attribute(
    kind: type[_T], *, required: Literal[True], name: str = ""
) -> AttributeMember[_T]: ...
def attribute(
    kind: type[_T], *, default: _T | None = None, required: bool = False, name: str = ""
) -> AttributeMember[_T] | AttributeMember[_T | None]:
    """Declares an assignable attribute, called like the member unless you give its `name`.

    `kind` is `int`, `float`, `str`, `DataType`, `Tensor`, `SparseTensor`, `Graph`, or a tuple of
    one of them other than `DataType`, such as `tuple[int, ...]`.
    """
    is_list = get_origin(kind) is tuple
    item = get_args(kind)[0] if is_list else kind
    if item not in _KINDS or (is_list and item is DataType):
        raise TypeError(f"an attribute cannot hold {kind}")
    attribute_type = AttributeType[_KINDS[item] + "S" * is_list]
    setting = Setting(attribute_type, required, default, holds_data_type=item is DataType)
    declared: AttributeMember[Any] = AttributeMember(
        lambda view, member: read_setting(view.node, name or member, setting),
        lambda view, member, value: write_setting(view.node, name or member, value, setting),
    )
    return declared
