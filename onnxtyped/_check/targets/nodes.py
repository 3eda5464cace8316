"""Whether a runtime loads one node, with given types, in a given opset."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, product, repeat
from typing import Literal, NamedTuple, TypeAlias

from onnxtyped._check.targets.runtimes import Runtime
from onnxtyped._schema.constraints import Constraint
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.releases import OperatorSupport, constraint, operator_versions, variant
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact
from onnxtyped._support.text import counted, listing, printable, quote, shorten
from onnxtyped._types.elements import ELEMENTS
from onnxtyped.proto import DataType, NodeProto

Kind: TypeAlias = Literal["ir_version", "opset", "operator", "signature", "type", "value", "shape"]
"""`signature` is an attribute, input or output that the runtime refuses, or requires. `type` is
about a node's types, and `value` about an input's or a weight's."""

_HALF, _FLOAT = Fact("tensor", DataType.FLOAT16), Fact("tensor", DataType.FLOAT)


class Lack(NamedTuple):
    kind: Kind
    cause: str
    """What follows the runtime's name, such as `has no kernel for Tan with DOUBLE`."""
    dtype: DataType = DataType.UNDEFINED
    """The element type that is in the way, if one is."""
    takes: frozenset[DataType] = frozenset()
    """The element types that would do in its place."""
    is_of_kernel: bool = False
    """Whether it ceases to matter if the runtime removes the node."""


class NodeForm(NamedTuple):
    """All of a node that decides whether it loads. Like nodes have equal ones."""

    domain: str
    op_type: str
    opset: int | None
    inputs: tuple[Fact | None, ...]
    """Without shapes. None is one that is left out."""
    outputs: tuple[Fact | None, ...]
    attributes: tuple[str, ...]
    variant: str

    @staticmethod
    def of(node: NodeProto, opset: int | None, fact_of: Callable[[str], Fact | None]) -> "NodeForm":
        def types(names: Sequence[str]) -> tuple[Fact | None, ...]:
            return tuple(bare(fact_of(name) or UNKNOWN) if name else None for name in names)

        attributes = tuple(each.name or "" for each in node._attribute)
        where = standard_domain(node.domain), node._op_type or "", opset
        return NodeForm(*where, types(node._input), types(node._output), attributes, variant(node))

    @property
    def name(self) -> str:
        return f"{self.domain}.{self.op_type}" if self.domain else self.op_type

    @property
    def label(self) -> str:
        return printable(shorten(self.name, 80))


@cache
def _tensor(dtype: DataType) -> Fact:
    return Fact("tensor", dtype)


def bare(fact: Fact) -> Fact:
    """Only the type. A runtime may make a sparse tensor dense, so that is of no known kind."""
    if fact.kind == "tensor":
        return _tensor(fact.dtype)
    kind = None if fact.kind == "sparse" else fact.kind
    return Fact(kind, fact.dtype, item=fact.item and bare(fact.item))


def type_text(fact: Fact) -> str:
    """Such as `FLOAT` or `sequence(FLOAT)`."""
    parts = [str(fact.dtype)] if fact.dtype else []
    inner = ", ".join([*parts, type_text(fact.item)] if fact.item else parts) or "?"
    return inner if fact.kind in ("tensor", None) else f"{fact.kind}({inner})"


def element_lack(runtime: Runtime, fact: Fact | None, kind: Kind) -> Lack | None:
    while fact and runtime.elements is not None:
        if fact.dtype and fact.dtype not in runtime.elements:
            takes = frozenset[DataType]() if runtime.release else runtime.elements
            return Lack(kind, f"has no element type {fact.dtype}", fact.dtype, takes)
        fact = fact.item
    return None


def _typed(ports: Sequence[str], facts: Sequence[Fact | None]) -> Iterator[tuple[str, Fact | None]]:
    """Each fact with the type, or the type parameter, of its port. That is "" if it has none."""
    rest = ports[-1] if ports and ports[-1].endswith("*") else ""
    return zip((port.rstrip("?*") for port in chain(ports, repeat(rest))), facts, strict=False)


def _ports(use: NodeForm, operator: OperatorSupport) -> list[tuple[str, Fact]]:
    """Those whose kind is known, without repeats."""
    pairs = chain(_typed(operator.inputs, use.inputs), _typed(operator.outputs, use.outputs))
    return [(port, fact) for port, fact in dict.fromkeys(pairs) if port and fact and fact.kind]


def _signature_lacks(use: NodeForm, operator: OperatorSupport) -> Iterator[str]:
    """onnxruntime's own operators gain attributes and inputs with no new version."""
    for settings in operator.refuses:
        if set(settings.split()) <= set(use.variant.split()):
            yield f"refuses {use.label} with {settings.replace(' ', ' and ')}"
    if (attributes := operator.attributes) is None:
        return
    for name in use.attributes if "*" not in attributes else ():
        if not (name in attributes or f"{name}?" in attributes or name.startswith("__")):
            yield f"has no attribute {quote(name)} for {use.label}"
    for name in attributes:
        if not name.endswith(("?", "*")) and name not in use.attributes:
            yield f"requires the attribute {quote(name)} of {use.label}"
    sides = ("input", operator.inputs, use.inputs), ("output", operator.outputs, use.outputs)
    for side, ports, facts in sides:
        if len(facts) > len(ports) and not (ports and ports[-1].endswith("*")):
            yield f"allows {use.label} at most {counted(len(ports), side)}"
        for position, port in enumerate(ports):
            if not port.endswith(("?", "*")) and not any(facts[position : position + 1]):
                yield f"requires {side} {position} of {use.label}"


