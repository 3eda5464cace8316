# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Scatter."""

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

SIGNATURES = standard_signatures("", "Scatter")


class Scatter(Operator, domain="", op_type="Scatter"):
    """The old name of ScatterElements: a copy with single elements overwritten along an axis.

    `Scatter(data, indices, updates) -> output`, in any opset. Its versions: 9, 11.
    Deprecated from opset 11.

    https://onnx.ai/onnx/operators/onnx__Scatter.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to start from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    indices: Member[Value] = port_member()
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """

    updates: Member[Value] = port_member()
    """What to write, one element for each index.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The changed copy of `data`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that the indices count along.

    Attribute, by default 0.
    """


class Scatter_9(Operator, domain="", op_type="Scatter"):
    """The old name of ScatterElements: a copy with single elements overwritten along an axis.

    `Scatter(data, indices, updates) -> output`, version 9.

    https://onnx.ai/onnx/operators/onnx__Scatter.html
    """

    __slots__ = ()
    _made_for = 9
    _versions = (9,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to start from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    indices: Member[Value] = port_member()
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """

    updates: Member[Value] = port_member()
    """What to write, one element for each index.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The changed copy of `data`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that the indices count along.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `Scatter(data, indices, updates) -> output`. Raises `OperatorError`.

        The old name of ScatterElements: a copy with single elements overwritten along an
        axis.

        Args:
            data: The tensor to start from.
            indices: Where on `axis` each update lands; shaped like `updates`.
            updates: What to write, one element for each index.
            axis: The axis that the indices count along.
        """
        return make_node(cls, [data, indices, updates], outputs, name, {"axis": axis})


class Scatter_11(Operator, domain="", op_type="Scatter"):
    """The old name of ScatterElements: a copy with single elements overwritten along an axis.

    `Scatter(data, indices, updates) -> output`, version 11. Deprecated from opset 11.

    https://onnx.ai/onnx/operators/onnx__Scatter.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (11,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to start from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    indices: Member[Value] = port_member()
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """

    updates: Member[Value] = port_member()
    """What to write, one element for each index.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The changed copy of `data`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that the indices count along.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `Scatter(data, indices, updates) -> output`. Raises `OperatorError`.

        The old name of ScatterElements: a copy with single elements overwritten along an
        axis.

        Args:
            data: The tensor to start from.
            indices: Where on `axis` each update lands; shaped like `updates`.
            updates: What to write, one element for each index.
            axis: The axis that the indices count along.
        """
        return make_node(cls, [data, indices, updates], outputs, name, {"axis": axis})
