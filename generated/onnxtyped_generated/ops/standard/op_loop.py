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
    cond: Member[Value | None] = port_member()
    v_initial: Member[tuple[Value, ...]] = port_member()
    v_final_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    body: AttributeMember[Graph] = attribute_member()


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
    cond: Member[Value | None] = port_member()
    v_initial: Member[tuple[Value, ...]] = port_member()
    v_final_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    body: AttributeMember[Graph] = attribute_member()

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
    cond: Member[Value | None] = port_member()
    v_initial: Member[tuple[Value, ...]] = port_member()
    v_final_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    body: AttributeMember[Graph] = attribute_member()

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
