"""Keeps the file from swelling: new constants are paid for with the bytes that were removed."""

from collections.abc import Collection, Iterable

from onnxtyped._graph.constants import held_by, is_constant
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._tensors.layout import is_external
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._wire.codec import to_chunks
from onnxtyped.proto import ModelProto, NodeProto, TensorProto

MOST_GROWTH = 16 << 10
"""What one change may add, however much was saved elsewhere."""
SLIGHT_GROWTH = 256
_CREDIT = 1024
"""What slight growth may add up to when nothing was saved, so that small models fold too."""
_MEASURED_FROM = 256
_FURTHEST = 200
"""How many nodes are followed upstream, which keeps long chains linear."""


def tensor_bytes(tensor: TensorProto) -> int:
    """About what the tensor takes in the file. Integers in a typed field may take a byte each."""
    size = Tensor(tensor).nbytes
    if size >= _MEASURED_FROM and not is_external(tensor):
        return to_chunks(tensor).size
    return size + len(tensor.name or "")


def node_bytes(node: NodeProto) -> int:
    """At least what the node takes in the file, without its graphs."""
    texts = (*node._input, *node._output, node.name or "", node.op_type or "")
    held = sum(tensor_bytes(attribute.t) for attribute in node._attribute if attribute.t)
    return sum(map(len, texts)) + 2 * len(texts) + held


def orphans(
    entries: Iterable[Entry], kept: Collection[Slot] = (), most: int = _FURTHEST
) -> tuple[set[Entry], set[Slot]]:
    """`entries` with the nodes that only they need, and the constants that only those read."""
    gone, weights = set(entries), set()
    lost: dict[Slot, int] = {}

    def is_unread(slot: Slot) -> bool:
        return lost.get(slot, 0) == len(slot.uses) and slot not in kept and not slot.is_output

    pending = list(gone)
    while pending and len(gone) < most:
        for slot in filter(None, pending.pop().inputs):
            lost[slot] = lost.get(slot, 0) + 1
            producer = slot.producer
            if producer is None or is_constant(producer.message):
                if is_unread(slot):
                    weights.add(slot)
            elif producer not in gone and all(map(is_unread, filter(None, producer.outputs))):
                gone.add(producer)
                pending.append(producer)
    return gone, weights


def bytes_of(nodes: Iterable[Entry], weights: Iterable[Slot]) -> int:
    held = map(held_by, weights)
    dense = sum(tensor_bytes(tensor) for tensor in held if isinstance(tensor, TensorProto))
    return dense + sum(node_bytes(entry.message) for entry in nodes)


def _model_bytes(model: ModelProto) -> int:
    encoded = to_chunks(model)
    return encoded.size + sum(Tensor(each).nbytes for each in encoded.tensors if is_external(each))


class Budget:
    def __init__(self, model: ModelProto) -> None:
        self._model, self._original = model, _model_bytes(model)
        self._saved: int | None = None
        self.effort = (256 << 20) + 32 * self._original
        """How many more bytes folding may read and make. A few nodes can ask for any amount."""

    def recount(self) -> None:
        """Has the model measured again, once something would grow it."""
        self._saved = None

    def spend(self, growth: int) -> bool:
        """Whether the file may grow by this many bytes. If so, they count as spent."""
        if growth <= 0 or growth > MOST_GROWTH:
            return growth <= 0
        if self._saved is None:
            self._saved = self._original - _model_bytes(self._model)
        if growth > self._saved + (_CREDIT if growth <= SLIGHT_GROWTH else 0):
            return False
        self._saved -= growth
        return True
