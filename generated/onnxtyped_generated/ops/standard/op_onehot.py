# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator OneHot."""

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

SIGNATURES = standard_signatures("", "OneHot")


class OneHot(Operator, domain="", op_type="OneHot"):
    """Turns each class number into a vector that marks its position.

    `OneHot(indices, depth, values) -> output`, in any opset. Its versions: 9, 11, 28.

    https://onnx.ai/onnx/operators/onnx__OneHot.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    indices: Member[Value] = port_member()
    """The class numbers.

    Input 0. Type `T1`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """

    depth: Member[Value] = port_member()
    """How many classes there are, as a single number.

    Input 1. Type `T2`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """

    values: Member[Value] = port_member()
    """A pair: first the background, then the mark.

    Input 2. Type `T3`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    output: Member[Value] = port_member()
    """Like `indices`, with one more axis that is `depth` long.

    Output 0. Type `T3`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """Where the new axis stands; -1 is last.

    Attribute, by default -1.
    """


class OneHot_9(Operator, domain="", op_type="OneHot"):
    """Turns each class number into a vector that marks its position.

    `OneHot(indices, depth, values) -> output`, versions 9, 11, 28.

    https://onnx.ai/onnx/operators/onnx__OneHot.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (9, 11, 28)
    _signatures = SIGNATURES

    indices: Member[Value] = port_member()
    """The class numbers.

    Input 0. Type `T1`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """

    depth: Member[Value] = port_member()
    """How many classes there are, as a single number.

    Input 1. Type `T2`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """

    values: Member[Value] = port_member()
    """A pair: first the background, then the mark.

    Input 2. Type `T3`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    output: Member[Value] = port_member()
    """Like `indices`, with one more axis that is `depth` long.

    Output 0. Type `T3`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """Where the new axis stands; -1 is last.

    Attribute, by default -1.
    """

    @classmethod
    def make(
        cls,
        indices: str | Value,
        depth: str | Value,
        values: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `OneHot(indices, depth, values) -> output`. Raises `OperatorError`.

        Turns each class number into a vector that marks its position.

        Args:
            indices: The class numbers.
            depth: How many classes there are, as a single number.
            values: A pair: first the background, then the mark.
            axis: Where the new axis stands; -1 is last.
        """
        return make_node(cls, [indices, depth, values], outputs, name, {"axis": axis})
