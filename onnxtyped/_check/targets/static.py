"""Where a model's shapes stop being fixed."""

from collections.abc import Iterator

from onnxtyped._graph import names
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._semantics.op import Op


def _is_open(fact: Fact) -> bool:
    return fact.kind in ("tensor", "sparse") and fact.fixed_shape is None


def _fed(root: Frame) -> list[str]:
    weights = set(names.weight_names(root.body))
    return [name for name in names.input_names(root.body) if name not in weights]


def open_inputs(root: Frame) -> list[str]:
    return [name for name in _fed(root) if root.fact(name).fixed_shape is None]


def open_nodes(root: Frame) -> Iterator[int]:
    """The positions of the nodes, such as NonZero, whose result's shape depends on data.

    A shape that we merely cannot work out does not count.
    """
    varying = set(_fed(root))
    for position, node in enumerate(root.body.node):
        op, reads = Op.of(node, root.opsets), set(names.read_anywhere(node)) - {""}
        roles = [(name, op.role(index)) for index, name in enumerate(node.input) if name]
        data = {name for name, role in roles if role != "type_only"} | (reads - set(node.input))
        if not (varying & data or op.has_trait("random")):
            continue
        varying.update(node.output)
        sizes = {name for name, role in roles if role == "size"}
        given = [root.fact(name) for name in reads if name in root.facts]
        results = [root.fact(name) for name in node.output if name]
        if root.inner(node) or not op.signature.standard:  # our rules say less of these
            results = [fact for fact in results if fact.shape is not None and root.inner(node)]
        is_by_data = not sizes or bool(varying & sizes)
        is_first = all(fact.fixed_shape is not None for fact in given)
        if is_by_data and is_first and any(map(_is_open, results)):
            yield position
