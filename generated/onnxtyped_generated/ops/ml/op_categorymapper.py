# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CategoryMapper."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        1,
        (Port("X", "X", "single", "T1"),),
        (Port("Y", "Y", "single", "T2"),),
        {
            "cats_int64s": Setting(AttributeType.INTS),
            "cats_strings": Setting(AttributeType.STRINGS),
            "default_int64": Setting(AttributeType.INT, default=-1),
            "default_string": Setting(AttributeType.STRING, default="_Unused"),
        },
        (1, 1),
        (1, 1),
        {"T1": "tensor(int64)|tensor(string)", "T2": "tensor(int64)|tensor(string)"},
    ),
)


class CategoryMapper(Operator, domain="ai.onnx.ml", op_type="CategoryMapper"):
    """`CategoryMapper(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_CategoryMapper.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    cats_int64s: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    cats_strings: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""

    default_int64: Member[int] = member()
    """Attribute, by default -1."""

    default_string: Member[str] = member()
    """Attribute, by default '_Unused'."""


class CategoryMapper_1(Operator, domain="ai.onnx.ml", op_type="CategoryMapper"):
    """`CategoryMapper(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_CategoryMapper.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    cats_int64s: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    cats_strings: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""

    default_int64: Member[int] = member()
    """Attribute, by default -1."""

    default_string: Member[str] = member()
    """Attribute, by default '_Unused'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        cats_int64s: Sequence[int] | None = None,
        cats_strings: Names | None = None,
        default_int64: int | None = None,
        default_string: str | None = None,
    ) -> NodeProto:
        """A checked node `CategoryMapper(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "cats_int64s": cats_int64s,
                "cats_strings": cats_strings,
                "default_int64": default_int64,
                "default_string": default_string,
            },
        )
