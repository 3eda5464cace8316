"""The table of a model's nodes."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.scopes import scope_of
from onnxtyped._graph.weights import dims_of
from onnxtyped._operators.operator import NodeChoice, OperatorChoice
from onnxtyped._schema.brief import attribute_text
from onnxtyped._schema.domains import standard_domain
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.table import Table, column
from onnxtyped._tensors.layout import element_count
from onnxtyped._views.model import Model, require_model
from onnxtyped.proto import DataType, NodeProto
from onnxtyped_generated.ops.index import DATA_TYPE_ATTRIBUTES


@dataclass(frozen=True)
class NodeRow:
    """One node."""

    name: str = column(fold=1)
    op_type: str = column()
    domain: str = column(fold=2)
    inputs: tuple[str, ...] = column(fold=4)
    outputs: tuple[str, ...] = column(fold=3)
    types: tuple[str, ...] = column(fold=2)
    """The type and shape of each output, or an empty string."""
    parameters: int = column(unit="nonzero")
    """The number of elements in the weights and constants that the node reads."""
    attributes: Mapping[str, str] = column(fold=6)
    """Each attribute's value in brief."""
    scope: str = column(fold=5)
    """The nested graph that it is in, such as `If#3/then_branch`. Empty in the main graph."""


def attribute_texts(node: NodeProto) -> dict[str, str]:
    texts = {attribute.name or "": attribute_text(attribute) for attribute in node._attribute}
    if not DATA_TYPE_ATTRIBUTES.isdisjoint(texts) and not standard_domain(node.domain):
        for attribute in node._attribute:
            if attribute.name in DATA_TYPE_ATTRIBUTES and attribute.i is not None:
                texts[attribute.name] = str(DataType(attribute.i))
    return texts


@paused_collector()
@bounded_depth()
def nodes(
    model: Model,
    *,
    op: OperatorChoice | None = None,
    name: str | None = None,
    module: str | Iterable[str] | None = None,
    only: NodeChoice | None = None,
    op_types: Collection[str] = (),
    functions: bool = False,
    infer: bool = True,
    inline_constants: bool = False,
) -> Table[NodeRow]:
    """The nodes, each followed by those of its nested graphs, then those of the `functions`.

    `op` (or `op_types`) and `module` filter as in `Model.select`, and `only` takes what a `keep=`
    does. `name` keeps the nodes whose name, or one of whose outputs, contains it or matches it as
    a glob, and those that `cost` lists under that name or module. The types are inferred, or with
    `infer=False` only those declared. With `inline_constants`, a small constant's value stands
    among the `inputs` of its readers, and its Constant node has no row.
    """
    from onnxtyped._display.literals import literal
    from onnxtyped._display.shown_types import type_reader
    from onnxtyped._graph.selecting import all_placed
    from onnxtyped._operators.choosing import RowFilter

    require_model(model)
    if op is not None and op_types:
        raise TypeError("give op= or op_types=, not both")
    wanted = RowFilter(model, op_types or op, name, module, only)
    is_asked = bool(op_types) or op is not None or only is not None
    type_of, value_of, spelt = type_reader(model, infer), cache(literal), cache(str)

    def is_listed(entry: Entry) -> bool:
        node = entry.message
        if inline_constants and not is_asked and not (name and name in (node.name, *node.output)):
            for slot in entry.outputs:
                if slot and slot.uses and not slot.is_output and value_of(slot):
                    return False
        return wanted.takes_node(entry)

    def input_text(slot: Slot | None) -> str:
        if not (slot and (value := value_of(slot))):
            return slot.name if slot else ""
        return value if slot.producer else f"{slot.name}={value}"

    def row(entry: Entry, path: str) -> NodeRow:
        node = entry.message
        weights = map(held_by, filter(None, set(entry.inputs)))
        return NodeRow(
            node.name or "",
            node.op_type or "",
            node.domain or "",
            tuple(map(input_text, entry.inputs) if inline_constants else node._input),
            tuple(node._output),
            tuple([spelt((slot and type_of(slot)) or "") for slot in entry.outputs]),
            sum([element_count(dims_of(held)) for held in weights if held]),
            attribute_texts(node) if node._attribute else {},
            path,
        )

    roots = [scope_of(model.graph.proto, model.proto)]
    every = all_placed(roots + [scope_of(f.proto) for f in model.functions if functions])
    return Table(NodeRow, [row(each.entry, each.path) for each in every if is_listed(each.entry)])
