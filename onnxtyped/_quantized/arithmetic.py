"""Unpacks a quantised weight, and turns it into floats."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnxtyped._quantized.recipe import Recipe
from onnxtyped._semantics.op import Undecided
from onnxtyped._support.text import quote, shape_text
from onnxtyped._tensors.numbers import widened
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._tensors.to_numpy import numpy_dtype
from onnxtyped._types.elements import ELEMENTS
from onnxtyped.errors import TensorError
from onnxtyped.proto import DataType

_FP4 = (0.0, 1 / 192, 2 / 3, 1.0, 1 / 3, 1 / 2, 1 / 6, 1 / 4)
_CODES = {
    "fp4": (*_FP4, *(-value for value in _FP4)),
    "nf4": (
        *(-1.0, -0.6961928, -0.52507305, -0.3949175, -0.28444138, -0.18477343, -0.091050036, 0.0),
        *(0.0795803, 0.1609302, 0.2461123, 0.33791524, 0.44070983, 0.562617, 0.72295684, 1.0),
    ),
}
"""What the sixteen codes of bitsandbytes' two formats stand for."""


def _refusal(recipe: Recipe, cause: str) -> TensorError:
    return TensorError(f"cannot dequantise {quote(recipe.name)}: {cause}")


def _shaped(recipe: Recipe, array: NDArray[Any], shape: tuple[int, ...], role: str) -> NDArray[Any]:
    if array.size != math.prod(shape) or min(shape, default=0) < 0:
        found = f"{role} have shape {shape_text(array.shape)}, which does not fit"
        raise _refusal(recipe, f"its {found} {shape_text(shape)}")
    return array.reshape(shape)


