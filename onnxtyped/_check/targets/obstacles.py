"""All that keeps a runtime from loading a model."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from onnxtyped._check.targets.dropped import Dropped
from onnxtyped._check.targets.nodes import (
    Lack,
    Use,
    element_lack,
    judge,
    type_text,
)
from onnxtyped._check.targets.runtimes import Runtime, known_runtimes
from onnxtyped._graph import names
from onnxtyped._schema.domains import read_opsets, standard_domain
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.frames import Frame, Inference
from onnxtyped._semantics.inference.knowledge import USUAL
from onnxtyped._semantics.op import Op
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
    use: Use | None = None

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


def _is_call(frame: Frame, node: NodeProto) -> bool:
    return any(isinstance(inner.body, FunctionProto) for inner in frame.inner(node))


class Survey:
    """What a model asks of any runtime. It does not follow later changes to the model."""

    def __init__(self, model: ModelProto, inference: Inference | None = None) -> None:
        self.model = model
        if inference:
            self.inference = inference

    @cached_property
    def inference(self) -> Inference:
        return infer_model(self.model, assume=USUAL)

    @cached_property
    def _uses(self) -> Mapping[Frame, Mapping[Use, list[int]]]:
        """The positions of like nodes. onnxruntime inlines a function, under the model's opsets."""
        found: dict[Frame, dict[Use, list[int]]] = {}
        imported = read_opsets(self.model.opset_import)
        for frame in self.inference.root.walk():
            uses, opsets = found.setdefault(frame, {}), {**frame.opsets, **imported}
            for position, node in enumerate(frame.body.node):
                use = Use.of(node, opsets.get(standard_domain(node.domain)), frame.fact)
                if frame.arguments is not None:
                    given = tuple(
                        name or "" for name in Op.of(node, {}, frame.arguments).attributes
                    )
                    reads = zip(frame.given(node.input), use.inputs, strict=True)
                    use = use._replace(inputs=tuple(a and b for a, b in reads), attributes=given)
                    if frame.omitted or any(each.ref_attr_name for each in node.attribute):
                        use = use._replace(variant="")
                uses.setdefault(use, []).append(position)
        return found

    def _values(self, runtime: Runtime, frame: Frame) -> Iterator[Obstacle]:
        if not isinstance(frame.body, GraphProto):
            return
        inputs = dict.fromkeys(names.input_names(frame.body))
        for name in inputs | dict.fromkeys(names.weight_names(frame.body)):
            fact = frame.fact(name)
            lack = element_lack(runtime, fact, "value")
            is_fed = name in inputs and not frame.route
            if is_fed and runtime.release and fact.kind not in ("sparse", "opaque") and not lack:
                is_taken = runtime.release.values.takes(fact.to_type())
                lack = None if is_taken else Lack("value", f"takes no input of {type_text(fact)}")
            if lack:
                yield Obstacle(lack, frame, value=name)

    def _open_shapes(self) -> Iterator[Obstacle]:
        """The inputs whose shape is not fixed, and the nodes whose result's depends on data."""
        root = self.inference.root
        weights = set(names.weight_names(root.body))
        fed = [name for name in names.input_names(root.body) if name not in weights]
        for name in fed:
            if root.fact(name).fixed_shape is None:
                lack = Lack("shape", "needs fixed shapes, and this input has none")
                yield Obstacle(lack, root, value=name)
        varying = set(fed)
        for position, node in enumerate(root.body.node):
            op = Op.of(node, root.opsets)
            roles = [(name, op.role(n)) for n, name in enumerate(node.input) if name]
            data = [name for name, role in roles if role != "type_only"]
            if names.subgraphs(node) or op.has_trait("random") or varying.intersection(data):
                varying.update(node.output)
                sizes = [name for name, role in roles if role == "size"]
                results = [root.fact(name) for name in node.output if name]
                if (
                    op.is_known
                    and (not sizes or varying.intersection(sizes))
                    and all(
                        _is_fixed(root.fact(name))
                        for name in names.read_anywhere(node)
                        if name in root.facts
                    )
                    and any(f.kind == "tensor" and not _is_fixed(f) for f in results)
                ):
                    cause = f"the result of {printable(op.op_type)} has one that depends on data"
                    yield Obstacle(
                        Lack("shape", f"needs fixed shapes, and {cause}"), root, position
                    )

    def _nodes(self, runtime: Runtime, frame: Frame, skipped: set[Frame]) -> Iterator[Obstacle]:
        dropped = Dropped(frame)
        for use, positions in self._uses[frame].items():
            is_call = _is_call(frame, frame.body.node[positions[0]])
            if is_call and (runtime.operators and use.name in runtime.operators):
                skipped.update(f for p in positions for f in frame.inner(frame.body.node[p]))
            lack = judge(runtime, use)
            if lack is None or (use.name in self.functions and not runtime.operators):
                continue
            for position in positions:
                if not (runtime.release and dropped.has(frame.body.node[position])):
                    yield Obstacle(lack, frame, position, use=use)

    @cached_property
    def functions(self) -> set[str]:
        return {
            f"{standard_domain(f.domain)}.{f.name}".removeprefix(".") for f in self.model.functions
        }

    def obstacles(self, runtime: Runtime) -> Iterator[Obstacle]:
        """The versions come first, and need no inference. A node in a function may come again,
        for each call."""
        yield from map(Obstacle, version_lacks(runtime, self.model))
        skipped: set[Frame] = set()
        for frame in self._uses:
            if frame in skipped:
                skipped.update(inner for each in frame.children.values() for inner in each)
                continue
            yield from self._values(runtime, frame)
            yield from sorted(self._nodes(runtime, frame, skipped), key=lambda o: o.position)
        if runtime.static:
            yield from self._open_shapes()

    def oldest(self) -> Runtime | None:
        """The first release of onnxruntime that loads the model."""
        return next((each for each in known_runtimes() if not any(self.obstacles(each))), None)


def _is_fixed(fact: Fact) -> bool:
    return fact.fixed_shape is not None
