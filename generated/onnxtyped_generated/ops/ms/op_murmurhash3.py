# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MurmurHash3."""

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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "MurmurHash3")


class MurmurHash3(Operator, domain="com.microsoft", op_type="MurmurHash3"):
    """Hashes each number or string to 32 bits, quickly and not securely.

    `MurmurHash3(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MurmurHash3
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The keys.

    Input 0. Type `T1`: double, float, int32, int64, string, uint32, uint64.
    """

    Y: Member[Value] = port_member()
    """A hash for each key.

    Output 0. Type `T2`: int32, uint32.
    """

    positive: AttributeMember[int] = attribute_member()
    """1 gives unsigned hashes, and 0 signed ones.

    Attribute, by default 1.
    """

    seed: AttributeMember[int] = attribute_member()
    """Picks one of many hash functions.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        positive: int | None = None,
        seed: int | None = None,
    ) -> NodeProto:
        """A checked node `MurmurHash3(X) -> Y`. Raises `OperatorError`.

        Hashes each number or string to 32 bits, quickly and not securely.

        Args:
            X: The keys.
            positive: 1 gives unsigned hashes, and 0 signed ones.
            seed: Picks one of many hash functions.
        """
        return make_node(cls, [X], outputs, name, {"positive": positive, "seed": seed})
