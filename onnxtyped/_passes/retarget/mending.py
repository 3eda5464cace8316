"""Tries ways to make a model load, from the least change on."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from onnxtyped._check.targets.nodes import judge, lacks
from onnxtyped._check.targets.obstacles import Needs, Obstacle
from onnxtyped._check.targets.runtimes import Runtime
from onnxtyped._edit.targets import every_root, main_scope
from onnxtyped._graph.constants import constant_of
from onnxtyped._graph.core import Scope
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.functions import every_node, key_of
from onnxtyped._graph.weights import add_initializer, set_ir_version, takes_initializers
from onnxtyped._passes.inline_functions import drop_imports, inline_functions
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.retarget.retyping import INT32, INT64, Narrowing, unpack_weights
from onnxtyped._passes.retarget.widening import widenings
from onnxtyped._passes.set_opset.conversion import convert_model
from onnxtyped._passes.set_opset.registry import Rule
from onnxtyped._passes.set_opset.site import OLDEST_OPSET, Site
from onnxtyped._schema.domains import opsets_in_force, read_opsets
from onnxtyped._schema.ir_version import lowest_ir_version
from onnxtyped._semantics.inference.facts import UNKNOWN
from onnxtyped._semantics.op import Op
from onnxtyped._support.text import quote
from onnxtyped._tensors.conversion import renamed
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.versions import FIRST_IR_VERSIONS
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped.errors import EditError
from onnxtyped.proto import ModelProto, NodeProto, TensorProto
from onnxtyped_generated.ops.index import NEWEST_OPSETS


class _Demands:
    """What `convert_model` asks about the runtime, and where it leaves what it refuses."""

    def __init__(self, runtime: Runtime, model: ModelProto, blocked: set[int]) -> None:
        self._runtime, self._opsets, self.blocked = runtime, opsets_in_force(model), blocked
        self.refused: list[tuple[NodeProto, str]] = []

    def lacks(self, site: Site, node: NodeProto) -> str | None:
        domain = key_of(node)[0]
        opset = site.target if domain == site.domain else self._opsets.get(domain)
        lack = lacks(self._runtime, node, opset, site.fact)
        return lack and f"{self._runtime.name} {lack.cause}"

    def remedies(self, site: Site, node: NodeProto, opset: int) -> Iterable[Rule]:
        facts = [site.fact(name) if name else UNKNOWN for name in (*node.input, *node.output)]
        return widenings(Op.of(node, {key_of(node)[0]: opset}), facts)


def _place(obstacle: Obstacle) -> str:
    if obstacle.node:
        return Node(obstacle.node)._subject()
    return f"value {quote(obstacle.value)}" if obstacle.frame else ""


def refusal(heading: str, found: Iterable[tuple[str, str]]) -> EditError:
    """`found` has places, each with a cause. The first cause of a place counts."""
    places: dict[str, dict[str, None]] = {}
    seen = set()
    for place, cause in found:
        if not place or place not in seen:
            seen.add(place)
            places.setdefault(cause, {})[place] = None
    lines = (f"\n  {cause}: {', '.join(each)}".rstrip(": ") for cause, each in places.items())
    return EditError(f"{heading}:{''.join(lines)}")


class _Blocked(EditError):
    """An attempt's refusal, with the places that are in the way."""

    def __init__(self, heading: str, found: list[tuple[str, str]]) -> None:
        super().__init__(str(refusal(heading, found)))
        self.places = {place for place, _ in found}


def _opsets_to_try(runtime: Runtime, model: ModelProto, obstacles: list[Obstacle]) -> Iterator[int]:
    """The nearest, then those in which a node that is in the way loads, then a newer one in which
    more can be written out, then older ones in which axes are attributes and so not INT64."""
    highest = min(runtime.opsets.get("", NEWEST_OPSETS[""]), NEWEST_OPSETS[""])
    own = opsets_in_force(model).get("", highest)
    uses = {each.use: None for each in obstacles if each.use}
    yield (nearest := min(max(own, OLDEST_OPSET) if uses else own, highest))
    others = sorted(range(OLDEST_OPSET, highest + 1), key=lambda opset: abs(opset - nearest))
    for use in [use for use in uses if not use.domain and runtime.release][:3]:
        yield next((n for n in others if not judge(runtime, use._replace(opset=n))), nearest)
    yield max(nearest, min(highest, 18)) if uses else nearest
    if runtime.elements is not None and INT64 not in runtime.elements:
        yield from (min(nearest, opset) for opset in (17, 12))


