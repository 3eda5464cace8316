# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Loop."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    Graph,
    GraphProto,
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

SIGNATURES = standard_signatures("", "Loop")


class Loop(Operator, domain="", op_type="Loop"):
    """Repeats a graph until a count runs out or a condition fails, carrying values from turn
    to turn.

    `Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`, in any opset. Its
    versions: 1, 11, 13, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Loop.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    M: Member[Value | None] = port_member()
    """A scalar limit on the turns; absent, there is none.

    Optional input 0. Type `I`: int64.
    """

    cond: Member[Value | None] = port_member()
    """A scalar: whether to take the first turn, after which the body decides; absent, only `M`
    stops the loop.

    Optional input 1. Type `B`: bool.
    """

    v_initial: Member[tuple[Value, ...]] = port_member()
    """What the carried values start as.

    Inputs from position 2 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64; a sequence of those; an optional
    those; an optional sequence of bfloat16, bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    v_final_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    """The carried values at the end, then each collected value stacked along a new first axis.

    Outputs from position 0 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64; a sequence of those; an optional
    those; an optional sequence of bfloat16, bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    body: AttributeMember[Graph] = attribute_member()
    """One turn: takes (turn number, condition, *carried), and gives (condition, *carried,
    *collected).

    Required attribute.
    """


class Loop_1(Operator, domain="", op_type="Loop"):
    """Repeats a graph until a count runs out or a condition fails, carrying values from turn
    to turn.

    `Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx__Loop.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    M: Member[Value | None] = port_member()
    """A scalar limit on the turns; absent, there is none.

    Optional input 0. Type `I`: int64.
    """

    cond: Member[Value | None] = port_member()
    """A scalar: whether to take the first turn, after which the body decides; absent, only `M`
    stops the loop.

    Optional input 1. Type `B`: bool.
    """

    v_initial: Member[tuple[Value, ...]] = port_member()
    """What the carried values start as.

    Inputs from position 2 on. Type `V`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    v_final_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    """The carried values at the end, then each collected value stacked along a new first axis.

    Outputs from position 0 on. Type `V`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    body: AttributeMember[Graph] = attribute_member()
    """One turn: takes (turn number, condition, *carried), and gives (condition, *carried,
    *collected).

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        M: str | Value | None = None,
        cond: str | Value | None = None,
        *v_initial: str | Value,
        outputs: Names,
        name: str = "",
        body: Graph | GraphProto,
    ) -> NodeProto:
        """A checked node `Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`.
        Raises `OperatorError`.

        Repeats a graph until a count runs out or a condition fails, carrying values from
        turn to turn.

        Args:
            M: A scalar limit on the turns; absent, there is none.
            cond: A scalar: whether to take the first turn, after which the body decides; absent, only `M` stops the loop.
            v_initial: What the carried values start as.
            body: One turn: takes (turn number, condition, *carried), and gives (condition, *carried, *collected).
        """
        return make_node(cls, [M, cond, *v_initial], outputs, name, {"body": body})


class Loop_11(Operator, domain="", op_type="Loop"):
    """Repeats a graph until a count runs out or a condition fails, carrying values from turn
    to turn.

    `Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`, versions 11, 13, 16, 19,
    21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Loop.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (11, 13, 16, 19, 21, 23, 24, 25)
    _signatures = SIGNATURES

    M: Member[Value | None] = port_member()
    """A scalar limit on the turns; absent, there is none.

    Optional input 0. Type `I`: int64.
    """

    cond: Member[Value | None] = port_member()
    """A scalar: whether to take the first turn, after which the body decides; absent, only `M`
    stops the loop.

    Optional input 1. Type `B`: bool.
    """

    v_initial: Member[tuple[Value, ...]] = port_member()
    """What the carried values start as.

    Inputs from position 2 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64; a sequence of those; an optional
    those; an optional sequence of bfloat16, bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    v_final_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    """The carried values at the end, then each collected value stacked along a new first axis.

    Outputs from position 0 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64; a sequence of those; an optional
    those; an optional sequence of bfloat16, bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    body: AttributeMember[Graph] = attribute_member()
    """One turn: takes (turn number, condition, *carried), and gives (condition, *carried,
    *collected).

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        M: str | Value | None = None,
        cond: str | Value | None = None,
        *v_initial: str | Value,
        outputs: Names,
        name: str = "",
        body: Graph | GraphProto,
    ) -> NodeProto:
        """A checked node `Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`.
        Raises `OperatorError`.

        Repeats a graph until a count runs out or a condition fails, carrying values from
        turn to turn.

        Args:
            M: A scalar limit on the turns; absent, there is none.
            cond: A scalar: whether to take the first turn, after which the body decides; absent, only `M` stops the loop.
            v_initial: What the carried values start as.
            body: One turn: takes (turn number, condition, *carried), and gives (condition, *carried, *collected).
        """
        return make_node(cls, [M, cond, *v_initial], outputs, name, {"body": body})
