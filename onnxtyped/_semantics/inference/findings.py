"""What inference finds wrong."""

from typing import Literal, NamedTuple, TypeAlias

from onnxtyped._graph.names import Body
from onnxtyped.errors import OperatorError
from onnxtyped.proto import NodeProto

FaultKind: TypeAlias = Literal["type", "shape", "axis", "attribute", "arity"]
"""`arity` is a wrong number of inputs or outputs: of a node, a subgraph or a function."""


class NodeFault(OperatorError):
    """A node can run on no input. The message has the cause and the inputs' types."""

    kind: FaultKind = "shape"


def node_fault(kind: FaultKind, message: str) -> NodeFault:
    error = NodeFault(message)
    error.kind = kind
    return error


class Doubt(NamedTuple):
    """How a node breaks its operator's rules, though it may run. Only `check` minds."""

    cause: str
    is_rejected: bool
    """Whether `onnx.checker` and onnxruntime refuse the model, if they know the inputs."""
    stored: tuple[str, ...] = ()
    """It is no matter unless these inputs are stored in the model."""


class Descent(NamedTuple):
    """The way from a node into a graph that it holds or a function that it calls."""

    node: NodeProto
    position: int
    label: str
    """The attribute's name, or the function's."""
    body: Body


class Finding(NamedTuple):
    """A node that cannot run, or a declaration that is false."""

    kind: FaultKind
    message: str
    body: Body
    route: tuple[Descent, ...]
    """From the main graph, or from a function that nothing calls, down to `body`."""
    node: NodeProto | None
    """For a declaration, the node that makes the value, if a node does."""
    position: int
    """The node's place in `body`, or -1."""
    conditional: bool
    """Whether it lies in a branch, a loop's body or an uncalled function, which may never run."""
    stale: str | None = None
    """The name of the value whose declaration is false. None for a node that cannot run."""
