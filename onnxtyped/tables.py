"""A model's nodes, signature, weights and operators as tables."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Literal

from onnxtyped._graph import names
from onnxtyped._graph.constants import held_tensors
from onnxtyped._graph.weights import all_weights
from onnxtyped._schema.brief import attribute_text
from onnxtyped._schema.domains import standard_domain
from onnxtyped._support.table import Table, column
from onnxtyped._tensors.layout import element_count
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.value_types import Dim, SparseTensorType, TensorType, read_type
from onnxtyped._views.model import Model
from onnxtyped.errors import TensorError
from onnxtyped.proto import DataType, GraphProto, NodeProto
from onnxtyped_generated.ops.index import DATA_TYPE_ATTRIBUTES

__all__ = [
    "NodeRow",
    "OperatorRow",
    "SignatureRow",
    "Table",
    "WeightRow",
    "nodes",
    "operators",
    "signature",
    "weights",
]


@dataclass(frozen=True)
class NodeRow:
    """One node."""

    name: str = column(fold=1)
    op_type: str = column()
    domain: str = column(fold=2)
    inputs: tuple[str, ...] = column(fold=4)
    outputs: tuple[str, ...] = column(fold=3)
    types: tuple[str, ...] = column(fold=2)
    """The declared type and shape of each output, or an empty string."""
    parameters: int = column(unit="nonzero")
    """The number of elements in the weights that the node reads."""
    attributes: Mapping[str, str] = column(fold=6)
    """Each attribute's value in brief."""
    scope: str = column(fold=5)
    """The nested graph that it is in, such as `If#3/then_branch`. Empty in the main graph."""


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


def _matches(pattern: str | None, *texts: str) -> bool:
    return pattern is None or any(pattern in text or fnmatchcase(text, pattern) for text in texts)


def _attribute_texts(node: NodeProto) -> dict[str, str]:
    texts = {attribute.name or "": attribute_text(attribute) for attribute in node.attribute}
    if not node.domain and not DATA_TYPE_ATTRIBUTES.isdisjoint(texts):
        for attribute in node.attribute:
            if attribute.name in DATA_TYPE_ATTRIBUTES and attribute.i is not None:
                texts[attribute.name] = str(DataType(attribute.i))
    return texts


def _node_rows(
    body: names.Body,
    scope: str,
    outer: tuple[dict[str, int], ...],
    keep: Callable[[str, str, list[str]], bool],
) -> Iterator[NodeRow]:
    sizes = dict.fromkeys(names.input_names(body), 0)
    sizes |= {name: element_count(held.dims) for name, held in held_tensors(body).items()}
    visible = (sizes, *outer)
    infos = [*body.value_info, *(body.output if isinstance(body, GraphProto) else ())]
    types = {info.name: info._type for info in infos}
    for position, node in enumerate(body.node):
        if keep(node.op_type or "", node.name or "", node.output):
            parameters = 0
            for name in set(node.input):
                for known in visible:
                    if name in known:
                        parameters += known[name]
                        break
            yield NodeRow(
                node.name or "",
                node.op_type or "",
                node.domain or "",
                tuple(node.input),
                tuple(node.output),
                tuple(
                    [
                        str(read_type(types[name]) or "") if name in types else ""
                        for name in node.output
                    ]
                ),
                parameters,
                _attribute_texts(node) if node.attribute else {},
                scope,
            )
        for label, graph in names.subgraphs(node) if node.attribute else ():
            path = f"{scope}/" * bool(scope) + f"{names.node_label(node, position)}/{label}"
            yield from _node_rows(graph, path, visible, keep)


def nodes(
    model: Model,
    *,
    op_types: Collection[str] = (),
    name: str | None = None,
    functions: bool = False,
) -> Table[NodeRow]:
    """The nodes, each followed by those of its nested graphs, then those of the `functions`.

    `op_types` keeps those operators, in any case. `name` keeps the nodes whose name, or one of
    whose outputs, contains it or matches it as a glob.
    """
    wanted = {
        op_type.lower() for op_type in ([op_types] if isinstance(op_types, str) else op_types)
    }

    def keep(op_type: str, node_name: str, outputs: list[str]) -> bool:
        return (not wanted or op_type.lower() in wanted) and _matches(name, node_name, *outputs)

    rows = list(_node_rows(model.graph.proto, "", (), keep))
    for function in model.functions if functions else ():
        rows += _node_rows(function.proto, f"function {function.name}", (), keep)
    return Table(NodeRow, rows)


def signature(model: Model) -> Table[SignatureRow]:
    """The inputs that a caller must supply, then the outputs."""
    rows = []
    roles: tuple[Literal["input", "output"], ...] = ("input", "output")
    for role, values in zip(roles, (model.inputs, model.outputs), strict=True):
        for value in values:
            declared = value.type
            words = "" if isinstance(declared, TensorType) else str(declared or "unknown")
            if isinstance(declared, (TensorType, SparseTensorType)):
                rows.append(SignatureRow(role, value.name, declared.dtype, declared.shape, words))
            else:
                rows.append(SignatureRow(role, value.name, None, None, words))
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


def weights(
    model: Model,
    *,
    name: str | None = None,
    stats: bool = False,
    keep_going: bool = False,
    progress: Callable[[int], object] | None = None,
) -> Table[WeightRow]:
    """The entries of `Model.weights`, and the sparse weights. `name` filters as in `nodes`.

    Only `stats` reads any data, one tensor at a time. It raises `TensorError` for one that cannot
    be read, or with `keep_going` puts the cause in that row's `problem`. `progress` is called with
    the size in bytes of each weight done.
    """
    rows = []
    for key, tensor in all_weights(model.proto).items():
        if _matches(name, key):
            rows.append(_weight_row(key, tensor, stats, keep_going))
            if progress:
                progress(rows[-1].nbytes)
    omit = [] if stats else ["min", "max", "mean", "nan_count", "inf_count"]
    if not any(row.problem for row in rows):
        omit.append("problem")
    return Table(WeightRow, rows, omit=omit)


def operators(model: Model, *, functions: bool = False) -> Table[OperatorRow]:
    """The operators by falling count. Nested graphs count, and with `functions`, those too."""
    roots: list[names.Body] = [model.graph.proto, *(model.proto.functions if functions else ())]
    counts = Counter(
        (node.op_type or "", standard_domain(node.domain))
        for root in roots
        for body in names.bodies(root)
        for node in body.node
    )
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return Table(OperatorRow, (OperatorRow(*key, count) for key, count in ranked))
