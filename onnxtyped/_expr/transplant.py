"""Copies a whole model into another graph, keeping its names and functions apart."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from onnxtyped._expr.steps import Call, check_depth
from onnxtyped._graph import names
from onnxtyped._graph.functions import (
    Key,
    adopt,
    callable_functions,
    called_by,
    callees_first,
    every_node,
    key_of,
)
from onnxtyped._graph.renaming import copy_nodes, forget_dimension_names
from onnxtyped._schema.catalog import signatures
from onnxtyped._schema.domains import opsets_in_force, read_opsets, standard_domain
from onnxtyped._schema.meaning import difference
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.knowledge import USUAL
from onnxtyped._support.lazy import above
from onnxtyped._support.text import quote
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.value_types import ValueType
from onnxtyped._wire.structure import deep_copy
from onnxtyped.errors import EditError, OperatorError
from onnxtyped.proto import FunctionProto, GraphProto, NodeProto, OperatorSetIdProto

if TYPE_CHECKING:
    from onnxtyped._expr.writer import StepWriter


def _needed(source: GraphProto, outputs: Sequence[str]) -> tuple[list[NodeProto], set[str]]:
    """The nodes behind `outputs`, and the names of those and of all that the nodes read."""
    producers = {name: node for node in source._node for name in node._output if name}
    needed, stack = set(), list(wanted := set(outputs))
    while stack:
        if (writing := producers.get(stack.pop())) and id(writing) not in needed:
            needed.add(id(writing))
            stack += (reads := names.read_anywhere(writing))
            wanted.update(reads)
    return [node for node in source._node if id(node) in needed], wanted


class Transplant:
    def __init__(self, writer: "StepWriter", step: Call) -> None:
        self._writer, self._step = writer, step
        self._model = deep_copy(step.model.proto, {})
        self._opsets = opsets_in_force(self._model)
        self._functions = callable_functions(self._model)
        self._function_names: dict[Key, str] = {}
        self._refusals: dict[str, str] = {}
        """For a domain, why the model cannot be converted to the target's version of it."""

    def graph(
        self,
        inputs: Mapping[str, str],
        outputs: Sequence[str],
        chosen: Mapping[str, str],
        target: GraphProto,
    ) -> Mapping[str, str]:
        """Adds what `outputs` need to `target`, and returns each value's new name. `inputs` are
        names in the target, and `chosen` the names that some outputs should get there."""
        source, writer, step = self._model.graph, self._writer, self._step
        assert source is not None
        nodes, wanted = _needed(source, outputs)
        if self._convert(source, nodes, outputs):
            nodes, wanted = _needed(source, outputs)
        self._add_functions(nodes)
        for node in nodes:
            self._adapt(node, source, self._opsets, writer.depth)
        new_names, wanted = dict(inputs), wanted - inputs.keys()
        sparse = (s for s in source.sparse_initializer if names.sparse_name(s) in wanted)
        dense = (Tensor.from_numpy(SparseTensor(s), names.sparse_name(s)).proto for s in sparse)
        for tensor in (*source.initializer, *dense):
            if (name := tensor.name or "") in wanted:
                new_names[name] = writer.constant(tensor, name, (step, name))
        made = dict.fromkeys(name for node in nodes for name in node.output if name)
        new_names |= {name: chosen[name] for name in made if name in chosen}
        copies = copy_nodes(nodes, new_names, writer.fresh, writer.label)
        if target is writer.main:
            writer.origins += zip([(step, max(node.output)) for node in nodes], copies, strict=True)
        target.node += copies
        # Only an operator that we do not know needs its declarations.
        opaque = {name for node in copies if standard_domain(node.domain) for name in node.output}
        infos = {info.name or "": info for info in (*source.value_info, *source.output)}
        forget_dimension_names(infos.values())
        target.value_info += [
            replace(info, name=new_names[name])
            for name, info in infos.items()
            if name in made and new_names[name] in opaque and name not in chosen
        ]
        return new_names

    def _convert(self, source: GraphProto, nodes: list[NodeProto], outputs: Sequence[str]) -> bool:
        """Gives what is needed of the model the target's opsets, as far as `set_opset` can. False
        if it has those."""
        part = GraphProto(node=nodes)
        called = list(called_by(self._functions, part).values())
        targets = {}
        bodies: list[names.Body] = [part, *called]
        for body in bodies:
            own = read_opsets(body.opset_import) if isinstance(body, FunctionProto) else {}
            for domain, _, _ in dict.fromkeys(map(key_of, every_node(body))):
                version = (self._opsets | own).get(domain, 1)
                if (target := self._writer.opset(domain, version)) != version:
                    targets[domain] = target
        if not targets:
            return False
        source.node, self._model.functions, self._model.training_info = nodes, called, []
        source.output = [info for info in source.output if info.name in outputs]
        for domain, target in targets.items():
            try:
                above.convert_model(self._model, domain, target)
            except EditError as error:
                self._refusals[domain] = str(error)
        self._opsets = opsets_in_force(self._model)
        self._functions = callable_functions(self._model)
        return True

    @cached_property
    def _inference(self) -> Inference:
        return infer_model(self._model, assume=USUAL)

    def _type(self, body: names.Body, name: str) -> ValueType | None:
        fact = self._inference.fact(body, name)
        return fact.to_type() if fact else None

    def _adapt(
        self, node: NodeProto, body: names.Body, opsets: Mapping[str, int], depth: int
    ) -> None:
        """Makes sure that the node, and each in it, means the same in the target."""
        node.device_configurations = []  # they name devices of the model that is left behind
        domain = standard_domain(node.domain)
        own = opsets.get(domain, 1)
        opset = self._writer.opset(domain, own)
        if (key := key_of(node)) in self._functions:
            node.op_type = self._function_names[key]
        elif opset != own:
            cause = difference(node, own, opset, lambda name: self._type(body, name))
            if cause or not signatures(domain, node.op_type or ""):
                raise OperatorError(
                    f"the called model has opset {own}{f' of {quote(domain)}' * bool(domain)}, and "
                    f"does not fit opset {opset}: {self._refusals[domain]}; "
                    f"use the functions of v{own}"
                )
        for _, graph in names.subgraphs(node):
            check_depth(depth + 1)
            for inner in graph.node:
                self._adapt(inner, graph, opsets, depth + 1)

    def _add_functions(self, nodes: list[NodeProto]) -> None:
        """Adds those that `nodes` call, unless an equal one is there. A taken name is changed."""
        if not self._functions:
            return
        known = {key_of(other): other for other in self._writer.functions()}
        try:
            ordered = callees_first(called_by(self._functions, GraphProto(node=nodes)))
        except EditError as error:
            raise OperatorError(str(error)) from None
        for function in ordered:
            key, own = key_of(function), read_opsets(function.opset_import)
            for node in function.node:
                self._adapt(node, function, self._opsets | own, 0)
            function.opset_import = [
                OperatorSetIdProto(domain=d, version=self._writer.opset(d, v))
                for d, v in own.items()
            ]
            self._function_names[key] = adopt(known, function)
            if known[key_of(function)] is function:
                self._writer.add_function(function)
