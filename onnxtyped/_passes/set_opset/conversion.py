"""Converts a whole model: first plans every node, on one inference, and then edits."""

from collections import Counter
from typing import NamedTuple

from onnxtyped._edit.targets import subject
from onnxtyped._graph import dead
from onnxtyped._graph.core import Entry
from onnxtyped._graph.editor import Editor, editor_of
from onnxtyped._graph.functions import Key, callable_functions, key_of
from onnxtyped._graph.scopes import root_scopes, scope_of
from onnxtyped._graph.weights import raise_ir_version
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.set_opset.site import Evidence, Requirements, Site
from onnxtyped._passes.set_opset.specialise import Variants
from onnxtyped._passes.written_out.basics import Refusal
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import opsets_in_force, read_opsets, standard_domain
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.op import Undecided
from onnxtyped._support.text import quote
from onnxtyped._wire.structure import shallow_copy
from onnxtyped.errors import EditError
from onnxtyped.proto import FunctionProto, GraphProto, ModelProto, NodeProto, OperatorSetIdProto
from onnxtyped_generated.ops.index import IR_VERSIONS, NEWEST_OPSETS, RELEASE


class _Plan(NamedTuple):
    replacements: list[tuple[Entry, list[NodeProto]]]
    """A node comes after those that are nested in it."""
    undecided: dict[Key, EditError]
    """The functions that may be convertible for each call by itself."""
    sites: list[Site]


def main_graphs(model: ModelProto) -> list[GraphProto]:
    """The main graph, and those of training."""
    training = (g for stage in model.training_info for g in (stage.initialization, stage.algorithm))
    return [graph for graph in (model.graph, *training) if graph]


def convert_model(
    model: ModelProto,
    domain: str,
    target: int,
    runtime: Requirements | None = None,
    notes: list[str] | None = None,
) -> Counter[ChangeKind]:
    """Gives the model and its functions that version of `domain`, or raises `EditError` and
    changes nothing. Returns the changes, and adds to `notes`. With a `runtime`, the nodes must
    suit that too, and it is told of those that cannot be converted."""
    with editor_of(model) as editor:
        changes = Counter[ChangeKind]()
        plan, variants = _make_plan(model, domain, target, runtime), None
        if plan.undecided:
            variants = Variants(editor, model, main_graphs(model))
            variants.split(plan.undecided)
            plan = _make_plan(model, domain, target, runtime)
        for key, error in plan.undecided.items():
            if variants and not variants.is_copy(key):
                raise EditError(f"{error}; nothing calls the function, so edit.prune removes it")
            raise error
        read = [slot for entry, _ in plan.replacements for slot in entry.inputs]
        for entry, nodes in plan.replacements:
            if len(nodes) > 1 and (runtime or "Slice" in {node.op_type for node in nodes}):
                _label(entry, nodes)
            _replace(editor, entry, nodes)
        dead.sweep(editor, read)
        changes[ChangeKind.NODES_CONVERTED] = len(plan.replacements)
        holders: list[ModelProto | FunctionProto] = [model, *model.functions]
        changes[ChangeKind.OPSET_IMPORTS_CHANGED] = sum(
            _import(editor, model, holder, domain, target) for holder in holders
        )
        if variants:
            changes[ChangeKind.FUNCTIONS_SPECIALISED] = variants.join()
        if +changes:
            raise_ir_version(editor, model, IR_VERSIONS.get(domain, {}).get(target, 3))
        unloadable = [note for site in plan.sites for note in site.unloadable]
        changes[ChangeKind.NODES_LEFT_WITHOUT_KERNEL] = len(unloadable)
        if notes is not None:
            notes += dict.fromkeys(unloadable)
        if any(site.shapes_may_change for site in plan.sites):
            changes[ChangeKind.DECLARED_SHAPES_CORRECTED] = correct_declarations(editor, model)
        return changes


