# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Range."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    DataType,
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

SIGNATURES = standard_signatures("", "Range")


class Range(Operator, domain="", op_type="Range"):
    """Counts in even steps, like `numpy.arange(start, limit, delta)`.

    `Range(start, limit, delta) -> output`, in any opset. Its versions: 11, 27.

    https://onnx.ai/onnx/operators/onnx__Range.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    start: Member[Value] = port_member()
    """The scalar to count from.

    Input 0. Type `T`: double, float, int16, int32, int64. From opset 27 also bfloat16,
    float16.
    """

    limit: Member[Value] = port_member()
    """The scalar to stop short of.

    Input 1. Type `T`: double, float, int16, int32, int64. From opset 27 also bfloat16,
    float16.
    """

    delta: Member[Value] = port_member()
    """The scalar step; negative counts down.

    Input 2. Type `T`: double, float, int16, int32, int64. From opset 27 also bfloat16,
    float16.
    """

    output: Member[Value] = port_member()
    """A vector of `ceil((limit - start) / delta)` numbers, or an empty one.

    Output 0. Type `T`: double, float, int16, int32, int64. From opset 27 also bfloat16,
    float16.
    """

    stash_type: AttributeMember[DataType | None] = attribute_member()
    """The element type in which 16-bit floats are counted.

    From opset 11: absent (None). From opset 27: attribute, by default DataType(1).
    """


class Range_11(Operator, domain="", op_type="Range"):
    """Counts in even steps, like `numpy.arange(start, limit, delta)`.

    `Range(start, limit, delta) -> output`, version 11.

    https://onnx.ai/onnx/operators/onnx__Range.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (11,)
    _signatures = SIGNATURES

    start: Member[Value] = port_member()
    """The scalar to count from.

    Input 0. Type `T`: double, float, int16, int32, int64.
    """

    limit: Member[Value] = port_member()
    """The scalar to stop short of.

    Input 1. Type `T`: double, float, int16, int32, int64.
    """

    delta: Member[Value] = port_member()
    """The scalar step; negative counts down.

    Input 2. Type `T`: double, float, int16, int32, int64.
    """

    output: Member[Value] = port_member()
    """A vector of `ceil((limit - start) / delta)` numbers, or an empty one.

    Output 0. Type `T`: double, float, int16, int32, int64.
    """

    @classmethod
    def make(
        cls,
        start: str | Value,
        limit: str | Value,
        delta: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Range(start, limit, delta) -> output`. Raises `OperatorError`.

        Counts in even steps, like `numpy.arange(start, limit, delta)`.

        Args:
            start: The scalar to count from.
            limit: The scalar to stop short of.
            delta: The scalar step; negative counts down.
        """
        return make_node(cls, [start, limit, delta], outputs, name, {})


class Range_27(Operator, domain="", op_type="Range"):
    """Counts in even steps, like `numpy.arange(start, limit, delta)`.

    `Range(start, limit, delta) -> output`, version 27.

    https://onnx.ai/onnx/operators/onnx__Range.html
    """

    __slots__ = ()
    _made_for = 27
    _versions = (27,)
    _signatures = SIGNATURES

    start: Member[Value] = port_member()
    """The scalar to count from.

    Input 0. Type `T`: bfloat16, double, float, float16, int16, int32, int64.
    """

    limit: Member[Value] = port_member()
    """The scalar to stop short of.

    Input 1. Type `T`: bfloat16, double, float, float16, int16, int32, int64.
    """

    delta: Member[Value] = port_member()
    """The scalar step; negative counts down.

    Input 2. Type `T`: bfloat16, double, float, float16, int16, int32, int64.
    """

    output: Member[Value] = port_member()
    """A vector of `ceil((limit - start) / delta)` numbers, or an empty one.

    Output 0. Type `T`: bfloat16, double, float, float16, int16, int32, int64.
    """

    stash_type: AttributeMember[DataType] = attribute_member()
    """The element type in which 16-bit floats are counted.

    Attribute, by default DataType(1).
    """

    @classmethod
    def make(
        cls,
        start: str | Value,
        limit: str | Value,
        delta: str | Value,
        *,
        outputs: Names,
        name: str = "",
        stash_type: DataType | None = None,
    ) -> NodeProto:
        """A checked node `Range(start, limit, delta) -> output`. Raises `OperatorError`.

        Counts in even steps, like `numpy.arange(start, limit, delta)`.

        Args:
            start: The scalar to count from.
            limit: The scalar to stop short of.
            delta: The scalar step; negative counts down.
            stash_type: The element type in which 16-bit floats are counted.
        """
        return make_node(cls, [start, limit, delta], outputs, name, {"stash_type": stash_type})
