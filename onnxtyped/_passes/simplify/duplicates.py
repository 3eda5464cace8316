"""Keeps one of each set of equal constants, and of nodes that compute the same."""

import hashlib
from collections.abc import Hashable, MutableMapping

from onnxtyped._files.side_files import raw_payload
from onnxtyped._graph import names
from onnxtyped._graph.constants import is_constant
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.functions import Functions, Key, every_node, key_of
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.simplify.reader import is_pinned, nested_table
from onnxtyped._passes.simplify.sharing import ALONE, readings
from onnxtyped._passes.simplify.workspace import Workspace
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.traits import has_trait
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._wire.codec import encode
from onnxtyped._wire.payload import LARGE
from onnxtyped.proto import AttributeType, DataType, NodeProto, TensorProto

_GRAPHS = (AttributeType.GRAPH, AttributeType.GRAPHS)


def _is_pure(node: NodeProto) -> bool:
    """Whether equal inputs give equal outputs. Of another's operator we cannot tell."""
    domain = standard_domain(node.domain)
    is_known = domain in ("", "ai.onnx.ml") and signature_of(domain, node.op_type or "", None)
    return bool(is_known) and not has_trait(node, "random") and not _takes_graph(node)


def _takes_graph(node: NodeProto) -> bool:
    return any(each.ref_attr_name and each.type in _GRAPHS for each in node._attribute)


def impure_functions(functions: Functions) -> set[Key]:
    """Those that may give other outputs for equal inputs, themselves or through a call."""
    callers: dict[Key, list[Key]] = {key: [] for key in functions}
    pending = [key for key, f in functions.items() if any(map(names.graphs_in, f.attribute_proto))]
    for key, function in functions.items():
        for node in every_node(function):
            if key_of(node) in callers and not _takes_graph(node):
                callers[key_of(node)].append(key)
            elif not _is_pure(node):
                pending.append(key)
    found = set[Key]()
    while pending:
        if (key := pending.pop()) not in found:
            found.add(key)
            pending += callers[key]
    return found


def _digest(tensor: TensorProto) -> bytes:
    digest = hashlib.sha256()
    for block in raw_payload(tensor).blocks():
        digest.update(block.view())
    return digest.digest()


class Merger:
    """Values are looked up among those that stand earlier, here or in a graph around."""

    def __init__(self, work: Workspace, impure: set[Key]) -> None:
        self.work, self._impure = work, impure
        self._previews: dict[Slot, Hashable] = {}
        self._digests: dict[Slot, bytes] = {}
        self._twins: dict[Slot | None, Slot] = {}
        """For a constant that is kept apart, the first that equals it."""

    def sweep(self) -> None:
        self._merge_in(self.work.root, {}, {})

    def _merge_in(
        self,
        scope: Scope,
        constants: MutableMapping[Hashable, Slot],
        nodes: MutableMapping[Hashable, Entry],
    ) -> None:
        work = self.work
        for mention in list(scope.lists.get("initializer", ())):
            self._merge_constant(mention.slot, constants)
        for entry in list(scope.nodes):
            for child in entry.children:
                self._merge_in(child, nested_table(constants), nested_table(nodes))
            if is_constant(entry.message) and entry.outputs and entry.outputs[0]:
                self._merge_constant(entry.outputs[0], constants)
            elif entry.is_placed and (earlier := self._earlier(entry, nodes)):
                work.count(ChangeKind.REPEATED_NODES_MERGED, self._merge_node(entry, earlier))

    def _earlier(self, entry: Entry, nodes: MutableMapping[Hashable, Entry]) -> Entry | None:
        """Most nodes are told apart by their inputs, and need no closer look."""
        given = tuple(map(self._twins.get, entry.inputs, entry.inputs))
        outline = entry.message.op_type, frozenset(given)
        if (first := nodes.get(outline)) is None:
            nodes[outline] = entry
            return None
        if first.is_placed and (key := self._key(first)):
            nodes.setdefault(key, first)
        earlier = nodes.get(key) if (key := self._key(entry)) else None
        if earlier is None or not earlier.is_placed:
            nodes[key] = entry
            return None
        return earlier

    def _merge_constant(self, slot: Slot, constants: MutableMapping[Hashable, Slot]) -> None:
        """A large weight is read in full only if another of its shape begins as it does."""
        if (tensor := self.work.stored(slot)) is None or not slot.uses:
            return
        if slot not in self._previews:
            is_text = tensor.data_type == DataType.STRING
            start = (
                tuple(tensor.string_data) if is_text else raw_payload(tensor).part(0, LARGE).read()
            )
            self._previews[slot] = tensor.data_type, tuple(tensor._dims), start
        preview = self._previews[slot]
        first = constants.setdefault(preview, slot)
        if (
            first is not slot
            and tensor.data_type != DataType.STRING
            and Tensor(tensor).nbytes > LARGE
        ):
            constants.setdefault((preview, self._digest_of(first)), first)
            first = constants.setdefault((preview, self._digest_of(slot)), slot)
        ways = readings(slot, tensor, self.work.opset)
        self._twins[slot] = first
        first = slot if ALONE in ways else constants.setdefault((first, ways), slot)
        if first is not slot and first.is_defined:
            self.work.merge(slot, first)
            self.work.count(ChangeKind.EQUAL_CONSTANTS_MERGED)

    def _digest_of(self, slot: Slot) -> bytes | None:
        if slot not in self._digests and (tensor := self.work.stored(slot)):
            self._digests[slot] = _digest(tensor)
        return self._digests.get(slot)

    def _key(self, entry: Entry) -> Hashable:
        node = entry.message
        is_pure = key_of(node) not in self._impure if self.work.called(node) else _is_pure(node)
        if entry.children or not any(entry.outputs) or not is_pure or _takes_graph(node):
            return None
        if any(slot and slot.mentions and is_pinned(slot) for slot in entry.outputs):
            return None
        if node.op_type == "Identity" and any(map(self.work.stored, entry.inputs)):
            return None  # it keeps a weight's readers apart
        given = tuple([self._twins.get(slot, slot) for slot in entry.inputs])
        is_unordered = len(given) == 2 and self.work.opset >= 7 and has_trait(node, "commutative")
        # Which of 0 and -0 is the larger depends on their order.
        inputs = frozenset(given) if is_unordered and node.op_type not in ("Max", "Min") else given
        settings = tuple(sorted(map(encode, node._attribute))) if node._attribute else ()
        outputs = tuple([slot is None for slot in entry.outputs])
        return standard_domain(node.domain), node.op_type, node.overload, inputs, settings, outputs

    def _merge_node(self, entry: Entry, earlier: Entry) -> bool:
        if entry in self.work.kept:
            return False
        pairs = zip(entry.outputs, earlier.outputs, strict=True)
        twins = [(old, new) for old, new in pairs if old and new]
        if any(self.work.overclaims(old) or self.work.overclaims(new) for old, new in twins):
            return False
        if not any(old.is_output for old, _ in twins):
            for old, new in twins:
                self.work.unhide(new.scope, new.name)
                self.work.editor.replace_uses(old, new)
            self.work.release(entry.outputs)
            return True
        op = self.work.operation(entry)
        if op is None or len(twins) > 1 or op.op_type == "Identity":
            return False
        return self.work.bypass(op, twins[0][1])
