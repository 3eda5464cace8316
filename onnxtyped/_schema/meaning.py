"""Whether a node means the same in two opsets."""

from collections.abc import Iterator
from itertools import pairwise

from onnxtyped._schema.attributes import attribute_value
from onnxtyped._schema.catalog import signatures, standard_signatures
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.signature import Signature, in_force
from onnxtyped._schema.unaffected import RULES, Crossing, TypeOf
from onnxtyped._support.text import quote
from onnxtyped.proto import NodeProto


def misfit(node: NodeProto, opset: int, type_of: TypeOf | None = None) -> str | None:
    """Why a node made for one opset would mean something else in `opset`, with the remedy.

    `opset` is that of the node's own domain. None if the node fits, or was not made for any.
    `type_of` is asked only where a shape can show that a change does not matter.
    """
    made_for = node._made_for
    cause = None if made_for is None else difference(node, made_for, opset, type_of)
    if made_for is None or cause is None:
        return None
    versions = signatures(standard_domain(node.domain), node.op_type or "")
    version = (in_force(versions, made_for) or versions[0]).since
    target = in_force(versions, opset)
    remedy = f"give the model opset {version} (passes.set_opset converts a model)"
    if target and target.standard and not target.deprecated:
        remedy = f"make it with v{opset}.{node.op_type}, or {remedy}"
    return (
        f"it was made as version {version} of {node.op_type}, which does not fit opset {opset}: "
        f"{cause}; {remedy}"
    )


def difference(
    node: NodeProto, source: int, target: int, type_of: TypeOf | None = None
) -> str | None:
    """Why a node that is right in opset `source` is invalid in `target`, or computes something
    else there. Element types, and what a `widened` step allows, are not looked at."""
    if source == target:
        return None
    domain, op_type = standard_domain(node.domain), node.op_type or ""
    versions = signatures(domain, op_type)
    made, there = in_force(versions, source), in_force(versions, target)
    if made is None or made is there:
        return None
    if there is None or (made.standard and not there.standard):
        return (
            f"it exists from opset {(standard_signatures(domain, op_type) or versions)[0].since} on"
        )
    if there.deprecated and not made.deprecated:
        return f"it is deprecated in opset {there.since}"
    first, last = sorted((made.since, there.since))
    for before, after in pairwise(s for s in versions if first <= s.since <= last):
        step = Crossing(node, before, after, made.since == first, type_of or (lambda name: None))
        if cause := _changed(step):
            return f"from opset {after.since} on, {cause}"
    return next(unaccepted(node, made, there), None)


def _changed(step: Crossing) -> str | None:
    change = step.after.change
    if change is None:
        return None
    if change.kind == "meaning":
        is_unaffected = RULES.get((step.node.op_type or "", step.after.since))
        return None if is_unaffected and is_unaffected(step) else change.note
    given = {attribute.name for attribute in step.node.attribute}
    omitted = next((name for name in change.attributes if name not in given), None)
    return omitted and f"the default of {quote(omitted)} is different"


def unaccepted(node: NodeProto, made: Signature, there: Signature) -> Iterator[str]:
    """What the node uses of the signature `made` that the signature `there` lacks."""
    for attribute in node.attribute:
        name = attribute.name or ""
        if name not in made.attributes:
            continue
        setting = there.attributes.get(name)
        if setting is None:
            is_input = any(port.name == name for port in there.inputs)
            yield f"{quote(name)} is {'an input' if is_input else 'not an attribute'} there"
        elif setting.kind != made.attributes[name].kind:
            yield f"attribute {quote(name)} is {setting.kind} there"
        elif setting.choices:
            value = attribute_value(attribute)
            if value in made.attributes[name].choices and value not in setting.choices:
                yield f"attribute {quote(name)} cannot be {quote(value)} there"
    for side, names, ports, own, (least, most) in (
        ("input", node.input, there.inputs, made.inputs, there.input_range),
        ("output", node.output, there.outputs, made.outputs, there.output_range),
    ):
        if most is not None and most < min(len(names), len(own)):
            name = own[most].name
            moved = "an attribute" if name in there.attributes else f"not an {side}"
            yield f"{quote(name)} is {moved} there"
        for position, port in enumerate(ports):
            is_absent = position >= len(names)
            if (is_absent and position < least) or (
                not is_absent and not names[position] and port.option == "single"
            ):
                yield f"the {side} {port.name} is required there"
    given = {attribute.name for attribute in node.attribute}
    for name, setting in there.attributes.items():
        if setting.required and name not in given:
            yield f"attribute {quote(name)} is required there"
