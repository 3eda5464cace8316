"""The nodes that onnxruntime removes before it looks for kernels, so that they need none.

A node whose result nothing reads is not among them.
"""

from onnxtyped._semantics.inference.frames import Frame
from onnxtyped.proto import NodeProto


class Dropped:
    def __init__(self, frame: Frame) -> None:
        self.frame = frame

    def has(self, node: NodeProto) -> bool:
        return False
