"""Writes expressions into a graph of an existing model."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from onnxtyped._edit.insertion import import_opsets
from onnxtyped._edit.signature import add_input
from onnxtyped._edit.weights import check_ir_version
from onnxtyped._expr.apply import USUAL_OPSET
from onnxtyped._expr.steps import Input, Loaded, Term
from onnxtyped._expr.writer import Writer
from onnxtyped._graph.constants import can_be_fed, constant_node, lists_weights
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.weights import add_initializer, raise_ir_version
from onnxtyped._schema.domains import opsets_in_force
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._semantics.inference.tracking import stated
from onnxtyped._support.text import quote
from onnxtyped._tensors.conversion import renamed
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._views.model import Model
from onnxtyped.errors import EditError, OperatorError
from onnxtyped.proto import FunctionProto, NodeProto, TensorProto

_FIRST_IR_WITH_FUNCTIONS = 8


@contextmanager
def refusing(subject: str = "") -> Iterator[None]:
    """What is wrong with an expression becomes the reason for refusing an edit."""
    try:
        yield
    except OperatorError as error:
        raise EditError(f"{subject}{error}") from error


class Placing(Writer):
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
        self._editor.insert(self._scope, self.main.node, after)
        for info in self.main.value_info:
            self._editor.add(self._scope, "value_info", info)

    def fresh(self, stem: str) -> str:
        return self._scope.tree.fresh_name(self._prefix + stem)

    def label(self, stem: str) -> str:
        while self._scope.node_names.get(name := self.fresh(stem)):
            pass
        return name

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
        raise_ir_version(self._editor, proto, _FIRST_IR_WITH_FUNCTIONS)
        self._editor.set(proto, "functions", [*proto.functions, function])
