"""The typed members of operator views."""

from collections.abc import Callable
from typing import Any, Generic, Never, Self, TypeVar, overload

from onnxtyped._operators.operator import Operator
from onnxtyped._operators.settings import implied_default, read_setting, write_setting
from onnxtyped._support.text import quote
from onnxtyped._views.node import Node
from onnxtyped._views.value import Value
from onnxtyped.errors import OperatorError

_T = TypeVar("_T")
_T_co = TypeVar("_T_co", covariant=True)


class Member(Generic[_T_co]):
    """An input, output or attribute of an operator view, read from the node at each access."""

    __slots__ = ("_name", "_read")

    def __init__(self, read: Callable[[Operator, str], _T_co]) -> None:
        self._read = read
        self._name = ""

    def __set_name__(self, owner: type[Operator], name: str) -> None:
        self._name = name

    @overload
    def __get__(self, view: None, owner: type[Operator], /) -> Self: ...
    @overload
    def __get__(self, view: Operator, owner: type[Operator], /) -> _T_co: ...
    def __get__(self, view: Operator | None, owner: type[Operator], /) -> Self | _T_co:
        return self if view is None else self._read(view, self._name)

    def __set__(self, view: Operator, value: Never, /) -> None:
        raise AttributeError(
            f"{type(view).__name__}.{self._name} is not an attribute, so it cannot be assigned; "
            "use edit.set_input to rewire an input, or edit.rename for an output"
        )


class MovedMember(Member[_T_co], Generic[_T_co, _T]):
    """A member that is read as the first type, and as an attribute can be assigned the second."""

    __slots__ = ("_write",)

    def __init__(
        self, read: Callable[[Operator, str], _T_co], write: Callable[[Operator, str, object], None]
    ) -> None:
        super().__init__(read)
        self._write = write

    def __set__(self, view: Operator, value: _T, /) -> None:
        self._write(view, self._name, value)

    def __delete__(self, view: Operator, /) -> None:
        self._write(view, self._name, None)


class AttributeMember(MovedMember[_T, _T]):
    """An attribute of an operator view. Assigning sets it on the node; None or `del` removes it.

    Both raise `OperatorError` for what the operator's signature does not allow.
    """

    __slots__ = ()


def read_port(node: Node, name: str, is_input: bool, position: int, option: str) -> object:
    names = node.proto.input if is_input else node.proto.output
    if option == "variadic":  # an omitted one keeps its place, with an empty name
        return tuple(Value(item, node.graph) for item in names[position:])
    if position < len(names) and names[position]:
        return Value(names[position], node.graph)
    if option == "single":
        side = "input" if is_input else "output"
        raise OperatorError(f"{node._subject()}: the required {side} {name} is missing")
    return None


def _read_standard(view: Operator, name: str) -> object:
    node, signature = view.node, view._signature()
    setting = signature.attributes.get(name)
    for is_input, ports in ((True, signature.inputs), (False, signature.outputs)):
        for position, port in enumerate(ports):
            if port.member == name:
                value = read_port(node, name, is_input, position, port.option)
                if value is not None or setting is None:  # Split 1 has `split` in both roles
                    return value
    if setting is None:
        return None
    if setting.choices and not view._versions:  # its type lists the choices of every version
        versions = (s.attributes[name] for s in view._signatures if name in s.attributes)
        every = dict.fromkeys(choice for version in versions for choice in version.choices)
        setting = setting._replace(choices=tuple(every))
    value = read_setting(node, name, setting)
    return implied_default(node, name, signature) if value is None else value


def _write_standard(view: Operator, name: str, value: object) -> None:
    node, signature = view.node, view._signature()
    if name in signature.attributes:
        write_setting(node, name, value, signature.attributes[name])
        return
    where = f"{node._subject()}: in version {signature.since} of {view.op_type}"
    if any(port.member == name for port in signature.inputs):
        raise OperatorError(f"{where}, {quote(name)} is an input; use edit.set_input")
    if value is not None:
        raise OperatorError(f"{where}, there is no attribute {quote(name)}")


def port_member() -> Member[Any]:
    """An input or output of a generated view: what its name means in the opset in force."""
    return Member(_read_standard)


def attribute_member() -> AttributeMember[Any]:
    """The same for an attribute."""
    return AttributeMember(_read_standard, _write_standard)


def moved_member() -> MovedMember[Any, Any]:
    """The same for what is an attribute in some versions and an input in others."""
    return MovedMember(_read_standard, _write_standard)
