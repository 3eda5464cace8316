"""Writes docs/reference.md from the signatures and docstrings: `python -m tools.reference`.

Signatures are read from the source as they are written, so every Python gives the same page.
"""

import ast
import contextlib
import inspect
import math
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

import griffe
from griffe import ParameterKind

import onnxtyped

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "reference.md"
WIDTH = 100

INTRODUCTION = """\
<!-- Generated from the docstrings by `python -m tools.reference`. Do not edit. -->

# API reference

Every public name, by module. To start from a task instead, see the [recipes](recipes.md).
Aliases such as `Name` are in [`onnxtyped.typing`](#onnxtypedtyping). `NameT` is a `Name`, and other
short names, such as `E` or `_Op`, are type variables too."""
# What stands in the place of a module's generated names.
POINTERS = {
    "onnxtyped": "`DataType` and `AttributeType` are ONNX's enums, with members such as `FLOAT`.",
    "onnxtyped.expr": """\
`v11` to `v29` and `ml` have [a function for each operator](expressions.md#operators), which your
editor describes on hover. Overloads for `np.float32` repeat for numpy's other types.""",
    "onnxtyped.ops": "Each operator has [a class](typing.md), described on hover.",
    "onnxtyped.proto": """\
The messages and their fields are in [onnx.proto](../schemas/onnx.proto) and
[onnx-data.proto](../schemas/onnx-data.proto).
A nested name is joined: `TypeProto.Tensor` is `TypeProtoTensor`.""",
}
STARS = {ParameterKind.var_positional: "*", ParameterKind.var_keyword: "**"}
FOR_ANOTHER_ELEMENT_TYPE = re.compile(r"\[np\.(?!float32).* -> Var\[(?!Any)[a-z]")


def parameters(function: griffe.Function) -> Iterator[str]:
    """The parameters that a caller passes, with the `/` and `*` between their kinds."""
    passed = [p for p in function.parameters if p.name not in ("self", "cls")]
    kinds = [parameter.kind for parameter in passed]
    for before, parameter, after in zip([None, *kinds], passed, [*kinds[1:], None], strict=False):
        kind = parameter.kind
        if kind is ParameterKind.keyword_only and before not in (kind, *STARS):
            yield "*"
        text = f"{parameter.name}: {parameter.annotation}"
        if kind in STARS:
            yield STARS[kind] + text
        else:
            yield text if parameter.default is None else f"{text} = {parameter.default}"
        if kind is ParameterKind.positional_only and after is not kind:
            yield "/"


def signature(head: str, function: griffe.Function, tail: str, width: float) -> str:
    """On one line if it fits, and otherwise with a line for each parameter."""
    items = list(parameters(function))
    text = f"{head}({', '.join(items)}){tail}"
    if len(text) > width:
        text = "\n".join([f"{head}(", *(f"    {item}," for item in items), f"){tail}"])
    return re.sub(r"\b(el|builtins)\.", "", text)


def overloads(head: str, function: griffe.Function, width: float = WIDTH) -> list[str]:
    forms = function.overloads or [function]
    texts = (signature(head, form, f" -> {form.returns}", width) for form in forms)
    return [text for text in texts if not FOR_ANOTHER_ELEMENT_TYPE.search(text)]


def is_for_users(constructor: griffe.Function) -> bool:
    """False if it takes nothing, or something private, or the columns of a table's row."""
    items = list(parameters(constructor))
    return bool(items) and not any(item[0] == "_" or "= column(" in item for item in items)


def meaning(alias: griffe.Attribute) -> griffe.Expr | None:
    """What an alias stands for, with the quoted parts read too."""
    assert isinstance(alias.parent, griffe.Module)
    source = ast.parse(str(alias.value), mode="eval").body
    found = griffe.get_expression(source, alias.parent, parse_strings=True)
    return found if isinstance(found, griffe.Expr) else None


def defined(item: griffe.Object | griffe.Alias) -> griffe.Object:
    return item.final_target if isinstance(item, griffe.Alias) else item


