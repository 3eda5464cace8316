"""A node in its opset: the one way to read attributes, and to ask what an input is for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NoReturn, TypeAlias, TypeVar

from onnxtyped._schema.attributes import attribute_kind, attribute_value
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.signature import Signature
from onnxtyped._schema.traits import has_trait
from onnxtyped._support.text import quote
from onnxtyped._types.elements import ELEMENTS, as_data_type
from onnxtyped.proto import AttributeProto, DataType, NodeProto
from onnxtyped_generated.traits import ROLES, InputRole, Trait

_T = TypeVar("_T")
Attributes: TypeAlias = Mapping[str | None, AttributeProto | None]
"""By name. None stands for an attribute of a function whose caller is not known."""

NO_SIGNATURE = Signature(0, (), (), {}, (0, None), (0, None), {}, False, False, None)
"""That of an operator which we do not know."""


class Undecided(Exception):
    """What was asked for is not known, or the node is `Malformed`."""


class Malformed(Undecided):
    """An attribute does not fit the operator's signature."""


def attributes_of(node: NodeProto, arguments: Attributes | None = None) -> Attributes:
    """The node's attributes. References are followed into `arguments`, those of a call."""
    found: dict[str | None, AttributeProto | None] = {}
    for attribute in node._attribute:
        if not attribute.ref_attr_name:
            found[attribute.name] = attribute
        elif arguments is None:
            found[attribute.name] = None
        elif attribute.ref_attr_name in arguments:
            found[attribute.name] = arguments[attribute.ref_attr_name]
    return found


def signature_in(node: NodeProto, opsets: Mapping[str, int]) -> Signature:
    domain = standard_domain(node.domain)
    return signature_of(domain, node._op_type or "", opsets.get(domain)) or NO_SIGNATURE


class Op:
    """A subclass that knows the inputs' values overrides `ints`, and one that reports faults in its
    own way `malformed`."""

    __slots__ = ("attributes", "node", "signature")

    def __init__(
        self, node: NodeProto, signature: Signature, arguments: Attributes | None = None
    ) -> None:
        self.node, self.signature = node, signature
        self.attributes = attributes_of(node, arguments)

    @staticmethod
    def of(node: NodeProto, opsets: Mapping[str, int], arguments: Attributes | None = None) -> Op:
        return Op(node, signature_in(node, opsets), arguments)

    @property
    def op_type(self) -> str:
        return self.node._op_type or ""

    @property
    def domain(self) -> str:
        return standard_domain(self.node.domain)

    @property
    def version(self) -> int:
        """The opset in which this definition of the operator appeared."""
        return self.signature.since

    @property
    def is_known(self) -> bool:
        return self.signature is not NO_SIGNATURE

    def has_trait(self, *traits: Trait) -> bool:
        """Whether it has any of these."""
        return self.signature is not NO_SIGNATURE and has_trait(self.node, *traits)

    def has(self, index: int) -> bool:
        """Whether that input is given."""
        return index < len(self.node._input) and bool(self.node._input[index])

    def position(self, name: str) -> int | None:
        """Of the input that the specification calls `name`, if the node gives it."""
        ports = enumerate(self.signature.inputs)
        return next((index for index, port in ports if port.name == name and self.has(index)), None)

    def role(self, index: int) -> InputRole | None:
        """What that input is for. None for data."""
        port = self.signature.input_at(index)
        return ROLES.get((self.domain, self.op_type, port.name)) if port else None

    def ints(self, index: int) -> tuple[int, ...] | None:
        """An integer input's elements, if they are known."""
        return None

    def malformed(self, cause: str) -> NoReturn:
        raise Malformed(cause)

    @staticmethod
    def need(found: _T | None) -> _T:
        """`found`, unless it is None, which raises `Undecided`."""
        if found is None:
            raise Undecided
        return found

    def attribute(self, name: str, default: object = None) -> Any:
        """An attribute's value, or else the specification's default, or else `default`.

        Raises `Undecided` if it refers to an attribute of a function whose caller is not known.
        """
        setting = self.signature.attributes.get(name)
        if name not in self.attributes:
            if setting and setting.required:
                self.malformed(f"the attribute {quote(name)} is missing")
            return default if setting is None or setting.default is None else setting.default
        if (found := self.attributes[name]) is None:
            raise Undecided(f"{quote(name)} is an attribute of the function")
        if setting is None:  # it may belong to another version of the operator
            return default if self.is_known else attribute_value(found)
        if (kind := attribute_kind(found)) != setting.kind:
            self.malformed(f"the attribute {quote(name)} is {kind}, not {setting.kind}")
        return attribute_value(found)

    def get_int(self, name: str, default: int = 0) -> int:
        return int(self.attribute(name, default))

    def get_ints(self, name: str) -> tuple[int, ...] | None:
        found = self.attribute(name)
        return None if found is None else tuple(found)

    def get_text(self, name: str, default: str = "") -> str:
        return str(self.attribute(name, default))

    def get_dtype(self, name: str, default: DataType = DataType.UNDEFINED) -> DataType:
        """The element type that an attribute names, or `default` if it is absent or 0."""
        found = self.attribute(name, 0)
        dtype = DataType.__members__.get(found) if isinstance(found, str) else as_data_type(found)
        if dtype is None or (dtype and dtype not in ELEMENTS):
            self.malformed(f"the attribute {quote(name)} is {found!r}: no element type")
        return dtype or default

    def listed(self, name: str) -> tuple[int, ...] | None:
        """Integers such as `axes`, which are an attribute in some versions and an input in others.

        None if they are left out. Raises `Undecided` if they are not known.
        """
        index = self.position(name)
        return self.get_ints(name) if index is None else self.need(self.ints(index))

    def fits(self) -> bool:
        """Whether the operator is known, every attribute can be read and belongs to this version,
        and no input is missing or too many."""
        settings, (least, most) = self.signature.attributes, self.signature.input_range
        for name, found in self.attributes.items():
            setting = settings.get(name or "")
            if found is None or setting is None or setting.kind != attribute_kind(found):
                return False
        for name, setting in settings.items():
            if setting.required and name not in self.attributes:
                return False
        count = len(self.node._input)
        for index in range(count):
            if not self.has(index):
                port = self.signature.input_at(index)
                if port is None or port.option != "optional":
                    return False
        return self.is_known and least <= count <= (count if most is None else most)


class Rules(dict[tuple[str, str], _T]):
    """A function for each operator, by domain and name."""

    def register(self, op_types: str, domain: str = "") -> Callable[[_T], _T]:
        """A decorator, for every version of these operators. Spaces keep their names apart."""

        def add(rule: _T) -> _T:
            self.update({(domain, op_type): rule for op_type in op_types.split()})
            return rule

        return add
