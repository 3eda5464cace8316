"""Renames values."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from onnxtyped._edit.common import (
    Changes,
    Scope,
    check_new_name,
    editing,
    forget,
    names_below,
    own_scope,
    unknown_value,
)
from onnxtyped._graph import names
from onnxtyped._support.text import quote
from onnxtyped._views.model import Model
from onnxtyped.errors import EditError
from onnxtyped.proto import GraphProto, ModelProto, NodeProto, TensorProto, ValueInfoProto


def _collision(old: str, new: str, cause: str) -> EditError:
    return EditError(f"cannot rename {quote(old)} to {quote(new)}: {cause}; choose another name")


@dataclass
class _Level:
    """One graph's own names: old to new, and new to old."""

    parent: "_Level | None"
    final: dict[str, str] = field(default_factory=dict)
    former: dict[str, str] = field(default_factory=dict)

    def before(self, name: str) -> "_Level | None":
        return self if name in self.final else self.parent and self.parent.before(name)

    def after(self, name: str) -> "_Level | None":
        return self if name in self.former else self.parent and self.parent.after(name)

    def resolve(self, name: str) -> str:
        """What a reference here becomes. It must still mean the same value."""
        home = self.before(name)
        new = home.final[name] if home else name
        other = self.after(new)
        if other is not home and other is not None:
            old = name if new != name else other.former[new]
            raise _collision(old, new, "a node would then read a different value by that name")
        return new

    def note(self, name: str) -> str:
        """Like `resolve`, for a mention that may be left over from a value that is gone."""
        home = self.before(name)
        return home.final[name] if home else name


class Renamer:
    def __init__(self, changes: Changes, mapping: Mapping[str, str]) -> None:
        self.changes = changes
        self.mapping = mapping

    def _level(self, body: names.Body, parent: _Level | None, outer: set[str]) -> _Level:
        level = _Level(parent)
        for name in sorted(names.defined(body)):
            around = parent and parent.before(name)
            new = level.final[name] = name if around else self.mapping.get(name, name)
            if (rival := level.former.setdefault(new, name)) != name:
                old = name if new != name else rival
                raise _collision(old, new, "another value has that name")
            above = parent and parent.after(new)
            if above and not around:
                old = name if new != name else above.former[new]
                raise _collision(old, new, "that name is used in a nested or enclosing graph")
            if new != name and new in outer:
                raise _collision(name, new, "that name is used in an enclosing graph")
        return level

    def _put(self, message: object, field: str, new: object) -> None:
        if new != (getattr(message, field) or type(new)()):
            self.changes.set(message, field, new)

    def _node(self, node: NodeProto, level: _Level) -> None:
        self._put(node, "input", [name and level.resolve(name) for name in node.input])
        self._put(node, "output", [level.note(name) for name in node.output])
        for configuration in node._device_configurations or ():
            for spec in configuration.sharding_spec:
                self._put(spec, "tensor_name", level.note(spec.tensor_name or ""))
        for attribute in node.attribute if names.is_gradient(node) else ():
            texts = [
                level.note(text).encode("utf-8", "surrogateescape")
                for text in names.texts(attribute)
            ]
            self._put(attribute, *(("s", texts[0]) if attribute.s else ("strings", texts)))
        for _, graph in names.subgraphs(node):
            self.body(graph, level)

    def body(
        self, body: names.Body, parent: _Level | None, outer: set[str] | None = None
    ) -> _Level:
        level = self._level(body, parent, outer or set())
        # A leftover declaration under a new name would give the renamed value a wrong type.
        forget(self.changes, body, {new for new in level.former if not level.before(new)})
        for info in body.value_info:
            self._put(info, "name", level.note(info.name or ""))
        for node in body.node:
            self._node(node, level)
        if not isinstance(body, GraphProto):
            self._put(body, "input", [level.note(name) for name in body.input])
            self._put(body, "output", [level.resolve(name) for name in body.output])
            return level
        sparse = (sparse.values for sparse in body.sparse_initializer if sparse.values)
        every: list[ValueInfoProto | TensorProto] = [
            *body.input,
            *body.output,
            *body.initializer,
            *sparse,
        ]
        for named in every:
            self._put(named, "name", (named.name and level.resolve(named.name)) or "")
        for note in body.quantization_annotation:
            self._put(note, "tensor_name", level.note(note.tensor_name or ""))
            for entry in note.quant_parameter_tensor_names:
                self._put(entry, "value", level.note(entry.value or ""))
        return level

    def model(self, model: ModelProto) -> None:
        main = self.body(model.graph or GraphProto(), None)
        for stage in model.training_info:
            start, step = (
                self.body(g, main) if g else main for g in (stage.initialization, stage.algorithm)
            )
            for level, bindings in (
                (start, stage.initialization_binding),
                (step, stage.update_binding),
            ):
                for binding in bindings:
                    self._put(binding, "key", step.note(binding.key or ""))
                    self._put(binding, "value", level.note(binding.value or ""))


def rename_in(changes: Changes, model: Model, scope: Scope, mapping: Mapping[str, str]) -> None:
    renamer = Renamer(changes, mapping)
    if scope.proto is model.proto.graph:
        renamer.model(model.proto)
    elif any(scope.proto is graph.proto for graph in model.training_graphs):
        raise EditError("to rename a value of a training graph, leave out `graph`")
    else:
        outer = {
            name for around in list(scope._chain())[1:] for name in names.defined(around.proto)
        }
        parent = _Level(None)
        parent.final = parent.former = {name: name for name in outer - names.defined(scope.proto)}
        renamer.body(scope.proto, parent, outer)


def rename(model: Model, mapping: Mapping[str, str], *, graph: Scope | None = None) -> None:
    """Renames values, all at once, so that two names can be swapped.

    A name means the main graph's value, or that of `graph`; a nested graph's own value of the same
    name is left alone. A name that only nested graphs define is renamed in each of them. Raises
    `EditError` for an unknown name or a collision.
    """
    with editing(model) as changes:
        scope = own_scope(model, graph)
        known = names_below(model, scope)
        for old, new in mapping.items():
            if old not in known:
                raise unknown_value(old, known)
            check_new_name(new)
        rename_in(changes, model, scope, mapping)
