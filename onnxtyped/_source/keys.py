"""Names the weights in the side file.

A layer's function asks for its weights by the same keys in every repeat, so a weight that an
exporter called `onnx::MatMul_787` is named after its module instead.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from onnxtyped._files.safetensors import RESERVED
from onnxtyped._graph.modules import Module
from onnxtyped._graph.names import free_name
from onnxtyped._schema.traits import has_trait
from onnxtyped._source.program import Statement, Stored, every_statement, reads_in
from onnxtyped._support.text import printable

_LONGEST = 200


class Keys(NamedTuple):
    nested: list[str]
    """Of the weights that calls take, in the order of the calls."""
    groups: dict[str, dict[str, Stored]]
    """The weights of each call under its prefix, and each other one under its own key."""


def _within(module: Module, outer: Module | None) -> Module:
    if not outer:
        return module
    return module[len(outer) :] if module[: len(outer)] == outer else module[-1:]


def _dotted(module: Module) -> str:
    return re.sub(r"[^A-Za-z0-9_.]", "_", ".".join(module))[-60:]


def _wish(stored: Stored, statement: Statement, outer: Module | None) -> str:
    name = printable(stored.name[-_LONGEST:])
    if outer is None:
        return name or "constant"
    if name.startswith(prefix := f"{'.'.join(outer)}.") and name != prefix:
        return name.removeprefix(prefix)
    if stored.method:
        role = name
    elif found := re.fullmatch(r".*\.([a-z][a-z_]*)", name):
        role = found[1]
    elif not statement.entry or statement.call:
        role = "weight"
    else:
        node, is_list = statement.entry.message, len(stored.tensor.shape) < 2
        is_added = node.op_type == "Add" or (is_list and has_trait(node, "contraction"))
        role = "bias" if is_added else "weight"
    is_inside = statement.module[: len(outer)] == outer
    return _dotted((*statement.module[len(outer) :] * is_inside, role))


def _in_file(statement: Statement) -> Iterator[Stored]:
    found = (read.variable.stored for read in reads_in(statement.form))
    return (stored for stored in found if stored and stored.literal is None)


def assign(statements: Iterable[Statement], module: Module | None = None) -> Keys:
    """Gives each weight of one function a key, and each call a prefix, so that no two meet."""
    keys, taken, seen = Keys([], {}), {RESERVED}, set()
    counts: dict[str, int] = {}
    for statement in every_statement(statements):
        for stored in _in_file(statement):
            if stored not in seen:
                seen.add(stored)
                wish = _wish(stored, statement, module)
                stored.key = free_name(wish, lambda k: k in taken or k in keys.groups, counts)
                taken.add(stored.key)
                keys.groups[stored.key] = {stored.key: stored}
        if (call := statement.call) and call.weights:
            inner = call.layer.keys

            def is_taken(prefix: str, inner: list[str] = inner) -> bool:
                return prefix in keys.groups or any(f"{prefix}.{key}" in taken for key in inner)

            wish = _dotted(_within(statement.module, module)) or call.layer.variable.name
            call.prefix = free_name(wish, is_taken, counts)
            whole = [f"{call.prefix}.{key}" for key in inner]
            taken.update(whole)
            keys.nested.extend(whole)
            keys.groups[call.prefix] = dict(zip(whole, call.weights, strict=True))
    return keys