def _block_count(recipe: Recipe, length: int) -> int:
    if recipe.block_size is None or recipe.block_size < 1:
        raise _refusal(recipe, f"the block size is {recipe.block_size or 0}")
    return -(-length // recipe.block_size)


def _unpacked(
    recipe: Recipe, packed: NDArray[Any], shape: tuple[int, ...], role: str
) -> NDArray[np.uint8]:
    """Each row starts at a new byte, and each byte is filled from its low bits."""
    if recipe.bits not in (2, 4, 8) or packed.dtype != np.uint8:
        raise _refusal(recipe, f"{recipe.bits}-bit {role} in {packed.dtype} are not supported")
    rows = _shaped(recipe, packed, (*shape[:-1], -(-shape[-1] * recipe.bits // 8)), role)
    shifts = np.arange(0, 8, recipe.bits, dtype=np.uint8)
    items: NDArray[np.uint8] = (rows[..., None] >> shifts) & np.uint8((1 << recipe.bits) - 1)
    return items.reshape(*shape[:-1], rows.shape[-1] * len(shifts))[..., : shape[-1]]


def _grid(recipe: Recipe) -> tuple[int, ...]:
    """The shape of the scales of a weight in blocks."""
    shape, axis = recipe.shape, recipe.axis
    if axis is None:
        return (_block_count(recipe, math.prod(shape)),)
    return *shape[:axis], _block_count(recipe, shape[axis]), *shape[axis + 1 :]


def _arranged(recipe: Recipe, array: NDArray[Any], role: str) -> NDArray[Any]:
    """Scales or zero points with the weight's rank, or none if there is only one."""
    if recipe.layout == "columns":
        return _shaped(recipe, array, _grid(recipe)[::-1], role).T
    if recipe.block_size is not None:
        return _shaped(recipe, array, _grid(recipe), role)
    if array.size == 1 or recipe.axis is None:
        return _shaped(recipe, array, (), role)
    shape = [size if axis == recipe.axis else 1 for axis, size in enumerate(recipe.shape)]
    if array.size != shape[recipe.axis] and len(shape) > 2:  # for each matrix of a batch
        shape[:-2] = recipe.shape[:-2]
    return _shaped(recipe, array, tuple(shape), role)


def _check(recipe: Recipe) -> None:
    if recipe.problem:
        raise _refusal(recipe, recipe.problem)
    for part in (recipe.weight, *recipe.parts):
        element = ELEMENTS.get(part.dtype)
        if element and (element.is_complex or not element.bits):
            raise _refusal(recipe, f"{part.dtype} holds no real numbers")


def scales(recipe: Recipe) -> NDArray[np.float32]:
    _check(recipe)
    found = np.float32(recipe.factor) * np.ones((), np.float32)
    with np.errstate(all="ignore"):
        for part in recipe.scales:
            found = found * _arranged(recipe, part.numpy().astype(np.float32), "scales")
        for part in recipe.denominators:
            found = found / _arranged(recipe, part.numpy().astype(np.float32), "scales")
    return np.asarray(found, np.float32)


def zero_points(recipe: Recipe) -> NDArray[Any]:
    _check(recipe)
    is_packed = recipe.layout in ("rows", "columns")
    if recipe.zero_point is None:
        return np.array(1 << (min(max(recipe.bits, 1), 8) - 1) if is_packed else 0, np.uint8)
    array = widened(recipe.zero_point.numpy())
    if recipe.dtype.name.startswith(("FLOAT8", "FLOAT4")) and array.any():
        raise _refusal(recipe, f"the zero point of {recipe.dtype} values must be 0")
    if is_packed and array.dtype == np.uint8:
        grid = _grid(recipe)[:: -1 if recipe.layout == "columns" else 1]
        array = _unpacked(recipe, array, grid, "zero points")
    return _arranged(recipe, array, "zero points")


def _spread(recipe: Recipe, array: NDArray[Any]) -> NDArray[Any]:
    """What broadcasts against the weight."""
    if recipe.block_size is None or not array.ndim:
        return array
    if recipe.axis is None:  # the blocks run on from one column into the next
        each = array[np.arange(math.prod(recipe.shape)) // recipe.block_size]
        return each.reshape(recipe.shape[::-1]).T
    length = recipe.shape[recipe.axis]
    blocks = np.arange(length) // recipe.block_size
    if recipe.blocks:
        blocks = recipe.blocks.numpy().astype(np.int64).ravel()[:length]
        if len(blocks) < length or not np.isin(blocks, range(array.shape[recipe.axis])).all():
            raise _refusal(recipe, "its list of blocks does not name a block for each row")
    return np.asarray(array.take(blocks, recipe.axis))


def _narrowed(recipe: Recipe, array: NDArray[Any]) -> NDArray[Any]:
    """In float32, with the precision of the recipe's result."""
    if recipe.result in (DataType.FLOAT16, DataType.BFLOAT16):
        array = np.asarray(array).astype(numpy_dtype(ELEMENTS[recipe.result]))
    return np.asarray(array, np.float32)


def _rounded(recipe: Recipe, array: NDArray[Any]) -> NDArray[Any]:
    element = ELEMENTS.get(recipe.dtype)
    if element is None or not 1 < element.bits <= 16 or recipe.dtype == DataType.BOOL:
        raise _refusal(recipe, f"nothing is quantised to {recipe.dtype}")
    import ml_dtypes

    dtype = np.dtype(element.numpy_name)
    is_integer = "int" in element.numpy_name
    limits_of: Any = ml_dtypes.iinfo if is_integer else ml_dtypes.finfo
    limits, shift = limits_of(dtype), _spread(recipe, zero_points(recipe))
    with np.errstate(all="ignore"):
        scale = _spread(recipe, scales(recipe))
        scaled = _narrowed(recipe, _narrowed(recipe, array) / _narrowed(recipe, scale))
        if is_integer and np.isnan(scaled).any():
            raise _refusal(recipe, f"it is not defined how NaN is rounded to {recipe.dtype}")
        scaled = np.rint(scaled) + shift if is_integer else scaled
        if is_integer or recipe.saturates or element.bits < 8:
            scaled = np.clip(scaled, float(limits.min), float(limits.max))
        elif (((excess := np.abs(scaled) / float(limits.max)) > 1) & (excess < 1.15)).any():
            raise _refusal(recipe, "it barely overflows without saturation, where runtimes differ")
        return widened(np.asarray(scaled).astype(dtype))


def check_rounding(recipe: Recipe) -> None:
    """Raises `TensorError` if a float weight's rounding is undefined. Reads no other weight."""
    if recipe.rounding:
        check_rounding(recipe.rounding)
    if recipe.layout == "float":
        scale = scales(recipe)
        is_plain = recipe.saturates and np.isfinite(scale).all() and (np.abs(scale) > 1e-7).all()
        if recipe.rounding or not is_plain or not np.isfinite(recipe.weight.numpy()).all():
            values(recipe)


def converted(
    tensor: Tensor | SparseTensor, casts: list[DataType], order: list[int], role: str
) -> Tensor:
    """A scale or a zero point after Cast and Transpose. Raises `Undecided` if that is undefined."""
    try:
        array = tensor.numpy().transpose(order)
    except TensorError as error:
        raise Undecided(str(error)) from None
    for element in map(ELEMENTS.get, casts):
        if not (element and element.bits) or element.is_complex or array.dtype.kind in "Oc":
            raise Undecided(f"its {role} is cast to or from a type without real numbers")
        with np.errstate(all="ignore"):
            old, array = widened(array), widened(array).astype(numpy_dtype(element))
        is_defined = old.dtype.kind != "f" and element.bits >= 8 and "int" in element.numpy_name
        is_defined |= array.dtype in (np.float16, np.float32, np.float64)
        if not (is_defined or np.array_equal(widened(array), old)):
            raise Undecided(f"its {role} is changed by a Cast")
    return Tensor.from_numpy(array)


def values(recipe: Recipe) -> NDArray[Any]:
    _check(recipe)
    array = values(recipe.rounding) if recipe.rounding else widened(recipe.weight.numpy())
    if recipe.layout == "float":
        return _rounded(recipe, array)
    if recipe.layout == "rows":
        return _unpacked(recipe, array, recipe.shape, "values")
    if recipe.layout == "columns":
        blocks, columns = _grid(recipe)
        padded = (columns, blocks * (recipe.block_size or 0))
        return _unpacked(recipe, array, padded, "values")[:, : recipe.shape[0]].T
    if recipe.layout in _CODES:  # these put the first value in a byte's high bits
        count = math.prod(recipe.shape)
        pairs = _unpacked(recipe, array, (count + count % 2,), "values").reshape(-1, 2)
        codes = _shaped(recipe, pairs[:, ::-1].ravel()[:count], recipe.shape[::-1], "values")
        return np.asarray(np.array(_CODES[recipe.layout], np.float32)[codes.T])
    return array


def dequantize(recipe: Recipe) -> NDArray[np.float32]:
    stored, shift = values(recipe), _spread(recipe, zero_points(recipe))
    is_wide = stored.itemsize > 2 and shift.any()
    result: NDArray[Any] = np.array(stored, np.float64 if is_wide else np.float32)
    with np.errstate(all="ignore"):
        result -= shift.astype(result.dtype)
        result = np.asarray(result, np.float32, order="C")
        result *= _spread(recipe, scales(recipe))
        return _narrowed(recipe, result)
