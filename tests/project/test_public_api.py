"""Pins the public surface. public_api.txt may gain names and optional parameters, and lose none.

Run this file with ONNXTYPED_UPDATE=1 to rewrite the list, which refuses a loss too.
"""

import dataclasses
import enum
import inspect
import itertools
import os
import re
from pathlib import Path

import pytest
import typer.main

import onnxtyped as ot
from onnxtyped._cli.app import app

PINNED = Path(__file__).with_name("public_api.txt")
MODULES = [ot, *(m for name in ot.__all__ if inspect.ismodule(m := getattr(ot, name)))]


def signature(function):
    """Names, kinds and defaults. The type checkers' tests pin the types."""
    parameters = inspect.signature(function).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if not p.name.startswith("_")]
    return re.sub(r"<function (\w+) at \w+>", r"\1", str(inspect.Signature(bare)))


def members(cls):
    owners = [base for base in cls.__mro__ if base.__module__.startswith("onnxtyped")]
    names = {name for base in owners for name in vars(base) if not name.startswith("_")}
    names |= {f.name for f in dataclasses.fields(cls)} if dataclasses.is_dataclass(cls) else set()
    return {name: inspect.getattr_static(cls, name, None) for name in sorted(names)}


def is_generated(item):
    if inspect.isclass(item) and item.__module__ == "onnxtyped.proto":
        return item is not ot.proto.Message
    return getattr(item, "__module__", getattr(item, "__name__", "")).startswith(
        "onnxtyped_generated"
    )


def exported():
    """Each public name and its object. Generated operators are pinned by schemas/."""
    for module in MODULES:
        for name in sorted(module.__all__):
            item = getattr(module, name)
            if not getattr(item, "__module__", getattr(item, "__name__", "")).startswith(
                "onnxtyped_generated.ops"
            ):
                yield f"{module.__name__}.{name}", item


def surface():
    for name, item in exported():
        if isinstance(item, enum.EnumType):
            yield f"{name}: {' '.join(f'{member.name}={member.value}' for member in item)}"
        elif inspect.isclass(item):
            yield name + ("" if issubclass(item, Exception) else signature(item))
            for key, member in (
                members(item).items() if ".proto." not in name or name.endswith("Message") else ()
            ):
                is_method = inspect.isfunction(getattr(member, "__func__", member))
                is_settable = isinstance(member, property) and member.fset is not None
                detail = signature(getattr(item, key)) if is_method else " =" * is_settable
                yield f"{name}.{key}{detail}"
        else:
            yield name + (signature(item) if inspect.isfunction(item) else "")
    program = typer.main.get_command(app)
    for name, command in {"": program, **program.commands}.items():
        for parameter in command.params:
            yield f"$ onnxtyped {name} {' '.join(parameter.opts)}"


def parts(line):
    """A pinned line as its name, and its parameters or members."""
    if call := re.fullmatch(r"([\w.]+)\((.*)\)", line):
        return call[1], re.split(r", (?![^(]*\))", call[2]) if call[2] else []
    name, _, members = line.removesuffix(" =").partition(": ")
    if re.match(r"[A-Z_\d]+=", members):  # an enum: its members go by name, in any order
        return name, ["*", *re.split(r" (?=[A-Z_\d]+=)", members)]
    return name, members.split() + ["="] * line.endswith(" =")


def still_fits(old, new):
    """Whether every use of `old` works with `new`. A default may change, since None may come to
    stand for it."""
    old, new = ([(item.partition("=")[0], "=" in item) for item in side] for side in (old, new))
    by_position = list(itertools.takewhile(lambda item: item[0][:1] != "*", old))
    optional = dict(new)
    return (
        [name for name, _ in new[: len(by_position)]] == [name for name, _ in by_position]
        and all(name in optional and optional[name] >= was for name, was in old)
        and all(has or name[:1] == "*" or name in dict(old) for name, has in new)
    )


def losses(pinned, lines):
    now = dict(map(parts, lines))
    gone = (line for line in pinned if parts(line)[0] not in now)
    kept = (line for line in pinned if parts(line)[0] in now)
    return [*gone, *(line for line in kept if not still_fits(parts(line)[1], now[parts(line)[0]]))]


def test_the_exported_names_and_signatures_are_pinned():
    lines, pinned = list(surface()), PINNED.read_text().splitlines()
    assert losses(pinned, lines) == []
    if os.environ.get("ONNXTYPED_UPDATE"):
        PINNED.write_text("\n".join(lines) + "\n")
    else:
        assert lines == pinned


@pytest.mark.parametrize(
    ("now", "is_loss"),
    [
        ("f(a, b=1, *, c=(), d=2)", False),
        ("f(a, b=1, e=3, *, c=())", False),
        ("g(a, b=1, *, c=())", True),
        ("f(a, b, *, c=())", True),
        ("f(a, *, b=1, c=())", True),
        ("f(b=1, a=2, *, c=())", True),
        ("f(a, b=1)", True),
        ("f(a, b=1, *, c=(), d)", True),
    ],
)
def test_the_pin_tells_a_loss_from_a_gain(now, is_loss):
    assert bool(losses(["f(a, b=1, *, c=())"], [now])) == is_loss


def test_everything_exported_has_a_docstring_and_no_any():
    assert len(list(exported())) > 200
    for name, item in exported():
        parts = {name: item}
        if inspect.isclass(item) and not is_generated(item):
            parts |= {f"{name}.{key}": member for key, member in members(item).items()}
        for label, part in parts.items():
            function = getattr(part, "fget", getattr(part, "__func__", part))
            if inspect.isfunction(function) or inspect.isclass(part) or inspect.ismodule(part):
                assert function.__doc__ and not function.__doc__.startswith(
                    f"{function.__name__}("
                ), label
            if inspect.isfunction(function):
                assert not re.search(
                    r"\bAny\b", " ".join(map(written, function.__annotations__.values()))
                ), label


def written(annotation):
    """numpy's own aliases use Any inside."""
    return "" if "numpy" in repr(annotation) else repr(annotation)
