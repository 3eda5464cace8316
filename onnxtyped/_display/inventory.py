"""What a model has, as tables: its inputs and outputs, its weights and its operators."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from onnxtyped._graph import names
from onnxtyped._graph.scopes import scope_of
from onnxtyped._graph.weights import all_weights, weight_slots
from onnxtyped._operators.operator import NodeChoice, OperatorChoice
from onnxtyped._schema.domains import standard_domain
from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.progress import Progress, percentages
from onnxtyped._support.table import Table, column, matches
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.value_types import Dim, SparseTensorType, TensorType
from onnxtyped._views.model import Model, require_model
from onnxtyped.errors import TensorError
from onnxtyped.proto import DataType


@dataclass(frozen=True)
class SignatureRow:
    """One input or output."""

    role: Literal["input", "output"] = column()
    name: str = column()
    dtype: DataType | None = column()
    """For a tensor, its element type."""
    shape: tuple[Dim, ...] | None = column(unit="shape", fold=1)
    """For a tensor, its shape, if the rank is known."""
    type: str = column(fold=2)
    """For anything but a dense tensor, its type in words."""


@dataclass(frozen=True)
class WeightRow:
    """One weight. The statistics are None unless they were asked for."""

    name: str = column()
    dtype: DataType = column()
    shape: tuple[int, ...] = column(unit="shape", fold=1)
    size: int = column(fold=2)
    """The number of elements."""
    nbytes: int = column(unit="bytes", fold=2)
    storage: Literal["raw", "typed", "external", "sparse"] = column(fold=3)
    min: float | None = column(fold=4, default=None)
    """Like `max` and `mean`, over the finite elements."""
    max: float | None = column(fold=4, default=None)
    mean: float | None = column(fold=5, default=None)
    nan_count: int | None = column(fold=6, default=None)
    inf_count: int | None = column(fold=7, default=None)
    problem: str = column(fold=8, default="")
    """With `keep_going`, why the data could not be read. A column only if some row has one."""


@dataclass(frozen=True)
class OperatorRow:
    """One operator, and how many nodes call it."""

    op_type: str = column()
    domain: str = column()
    count: int = column()


@bounded_depth()
def signature(model: Model, *, infer: bool = True) -> Table[SignatureRow]:
    """The inputs that a caller must supply, then the outputs.

    What an output's declaration leaves open is inferred, unless `infer` is False.
    """
    from onnxtyped._display.shown_types import ports

    require_model(model)
    rows = []
    for role, name, found in ports(model, infer):
        words = "" if isinstance(found, TensorType) else str(found or "unknown")
        if isinstance(found, (TensorType, SparseTensorType)):
            rows.append(SignatureRow(role, name, found.dtype, found.shape, words))
        else:
            rows.append(SignatureRow(role, name, None, None, words))
    return Table(SignatureRow, rows)


def _weight_row(
    key: str, tensor: Tensor | SparseTensor, stats: bool, keep_going: bool
) -> WeightRow:
    storage: Literal["raw", "typed", "external", "sparse"]
    storage = tensor.storage if isinstance(tensor, Tensor) else "sparse"
    described = key, tensor.dtype, tensor.shape, tensor.size, tensor.nbytes, storage
    if not stats:
        return WeightRow(*described)
    from onnxtyped._tensors.numbers import tensor_statistics

    try:
        return WeightRow(*described, *tensor_statistics(tensor))
    except TensorError as error:
        if not keep_going:
            raise
        return WeightRow(*described, problem=str(error))


@bounded_depth()
def weights(
    model: Model,
    *,
    op: OperatorChoice | None = None,
    name: str | None = None,
    module: str | Iterable[str] | None = None,
    only: NodeChoice | None = None,
    stats: bool = False,
    keep_going: bool = False,
    progress: Progress | None = None,
) -> Table[WeightRow]:
    """The entries of `Model.weights`, and the sparse weights.

    `name` is part of a weight's name, or a glob. `op`, `module` and `only` choose nodes as in
    `nodes`, and leave the weights that those read.

    Only `stats` reads any data, one tensor at a time. It raises `TensorError` for one that cannot
    be read, or with `keep_going` puts the cause in that row's `problem`.
    """
    from onnxtyped._operators.choosing import RowFilter

    require_model(model)
    chosen = {key: each for key, each in all_weights(model.proto).items() if matches(name, key)}
    if (wanted := RowFilter(model, op, None, module, only)).is_set:
        slots = weight_slots(scope_of(model.graph.proto, model.proto))
        chosen = {key: each for key, each in chosen.items() if wanted.takes_weight(slots[key])}
    rows, advance = [], percentages(progress, "reading the weights", len(chosen))
    for key, tensor in chosen.items():
        rows.append(_weight_row(key, tensor, stats, keep_going))
        advance(1)
    omit = [] if stats else ["min", "max", "mean", "nan_count", "inf_count"]
    if not any(row.problem for row in rows):
        omit.append("problem")
    return Table(WeightRow, rows, omit=omit)


@bounded_depth()
def operators(model: Model, *, functions: bool = False) -> Table[OperatorRow]:
    """The operators by falling count. Nested graphs count, and with `functions`, those too."""
    require_model(model)
    roots: list[names.Body] = [model.graph.proto, *(model.proto.functions if functions else ())]
    counts = Counter(
        (node.op_type or "", standard_domain(node.domain))
        for root in roots
        for body in names.bodies(root)
        for node in body.node
    )
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return Table(OperatorRow, (OperatorRow(*key, count) for key, count in ranked))
