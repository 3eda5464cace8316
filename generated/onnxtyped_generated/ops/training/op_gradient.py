# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Gradient."""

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

SIGNATURES = standard_signatures("ai.onnx.preview.training", "Gradient")


class Gradient(Operator, domain="ai.onnx.preview.training", op_type="Gradient"):
    """Differentiates one value of the graph by others.

    `Gradient(Inputs...) -> Outputs...`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Gradient.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    Inputs: Member[tuple[Value, ...]] = port_member()
    """The point at which to differentiate: a value for each of `xs`, then for each of `zs`.

    Inputs from position 0 on. Type `T1`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    Outputs: Member[tuple[Value, ...]] = port_member()
    """The derivative of `y` by each of `xs`, in order.

    Outputs from position 0 on. Type `T2`: double, float, float16.
    """

    xs: AttributeMember[tuple[str, ...]] = attribute_member()
    """Names the values to differentiate by.

    Required attribute.
    """

    y: AttributeMember[str] = attribute_member()
    """Names the value to differentiate, usually the loss.

    Required attribute.
    """

    zs: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Names the other values that `y` depends on, which are held fixed.

    Optional attribute.
    """


class Gradient_1(Operator, domain="ai.onnx.preview.training", op_type="Gradient"):
    """Differentiates one value of the graph by others.

    `Gradient(Inputs...) -> Outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Gradient.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    Inputs: Member[tuple[Value, ...]] = port_member()
    """The point at which to differentiate: a value for each of `xs`, then for each of `zs`.

    Inputs from position 0 on. Type `T1`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    Outputs: Member[tuple[Value, ...]] = port_member()
    """The derivative of `y` by each of `xs`, in order.

    Outputs from position 0 on. Type `T2`: double, float, float16.
    """

    xs: AttributeMember[tuple[str, ...]] = attribute_member()
    """Names the values to differentiate by.

    Required attribute.
    """

    y: AttributeMember[str] = attribute_member()
    """Names the value to differentiate, usually the loss.

    Required attribute.
    """

    zs: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Names the other values that `y` depends on, which are held fixed.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        *Inputs: str | Value,
        outputs: Names,
        name: str = "",
        xs: Names,
        y: str,
        zs: Names | None = None,
    ) -> NodeProto:
        """A checked node `Gradient(Inputs...) -> Outputs...`. Raises `OperatorError`.

        Differentiates one value of the graph by others.

        Args:
            Inputs: The point at which to differentiate: a value for each of `xs`, then for each of `zs`.
            xs: Names the values to differentiate by.
            y: Names the value to differentiate, usually the loss.
            zs: Names the other values that `y` depends on, which are held fixed.
        """
        return make_node(cls, [*Inputs], outputs, name, {"xs": xs, "y": y, "zs": zs})
