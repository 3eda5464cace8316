"""The base of the typed operator views."""

from collections.abc import Iterable
from typing import ClassVar, TypeAlias

from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.signature import Signature, in_force
from onnxtyped._support.text import quote
from onnxtyped._views.node import Node
from onnxtyped._views.value import Value
from onnxtyped.errors import OperatorError


class Operator:
    """A node seen through its operator's signature.

    Subclass it for an operator of your own: `class Fused(Operator, domain="com.example")`.
    """

    __slots__ = ("_node",)

    domain: ClassVar[str] = ""
    """The operator's domain. An empty string means `ai.onnx`."""
    op_type: ClassVar[str] = ""
    """The operator's name."""
    _signatures: ClassVar[tuple[Signature, ...]] = ()
    _versions: ClassVar[tuple[int, ...]] = ()
    """For an exact view, the `since` of each signature that it stands for."""
    _made_for: ClassVar[int] = 0
    """For an exact view, the newest of those whose meaning its `make` gives to a node."""

    def __init_subclass__(cls, *, domain: str | None = None, op_type: str | None = None) -> None:
        super().__init_subclass__()
        cls.domain = cls.domain if domain is None else standard_domain(domain)
        cls.op_type = op_type or cls.op_type or cls.__name__

    def __init__(self, node: Node) -> None:
        """Raises `OperatorError` if `node` is something else. `Node.view` gives None instead."""
        if not self.matches(node):
            raise OperatorError(
                f"{node._subject()} (domain {quote(node.domain)}, opset {node.opset}) "
                f"cannot be read as {type(self).__name__}"
            )
        self._node = node

    @property
    def node(self) -> Node:
        """The node itself, with its name, its message and its graph."""
        return self._node

    @classmethod
    def matches(cls, node: Node) -> bool:
        """Whether `node` calls this operator and, for an exact view, this version of it."""
        if node.proto.op_type != cls.op_type or standard_domain(node.proto.domain) != cls.domain:
            return False
        if not cls._versions or (opset := node.opset) is None:
            return True
        signature = in_force(cls._signatures, opset)
        return signature is not None and signature.since in cls._versions

    def _signature(self) -> Signature:
        opset = self._versions[-1] if self._versions else self._node.opset
        if opset is None:
            opset = self._node.proto._made_for
        return in_force(self._signatures, opset) or self._signatures[0]

    def __eq__(self, other: object) -> bool:
        return self._node == other._node if isinstance(other, Operator) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._node)

    def __repr__(self) -> str:
        return type(self).__name__ + repr(self._node).removeprefix("Node")


NodeChoice: TypeAlias = (
    str | Value | Node | Operator | Iterable[str | Value | Node | Operator | Iterable[Node]]
)
"""Nodes, as from `Model.select` or `find`. A value stands for the node that computes it. A text is
the name of a node, of an output or of a module, or a glob over those."""

OperatorChoice: TypeAlias = str | type[Operator] | Iterable[str | type[Operator]]
"""Operators: by name in any case, by glob, or as classes such as `ops.Conv`."""
