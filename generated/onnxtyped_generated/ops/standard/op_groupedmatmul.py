# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GroupedMatMul."""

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

SIGNATURES = standard_signatures("", "GroupedMatMul")


class GroupedMatMul(Operator, domain="", op_type="GroupedMatMul"):
    """Sends each row through the weight matrices chosen for it, as a mixture of experts does.

    `GroupedMatMul(input, weights, group_indices, bias?) -> output`, in any opset. Its
    versions: 29.

    https://onnx.ai/onnx/operators/onnx__GroupedMatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """A row for each token, [M, K].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    weights: Member[Value] = port_member()
    """A matrix for each expert: [G, K, N], or [G, N, K] with `transB`.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """

    group_indices: Member[Value] = port_member()
    """The S experts that each row goes to, [M, S]; never negative.

    Input 2. Type `Tind`: int32, int64.
    """

    bias: Member[Value | None] = port_member()
    """Added after an expert's product, [G, N].

    Optional input 3. Type `T`: bfloat16, double, float, float16.
    """

    output: Member[Value] = port_member()
    """Each row's result from each of its experts, [M, S, N].

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    transB: AttributeMember[int] = attribute_member()
    """1 when each expert's matrix is stored [N, K].

    Attribute, by default 0.
    """


class GroupedMatMul_29(Operator, domain="", op_type="GroupedMatMul"):
    """Sends each row through the weight matrices chosen for it, as a mixture of experts does.

    `GroupedMatMul(input, weights, group_indices, bias?) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__GroupedMatMul.html
    """

    __slots__ = ()
    _made_for = 29
    _versions = (29,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """A row for each token, [M, K].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    weights: Member[Value] = port_member()
    """A matrix for each expert: [G, K, N], or [G, N, K] with `transB`.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """

    group_indices: Member[Value] = port_member()
    """The S experts that each row goes to, [M, S]; never negative.

    Input 2. Type `Tind`: int32, int64.
    """

    bias: Member[Value | None] = port_member()
    """Added after an expert's product, [G, N].

    Optional input 3. Type `T`: bfloat16, double, float, float16.
    """

    output: Member[Value] = port_member()
    """Each row's result from each of its experts, [M, S, N].

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    transB: AttributeMember[int] = attribute_member()
    """1 when each expert's matrix is stored [N, K].

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        weights: str | Value,
        group_indices: str | Value,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        transB: int | None = None,
    ) -> NodeProto:
        """A checked node `GroupedMatMul(input, weights, group_indices, bias?) -> output`.
        Raises `OperatorError`.

        Sends each row through the weight matrices chosen for it, as a mixture of experts
        does.

        Args:
            input: A row for each token, [M, K].
            weights: A matrix for each expert: [G, K, N], or [G, N, K] with `transB`.
            group_indices: The S experts that each row goes to, [M, S]; never negative.
            bias: Added after an expert's product, [G, N].
            transB: 1 when each expert's matrix is stored [N, K].
        """
        return make_node(
            cls, [input, weights, group_indices, bias], outputs, name, {"transB": transB}
        )
