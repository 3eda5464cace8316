"""Checks a model's local functions: their signatures, their defaults and how they call others."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from onnxtyped._check import attributes
from onnxtyped._check.flaws import (
    Annex,
    Context,
    Flaw,
    Gravity,
    doubtful,
    formal,
    invalid,
    unrunnable,
)
from onnxtyped._check.graphs import check_scope, current_scope
from onnxtyped._check.imports import import_flaws, opset_clash
from onnxtyped._check.wiring import is_ready, near_name
from onnxtyped._graph import names
from onnxtyped._graph.core import Entry, Scope
from onnxtyped._graph.functions import Key, key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.order import topological
from onnxtyped._schema.domains import read_opsets
from onnxtyped._support.text import listing, quote
from onnxtyped.proto import AttributeProto, FunctionProto, ModelProto

# The limits of `onnx.checker`.
MOST_FUNCTIONS = 10_000
_DEEPEST_CALLS = 100


def inside(context: Context, function: FunctionProto) -> Context:
    """The context for the function's body."""
    parameters: dict[str, AttributeProto | None] = dict.fromkeys(function.attribute)
    parameters |= {default.name or "": default for default in function.attribute_proto}
    return replace(context, opsets=read_opsets(function.opset_import), parameters=parameters)


def _signature_flaws(context: Context, function: FunctionProto, scope: Scope) -> Iterator[Flaw]:
    if not function.name:
        yield invalid("the function has no name")
    if function.domain is None:
        yield invalid("the function has no domain")
    parameters = [*function.attribute, *(a.name or "" for a in function.attribute_proto)]
    lists = {"input": function.input, "output": function.output, "attribute": parameters}
    for label, items in lists.items():
        for name in (name for name, count in Counter(items).items() if count > 1):
            yield invalid(f"the {label} {quote(name)} is listed twice")
    for position, slot in enumerate(scope.listed(Role.OUTPUT)):
        subject = f"the output {quote(slot.name)}"
        if not (slot.is_defined or slot.uses):
            flaw = unrunnable(f"{subject} is not defined{near_name(context, scope, slot.name)}")
        elif slot.is_input and not slot.producer:
            cause = f"{subject} is an input, which onnxruntime refuses"
            flaw = doubtful(f"{cause}; pass it through an Identity node")
        else:
            continue
        yield flaw._replace(part=f".output[{position}]")


def _opset_flaws(
    context: Context, scope: Scope, model: Mapping[str, int], shared: Mapping[str, int]
) -> Iterator[Flaw]:
    """`shared` has each domain's opset in the first function that imports it."""
    found: dict[Gravity, dict[str, None]] = {}
    for each in scope.inwards():
        for node in (entry.message for entry in each.nodes):
            gravity, cause = Gravity.INVALID, opset_clash(node, context.opsets, model)
            if not cause:
                gravity = Gravity.FORMAL
                cause = opset_clash(node, context.opsets, shared, "another function's")
            if cause:  # `onnx.checker` does not look into nested graphs for this
                found.setdefault(gravity if each is scope else Gravity.DOUBTFUL, {})[cause] = None
    if found:
        gravity = next(each for each in Gravity if each in found)
        cause = listing(found[gravity], 1)
        yield Flaw(gravity, f"{cause}; import the same opset in both")


def _referrers(scope: Scope) -> dict[str | None, list[Entry]]:
    found: dict[str | None, list[Entry]] = {}
    for entry in (each for outer in scope.nodes for each in outer.with_nested()):
        for attribute in entry.message.attribute:
            found.setdefault(attribute.ref_attr_name, []).append(entry)
    return found


def _default_annex(graph: Scope, users: list[Entry]) -> Annex:
    """A default graph stands wherever it is referred to. If nowhere, it sees only the inputs."""

    def sights(name: str) -> list[bool]:
        slot = graph.tree.root.find(name)
        return [is_ready(name, user) for user in users] or [slot is not None and slot.is_input]

    return Annex(graph, lambda name: all(sights(name)), lambda name: any(sights(name)))


def _check_defaults(context: Context, where: str, function: FunctionProto, scope: Scope) -> None:
    context = replace(context, in_default=True)
    referrers = _referrers(scope) if scope.annexes else {}
    annexes = iter(scope.annexes)
    for position, default in enumerate(function.attribute_proto):
        place = f"{where}.attribute_proto[{position}]"
        flaws = [
            *attributes.form_flaws(context, default),
            *attributes.content_flaws(context, default),
        ]
        if attributes.lacks_value(default):
            flaws.append(formal(f"the default of {quote(default.name)} has no value"))
        context.note(place, flaws)
        for index, (_, graph) in enumerate(zip(names.graphs_in(default), annexes, strict=False)):
            annex = _default_annex(graph, referrers.get(default.name, []))
            field = "g" if default.g else f"graphs[{index}]"
            check_scope(replace(context, annex=annex), f"{place}.{field}", graph)


def _check_calls(
    context: Context, functions: list[FunctionProto], callees: list[list[int]]
) -> None:
    order, cycles = topological(callees)
    for cycle in cycles:
        members = listing(quote(functions[position].name) for position in cycle)
        context.note(
            f"functions[{cycle[0]}]", [invalid(f"these functions form a cycle: {members}")]
        )
    depths = [0] * len(functions)
    for position in order:
        depths[position] = 1 + max((depths[callee] for callee in callees[position]), default=0)
    if not cycles and (deepest := max(depths)) > _DEEPEST_CALLS:
        cause = f"its calls nest {deepest:,} deep, and onnx allows {_DEEPEST_CALLS}"
        context.note(f"functions[{depths.index(deepest)}]", [formal(cause)])
    if len(functions) > MOST_FUNCTIONS:
        cause = f"there are {len(functions):,} functions, and onnx allows {MOST_FUNCTIONS:,}"
        context.note("functions", [formal(cause)])


def _reached(starts: list[int], callees: list[list[int]]) -> set[int]:
    reached, stack = set(starts), list(starts)
    while stack:
        fresh = set(callees[stack.pop()]) - reached
        reached |= fresh
        stack += fresh
    return reached


def _calls(root: names.Body) -> set[Key]:
    return {key_of(node) for body in names.bodies(root) for node in body.node}


def check_functions(context: Context, model: ModelProto, main: Scope) -> None:
    functions = model.functions
    context = replace(context, is_verified=context.ir_version >= 8)
    keys = list(map(key_of, functions))
    positions = {key: position for position, key in reversed(list(enumerate(keys)))}
    starts, *callees = (
        [positions[key] for key in sorted(_calls(body)) if key in positions]
        for body in (main.body, *functions)
    )
    loaded = _reached(starts, callees)
    imports = (read_opsets(function.opset_import) for function in reversed(functions))
    shared = {d: opset for each in imports for d, opset in each.items() if d not in context.opsets}
    for position, function in enumerate(functions):
        where, scope = f"functions[{position}]", current_scope(function, model)
        own = replace(inside(context, function), is_loaded=position in loaded)
        if positions[keys[position]] != position:
            own.note(where, [invalid(f"the function {quote(function.name)} is defined twice")])
        own.note(where, _signature_flaws(own, function, scope))
        own.note(f"{where}.opset_import", import_flaws(function.opset_import))
        own.note(where, _opset_flaws(own, scope, context.opsets, shared))
        _check_defaults(own, where, function, scope)
        check_scope(own, where, scope)
    _check_calls(context, functions, callees)