def text_of(item: griffe.Object) -> str:
    return item.docstring.value if item.docstring else ""


def bullet(codes: list[str], text: str) -> str:
    head = " or ".join(f"`{code}`" for code in codes)
    return f"- {head}\\\n{textwrap.indent(text, '  ')}" if text else f"- {head}"


def exports(module: ModuleType, source: griffe.Module) -> Iterator[tuple[str, griffe.Object]]:
    """What the module exports, less submodules and what is generated, which is not loaded."""
    for name in sorted(set(module.__all__) & source.members.keys(), key=lambda n: (n.lower(), n)):
        with contextlib.suppress(griffe.AliasResolutionError):
            if not (item := defined(source.members[name])).is_module:
                yield name, item


class Reference:
    """The page for a package."""

    def __init__(self, package: griffe.Module) -> None:
        self.package = package
        inner = (getattr(onnxtyped, name) for name in onnxtyped.__all__)
        self.modules = {
            module.__name__: dict(exports(module, package.modules_collection[module.__name__]))
            for module in (onnxtyped, *filter(inspect.ismodule, inner))
        }
        self.public = {item.path for items in self.modules.values() for item in items.values()}

    def render(self) -> str:
        contents = ", ".join(f"[{name}](#{name.replace('.', '')})" for name in self.modules)
        sections = [part for name in self.modules for part in self.section(name)]
        parts = [INTRODUCTION, contents, *sections]
        return "\n\n".join(filter(None, parts)) + "\n"

    def section(self, module: str) -> Iterator[str]:
        yield f"## {module}"
        yield text_of(self.package.modules_collection[module])
        yield POINTERS.get(module, "")
        entries = [
            (name, item, self.declaration(name, item), list(self.members(item)))
            for name, item in self.modules[module].items()
        ]
        # A class that adds nothing but its name, such as an error, needs no heading.
        yield "\n".join(
            bullet([code], text_of(item))
            for _, item, code, members in entries
            if item.is_class and not members
        )
        for name, item, code, members in entries:
            if members or not item.is_class:
                yield f"### {module}.{name}".replace("onnxtyped.", "")
                yield from (f"```pyi\n{code}\n```", text_of(item), "\n".join(members))

    def declaration(self, name: str, item: griffe.Object) -> str:
        if isinstance(item, griffe.Function):
            return "\n".join(overloads(f"def {name}", item))
        if isinstance(item, griffe.Attribute):
            return f"{name}: str" if name == "__version__" else f"{name} = {meaning(item)}"
        assert isinstance(item, griffe.Class)
        hidden = {base.name for base in item.resolved_bases if base.path not in self.public}
        bases = [str(base) for base in item.bases if str(base).partition("[")[0] not in hidden]
        return f"class {name}({', '.join(bases)})" if bases else f"class {name}"

    def members(self, owner: griffe.Object) -> Iterator[str]:
        """A bullet for the constructor, and for each member that no public base has."""
        if not isinstance(owner, griffe.Class):
            return
        inherited = {
            name for base in owner.mro() if base.path in self.public for name in base.all_members
        }
        constructor = owner.members.get("__init__")
        if isinstance(constructor, griffe.Function) and is_for_users(constructor):
            yield bullet([signature(owner.name, constructor, "", math.inf)], text_of(constructor))
        for name, found in owner.all_members.items():
            if name.startswith("_") or name in inherited:
                continue
            member = defined(found)
            if isinstance(member, griffe.Function):
                head = f"{owner.name}.{name}" if "classmethod" in member.labels else name
                yield bullet(overloads(head, member, math.inf), text_of(member))
            elif isinstance(member, griffe.Attribute):
                note = " It can be assigned." if "writable" in member.labels else ""
                yield bullet([f"{name}: {member.annotation}"], text_of(member) + note)


def render() -> str:
    package = griffe.load("onnxtyped", search_paths=[ROOT], allow_inspection=False)
    assert isinstance(package, griffe.Module)
    return Reference(package).render()


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
