# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator OneHotEncoder."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("ai.onnx.ml", "OneHotEncoder")


class OneHotEncoder(Operator, domain="ai.onnx.ml", op_type="OneHotEncoder"):
    """Turns each category into a vector that marks its place in a list.

    `OneHotEncoder(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_OneHotEncoder.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The categories.

    Input 0. Type `T`: double, float, int32, int64, string.
    """

    Y: Member[Value] = port_member()
    """Ones and zeros, on a new last axis as long as the list.

    Output 0. Type: float.
    """

    cats_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The known categories, if integers.

    Optional attribute.
    """

    cats_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The known categories, if strings.

    Optional attribute.
    """

    zeros: AttributeMember[int] = attribute_member()
    """What an unknown category does: 1 leaves its vector unmarked, and 0 is an error.

    Attribute, by default 1.
    """


class OneHotEncoder_1(Operator, domain="ai.onnx.ml", op_type="OneHotEncoder"):
    """Turns each category into a vector that marks its place in a list.

    `OneHotEncoder(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_OneHotEncoder.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The categories.

    Input 0. Type `T`: double, float, int32, int64, string.
    """

    Y: Member[Value] = port_member()
    """Ones and zeros, on a new last axis as long as the list.

    Output 0. Type: float.
    """

    cats_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The known categories, if integers.

    Optional attribute.
    """

    cats_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The known categories, if strings.

    Optional attribute.
    """

    zeros: AttributeMember[int] = attribute_member()
    """What an unknown category does: 1 leaves its vector unmarked, and 0 is an error.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        cats_int64s: Sequence[int] | None = None,
        cats_strings: Names | None = None,
        zeros: int | None = None,
    ) -> NodeProto:
        """A checked node `OneHotEncoder(X) -> Y`. Raises `OperatorError`.

        Turns each category into a vector that marks its place in a list.

        Args:
            X: The categories.
            cats_int64s: The known categories, if integers.
            cats_strings: The known categories, if strings.
            zeros: What an unknown category does: 1 leaves its vector unmarked, and 0 is an error.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {"cats_int64s": cats_int64s, "cats_strings": cats_strings, "zeros": zeros},
        )
