"""Turns a weight into codes, scales and zero points, a slice at a time."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from onnxtyped._semantics.ranges.interval import FORMATS
from onnxtyped._tensors.bits import pack
from onnxtyped._tensors.scratch import Scratch
from onnxtyped._tensors.to_numpy import flat_reader, slices
from onnxtyped.proto import DataType, TensorProto

_Floats: TypeAlias = NDArray[np.float32]
_Codes: TypeAlias = NDArray[np.uint8]
_SLICE = 1 << 17
"""In elements: few enough for the processor's cache."""


class Layout(NamedTuple):
    bits: int
    axis: int
    """DequantizeLinear's: that of the channels, or the one along which the blocks lie."""
    block: int
    """0 for one scale for each channel."""
    scale: DataType
    """As it is stored. bfloat16 halves the scales of blocks, and has float32's range."""

    def grid(self, shape: Sequence[int]) -> list[int]:
        """The shape of the scales."""
        if not self.block:
            return [shape[self.axis]]
        return [-(-size // self.block) if i == self.axis else size for i, size in enumerate(shape)]


def peak_of(tensor: TensorProto) -> float:
    """The largest magnitude, which is NaN if any element is."""
    floats = (each.astype(np.float32, copy=False) for each in slices(tensor))
    return float(np.max([(each.max(), -each.min()) for each in floats]))


class Rounding:
    """The weight is seen as [before, axis, after]."""

    def __init__(
        self,
        tensor: TensorProto,
        dims: Sequence[int],
        layout: Layout,
        peak: float,
        advance: Callable[[int], None],
    ) -> None:
        self._tensor, self._layout, self._advance = tensor, layout, advance
        self._dims, axis = dims, layout.axis
        self._shape = math.prod(dims[:axis]), dims[axis], math.prod(dims[axis + 1 :])
        self._read = flat_reader(tensor)
        largest = FORMATS[DataType.FLOAT if layout.scale != DataType.FLOAT16 else layout.scale]
        self._limit = largest.largest if 4 * peak > largest.largest else None
        self._stored, self._zeros = list[NDArray[Any]](), list[_Codes]()
        self._noise = self._signal = 0.0

    @property
    def error(self) -> float:
        return math.sqrt(self._noise / self._signal) if self._signal else 0.0

    @np.errstate(all="ignore")
    def tensors(self, scratch: Scratch) -> list[TensorProto]:
        """DequantizeLinear's inputs."""
        layout, dims, like = self._layout, self._dims, [self._tensor]
        code, grid = DataType[f"{'U' * bool(layout.block)}INT{layout.bits}"], layout.grid(dims)
        codes = self._by_block() if layout.block else self._by_channel()
        return [
            scratch.filled(_packed(codes, layout.bits), code, dims, like),
            scratch.filled(self._stored, layout.scale, grid, like),
            scratch.filled(_packed(self._zeros, layout.bits), code, grid, like),
        ]

    def _boxes(self, step: int) -> Iterator[tuple[slice, slice, _Floats]]:
        """The elements in slices that hold whole steps along the axis, and where each lies there
        and after it."""
        before, length, after = self._shape
        wide = min(after, max(_SLICE // step, 64))
        long = min(length, max(_SLICE // (step * after), 1) * step)
        many = max(_SLICE // (length * after), 1)
        for i, j, k in product(*map(range, (0, 0, 0), self._shape, (many, long, wide))):
            size = min(many, before - i), min(long, length - j), min(wide, after - k)
            start = (i * length + j) * after + k
            if wide == after:
                box = self._read(start, start + math.prod(size))
            else:
                starts = range(start, start + size[1] * after, after)
                box = np.stack([self._read(at, at + size[2]) for at in starts])
            floats = box.astype(np.float32, copy=False).reshape(size)
            yield slice(j, j + size[1]), slice(k, k + size[2]), floats

    def _scales(self, wanted: NDArray[np.float64]) -> _Floats:
        """Stores them rounded up, so that no value falls outside its codes, and none is 0."""
        wanted[wanted == 0] = 1
        stored = wanted.astype(np.float16 if self._layout.scale == DataType.FLOAT16 else np.float32)
        digits = stored.view(f"u{stored.itemsize}")
        digits += np.less(stored, wanted)
        if self._layout.scale == DataType.BFLOAT16:  # by hand, as ml_dtypes is slow to import
            digits[:] = (digits + np.uint32(0xFFFF)) & np.uint32(0xFFFF0000)
            self._stored.append((digits >> 16).astype(np.uint16))
        else:
            self._stored.append(stored)
        return stored.astype(np.float32, copy=False)

    def _codes(self, ratios: _Floats, scales: _Floats) -> _Floats:
        """Rounds, such that no code times its scale overflows."""
        codes: _Floats = np.rint(ratios)
        if self._limit:
            most = np.floor(self._limit / scales.astype(np.float64)).astype(np.float32)
            np.clip(codes, -most, most, out=codes)
        return codes

    def _measure(self, ratios: _Floats, codes: _Floats, scales: _Floats, sums: str) -> None:
        squares = np.square(scales.ravel(), dtype=np.float64)
        self._signal += float((np.einsum(sums, ratios, ratios) * squares).sum())
        ratios -= codes
        self._noise += float((np.einsum(sums, ratios, ratios) * squares).sum())
        self._advance(ratios.size)

    def _by_channel(self) -> Iterator[_Codes]:
        """The codes are signed. A zero point halves the step of a channel with one outlier."""
        top = (1 << self._layout.bits) - 1
        zeros, every = np.zeros((2, self._shape[1]), np.float32)  # at first the least and the most
        for channels, _, box in self._boxes(1):
            np.minimum(zeros[channels], box.min((0, 2)), out=zeros[channels])
            np.maximum(every[channels], box.max((0, 2)), out=every[channels])
        for start in range(0, len(every), _SLICE):
            low, high = zeros[start : start + _SLICE], every[start : start + _SLICE]
            high[:] = self._scales((high.astype(np.float64) - low) / top)
            low[:] = np.rint(-low / high)
            self._zeros.append(low.astype(np.uint8) ^ np.uint8(top // 2 + 1))
        for channels, _, box in self._boxes(1):
            box /= (scales := every[channels, None])
            codes = _clipped(self._codes(box, scales), zeros[channels, None], top)
            self._measure(box, codes, scales, "ijk,ijk->j")
            codes += zeros[channels, None]
            yield codes.astype(np.uint8) ^ np.uint8(top // 2 + 1)

    def _by_block(self) -> Iterator[_Codes]:
        _, length, after = self._shape
        block, top = min(self._layout.block, length), (1 << self._layout.bits) - 1
        for _, columns, box in self._boxes(block):
            many, long, wide = box.shape
            if long % block:
                box = np.pad(box, ((0, 0), (0, -long % block), (0, 0)))
            # With a block in each column, numpy works along rows that are long.
            blocks = box.reshape(-1, block, wide).swapaxes(0, 1).reshape(block, -1)
            blocks = np.ascontiguousarray(blocks)
            wanted, zeros = _fit(blocks, top)
            self._zeros.append(zeros.astype(np.uint8))
            blocks /= (scales := self._scales(wanted))
            codes = _clipped(self._codes(blocks, scales), zeros, top)
            self._measure(blocks, codes, scales, "ij,ij->j")
            codes += zeros
            if not columns.start:
                band = np.empty((many, long, after), np.uint8)
            placed = codes.astype(np.uint8).reshape(block, -1, wide).swapaxes(0, 1)
            band[..., columns] = placed.reshape(many, -1, wide)[:, :long]
            for start in range(0, band.size, 8 * _SLICE) if columns.stop == after else ():
                yield band.reshape(-1)[start : start + 8 * _SLICE]


def _packed(arrays: Iterable[_Codes], bits: int) -> Iterator[_Codes]:
    """Half a byte that is left over waits for the next array."""
    rest = np.empty(0, np.uint8)
    for array in arrays:
        flat = np.append(rest, array) if rest.size else array.reshape(-1)
        rest = flat[(even := flat.size - flat.size % 2) :]
        yield pack(flat[:even], 4) if bits == 4 else flat[:even]
    yield rest & np.uint8((1 << bits) - 1)


def _clipped(codes: _Floats, zeros: _Floats, top: int) -> _Floats:
    return np.minimum(np.maximum(codes, -zeros, out=codes), top - zeros, out=codes)


def _fit(blocks: _Floats, top: int) -> tuple[NDArray[np.float64], _Floats]:
    """A scale and a zero point for each column. Its range is spread over a little more than the
    codes, and least squares then find the best scale for those. Trying further ranges takes half
    as long again, and takes 1% off the error."""
    low, high = np.minimum(blocks.min(0), 0), np.maximum(blocks.max(0), 0)
    peak = np.maximum(high, -low)
    divisor = peak + (peak == 0)
    units, low, high = blocks / divisor, low / divisor, high / divisor
    gain = (top + 0.25) / np.maximum(high - low, 1)
    zeros = np.clip(np.rint((top - (high + low) * gain) / 2), 0, top)
    codes = units * gain
    _clipped(np.rint(codes, out=codes), zeros, top)
    overlap, norm = (np.einsum("ij,ij->j", codes, each) for each in (units, codes))
    return overlap / np.maximum(norm, 1) * peak.astype(np.float64), zeros
