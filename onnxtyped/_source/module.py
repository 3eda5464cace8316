"""The whole module: its imports, its layers, `build`, and the digests of the weights."""

import hashlib
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from onnxtyped._check.check import check
from onnxtyped._edit.calls import check_expansion
from onnxtyped._expr import assembly
from onnxtyped._files.safetensors import TYPE_NAMES
from onnxtyped._graph.functions import callable_functions
from onnxtyped._graph.scopes import scope_of
from onnxtyped._passes.inline_functions import inline_functions
from onnxtyped._passes.set_opset.public import set_opset
from onnxtyped._schema.domains import opsets_in_force
from onnxtyped._schema.ir_version import lowest_ir_version
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._source import functions, keys, spelling
from onnxtyped._source.folding import Folding
from onnxtyped._source.lines import INDENT, broken
from onnxtyped._source.loops import with_loops
from onnxtyped._source.operators import Held
from onnxtyped._source.program import (
    Definition,
    Form,
    Quoted,
    Reference,
    Statement,
    Stored,
    Variable,
    called,
    every_read,
    listed,
    mapped,
    returning,
)
from onnxtyped._source.translation import ModelInput, Translation
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.text import counted, quote
from onnxtyped._tensors.from_numpy import raw_pieces
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.value_types import TensorType
from onnxtyped._views.model import Model
from onnxtyped.errors import EditError, ExternalDataError, OperatorError
from onnxtyped.proto import DataType, GraphProto, ModelProto, ValueInfoProto
from onnxtyped_generated.ops.index import NEWEST_OPSETS

SUFFIXES = ".weights.safetensors", ".weights.onnx"
_FIRST_OPSET = 11
"""The oldest that expressions have functions for."""
_TRIED_OPSETS = _FIRST_OPSET, 13, 18, 21
"""A node of an old opset may have its equal only in a later one."""
_MOST_INLINED = 50_000
"""Calls within calls let a file of 1 KB stand for so many nodes that it would take minutes."""


class Source(NamedTuple):
    text: str
    weights: Mapping[str, Tensor]
    suffix: str
    """What the side file's name has in the place of `.py`."""


class _Program(NamedTuple):
    layers: list[Definition]
    build: Definition
    description: list[str]
    """The last lines of `build`."""
    notes: list[str]
    opset: int | None


def _prepared(original: Model) -> tuple[Model, list[str]]:
    """A copy that expressions can say, and a sentence for each way in which it differs."""
    model, notes = original.copy(), []
    if model.proto.training_info:
        raise OperatorError("it has training graphs, which expressions cannot say")
    if not model.outputs:
        raise OperatorError("it has no outputs")
    if count := len(model.proto.functions):
        added = check_expansion([model.graph.proto], callable_functions(model.proto))
        if added > _MOST_INLINED:
            raise OperatorError(
                f"inlining its functions adds {added:,} nodes, and the limit is {_MOST_INLINED:,}; "
                "to go on all the same, inline them first"
            )
        inline_functions(model)
        notes.append(f"The model had {counted(count, 'function')}, inlined here.")
    opset = opsets_in_force(model.proto).get("", _FIRST_OPSET)
    if opset > NEWEST_OPSETS[""]:
        raise OperatorError(f"its opset is {opset}, and the newest known is {NEWEST_OPSETS['']}")
    for version in _TRIED_OPSETS if opset < _FIRST_OPSET else ():
        try:
            set_opset(model, version)
        except EditError as error:
            if version == _TRIED_OPSETS[-1]:
                raise OperatorError(f"it must be converted from opset {opset}: {error}") from None
        else:
            notes.append(f"The model was converted from opset {opset} to opset {version}.")
            break
    model.ir_version = max(model.ir_version, 4)  # before that, graphs list weights as inputs
    return model, notes


