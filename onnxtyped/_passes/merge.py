"""Joins two models into one."""

from collections.abc import Mapping, Sequence

from onnxtyped._graph import mentions, names
from onnxtyped._graph.editor import editor_of
from onnxtyped._graph.functions import Key, adopt_all, callable_functions, every_node, key_of
from onnxtyped._graph.names import FreeNames
from onnxtyped._graph.renaming import rename_in_graph
from onnxtyped._graph.scopes import defined_in
from onnxtyped._graph.weights import raise_ir_version
from onnxtyped._schema.domains import opsets_in_force, read_opsets
from onnxtyped._schema.new_node import new_node
from onnxtyped._support.text import quote, suggestion
from onnxtyped._views.model import Model, require_model
from onnxtyped.errors import EditError
from onnxtyped.proto import FunctionProto, GraphProto, ModelProto, OperatorSetIdProto


def merge(first: Model, second: Model, *, connect: Mapping[str, str | Sequence[str]]) -> Model:
    """A new model that runs `first` and feeds `second`. Neither is changed, and no weight is read.

    `connect` maps each output of the first to the input, or inputs, of the second that it feeds.
    The other inputs and outputs are the result's, the first's before the second's. One of the
    second's gets a suffix such as `_1` if the first has an input or a remaining output of its name.
    Where opsets differ, the older model is converted, or failing that the newer.

    Raises `EditError` for an unknown name, for types or shapes that contradict, and for opsets
    that cannot be reconciled.
    """
    from onnxtyped._passes.connections import fit
    from onnxtyped._passes.set_opset.conversion import correct_declarations

    require_model(first)
    require_model(second)
    for place, model in (("first", first), ("second", second)):
        if model.proto.graph is None:
            raise EditError(f"the {place} model has no graph")
        if model.proto.training_info:
            raise EditError(
                f"the {place} model has training information, which cannot be merged; "
                "edit.extract(model) gives a copy without it"
            )
    if not isinstance(connect, Mapping):
        raise TypeError(
            "connect must map outputs to inputs, as in {'output': 'input'}, but is a "
            f"{type(connect).__name__}; for a list of pairs, pass dict(pairs)"
        )
    sources = _sources(first.graph.proto, second.graph.proto, connect)
    merged, other = first.copy(), second.copy()
    fit(merged.proto, other.proto, sources)
    _reconcile_versions(merged.proto, other.proto)
    _join_functions(merged.proto, other.proto)
    _join_graphs(merged.graph.proto, other.graph.proto, sources)
    _join_properties(merged.proto, other.proto)
    if sources:
        correct_declarations(editor_of(merged.proto), merged.proto)
    return merged


def _sources(
    first: GraphProto, second: GraphProto, connect: Mapping[str, str | Sequence[str]]
) -> dict[str, str]:
    """For each connected input, the output that feeds it."""
    outputs, inputs = names.output_names(first), names.input_names(second)
    sources: dict[str, str] = {}
    for output, fed in connect.items():
        if output not in outputs:
            hint = suggestion(output, outputs)
            if output in defined_in(first):
                hint = "; edit.expose makes it one"
            raise EditError(f"the first model has no output {quote(output)}{hint}")
        for name in [fed] if isinstance(fed, str) else fed:
            if name not in inputs:
                hint = suggestion(name, inputs)
                raise EditError(f"the second model has no input {quote(name)}{hint}")
            if sources.setdefault(name, output) != output:
                raise EditError(
                    f"the input {quote(name)} is connected to both {quote(sources[name])} "
                    f"and {quote(output)}"
                )
    return sources


def _versions(model: ModelProto) -> dict[str, set[int]]:
    """The versions of each domain that the model and its functions import."""
    found: dict[str, set[int]] = {}
    for opsets in (opsets_in_force(model), *(read_opsets(f.opset_import) for f in model.functions)):
        for domain, version in opsets.items():
            found.setdefault(domain, set()).add(version)
    return found


