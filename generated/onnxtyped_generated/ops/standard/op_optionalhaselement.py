# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator OptionalHasElement."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "OptionalHasElement")


class OptionalHasElement(Operator, domain="", op_type="OptionalHasElement"):
    """Tests an optional value, like `is not None`.

    `OptionalHasElement(input?) -> output`, in any opset. Its versions: 15, 18, 28.

    https://onnx.ai/onnx/operators/onnx__OptionalHasElement.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value | None] = port_member()
    """The wrapper to test; a plain value counts as full, and no input as empty.

    From opset 15: input 0. From opset 18: optional input 0. Type `O`: an optional bool,
    complex64, complex128, double, float, float16, int8, int16, int32, int64, string, uint8,
    uint16, uint32, uint64; an optional sequence of those. From opset 18 also bool,
    complex64, complex128, double, float, float16, int8, int16, int32, int64, string, uint8,
    uint16, uint32, uint64; a sequence of those. From opset 28 also bfloat16, float4e2m1,
    float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, int2, int4, uint2, uint4; a sequence of those; an optional those; an
    optional sequence of those.
    """

    output: Member[Value] = port_member()
    """A scalar, true when something is inside.

    Output 0. Type `B`: bool.
    """


class OptionalHasElement_15(Operator, domain="", op_type="OptionalHasElement"):
    """Tests an optional value, like `is not None`.

    `OptionalHasElement(input) -> output`, version 15.

    https://onnx.ai/onnx/operators/onnx__OptionalHasElement.html
    """

    __slots__ = ()
    _made_for = 15
    _versions = (15,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The wrapper to test.

    Input 0. Type `O`: an optional bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional sequence
    of those.
    """

    output: Member[Value] = port_member()
    """A scalar, true when something is inside.

    Output 0. Type `B`: bool.
    """

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `OptionalHasElement(input) -> output`. Raises `OperatorError`.

        Tests an optional value, like `is not None`.

        Args:
            input: The wrapper to test.
        """
        return make_node(cls, [input], outputs, name, {})


class OptionalHasElement_18(Operator, domain="", op_type="OptionalHasElement"):
    """Tests an optional value, like `is not None`.

    `OptionalHasElement(input?) -> output`, versions 18, 28.

    https://onnx.ai/onnx/operators/onnx__OptionalHasElement.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (18, 28)
    _signatures = SIGNATURES

    input: Member[Value | None] = port_member()
    """The wrapper to test; a plain value counts as full, and no input as empty.

    Optional input 0. Type `O`: bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64; a sequence of those; an
    optional those; an optional sequence of those. From opset 28 also bfloat16, float4e2m1,
    float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, int2, int4, uint2, uint4; a sequence of those; an optional those; an
    optional sequence of those.
    """

    output: Member[Value] = port_member()
    """A scalar, true when something is inside.

    Output 0. Type `B`: bool.
    """

    @classmethod
    def make(cls, input: str | Value | None = None, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `OptionalHasElement(input?) -> output`. Raises `OperatorError`.

        Tests an optional value, like `is not None`.

        Args:
            input: The wrapper to test; a plain value counts as full, and no input as empty.
        """
        return make_node(cls, [input], outputs, name, {})
