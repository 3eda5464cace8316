"""Takes one node through every version of its operator between two opsets."""

from functools import cache
from itertools import pairwise

from onnxtyped._expr.apply import USUAL_OPSET
from onnxtyped._graph import names
from onnxtyped._graph.functions import key_of
from onnxtyped._passes.set_opset import rules
from onnxtyped._passes.set_opset.loading import NEWEST, Loading, stops_loading
from onnxtyped._passes.set_opset.move import Loose, Move
from onnxtyped._passes.set_opset.registry import Rule, written_as
from onnxtyped._passes.set_opset.rules.early import modernize
from onnxtyped._passes.set_opset.site import OLDEST_OPSET, Site
from onnxtyped._passes.written_out import OPERATORS
from onnxtyped._passes.written_out.basics import Refusal, require
from onnxtyped._schema.catalog import signature_of, signatures, standard_signatures
from onnxtyped._schema.meaning import difference, unaccepted
from onnxtyped._schema.signature import Port, Signature
from onnxtyped._schema.traits import has_trait
from onnxtyped._semantics.inference.facts import UNKNOWN
from onnxtyped._semantics.op import NO_SIGNATURE, Undecided
from onnxtyped._support.text import printable, quote
from onnxtyped._wire.structure import shallow_copy
from onnxtyped.errors import OperatorError
from onnxtyped.proto import NodeProto

_PORTS = " ('"
"""With which an `OperatorError` goes on to a new node's ports."""


def convert_node(site: Site, node: NodeProto, source: int) -> list[NodeProto]:
    """The nodes that mean in the site's opset what `node` means in `source`. It is not changed.

    Raises `Refusal` or `Undecided`, whose text names only values that the model has.
    """
    site.constants, site.made = [], {}
    try:
        nodes = _convert(site, node, source)
        if stops_loading(site, node, source, nodes):
            nodes = _loadable(site, node, source) or nodes
        if not site.made:
            return nodes
        needed, read, constants = list[NodeProto](), set[str](), set(map(id, site.constants))
        for each in reversed([*site.constants, *nodes]):
            if any(name in read or name not in site.made for name in each.output if name):
                read.update(names.read_anywhere(each))
                is_new = id(each) in constants
                needed += _convert_helpers(site, [(each, USUAL_OPSET)])[::-1] if is_new else [each]
        return needed[::-1]
    except (Refusal, Undecided, OperatorError) as error:
        cause, sources = str(error), [name for name in node.input if name]
        cause = cause.partition(_PORTS)[0] if isinstance(error, OperatorError) else cause
        varying = [name for name in sources if site.fact(name).constant is None] or sources
        origin = f"a value computed from {' and '.join(map(quote, dict.fromkeys(varying)))}"
        for name in site.made:
            cause = cause.replace(quote(name), origin)
        raise (Undecided if isinstance(error, Undecided) else Refusal)(cause) from None


def _loadable(site: Site, node: NodeProto, source: int) -> list[NodeProto] | None:
    """A newer version may get its kernel in a later release, so that is only told of."""
    site.runtime = Loading()
    try:
        return _convert(site, node, source)
    except (Refusal, Undecided):
        if site.target < source:
            raise
        site.unloadable.append(f"{NEWEST.name} has no kernel for this version of {node.op_type}")
        return None
    finally:
        site.runtime = None


def _convert_helpers(site: Site, helpers: list[Loose]) -> list[NodeProto]:
    nodes = []
    for helper, opset in helpers:
        try:
            nodes += _convert(site, helper, opset)
        except (Refusal, Undecided) as cause:
            raise type(cause)(f"it would need {helper.op_type}, but {cause}") from None
    return nodes


def _convert(site: Site, node: NodeProto, source: int) -> list[NodeProto]:
    """Keeps the operator if that can be done, and otherwise tries each remedy."""
    try:
        return _cross(site, node, source)
    except (Refusal, Undecided) as error:
        cause: Exception = error
    if (key := key_of(node)[:2]) in site.replacing:
        raise cause
    remedies: list[Rule] = [modernize] if not key[0] and source < OLDEST_OPSET else []
    remedies += site.runtime.remedies(site, node, source) if site.runtime else []
    is_written = key in OPERATORS and (site.runtime or _may_write_out(node, source, site))
    remedies += [written_as(OPERATORS[key])] if is_written else []
    signature = signature_of(*key, source) or NO_SIGNATURE
    site.replacing.append(key)
    try:
        for remedy in remedies:
            try:
                remedy(move := Move(site, shallow_copy(node), signature, source, site.target))
                return _placed(site, move)
            except (Refusal, Undecided, OperatorError) as error:
                if is_written and remedy is remedies[-1]:
                    kind = Undecided if Undecided in (type(cause), type(error)) else Refusal
                    cause = kind(f"{cause}, and {str(error).partition(_PORTS)[0]}")
    finally:
        site.replacing.pop()
    raise cause


def _may_write_out(node: NodeProto, source: int, site: Site) -> bool:
    """Arithmetic in place of QuantizeLinear would keep a runtime from computing in integers."""
    signature = signature_of(*key_of(node)[:2], site.target)
    is_gone = not signature or signature.deprecated or not signature.standard
    return (is_gone or site.target < source) and not has_trait(node, "quantisation")


