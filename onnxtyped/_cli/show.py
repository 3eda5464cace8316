"""`show`: says what a file or a folder is."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from onnxtyped import suite, tables
from onnxtyped._cli import output
from onnxtyped._cli.output import Format, FormatOption
from onnxtyped._cli.reading import KindOption, opener
from onnxtyped._contract.contract import contract
from onnxtyped._display import summary
from onnxtyped._files import formats
from onnxtyped._support.table import Table, column
from onnxtyped._support.text import byte_size, counted, printable, shape_text
from onnxtyped._tensors.containers import Data, MapData, OptionalData, SequenceData
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError

_MOST_ITEMS = 8


@dataclass(frozen=True)
class _Fact:
    section: str = column()
    name: str = column()
    value: str = column()


@dataclass(frozen=True)
class _ConditionRow:
    condition: str = column()
    node: str = column(fold=1)


@dataclass(frozen=True)
class _CaseRow:
    name: str = column()
    model: str = column(fold=1)


@dataclass(frozen=True)
class _FileRow:
    set: int = column()
    role: str = column()
    name: str = column()
    value: str = column(fold=1)


def brief(data: Data) -> str:
    if isinstance(data, Tensor | SparseTensor):
        kind = "sparse tensor" if isinstance(data, SparseTensor) else "tensor"
        return f"{kind} {data.dtype}{shape_text(data.shape)}"
    if isinstance(data, OptionalData):
        return "optional, absent" if data.value is None else "optional, present"
    if isinstance(data, MapData):
        return f"map with {counted(len(data), f'{data.key_type} key')}"
    return f"sequence of {counted(len(data), 'item')}"


def _parts(data: Data) -> list[tuple[str, Data]]:
    if isinstance(data, SequenceData):
        return [(f"[{position}]", item) for position, item in enumerate(data)]
    if isinstance(data, MapData):
        return [(f"[{key!r}]", item) for key, item in data.items()]
    return (
        [("value", data.value)] if isinstance(data, OptionalData) and data.value is not None else []
    )


def _data_facts(path: str, data: Data) -> Iterator[_Fact]:
    yield _Fact(path, "kind", brief(data))
    if isinstance(data, Tensor | SparseTensor):
        facts, preview = summary.tensor_contents(data, 1 << 20)
        every = [*summary.tensor_facts(data), *facts, ("values", " ".join(preview.split()))]
        yield from (_Fact(path, *fact) for fact in every)
    for label, part in _parts(data):
        yield from _data_facts(f"{path} {label}", part)


def show_data(data: Data, indent: str) -> None:
    if isinstance(data, Tensor | SparseTensor):
        facts, preview = summary.tensor_contents(data, (output.width() or 80) - len(indent))
        output.emit_facts(summary.tensor_facts(data) + facts, indent)
        output.emit("\n".join(indent + line for line in preview.splitlines()))
        return
    output.emit_facts([("name", printable(data.name))] * bool(data.name), indent)
    parts = _parts(data)
    for label, part in parts[:_MOST_ITEMS]:
        output.emit_wrapped(f"{label} {brief(part)}", indent)
        show_data(part, indent + "  ")
    if len(parts) > _MOST_ITEMS:
        output.emit(f"{indent}… and {len(parts) - _MOST_ITEMS:,} more")


def _conditions(model: Model) -> list[_ConditionRow]:
    return [_ConditionRow(c.text, c.node._subject() if c.node else "") for c in contract(model)]


def _header(model: Model) -> list[tuple[str, str]]:
    from onnxtyped._check.targets.problems import oldest_release

    return [*summary.model_facts(model), ("onnxruntime", oldest_release(model.proto))]


def _model_facts(model: Model) -> Iterator[_Fact]:
    from onnxtyped._display.shown_types import ports

    yield _Fact("model", "kind", "ONNX model")
    yield from (_Fact("model", *fact) for fact in _header(model))
    for role, name, found in ports(model, infer=True):
        yield _Fact(role, name, str(found or "unknown"))
    yield from (_Fact("contract", row.condition, row.node) for row in _conditions(model))
    for row in tables.operators(model):
        yield _Fact("operator", f"{row.domain}.{row.op_type}".removeprefix("."), str(row.count))


def show_model(model: Model) -> None:
    output.emit_facts(_header(model))
    output.heading("Inputs and outputs")
    output.emit_table(tables.signature(model))
    if conditions := _conditions(model):
        output.heading("Contract")
        output.emit_table(Table(_ConditionRow, conditions))
    output.heading("Operators")
    output.emit_table(tables.operators(model))


def _title(path: Path, what: str) -> None:
    output.emit(f"{output.styled(printable(str(path)), '1')}: {what}")


def _written_in(path: Path) -> str:
    found = formats.format_at(str(path))
    return "" if found == "protobuf" else f" in {formats.NAMES[found]}"


def _show_folder(context: typer.Context, path: Path, form: Format) -> None:
    is_data_set = path.resolve().name.startswith("test_data_set_")
    cases = suite.discover(path.resolve().parent if is_data_set else path)
    if not cases:
        raise OnnxError(f"{path}: this folder holds no test case; name a file in it instead")
    if len(cases) > 1:
        if form is Format.table:
            _title(path, f"test suite with {counted(len(cases), 'case')}")
        rows = (_CaseRow(c.name, os.path.relpath(c.model_path, path)) for c in cases)
        output.emit_table(Table(_CaseRow, rows), form)
        return
    case = cases[0]
    files = [
        _FileRow(number, role, name, brief(data))
        for number, data_set in enumerate(case.data_sets)
        for role, values in (("input", data_set.inputs), ("output", data_set.outputs))
        for name, data in values.items()
    ]
    if form is Format.table:
        sets = counted(len(case.data_sets), "data set")
        _title(path, f"test case with {printable(case.model_path.name)} and {sets}")
        show_model(opener(context).model(case.model_path))
        output.heading("Data sets")
    output.emit_table(Table(_FileRow, files), form)


def show(
    context: typer.Context,
    path: Annotated[
        Path, typer.Argument(metavar="FILE", help="A model, a value or a test folder.")
    ],
    kind: KindOption = None,
    form: FormatOption = Format.table,
) -> None:
    """Say what a model, a value file or a test folder is.

    Example: onnxtyped show model.onnx
    """
    if path.is_dir():
        if kind:
            raise OnnxError(f"{path}: --as says what a file holds, but this is a folder")
        _show_folder(context, path, form)
        return
    item = opener(context).anything(path, kind)
    if form is not Format.table:
        facts = _model_facts(item) if isinstance(item, Model) else _data_facts("value", item)
        output.emit_table(Table(_Fact, facts), form)
    elif isinstance(item, Model):
        _title(path, f"ONNX model{_written_in(path)}, {byte_size(path.stat().st_size)}")
        show_model(item)
    else:
        _title(path, brief(item))
        show_data(item, "  ")
