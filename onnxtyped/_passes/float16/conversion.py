"""Chooses a type for each unit of a model, and has the model rewritten."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from onnxtyped._edit.targets import editing, every_root
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.modules import module_of
from onnxtyped._graph.weights import raise_ir_version
from onnxtyped._operators.choosing import kept_nodes
from onnxtyped._operators.operator import NodeChoice
from onnxtyped._passes.float16 import borders, decisions, hazards
from onnxtyped._passes.float16.flow import Flow, Reason, Unit
from onnxtyped._passes.float16.forms import keep_formless
from onnxtyped._passes.float16.magnitudes import WeighedRanges
from onnxtyped._passes.float16.rewriting import CAST_OPSET, Rewriter
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.report import Report, count_nodes, make_report
from onnxtyped._schema.domains import opsets_in_force
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.extras import require
from onnxtyped._support.progress import Progress
from onnxtyped._support.text import quote
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._views.model import Model
from onnxtyped.errors import EditError
from onnxtyped.proto import DataType

_OLDEST_OPSETS = {DataType.FLOAT16: 6, DataType.BFLOAT16: 13, DataType.FLOAT: 6}
"""Before opset 6, Cast names its type in text."""
_BFLOAT16_IR_VERSION = 4


@bounded_depth()
def narrow(
    model: Model,
    new: DataType,
    keep_io: bool,
    keep: NodeChoice,
    samples: Sequence[Mapping[str, object]],
    progress: Progress | None,
) -> Report:
    show = progress or (lambda stage: None)
    samples = [samples] if isinstance(samples, Mapping) else list(samples)
    if samples:
        require("onnxruntime", "run", "samples")
    with editing(model) as editor:
        before = count_nodes(model.proto)
        show("inferring types")
        with paused_collector():
            flow = _flow(model, editor, DataType.FLOAT, new, keep_io, keep)
            show("reading the weights")
            sizes = WeighedRanges(flow)
            _judge(flow, sizes)
        if samples:
            from onnxtyped._passes.float16.samples import Samples

            show("measuring the samples")
            runs = Samples(model, samples, flow, sizes)
            runs.keep_out_of_range()
            runs.keep_the_answers(show)
        show("converting")
        with paused_collector():
            borders.settle_borders(flow, sizes)
            counts, kept = _what_stays(flow, keep_io)
            changes = _rewrite(flow, editor)
    return replace(make_report(changes and changes + counts, before, model.proto), kept=kept)


def _judge(flow: Flow, sizes: WeighedRanges) -> None:
    """The report gives a unit's first reason."""
    hazards.keep_overflowing(flow, sizes)
    decisions.keep_sizes(flow)
    decisions.keep_counts(flow, sizes)
    decisions.keep_angles(flow, sizes)
    decisions.keep_decisions(flow, sizes)
    hazards.keep_near_poles(flow, sizes)
    hazards.keep_odd_constants(flow, sizes)
    hazards.keep_sums(flow, sizes)
    hazards.keep_masks(flow, sizes)
    hazards.keep_long_products(flow, sizes)
    hazards.keep_differences(flow, sizes)
    borders.keep_batch_transposes(flow, sizes)


def widen(model: Model, keep_io: bool, progress: Progress | None) -> Report:
    changes = Counter[ChangeKind]()
    with editing(model) as editor, paused_collector():
        before = count_nodes(model.proto)
        for old in (DataType.FLOAT16, DataType.BFLOAT16):
            if progress:
                progress(f"converting {ELEMENTS[old].numpy_name}")
            flow = _flow(model, editor, old, DataType.FLOAT, keep_io, ())
            borders.keep_containers(flow)
            changes += _rewrite(flow, editor)
    return make_report(changes, before, model.proto)


def _flow(
    model: Model,
    editor: Editor,
    old: DataType,
    new: DataType,
    keep_io: bool,
    keep: NodeChoice,
) -> Flow:
    """With the units kept that were asked for, or that have no choice."""
    roots, name = every_root(model), ELEMENTS[new].numpy_name
    scopes = [scope for root in roots for scope in root.inwards()]
    if model.proto.training_info:
        raise EditError(f"cannot convert a model with training information to {name}")
    for scope in scopes:
        for slot in scope.defined():
            if slot.rivals or (slot.producer and (slot.is_input or slot.weight)):
                raise EditError(f"the value {quote(slot.name)} is defined more than once")
        editor.sort(scope)
    kept = kept_nodes(model, keep)
    flow = Flow(model.proto, roots, old, new)
    for unit in flow.units:
        places = (unit.entry, *(r.place for r in unit.reads), *(s.producer for s in unit.writes))
        if (keep_io and unit.kind in ("input", "output")) or not kept.isdisjoint(places):
            unit.keep(Reason.ASKED, exact=True)
    keep_formless(flow)
    return flow


def _rewrite(flow: Flow, editor: Editor) -> Counter[ChangeKind]:
    rewriter = Rewriter(flow, editor)
    opset, oldest = opsets_in_force(flow.model).get("", CAST_OPSET), _OLDEST_OPSETS[flow.new]
    # Before bfloat16 came, no operator has a form in it, and nothing would be converted.
    is_asked = flow.new == DataType.BFLOAT16 and any(map(flow.is_old, flow.writer))
    if opset < oldest and (rewriter.converted or is_asked):
        raise EditError(
            f"cannot convert a model of opset {opset} to {ELEMENTS[flow.new].numpy_name}; "
            f"raise it to opset {max(oldest, 7)} or later with passes.set_opset"
        )
    changes = +rewriter.rewrite()
    if changes and flow.new == DataType.BFLOAT16:
        raise_ir_version(editor, flow.model, _BFLOAT16_IR_VERSION)
    return changes


def _what_stays(flow: Flow, keep_io: bool) -> tuple[Counter[ChangeKind], dict[str, dict[str, int]]]:
    """How much stays in all, and how many nodes for each reason in each module. A module in which
    no node is converted stands for those within it."""
    counts, nodes = Counter[ChangeKind](), list[tuple[tuple[str, ...], str]]()
    mixed: set[tuple[str, ...]] = set()
    for unit in flow.units:
        if not any(map(flow.is_old, (*unit.writes, *(read.slot for read in unit.operands)))):
            continue
        is_node = unit.entry is not None and unit.kind != "stored"
        module = module_of(unit.entry) if unit.entry and is_node else ()
        if unit.reason is None:
            mixed.update(module[:depth] for depth in range(len(module) + 1))
        elif is_node:
            reason = unit.reason.value.format(ELEMENTS[flow.new].numpy_name)
            counts[ChangeKind(f"nodes kept in float32 {reason}")] += 1
            nodes.append((module, reason))
        elif kind := _kind_kept(unit, keep_io):
            counts[kind] += 1
    modules: dict[str, Counter[str]] = {}
    for module, reason in nodes:
        whole = (module[:n] for n in range(1, len(module)) if module[:n] not in mixed)
        modules.setdefault(".".join(next(whole, module)), Counter())[reason] += 1
    by_module = {name: dict(reasons.most_common()) for name, reasons in modules.items()}
    return Counter(dict(sorted(counts.items()))), by_module


def _kind_kept(unit: Unit, keep_io: bool) -> ChangeKind | None:
    if unit.kind == "stored":
        return ChangeKind.WEIGHTS_KEPT
    if unit.kind == "input" and unit.writes[0].weight:
        return ChangeKind.FED_WEIGHTS_KEPT
    is_end = unit.kind in ("input", "output") and not keep_io
    return ChangeKind.INPUTS_AND_OUTPUTS_KEPT if is_end else None
