"""Checks opset imports."""

from collections.abc import Iterator, Mapping, Sequence

from onnxtyped._check.flaws import Flaw, doubtful, formal
from onnxtyped._schema.catalog import standard_signatures
from onnxtyped._schema.domains import read_opsets, standard_domain
from onnxtyped._schema.signature import in_force
from onnxtyped._support.text import printable
from onnxtyped.proto import NodeProto, OperatorSetIdProto
from onnxtyped_generated.ops.index import NEWEST_OPSETS, RELEASE


def import_flaws(imports: Sequence[OperatorSetIdProto]) -> Iterator[Flaw]:
    opsets = read_opsets(imports)
    for entry in imports:
        domain, opset = standard_domain(entry.domain), entry.version or 0
        subject = f"opset {opset} of {printable(domain) or 'ai.onnx'}"
        if not -(1 << 31) <= opset < 1 << 31:
            yield formal(f"{subject} is out of range")
        elif entry.version is None:
            yield doubtful(f"the import of {printable(domain) or 'ai.onnx'} has no version")
        elif opset > opsets[domain]:  # the specification takes the highest, and runtimes the last
            yield doubtful(f"{subject} is imported, and then opset {opsets[domain]}; keep one")
        elif opset == opsets[domain] > NEWEST_OPSETS.get(domain, opset):
            yield doubtful(
                f"{subject} is newer than ONNX {RELEASE}, so its nodes are checked against "
                f"opset {NEWEST_OPSETS[domain]}",
                ("newer", domain),
            )


def opset_clash(
    node: NodeProto, own: Mapping[str, int], outer: Mapping[str, int], whose: str = "the model's"
) -> str | None:
    """How a node of a function would change when the function is inlined, if it would."""
    domain = standard_domain(node.domain)
    mine, theirs = own.get(domain), outer.get(domain)
    if mine is None or theirs is None or mine == theirs:
        return None
    versions = standard_signatures(domain, node.op_type or "")
    if in_force(versions, mine) is in_force(versions, theirs):
        return None
    return f"{node.op_type} differs between the function's opset {mine} and {whose} {theirs}"