def _convert(
    editor: Editor, model: Model, runtime: Runtime, opset: int, changes: Counter[ChangeKind]
) -> list[tuple[str, str]]:
    """Converts and mends the nodes, and gives those that are refused."""
    proto, left = model.proto, []
    lists = (proto.opset_import, *(function.opset_import for function in proto.functions))
    imports = [item for each in lists for item in read_opsets(each).items()]
    for domain, most in runtime.opsets.items():
        if domain and any(name == domain and version > most for name, version in imports):
            demands = _Demands(runtime, proto, set())
            changes.update(convert_model(proto, domain, most, demands))
            left += demands.refused
    blocked = {id(each.node) for each in Needs(proto).obstacles(runtime) if each.node}
    if blocked or any(not name and version > opset for name, version in imports):
        domains = {key_of(node)[0] for node in every_node(main_scope(model).body)}
        changes.update(
            convert_model(proto, "", opset, demands := _Demands(runtime, proto, blocked))
        )
        left += demands.refused
        if not proto.functions:
            drop_imports(editor, proto, domains - {""})
    return [(Node(node)._subject(), cause) for node, cause in left]


def _store_constants(editor: Editor, main: Scope) -> int:
    count = 0
    for scope in filter(takes_initializers, main.inwards()):
        for entry in list(scope.nodes):
            if isinstance(held := constant_of(entry.message), TensorProto):
                editor.remove(entry)
                add_initializer(editor, scope, renamed(Tensor(held), entry.message.output[0]).proto)
                count += 1
    return count


def _attempt(
    editor: Editor, model: Model, runtime: Runtime, opset: int, inlines: bool
) -> Counter[ChangeKind]:
    """Raises `EditError`, with all that is in the way."""
    proto, changes, types = model.proto, Counter[ChangeKind](), runtime.elements
    if inlines:
        changes.update(inline_functions(model).changes)
    main = every_root(model)[0]
    if types is not None:
        changes[ChangeKind.WEIGHTS_UNPACKED] = unpack_weights(editor, main, types)
    narrows = types is not None and INT64 not in types and INT32 in types and not proto.functions
    lenient = replace(runtime, elements=types | {INT64}) if types and narrows else runtime
    known = runtime.operators
    planned = lenient if known is None else replace(lenient, operators=known | {"Constant"})
    left = _convert(editor, model, planned, opset, changes)
    if known is not None and "Constant" not in known:
        changes[ChangeKind.CONSTANTS_MADE_INITIALIZERS] = _store_constants(editor, main)
    if narrows:
        narrowing = Narrowing(proto, main)
        if stay := narrowing.left():
            left += [(place, f"INT64 is left, as {cause}") for place, cause in stay]
        else:
            changes.update(narrowing.apply(editor))
            lenient = runtime
    if (most := runtime.ir_version) and (proto.ir_version or 0) > most:
        if (needed := lowest_ir_version(proto, least=3, essentials=True)) > most:
            cause = f"reads IR versions up to {most}, and what the model holds needs {needed}"
            left.append(("", f"{runtime.name} {cause}"))
        set_ir_version(editor, proto, most)
    elif proto.ir_version is None:
        set_ir_version(editor, proto, min(lowest_ir_version(proto), most or 99))
    found = Needs(proto).obstacles(lenient)
    if left := left + [(_place(each), f"{runtime.name} {each.lack.cause}") for each in found]:
        raise _Blocked(f"cannot make the model load in {runtime.name}", left)
    return changes


def mend(editor: Editor, model: Model, runtime: Runtime) -> Counter[ChangeKind]:
    """Returns the changes. Raises `EditError` for the nearest opset, unless only some of the
    same places are in the way in another."""
    proto, errors = model.proto, list[EditError]()
    if not (obstacles := list(Needs(proto).obstacles(runtime))):
        return Counter()
    version, most = proto.ir_version, runtime.ir_version
    if most and most < (version or 0):  # an IR version has only some element types
        types = ELEMENTS if runtime.elements is None else runtime.elements
        old = frozenset(dtype for dtype in types if FIRST_IR_VERSIONS.get(dtype, 0) <= most)
        runtime = replace(runtime, elements=old)
    for opset in dict.fromkeys(_opsets_to_try(runtime, proto, obstacles)):
        for inlines in (False, True)[: 1 + bool(proto.functions)]:
            try:
                with editor:
                    changes = _attempt(editor, model, runtime, opset, inlines)
            except EditError as error:
                errors += [error] * (inlines or not proto.functions)
            else:
                changes[ChangeKind.IR_VERSION_CHANGED] = int(proto.ir_version != version)
                return +changes
    best = errors[0]
    for each in errors:
        if isinstance(best, _Blocked) and isinstance(each, _Blocked) and each.places < best.places:
            best = each
    raise EditError(str(best)) if isinstance(best, _Blocked) else best