def _placed(site: Site, move: Move) -> list[NodeProto]:
    for graph, helpers in move.nested:
        graph.node = _convert_helpers(site, helpers)
    return _convert_helpers(site, move.before + move.after)


def _cross(site: Site, node: NodeProto, source: int) -> list[NodeProto]:
    domain, op_type, _ = key_of(node)
    if domain != site.domain:
        return [_admitted(site, node)]
    first, last, steps = _route(domain, op_type, source, site.target)
    if first is None or last is None or _is_unavailable(node, first, last):
        move = Move(site, shallow_copy(node), first or NO_SIGNATURE, source, site.target)
        _substitute_for(move, domain, op_type)(move)
        return _placed(site, move)
    before: list[Loose] = []
    after: list[Loose] = []
    node = shallow_copy(node) if steps else node
    for old, new, rule in steps:
        rule(move := Move(site, node, old, old.since, new.since))
        for graph, helpers in move.nested:
            graph.node = _convert_helpers(site, helpers)
        before, after = before + move.before, move.after + after
        if move.is_replaced:
            return _convert_helpers(site, before + after)
        _fit(move, old, new)
    if first is not last:
        _check_types(site, node, first, last)
    return [*_convert_helpers(site, before), _admitted(site, node), *_convert_helpers(site, after)]


def _admitted(site: Site, node: NodeProto) -> NodeProto:
    if site.runtime and (cause := site.runtime.lacks(site, node)):
        raise Refusal(cause)
    return node


@cache
def _route(
    domain: str, op_type: str, source: int, target: int
) -> tuple[Signature | None, Signature | None, list[tuple[Signature, Signature, Rule]]]:
    """The versions at both ends, and each step between them that changes more than types."""
    first, last = (signature_of(domain, op_type, opset) for opset in (source, target))
    low, high = sorted((first.since, last.since)) if first and last else (0, 0)
    versions = [each for each in signatures(domain, op_type) if low <= each.since <= high]
    steps = []
    for older, newer in pairwise(versions):
        rule = rules.STEPS.get((op_type, newer.since, "up" if source < target else "down"))
        if rule or not (newer.change and newer.change.kind == "types"):
            old, new = (older, newer) if source < target else (newer, older)
            steps.append((old, new, rule or _without_rule))
    finish = [(last, last, rules.FINISHES[op_type])] if last and op_type in rules.FINISHES else []
    return first, last, (steps if source < target else steps[::-1]) + finish


def _is_unavailable(node: NodeProto, first: Signature, last: Signature) -> bool:
    """One of onnxruntime's own operators may stay, unless it is an experiment that has ended."""
    if last.standard:
        return last.deprecated
    key = key_of(node)[:2]
    is_experiment = not (key[0] or standard_signatures(*key) or has_trait(node, "normalisation"))
    return first.standard or (is_experiment and key in OPERATORS)


def _substitute_for(move: Move, domain: str, op_type: str) -> Rule:
    if op_type in rules.SUBSTITUTES and not domain:
        return rules.SUBSTITUTES[op_type]
    if not signatures(domain, op_type):
        raise Refusal("we do not know the operator")
    since = (standard_signatures(domain, op_type) or signatures(domain, op_type))[0].since
    if since > min(move.opset, move.site.target):
        raise Refusal(f"{op_type} exists from opset {since} on")
    raise Refusal(f"{op_type} is deprecated there")


def _fit(move: Move, old: Signature, new: Signature) -> None:
    """After its rule, the node must fit the new signature, but for what is at its default."""
    for name in [name or "" for name in move.attributes]:
        setting, there = old.attributes.get(name), new.attributes.get(name)
        if setting and not there and move.attribute(name) == setting.default:
            move.drop(name)
        elif setting and there and set(setting.choices) - set(there.choices):
            move.attribute(name)  # a reference could be any of them
    move.node.input = _trimmed(move.node.input, new.input_range)
    move.node.output = _trimmed(move.node.output, new.output_range)
    if cause := next(unaccepted(move.node, old, new), None):
        raise Refusal(cause)


def _without_rule(move: Move) -> None:
    """Up to the oldest opset that has rules, a node may rise if it needs no change."""
    old, new = move.opset, move.next_opset
    require(old < new <= OLDEST_OPSET, f"there is no rule for version {max(old, new)}")
    if cause := difference(move.node, old, new):
        raise Refusal(f"{cause}, and this form from before opset {OLDEST_OPSET} has no rule")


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
    facts = (site.fact(name) if name else UNKNOWN for name in (*node._input, *node._output))
    question = id(last), len(node._input), *[(f.kind, f.dtype, f.item) for f in facts]
    if question in site.fitting and not site.is_in_function:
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
        for case in zip(*(site.cases(n) for n in group if n not in site.made), strict=False):
            if len({fact.dtype for fact in case if fact.dtype}) > 1:
                raise Refusal(f"{', '.join(map(quote, group))} must have one element type there")
    site.fitting.add(question)
