"""Checks a node against the signature of its operator, or of the function that it calls."""

from collections.abc import Collection, Iterator

from onnxtyped._check.attributes import lacks_value
from onnxtyped._check.flaws import Context, Flaw, Gravity, doubtful, formal, invalid, unrunnable
from onnxtyped._graph import names
from onnxtyped._operators.make_node import port_problems
from onnxtyped._schema.attributes import attribute_kind
from onnxtyped._schema.catalog import operator_names, signature_of, signatures, standard_signatures
from onnxtyped._schema.domains import function_key, standard_domain
from onnxtyped._schema.signature import Signature
from onnxtyped._support.text import counted, listing, printable, quote
from onnxtyped.proto import AttributeProto, FunctionProto, NodeProto
from onnxtyped_generated.ops.index import NEWEST_OPSETS, RUNTIME_RELEASE

_EXPERIMENTAL = {
    *("ATen", "Affine", "ConstantFill", "Crop", "DynamicSlice", "GRUUnit", "GivenTensorFill"),
    *("ImageScaler", "ParametricSoftplus", "Scale", "ScaledTanh"),
}
"""Dropped from the standard in 2019, but `onnx.checker` still lets them pass. Most have no
signature, and so can have no trait."""
_CLOSED_DOMAINS = {"": invalid, "ai.onnx.ml": invalid, "ai.onnx.training": formal}
"""The domains in which `onnx.checker` rejects an operator that it does not know."""


def _missing(context: Context, node: NodeProto, domain: str, opset: int) -> Flaw | None:
    """Why no signature and no function answers to the node. None for another vendor's operator."""
    op_type, local = node.op_type or "", context.lookups.function_names.get(domain, {})
    unknown = f"unknown operator {quote(op_type)}"
    if versions := standard_signatures(domain, op_type) or signatures(domain, op_type):
        cause = f"{op_type} exists from opset {versions[0].since} on, but opset {opset} is imported"
    elif opset > NEWEST_OPSETS.get(domain, opset):
        cause = f"{unknown}; opset {opset} is newer than this library"
    elif domain in NEWEST_OPSETS:
        cause = unknown + context.report.hint(op_type, operator_names(domain))
    elif local:
        cause = f"the model has no function {quote(op_type)} in the domain {quote(domain)}"
        if op_type in local:
            cause += f" with the overload {quote(node.overload)}"
        else:
            cause += context.report.hint(op_type, local)
    elif known := operator_names(domain):
        cause = f"onnxruntime {RUNTIME_RELEASE} has no operator {quote(op_type)} in {domain}"
        cause += context.report.hint(op_type, known)
    else:
        return None
    return _CLOSED_DOMAINS.get(domain, doubtful)(cause, ("operator", domain, op_type))


def _port_flaws(node: NodeProto, signature: Signature) -> Iterator[Flaw]:
    flaw = invalid if signature.standard else unrunnable
    if problems := list(port_problems(node, signature)):
        yield from map(flaw, problems)
        return
    if node.op_type == "BatchNormalization" and signature.standard:
        most = len(signature.outputs)
        if len(node.output) not in (1, most):
            yield flaw(f"it has {len(node.output)} outputs, but {node.op_type} gives 1 or {most}")
    for position, name in enumerate(node.input):
        port = None if name else signature.input_at(position)
        if port and port.option == "variadic" and port.homogeneous:
            yield unrunnable(f"one of the inputs {port.name} has an empty name; remove it")
            return


def _unknown(context: Context, given: list[str], known: Collection[str]) -> str:
    hint = context.report.hint(given[0], known) if len(given) == 1 else ""
    return f"has no attribute {listing(map(quote, given))}{hint}"


def _setting_flaws(context: Context, node: NodeProto, signature: Signature) -> Iterator[Flaw]:
    flaw = invalid if signature.standard else unrunnable
    given, settings = {a.name or "": a for a in node.attribute}, signature.attributes
    cause = ""
    if unknown := [name for name in given if name not in settings and not name.startswith("__")]:
        if len(unknown) == 1 and any(port.name in unknown for port in signature.inputs):
            cause = _unknown(context, unknown, ()) + "; in this opset it is an input"
        else:
            cause = _unknown(context, unknown, settings)
        # onnxruntime lets some of its operators carry any attribute, and does not say which.
        is_open = node.op_type == "LayerNormalization" or not signature.standard
        yield (doubtful if is_open else invalid)(
            f"{node.op_type} {cause}", (node.op_type, *unknown)
        )
    for name, setting in settings.items():
        if name not in given:
            is_misspelt = signature.standard and quote(name) in cause
            if setting.required and not is_misspelt:
                yield flaw(f"the required attribute {quote(name)} is missing")
        elif (kind := attribute_kind(given[name])) != setting.kind:
            yield flaw(f"attribute {quote(name)} is {kind}, but must be {setting.kind}")
        elif lacks_value(given[name]):
            yield flaw(f"attribute {quote(name)} has no value")


