# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Slice."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        1,
        (Port("data", "data", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {
            "axes": Setting(AttributeType.INTS),
            "ends": Setting(AttributeType.INTS, required=True),
            "starts": Setting(AttributeType.INTS, required=True),
        },
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        10,
        (
            Port("data", "data", "single", "T"),
            Port("starts", "starts", "single", "Tind"),
            Port("ends", "ends", "single", "Tind"),
            Port("axes", "axes", "optional", "Tind"),
            Port("steps", "steps", "optional", "Tind"),
        ),
        (Port("output", "output", "single", "T"),),
        {},
        (3, 5),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "Tind": "tensor(int32)|tensor(int64)",
        },
    ),
    Signature(
        11,
        (
            Port("data", "data", "single", "T"),
            Port("starts", "starts", "single", "Tind"),
            Port("ends", "ends", "single", "Tind"),
            Port("axes", "axes", "optional", "Tind"),
            Port("steps", "steps", "optional", "Tind"),
        ),
        (Port("output", "output", "single", "T"),),
        {},
        (3, 5),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "Tind": "tensor(int32)|tensor(int64)",
        },
    ),
    Signature(
        13,
        (
            Port("data", "data", "single", "T"),
            Port("starts", "starts", "single", "Tind"),
            Port("ends", "ends", "single", "Tind"),
            Port("axes", "axes", "optional", "Tind"),
            Port("steps", "steps", "optional", "Tind"),
        ),
        (Port("output", "output", "single", "T"),),
        {},
        (3, 5),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "Tind": "tensor(int32)|tensor(int64)",
        },
    ),
)


class Slice(Operator, domain="", op_type="Slice"):
    """`Slice(data, starts, ends, axes?, steps?) -> output`, in any opset. Its versions: 1, 10,
    11, 13.

    https://onnx.ai/onnx/operators/onnx__Slice.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = member()
    """Input 0."""

    starts: Member[Value | tuple[int, ...]] = member()
    """From opset 1: required attribute. From opset 10: input 1."""

    ends: Member[Value | tuple[int, ...]] = member()
    """From opset 1: required attribute. From opset 10: input 2."""

    axes: Member[Value | tuple[int, ...] | None] = member()
    """From opset 1: optional attribute. From opset 10: optional input 3."""

    steps: Member[Value | None] = member()
    """From opset 1: absent (None). From opset 10: optional input 4."""

    output: Member[Value] = member()
    """Output 0."""


class Slice_1(Operator, domain="", op_type="Slice"):
    """`Slice(data) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Slice.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    data: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    axes: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    ends: Member[tuple[int, ...]] = member()
    """Required attribute."""

    starts: Member[tuple[int, ...]] = member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        ends: Sequence[int],
        starts: Sequence[int],
    ) -> NodeProto:
        """A checked node `Slice(data) -> output`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"axes": axes, "ends": ends, "starts": starts})


class Slice_10(Operator, domain="", op_type="Slice"):
    """`Slice(data, starts, ends, axes?, steps?) -> output`, version 10 or 11 or 13.

    https://onnx.ai/onnx/operators/onnx__Slice.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10, 11, 13)

    data: Member[Value] = member()
    """Input 0."""

    starts: Member[Value] = member()
    """Input 1."""

    ends: Member[Value] = member()
    """Input 2."""

    axes: Member[Value | None] = member()
    """Optional input 3."""

    steps: Member[Value | None] = member()
    """Optional input 4."""

    output: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        starts: str | Value,
        ends: str | Value,
        axes: str | Value | None = None,
        steps: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Slice(data, starts, ends, axes?, steps?) -> output`. Raises
        `OperatorError`.
        """
        return make_node(cls, [data, starts, ends, axes, steps], outputs, name, {})
