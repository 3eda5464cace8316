# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator FlexAttention."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.graph import Graph
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, DataType, GraphProto, NodeProto

SIGNATURES = (
    Signature(
        1,
        (
            Port("Q", "Q", "single", "T1"),
            Port("K", "K", "single", "T1"),
            Port("V", "V", "single", "T1"),
        ),
        (Port("Y", "Y", "single", "T1"),),
        {
            "prob_mod": Setting(AttributeType.GRAPH),
            "scale": Setting(AttributeType.FLOAT),
            "score_mod": Setting(AttributeType.GRAPH),
            "softmax_precision": Setting(AttributeType.INT, holds_data_type=True),
        },
        (3, 3),
        (1, 1),
        {"T1": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)"},
    ),
)


class FlexAttention(Operator, domain="ai.onnx.preview", op_type="FlexAttention"):
    """`FlexAttention(Q, K, V) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreview_FlexAttention.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    Q: Member[Value] = member()
    """Input 0."""

    K: Member[Value] = member()
    """Input 1."""

    V: Member[Value] = member()
    """Input 2."""

    Y: Member[Value] = member()
    """Output 0."""

    prob_mod: Member[Graph | None] = member()
    """Optional attribute."""

    scale: Member[float | None] = member()
    """Optional attribute."""

    score_mod: Member[Graph | None] = member()
    """Optional attribute."""

    softmax_precision: Member[DataType | None] = member()
    """Optional attribute."""


class FlexAttention_1(Operator, domain="ai.onnx.preview", op_type="FlexAttention"):
    """`FlexAttention(Q, K, V) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreview_FlexAttention.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    Q: Member[Value] = member()
    """Input 0."""

    K: Member[Value] = member()
    """Input 1."""

    V: Member[Value] = member()
    """Input 2."""

    Y: Member[Value] = member()
    """Output 0."""

    prob_mod: Member[Graph | None] = member()
    """Optional attribute."""

    scale: Member[float | None] = member()
    """Optional attribute."""

    score_mod: Member[Graph | None] = member()
    """Optional attribute."""

    softmax_precision: Member[DataType | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        Q: str | Value,
        K: str | Value,
        V: str | Value,
        *,
        outputs: Names,
        name: str = "",
        prob_mod: Graph | GraphProto | None = None,
        scale: float | None = None,
        score_mod: Graph | GraphProto | None = None,
        softmax_precision: DataType | None = None,
    ) -> NodeProto:
        """A checked node `FlexAttention(Q, K, V) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [Q, K, V],
            outputs,
            name,
            {
                "prob_mod": prob_mod,
                "scale": scale,
                "score_mod": score_mod,
                "softmax_precision": softmax_precision,
            },
        )