def _assembled(
    original: Model,
    model: Model,
    inputs: Sequence[ModelInput],
    outputs: Mapping[str, Held],
    read: Collection[Variable],
) -> tuple[Form, int]:
    """The call of `expr.model`, which is tried out, and the IR version for its result."""
    opsets, graph = opsets_in_force(model.proto), model.graph.proto
    defaults = {each.name: each.default for each in inputs if each.default}
    stated = {value.name: value.declared for value in model.outputs}
    types = {name: found for name, found in stated.items() if found != outputs[name].var.type}

    def tried(checked: bool) -> Model:
        return assembly.model(
            {name: held.var for name, held in outputs.items()},
            opset=opsets,
            inputs=[each.held.var for each in inputs],
            name=graph.name or "",
            defaults={name: held.var for name, held in defaults.items()},
            types=types,
            check=checked,
        )

    def reads(values: Mapping[str, Held]) -> Form:
        return mapped((name, Reference(held.variable)) for name, held in values.items())

    versions = mapped((domain, str(version)) for domain, version in opsets.items())
    keywords: dict[str, Form] = {
        "opset": str(opsets[""]) if list(opsets) == [""] else versions,
    }
    if any(each.held.variable not in read for each in inputs):
        keywords["inputs"] = listed(Reference(each.held.variable) for each in inputs)
    if graph.name != "main":
        keywords["name"] = Quoted(graph.name or "")
    if defaults:
        keywords["defaults"] = reads(defaults)
    if types:
        keywords["types"] = mapped((name, spelling.type_form(t)) for name, t in types.items())
    try:
        built = tried(True)
    except OperatorError:
        is_false = (contradiction(outputs[n].var._term.fact, Fact.of_type(types[n])) for n in types)
        if not (any(is_false) or any(problem.severity == "error" for problem in check(original))):
            raise
        built, keywords["check"] = tried(False), "False"
    ir_version = max(model.ir_version, lowest_ir_version(built.proto, essentials=True))
    return called("expr.model", reads(outputs), **keywords), ir_version


def _entries(owner: ModelProto | GraphProto | ValueInfoProto) -> list[tuple[str, str]]:
    return [(entry.key or "", entry.value or "") for entry in owner.metadata_props]


def _description(model: Model, fed: Collection[str], ir_version: int) -> Iterator[str]:
    """The statements that restore what the model says about itself, and its inputs and outputs."""
    yield f"{INDENT}model.ir_version = {ir_version}"
    for field in ("producer_name", "producer_version", "domain", "model_version"):
        if (value := getattr(model, field)) or field.startswith("producer"):
            yield from broken(spelling.literal(value), INDENT, f"model.{field} = ")
    graph = model.graph.proto
    for view, path in ((model, "model"), (model.graph, "model.graph")):
        if view.doc_string:
            yield from broken(Quoted(view.doc_string), INDENT, f"{path}.doc_string = ")
        if view.metadata:
            notes = mapped((key, Quoted(value)) for key, value in view.metadata.items())
            yield from broken(called(f"{path}.metadata.update", notes), INDENT)
    inputs = [info for info in graph.input if info.name in fed]
    for field, infos in (("input", inputs), ("output", graph.output)):
        for place, info in enumerate(infos):
            path = f"model.graph.proto.{field}[{place}]"
            if info.doc_string:
                yield from broken(Quoted(info.doc_string), INDENT, f"{path}.doc_string = ")
            if entries := _entries(info):
                made = (
                    called("ot.proto.StringStringEntryProto", key=Quoted(key), value=Quoted(value))
                    for key, value in entries
                )
                yield from broken(listed(made), INDENT, f"{path}.metadata_props = ")


def _digest(weights: Sequence[Stored]) -> str:
    digest = hashlib.sha256()
    for tensor in (stored.tensor for stored in weights):
        digest.update(f"{tensor.dtype}{tensor.shape}".encode())
        if tensor.dtype == DataType.STRING:
            digest.update(ascii(tensor.numpy().tolist()).encode())
        else:
            for piece in raw_pieces(tensor._slices()):
                digest.update(piece)
    return digest.hexdigest()[:8]


def _digests(groups: Mapping[str, Mapping[str, Stored]]) -> Iterator[str]:
    yield from ["", "", "# Digests of the weights, so that a change to one shows in a diff."]
    for name, group in groups.items():
        if stored := group.get(name):
            about = str(TensorType(stored.tensor.dtype, stored.tensor.shape))[:40]
        else:
            about = f"({counted(len(group), 'tensor')})"
        words = spelling.commented(f"{name[len(about) - 88 :]} {about}")
        try:
            digest = _digest(list(group.values()))
        except ExternalDataError:  # git shows an old model to us without its side files
            digest = "(absent)"
        yield f"# {digest} {words}".rstrip()


