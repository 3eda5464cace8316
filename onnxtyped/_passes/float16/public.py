"""Converts a model between float32 and the 16-bit floats."""

from collections.abc import Mapping, Sequence

from onnxtyped._operators.operator import NodeChoice
from onnxtyped._passes.report import Report
from onnxtyped._support.progress import Progress
from onnxtyped._views.model import Model
from onnxtyped.proto import DataType


def to_float16(
    model: Model,
    *,
    keep_io: bool = True,
    keep: NodeChoice = (),
    samples: Sequence[Mapping[str, object]] = (),
    progress: Progress | None = None,
) -> Report:
    """Converts the model's float32 weights and arithmetic to float16, and reports what stayed.

    A value stays in float32 where rounding would overflow, hit a pole, lose an integer's digits,
    pile up, or decide something, such as an index or an angle. So does what has no float16 form,
    and the nodes in `keep`: views, names of nodes, or their outputs. Unless `keep_io`, the inputs
    and outputs become float16 too. Each of `samples` maps input names to real inputs: the model is
    run on them, and what overflows there or loses the answer stays as well.

    Raises `EditError` for a node in `keep` that the model lacks, a graph with a cycle or with two
    producers of one value, an opset below 6 and a model for training, `TensorError` if a weight
    cannot be read, and `OnnxError` for a sample that cannot be run. The model is then unchanged.
    """
    from onnxtyped._passes.float16.conversion import narrow

    return narrow(model, DataType.FLOAT16, keep_io, keep, samples, progress)


def to_bfloat16(
    model: Model,
    *,
    keep_io: bool = True,
    keep: NodeChoice = (),
    samples: Sequence[Mapping[str, object]] = (),
    progress: Progress | None = None,
) -> Report:
    """Like `to_float16`, for bfloat16, which has float32's range and only 8 bits of precision.

    It needs opset 13, and Conv and many others take it only from opset 22 on. onnxruntime's CPU
    provider has few kernels for it, so the result is for other runtimes and providers.
    """
    from onnxtyped._passes.float16.conversion import narrow

    return narrow(model, DataType.BFLOAT16, keep_io, keep, samples, progress)


def to_float32(model: Model, *, keep_io: bool = False, progress: Progress | None = None) -> Report:
    """Converts float16 and bfloat16 to float32, and removes the Casts that then do nothing.

    The inputs and outputs become float32 too, unless `keep_io`. A weight gets back its type, but
    not the digits that it has lost. Raises as `to_float16` does.
    """
    from onnxtyped._passes.float16.conversion import widen

    return widen(model, keep_io, progress)
