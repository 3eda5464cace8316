# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ArgMin."""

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

SIGNATURES = standard_signatures("", "ArgMin")


class ArgMin(Operator, domain="", op_type="ArgMin"):
    """Finds where along an axis the smallest element stands.

    `ArgMin(data) -> reduced`, in any opset. Its versions: 1, 11, 12, 13.

    https://onnx.ai/onnx/operators/onnx__ArgMin.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The values to search.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """

    reduced: Member[Value] = port_member()
    """Positions along `axis`, counted from 0.

    Output 0. Type: int64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis to work along.

    Attribute, by default 0.
    """

    keepdims: AttributeMember[int] = attribute_member()
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """

    select_last_index: AttributeMember[int | None] = attribute_member()
    """Breaks ties: 0 for the earliest position, 1 for the latest.

    From opset 1: absent (None). From opset 12: attribute, by default 0.
    """


class ArgMin_1(Operator, domain="", op_type="ArgMin"):
    """Finds where along an axis the smallest element stands.

    `ArgMin(data) -> reduced`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__ArgMin.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (1, 11)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The values to search.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """

    reduced: Member[Value] = port_member()
    """Positions along `axis`, counted from 0.

    Output 0. Type: int64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis to work along.

    Attribute, by default 0.
    """

    keepdims: AttributeMember[int] = attribute_member()
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ArgMin(data) -> reduced`. Raises `OperatorError`.

        Finds where along an axis the smallest element stands.

        Args:
            data: The values to search.
            axis: The axis to work along.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """
        return make_node(cls, [data], outputs, name, {"axis": axis, "keepdims": keepdims})


class ArgMin_12(Operator, domain="", op_type="ArgMin"):
    """Finds where along an axis the smallest element stands.

    `ArgMin(data) -> reduced`, versions 12, 13.

    https://onnx.ai/onnx/operators/onnx__ArgMin.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (12, 13)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The values to search.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """

    reduced: Member[Value] = port_member()
    """Positions along `axis`, counted from 0.

    Output 0. Type: int64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis to work along.

    Attribute, by default 0.
    """

    keepdims: AttributeMember[int] = attribute_member()
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """

    select_last_index: AttributeMember[int] = attribute_member()
    """Breaks ties: 0 for the earliest position, 1 for the latest.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
        select_last_index: int | None = None,
    ) -> NodeProto:
        """A checked node `ArgMin(data) -> reduced`. Raises `OperatorError`.

        Finds where along an axis the smallest element stands.

        Args:
            data: The values to search.
            axis: The axis to work along.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
            select_last_index: Breaks ties: 0 for the earliest position, 1 for the latest.
        """
        return make_node(
            cls,
            [data],
            outputs,
            name,
            {"axis": axis, "keepdims": keepdims, "select_last_index": select_last_index},
        )
