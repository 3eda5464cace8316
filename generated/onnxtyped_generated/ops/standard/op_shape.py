# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Shape."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Shape")


class Shape(Operator, domain="", op_type="Shape"):
    """Reads a tensor's sizes at run time, as a vector.

    `Shape(data) -> shape`, in any opset. Its versions: 1, 13, 15, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    shape: Member[Value] = port_member()
    end: AttributeMember[int | None] = attribute_member()
    start: AttributeMember[int | None] = attribute_member()


class Shape_1(Operator, domain="", op_type="Shape"):
    """Reads a tensor's sizes at run time, as a vector.

    `Shape(data) -> shape`, versions 1, 13.

    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (1, 13)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    shape: Member[Value] = port_member()

    @classmethod
    def make(cls, data: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Shape(data) -> shape`. Raises `OperatorError`.

        Reads a tensor's sizes at run time, as a vector.

        Args:
            data: The tensor to measure; its elements are not read.
        """
        return make_node(cls, [data], outputs, name, {})


class Shape_15(Operator, domain="", op_type="Shape"):
    """Reads a tensor's sizes at run time, as a vector.

    `Shape(data) -> shape`, versions 15, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (15, 19, 21, 23, 24, 25)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    shape: Member[Value] = port_member()
    end: AttributeMember[int | None] = attribute_member()
    start: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        end: int | None = None,
        start: int | None = None,
    ) -> NodeProto:
        """A checked node `Shape(data) -> shape`. Raises `OperatorError`.

        Reads a tensor's sizes at run time, as a vector.

        Args:
            data: The tensor to measure; its elements are not read.
            end: The axis to stop before, as in `shape[start:end]`; unset, none is left off.
            start: The first axis to report, as in `shape[start:end]`.
        """
        return make_node(cls, [data], outputs, name, {"end": end, "start": start})
