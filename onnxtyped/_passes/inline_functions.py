"""Replaces each call of a model's own function by the function's nodes."""

from collections.abc import Iterable, Iterator

from onnxtyped._edit import calls
from onnxtyped._edit.targets import editing, main_scope, subject
from onnxtyped._graph import names
from onnxtyped._graph.constants import is_constant
from onnxtyped._graph.core import Entry, Scope
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.functions import (
    Functions,
    Key,
    callable_functions,
    called_by,
    every_node,
    key_of,
)
from onnxtyped._graph.renaming import (
    copy_nodes,
    forget_dimension_names,
    rename_nested,
)
from onnxtyped._graph.scopes import root_scopes, scope_of
from onnxtyped._graph.selecting import is_operator
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.report import Report, count_nodes, make_report
from onnxtyped._schema.catalog import signatures
from onnxtyped._schema.domains import opsets_in_force, read_opsets, standard_domain
from onnxtyped._schema.new_node import new_node
from onnxtyped._support.text import quote, suggestion
from onnxtyped._views.graph import Function
from onnxtyped._views.model import Model, require_model
from onnxtyped._wire.structure import deep_copy
from onnxtyped.errors import EditError
from onnxtyped.proto import FunctionProto, ModelProto, ValueInfoProto
from onnxtyped_generated.ops.index import NEWEST_OPSETS

_DEEPEST_GRAPHS = 30
"""Protobuf stops at 100 messages. A nested graph takes three, and the type of its output five."""


def inline_functions(
    model: Model, *, only: str | Function | Iterable[str | Function] | None = None
) -> Report:
    """Replaces every call of the model's functions by their nodes, and removes the functions.

    `only` limits that to some functions: views, names with or without the domain, or globs. Their
    calls in the functions that remain are replaced too.

    A function of another opset is converted to the model's, or if that cannot be done the model
    to the function's. Raises `EditError` for a name that no function has, for recursion, for calls
    that nest over 100 deep or add over 1,000,000 nodes, 5,000,000 edges or 1 GiB, and for opsets
    that cannot be reconciled.
    """
    from onnxtyped._passes.set_opset.conversion import correct_declarations, main_graphs

    require_model(model)
    with editing(model) as editor:
        main, proto = main_scope(model), model.proto
        before, declared = count_nodes(proto), list(proto.functions)
        gone = declared if only is None else _functions_for(declared, only)
        if not gone:
            return make_report({}, before, proto)
        staying = set(map(key_of, declared)) - set(map(key_of, gone))
        rest, inlined = _parted(proto, staying)
        editor.set(proto, "functions", [*rest, *inlined.values()])
        calls.check_expansion([*main_graphs(proto), *rest], inlined)
        hosts = [f for f in rest if any(key_of(node) in inlined for node in every_node(f))]
        changes = _reconcile_opsets(editor, proto, main, [*inlined.values(), *hosts], inlined)
        if staying:  # and the copies that converting an opset has made of them
            staying |= {key for key in map(key_of, proto.functions) if not _is_from(key, gone)}
        rest, inlined = _parted(proto, staying)
        counts = [_inline_into(editor, proto, r, inlined) for r in (main, *map(scope_of, rest))]
        changes[ChangeKind.CALLS_INLINED] = sum(counts)
        changes[ChangeKind.FUNCTIONS_REMOVED] = len(gone)
        editor.set(proto, "functions", rest)
        needed = {key[0] for f in rest for key in (key_of(f), *map(key_of, every_node(f)))}
        drop_imports(editor, proto, {key_of(function)[0] for function in gone} - {"", *needed})
        if any(map(_gives_constant, gone)):  # a checker now sees the shapes that it decides
            correct_declarations(editor, proto)
        return make_report(changes, before, proto)


def _functions_for(
    declared: list[FunctionProto], only: str | Function | Iterable[str | Function]
) -> list[FunctionProto]:
    chosen = set[int]()
    for each in [only] if isinstance(only, (str, Function)) else only:
        if isinstance(each, Function):
            found = [f for f in declared if f is each.proto]
            fault = f"the function {quote(each.name)} is not of this model; pass its name"
        elif isinstance(each, str):
            found = [f for f in declared if is_operator(f, each)]
            hint = suggestion(each, (f.name or "" for f in declared))
            fault = f"the model has no function {quote(each)}{hint}"
        else:
            raise TypeError(f"expected a Function or its name, found {type(each).__name__}")
        if not found:
            raise EditError(fault)
        chosen.update(map(id, found))
    return [function for function in declared if id(function) in chosen]


