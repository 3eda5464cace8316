# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Clip."""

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

SIGNATURES = standard_signatures("", "Clip")


class Clip(Operator, domain="", op_type="Clip"):
    """Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

    `Clip(input, min?, max?) -> output`, in any opset. Its versions: 1, 6, 11, 12, 13.

    https://onnx.ai/onnx/operators/onnx__Clip.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 12 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    min: MovedMember[Value | float | None, float | None] = moved_member()
    """A scalar floor, to which smaller elements rise.

    From opset 1: optional attribute. From opset 6: attribute, by default
    -3.4028234663852886e+38. From opset 11: optional input 1. Type `T`: double, float,
    float16. From opset 12 also int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    From opset 13 also bfloat16.
    """

    max: MovedMember[Value | float | None, float | None] = moved_member()
    """A scalar ceiling, to which larger elements fall; it wins if the bounds cross.

    From opset 1: optional attribute. From opset 6: attribute, by default
    3.4028234663852886e+38. From opset 11: optional input 2. Type `T`: double, float,
    float16. From opset 12 also int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 12 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """


class Clip_1(Operator, domain="", op_type="Clip"):
    """Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

    `Clip(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Clip.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """

    max: AttributeMember[float | None] = attribute_member()
    """A scalar ceiling, to which larger elements fall; it wins if the bounds cross.

    Optional attribute.
    """

    min: AttributeMember[float | None] = attribute_member()
    """A scalar floor, to which smaller elements rise.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
        max: float | None = None,
        min: float | None = None,
    ) -> NodeProto:
        """A checked node `Clip(input) -> output`. Raises `OperatorError`.

        Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

        Args:
            input: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
            max: A scalar ceiling, to which larger elements fall; it wins if the bounds cross.
            min: A scalar floor, to which smaller elements rise.
        """
        return make_node(
            cls,
            [input],
            outputs,
            name,
            {"consumed_inputs": consumed_inputs, "max": max, "min": min},
        )


class Clip_6(Operator, domain="", op_type="Clip"):
    """Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

    `Clip(input) -> output`, version 6.

    https://onnx.ai/onnx/operators/onnx__Clip.html
    """

    __slots__ = ()
    _made_for = 6
    _versions = (6,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16.
    """

    max: AttributeMember[float] = attribute_member()
    """A scalar ceiling, to which larger elements fall; it wins if the bounds cross.

    Attribute, by default 3.4028234663852886e+38.
    """

    min: AttributeMember[float] = attribute_member()
    """A scalar floor, to which smaller elements rise.

    Attribute, by default -3.4028234663852886e+38.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        max: float | None = None,
        min: float | None = None,
    ) -> NodeProto:
        """A checked node `Clip(input) -> output`. Raises `OperatorError`.

        Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

        Args:
            input: The `x` of the formula; any shape.
            max: A scalar ceiling, to which larger elements fall; it wins if the bounds cross.
            min: A scalar floor, to which smaller elements rise.
        """
        return make_node(cls, [input], outputs, name, {"max": max, "min": min})


class Clip_11(Operator, domain="", op_type="Clip"):
    """Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

    `Clip(input, min?, max?) -> output`, versions 11, 12, 13.

    https://onnx.ai/onnx/operators/onnx__Clip.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (11, 12, 13)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 12 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    min: Member[Value | None] = port_member()
    """A scalar floor, to which smaller elements rise.

    Optional input 1. Type `T`: double, float, float16. From opset 12 also int8, int16,
    int32, int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    max: Member[Value | None] = port_member()
    """A scalar ceiling, to which larger elements fall; it wins if the bounds cross.

    Optional input 2. Type `T`: double, float, float16. From opset 12 also int8, int16,
    int32, int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 12 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        min: str | Value | None = None,
        max: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Clip(input, min?, max?) -> output`. Raises `OperatorError`.

        Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

        Args:
            input: The `x` of the formula; any shape.
            min: A scalar floor, to which smaller elements rise.
            max: A scalar ceiling, to which larger elements fall; it wins if the bounds cross.
        """
        return make_node(cls, [input, min, max], outputs, name, {})