def _imports(code: str, opset: int | None) -> Iterator[str]:
    """What the code uses. Its strings and comments do not count."""
    code = re.sub(r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|#.*""", "", code)
    words = set(re.findall(r"(?<![\w.])[A-Za-z_]\w*\b(?!=)", code))
    standard = ["import math"] * ("math" in words) + ["from pathlib import Path"] * (
        "Path" in words
    )
    if typing := [word for word in ("Any", "cast") if word in words]:
        standard.append(f"from typing import {', '.join(typing)}")
    yield from [*standard, ""] if standard else ()
    yield from ["import onnxtyped as ot", "from onnxtyped import expr"]

    def naturally(word: str) -> list[str]:
        return [part.zfill(4) if part.isdigit() else part for part in re.split(r"(\d+)", word)]

    classes = ["AnyVar", "OptionalVar", "SequenceVar", "Var", "Weights"]
    known = [*classes, *sorted(spelling.MARKERS.values(), key=naturally)]
    if used := [word for word in known if word in words]:
        line = f"from onnxtyped.expr import {', '.join(used)}"
        several = ["from onnxtyped.expr import (", *(f"{INDENT}{word}," for word in used), ")"]
        yield from [line] if len(line) <= 88 else several
    if "op" in words:
        yield f"from onnxtyped.expr import v{opset} as op"


def _translated(original: Model) -> _Program:
    model, notes = _prepared(original)
    graph = model.graph.proto
    scope, translation = scope_of(graph, model.proto), Translation(model.proto)
    inputs = list(translation.inputs(scope))
    statements, results = translation.graph(scope)
    outputs: dict[str, Held] = {}
    for info, held in zip(graph.output, results, strict=True):
        if (name := info.name or "") in outputs:
            raise OperatorError(f"it lists the output {quote(name)} twice")
        outputs[name], held.variable.is_pinned = held, True
    returned, _ = returning([held.variable for held in results])
    statements = functions.without_unused(statements, returned)
    read = {each.variable for each in every_read([*statements, returned])}
    form, ir_version = _assembled(original, model, inputs, outputs, read)
    result = Statement([], form)
    folding = Folding([*statements, result])
    statements = [each.statement for each in inputs] + folding.folded(
        statements, translation.groupings
    )
    build = Definition(Variable("build"), [], statements, result, "ot.Model")
    ending = _description(model, {each.name for each in inputs}, ir_version)
    return _Program(folding.layers, build, [*ending], notes, opsets_in_force(model.proto).get(""))


def _code(program: _Program, suffix: str | None) -> Iterator[str]:
    names, build = functions.Names(), program.build
    for function in (*program.layers, build):
        names.give(function.variable)
    for function in (*program.layers, build):
        functions.name_after_modules([*function.statements, function.result])
        function.statements = list(with_loops(function.statements, function.result))
    for layer in program.layers:
        yield from ["", "", *functions.definition(layer, names)]
    yield from ["", "", "def build() -> ot.Model:"]
    if suffix:
        yield f'{INDENT}w = Weights(Path(__file__).with_suffix("{suffix}"))'
    lines = list(functions.body_lines(build, functions.Names(names), INDENT))
    yield from lines[not suffix and lines[:1] == [""] :]
    yield from broken(build.result.form, INDENT, "model = ")
    yield from [*program.description, f"{INDENT}return model"]


@paused_collector()
@bounded_depth()
def source_of(model: Model) -> Source:
    try:
        program = _translated(model)
    except OperatorError as error:
        raise OperatorError(f"cannot write the model as source: {error}") from None
    groups = keys.assign([*program.build.statements, program.build.result]).groups
    weights = {key: stored.tensor for group in groups.values() for key, stored in group.items()}
    is_plain = all(tensor.dtype in TYPE_NAMES for tensor in weights.values())
    suffix = SUFFIXES[not is_plain]
    code = list(_code(program, suffix if weights else None))
    title = '"""An ONNX model as expressions. `build()` makes it.'
    head = [title, "", *program.notes, '"""'] if program.notes else [f'{title}"""']
    imports = _imports("\n".join(code), program.opset)
    lines = [*head, "", *imports, *code, *(_digests(groups) if groups else ()), ""]
    return Source("\n".join(lines), weights, suffix)