def _is_from(key: Key, functions: list[FunctionProto]) -> bool:
    """Whether it is one of these, or a copy, whose name begins as theirs does."""
    return any(key[0] == key_of(f)[0] and key[1].startswith(f.name or "") for f in functions)


def _gives_constant(function: FunctionProto) -> bool:
    made = {name for node in function.node if is_constant(node) for name in node._output}
    return not made.isdisjoint(function.output)


def _parted(model: ModelProto, staying: set[Key]) -> tuple[list[FunctionProto], Functions]:
    """The functions that stay, and those of the others that are called."""
    from onnxtyped._passes.set_opset.conversion import main_graphs

    rest = [function for function in model.functions if key_of(function) in staying]
    others = {key: f for key, f in callable_functions(model).items() if key not in staying}
    called: dict[Key, FunctionProto] = {}
    roots: list[names.Body] = [*main_graphs(model), *rest]
    for root in roots:
        called |= called_by(others, root)
    return rest, called


def _reconcile_opsets(
    editor: Editor, model: ModelProto, main: Scope, functions: list[FunctionProto], gone: Functions
) -> dict[ChangeKind, int]:
    """Gives the model and `functions` one version of each domain whose operators they use."""
    from onnxtyped._edit.insertion import import_opsets
    from onnxtyped._passes.set_opset.conversion import convert_model

    needs: dict[str, set[int]] = {}
    for function in functions:
        used = {key[0] for key in map(key_of, every_node(function)) if key not in gone}
        for domain, version in read_opsets(function.opset_import).items():
            if domain in used:
                needs.setdefault(domain, set()).add(version)
    converted = 0
    for domain, versions in needs.items():
        own = opsets_in_force(model).get(domain, max(versions))
        import_opsets(editor, model, main, {domain: own})
        if versions != {own}:
            try:
                changes = convert_model(model, domain, own)
            except EditError:
                if not own < max(versions) <= NEWEST_OPSETS.get(domain, 0):
                    raise
                changes = convert_model(model, domain, max(versions))
            converted += changes[ChangeKind.NODES_CONVERTED]
    return {ChangeKind.NODES_CONVERTED: converted}


def drop_imports(editor: Editor, model: ModelProto, domains: set[str]) -> None:
    """Drops those of `domains` that no node uses any more."""
    from onnxtyped._passes.set_opset.conversion import main_graphs

    used = {key_of(node)[0] for graph in main_graphs(model) for node in every_node(graph)}
    kept = [i for i in model.opset_import if standard_domain(i.domain) not in domains - used]
    editor.set(model, "opset_import", kept or model.opset_import)


def _inline_into(editor: Editor, model: ModelProto, root: Scope, functions: Functions) -> int:
    """Inlines the calls in the main graph or in a function, and imports what their nodes need."""
    from onnxtyped._edit.insertion import import_opsets

    count = _inline_all(editor, root, functions)
    if count and any(node.op_type == "Identity" for node in every_node(root.body)):
        import_opsets(
            editor, model, root_scopes(model)[0], {"": opsets_in_force(model).get("", 16)}
        )
    if count and root.model() is None:
        used = {key_of(node)[0] for node in every_node(root.body)}
        opsets = opsets_in_force(model).items()
        import_opsets(editor, model, root, {d: version for d, version in opsets if d in used})
    return count


def _inline_all(editor: Editor, root: Scope, functions: Functions) -> int:
    """Works from the outside in, so that a call has references only in a function that stays."""
    pending, count = [*reversed([*root.nodes, *_nodes_in(root.annexes)])], 0
    while pending:
        entry = pending.pop()
        if function := functions.get(key_of(entry.message)):
            pending += reversed(_inline(editor, entry, function))
            count += 1
        elif entry.children:
            if entry.scope.depth >= _DEEPEST_GRAPHS:
                raise EditError(
                    f"{subject(entry)}: inlining would nest graphs more than {_DEEPEST_GRAPHS} "
                    "deep, which a file cannot hold"
                )
            pending += reversed(_nodes_in(entry.children))
    return count


