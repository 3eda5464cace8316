# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RegexFullMatch."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        20,
        (Port("X", "X", "single", "T1"),),
        (Port("Y", "Y", "single", "T2"),),
        {"pattern": Setting(AttributeType.STRING)},
        (1, 1),
        (1, 1),
        {"T1": "tensor(string)", "T2": "tensor(bool)"},
    ),
)


class RegexFullMatch(Operator, domain="", op_type="RegexFullMatch"):
    """`RegexFullMatch(X) -> Y`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__RegexFullMatch.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    pattern: Member[str | None] = member()
    """Optional attribute."""


class RegexFullMatch_20(Operator, domain="", op_type="RegexFullMatch"):
    """`RegexFullMatch(X) -> Y`, version 20.

    https://onnx.ai/onnx/operators/onnx__RegexFullMatch.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (20,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    pattern: Member[str | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", pattern: str | None = None
    ) -> NodeProto:
        """A checked node `RegexFullMatch(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"pattern": pattern})