def _reconcile_versions(first: ModelProto, second: ModelProto) -> None:
    from onnxtyped._passes.set_opset.conversion import convert_model

    ours, theirs = _versions(first), _versions(second)
    for domain in [domain for domain in ours if domain in theirs]:
        versions, refusals = ours[domain] | theirs[domain], []
        for version in sorted(versions, reverse=True) if len(versions) > 1 else ():
            try:
                with editor_of(first), editor_of(second):
                    convert_model(first, domain, version)
                    convert_model(second, domain, version)
                break
            except EditError as error:
                refusals.append(str(error))
        if len(refusals) == len(versions):
            raise EditError("the models have no opset in common:\n  " + "\n  ".join(refusals))
    opsets = opsets_in_force(second) | opsets_in_force(first)
    order = dict.fromkeys([*opsets_in_force(first), *opsets])
    first.opset_import = [OperatorSetIdProto(domain=d, version=opsets[d]) for d in order]
    ir_version = max(first.ir_version or 0, second.ir_version or 0, 3)
    for model in (first, second):
        raise_ir_version(editor_of(model), model, ir_version)


def _foreign_operators(model: ModelProto) -> set[Key]:
    """What the model calls without defining it. A function of the other must not answer to that."""
    roots = names.roots_of(model)
    called = {key_of(node) for root in roots for node in every_node(root)}
    return called - callable_functions(model).keys()


def _join_functions(first: ModelProto, second: ModelProto) -> None:
    home: dict[Key, FunctionProto] = {}
    reserved = _foreign_operators(first) | _foreign_operators(second)
    for model in (first, second):
        adopt_all(home, callable_functions(model), filter(None, [model.graph]), reserved)
    first.functions = list(home.values())


def _mentioned(graph: GraphProto) -> set[str]:
    found = {name for node in graph.node for name in names.read_anywhere(node)}
    found.update(names.output_names(graph))
    for body in names.bodies(graph):
        found.update(defined_in(body), (info.name or "" for info in body.value_info))
    return found


def _rename(
    graph: GraphProto, avoided: set[str], free: FreeNames, given: Mapping[str, str]
) -> None:
    """Gives values the `given` names, and new ones to any others whose names are `avoided`."""
    own = defined_in(graph) | {info.name or "" for info in graph.value_info}
    new_names = {name: free.fresh(name) for name in sorted((own & avoided) - given.keys())}
    rename_in_graph(graph, {**new_names, **given}, lambda n: free.fresh(n) if n in avoided else n)


def _join_graphs(first: GraphProto, second: GraphProto, sources: Mapping[str, str]) -> None:
    """Inputs and outputs keep their names before inner values do, and the first's most of all."""
    connected = set(sources.values())
    inner = {info.name: info for info in first.output if info.name in connected}
    first.output = [info for info in first.output if info.name not in connected]
    declared = {*names.input_names(first), *(info.name for info in first.value_info)}
    first.value_info += [info for name, info in inner.items() if name not in declared]
    passed_on = [name for name in dict.fromkeys(names.output_names(second)) if name in sources]
    for field in mentions.LISTS.keys() - {"output"}:
        items = getattr(second, field)
        setattr(second, field, [i for i in items if mentions.subject_of(i).read() not in sources])

    free = FreeNames(_mentioned(first) | _mentioned(second) | sources.keys())
    ours = {*names.input_names(first), *names.output_names(first)}
    theirs = {*names.input_names(second), *names.output_names(second)} - ours
    moved = {name: free.fresh(name) for name in sorted(connected & theirs)}
    _rename(first, theirs, free, moved)
    links = {name: moved.get(source, source) for name, source in sources.items()}
    taken = _mentioned(first)
    kept = {name: free.fresh(name) if name in taken else name for name in passed_on}
    _rename(second, taken, free, links | kept)
    first.node += [new_node("Identity", [links[name]], [kept[name]]) for name in kept]
    _name_nodes_apart(first, second)
    for field in ("node", *mentions.LISTS):
        setattr(first, field, [*getattr(first, field), *getattr(second, field)])


def _name_nodes_apart(first: GraphProto, second: GraphProto) -> None:
    taken = {node.name for node in first.node if node.name}
    labels = FreeNames([*taken, *(node.name or "" for node in second.node)])
    for node in second.node:
        if node.name in taken:
            node.name = labels.fresh(node.name)


def _join_properties(first: ModelProto, second: ModelProto) -> None:
    """Where both have a key of metadata, the first's value stays."""
    for ours, theirs in ((first, second), (first.graph, second.graph)):
        if ours and theirs:
            keys = {pair.key for pair in ours.metadata_props}
            ours.metadata_props += [p for p in theirs.metadata_props if p.key not in keys]
    devices = {each.name: each for each in first.configuration}
    for configuration in second.configuration:
        if devices.setdefault(configuration.name, configuration) != configuration:
            name = quote(configuration.name)
            raise EditError(f"the models have different device configurations named {name}")
    first.configuration = list(devices.values())
