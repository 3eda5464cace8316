"""Compares two tensors by value, whatever their storage."""

from typing import NamedTuple

from onnxtyped._diff.fields import other_fields
from onnxtyped._files.side_files import raw_payload
from onnxtyped._graph.weights import tensor_view, type_text
from onnxtyped._tensors.layout import is_external
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.elements import TYPED_FIELDS
from onnxtyped.errors import LimitError, TensorError
from onnxtyped.proto import AttributeProto, DataType, SparseTensorProto, TensorProto

Held = TensorProto | SparseTensorProto

_VALUE = ("dims", "data_type", "raw_data", "external_data", "data_location", *TYPED_FIELDS)
_SAMPLE = 1024


class TensorDifference(NamedTuple):
    detail: str
    largest: float | None = None


def name_of(tensor: Held) -> str:
    return tensor_view(tensor).name


def held_in(attribute: AttributeProto) -> list[Held]:
    single = [attribute.t, attribute.sparse_tensor]
    return [*filter(None, single), *(attribute._tensors or ()), *(attribute._sparse_tensors or ())]


def _small_bytes(tensor: Held) -> bytes | None:
    """The elements, if they are few and at hand, as with most of a model's tensors."""
    if isinstance(tensor, SparseTensorProto) or tensor.data_location:
        return None
    raw = tensor._raw_data
    return raw if type(raw) is bytes and 0 < len(raw) <= _SAMPLE else None


def fingerprint(tensor: Held) -> int:
    """A hash of the type, the shape and samples of the data, so that matching reads little."""
    if isinstance(tensor, SparseTensorProto):
        return hash((type_text(tensor), tensor.values and fingerprint(tensor.values)))
    try:
        if tensor.data_type == DataType.STRING:
            return hash((type_text(tensor), *Tensor(tensor).numpy().flat))
        if (small := _small_bytes(tensor)) is not None:
            return hash((type_text(tensor), small))
        data = raw_payload(tensor)
        starts = range(0, len(data), max(len(data) // 4, _SAMPLE))
        return hash((type_text(tensor), *[data.part(start, _SAMPLE).read() for start in starts]))
    except TensorError:
        return hash(type_text(tensor))


def other_differences(a: Held, b: Held) -> list[str]:
    """In the fields that hold neither the name nor the value."""
    x, y = (t if isinstance(t, TensorProto) else t.values or TensorProto() for t in (a, b))
    found = list(other_fields(x, y, ["name", *_VALUE]))
    if isinstance(a, SparseTensorProto) and isinstance(b, SparseTensorProto):
        found += other_fields(a, b, ["values", "indices", "dims"])
        if a.indices and b.indices:
            found += (f"indices.{text}" for text in other_fields(a.indices, b.indices, _VALUE))
    return found


def _same_bytes(a: Held, b: Held) -> bool:
    if isinstance(a, SparseTensorProto) and isinstance(b, SparseTensorProto):
        parts = (a.values, b.values), (a.indices, b.indices)
        return all(x is y or (x and y and x.dims == y.dims and _same_bytes(x, y)) for x, y in parts)
    if isinstance(a, SparseTensorProto) or isinstance(b, SparseTensorProto):
        return False
    if "typed" in (Tensor(a).storage, Tensor(b).storage):
        return not (is_external(a) or is_external(b)) and a == b
    return a.data_type == b.data_type and raw_payload(a).same_bytes(raw_payload(b))


def compare(a: Held, b: Held, rtol: float, atol: float) -> TensorDifference | None:
    if type_text(a) != type_text(b):
        return TensorDifference(f"{type_text(a)} -> {type_text(b)}")
    if (small := _small_bytes(a)) and small == _small_bytes(b):
        return None
    try:
        if _same_bytes(a, b):
            return None
        from onnxtyped._tensors.numbers import difference

        mismatches, largest = difference(tensor_view(b).numpy(), tensor_view(a).numpy(), rtol, atol)
    except (TensorError, LimitError) as error:
        return TensorDifference(f"cannot be compared: {error}")
    if not mismatches:
        return None
    view = tensor_view(a)
    amount = "" if view.dtype == DataType.STRING else f", by at most {largest:.6g}"
    return TensorDifference(f"{mismatches:,} of {view.size:,} values differ{amount}", largest)
