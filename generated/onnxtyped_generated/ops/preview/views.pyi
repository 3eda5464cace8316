# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The views of ai.onnx.preview, as mypy sees them."""

from onnxtyped._operators import (
    AttributeMember,
    DataType,
    Graph,
    GraphProto,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
)

class FlexAttention(Operator):
    Q: Member[Value]
    K: Member[Value]
    V: Member[Value]
    Y: Member[Value]
    prob_mod: AttributeMember[Graph | None]
    scale: AttributeMember[float | None]
    score_mod: AttributeMember[Graph | None]
    softmax_precision: AttributeMember[DataType | None]

class FlexAttention_1(Operator):
    Q: Member[Value]
    K: Member[Value]
    V: Member[Value]
    Y: Member[Value]
    prob_mod: AttributeMember[Graph | None]
    scale: AttributeMember[float | None]
    score_mod: AttributeMember[Graph | None]
    softmax_precision: AttributeMember[DataType | None]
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
    ) -> NodeProto: ...
