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
    reduced: Member[Value] = port_member()
    axis: AttributeMember[int] = attribute_member()
    keepdims: AttributeMember[int] = attribute_member()
    select_last_index: AttributeMember[int | None] = attribute_member()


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
    reduced: Member[Value] = port_member()
    axis: AttributeMember[int] = attribute_member()
    keepdims: AttributeMember[int] = attribute_member()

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
    reduced: Member[Value] = port_member()
    axis: AttributeMember[int] = attribute_member()
    keepdims: AttributeMember[int] = attribute_member()
    select_last_index: AttributeMember[int] = attribute_member()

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
