"""Where onnxruntime's optimiser lets an input through that the graph as written would not."""

from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._semantics.op import Op, Undecided
from onnxtyped._types.size_math import ceil_divide, maximum, minimum
from onnxtyped._types.sizes import Expr, lower
from onnxtyped.proto import NodeProto
from onnxtyped_generated.traits import NEUTRAL


class Fusions:
    """A Gather whose indices are a Range becomes a Slice, which stops at the table's end. So the
    Gather demands nothing, and later nodes are left to demand that its result is long enough."""

    def __init__(self) -> None:
        self._writers: dict[int, dict[str, NodeProto]] = {}

    def __call__(
        self, frame: Frame, node: NodeProto, position: int, made: list[Fact]
    ) -> list[Fact]:
        if node._op_type != "Gather" or len(node._input) != 2 or not made[0].shape:
            return made
        data, indices = map(frame.fact, node._input)
        if indices.rank != 1 or not (source := self._range_behind(frame, node._input[1])):
            return made
        del frame.demands[position]
        shape = list(made[0].shape)
        try:
            axis = Op.of(node, frame.opsets, frame.arguments).get_int("axis") % Op.need(data.rank)
            (start,), _, (step,) = (Op.need(frame.fact(name).values) for name in source.input)
            size, count = Op.need(Op.need(data.shape)[axis]), Op.need(shape[axis])
            if not (isinstance(start, (int, Expr)) and isinstance(step, int)):
                raise Undecided
            is_plain = lower(start) >= 0 and step > 0
            room = ceil_divide(maximum(size - start, 0), step) if is_plain else None
            shape[axis] = None if room is None else minimum(count, room)
        except (Undecided, ValueError):
            shape = [None] * len(shape)
        return [Fact("tensor", made[0].dtype, tuple(shape))]

    def _range_behind(self, frame: Frame, name: str) -> NodeProto | None:
        """Through the nodes that do nothing, since those are removed first."""
        if id(frame.body) not in self._writers:
            nodes = frame.body._node
            self._writers[id(frame.body)] = {n._output[0]: n for n in nodes if n._output}
        writers, seen = self._writers[id(frame.body)], set()
        while (node := writers.get(name)) and node._op_type != "Range" and name not in seen:
            seen.add(name)
            op, reads = Op.of(node, frame.opsets), list(node.input)
            if op.op_type in NEUTRAL:
                reads = [n for n in reads if frame.fact(n).values != (NEUTRAL[op.op_type],)]
            elif op.has_trait("cast", "reshaping") or op.op_type == "Expand":
                reads = reads[:1]
            else:
                return None
            if len(reads) != 1 or frame.fact(reads[0])[:3] != frame.fact(name)[:3]:
                return None
            name = reads[0]
        return node if node and node._op_type == "Range" else None
