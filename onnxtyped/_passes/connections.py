"""Whether one model's outputs fit another's inputs, and what their dimensions' names then mean."""

from collections.abc import Mapping
from contextlib import suppress

from onnxtyped._graph import names
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.names import FreeNames
from onnxtyped._graph.renaming import declarations_in, named_dimensions
from onnxtyped._schema.traits import has_trait
from onnxtyped._semantics.inference.engine import infer_model, infer_node
from onnxtyped._semantics.inference.facts import Fact, contradiction, map_sizes, same_shape
from onnxtyped._semantics.inference.findings import Finding, NodeFault
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._semantics.inference.knowledge import USUAL
from onnxtyped._semantics.inference.refining import refine
from onnxtyped._support.text import quote
from onnxtyped._types.size_math import free_names
from onnxtyped._types.size_text import parse, substitute, to_dim, usual_symbol
from onnxtyped._types.sizes import Expr, Size
from onnxtyped._views.node import Node
from onnxtyped._wire.structure import deep_copy
from onnxtyped.errors import EditError
from onnxtyped.proto import GraphProto, ModelProto, NodeProto, ValueInfoProto
from onnxtyped_generated.traits import Trait


def _dimension_names(graph: GraphProto) -> set[str]:
    sizes = map(
        parse, {dimension.dim_param for dimension in named_dimensions(declarations_in(graph))}
    )
    return {name for size in sizes if size is not None for name in free_names(size)}


def _declared(infos: list[ValueInfoProto]) -> dict[str, Fact]:
    return {info.name or "": Fact.of_type(declared_type(info)) for info in infos}


def _offered(inferred: Fact, declared: Fact) -> Fact:
    """An output, with the declared name for a size that inference cannot spell."""
    fact = Fact.of_type(inferred.to_type())
    return refine(fact, declared, lambda ours, theirs: ours is None and isinstance(theirs, Expr))


def _substituted(size: Size | None, sizes: Mapping[str, Size]) -> Size | None:
    with suppress(ZeroDivisionError):
        return None if size is None else substitute(size, sizes)
    return None


def _offers(first: ModelProto, sources: Mapping[str, str]) -> dict[str, Fact]:
    """What each connected input gets."""
    assert first.graph
    inference, outputs = infer_model(first, assume=USUAL), _declared(first.graph.output)
    return {
        name: _offered(inference.fact(first.graph, source), outputs[source])
        for name, source in sources.items()
    }


def _meanings(named: Mapping[str, Fact], others: Mapping[str, Fact]) -> dict[str, Size]:
    """For each name of a dimension in `named`, the size that it meets in `others`."""
    found: dict[str, Size] = {}
    for key, fact in named.items():
        for size, other in zip(fact.shape or (), others[key].shape or (), strict=False):
            atom = size.atom if isinstance(size, Expr) else None
            if atom and atom.op == "name" and other is not None:
                found.setdefault(atom.name, other)
    return found


def _rewrite(graph: GraphProto, sizes: Mapping[str, Size]) -> None:
    for dimension in named_dimensions(declarations_in(graph)):
        old = parse(dimension.dim_param)
        if (new := _substituted(old, sizes)) != old:
            dim = to_dim(new)
            dimension.dim_param = dim if isinstance(dim, str) else None
            dimension.dim_value = dim if isinstance(dim, int) and dim >= 0 else None


def fit(first: ModelProto, second: ModelProto, sources: Mapping[str, str]) -> None:
    """Rewrites the dimensions' names of `second` in terms of `first`'s, or apart from them. A name
    of `first` that meets a number becomes that, since `second` is right for no other.

    `sources` has the output for each connected input. Raises `EditError` for a contradiction.
    """
    assert first.graph
    assert second.graph
    offers = given = _offers(first, sources)
    wants = {name: fact for name, fact in _declared(second.graph.input).items() if name in sources}
    if fixed := {n: size for n, size in _meanings(offers, wants).items() if isinstance(size, int)}:
        _try_out(first, {}, fixed, "the first model cannot run at the sizes that the second takes")
        _rewrite(first.graph, fixed)
        offers = _offers(first, sources)
    ours, theirs = _dimension_names(first.graph), _dimension_names(second.graph)
    free = FreeNames(ours | theirs)
    sizes = {name: usual_symbol(free.fresh(name)) for name in sorted(ours & theirs)}
    meanings = sizes | _meanings(wants, offers)

    for name, offer in offers.items():
        want = map_sizes(wants[name], lambda size: _substituted(size, meanings))
        if kind := contradiction(offer, want):
            here = f", here {want}" if want != wants[name] and kind == "shape" else ""
            raise EditError(
                f"cannot connect {quote(sources[name])}, which is {given[name]}, "
                f"to {quote(name)}, which takes {wants[name]}{here}"
            )
    _try_out(second, offers, meanings, "the second model cannot run on what the first gives it")
    _rewrite(second.graph, meanings)


def _stops_model(finding: Finding) -> bool:
    """For some faults, a runtime refuses the whole model though the branch is never taken."""
    trait: Trait = "axes_checked_on_load" if finding.kind == "axis" else "shapes_checked_on_load"
    return finding.node is not None and (not finding.conditional or has_trait(finding.node, trait))


def _try_out(
    model: ModelProto, offers: Mapping[str, Fact], sizes: Mapping[str, Size], refusal: str
) -> None:
    """Refuses inputs that the declarations allow, but on which a node cannot run."""
    assert model.graph
    weights = set(names.weight_names(model.graph))
    others = {
        name: map_sizes(fact, lambda size: _substituted(size, sizes))
        for name, fact in _declared(model.graph.input).items()
        if name not in weights
    }
    inference = infer_model(model, inputs={**others, **offers}, declared=False, assume=USUAL)
    if faults := list(filter(_stops_model, inference.findings)):
        known = {id(f.node) for f in infer_model(model, declared=False, assume=USUAL).findings}
        for fault in faults:
            if fault.node and id(fault.node) not in known:
                raise EditError(f"{refusal}: {Node(fault.node)._subject()}: {fault.message}")
    for frame in inference.root.walk():
        for node in frame.body.node if len(inference.frames(frame.body)) == 1 else ():
            if any(each.name == "ceil_mode" and each.i for each in node._attribute):
                _round_down(node, frame)


def _round_down(pool: NodeProto, frame: Frame) -> None:
    """Before opset 22, ONNX's inference counts a last window that starts past the end, and no
    runtime makes it. Once the size is fixed, that is a false shape. Rounding down drops it too."""
    floored = deep_copy(pool)
    floored.attribute = [each for each in floored.attribute if each.name != "ceil_mode"]
    with suppress(NodeFault):
        now, true, down = (
            infer_node(node, frame.fact, opsets)[0]
            for node, opsets in ((pool, frame.opsets), (pool, {"": 22}), (floored, frame.opsets))
        )
        if same_shape(true, down) and not same_shape(now, true):
            pool.attribute = floored.attribute
