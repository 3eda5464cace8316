"""Fourier transforms, and the windows and filters that go with them."""

from onnxtyped._semantics.inference.call import Call, rule
from onnxtyped._semantics.inference.rules.demands import expect, shape_of_rank, single
from onnxtyped._types.size_math import differ
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import Size, fresh


def _length(call: Call, index: int, least: int, what: str) -> Size:
    single(call, index)
    size = call.scalar(index)
    return fresh(least) if size is None else call.at_least(size, least, what)


def _check_parts(call: Call, parts: Size) -> None:
    if differ(parts, 1) and differ(parts, 2):
        call.fail("shape", f"the last size must be 1 (real) or 2 (complex), but is {text(parts)}")


@rule("BlackmanWindow HammingWindow HannWindow")
def window(call: Call) -> None:
    call.set(0, (_length(call, 0, 0, "the size"),), dtype=call.get_dtype("output_datatype"))


@rule("MelWeightMatrix")
def mel_weight_matrix(call: Call) -> None:
    bins, length = _length(call, 0, 0, "num_mel_bins"), _length(call, 1, 0, "dft_length")
    call.set(0, (length // 2 + 1, bins), dtype=call.get_dtype("output_datatype"))


@rule("DFT")
def dft(call: Call) -> None:
    *sizes, parts = call.need_shape(0, 2)
    _check_parts(call, parts)
    onesided = call.get_int("onesided")
    to_real = onesided and call.get_int("inverse")
    if to_real:
        call.unify(parts, 2, "for an inverse one-sided transform, the last size and a pair's")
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
def stft(call: Call) -> None:
    call.set(0, (None, None, None, 2))
    batch, samples, *parts = shape_of_rank(call, 0, 2, 3)  # onnxruntime needs no last axis
    _check_parts(call, parts[0] if parts else 1)
    step = _length(call, 1, 1, "frame_step")
    frame = _length(call, 3, 1, "frame_length") if call.has(3) else None
    if call.has(2):
        (frame,) = expect(call, 2, frame)
    elif frame is None:
        frame = samples
    slack = call.at_least(samples - frame, 0, "the signal's length less a frame's")
    bins = frame // 2 + 1 if call.get_int("onesided") else frame
    call.set(0, (batch, slack // step + 1, bins, 2))
