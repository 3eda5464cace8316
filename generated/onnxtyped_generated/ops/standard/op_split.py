# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Split."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    AttributeMember,
    Member,
    MovedMember,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    moved_member,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Split")


class Split(Operator, domain="", op_type="Split"):
    """Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

    `Split(input, split?) -> outputs...`, in any opset. Its versions: 1, 2, 11, 13, 18.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to cut.

    Input 0. Type `T`: double, float, float16. From opset 2 also bool, complex64,
    complex128, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64. From opset
    13 also bfloat16.
    """

    split: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    """How long each piece is, adding up to the axis; give this or `num_outputs`.

    From opset 1: optional input 1 or optional attribute. From opset 2: optional attribute.
    From opset 13: optional input 1. Type: int64.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """The pieces, in order.

    Outputs from position 0 on. Type `T`: double, float, float16. From opset 2 also bool,
    complex64, complex128, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    From opset 13 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that is cut.

    Attribute, by default 0.
    """

    num_outputs: AttributeMember[int | None] = attribute_member()
    """How many equal pieces to cut; the last is shorter if they do not come out even.

    From opset 1: absent (None). From opset 18: optional attribute.
    """


class Split_1(Operator, domain="", op_type="Split"):
    """Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

    `Split(input, split?) -> outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to cut.

    Input 0. Type `T`: double, float, float16.
    """

    split: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    """How long each piece is, adding up to the axis; absent, the pieces are equal.

    Optional input 1 or optional attribute. Type `T`: double, float, float16.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """The pieces, in order.

    Outputs from position 0 on. Type `T`: double, float, float16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that is cut.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        split_input: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        split: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Split(input, split?) -> outputs...`. Raises `OperatorError`.

        Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

        Args:
            input: The tensor to cut.
            split_input: How long each piece is, adding up to the axis; absent, the pieces are equal.
            axis: The axis that is cut.
            split: How long each piece is, adding up to the axis; absent, the pieces are equal.
        """
        return make_node(cls, [input, split_input], outputs, name, {"axis": axis, "split": split})


class Split_2(Operator, domain="", op_type="Split"):
    """Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

    `Split(input) -> outputs...`, versions 2, 11.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (2, 11)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to cut.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """The pieces, in order.

    Outputs from position 0 on. Type `T`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that is cut.

    Attribute, by default 0.
    """

    split: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How long each piece is, adding up to the axis; absent, the pieces are equal.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        split: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Split(input) -> outputs...`. Raises `OperatorError`.

        Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

        Args:
            input: The tensor to cut.
            axis: The axis that is cut.
            split: How long each piece is, adding up to the axis; absent, the pieces are equal.
        """
        return make_node(cls, [input], outputs, name, {"axis": axis, "split": split})


class Split_13(Operator, domain="", op_type="Split"):
    """Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

    `Split(input, split?) -> outputs...`, version 13.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (13,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to cut.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    split: Member[Value | None] = port_member()
    """How long each piece is, adding up to the axis; absent, the pieces are equal.

    Optional input 1. Type: int64.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """The pieces, in order.

    Outputs from position 0 on. Type `T`: bfloat16, bool, complex64, complex128, double,
    float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that is cut.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        split: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `Split(input, split?) -> outputs...`. Raises `OperatorError`.

        Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

        Args:
            input: The tensor to cut.
            split: How long each piece is, adding up to the axis; absent, the pieces are equal.
            axis: The axis that is cut.
        """
        return make_node(cls, [input, split], outputs, name, {"axis": axis})


class Split_18(Operator, domain="", op_type="Split"):
    """Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

    `Split(input, split?) -> outputs...`, version 18.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    __slots__ = ()
    _made_for = 18
    _versions = (18,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to cut.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    split: Member[Value | None] = port_member()
    """How long each piece is, adding up to the axis; give this or `num_outputs`.

    Optional input 1. Type: int64.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """The pieces, in order.

    Outputs from position 0 on. Type `T`: bfloat16, bool, complex64, complex128, double,
    float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that is cut.

    Attribute, by default 0.
    """

    num_outputs: AttributeMember[int | None] = attribute_member()
    """How many equal pieces to cut; the last is shorter if they do not come out even.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        split: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        num_outputs: int | None = None,
    ) -> NodeProto:
        """A checked node `Split(input, split?) -> outputs...`. Raises `OperatorError`.

        Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

        Args:
            input: The tensor to cut.
            split: How long each piece is, adding up to the axis; give this or `num_outputs`.
            axis: The axis that is cut.
            num_outputs: How many equal pieces to cut; the last is shorter if they do not come out even.
        """
        return make_node(
            cls, [input, split], outputs, name, {"axis": axis, "num_outputs": num_outputs}
        )
