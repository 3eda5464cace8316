"""How one stored weight stands for real numbers: `(values - zero point) * scale`."""

from __future__ import annotations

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
    divisors: tuple[Tensor | SparseTensor, ...] | Tensor | SparseTensor | None = None
    """What that product is divided by, such as the other operand's scale. Stored rows have one."""
    blocks: Tensor | SparseTensor | None = None
    """The block of each row, if the blocks are not consecutive."""
    problem: str = ""
    """Why the real numbers cannot be had."""
    rounding: Recipe | None = None
    """The `float` recipe that gives the values, which this one turns back."""
    saturates: bool = True
    result: DataType = DataType.FLOAT
    """The type to which the real numbers are rounded, or in which `float` divides them."""

    @property
    def denominators(self) -> tuple[Tensor | SparseTensor, ...]:
        found = self.divisors or ()
        return found if isinstance(found, tuple) else (found,)

    @property
    def parts(self) -> tuple[Tensor | SparseTensor, ...]:
        """The tensors that make up the scale and the zero point."""
        return *self.scales, *self.denominators, *filter(None, [self.zero_point])
