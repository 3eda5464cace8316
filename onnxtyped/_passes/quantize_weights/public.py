"""Stores a model's weights in 8 or 4 bits."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from onnxtyped._edit.targets import editing
from onnxtyped._operators.operator import NodeChoice
from onnxtyped._passes.report import Report, count_nodes
from onnxtyped._support.progress import Progress
from onnxtyped._support.text import listing, printable, quote
from onnxtyped._views.model import Model
from onnxtyped.errors import EditError

_WORST = 5


@dataclass(frozen=True, kw_only=True)
class QuantizationReport(Report):
    """What `quantize_weights` did. As text it has the worst errors, and what was skipped."""

    errors: Mapping[str, float] = field(hash=False)
    """For each quantised weight, worst first: the norm of its error over its own norm."""
    skipped: Mapping[str, str] = field(hash=False)
    """For each large weight that stayed as it was, the reason."""

    def __str__(self) -> str:
        lines = [super().__str__(), *["worst errors:"] * bool(self.errors)]
        lines += [f"  {self.errors[n]:6.2%} {printable(n)}" for n in list(self.errors)[:_WORST]]
        for reason in dict.fromkeys(self.skipped.values()):
            names = [quote(name) for name, cause in self.skipped.items() if cause == reason]
            lines.append(f"skipped {reason}: {listing(names)}")
        return "\n".join(lines)


def quantize_weights(
    model: Model,
    *,
    bits: int = 8,
    block: int | None = None,
    keep: NodeChoice = (),
    progress: Progress | None = None,
) -> QuantizationReport:
    """Stores the weights of MatMul, Gemm, convolutions and embedding tables in 8 or 4 bits.

    DequantizeLinear turns them back, and the opset is raised if that needs it. Each `block` of
    values shares a scale: by default 16 for 4 bits, and a whole channel for 8. Small weights stay,
    and so do those that decide a size or an index, can be fed, or hold a NaN or an infinity.
    `keep` has more: weights, or nodes as views, by their names or by their outputs.

    Raises `EditError` for other `bits`, a `block` below 2, something in `keep` that the model
    lacks, a model for training and an opset that cannot be raised, and `TensorError` if a weight
    cannot be read. The model is then unchanged.
    """
    from onnxtyped._passes.quantize_weights.rewriting import quantize_model

    for name, value in {"bits": bits, "block": 2 if block is None else block}.items():
        if not isinstance(value, int) or isinstance(value, bool):
            raise TypeError(f"expected {name} as an int, found {type(value).__name__}")
    if bits not in (4, 8):
        raise EditError(f"cannot quantise to {bits} bits; choose 8 or 4")
    if block is not None and block < 2:
        raise EditError(f"a block holds at least 2 values, not {block}")
    with editing(model) as editor:
        before, notes = count_nodes(model.proto), list[str]()
        changes, errors, skipped = quantize_model(
            model, editor, bits, block, keep, progress or (lambda stage: None), notes
        )
    errors = dict(sorted(errors.items(), key=lambda item: -item[1]))
    after = count_nodes(model.proto)
    return QuantizationReport(
        changes, before, after, notes=tuple(notes), errors=errors, skipped=skipped
    )