def _nodes_in(scopes: list[Scope] | tuple[Scope, ...]) -> list[Entry]:
    return [entry for scope in scopes for entry in scope.nodes]


def _require_defaults(call: Entry, function: FunctionProto) -> None:
    """A node cannot say "this attribute of my function, or else that value"."""
    if function.attribute_proto and isinstance(host := call.scope.tree.root.body, FunctionProto):
        defaults, sure = ({each.name for each in f.attribute_proto} for f in (function, host))
        for each in call.message.attribute:
            if each.ref_attr_name and each.name in defaults and each.ref_attr_name not in sure:
                raise EditError(
                    f"{subject(call)}: {quote(each.name)} would lose its default, which applies "
                    f"when a call of {quote(host.name)} omits it; inline that function too"
                )


def _inline(editor: Editor, call: Entry, function: FunctionProto) -> list[Entry]:
    scope, previous = call.scope, call.previous
    _require_defaults(call, function)
    expansion = _Expansion(call, function)
    editor.remove(call)
    entries = editor.insert(scope, expansion.nodes, previous)
    for info in expansion.declarations():
        if not scope.resolve(info.name or "").declarations():
            editor.add(scope, "value_info", info)
    return entries


class _Expansion:
    """A copy of a function's nodes as one call means them, with names that are free there."""

    def __init__(self, call: Entry, function: FunctionProto) -> None:
        self._call, self._function, self._scope = call, function, call.scope
        node = call.message
        self._prefix = f"{node.name or self._scope.tree.fresh_name(node.op_type or '')}/"
        omitted = calls.omitted_inputs(node, function)
        self._names = dict(zip(function.input, node._input, strict=False))
        made = {name for each in function.node for name in each._output}
        repeated = []
        for formal, actual in zip(function.output, node._output, strict=False):
            if actual and (formal in omitted or not (formal in made or formal in self._names)):
                raise EditError(f"{subject(call)}: nothing gives the output {quote(formal)}")
            if actual and formal in self._names:  # an input, or an output that is listed twice
                repeated.append((self._names[formal], actual))
            elif actual:
                self._names[formal] = actual
        # What is left out gets a name that no other value has, until it is taken away.
        self._names |= {name: self._fresh(name) for name in sorted(omitted)}
        self.nodes = copy_nodes(function.node, self._names, self._fresh, self._node_name)
        self._bind()
        calls.leave_out(self.nodes, {self._names[name] for name in omitted})
        self.nodes += [new_node("Identity", [a], [b]) for a, b in repeated]

    def _fresh(self, name: str) -> str:
        return self._scope.tree.fresh_name(self._prefix + name.lstrip("/"))

    def _node_name(self, name: str) -> str:
        return self._scope.fresh_node_name(self._prefix + name.lstrip("/"))

    def _bind(self) -> None:
        """A default graph sees the function's values, and a graph that is passed the caller's."""
        arguments = calls.arguments_of(self._call.message, self._function)
        for name, argument in arguments.items():
            if names.graphs_in(argument):
                is_passed = any(argument is each for each in self._call.message.attribute)
                arguments[name] = deep_copy(argument)
                for graph in names.graphs_in(arguments[name]):
                    seen = {
                        formal: actual
                        for formal, actual in self._names.items()
                        if not (is_passed and self._scope.find(formal))
                    }
                    rename_nested(graph, seen, self._fresh)
        calls.bind_attributes(self.nodes, arguments)

    def declarations(self) -> Iterator[ValueInfoProto]:
        """The function's declarations for the outputs of operators that nothing can infer."""
        opaque = {
            name for n in self.nodes if not signatures(*key_of(n)[:2]) for name in n._output if name
        }
        for declared in self._function.value_info:
            if (name := self._names.get(declared.name or "")) in opaque:
                info = deep_copy(declared)
                info.name = name
                forget_dimension_names([info])
                yield info