def _make_plan(model: ModelProto, domain: str, target: int, runtime: Requirements | None) -> _Plan:
    plan, evidence = _Plan([], {}, []), Evidence(model)
    functions = callable_functions(model)
    for root in root_scopes(model):
        function = root.body if isinstance(root.body, FunctionProto) else None
        opsets = opsets_in_force(model) | read_opsets(function.opset_import if function else ())
        moves, blocked = opsets.get(domain) != target, runtime.blocked if runtime else ()
        for scope in reversed(root.inwards()) if moves or blocked else ():
            plan.sites.append(site := Site(evidence, scope, domain, target, runtime))
            for entry in scope.nodes:
                key = key_of(entry.message)
                if not ((moves and key[0] == domain) or id(entry.message) in blocked):
                    continue
                source = opsets.get(key[0])
                try:
                    nodes = _converted(site, entry, source, key in functions)
                except (Refusal, Undecided) as cause:
                    if runtime:
                        runtime.refused.append((entry.message, str(cause)))
                        continue
                    error = _error(entry, domain, source, target, cause)
                    if not (function and isinstance(cause, Undecided)):
                        raise error from None
                    plan.undecided.setdefault(key_of(function), error)
                else:
                    if nodes != [entry.message]:
                        plan.replacements.append((entry, nodes))
    return plan


def _converted(site: Site, entry: Entry, source: int | None, is_call: bool) -> list[NodeProto]:
    from onnxtyped._passes.set_opset.nodes import convert_node

    domain, op_type, _ = key_of(entry.message)
    if is_call:
        if (signature := signature_of(domain, op_type, site.target)) and signature.standard:
            raise Refusal("an operator there has the name of its function; inline that first")
        return [entry.message]
    if source is None:
        raise Refusal("no opset is imported for it")
    if source > NEWEST_OPSETS.get(domain, source):
        raise Refusal(f"that opset is newer than ONNX {RELEASE} knows")
    return convert_node(site, entry.message, source)


def _error(entry: Entry, domain: str, source: int | None, target: int, cause: object) -> EditError:
    place = subject(entry)
    if isinstance(function := entry.scope.tree.root.body, FunctionProto):
        place += f" in the function {quote((function.name or '').partition('#')[0])}"
    opsets = f"{f'from opset {source} to' if source else 'to opset'} {target}"
    return EditError(
        f"{place}: cannot convert it {opsets}{f' of {quote(domain)}' if domain else ''}: {cause}"
    )


def _label(entry: Entry, nodes: list[NodeProto]) -> None:
    """onnxruntime 1.20 fails to load a model once it has fused Slices without names twice."""
    for node in nodes:
        if not node.name and node is not entry.message:
            node.name = entry.scope.fresh_node_name(node.output[0] or node.op_type or "")


def _replace(editor: Editor, entry: Entry, nodes: list[NodeProto]) -> None:
    scope, previous, outputs = entry.scope, entry.previous, list(entry.outputs)
    editor.remove(entry)
    editor.insert(scope, nodes, previous)
    dead.forget_undefined(editor, outputs)


def _import(
    editor: Editor, model: ModelProto, holder: ModelProto | FunctionProto, domain: str, version: int
) -> bool:
    """Sets the version that the model imports, or that a function does if it has one."""
    imports = [shallow_copy(each) for each in holder.opset_import]
    if holder is model and not imports:
        implied = opsets_in_force(model).items()
        imports = [OperatorSetIdProto(domain=name, version=old) for name, old in implied]
    own = [each for each in imports if standard_domain(each.domain) == domain]
    if holder is model and not own:
        imports += (own := [OperatorSetIdProto(domain=domain)])
    if all(each.version == version for each in own):
        return False
    for each in own:
        each.version = version
    editor.set(holder, "opset_import", imports)
    return True


def correct_declarations(editor: Editor, model: ModelProto) -> int:
    """Gives each value whose declared shape inference disproves the inferred one."""
    inference = infer_model(model)
    stale = [each for each in inference.findings if each.stale and each.kind == "shape"]
    for finding in stale:
        scope = scope_of(finding.body, model)
        if slot := scope.find(finding.stale or ""):
            editor.set_type(slot, inference.fact(finding.body, slot.name).to_type())
    return len(stale)
