"""A target in one form, whether it was a release of onnxruntime or the user's own."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from onnxtyped._schema.releases import Release, release, release_names
from onnxtyped._schema.target import Target
from onnxtyped._support.text import quote
from onnxtyped.errors import TargetError
from onnxtyped.proto import DataType

_REQUIREMENT = re.compile(
    r"(?i)onnxruntime(?:\s*==?\s*|\s+)v?(\d{1,4}\.\d{1,4})(?:\.(\d{1,4}|\*))?"
)


@dataclass(frozen=True, eq=False)
class Runtime:
    """A limit that is None, or a domain that is left out, does not apply."""

    name: str
    ir_version: int | None
    opsets: Mapping[str, int]
    elements: frozenset[DataType] | None
    release: Release | None = None
    operators: frozenset[str] | None = None
    """Of a `Target`. Each has its domain and a dot before it, unless that is the default one."""
    static: bool = False


@cache
def _of_release(name: str) -> Runtime:
    own = release(name)
    return Runtime(f"onnxruntime {name}", own.ir_version, own.opsets, own.elements, own)


def known_runtimes() -> list[Runtime]:
    """The releases of onnxruntime, oldest first."""
    return list(map(_of_release, release_names()))


def _named(text: str) -> Runtime:
    known, found = release_names(), _REQUIREMENT.fullmatch(text)
    if found is None:
        hint = "write one release, such as onnxruntime==1.17, or the path of a TOML file"
        if re.search(r"(?i)gpu|cuda|tensorrt|core.?ml|directml|openvino|qnn|web", text):
            hint = f"we know only onnxruntime's CPU provider, so {hint}"
        raise TargetError(f"{quote(text)} is not a target; {hint}")
    name, patch = found.groups("*")
    if name not in known:
        raise TargetError(f"onnxruntime {name} is not a release that we know: {', '.join(known)}")
    last = release(name).version
    if patch != "*" and int(patch) > int(last.split(".")[2]):
        raise TargetError(
            f"onnxruntime {name}.{patch} is not a release that we know: the last of {name} is "
            f"{last}; write onnxruntime=={name}, or another of {', '.join(known)}"
        )
    return _of_release(name)


def resolve(target: Target | str | os.PathLike[str]) -> Runtime:
    """Text names a release or a TOML file. Raises `TargetError`, or `OSError` for a file."""
    if isinstance(target, str) and not target.lower().endswith(".toml"):
        return _named(target.strip())
    if isinstance(target, str | os.PathLike):
        target = Target.load(target)
    if not isinstance(target, Target):
        found = type(target).__name__
        raise TypeError(f"expected a Target, or text such as 'onnxruntime==1.17', not {found}")
    types, operators = target.element_types, target.operators
    return Runtime(
        "the target",
        target.ir_version,
        {"": target.opset} if target.opset else {},
        None if types is None else frozenset(t for t in types if isinstance(t, DataType)),
        operators=None if operators is None else frozenset(operators),
        static=target.static,
    )