def attribute_uses(context: Context, function: FunctionProto) -> dict[str, list[AttributeProto]]:
    """For each of the function's attributes, those in its body that refer to it."""
    known = context.lookups.attribute_uses
    if id(function) not in known:
        parameters = (*function.attribute, *(a.name or "" for a in function.attribute_proto))
        uses = known[id(function)] = {name: [] for name in parameters}
        for body in names.bodies(function):
            for attribute in (attribute for node in body.node for attribute in node.attribute):
                uses.get(attribute.ref_attr_name or "", []).append(attribute)
    return known[id(function)]


def _call_flaws(context: Context, node: NodeProto, function: FunctionProto) -> Iterator[Flaw]:
    called = f"the function {quote(function.name)}"
    if len(node.input) > len(function.input):
        found = counted(len(node.input), "input")
        yield unrunnable(f"it has {found}, but {called} takes {len(function.input)}")
    if len(node.output) != len(function.output):
        found = counted(len(node.output), "output")
        yield unrunnable(f"it has {found}, but {called} gives {len(function.output)}")
    uses = attribute_uses(context, function) if node.attribute else {}
    if unknown := [each.name or "" for each in node.attribute if each.name not in uses]:
        yield doubtful(f"{called} {_unknown(context, unknown, uses)}", (id(function), *unknown))
    for attribute in node.attribute:
        name, kind = attribute.name or "", attribute_kind(attribute)
        if wanted := next((use.type for use in uses.get(name, ()) if use.type != kind), None):
            yield unrunnable(
                f"attribute {quote(name)} is {kind}, but {called} reads it as {wanted}"
            )


def _runtime_only(node: NodeProto, domain: str, opset: int) -> Flaw:
    op_type = node.op_type or ""
    if versions := standard_signatures(domain, op_type):
        cause = f"exists from opset {versions[0].since} on, but opset {opset} is imported"
    else:
        cause = "is not an operator of ONNX"
    message = f"{op_type} {cause}, so only onnxruntime runs it"
    return Flaw(Gravity.INVALID, message, ("operator", domain, op_type), misleads=False)


def operator_flaws(context: Context, node: NodeProto) -> tuple[list[Flaw], Signature | None]:
    """The flaws that the node's outline shows, and the signature that applies to it."""
    domain, op_type = standard_domain(node.domain), node.op_type or ""
    opset = context.opsets.get(domain)
    if not op_type:
        return [invalid("the node has no op_type")], None
    if opset is None:
        message = f"no opset is imported for the domain {quote(domain or 'ai.onnx')}"
        cause = "import", id(context.opsets), domain
        return [invalid(f"{message}; add one to opset_import", cause)], None
    if not domain and op_type in _EXPERIMENTAL:
        message = f"{op_type} is an experimental operator that ONNX has dropped"
        return [doubtful(message, ("operator", domain, op_type))], None
    signature = signature_of(domain, op_type, opset)
    is_standard = signature is not None and signature.standard
    key = function_key(domain, op_type, node.overload)
    if not is_standard and (function := context.lookups.functions.get(key)):
        flaws = list(_call_flaws(context, node, function))
        if domain in NEWEST_OPSETS:
            message = f"{quote(op_type)} is a function in one of ONNX's own domains"
            flaws.append(_CLOSED_DOMAINS.get(domain, doubtful)(f"{message}; give it another", key))
        return flaws, None
    if signature is None:
        return list(filter(None, [_missing(context, node, domain, opset)])), None
    if signature.deprecated:
        message = f"{printable(op_type)} is deprecated in opset {opset}"
        flaw = invalid if is_standard else unrunnable
        return [flaw(f"{message}; replace it, or change the opset", key)], None
    flaws = [*_port_flaws(node, signature), *_setting_flaws(context, node, signature)]
    if not is_standard and domain in NEWEST_OPSETS:
        flaws.append(_runtime_only(node, domain, opset))
    return flaws, signature
