"""Opens the files that commands are given."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from onnxtyped._files.load import load, load_data
from onnxtyped._files.ownership import identity, side_files_of
from onnxtyped._graph.scopes import scope_of
from onnxtyped._graph.selecting import entries_called
from onnxtyped._suite.cases import declared_type
from onnxtyped._support.text import quote
from onnxtyped._tensors.containers import Data, MapData, OptionalData, SequenceData
from onnxtyped._tensors.conversion import renamed
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.size_text import axis_name, parse
from onnxtyped._types.value_types import Dim
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped._wire.limits import Limits
from onnxtyped.errors import DecodeError, OnnxError, WrongFileError


class Kind(StrEnum):
    model = "model"
    tensor = "tensor"
    sparse = "sparse"
    sequence = "sequence"
    optional = "optional"
    map = "map"


ModelArgument = Annotated[Path, typer.Argument(metavar="MODEL", help="A model, binary or text.")]
OpOption = Annotated[
    list[str] | None, typer.Option("--op", help="Only nodes of this operator. Repeatable.")
]
NameOption = Annotated[
    str | None, typer.Option("--name", help="Only names that contain this, or match it as a glob.")
]
ModuleOption = Annotated[
    list[str] | None,
    typer.Option("--module", help="Only nodes in this module, which may be a glob. Repeatable."),
]
DimOption = Annotated[
    list[str] | None,
    typer.Option("--dim", metavar="NAME=SIZE", help="Fix a named dimension. Repeatable."),
]
KindOption = Annotated[
    Kind | None, typer.Option("--as", help="What the file holds, if it is not clear.")
]

_CLASSES: dict[Kind, type[Data]] = {
    Kind.tensor: Tensor,
    Kind.sparse: SparseTensor,
    Kind.sequence: SequenceData,
    Kind.optional: OptionalData,
    Kind.map: MapData,
}


@dataclass
class Opener:
    """The options that apply to every file. It is the Typer context's `obj`."""

    allow_dirs: list[Path] = field(default_factory=list)
    limits: Limits = field(default_factory=Limits)

    def model(self, path: Path) -> Model:
        return load(path, lazy=True, allow_dirs=self.allow_dirs, limits=self.limits)

    def _data(self, path: Path, kind: Kind | None) -> Data:
        if kind:
            return load_data(path, _CLASSES[kind], allow_dirs=self.allow_dirs, limits=self.limits)
        try:
            name, declared = declared_type(path) or ("", None)
        except OnnxError:  # the value may be fine although the model beside it is not
            name, declared = "", None
        data = load_data(path, declared, allow_dirs=self.allow_dirs, limits=self.limits)
        return data if data.name or not name else renamed(data, name)

    def anything(self, path: Path, kind: Kind | None) -> Model | Data:
        """A model or a value. The file's name only decides which is tried first."""
        if kind:
            return self.model(path) if kind is Kind.model else self._data(path, kind)
        attempts: list[Callable[[], Model | Data]]
        attempts = [lambda: self.model(path), lambda: self._data(path, None)]
        first, second = attempts[::-1] if path.suffix == ".pb" else attempts
        try:
            return first()
        except DecodeError as error:
            try:
                return second()
            except OnnxError as other:
                is_better = isinstance(error, WrongFileError) and type(other) is not WrongFileError
                raise (other if is_better else error) from None


def named_sizes(given: list[str] | None, flag: str = "--dim") -> dict[str, int]:
    sizes = {}
    for text in given or ():
        found = re.fullmatch(r"(.+)=\s*([0-9]{1,19})\s*", text, re.DOTALL)
        if not found or found[1] in sizes:
            cause = "is given twice" if found else "needs the form NAME=SIZE, such as batch=1"
            raise OnnxError(f"{flag} {quote(text)} {cause}")
        sizes[found[1]] = int(found[2])
    return sizes


def set_dim(model: Model, name: str, dim: Dim) -> None:
    """`edit.set_dim`, which also takes the name that `cost` gives an input's unnamed axis."""
    from onnxtyped import edit

    shapes = {value.name: list(value.shape or ()) for value in model.inputs}
    for value, shape in () if any(name in each for each in shapes.values()) else shapes.items():
        for axis, old in enumerate(shape):
            if parse(old) is None and axis_name(value, axis) == name:
                edit.set_shape(model, value, [*shape[:axis], dim, *shape[axis + 1 :]])
                return
    edit.set_dim(model, name, dim)


def nodes_called(model: Model, text: str) -> list[Node]:
    """The nodes that another command may have listed as `text`."""
    entries = entries_called(scope_of(model.graph.proto, model.proto), text, modules=False)
    wanted = {id(entry.message) for entry in entries}
    return [node for node in model.graph.walk() if id(node.proto) in wanted]


def split_at_commas(given: list[str] | None) -> list[str] | None:
    """What a repeatable option lists, with commas or without."""
    return [item for each in given for item in each.split(",")] if given else None


def opener(context: typer.Context) -> Opener:
    return context.ensure_object(Opener)


def refuse_side_file(model: Path, output: Path) -> None:
    """Every command that writes a file asks this first."""
    if str(output) == "-":
        raise OnnxError("-o - would write a file of that name; for standard output use /dev/stdout")
    if os.path.lexists(output) and identity(str(output)) in side_files_of(str(model)):
        raise OnnxError(f"{output}: that is a side file of {model}; choose another output")


def refuse_overwriting(model: Path, output: Path) -> None:
    """Raises `OnnxError` if writing `output` would replace `model` or one of its side files."""
    if output.exists() and os.path.samefile(model, output):
        raise OnnxError(f"{output}: that is the model itself; choose another output")
    refuse_side_file(model, output)
