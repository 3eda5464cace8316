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
        self._writers: dict[Frame, dict[str, NodeProto | None]] = {}
        """Once a name has been followed, it has the Range that it leads to, or None."""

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
        if frame not in self._writers:
            self._writers[frame] = {n._output[0]: n for n in frame.body._node if n._output}
        writers, passed = self._writers[frame], []
        while (node := writers.get(name)) and node._op_type != "Range":
            passed.append(name)
            del writers[name]
            name = _passed_on(frame, node)
        writers.update(dict.fromkeys(passed, node))
        return node


def _passed_on(frame: Frame, node: NodeProto) -> str:
    """The input that the node gives unchanged, or an empty string."""
    op, reads = Op.of(node, frame.opsets), list(node.input)
    if op.op_type in NEUTRAL:
        reads = [name for name in reads if frame.fact(name).values != (NEUTRAL[op.op_type],)]
    else:
        reads = reads[: op.has_trait("cast", "reshaping") or op.op_type == "Expand"]
    is_same = len(reads) == 1 and frame.fact(reads[0])[:3] == frame.fact(node.output[0])[:3]
    return reads[0] if is_same else ""
