"""Keeps one of each set of equal constants, and of nodes that compute the same."""

import hashlib
from collections import ChainMap
from collections.abc import Hashable

from onnxtyped._files.side_files import raw_payload
from onnxtyped._graph import names
from onnxtyped._graph.constants import is_constant
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._passes.simplify.operation import is_pinned
from onnxtyped._passes.simplify.workspace import Workspace
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import standard_domain
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._wire.codec import encode
from onnxtyped._wire.payload import LARGE
from onnxtyped.proto import AttributeType, DataType, NodeProto, TensorProto

_RANDOM = frozenset(
    {
        *("Bernoulli", "Dropout", "Multinomial"),
        *("RandomNormal", "RandomNormalLike", "RandomUniform", "RandomUniformLike"),
    }
)
_GRAPHS = (AttributeType.GRAPH, AttributeType.GRAPHS)
_COMMUTATIVE = frozenset({"Add", "And", "Equal", "Mul", "Or", "Xor"})


def _digest(tensor: TensorProto) -> bytes:
    digest = hashlib.sha256()
    for block in raw_payload(tensor).blocks():
        digest.update(block.view())
    return digest.digest()


class Merger:
    """Values are looked up among those that stand earlier, here or in a graph around."""

    def __init__(self, work: Workspace) -> None:
        self.work = work
        self._previews: dict[Slot, Hashable] = {}
        self._digests: dict[Slot, bytes] = {}
        self._pure: dict[int, bool] = {}

    def sweep(self) -> None:
        self._merge_in(self.work.root, ChainMap(), ChainMap())

    def _merge_in(
        self, scope: Scope, constants: ChainMap[Hashable, Slot], nodes: ChainMap[Hashable, Entry]
    ) -> None:
        work = self.work
        for mention in list(scope.lists.get("initializer", ())):
            self._merge_constant(mention.slot, constants)
        for entry in list(scope.nodes):
            for child in entry.children:
                self._merge_in(child, constants.new_child(), nodes.new_child())
            if is_constant(entry.message) and entry.outputs and entry.outputs[0]:
                self._merge_constant(entry.outputs[0], constants)
            elif entry.is_placed and (key := self._key(entry)):
                earlier = nodes.get(key)
                if earlier is None or not earlier.is_placed:
                    nodes[key] = entry
                elif self._merge_node(entry, earlier):
                    work.count("repeated nodes merged")

    def _merge_constant(self, slot: Slot, constants: ChainMap[Hashable, Slot]) -> None:
        """A large weight is read in full only if another of its shape begins as it does."""
        if (tensor := self.work.stored(slot)) is None or not slot.uses:
            return
        if slot not in self._previews:
            is_text = tensor.data_type == DataType.STRING
            start = (
                tuple(tensor.string_data) if is_text else raw_payload(tensor).part(0, LARGE).read()
            )
            self._previews[slot] = tensor.data_type, tuple(tensor.dims), start
        preview = self._previews[slot]
        first = constants.setdefault(preview, slot)
        if (
            first is not slot
            and tensor.data_type != DataType.STRING
            and Tensor(tensor).nbytes > LARGE
        ):
            constants.setdefault((preview, self._digest_of(first)), first)
            first = constants.setdefault((preview, self._digest_of(slot)), slot)
        if first is not slot and first.is_defined:
            self.work.merge(slot, first)
            self.work.count("equal constants merged")

    def _digest_of(self, slot: Slot) -> bytes | None:
        if slot not in self._digests and (tensor := self.work.stored(slot)):
            self._digests[slot] = _digest(tensor)
        return self._digests.get(slot)

    def _key(self, entry: Entry) -> Hashable:
        node = entry.message
        if entry.children or not any(entry.outputs) or not self._is_pure(node):
            return None
        if any(slot and slot.mentions and is_pinned(slot) for slot in entry.outputs):
            return None
        op = self.work.operation(entry)
        inputs: Hashable = tuple(entry.inputs)
        if op and op.op_type in _COMMUTATIVE and op.signature.since >= 7:
            inputs = frozenset(entry.inputs)
        settings = tuple(sorted(map(encode, node.attribute))) if node.attribute else ()
        outputs = tuple([slot is None for slot in entry.outputs])
        return standard_domain(node.domain), node.op_type, node.overload, inputs, settings, outputs

    def _is_pure(self, node: NodeProto) -> bool:
        """Whether equal inputs give equal outputs. Of another's operator we cannot tell."""
        if any(each.ref_attr_name and each.type in _GRAPHS for each in node.attribute):
            return False
        if function := self.work.called(node):
            if id(function) not in self._pure:
                self._pure[id(function)] = False  # in case it calls itself
                inner = (each for body in names.bodies(function) for each in body.node)
                holds_graphs = any(each.g or each.graphs for each in function.attribute_proto)
                self._pure[id(function)] = not holds_graphs and all(map(self._is_pure, inner))
            return self._pure[id(function)]
        domain, op_type = standard_domain(node.domain), node.op_type or ""
        is_known = domain in ("", "ai.onnx.ml") and signature_of(domain, op_type, None) is not None
        return is_known and op_type not in _RANDOM

    def _merge_node(self, entry: Entry, earlier: Entry) -> bool:
        pairs = zip(entry.outputs, earlier.outputs, strict=True)
        twins = [(old, new) for old, new in pairs if old and new]
        if not any(old.is_output for old, _ in twins):
            for old, new in twins:
                self.work.merge(old, new)
            return True
        op = self.work.operation(entry)
        if op is None or len(twins) > 1 or op.op_type == "Identity":
            return False
        return self.work.bypass(op, twins[0][1])
