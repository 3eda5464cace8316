# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator If."""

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

SIGNATURES = standard_signatures("", "If")


class If(Operator, domain="", op_type="If"):
    """Runs one of two graphs, chosen at run time; both can read the values around the node.

    `If(cond) -> outputs...`, in any opset. Its versions: 1, 11, 13, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__If.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    cond: Member[Value] = port_member()
    """A single flag that picks the branch.

    Input 0. Type `B`: bool.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """Whatever the chosen branch gave; shapes may differ between branches.

    Outputs from position 0 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64; a sequence of those; an optional
    those; an optional sequence of bfloat16, bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    else_branch: AttributeMember[Graph] = attribute_member()
    """Runs otherwise, and gives as many outputs as `then_branch`.

    Required attribute.
    """

    then_branch: AttributeMember[Graph] = attribute_member()
    """Runs when `cond` holds; it has no inputs.

    Required attribute.
    """


class If_1(Operator, domain="", op_type="If"):
    """Runs one of two graphs, chosen at run time; both can read the values around the node.

    `If(cond) -> outputs...`, versions 1, 11, 13, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__If.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (1, 11, 13, 16, 19, 21, 23, 24, 25)
    _signatures = SIGNATURES

    cond: Member[Value] = port_member()
    """A single flag that picks the branch.

    Input 0. Type `B`: bool.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """Whatever the chosen branch gave; shapes may differ between branches.

    Outputs from position 0 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64; a sequence of those; an optional
    those; an optional sequence of bfloat16, bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    else_branch: AttributeMember[Graph] = attribute_member()
    """Runs otherwise, and gives as many outputs as `then_branch`.

    Required attribute.
    """

    then_branch: AttributeMember[Graph] = attribute_member()
    """Runs when `cond` holds; it has no inputs.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        cond: str | Value,
        *,
        outputs: Names,
        name: str = "",
        else_branch: Graph | GraphProto,
        then_branch: Graph | GraphProto,
    ) -> NodeProto:
        """A checked node `If(cond) -> outputs...`. Raises `OperatorError`.

        Runs one of two graphs, chosen at run time; both can read the values around the
        node.

        Args:
            cond: A single flag that picks the branch.
            else_branch: Runs otherwise, and gives as many outputs as `then_branch`.
            then_branch: Runs when `cond` holds; it has no inputs.
        """
        return make_node(
            cls, [cond], outputs, name, {"else_branch": else_branch, "then_branch": then_branch}
        )
