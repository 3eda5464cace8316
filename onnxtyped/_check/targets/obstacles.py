"""All that keeps a runtime from loading a model."""

from collections import deque
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from onnxtyped._check.targets.dropped import Dropped
from onnxtyped._check.targets.nodes import (
    Lack,
    NodeForm,
    element_lack,
    is_inlined,
    judge,
    type_text,
)
from onnxtyped._check.targets.runtimes import Runtime
from onnxtyped._check.targets.static import open_inputs, open_nodes
from onnxtyped._graph import names
from onnxtyped._graph.functions import functions_of, key_of
from onnxtyped._schema.domains import read_opsets, standard_domain
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.frames import Frame, Inference
from onnxtyped._semantics.op import attributes_of
from onnxtyped._support.text import printable
from onnxtyped.proto import FunctionProto, GraphProto, ModelProto, NodeProto


class Obstacle(NamedTuple):
    lack: Lack
    frame: Frame | None = None
    """Where the node or the value is. In a function, that is one of its calls."""
    position: int = -1
    """The node's, in the frame's body."""
    value: str = ""
    """The name of the input or the weight, if it is about one."""
    use: NodeForm | None = None

    @property
    def node(self) -> NodeProto | None:
        return self.frame.body.node[self.position] if self.frame and self.position >= 0 else None


def version_lacks(runtime: Runtime, model: ModelProto) -> Iterator[Lack]:
    """Every import counts, used or not, and in a function too."""
    ir_version, most = model.ir_version or 0, runtime.ir_version
    if most is not None and ir_version > most:
        yield Lack("ir_version", f"reads IR versions up to {most}, and this is {ir_version}")
    if runtime.release and model.ir_version is None:
        yield Lack("ir_version", "requires an IR version")
    if runtime.release and not model.opset_import:
        yield Lack("opset", "requires an opset import")
    highest: dict[str, int] = {}
    for entry in chain(model.opset_import, *(each.opset_import for each in model.functions)):
        domain = standard_domain(entry.domain)
        highest[domain] = max(highest.get(domain, 0), entry.version or 0)
    for domain, opset in highest.items():
        if opset > (most := runtime.opsets.get(domain, opset)):
            subject = f"opsets of {printable(domain)}" if domain else "opsets"
            yield Lack("opset", f"has {subject} up to {most}, and this imports {opset}")


def _uses_in(frame: Frame, opsets: Mapping[str, int]) -> dict[NodeForm, list[int]]:
    """The positions of like nodes."""
    uses: dict[NodeForm, list[int]] = {}
    for position, node in enumerate(frame.body.node):
        use = NodeForm.of(node, opsets.get(standard_domain(node.domain)), frame.fact)
        if frame.omitted or (frame.route and any(each.ref_attr_name for each in node._attribute)):
            given = zip(frame.given(node.input), use.inputs, strict=True)
            attributes = tuple(name or "" for name in attributes_of(node, frame.arguments))
            inputs = tuple(passed and fact for passed, fact in given)
            use = use._replace(inputs=inputs, attributes=attributes, variant="")
        uses.setdefault(use, []).append(position)
    return uses


def _values(runtime: Runtime, frame: Frame, is_main: bool) -> Iterator[Obstacle]:
    """The inputs, weights and outputs whose type the runtime lacks."""
    if not isinstance(body := frame.body, GraphProto):
        return
    inputs, weights = names.input_names(body), names.weight_names(body)
    for name in dict.fromkeys([*inputs, *weights]):
        if lack := element_lack(runtime, frame.fact(name), "value"):
            yield Obstacle(lack, frame, value=name)
    if runtime.release is None or not is_main:
        return
    for name in dict.fromkeys([*inputs, *names.output_names(body)]):
        fact = frame.fact(name)
        if fact.kind in ("sparse", "opaque") or element_lack(runtime, fact, "value"):
            continue
        if not runtime.release.values.takes(fact.to_type()):
            yield Obstacle(Lack("value", f"has no values of {type_text(fact)}"), frame, value=name)


class Needs:
    """What a model asks of any runtime. It does not follow later changes to the model."""

    def __init__(self, model: ModelProto, inference: Inference | None = None) -> None:
        self.model, self.functions = model, functions_of(model)
        self._imported = read_opsets(model.opset_import)
        self._uses: dict[Frame, dict[NodeForm, list[int]]] = {}
        self._stand_ins: dict[int, Frame] = {}
        if inference:
            self.inference = inference

    @cached_property
    def inference(self) -> Inference:
        return infer_model(self.model)

    def called_by(self, node: NodeProto) -> FunctionProto | None:
        return self.functions.get(key_of(node))

    def _inner(self, frame: Frame, node: NodeProto, body: names.Body) -> list[Frame]:
        """The frames of a node's graph or function. Past inference's limits, no type is known."""
        if found := [inner for inner in frame.inner(node) if inner.body is body]:
            return found
        own = read_opsets(body.opset_import) if isinstance(body, FunctionProto) else {}
        return [self._stand_ins.setdefault(id(body), Frame(body, {**frame.opsets, **own}))]

    def _judged(
        self, runtime: Runtime, frame: Frame
    ) -> Iterator[tuple[int, NodeForm, Lack | None]]:
        """The nodes that lack something, or may lead to other nodes."""
        if frame not in self._uses:  # a function is inlined, and so takes the model's opsets
            self._uses[frame] = _uses_in(frame, {**frame.opsets, **self._imported})
        nodes = frame.body.node
        for use, positions in self._uses[frame].items():
            if (
                (lack := judge(runtime, use))
                or self.functions
                or names.subgraphs(nodes[positions[0]])
            ):
                yield from ((position, use, lack) for position in positions)

    def _walk(self, runtime: Runtime) -> Iterator[Obstacle]:
        root, release = self.inference.root, runtime.release
        pending, seen = deque([(root, False)]), set[tuple[Frame, bool]]()
        while pending:
            frame, is_gone = item = pending.popleft()
            if item in seen:
                continue
            seen.add(item)
            yield from _values(runtime, frame, frame is root)
            dropped = Dropped(frame)
            for position, use, lack in sorted(self._judged(runtime, frame), key=itemgetter(0)):
                node = frame.body.node[position]
                bodies: list[names.Body] = [graph for _, graph in names.subgraphs(node)]
                if (function := self.called_by(node)) and is_inlined(runtime, use):
                    bodies, lack = [function], lack if runtime.operators is not None else None
                if not (lack or bodies):
                    continue
                goes = release is not None and (is_gone or dropped.has(node))
                if lack and not (goes and lack.is_of_kernel):
                    yield Obstacle(lack, frame, position, use=use)
                for inner in (each for body in bodies for each in self._inner(frame, node, body)):
                    is_cut = release and release.drops_branches and dropped.is_untaken(node, inner)
                    pending.append((inner, goes or bool(is_cut)))

    def obstacles(self, runtime: Runtime) -> Iterator[Obstacle]:
        """The versions come first, and need no inference. A node in a function may come again,
        for each call."""
        yield from map(Obstacle, version_lacks(runtime, self.model))
        if runtime.elements is not None or runtime.operators is not None:
            yield from self._walk(runtime)
        if runtime.static:
            root = self.inference.root
            lack = Lack("shape", "needs fixed shapes, and this input has none")
            yield from (Obstacle(lack, root, value=name) for name in open_inputs(root))
            lack = Lack("shape", "needs fixed shapes, and that of this result depends on data")
            yield from (Obstacle(lack, root, position) for position in open_nodes(root))
