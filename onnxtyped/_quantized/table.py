"""The table of a model's quantised weights."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from onnxtyped._graph.scopes import scope_of
from onnxtyped._graph.weights import weight_slots
from onnxtyped._operators.operator import NodeChoice, OperatorChoice
from onnxtyped._quantized.recipe import Recipe
from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.table import Table, column, matches
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._views.model import Model, require_model
from onnxtyped._wire.scalars import shortest_float32
from onnxtyped.errors import TensorError
from onnxtyped.proto import DataType

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_Digests = dict[int, tuple[object, Hashable]]
"""By the id of a tensor's message: the tensor, which keeps that id taken, and its contents."""


@dataclass(frozen=True)
class QuantizedRow:
    """One quantised weight, which stands for `(values - zero point) * scale`.

    The methods read the model's tensors, and raise `TensorError` if the row has a `problem` or
    the data does not fit. Their results use numpy's own types, so INT4 comes as int8.
    """

    name: str = column()
    dtype: DataType = column()
    bits: int = column(fold=3)
    """Of one value: fewer than the type's where several are packed into an element."""
    shape: tuple[int, ...] = column(unit="shape", fold=1)
    """Of the weight once it is unpacked."""
    axis: int | None = column(fold=2)
    """The axis along which the scale changes. None if one scale serves all."""
    block_size: int | None = column(fold=2)
    """How many values in a row share a scale, for a weight in blocks."""
    scale: float | str | None = column(fold=4)
    """The scale, or if they differ, their range, such as `0.001 to 0.004`."""
    zero_point: float | str | None = column(fold=4)
    """The zero point, or likewise their range."""
    op_type: str = column(fold=5)
    """The operator that reads it."""
    problem: str = column(fold=6)
    """Why it cannot be dequantised. A column only if some row has one."""
    _recipe: Recipe = field(repr=False, compare=False, kw_only=True)

    def values(self) -> NDArray[np.generic]:
        """The quantised values, unpacked to `shape`."""
        from onnxtyped._quantized import arithmetic

        return arithmetic.values(self._recipe)

    def scales(self) -> NDArray[np.float32]:
        """The scales. They broadcast against the values, or there is one for each block."""
        from onnxtyped._quantized import arithmetic

        return arithmetic.scales(self._recipe)

    def zero_points(self) -> NDArray[np.generic]:
        """The zero points, unpacked and arranged like the scales, or one for all."""
        from onnxtyped._quantized import arithmetic

        return arithmetic.zero_points(self._recipe)

    def dequantize(self) -> NDArray[np.float32]:
        """The real numbers that the weight stands for."""
        from onnxtyped._quantized import arithmetic

        return arithmetic.dequantize(self._recipe)


def _summary(array: NDArray[np.generic]) -> float | str | None:
    if not array.size:
        return None
    low, high = array.min().item(), array.max().item()
    if isinstance(low, int):
        return low if low == high else f"{low} to {high}"
    return shortest_float32(low) if low == high else f"{low:.4g} to {high:.4g}"


def _row(name: str, op_type: str, recipe: Recipe) -> QuantizedRow:
    from onnxtyped._quantized.arithmetic import check_rounding, scales, zero_points

    scale = zero_point = None
    problem = recipe.problem
    try:
        scale, zero_point = _summary(scales(recipe)), _summary(zero_points(recipe))
        check_rounding(recipe)
    except TensorError as error:
        problem = problem or str(error)
    element = ELEMENTS.get(recipe.dtype)
    bits = recipe.bits or (element.bits if element else 0)
    layout = recipe.dtype, bits, recipe.shape, recipe.axis, recipe.block_size
    return QuantizedRow(name, *layout, scale, zero_point, op_type, problem, _recipe=recipe)


def _identity(part: object, digests: _Digests) -> Hashable:
    """Equal for two recipes of one weight that give the same numbers."""
    if isinstance(part, Recipe):
        return _identity(part[2:], digests)
    if isinstance(part, tuple):
        return tuple(_identity(each, digests) for each in part)
    if not isinstance(part, Tensor | SparseTensor):
        return part
    if id(part.proto) not in digests:
        from onnxtyped._tensors.numbers import widened

        try:
            array = widened(part.numpy())
            digest: Hashable = array.dtype, array.shape, array.tobytes()
        except TensorError:
            digest = id(part.proto)
        digests[id(part.proto)] = part, digest
    return digests[id(part.proto)][1]


@bounded_depth()
def quantized(
    model: Model,
    *,
    op: OperatorChoice | None = None,
    name: str | None = None,
    module: str | Iterable[str] | None = None,
    only: NodeChoice | None = None,
) -> Table[QuantizedRow]:
    """The quantised weights, each with its scale and zero point. A row can `dequantize` itself.

    A weight that is read with different scales has a row for each. The filters are as in `weights`.
    Only the scales and the zero points are read, and the float weights that a run rounds.
    """
    from onnxtyped._operators.choosing import RowFilter
    from onnxtyped._quantized.finding import find_quantized

    require_model(model)
    main = scope_of(model.graph.proto, model.proto)
    keys = {slot: key for key, slot in weight_slots(main).items()}
    rows: list[QuantizedRow] = []
    firsts: dict[object, Recipe] = {}
    seen: set[Hashable] = set()
    digests: _Digests = {}
    wanted = RowFilter(model, op, None, module, only)
    for slot, op_type, recipe in find_quantized(model.proto):
        if matches(name, key := keys.get(slot, slot.name)) and wanted.takes_weight(slot):
            if slot in firsts:  # most weights are read once, and need no closer look
                reading = slot, _identity(recipe, digests)
                if reading in seen or reading[1] == _identity(firsts[slot], digests):
                    continue
                seen.add(reading)
            firsts.setdefault(slot, recipe)
            rows.append(_row(key, op_type, recipe))
    omit = ["_recipe", *["problem"] * (not any(row.problem for row in rows))]
    return Table(QuantizedRow, rows, omit=omit)
