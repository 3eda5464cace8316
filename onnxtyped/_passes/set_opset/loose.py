"""Converts what an expression is about to put into a model of another opset."""

from collections.abc import Callable, Mapping

from onnxtyped._graph.scopes import scope_of
from onnxtyped._passes.set_opset.nodes import convert_node
from onnxtyped._passes.set_opset.site import OLDEST_OPSET, Evidence, Site
from onnxtyped._passes.written_out.basics import Refusal, require
from onnxtyped._schema.domains import standard_domain
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact
from onnxtyped._semantics.op import Undecided
from onnxtyped._types.value_types import write_type
from onnxtyped._wire.structure import deep_copy
from onnxtyped.errors import EditError
from onnxtyped.proto import GraphProto, ModelProto, NodeProto, OperatorSetIdProto, ValueInfoProto


class _LooseSite(Site):
    """A model of the one node, with the facts and the names of the place that it is going to."""

    def __init__(
        self, node: NodeProto, target: int, facts: Mapping[str, Fact], fresh: Callable[[str], str]
    ) -> None:
        domain, graph = standard_domain(node.domain), GraphProto(node=[deep_copy(node)])
        for name, fact in facts.items():
            side = graph.output if name in node.output else graph.input
            side.append(ValueInfoProto(name=name, type=write_type(fact.to_type())))
        imports = [OperatorSetIdProto(domain=domain, version=target)]
        model = ModelProto(graph=graph, opset_import=imports)
        super().__init__(Evidence(model), scope_of(graph, model), domain, target, None)
        self._facts, self._fresh = facts, fresh

    def fresh(self, stem: str) -> str:
        self.made[name := self._fresh(stem)] = UNKNOWN
        return name

    def fact(self, name: str) -> Fact:
        return self.made.get(name) or self._facts.get(name, UNKNOWN)


def converted_node(
    node: NodeProto,
    source: int,
    target: int,
    facts: Mapping[str, Fact],
    fresh: Callable[[str], str],
) -> list[NodeProto]:
    """The nodes that mean in opset `target` what `node` means in `source`. The nodes in its graphs
    are in `target` already. `facts` has its inputs, what its graphs read, and its outputs. Raises
    `EditError` with the cause."""
    site = _LooseSite(node, target, facts, fresh)
    try:
        require(site.domain or target >= OLDEST_OPSET, f"it converts from opset {OLDEST_OPSET} on")
        (entry,) = site.scope.nodes
        return [deep_copy(each) for each in convert_node(site, entry.message, source)]
    except (Refusal, Undecided) as cause:
        raise EditError(str(cause)) from None
