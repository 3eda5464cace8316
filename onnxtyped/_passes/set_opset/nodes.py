"""Takes one node through every version of its operator between two opsets."""

from functools import cache
from itertools import pairwise

from onnxtyped._graph import names
from onnxtyped._graph.functions import key_of
from onnxtyped._passes.set_opset import rules
from onnxtyped._passes.set_opset.registry import as_it_is
from onnxtyped._passes.set_opset.site import Site
from onnxtyped._passes.set_opset.step import HELPER_OPSET, OLDEST_OPSET, Loose, Refusal, Rule, Step
from onnxtyped._schema.catalog import signature_of, signatures, standard_signatures
from onnxtyped._schema.meaning import difference, unaccepted
from onnxtyped._schema.signature import Port, Signature
from onnxtyped._support.text import printable, quote
from onnxtyped._wire.structure import shallow_copy
from onnxtyped.proto import NodeProto


def convert_node(site: Site, node: NodeProto, source: int) -> list[NodeProto]:
    """The nodes that mean in the site's opset what `node` means in `source`. It is not changed.

    Raises `Refusal`.
    """
    site.constants.clear()
    nodes = _convert(site, shallow_copy(node), source)
    read = (
        {name for each in nodes for name in names.read_anywhere(each)} if site.constants else set()
    )
    constants = [constant for name, constant in site.constants.items() if name in read]
    return [*(n for c in constants for n in _convert(site, c, HELPER_OPSET)), *nodes]


def _convert_helpers(site: Site, helpers: list[Loose]) -> list[NodeProto]:
    nodes = []
    for helper, opset in helpers:
        try:
            nodes += _convert(site, helper, opset)
        except Refusal as cause:
            raise type(cause)(f"it would need {helper.op_type}, but {cause}") from None
    return nodes


def _convert(site: Site, node: NodeProto, source: int) -> list[NodeProto]:
    domain, op_type, _ = key_of(node)
    first, last = (signature_of(domain, op_type, opset) for opset in (source, site.target))
    if first is None or last is None or _is_unavailable(op_type, first, last):
        step = Step(site, node, first, source, site.target)
        _substitute_for(step, domain, op_type)(step)
        return _convert_helpers(site, step.before + step.after)
    before: list[Loose] = []
    after: list[Loose] = []
    for old, new in _steps(domain, op_type, first.since, last.since):
        step = Step(site, node, old, old.since, new.since)
        _take(step, old, new)
        for graph, helpers in step.nested:
            graph.node = _convert_helpers(site, helpers)
        before, after = before + step.before, step.after + after
        if step.is_replaced:
            return _convert_helpers(site, before + after)
    if first is not last:
        _check_types(site, node, first, last)
    if op_type in rules.FINISHES:
        rules.FINISHES[op_type](Step(site, node, last, site.target, site.target))
    return [*_convert_helpers(site, before), node, *_convert_helpers(site, after)]


def _is_unavailable(op_type: str, first: Signature, last: Signature) -> bool:
    """One of onnxruntime's own operators may stay, unless it is an experiment that has ended."""
    if last.standard:
        return last.deprecated
    return first.standard or (op_type in rules.SUBSTITUTES and not standard_signatures("", op_type))


def _substitute_for(step: Step, domain: str, op_type: str) -> Rule:
    if op_type in rules.SUBSTITUTES and not domain:
        return rules.SUBSTITUTES[op_type]
    if not signatures(domain, op_type):
        raise Refusal("we do not know the operator")
    since = (standard_signatures(domain, op_type) or signatures(domain, op_type))[0].since
    if since > min(step.opset, step.site.target):
        raise Refusal(f"{op_type} exists from opset {since} on")
    raise Refusal(f"{op_type} is deprecated there")


def _steps(domain: str, op_type: str, first: int, last: int) -> list[tuple[Signature, Signature]]:
    low, high = sorted((first, last))
    versions = [each for each in signatures(domain, op_type) if low <= each.since <= high]
    return list(pairwise(versions if first < last else versions[::-1]))


def _take(step: Step, old: Signature, new: Signature) -> None:
    """Applies the step's rule. The node must then fit the new signature."""
    node, is_rising = step.node, old.since < new.since
    newer = new if is_rising else old
    rule = rules.STEPS.get((node.op_type or "", newer.since, "up" if is_rising else "down"))
    if rule is None and newer.change and newer.change.kind == "types":
        return
    (rule or _without_rule(step, old, new))(step)
    if step.is_replaced:
        return
    for name in [attribute.name or "" for attribute in node.attribute]:
        setting, there = old.attributes.get(name), new.attributes.get(name)
        if setting and not there and step.get(name) == setting.default:
            step.drop(name)
        elif setting and there and set(setting.choices) - set(there.choices):
            step.get(name)  # a reference could be any of them
    node.input = _trimmed(node.input, new.input_range)
    node.output = _trimmed(node.output, new.output_range)
    if cause := next(unaccepted(node, old, new), None):
        raise Refusal(cause)


def _without_rule(step: Step, old: Signature, new: Signature) -> Rule:
    """Up to the oldest opset that has rules, a node may rise if it needs no change."""
    if not old.since < new.since <= OLDEST_OPSET:
        raise Refusal(f"there is no rule for version {max(old.since, new.since)}")
    if cause := difference(step.node, old.since, new.since):
        raise Refusal(f"{cause}, and nodes are rewritten only from opset {OLDEST_OPSET} on")
    return as_it_is


def _trimmed(ports: list[str], allowed: tuple[int, int | None]) -> list[str]:
    """Without the omitted ones at the end, if the signature has a fixed number."""
    kept = list(ports)
    while allowed[1] is not None and len(kept) > allowed[0] and not kept[-1]:
        kept.pop()
    return kept


@cache
def _takes_no_less(domain: str, op_type: str, first: int, last: int) -> bool:
    """Whether version `last` is sure to take the types of any node that `first` takes."""
    old, new = (signature_of(domain, op_type, since) for since in (first, last))
    assert old
    assert new
    pairs = [*zip(old.inputs, new.inputs, strict=False)]
    pairs += zip(old.outputs, new.outputs, strict=False)
    is_wider = all(set(a.allowed.names) <= set(b.allowed.names) for a, b in pairs)
    ties = {(a.type, b.type) for a, b in pairs}
    return is_wider and len(ties) == len({tied for _, tied in ties})


def _check_types(site: Site, node: NodeProto, first: Signature, last: Signature) -> None:
    """A type that is not known passes: a runtime would refuse it, and not misread it."""
    is_rising = first.since < last.since
    if is_rising and _takes_no_less(*key_of(node)[:2], first.since, last.since):
        return
    ports: list[tuple[str, Port | None]] = [(n, last.input_at(i)) for i, n in enumerate(node.input)]
    ports += [(name, last.output_at(i)) for i, name in enumerate(node.output)]
    tied: dict[str, list[str]] = {}
    for name, port in ports:
        if name and port:
            for fact in site.cases(name):
                if not port.allowed.takes(fact.to_type()):
                    found = fact.dtype if fact.kind == "tensor" else fact
                    raise Refusal(f"{port.name} cannot be {printable(str(found))} there")
            tied.setdefault(port.type if port.homogeneous else name, []).append(name)
    for group in tied.values():
        for facts in zip(*(site.cases(n) for n in group if n not in site.helpers), strict=False):
            if len({fact.dtype for fact in facts if fact.dtype}) > 1:
                raise Refusal(f"{', '.join(map(quote, group))} must have one element type there")
