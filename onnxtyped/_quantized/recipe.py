"""How one stored weight stands for real numbers: `(values - zero point) * scale`."""

from typing import Literal, NamedTuple

from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped.proto import DataType


class Recipe(NamedTuple):
    name: str
    weight: Tensor | SparseTensor
    dtype: DataType
    """Of the quantised values."""
    shape: tuple[int, ...]
    """Of the weight that they stand for."""
    scales: tuple[Tensor | SparseTensor, ...] = ()
    """The scale is the product of these and of `factor`."""
    zero_point: Tensor | SparseTensor | None = None
    axis: int | None = None
    block_size: int | None = None
    layout: Literal["plain", "float", "rows", "columns", "fp4", "nf4"] = "plain"
    """`float` is rounded only when the model runs. `rows` packs along the last axis, and `columns`
    does so after transposing. The last two are `columns` with codes in place of integers."""
    bits: int = 0
    """Of one value, in a packed layout."""
    factor: float = 1.0
    divisor: Tensor | SparseTensor | None = None
    """The other operand's scale, if the model holds only the product of the two."""
    blocks: Tensor | SparseTensor | None = None
    """The block of each row, if the blocks are not consecutive."""
    problem: str = ""
    """Why the real numbers cannot be had."""
