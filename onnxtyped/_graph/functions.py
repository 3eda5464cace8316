"""Which functions call which, and how those of several origins come to live in one model."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TypeAlias

from onnxtyped._graph import names, order
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import function_key, opsets_in_force
from onnxtyped._support.text import listing, quote
from onnxtyped.errors import EditError
from onnxtyped.proto import FunctionProto, ModelProto, NodeProto

Key: TypeAlias = tuple[str, str, str]
"""A domain, a name and an overload."""
Functions: TypeAlias = Mapping[Key, FunctionProto]


def key_of(subject: NodeProto | FunctionProto) -> Key:
    name = subject.op_type if isinstance(subject, NodeProto) else subject.name
    return function_key(subject.domain, name, subject.overload)


def functions_of(model: ModelProto) -> dict[Key, FunctionProto]:
    return {key_of(function): function for function in model.functions}


def callable_functions(model: ModelProto) -> dict[Key, FunctionProto]:
    """The model's functions, but for those that a standard operator of that name hides."""
    opsets = opsets_in_force(model)

    def is_hidden(domain: str, name: str, _: str) -> bool:
        signature = signature_of(domain, name, opsets.get(domain))
        return signature is not None and signature.standard

    return {key_of(f): f for f in model.functions if not is_hidden(*key_of(f))}


def every_body(root: names.Body) -> Iterator[names.Body]:
    """`root` and every graph in it, those of a function's default attributes included."""
    yield from names.bodies(root)
    for default in root.attribute_proto if isinstance(root, FunctionProto) else ():
        for graph in names.graphs_in(default):
            yield from names.bodies(graph)


def every_node(root: names.Body) -> Iterator[NodeProto]:
    return (node for body in every_body(root) for node in body.node)


def called_by(functions: Functions, root: names.Body) -> dict[Key, FunctionProto]:
    """The functions that `root` calls, directly or not."""
    called: dict[Key, FunctionProto] = {}
    bodies = [root]
    for body in bodies:
        for key in map(key_of, every_node(body)):
            if key in functions and key not in called:
                bodies.append(called.setdefault(key, functions[key]))
    return called


def callees_first(functions: Functions) -> list[FunctionProto]:
    """Each function after those that it calls. Raises `EditError` for recursion."""
    listed = list(functions.values())
    places = {key: place for place, key in enumerate(functions)}
    calls = [[places[k] for k in map(key_of, every_node(f)) if k in places] for f in listed]
    ordered, cycles = order.topological(calls)
    if cycles:
        first, *others = (quote(listed[place].name) for place in sorted(cycles[0]))
        through = f" through {listing(others)}" if others else ""
        raise EditError(f"the function {first} calls itself{through}, which ONNX does not allow")
    return [listed[place] for place in ordered]


def retarget(root: names.Body, new_names: Mapping[Key, str]) -> None:
    """Makes the calls in `root` follow functions that were renamed."""
    for node in every_node(root):
        if (name := new_names.get(key_of(node), node.op_type)) != node.op_type:
            node.op_type = name


def adopt(
    home: dict[Key, FunctionProto], function: FunctionProto, reserved: Collection[Key] = ()
) -> str:
    """Adds `function` to `home`, unless an equal one is there, and returns the name to call.

    It is renamed if another has its name, or if that is `reserved`. Adopt its callees first.
    """

    def is_taken(name: str) -> bool:
        function.name = name
        return key_of(function) in reserved or home.get(key_of(function), function) != function

    function.name = names.free_name(function.name or "", is_taken, {})
    home.setdefault(key_of(function), function)
    return function.name


def adopt_all(
    home: dict[Key, FunctionProto],
    functions: Functions,
    callers: Iterable[names.Body],
    reserved: Collection[Key] = (),
) -> None:
    """Adopts functions that belong together, and makes `callers` follow those that are renamed."""
    new_names: dict[Key, str] = {}
    for function in callees_first(functions):
        key = key_of(function)
        retarget(function, new_names)
        new_names[key] = adopt(home, function, reserved)
    for caller in callers:
        retarget(caller, new_names)
