"""Fourier transforms, and the windows and filters that go with them."""

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.rules.demands import (
    doubt,
    expect,
    flag,
    has_rank,
    reject,
    scalars,
    shape_of_rank,
    single,
    stated_dtype,
)
from onnxtyped._types.size_math import differ
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import Size, fresh


def _length(call: NodeCall, index: int, least: int, what: str) -> Size:
    size = call.scalar(index)
    return fresh(least) if size is None else call.at_least(size, least, what)


def _check_parts(call: NodeCall, parts: Size) -> None:
    if differ(parts, 1) and differ(parts, 2):
        call.fail("shape", f"the last size must be 1 (real) or 2 (complex), but is {text(parts)}")


def _check_real(call: NodeCall, parts: Size) -> None:
    if parts == 2:
        reject(call, "a one-sided transform needs a real signal, whose last size is 1")


@rule("BlackmanWindow HammingWindow HannWindow")
def window(call: NodeCall) -> None:
    scalars(call, 0)
    size = _length(call, 0, 0, "the size")
    call.set(0, (size,), dtype=stated_dtype(call, "output_datatype"))
    if size == 0:
        reject(call, "the size must be at least 1, but is 0")


@rule("MelWeightMatrix")
def mel_weight_matrix(call: NodeCall) -> None:
    call.set(0, (None, None), dtype=stated_dtype(call, "output_datatype"))
    scalars(call, 0, 1)
    single(call, 2, 3, 4)
    if call.scalar(1) == -1:
        return doubt(call, "dft_length must be at least 0, but is -1")
    bins, length = _length(call, 0, 0, "num_mel_bins"), _length(call, 1, 0, "dft_length")
    call.set(0, (length // 2 + 1, bins))


@rule("DFT")
def dft(call: NodeCall) -> None:
    *sizes, parts = call.need_shape(0, 2)
    _check_parts(call, parts)
    onesided = call.get_int("onesided")
    to_real = onesided and call.get_int("inverse")
    if to_real:
        call.unify(parts, 2, "for an inverse one-sided transform, the last size and a pair's")
    elif onesided:
        _check_real(call, parts)
    scalars(call, 1, 2)
    last = 1 if to_real else 2
    call.set(0, (*[None] * len(sizes), last))
    given = call.scalar(2) if call.has(2) else call.get_int("axis", -2)
    if not isinstance(given, int):
        if not onesided and not call.has(1):
            return call.set(0, (*sizes, last))
        given = call.need(0 if len(sizes) == 1 else None)
    if (axis := call.axis(given, len(sizes) + 1)) == len(sizes):
        call.fail("axis", f"axis {given} holds the real and imaginary parts, not a signal")
    if call.has(1):
        length = _length(call, 1, 1, "dft_length")
    else:
        length = 2 * (sizes[axis] - 1) if to_real else sizes[axis]
    sizes[axis] = length // 2 + 1 if onesided and not to_real else length
    call.set(0, (*sizes, last))


@rule("STFT")
def stft(call: NodeCall) -> None:
    call.set(0, (None, None, None, 2))
    batch, samples, *parts = shape_of_rank(call, 0, 2, 3)  # onnxruntime needs no last axis
    _check_parts(call, parts[0] if parts else 1)
    has_rank(call, 0, 3, say=reject)
    if onesided := flag(call, "onesided", reject):
        _check_real(call, parts[0] if parts else 1)
    single(call, 1)
    scalars(call, 3)
    step = _length(call, 1, 1, "frame_step")
    frame = _length(call, 3, 1, "frame_length") if call.has(3) else None
    if call.has(2):
        (frame,) = expect(call, 2, frame)
    elif frame is None:
        frame = samples
    slack = call.at_least(samples - frame, 0, "the signal's length less a frame's")
    bins = frame // 2 + 1 if onesided else frame
    call.set(0, (batch, slack // step + 1, bins, 2))
