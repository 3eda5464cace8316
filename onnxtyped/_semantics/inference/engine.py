"""The two ways in: a whole model, and one node."""

from collections.abc import Callable, Container, Hashable, Mapping

from onnxtyped._graph import names
from onnxtyped._graph.constants import lists_weights
from onnxtyped._graph.functions import Functions, functions_of, key_of
from onnxtyped._graph.outlines import outline
from onnxtyped._schema.domains import opsets_in_force, read_opsets, standard_domain
from onnxtyped._semantics.inference.declarations import Inputs, declared_types
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact
from onnxtyped._semantics.inference.findings import node_fault
from onnxtyped._semantics.inference.frames import Amend, Frame, Inference, Recover
from onnxtyped._semantics.inference.knowledge import SOUND, USUAL, Assumptions, Knowledge
from onnxtyped._semantics.inference.naming import with_symbols
from onnxtyped._support.collector import paused_collector
from onnxtyped._types.sizes import next_serial
from onnxtyped._types.value_types import ValueType
from onnxtyped.proto import GraphProto, ModelProto, NodeProto

_NO_BODY = GraphProto()
_MOST_ANSWERS = 2048
_answers: dict[Hashable, tuple[Fact, ...]] = {}
"""A network's layers, and a loop of edits, ask the same of single nodes over and over."""


@paused_collector()
def infer_model(
    model: ModelProto,
    *,
    inputs: Mapping[str, ValueType | Fact] | None = None,
    declared: bool = True,
    assume: Assumptions = SOUND,
    lasting: bool = False,
    recover: Recover | None = None,
    ignore: Container[int] = (),
    demands: bool = False,
    amend: Amend | None = None,
) -> Inference:
    """The facts of every value, and all that is found wrong. It takes any model, and never raises.

    `inputs` overrides the types of the main graph's inputs. Unless `declared`, no other
    declaration is read; otherwise they fill gaps, and false ones are reported. `recover` may
    supply the outputs of a node that cannot run, so that the faults behind it show too.
    Nothing is inferred from the nodes and initializers whose `id`s are in `ignore`. With
    `demands`, each frame lists what its nodes need in order to run, and `amend` sees those.

    What one node forces, such as Concat's equal sizes, is used at the others. With `lasting` it is
    not, so that a fact still holds when other nodes are removed.
    """
    from onnxtyped._semantics.inference.walker import Walker  # here, to spare a user's type checker

    graph = model.graph or GraphProto()
    knowledge = Knowledge(not lasting, assume)
    given = Inputs(graph, inputs or {}, knowledge)
    symbol = given.symbol if declared else None
    tops: list[names.Body] = [graph, *model.functions]
    walker = Walker(functions_of(model), knowledge, symbol, tops, recover, ignore, demands, amend)
    fixed = set(names.weight_names(graph) if lists_weights(model) else ())
    fixed.difference_update(inputs or ())
    root = Frame(graph, opsets_in_force(model))
    walker.run(root, {name: given.fact(name) for name in given.types if name not in fixed})
    walker.settle(root)

    called = {id(frame.body) for frame in root.walk()}
    uncalled = []
    for function in model.functions:
        if id(function) not in called:
            opsets = {**root.opsets, **read_opsets(function.opset_import)}
            uncalled.append(frame := Frame(function, opsets, conditional=True))
            stated = declared_types(function) if declared else {}
            types = {name: stated[name][0] for name in function.input if name in stated}
            with knowledge.supposing():
                walker.run(frame, {n: Fact.of_type(types.get(n)) for n in function.input})
                walker.settle(frame)
    return Inference(root, uncalled, walker.findings, walker.complete)


def infer_node(
    node: NodeProto,
    lookup: Callable[[str], Fact | None],
    opsets: Mapping[str, int],
    functions: Functions | None = None,
    *,
    assume: Assumptions = USUAL,
) -> list[Fact]:
    """A fact for each of the node's outputs. Raises `NodeFault` if it can run on no input.

    `lookup` answers for the inputs and for what subgraphs capture. No declaration is read.
    `assume` is what the facts that `lookup` gives were inferred under.
    """
    _, inputs, _, key = outline(node)
    question = None
    if key and not (functions and key_of(node) in functions):
        opset = opsets.get(standard_domain(node.domain))
        question = (
            key,
            opset,
            assume,
            *[_exactly(lookup(name) or UNKNOWN) if name else None for name in inputs],
        )
        if known := _answers.get(question):
            return list(known)
    from onnxtyped._semantics.inference.walker import Walker

    knowledge = Knowledge(False, assume)
    walker = Walker(functions or {}, knowledge, None)
    frame = Frame(_NO_BODY, opsets)
    for name in names.read_anywhere(node):
        frame.facts[name] = lookup(name) or UNKNOWN
    start = next_serial()
    outputs = walker.visit(frame, node, 0, frame.given(inputs))
    outputs = [with_symbols(fact, knowledge) for fact in outputs]
    for finding in walker.findings:
        if not finding.conditional:
            inside = "".join(f"in {step.label!r}: " for step in finding.route)
            raise node_fault(finding.kind, inside + finding.message)
    if question and next_serial() == start + 1:
        if len(_answers) >= _MOST_ANSWERS:
            _answers.clear()
        _answers[question] = tuple(outputs)
    return outputs


def _exactly(fact: Fact) -> Hashable:
    """A key that, unlike the fact itself, tells 0.0 from -0.0."""
    if fact.item:
        return repr(fact)
    return (
        fact
        if fact.values is None and fact.fill is None
        else (fact, repr((fact.values, fact.fill)))
    )
