"""A runtime that the user describes, in code or in TOML."""

import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass, fields

from onnxtyped._support.text import printable, quote, shorten, suggestion
from onnxtyped._types.elements import BY_NUMPY_NAME, ELEMENTS
from onnxtyped.errors import TargetError
from onnxtyped.proto import DataType

_MOST_BYTES = 1 << 20


def _shown(value: object) -> str:
    return shorten(repr(value), 60)


def _items(key: str, given: object) -> list[object]:
    if isinstance(given, str | bytes | dict) or not isinstance(given, Iterable):
        raise TargetError(f"{key} is {_shown(given)}; expected a list of names")
    return list(given)


def _operator(name: object) -> str:
    """The name as `show` writes it: with its domain before it, unless that is the default one."""
    from onnxtyped._schema.catalog import operator_names
    from onnxtyped._schema.domains import standard_domain
    from onnxtyped_generated.ops.index import PACKAGES

    if not isinstance(name, str):
        raise TargetError(f"operators has {_shown(name)}; expected a name such as 'Conv'")
    domain, _, op_type = name.replace("::", ".").rpartition(".")
    homes = [standard_domain(domain)] if domain else ["", "ai.onnx.ml"]
    for home in homes:
        if op_type in operator_names(home) or (op_type and home not in PACKAGES):
            return f"{home}.{op_type}".removeprefix(".")
    elsewhere = (f"{home}.{op_type}" for home in PACKAGES if op_type in operator_names(home))
    hint = suggestion(op_type, (each for home in homes for each in operator_names(home)))
    if exact := next(elsewhere, None):
        hint = f"; did you mean {quote(exact.removeprefix('.'))}?"
    hint = hint or "; write one of your own with its domain, as in 'com.example.Blur'"
    raise TargetError(f"operators has {quote(name)}, which is no operator{hint}")


def _element_type(name: object) -> DataType:
    if isinstance(name, int) and not isinstance(name, bool) and name in ELEMENTS:
        return DataType(name)
    if not isinstance(name, str):
        raise TargetError(f"element_types has {_shown(name)}; expected a name such as 'FLOAT'")
    known = {dtype.name: dtype for dtype in ELEMENTS}
    if found := known.get(name.upper()) or BY_NUMPY_NAME.get(name.lower()):
        return found
    hint = suggestion(name, known) or f"; expected one of {', '.join(known)}"
    raise TargetError(f"element_types has {quote(name)}, which is no element type{hint}")


@dataclass(frozen=True, kw_only=True)
class Target:
    """A runtime of your own, for `check` and `passes.retarget`. What is left out is not limited.

    Raises `TargetError`, with the nearest name, for an unknown operator or element type.
    """

    opset: int | None = None
    """The highest opset of the default domain."""
    ir_version: int | None = None
    """The highest IR version."""
    operators: Collection[str] | None = None
    """Names such as `"Conv"`, or with another domain `"com.microsoft.Gelu"`."""
    element_types: Collection[DataType | str] | None = None
    """Those that any tensor may have, such as `DataType.FLOAT`, `"FLOAT"` or `"float32"`."""
    static: bool = False
    """Whether every shape must be fixed."""

    def __post_init__(self) -> None:
        for key, limit in (("opset", self.opset), ("ir_version", self.ir_version)):
            if limit is not None and (type(limit) is not int or limit < 1):
                raise TargetError(f"{key} is {_shown(limit)}; expected a whole number from 1 on")
        if type(self.static) is not bool:
            raise TargetError(f"static is {_shown(self.static)}; expected true or false")
        for key, read in (("operators", _operator), ("element_types", _element_type)):
            if (given := getattr(self, key)) is not None:
                object.__setattr__(self, key, frozenset(map(read, _items(key, given))))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Target":
        """The target in a TOML file, whose keys are the arguments of `Target`.

        Raises `TargetError`, which names the file and the cause, or `OSError`.
        """
        import tomllib

        with open(path, "rb") as file:
            data = file.read(_MOST_BYTES + 1)
        keys = [field.name for field in fields(cls)]
        try:
            if len(data) > _MOST_BYTES:
                raise TargetError("it is over 1 MiB, which is too large for a target")
            table = tomllib.loads(data.decode("utf-8-sig"))
            for key in (key for key in table if key not in keys):
                hint = (
                    suggestion(key, keys) or f"; the keys are {', '.join(keys)}, under no heading"
                )
                raise TargetError(f"{quote(key)} is not a key of a target{hint}")
            if not table:
                raise TargetError(f"it limits nothing; give any of {', '.join(keys)}")
            return cls(**table)
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            cause = f"line {line} is not UTF-8 text; save the file as UTF-8"
        except TargetError as error:
            cause = str(error)
        except (ValueError, RecursionError) as error:
            cause = f"it is not valid TOML: {error}"
        raise TargetError(f"{printable(os.fspath(path))}: {cause}")