def _expansion(use: NodeForm, operator: OperatorSupport, opset: int) -> Constraint | None:
    found = [each for first, each in operator.expands.items() if first <= opset]
    return found[-1].get(use.variant, found[-1].get("")) if found else None


def _loads(use: NodeForm, operator: OperatorSupport, opset: int, casts: bool = True) -> bool:
    """If it `casts`, a node with no kernel for FLOAT16 runs in FLOAT."""
    bound: dict[str, Fact] = {}
    for port, fact in _ports(use, operator):
        if not (operator.types.get(port) or constraint(port)).takes(fact.to_type()):
            return False
        bound.setdefault(port, fact)
    tries = [bound]
    if casts and any(fact and fact.dtype in (0, _HALF.dtype) for fact in use.inputs):
        tries.append({port: _FLOAT if fact == _HALF else fact for port, fact in bound.items()})
    for kernel, facts in product(operator.kernels, tries):
        if all(kernel[port].takes(facts[port].to_type()) for port in kernel if port in facts):
            return True
    takes, first = _expansion(use, operator, opset), next(iter(use.inputs), None)
    return takes is not None and takes.takes(first.to_type() if first else None)


def _retyped(
    use: NodeForm, operator: OperatorSupport, port: str | None, old: Fact, new: Fact
) -> NodeForm:
    """With `new` for `old`, at the ports of one type parameter or at all."""

    def side(ports: Sequence[str], facts: Sequence[Fact | None]) -> tuple[Fact | None, ...]:
        pairs = _typed(ports, facts)
        return tuple(new if fact == old and port in (own, None) else fact for own, fact in pairs)

    inputs, outputs = side(operator.inputs, use.inputs), side(operator.outputs, use.outputs)
    return use._replace(inputs=inputs, outputs=outputs)


def _type_lack(use: NodeForm, operator: OperatorSupport, opset: int) -> Lack:
    """Blames the first element type that another could replace."""
    subject, known = f"has no kernel for {use.label}", _ports(use, operator)
    if not (operator.kernels or _expansion(use, operator, opset)):
        return Lack("operator", f"{subject} in opset {opset}", is_of_kernel=True)
    tensors = [(port, fact) for port, fact in known if fact.kind == "tensor" and fact.dtype]
    for port, fact in [*tensors, *((None, fact) for _, fact in tensors)]:
        tries = {
            t: _retyped(use, operator, port, fact, Fact("tensor", t))
            for t in ELEMENTS.keys() - {fact.dtype}
        }
        if takes := frozenset(t for t, each in tries.items() if _loads(each, operator, opset)):
            return Lack("type", f"{subject} with {fact.dtype}", fact.dtype, takes, True)
    types = listing(dict.fromkeys(type_text(fact) for _, fact in known))
    return Lack("type", f"{subject} with {types}", is_of_kernel=True)


@lru_cache(maxsize=4096)
def judge(runtime: Runtime, use: NodeForm) -> Lack | None:
    """Why the node does not load, or None. An unknown type is taken to fit.

    A node whose opset is too new, or not imported, is judged in the runtime's highest.
    """
    lacking = (element_lack(runtime, fact, "type") for fact in (*use.inputs, *use.outputs))
    if runtime.operators is not None and use.name not in runtime.operators:
        return Lack("operator", f"has no operator {use.label}")
    if runtime.release is None or use.name == "Constant":  # which becomes an initializer
        return next(filter(None, lacking), None)
    opset = min(
        (n for n in (use.opset, runtime.opsets.get(use.domain)) if n is not None), default=1
    )
    versions = operator_versions(runtime.release.name, use.domain, use.op_type)
    operator = next((each for each in reversed(versions) if each.since <= opset), None)
    if operator is None or operator.deprecated:
        where = f" in opset {opset}" if versions else ""
        return Lack("operator", f"has no operator {use.label}{where}")
    if cause := opset >= (use.opset or 0) and next(_signature_lacks(use, operator), None):
        return Lack("signature", cause)
    if lack := next(filter(None, lacking), None):
        return lack
    cast = [
        each for each in operator_versions(runtime.release.name, "", "Cast") if each.since <= opset
    ]
    casts = bool(use.domain or not cast or cast[-1].kernels)  # 1.15 has no Cast in opset 19
    return None if _loads(use, operator, opset, casts) else _type_lack(use, operator, opset)


def is_inlined(runtime: Runtime, use: NodeForm) -> bool:
    """Whether a node that names a local function stands for its body, and not for an operator."""
    if runtime.release is None:
        return use.name not in (runtime.operators or ())
    is_onnx = use.domain in ("", "ai.onnx.ml")  # where it knows no function of the model's
    return not (is_onnx or operator_versions(runtime.release.name, use.domain, use.op_type))


def lacks(
    runtime: Runtime, node: NodeProto, opset: int | None, fact_of: Callable[[str], Fact | None]
) -> Lack | None:
    """`judge` for a node, whose domain has `opset`. `fact_of` is asked of inputs and outputs."""
    return judge(runtime, NodeForm.of(node, opset, fact_of))
