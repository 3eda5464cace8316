"""The typed members of operator views."""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar, overload

from onnxtyped._operators.implied import implied_default
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Setting
from onnxtyped._support.text import listing, quote
from onnxtyped._views.node import Node
from onnxtyped._views.value import Value
from onnxtyped.errors import OperatorError
from onnxtyped.proto import AttributeType, DataType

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


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    items = value if isinstance(value, (tuple, list)) else (value,)
    for item in set(items).difference(choices) if choices else ():
        raise OperatorError(
            f"attribute {quote(name)} is {quote(str(item))}, "
            f"but must be one of {listing(choices, 8)}"
        )


def _read_setting(node: Node, name: str, setting: Setting) -> object:
    attribute = node.attributes.get(name)
    if attribute is None:
        if setting.required:
            raise OperatorError(f"the required attribute {quote(name)} is missing")
        return setting.default
    if attribute.ref_attr_name:
        raise OperatorError(
            f"attribute {quote(name)} refers to the function's attribute "
            f"{quote(attribute.ref_attr_name)}, so only a call gives it a value; "
            f"test node.attributes[{name!r}].ref_attr_name first"
        )
    if attribute.type == AttributeType.UNDEFINED and setting.kind.name.endswith("S"):
        return ()  # in IR 1, an empty list has no type
    value = attribute.value
    if attribute.type != setting.kind or value is None:
        found = "empty" if value is None else attribute.type
        raise OperatorError(f"attribute {quote(name)} is {found}, but must be {setting.kind}")
    if value == "" and setting.choices and setting.default:  # how some exporters say "default"
        return setting.default
    check_choice(name, value, setting.choices)
    return value


def read_setting(node: Node, name: str, setting: Setting) -> object:
    try:
        value = _read_setting(node, name, setting)
        if setting.holds_data_type and isinstance(value, str):  # Cast before opset 6
            check_choice(name, value, tuple(DataType.__members__))
            return DataType[value]
    except OperatorError as error:
        raise OperatorError(f"{node._subject()}: {error}") from None
    return DataType(value) if setting.holds_data_type and isinstance(value, int) else value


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
    return implied_default(node, name) if value is None else value


def member() -> Member[Any]:
    """A member of a generated view: what its name means in the opset in force."""
    return Member(_read_standard)
