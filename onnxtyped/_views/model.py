"""The view of a model."""

from __future__ import annotations

import itertools
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from types import MappingProxyType
from typing import TYPE_CHECKING, Self, TypeVar

from onnxtyped._graph import constants, scopes, weights
from onnxtyped._graph.editor import editor_of, release
from onnxtyped._schema.domains import read_opsets
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.lazy import above
from onnxtyped._support.text import counted, printable, quote
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._views.collections import ByName, RequiredInputs
from onnxtyped._views.graph import Function, Graph, views_of
from onnxtyped._views.metadata import Annotated
from onnxtyped._views.node import Node
from onnxtyped._views.value import Values
from onnxtyped._wire.origin import Origin
from onnxtyped._wire.source import FileSource
from onnxtyped._wire.structure import deep_copy, walk
from onnxtyped.errors import OnnxError
from onnxtyped.proto import ModelProto, TensorProto

if TYPE_CHECKING:
    from onnxtyped._operators.operator import Operator, OperatorChoice

_Op = TypeVar("_Op", bound="Operator")


class Model(Annotated):
    """An ONNX model. Get one from `load`, or wrap a `ModelProto`."""

    __slots__ = ("__weakref__", "_origin", "_source", "proto")

    proto: ModelProto
    """The message. Every change made through a view is a change to it."""

    def __init__(self, proto: ModelProto) -> None:
        if not isinstance(proto, ModelProto):
            raise TypeError(
                f"expected an onnxtyped.proto.ModelProto, found {type(proto)}; "
                "use load() for a file, and from_onnx() for the onnx package's messages"
            )
        self.proto = proto
        self._source: FileSource | None = None
        self._origin: Origin | None = None
        """Its file, if it has side files. Its tensors know too, but edits may replace them all."""

    @property
    def graph(self) -> Graph:
        """The main graph. Raises `OnnxError` if the message has none."""
        if self.proto.graph is None:
            raise OnnxError("the model has no graph")
        graph = Graph(self.proto.graph)
        graph._model = self.proto
        return graph

    @property
    def ir_version(self) -> int:
        """The version of the file format, or 0. Raising it leaves the same inputs to feed."""
        return self.proto.ir_version or 0

    @ir_version.setter
    def ir_version(self, version: int) -> None:
        with editor_of(self.proto) as editor:
            weights.raise_ir_version(editor, self.proto, version)
            editor.set(self.proto, "ir_version", version)

    @property
    def producer_name(self) -> str:
        """The tool that wrote the model."""
        return self.proto.producer_name or ""

    @producer_name.setter
    def producer_name(self, name: str) -> None:
        self._assign("producer_name", name)

    @property
    def producer_version(self) -> str:
        """That tool's version."""
        return self.proto.producer_version or ""

    @producer_version.setter
    def producer_version(self, version: str) -> None:
        self._assign("producer_version", version)

    @property
    def domain(self) -> str:
        """The model's own namespace, such as `com.example`."""
        return self.proto.domain or ""

    @domain.setter
    def domain(self, domain: str) -> None:
        self._assign("domain", domain)

    @property
    def model_version(self) -> int:
        """The author's version number, or 0."""
        return self.proto.model_version or 0

    @model_version.setter
    def model_version(self, version: int) -> None:
        self._assign("model_version", version)

    @property
    def opsets(self) -> Mapping[str, int]:
        """The imported opsets: domain to version. The default domain is `""`."""
        return MappingProxyType(read_opsets(self.proto.opset_import))

    @property
    def functions(self) -> tuple[Function, ...]:
        """The functions that the model defines."""
        functions = tuple(map(Function, self.proto.functions))
        for function in functions:
            function._model = self.proto
        return functions

    @property
    def training_graphs(self) -> tuple[Graph, ...]:
        """The initialization and algorithm graphs of each training stage."""
        graphs = (g for t in self.proto.training_info for g in (t.initialization, t.algorithm))
        return tuple(self.graph._child(graph) for graph in graphs if graph)

    @property
    def inputs(self) -> Values:
        """What a caller must supply: the graph's inputs that have no initializer."""
        return RequiredInputs(self.graph, "input")

    @property
    def outputs(self) -> Values:
        """What the model returns, by position or name."""
        return self.graph.outputs

    @property
    def weights(self) -> Mapping[str, Tensor]:
        """The dense initializers and Constant nodes' tensors, by value name.

        One in a nested graph is under `node/attribute/name`, such as `If#3/then_branch/w`. Each
        `Tensor` is live: after `edit.replace_weight` it has the new values, unless you `copy` it.
        """

        def find(key: str) -> Tensor | None:
            slot = weights.find_weight(self.graph._core(), key) if self.proto.graph else None
            held = constants.held_by(slot) if slot else None
            return Tensor(held) if isinstance(held, TensorProto) else None

        def keys() -> Collection[str]:
            return weights.dense_keys(self.graph._core()) if self.proto.graph else ()

        return ByName(self, "weights", keys, find)

    def walk(self) -> Iterator[Node]:
        """Every node of the graph and the functions, nested ones included. Training's are not."""
        return itertools.chain(self.graph.walk(), *(f.walk() for f in self.functions))

    def find(self, operator: type[_Op]) -> Iterator[_Op]:
        """A typed view of each node of `operator`, such as `ops.Conv`, in `walk` order."""
        return views_of(operator, self.walk())

    def select(
        self,
        *,
        op: OperatorChoice | None = None,
        name: str | Iterable[str] | None = None,
        module: str | Iterable[str] | None = None,
    ) -> Sequence[Node]:
        """The nodes that meet all that is given, in `walk` order. Every `keep=` takes the result.

        Each argument is a glob, or a list of globs of which one must match. `module` is a path such
        as `encoder.layer.0`, and takes in the modules within it.
        """
        from onnxtyped._views.selection import select

        return select(self, op=op, name=name, module=module)

    def tensors(self) -> Iterator[Tensor]:
        """Every stored tensor: in attributes, functions, sparse tensors and training graphs too."""
        return (Tensor(m) for m in walk(self.proto) if isinstance(m, TensorProto))

    def _in_model(self) -> ModelProto:
        return self.proto

    def refresh(self) -> None:
        """Frees the memory of what was worked out about the graph, until that is next needed.

        No answer depends on it: hand edits to `.proto` are noticed in any case.
        """
        release(self.proto)

    def copy(self) -> Self:
        """An independent model. The weights' bytes are immutable, so they are shared."""
        memo: dict[int, object] = {}
        with paused_collector():
            return self._with(deep_copy(self.proto, memo), memo)

    def _with(self, proto: ModelProto, memo: dict[int, object]) -> Self:
        copy = type(self)(proto)
        source = memo.get(id(self._source))
        copy._source = source if isinstance(source, FileSource) else None
        copy._origin = self._origin
        return copy

    def close(self) -> None:
        """Lets go of a lazy model's file. Its graph stays readable, but not its large weights."""
        if self._source:
            self._source.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        with paused_collector():
            return self._with(deepcopy(self.proto, memo), memo)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.proto,)

    def __repr__(self) -> str:
        graph = self.proto.graph
        if graph is None:
            return "Model(no graph)"
        opsets = ", ".join(
            f"{printable(d) or 'opset'} {v}" for d, v in list(self.opsets.items())[:2]
        )
        parts = (
            quote(graph.name),
            counted(scopes.node_count(graph), "node"),
            f"IR {self.ir_version}",
            opsets,
        )
        return f"Model({', '.join(filter(None, parts))})"

    def _repr_html_(self) -> str:
        return str(above.model_html(self))


def require_model(model: object) -> None:
    """Raises `TypeError` for what people have in hand before they have a `Model`."""
    if not isinstance(model, Model):
        raise TypeError(
            f"expected a Model, found {type(model).__name__}; use load() for a file, Model() for "
            "a message of ours, and from_onnx() for one of the onnx package"
        )
