"""Writes expressions into an existing model, each step once."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import zip_longest

from onnxtyped._edit.insertion import import_opsets
from onnxtyped._edit.signature import add_input
from onnxtyped._edit.targets import subject
from onnxtyped._edit.weights import check_ir_version
from onnxtyped._expr.apply import USUAL_OPSET
from onnxtyped._expr.steps import Input, Loaded, Term, next_serial
from onnxtyped._expr.writer import StepWriter, fingerprint
from onnxtyped._expr.written import Origin, Written, ledger_of
from onnxtyped._graph import dead
from onnxtyped._graph.constants import can_be_fed, constant_node, fixed_tensor, lists_weights
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.names import bodies, input_names, read_anywhere, subgraphs, weight_names
from onnxtyped._graph.renaming import copy_nodes, rename_in_node
from onnxtyped._graph.weights import add_initializer, raise_ir_version
from onnxtyped._schema.domains import opsets_in_force
from onnxtyped._schema.ir_version import lowest_ir_version
from onnxtyped._schema.new_node import new_node
from onnxtyped._schema.traits import has_trait
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._semantics.inference.tracking import stated
from onnxtyped._support.text import quote
from onnxtyped._tensors.conversion import renamed
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._views.model import Model
from onnxtyped.errors import EditError, OperatorError
from onnxtyped.proto import FunctionProto, GraphProto, ModelProto, NodeProto, TensorProto


@contextmanager
def refusing(subject: str = "") -> Iterator[None]:
    """What is wrong with an expression becomes the reason for refusing an edit."""
    try:
        yield
    except OperatorError as error:
        raise EditError(f"{subject}{error}") from error


def _reads(entry: Entry) -> list[Slot | None]:
    """The inputs, then what its graphs take from around it, in the order of first use."""
    captured = {slot.name: slot for slot in entry.captures or ()}
    used = dict.fromkeys(read_anywhere(entry.message) if captured else ())
    return [*entry.inputs, *(captured[name] for name in used if name in captured)]


def _outline(entry: Entry) -> NodeProto:
    """What a node computes: a copy without names of its own, or declared types."""
    places = {slot.name: f"read {place}" for place, slot in enumerate(_reads(entry)) if slot}
    (node,) = copy_nodes([entry.message], places, lambda name: name, lambda _: "")
    node.output, node.name, own = [], None, list[str]()
    for body in (body for _, graph in subgraphs(node) for body in bodies(graph)):
        assert isinstance(body, GraphProto)
        own += [*input_names(body), *weight_names(body), *(n for e in body.node for n in e.output)]
        body.value_info = []
        for info in (*body.input, *body.output):
            info.type = None
        for inner in body.node:
            inner.name = None
    ranks = {name: f"value {place}" for place, name in enumerate(own)}
    rename_in_node(node, {}, lambda name: ranks.get(name, name))
    return node


class Placing(StepWriter):
    """The way into one main graph or function, or into the graphs nested in it. `stand_ins` has
    values that an expression should read in the place of others."""

    def __init__(
        self,
        editor: Editor,
        model: Model,
        scope: Scope,
        stand_ins: Mapping[Slot, Slot] | None = None,
    ) -> None:
        super().__init__()
        self._editor, self._model, self._stand_ins = editor, model, stand_ins or {}
        self._root, self._scope, self._prefix = scope.tree.root, scope, ""
        self._opsets: dict[str, int] = {}
        self._last_constant: Entry | None = None
        self._vacant: Sequence[str] = ()
        """The names that the expression is about to define."""
        self._ledger, self._start = ledger_of(model.proto), next_serial()

    def move_to(self, scope: Scope, prefix: str) -> None:
        """The next expression goes into `scope`, under names that begin with `prefix`."""
        self.start_again()
        self._scope, self._prefix, self._last_constant = scope, prefix, None

    def place(self, results: Sequence[Term], names: Sequence[str], after: Entry | None) -> None:
        """Inserts nodes that write `names`. Constants go to the outermost graph."""
        self._vacant = names
        self.write(results, names)
        # A Constant node that `keep` put first must stay before these.
        after = self._last_constant if after is None and self._scope is self._root else after
        nested = (body for node in self.main.node for _, g in subgraphs(node) for body in bodies(g))
        if lists_weights(self._model.proto) and any(map(weight_names, nested)):
            raise_ir_version(self._editor, self._model.proto, 4)
        self._editor.insert(self._scope, self.main.node, after)
        for info in self.main.value_info:
            self._editor.add(self._scope, "value_info", info)
        for origin, node in self.origins:
            if origin[0].serial < self._start:  # a replacement's own steps are not seen again
                self._share(origin, node)
        dead.sweep(self._editor, map(self._root.find, self.spare))

    def _written(self, origin: Origin) -> Written | None:
        return self._ledger.get(origin[0], {}).get(origin[1])

    def note(self, origin: Origin, message: NodeProto | TensorProto) -> None:
        if origin[0].serial < self._start:
            parts = self._ledger.setdefault(origin[0], {})
            if former := parts.get(origin[1]):
                self._editor.on_undo(parts.__setitem__, origin[1], former)
            stand_ins = former.stand_ins if former and former.message is message else {}
            parts[origin[1]] = Written(message, {**self._stand_ins, **stand_ins})

    def earlier(self, origin: Origin, key: object) -> str | None:
        kept = written.message if (written := self._written(origin)) else None
        if not isinstance(kept, TensorProto):
            return None
        watcher = kept._watcher
        slot: Slot | None = (
            watcher.outputs[0] if isinstance(watcher, Entry) else watcher and watcher.slot
        )
        if slot and self._scope.find(slot.name) is slot and fixed_tensor(slot) is kept:
            is_same = Tensor(kept).storage == "external" or fingerprint(kept) == key
            return slot.name if is_same and slot.name not in self._vacant else None
        return None

    def _share(self, origin: Origin, node: NodeProto) -> None:
        """Gives up a new node for the one that an earlier edit made of the same step, if that still
        computes the same. So one random draw stays one."""
        new, written = self._scope.nodes.find(node), self._written(origin)
        old = written and written.entry()
        assert new is not None
        if not (written and old and self._is_same(written, old, new)):
            return self.note(origin, node)
        if not self._scope.is_within(old.scope):
            if any(has_trait(each.message, "random") for each in new.with_nested()):
                raise EditError(
                    f"the expression's {subject(old)} is in another graph already, and a second "
                    "one would give other numbers; add the expression to the outer graph first"
                )
            return self.note(origin, node)
        editor, previous = self._editor, new.previous
        pairs = list(zip_longest(old.outputs, new.outputs))
        if any(ours and not theirs for theirs, ours in pairs):  # an optional output that is new
            fresh = (a.name if a else self.fresh(b.name) if b else "" for a, b in pairs)
            editor.update(old, output=list(fresh))
        editor.remove(new)
        for theirs, (_, ours) in zip(old.outputs, pairs, strict=False):
            if ours and theirs and ours.name in self._vacant:
                label = self.label("Identity")
                copy = new_node("Identity", [theirs.name], [ours.name], name=label)
                self.opset("", USUAL_OPSET)
                editor.insert(self._scope, [copy], previous)
            elif ours and theirs:
                if (declared := stated(ours)) and not theirs.declarations():
                    editor.set_type(theirs, declared[0].to_type())
                editor.replace_uses(ours, theirs)
                editor.forget(ours)
        self.note(origin, old.message)

    def _is_same(self, written: Written, old: Entry, new: Entry) -> bool:
        meant = {stand_in: slot for slot, stand_in in self._stand_ins.items()}
        for theirs, ours in zip_longest(_reads(old), _reads(new)):
            if theirs not in (ours, ours and written.stand_ins.get(meant.get(ours, ours), ours)):
                return False
        # BatchNormalization is told to train by the number of its outputs.
        may_gain = old.message.op_type != "BatchNormalization" or len(old.outputs) == len(
            new.outputs
        )
        return may_gain and _outline(old) == _outline(new)

    def fresh(self, stem: str) -> str:
        return self._scope.tree.fresh_name(self._prefix + stem)

    def label(self, stem: str) -> str:
        return self._scope.fresh_node_name(self._prefix + stem)

    def opset(self, domain: str, made_for: int) -> int:
        if domain in self._opsets:
            return self._opsets[domain]
        proto = self._model.proto
        version = self._opsets[domain] = self._scope.opsets(proto).get(domain, made_for)
        import_opsets(self._editor, proto, self._scope, {domain: version})
        if domain not in opsets_in_force(proto):
            import_opsets(self._editor, proto, self._model.graph._core(), {domain: version})
        return version

    def name_of_source(self, step: Input | Loaded) -> str:
        slot = self._input(step) if isinstance(step, Input) else self._loaded(step)
        slot = self._stand_ins.get(slot, slot)
        if self._scope.find(slot.name) is not slot:
            raise EditError(f"{quote(slot.name)} is in another graph, and cannot be seen from here")
        return slot.name

    def _loaded(self, step: Loaded) -> Slot:
        if step.value._scope._model is not self._model.proto:
            raise EditError(
                f"{quote(step.value.name)} is a value of another model; take it from this one with "
                "expr.value, or use the other as a step with expr.call"
            )
        slot = step.value._slot()
        if not (slot.is_defined or slot in self._stand_ins):
            raise EditError(f"the value {quote(slot.name)} is no longer in the model")
        return slot

    def _input(self, step: Input) -> Slot:
        if step.name in self._vacant:
            raise EditError(f"{quote(step.name)} names both an input and an output; rename one")
        slot = self._model.graph._core().find(step.name)
        if slot is None or not can_be_fed(slot):
            return add_input(self._model, step.name, step.type)._slot()
        for declared in stated(slot):
            if contradiction(declared, Fact.of_type(step.type)):
                raise EditError(
                    f"the model's input {quote(step.name)} is {declared}, not {step.type}; "
                    "choose another name"
                )
        return slot

    def keep(self, tensor: TensorProto) -> None:
        check_ir_version(self._model, tensor)
        if self._root.model() and not lists_weights(self._model.proto):
            add_initializer(self._editor, self._root, tensor)
            return
        # A function has no initializers, and before IR 4 each would lengthen the list of inputs.
        node = self._constant_node(tensor)
        (self._last_constant,) = self._editor.insert(self._root, [node], self._last_constant)

    def define(self, vacant: Slot, tensor: TensorProto, after: Entry | None) -> None:
        """Has `vacant` hold `tensor`. An output, or a value of a nested graph, keeps a node."""
        tensor = renamed(Tensor(tensor), vacant.name).proto
        if self._scope is self._root and not vacant.is_output:
            self.keep(tensor)
        else:
            check_ir_version(self._model, tensor)
            self._editor.insert(self._scope, [self._constant_node(tensor)], after)

    def _constant_node(self, tensor: TensorProto) -> NodeProto:
        self.opset("", USUAL_OPSET)
        return constant_node(tensor.name or "", tensor)

    def is_still_there(self, constant: str) -> bool:
        return self._root.find(constant) is not None

    def functions(self) -> Sequence[FunctionProto]:
        return self._model.proto.functions

    def add_function(self, function: FunctionProto) -> None:
        proto = self._model.proto
        raise_ir_version(self._editor, proto, lowest_ir_version(ModelProto(functions=[function])))
        self._editor.set(proto, "functions", [*proto.functions, function])
