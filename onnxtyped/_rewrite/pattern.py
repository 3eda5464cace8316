"""Turns the user's functions into a pattern, and calls them with what it matched."""

import inspect
import typing
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from onnxtyped._expr.steps import Apply, Call, Input, Parameter, Step, Term, steps_behind
from onnxtyped._expr.var import Var, require_var
from onnxtyped._operators.operator import Operator
from onnxtyped._rewrite.wanted import WantedNode, constant_in
from onnxtyped._schema.catalog import standard_signatures
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, tensor
from onnxtyped._support.text import counted, listing
from onnxtyped._views.node import Node
from onnxtyped.errors import EditError

NODES = "nodes"
"""The name of the parameter by which a condition or a replacement asks for the matched nodes."""


def _required(function: Callable[..., object]) -> list[inspect.Parameter]:
    if not callable(function):
        raise TypeError(f"expected a function such as `lambda x: -x`, found {function!r}")
    if isinstance(function, type) and issubclass(function, (Node, Operator)):
        name = function.__name__.partition("_")[0]  # without its version
        example = name if standard_signatures("", name) else "Relu"
        raise TypeError(
            f"ops.{name} is a view of nodes; pass a function of Vars, such as expr.v21.{example}"
        )
    return [
        parameter
        for parameter in inspect.signature(function).parameters.values()
        if parameter.default is parameter.empty
        and parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    ]


def _annotated(function: Callable[..., object]) -> dict[str, Fact]:
    """The parameters that are declared as, say, `Var[float32]`."""
    try:
        hints = typing.get_type_hints(function)
    except (NameError, TypeError):  # a name that only a checker sees; an object without hints
        return {}
    markers = {n: typing.get_args(h)[0] for n, h in hints.items() if typing.get_origin(h) is Var}
    return {n: tensor(m.data_type) for n, m in markers.items() if hasattr(m, "data_type")}


def as_results(returned: Any, subject: str) -> list[Term]:
    items = returned if type(returned) in (tuple, list) else [returned]
    return [require_var(item, f"what {subject} returns") for item in items]


class End(NamedTuple):
    """A node whose outputs the pattern returns, with the nodes and parameters that it rests on."""

    node: WantedNode
    behind: list[WantedNode]
    parameters: list[Step]


def _ends(results: list[Term], nodes: Mapping[Step, WantedNode]) -> list[End]:
    """Each after one with which it shares a parameter, so that it can be found from there."""
    waiting = []
    for step, term in {term.step: term for term in results}.items():
        behind, _ = steps_behind([term])
        parameters: list[Step] = [each for each in behind if isinstance(each, Parameter)]
        waiting.append(End(nodes[step], [nodes[s] for s in behind if s in nodes], parameters))
    ends = [waiting.pop(0)]
    for end in ends:
        ends += [other for other in waiting if set(other.parameters) & set(end.parameters)]
        waiting = [other for other in waiting if other not in ends]
    if waiting:
        raise EditError(
            f"the pattern's result from {waiting[0].node.op_type} shares no parameter with its "
            "first; rewrite the two apart"
        )
    return ends


class Pattern:
    def __init__(self, function: Callable[..., object], any_attributes: bool) -> None:
        self.any_attributes = any_attributes
        self.wants_nodes = False
        """Whether any function has asked for the matched nodes."""
        known = _annotated(function)
        self.parameters = {p.name: Parameter(p.name) for p in _required(function)}
        arguments = {
            n: Var[Any](Term(p, known.get(n, UNKNOWN))) for n, p in self.parameters.items()
        }
        self.results = as_results(self.caller(function)(arguments), "a pattern")
        returned = [term.step for term in self.results]
        if not returned or any(not isinstance(s, Apply) or constant_in(s) for s in returned):
            raise EditError("a pattern must return an operator's output, or a tuple of such")
        steps, _ = steps_behind(self.results)
        operators = [step for step in steps if isinstance(step, Apply)]
        if any(isinstance(s, (Input, Call)) for s in steps) or any(s.bodies for s in operators):
            raise EditError(
                "a pattern cannot hold expr.input, expr.call or an operator with a body"
            )
        used = {*steps, *(term.step for s in operators for term in s.open_attributes.values())}
        if unused := [name for name, step in self.parameters.items() if step not in used]:
            raise EditError(f"the pattern does not use its parameter {listing(unused)}")
        # A number reads the value beside it only for its type.
        operators = [step for step in operators if constant_in(step) is None]
        uses = Counter(returned + [term.step for step in operators for term in step.reads()])
        lone = {step for step, count in uses.items() if count == 1}
        nodes: dict[Step, WantedNode] = {}
        for step in operators:
            nodes[step] = WantedNode(step, nodes, lone)
        self.ends, self.size = _ends(self.results, nodes), len(nodes)

    def caller(self, function: Callable[..., Any]) -> Callable[[Mapping[str, object]], Any]:
        """Passes arguments by name if the function knows them by the pattern's names, in which
        case it may leave some out, and otherwise by position. Optional parameters count."""
        required = _required(function)
        every = inspect.signature(function).parameters.values()
        takes_rest = any(p.kind is p.VAR_POSITIONAL for p in every)
        places = [p for p in every if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
        known = {*self.parameters, NODES}
        arguments = {p.name: p.default for p in places}
        if takes_rest or any(p.name not in known for p in required):
            filled = {p.name for p in places[: len(self.parameters)]}
            lacks_some = any(
                p.name not in (known if p.kind is p.KEYWORD_ONLY else filled) for p in required
            )
            if lacks_some or not (takes_rest or len(self.parameters) <= len(places)):
                taken = [p.name for p in every if p in places or p in required]
                raise EditError(
                    f"the pattern has {counted(len(self.parameters), 'parameter')} "
                    f"({listing(self.parameters)}), but the other function takes ({listing(taken)})"
                )
            arguments = dict.fromkeys(self.parameters)
            known = {NODES, *(p.name for p in required)}
        keywords = [p.name for p in every if p.kind is p.KEYWORD_ONLY and p.name in known]
        self.wants_nodes = self.wants_nodes or NODES in (*arguments, *keywords)
        return lambda given: function(
            *(given.get(name, default) for name, default in arguments.items()),
            **{name: given[name] for name in keywords if name in given},
        )
