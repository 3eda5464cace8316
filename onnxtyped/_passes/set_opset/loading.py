"""Whether a node that onnxruntime loads still does in another opset. Not every version of an
operator has a kernel for every type that it takes."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache

from onnxtyped._check.targets.nodes import lacks
from onnxtyped._check.targets.runtimes import known_runtimes
from onnxtyped._passes.set_opset.site import Site
from onnxtyped._schema.constraints import Constraint
from onnxtyped._schema.releases import operator_versions
from onnxtyped.proto import NodeProto

NEWEST = known_runtimes()[-1]


class Loading:
    """The `Runtime` of a second attempt, in which only nodes that load are made."""

    def __init__(self) -> None:
        self.blocked, self.refused = set[int](), list[tuple[NodeProto, str]]()

    def lacks(self, site: Site, node: NodeProto) -> str | None:
        lack = lacks(NEWEST, node, site.target, site.fact)
        return lack and f"{NEWEST.name} {lack.cause} there"

    def remedies(self, site: Site, node: NodeProto, opset: int) -> Iterable[Callable[..., None]]:
        return ()


@cache
def _may_lose(op_type: str, source: int, target: int) -> bool:
    """False if the types need not be asked for, which spares most conversions an inference."""
    versions = operator_versions(NEWEST.release.name, "", op_type) if NEWEST.release else ()
    old, new = ([v for v in versions if v.since <= opset][-1:] for opset in (source, target))
    if not (old and new) or old[0].expands:
        return bool(old)
    taken = ({**old[0].types, **kernel} for kernel in old[0].kernels)
    return not all(any(_covers(kernel, types) for kernel in new[0].kernels) for types in taken)


def _covers(kernel: Mapping[str, Constraint], types: Mapping[str, Constraint]) -> bool:
    return all(set(types.get(port, own).names) <= set(own.names) for port, own in kernel.items())


def stops_loading(site: Site, node: NodeProto, source: int, nodes: list[NodeProto]) -> bool:
    """Whether `node` loads in `source`, and one of the `nodes` that it became does not."""
    if site.runtime or site.domain or max(source, site.target) > NEWEST.opsets[""]:
        return False
    is_kept = [each.op_type for each in nodes] == [node.op_type]
    if is_kept and not _may_lose(node.op_type or "", source, site.target):
        return False
    is_lost = any(lacks(NEWEST, each, site.target, site.fact) for each in nodes)
    return is_lost and not lacks(NEWEST, node, source, site.fact)
