"""Compares two tensors by value, whatever their storage."""

from typing import NamedTuple

from onnxtyped._files.side_files import raw_payload
from onnxtyped._graph.weights import tensor_view
from onnxtyped._support.text import shape_text
from onnxtyped._tensors.layout import is_external
from onnxtyped._tensors.tensor import Tensor
from onnxtyped.errors import LimitError, TensorError
from onnxtyped.proto import SparseTensorProto, TensorProto

Held = TensorProto | SparseTensorProto


class Finding(NamedTuple):
    detail: str
    largest: float | None = None


def describe(tensor: Held) -> str:
    view = tensor_view(tensor)
    return f"{view.dtype}{shape_text(view.shape)}"


def _same_bytes(a: Held, b: Held) -> bool:
    if isinstance(a, SparseTensorProto) and isinstance(b, SparseTensorProto):
        parts = (a.values, b.values), (a.indices, b.indices)
        return all(x is y or (x and y and x.dims == y.dims and _same_bytes(x, y)) for x, y in parts)
    if isinstance(a, SparseTensorProto) or isinstance(b, SparseTensorProto):
        return False
    if "typed" in (Tensor(a).storage, Tensor(b).storage):
        return not (is_external(a) or is_external(b)) and a == b
    return a.data_type == b.data_type and raw_payload(a).same_bytes(raw_payload(b))


def compare(a: Held, b: Held, rtol: float, atol: float) -> Finding | None:
    if describe(a) != describe(b):
        return Finding(f"{describe(a)} -> {describe(b)}")
    try:
        if _same_bytes(a, b):
            return None
        from onnxtyped._tensors.numbers import difference

        mismatches, largest = difference(tensor_view(b).numpy(), tensor_view(a).numpy(), rtol, atol)
    except (TensorError, LimitError) as error:
        return Finding(f"cannot be compared: {error}")
    if not mismatches:
        return None
    size = tensor_view(a).size
    return Finding(f"{mismatches:,} of {size:,} values differ, by at most {largest:.6g}", largest)
