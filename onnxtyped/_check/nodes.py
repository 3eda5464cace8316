"""Checks one node, apart from its names and types. Nodes of one outline share a verdict."""

from collections import Counter
from collections.abc import Iterator

from onnxtyped._check import attributes
from onnxtyped._check.devices import device_flaws
from onnxtyped._check.flaws import Context, Flaw, Gravity, Verdict, invalid
from onnxtyped._check.operators import operator_flaws
from onnxtyped._graph.core import Entry
from onnxtyped._support.text import quote
from onnxtyped._wire.survey import peeker
from onnxtyped.proto import NodeProto

_operator = peeker(NodeProto, "op_type", "domain", "overload")
_parts = peeker(NodeProto, "attribute", "device_configurations")


def _attribute_flaws(context: Context, node: NodeProto, is_nested: bool) -> Iterator[Flaw]:
    for name, count in Counter(attribute.name for attribute in node.attribute).items():
        if count > 1:
            yield invalid(f"attribute {quote(name)} is given twice")
    for attribute in node.attribute:
        yield from attributes.form_flaws(context, attribute, is_nested)


def _judge(context: Context, node: NodeProto, is_nested: bool) -> Verdict:
    flaws = list(_attribute_flaws(context, node, is_nested))
    signature = None
    if not (node.input or node.output):
        flaws.append(invalid("the node has neither inputs nor outputs"))
    if not any(flaw.gravity is Gravity.INVALID for flaw in flaws):
        found, signature = operator_flaws(context, node)
        flaws += found
    if node.domain == "ai.onnx":
        message = "the domain is spelt 'ai.onnx', which only an import may be; leave it empty"
        flaws.append(Flaw(Gravity.FORMAL, message, "alias", misleads=False))
    return Verdict(tuple(flaws), signature, any(map(attributes.has_contents, node.attribute)))


def node_flaws(context: Context, entry: Entry) -> list[Flaw]:
    node, is_nested = entry.message, entry.scope.owner is not None
    held, devices = _parts(node)
    outline = (
        _operator(node),
        is_nested,
        tuple(map(bool, entry.inputs)),
        tuple(map(bool, entry.outputs)),
        *map(attributes.outline, held),
    )
    verdict = context.verdicts.get(outline)
    if verdict is None:
        verdict = context.verdicts[outline] = _judge(context, node, is_nested)
    flaws = list(verdict.flaws)
    if verdict.has_contents:
        settings = verdict.signature.attributes if verdict.signature else {}
        for attribute in held:
            flaws += attributes.content_flaws(context, attribute, settings.get(attribute.name))
    if devices:
        flaws += device_flaws(context, entry)
    return flaws
