# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Concat."""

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

SIGNATURES = standard_signatures("", "Concat")


class Concat(Operator, domain="", op_type="Concat"):
    """Joins tensors end to end along an axis that they already have.

    `Concat(inputs...) -> concat_result`, in any opset. Its versions: 1, 4, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Concat.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    inputs: Member[tuple[Value, ...]] = port_member()
    """The parts, equal in size on every other axis.

    Inputs from position 0 on. Type `T`: double, float, float16. From opset 4 also bool,
    complex64, complex128, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    From opset 13 also bfloat16.
    """

    concat_result: Member[Value] = port_member()
    """The parts end to end, in the order given.

    Output 0. Type `T`: double, float, float16. From opset 4 also bool, complex64,
    complex128, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64. From opset
    13 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that grows.

    From opset 1: attribute, by default 1. From opset 4: required attribute.
    """


class Concat_1(Operator, domain="", op_type="Concat"):
    """Joins tensors end to end along an axis that they already have.

    `Concat(inputs...) -> concat_result`, version 1.

    https://onnx.ai/onnx/operators/onnx__Concat.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    inputs: Member[tuple[Value, ...]] = port_member()
    """The parts, equal in size on every other axis.

    Inputs from position 0 on. Type `T`: double, float, float16.
    """

    concat_result: Member[Value] = port_member()
    """The parts end to end, in the order given.

    Output 0. Type `T`: double, float, float16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that grows.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls, *inputs: str | Value, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `Concat(inputs...) -> concat_result`. Raises `OperatorError`.

        Joins tensors end to end along an axis that they already have.

        Args:
            inputs: The parts, equal in size on every other axis.
            axis: The axis that grows.
        """
        return make_node(cls, [*inputs], outputs, name, {"axis": axis})


class Concat_4(Operator, domain="", op_type="Concat"):
    """Joins tensors end to end along an axis that they already have.

    `Concat(inputs...) -> concat_result`, versions 4, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Concat.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (4, 11, 13)
    _signatures = SIGNATURES

    inputs: Member[tuple[Value, ...]] = port_member()
    """The parts, equal in size on every other axis.

    Inputs from position 0 on. Type `T`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64. From opset 13
    also bfloat16.
    """

    concat_result: Member[Value] = port_member()
    """The parts end to end, in the order given.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that grows.

    Required attribute.
    """

    @classmethod
    def make(cls, *inputs: str | Value, outputs: Names, name: str = "", axis: int) -> NodeProto:
        """A checked node `Concat(inputs...) -> concat_result`. Raises `OperatorError`.

        Joins tensors end to end along an axis that they already have.

        Args:
            inputs: The parts, equal in size on every other axis.
            axis: The axis that grows.
        """
        return make_node(cls, [*inputs], outputs, name, {"axis": axis})
