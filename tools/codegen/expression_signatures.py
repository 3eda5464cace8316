"""The Python signature of one version of an operator, and its overloads."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tools.codegen.expression_types import TypeVariables, markers
from tools.codegen.operator_model import Operator, Port, Setting, Version

NUMPY_TYPES = {
    name: f"np.{name}"
    for name in (
        *("float32", "float16", "float64", "int64", "int32", "int16", "int8", "uint8", "uint16"),
        *("uint32", "uint64", "bool_", "complex64", "complex128"),
    )
} | {"string": "np.str_"}

_ATTRIBUTE_TYPES = {
    "FLOAT": "float",
    "INT": "int",
    "SPARSE_TENSOR": "SparseTensor",
    "STRING": "str",
    "TENSOR": "Tensor | ArrayLike",
}
# The attributes that choose the element type of the first output.
_RESULT_TYPES = {"dtype", "output_datatype", "output_dtype", "output_type", "to"}
_DEFAULT_TYPES: dict[object, str] = {1: "float32", 2: "uint8", 6: "int32"}
# The result's type when no attribute or input chooses it: a marker, or an input's name.
_FALLBACKS = {
    "Bernoulli": "input",
    "DequantizeLinear": "x_scale",
    "EyeLike": "input",
    "LayerNormalization": "float32",
    "QuantizeLinear": "uint8",
    "RandomNormalLike": "input",
    "RandomUniformLike": "input",
    "SequenceEmpty": "float32",
}
# Operators whose first operand may be a number, since a later one can give it a type.
_NUMBER_FIRST = {
    *("Add", "Div", "Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual", "Max", "Min"),
    *("Mod", "Mul", "Range", "Sub", "Where"),
}

# A constraint with all of these takes any element type, but for the newest ones.
_ANY_ELEMENT = {"bool_", "float32", "int64", "string"}

# Overloads for when numbers alone decide the result's type: that type, and those parameters.
_BY_NUMBERS = {
    "DequantizeLinear": [
        ("float32", {"x_scale": "float | Sequence[float]", "output_dtype": "None"})
    ],
    "OneHot": [("Any", {"values": "Numbers"})],
    "Range": [
        ("int64", {"start": "int", "limit": "int", "delta": "int"}),
        ("float32", {"start": "float", "limit": "float", "delta": "float"}),
    ],
    "Where": [
        ("bool_", {"X": "bool", "Y": "bool"}),
        ("int64", {"X": "int", "Y": "int"}),
        ("float32", {"X": "float", "Y": "float"}),
    ],
}


@dataclass(frozen=True)
class Parameter:
    name: str
    annotation: str
    default: str = ""

    def __str__(self) -> str:
        return f"{self.name}: {self.annotation}{' = ' * bool(self.default)}{self.default}"


@dataclass(frozen=True)
class Header:
    positional: tuple[Parameter, ...]
    keywords: tuple[Parameter, ...]
    result: str

    def having(self, result: str, **annotations: str) -> "Header":
        """An overload. The parameters named are required in it, unless they may be None."""

        def changed(old: Parameter) -> Parameter:
            if (new := annotations.get(old.name)) is None:
                return old
            return replace(old, annotation=new, default="None" * new.endswith("None"))

        sides = (tuple(map(changed, side)) for side in (self.positional, self.keywords))
        return Header(next(sides), next(sides), result)

    def __str__(self) -> str:
        is_variadic = any(parameter.name.startswith("*") for parameter in self.positional)
        star = ["*"] * (bool(self.keywords) and not is_variadic)
        listed = ", ".join(map(str, [*self.positional, *star, *self.keywords]))
        return f"({listed}) -> {self.result}"


def constraint(version: Version, port: Port) -> str:
    return version.types.get(port.type, port.type)


def _opened(header: Header, variable: str) -> Header:
    """`header`, in which whatever is of the type `variable` may be untyped too."""

    def opened(old: Parameter) -> Parameter:
        takes_it = re.match(rf"(Var|Operand|OperandOrNone)\[{variable}]", old.annotation)
        return replace(old, annotation=f"{old.annotation} | Untyped") if takes_it else old

    return replace(header, positional=tuple(map(opened, header.positional)))


def _naming_misspellings(header: Header) -> Header:
    """Of an overloaded function, mypy names a wrong argument only if it comes close. Any text comes
    close to a sequence of nothing, and none is one."""
    choices = re.compile(r"^Literal\[['\"].*?]")
    keywords = (
        replace(p, annotation=choices.sub(r"\g<0> | Sequence[Never]", p.annotation))
        for p in header.keywords
    )
    return replace(header, keywords=tuple(keywords))


def _untyped_result(result: str, variable: str) -> str:
    result = result.replace(f"Outputs[{variable},", "tuple[AnyVar,")
    return re.sub(rf"\w*Var\[{variable}]", "AnyVar", result)


def _untyped_forms(header: Header, variable: str) -> list[Header]:
    """A result of the type `variable` needs an overload, in which it is untyped like the input."""
    opened = _opened(header, variable)
    first = next(
        (p for p in header.positional if p.annotation.startswith(f"Var[{variable}]")), None
    )
    if first is None or (result := _untyped_result(header.result, variable)) == header.result:
        return [opened]
    typed = [first if p.name == first.name else p for p in opened.positional]
    untyped = [
        replace(p, annotation="Untyped" if p is first else p.annotation.replace(variable, "Any"))
        for p in typed
    ]
    return [
        replace(header, positional=tuple(typed)),
        Header(tuple(untyped), header.keywords, result),
    ]


class Function:
    """Works out the annotations of one version."""

    def __init__(self, operator: Operator, version: Version, variables: TypeVariables) -> None:
        self.operator, self.version, self._variables = operator, version, variables
        self._elements: dict[str, str] = {}
        self._has_sequences = any(c.startswith("seq(tensor") for c in version.types.values())

    def _key(self, port: Port) -> str:
        """A sequence and its items have two type parameters, but one element type."""
        is_item = self._has_sequences and port.type in ("S", "T")
        return "T" if is_item else port.type

    def _kind(self, port: Port) -> str:
        names = constraint(self.version, port)
        return "AnyVar" if "map(" in names else "SequenceVar" if "seq(" in names else "Var"

    def _input(self, port: Port, position: int) -> str:
        kind, key = self._kind(port), self._key(port)
        allowed = markers(constraint(self.version, port))
        if kind == "AnyVar":
            return kind
        if self.operator.name == "Cast":  # so that its many overloads serve many opsets
            return "Var[E]"
        if key in self._elements:
            return f"Operand[{self._elements[key]}]"
        if len(allowed) == 1:
            element = min(allowed)
        else:
            element = self._variables.name(allowed, self._elements.values())
            self._elements[key] = element
        first = f"{kind}[{element}]"
        if kind == "SequenceVar":
            return first
        if self.operator.name in _NUMBER_FIRST and len(allowed) > 1:
            return f"{first} | float"
        has_floats = any("float" in name for name in allowed)
        if position == 0 and (has_floats or "int64" not in allowed):
            return first
        if allowed == {"bool_"}:
            return f"{first} | bool | Sequence[bool]"
        if has_floats:
            return f"{first} | Numbers"
        return first if allowed == {"string"} else f"{first} | Integers"

    def _inputs(self) -> Iterator[Parameter]:
        is_trailing = False
        for position, port in enumerate(self.version.inputs):
            annotation = self._input(port, position)
            if port.option == "variadic":
                # The first fixes the type, for a message that names the one that differs.
                yield Parameter("first", annotation)
                yield Parameter(f"*{port.name}", self._input(port, position + 1))
            elif is_trailing := is_trailing or port.option == "optional":
                optional = re.sub(
                    r"^Operand(.*) \| None", r"OperandOrNone\1", f"{annotation} | None"
                )
                yield Parameter(port.name, optional, "None")
            else:
                yield Parameter(port.name, annotation)

    def _attribute(self, setting: Setting) -> Parameter:
        if setting.holds_data_type:
            annotation = "ElementType"
        elif setting.choices:
            annotation = f"Literal[{', '.join(map(repr, setting.choices))}]"
        else:
            annotation = _ATTRIBUTE_TYPES[setting.kind.removesuffix("S")]
        if setting.kind.endswith("S"):
            annotation = f"Sequence[{annotation}]"
        if setting.required:
            return Parameter(setting.name, annotation)
        return Parameter(setting.name, f"{annotation} | None", "None")

    def _fallback(self) -> str:
        name = _FALLBACKS.get(self.operator.name, "Any")
        port = next((port for port in self.version.inputs if port.name == name), None)
        return self._elements[port.type] if port else name

    def _output(self, port: Port, element: str | None = None) -> str:
        kind, allowed = self._kind(port), markers(constraint(self.version, port))
        if kind == "AnyVar":
            return kind
        if len(allowed) == 1:
            return f"{kind}[{min(allowed)}]"
        return f"{kind}[{element or self._elements.get(self._key(port)) or self._fallback()}]"

    def _result(self) -> str:
        first, *others = ports = self.version.outputs
        if first.option == "variadic":
            return f"tuple[{self._output(first)}, ...]"
        if not others:
            return self._output(first)
        each = [self._output(port) for port in ports]
        if first.option == "single" and all(port.option == "optional" for port in others):
            return f"Outputs[{', '.join([each[0].removeprefix('Var[')[:-1], *each[1:]])}]"
        return f"tuple[{', '.join(each)}]"

    def _header(self) -> Header:
        positional = list(self._inputs())
        # An attribute that becomes an input is passed alike before and after.
        movable = {"to", *(port.name for port in self.operator.versions[-1].inputs)}
        attributes = [self._attribute(setting) for setting in self.version.attributes]
        keywords = [parameter for parameter in attributes if parameter.name not in movable]
        if self.operator.name == "Split" and "num_outputs" not in [p.name for p in keywords]:
            keywords.append(Parameter("num_outputs", "int | None", "None"))
        positional += [parameter for parameter in attributes if parameter.name in movable]
        return Header(tuple(positional), tuple(keywords), self._result())

    def _by_element_type(self, header: Header, setting: Setting) -> Iterator[Header]:
        port, name = self.version.outputs[0], setting.name
        allowed = markers(constraint(self.version, port))
        if not setting.required:
            default = _DEFAULT_TYPES.get(setting.default) if name != "output_dtype" else None
            yield header.having(self._output(port, default), **{name: "None"})
        yield header.having(self._output(port, "ResultT"), **{name: "type[ResultT]"})
        for marker in NUMPY_TYPES if self.operator.name == "Cast" else ("float32", "int64"):
            if marker in allowed:
                numpy_type = f"type[{NUMPY_TYPES[marker]}]"
                yield header.having(self._output(port, marker), **{name: numpy_type})
        yield header.having(self._output(port, "Any"), **{name: "OtherType"})

    def headers(self) -> tuple[Header, list[Header]]:
        """The signature, and its overloads if the result's type depends on the arguments."""
        header, name, overloads = self._header(), self.operator.name, []
        if name == "Split":
            item = self._output(self.version.outputs[0])
            for count in (2, 3, 4):
                parts = f"tuple[{', '.join([item] * count)}]"
                overloads.append(header.having(parts, num_outputs=f"Literal[{count}]"))
            return header, [*overloads, header]
        chooser = next((s for s in self.version.attributes if s.name in _RESULT_TYPES), None)
        if name == "QuantizeLinear":
            unchosen = {chooser.name: "None"} if chooser else {}
            overloads.append(header.having("Var[uint8]", y_zero_point="None", **unchosen))
            overloads.append(header.having(header.result, y_zero_point=header.result))
            if not chooser:
                overloads.append(header.having("Var[Any]"))
        if chooser:
            overloads += [*self._by_element_type(header, chooser)][bool(overloads) :]
        if name in _BY_NUMBERS and header.result != "Var[float32]":
            numbers = [header.having(f"Var[{result}]", **p) for result, p in _BY_NUMBERS[name]]
            overloads = [*numbers, *(overloads or [header])]
            operands = [p for p in header.positional if p.annotation.startswith("Operand[")]
            header = header.having(
                "AnyVar", **{p.name: f"{p.annotation} | float" for p in operands}
            )
        return (header.having("AnyVar") if overloads else header), overloads

    def with_untyped(self, header: Header, overloads: list[Header]) -> tuple[Header, list[Header]]:
        """The result of `headers`, opened to an `AnyVar` where any element type will do."""
        used = self._variables.used
        variables = [name for name in self._elements.values() if used[name] >= _ANY_ELEMENT]
        forms = overloads or [header]
        for variable in ["E"] if self.operator.name == "Cast" else variables:
            forms = [form for each in forms for form in _untyped_forms(each, variable)]
            header = replace(
                _opened(header, variable), result=_untyped_result(header.result, variable)
            )
        if len(forms) > 1 and not overloads:
            header, forms[0] = map(_naming_misspellings, (header, forms[0]))
        return (header, forms) if len(forms) > 1 else (forms[0], [])
