"""A node with the facts that inference found for its inputs and outputs."""

from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, Shape
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._semantics.op import Op, Undecided, signature_in
from onnxtyped._types.sizes import Size, fresh, product
from onnxtyped.proto import NodeProto


def shape_of(fact: Fact) -> Shape:
    """A tensor's shape. An unknown size equals no other."""
    if fact.shape is None:
        raise Undecided("a rank is not known")
    return tuple([fresh() if size is None else size for size in fact.shape])


class Inferred(Op):
    """What reads a shape raises `Undecided` without a rank."""

    def __init__(self, node: NodeProto, frame: Frame) -> None:
        super().__init__(node, signature_in(node, frame.opsets), frame.arguments)
        self.frame = frame

    def port(self, index: int) -> str:
        port = self.signature.input_at(index)
        return port.name if port else ""

    def has(self, index: int) -> bool:
        return super().has(index) and self.node._input[index] not in self.frame.omitted

    def fact(self, index: int) -> Fact:
        return self.frame.fact(self.node._input[index]) if self.has(index) else UNKNOWN

    def ints(self, index: int) -> tuple[int, ...] | None:
        numbers = self.fact(index).constant
        return None if numbers is None else tuple(map(int, numbers))

    def shape(self, index: int = 0) -> Shape:
        return shape_of(self.fact(index))

    def size(self, index: int) -> Size:
        return product(self.shape(index))

    def result_fact(self) -> Fact:
        return next(map(self.frame.fact, self.node._output), UNKNOWN)

    def result(self, index: int = 0) -> Shape:
        return shape_of(self.frame.fact(self.node._output[index]))
