"""Finds and reads test cases."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from onnxtyped._files.formats import BY_EXTENSION
from onnxtyped._files.load import load, load_data
from onnxtyped._files.opening import StrPath
from onnxtyped._support.text import counted, printable
from onnxtyped._tensors.containers import Data
from onnxtyped._types.value_types import ValueType
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value
from onnxtyped.errors import OnnxError

SET_FOLDER = re.compile(r"test_data_set_(\d+)")
_FILE = re.compile(r"(?:(?P<stem>.+)_)?(?P<role>input|output)_(?P<number>\d+)\.pb")


@dataclass(frozen=True)
class DataSet:
    """One run of a model: what goes in, and what should come out."""

    inputs: Mapping[str, Data]
    """By name, in the model's order. Inputs that are initializers have no file."""
    outputs: Mapping[str, Data]
    """By name, in the model's order."""


def _set_folders(folder: Path) -> list[Path]:
    found = ((SET_FOLDER.fullmatch(path.name), path) for path in folder.iterdir())
    return [
        path for _, path in sorted((int(m[1]), path) for m, path in found if m and path.is_dir())
    ]


def _value_of(model: Model, path: Path, role: str, number: int) -> Value:
    values = model.inputs if role == "input" else model.outputs
    if number >= len(values):
        raise OnnxError(f"{printable(str(path))}: the model has only {counted(len(values), role)}")
    return values[number]


def _data_set(model: Model, folder: Path, stem: str | None) -> DataSet:
    files = ((_FILE.fullmatch(path.name), path) for path in folder.iterdir())
    numbered = sorted((int(m["number"]), m["role"], p) for m, p in files if m and m["stem"] == stem)
    found: dict[str, dict[str, Data]] = {"input": {}, "output": {}}
    for number, role, path in numbered:
        value = _value_of(model, path, role, number)
        found[role][value.name] = load_data(path, value.declared)
    return DataSet(found["input"], found["output"])


@dataclass(frozen=True)
class Case:
    """A model and its test data."""

    name: str
    """The folder's name, or in the flat layout the model's."""
    model_path: Path
    """The model's file."""

    @cached_property
    def data_sets(self) -> Sequence[DataSet]:
        """The data sets in numeric order, each file read as the type that the model declares.

        They are read on first use, which can raise `OnnxError`.
        """
        folder = self.model_path.parent
        with load(self.model_path, lazy=True) as model:
            flat = _data_set(model, folder, self.model_path.stem)
            if flat.inputs or flat.outputs:
                return (flat,)
            return tuple(_data_set(model, each, None) for each in _set_folders(folder))


def _cases_in(folder: Path, files: list[str], folders: list[str]) -> list[Case]:
    models = sorted(name for name in files if name.endswith(".onnx"))
    stems = {found["stem"] for found in map(_FILE.fullmatch, files) if found}
    cases = [Case(Path(name).stem, folder / name) for name in models if Path(name).stem in stems]
    has_sets = any(map(SET_FOLDER.fullmatch, folders))
    if has_sets and not models:
        models = [f"model{suffix}" for suffix in BY_EXTENSION if f"model{suffix}" in files]
    if "model.onnx" in models and "model" not in stems:
        models = ["model.onnx"]
    elif cases or not has_sets:
        return cases
    name = Path(os.path.abspath(folder)).name
    return cases + [Case(name if len(models) == 1 else f"{name}/{m}", folder / m) for m in models]


def discover(root: StrPath) -> Sequence[Case]:
    """Every case in or below `root`, in path order. No data is read yet.

    A case is a folder with `model.onnx` (or any model beside `test_data_set_N` folders), or
    `NAME.onnx` beside `NAME_output_0.pb`. Raises `OSError` if a folder cannot be listed.
    """

    def fail(error: OSError) -> None:
        raise error

    cases: list[Case] = []
    seen: set[str] = set()
    for folder, folders, files in os.walk(root, onerror=fail, followlinks=True):
        if (real := os.path.realpath(folder)) in seen:
            folders.clear()
            continue
        seen.add(real)
        cases += _cases_in(Path(folder), files, folders)
        folders[:] = sorted(
            n for n in folders if not (n.startswith(".") or SET_FOLDER.fullmatch(n))
        )
    return cases


def cases_at(folder: Path) -> list[Case]:
    entries = list(folder.iterdir())
    return _cases_in(
        folder, [p.name for p in entries if p.is_file()], [p.name for p in entries if p.is_dir()]
    )


def read(folder: StrPath) -> Case:
    """The case in `folder`, with its data read. In the flat layout, pass the model's path.

    Raises `OnnxError` if there is not exactly one case, or if a file is bad.
    """
    path = Path(folder)
    if path.is_file():
        cases = [case for case in cases_at(path.parent) if case.model_path == path]
    else:
        cases = cases_at(path)
    if len(cases) != 1:
        cause = "no test case here: it takes a model.onnx with test_data_set_N folders"
        if cases:
            cause = f"{len(cases)} cases are here; pass one model's path, or use discover"
        raise OnnxError(f"{printable(str(path))}: {cause}")
    _ = cases[0].data_sets
    return cases[0]


def declared_type(file: StrPath) -> tuple[str, ValueType | None] | None:
    """For a `.pb` file of a case, the name and the type that its model gives it."""
    path = Path(os.path.abspath(file))
    found = _FILE.fullmatch(path.name)
    if not found or not (found["stem"] or SET_FOLDER.fullmatch(path.parent.name)):
        return None
    cases = cases_at(path.parent if found["stem"] else path.parent.parent)
    for case in (case for case in cases if found["stem"] in (None, case.name)):
        with load(case.model_path, lazy=True) as model:
            value = _value_of(model, path, found["role"], int(found["number"]))
            return value.name, value.declared
    return None
