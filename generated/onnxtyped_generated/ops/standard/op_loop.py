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
    """`Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`, in any opset. Its
    versions: 1, 11, 13, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Loop.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    M: Member[Value | None] = port_member()
    """Optional input 0."""

    cond: Member[Value | None] = port_member()
    """Optional input 1."""

    v_initial: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 2 on."""

    v_final_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    body: AttributeMember[Graph] = attribute_member()
    """Required attribute."""


class Loop_1(Operator, domain="", op_type="Loop"):
    """`Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx__Loop.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    M: Member[Value | None] = port_member()
    """Optional input 0."""

    cond: Member[Value | None] = port_member()
    """Optional input 1."""

    v_initial: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 2 on."""

    v_final_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    body: AttributeMember[Graph] = attribute_member()
    """Required attribute."""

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
        """
        return make_node(cls, [M, cond, *v_initial], outputs, name, {"body": body})


class Loop_11(Operator, domain="", op_type="Loop"):
    """`Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`, version 11 or 13 or 16
    or 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Loop.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 13, 16, 19, 21, 23, 24, 25)
    _made_for = 25

    M: Member[Value | None] = port_member()
    """Optional input 0."""

    cond: Member[Value | None] = port_member()
    """Optional input 1."""

    v_initial: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 2 on."""

    v_final_and_scan_outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    body: AttributeMember[Graph] = attribute_member()
    """Required attribute."""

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
        """
        return make_node(cls, [M, cond, *v_initial], outputs, name, {"body": body})
