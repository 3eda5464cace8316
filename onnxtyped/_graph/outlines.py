"""Reads and declares a whole graph's worth at once, so that work on like parts can be shared."""

from collections.abc import Hashable, Iterable, Iterator
from typing import TypeAlias

from onnxtyped._graph.mentions import is_gradient
from onnxtyped._types.value_types import ValueType, read_type, write_type
from onnxtyped.proto import AttributeProto, AttributeType, NodeProto, TypeProto, ValueInfoProto

Outline: TypeAlias = tuple[NodeProto, tuple[str, ...], tuple[str, ...], Hashable | None]
"""A node, its inputs, its outputs, and a key that is equal for nodes that do the same to their
inputs. A node with a key reads nothing but its inputs."""

_LONGEST = 64
"""A longer list or tensor is seldom repeated."""
_INT, _INTS, _FLOAT = AttributeType.INT, AttributeType.INTS, AttributeType.FLOAT
_STRING, _TENSOR = AttributeType.STRING, AttributeType.TENSOR


def outline(node: NodeProto) -> Outline:
    outputs = tuple(node._output)
    key: tuple[Hashable, ...] | None = (node._op_type, node._domain, node._overload, len(outputs))
    if key and node._attribute:
        settings = tuple(map(_setting, node._attribute))
        key = None if None in settings or is_gradient(node) else key + settings
    return node, tuple(node._input), outputs, None if "" in outputs else key


def _setting(attribute: AttributeProto) -> Hashable | None:
    if attribute._ref_attr_name or attribute._g is not None or attribute._graphs:
        return None
    name, kind = attribute._name, attribute._type
    if kind == _INT:
        return name, kind, attribute._i
    if kind == _INTS and type(ints := attribute._ints) is list and len(ints) <= _LONGEST:
        return name, kind, *ints
    if kind == _FLOAT:
        return name, kind, attribute._f or repr(attribute._f)  # which tells 0.0 from -0.0
    if kind == _STRING and type(text := attribute._s) is bytes:
        return name, kind, text
    if kind == _TENSOR and (tensor := attribute._t) is not None and not tensor._data_location:
        raw = tensor._raw_data
        if type(raw) is bytes and len(raw) <= _LONGEST:
            return name, kind, tensor._data_type, raw, *tensor._dims
    return None


def declarations(infos: Iterable[ValueInfoProto]) -> Iterator[tuple[str, ValueType]]:
    """The name and type of each that has a type. Equal types are one object."""
    by_message: dict[int, ValueType | None] = {}
    distinct: dict[ValueType | None, ValueType | None] = {}
    for info in infos:
        if (stated := by_message.get(id(info._type))) is None:
            stated = read_type(info._type)
            stated = by_message[id(info._type)] = distinct.setdefault(stated, stated)
        if stated is not None:
            yield info._name or "", stated


def shared_type(stated: ValueType | None) -> TypeProto | None:
    """A message that many declarations may hold. Each gets a copy when it is handed out."""
    if (message := write_type(stated)) is not None:
        message._is_shared = True
    return message
