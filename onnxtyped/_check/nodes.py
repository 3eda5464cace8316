"""Checks one node against its operator's signature."""

import re
from collections.abc import Callable

from onnxtyped._check.data import check_sparse, check_tensor
from onnxtyped._check.report import Report
from onnxtyped._operators.catalog import standard_operator
from onnxtyped._operators.make_node import port_problems
from onnxtyped._operators.settings import check_choice
from onnxtyped._schema.attributes import VALUE_FIELDS, kinds_present
from onnxtyped._schema.domains import function_key, standard_domain
from onnxtyped._schema.signature import Signature, in_force
from onnxtyped._support.text import listing, printable, quote, suggestion
from onnxtyped._types.value_types import (
    MapType,
    OptionalType,
    SequenceType,
    TensorType,
    ValueType,
)
from onnxtyped._views.attribute import Attribute
from onnxtyped.errors import OperatorError
from onnxtyped.proto import AttributeProto, NodeProto
from onnxtyped_generated.ops.index import NEWEST_OPSETS, OPERATORS

# Dropped from the standard in 2019, but `onnx.checker` still lets them pass.
_EXPERIMENTAL = {
    *("ATen", "Affine", "ConstantFill", "Crop", "DynamicSlice", "GRUUnit", "GivenTensorFill"),
    *("ImageScaler", "ParametricSoftplus", "Scale", "ScaledTanh"),
}
_ANY_ATTRIBUTE = {"LayerNormalization"}

TypeOf = Callable[[str], ValueType | None]


def check_attribute(report: Report, where: str, attribute: AttributeProto) -> None:
    """What holds for an attribute of any operator."""
    subject, present = f"attribute {quote(attribute.name)}", kinds_present(attribute)
    if not attribute.name:
        report.error(where, "an attribute has no name")
    if attribute.type is None and report.ir_version >= 2:
        report.error(where, f"{subject} has no type; set its `type` field")
    elif len(present) > 1 or (present and attribute.type not in (None, present[0])):
        held = " and ".join(map(str, present))
        report.error(where, f"{subject} has the type {attribute.type}, but holds {held}")
    if reference := attribute.ref_attr_name:
        if report.parameters is None:
            report.warning(where, f"{subject} refers to {quote(reference)} outside any function")
        elif reference not in report.parameters:
            hint = suggestion(reference, report.parameters)
            report.error(
                where, f"{subject} refers to {quote(reference)}, which the function lacks{hint}"
            )
    for tensor in filter(None, (attribute.t, *(attribute._tensors or ()))):
        check_tensor(report, f"{where}, {subject}", tensor)
    for sparse in filter(None, (attribute.sparse_tensor, *(attribute._sparse_tensors or ()))):
        check_sparse(report, f"{where}, {subject}", sparse)


def _signature(report: Report, where: str, node: NodeProto) -> Signature | None:
    domain, op_type = standard_domain(node.domain), node.op_type or ""
    opset = report.opsets.get(domain)
    if opset is None:
        report.error(
            where,
            f"no opset is imported for the domain {quote(domain or 'ai.onnx')}; "
            "add one to opset_import",
        )
    view = standard_operator(domain, op_type)
    signature = in_force(view._signatures, opset) if view else None
    complain = report.error if domain in ("", "ai.onnx.ml") else report.warning
    if not op_type:
        report.error(where, "the node has no op_type")
    elif not domain and op_type in _EXPERIMENTAL:
        report.warning(where, f"{op_type} is an experimental operator that ONNX has dropped")
    elif view is None and domain in OPERATORS:
        if function_key(domain, op_type, node.overload) in report.functions:
            complain(
                where,
                f"{quote(op_type)} is a function in one of ONNX's own domains; give it another",
            )
        elif (opset or 0) > NEWEST_OPSETS[domain]:
            complain(
                where,
                f"unknown operator {quote(op_type)}; opset {opset} is newer than this library",
            )
        else:
            complain(
                where, f"unknown operator {quote(op_type)}{suggestion(op_type, OPERATORS[domain])}"
            )
    elif view and signature is None:
        since = view._signatures[0].since
        complain(where, f"{op_type} exists from opset {since} on, but opset {opset} is imported")
    elif signature and signature.deprecated:
        report.error(
            where, f"{op_type} is deprecated in opset {opset}; replace it, or change the opset"
        )
        return None
    return signature if opset is not None else None


def _check_settings(report: Report, where: str, node: NodeProto, signature: Signature) -> None:
    for proto in node.attribute:
        attribute = Attribute(proto)
        name, setting = attribute.name, signature.attributes.get(attribute.name)
        if setting is None:
            hint = suggestion(name, signature.attributes)
            if any(port.name == name for port in signature.inputs):
                hint = "; in this opset it is an input"
            if not name.startswith("__"):
                complain = report.warning if node.op_type in _ANY_ATTRIBUTE else report.error
                complain(where, f"{node.op_type} has no attribute {quote(name)}{hint}")
        elif attribute.type != setting.kind:
            report.error(
                where, f"attribute {quote(name)} is {attribute.type}, but must be {setting.kind}"
            )
        elif proto.ref_attr_name:
            continue
        elif VALUE_FIELDS[setting.kind].kind == "message" and attribute.value is None:
            complain = report.warning if kinds_present(proto) else report.error
            complain(where, f"attribute {quote(name)} has no value")
        elif setting.choices and attribute.value != "":
            try:
                check_choice(name, attribute.value, setting.choices)
            except OperatorError as error:
                report.warning(where, str(error))
    given = {attribute.name for attribute in node.attribute}
    for name, setting in signature.attributes.items():
        if setting.required and name not in given:
            report.error(where, f"the required attribute {quote(name)} is missing")


def _spelled(declared: ValueType | None) -> str | None:
    """A type as the specification writes it, or None if part of it is unknown."""
    match declared:
        case TensorType(dtype) if dtype and dtype.name:
            return f"tensor({dtype.name.lower()})"
        case SequenceType(item) if inner := _spelled(item):
            return f"seq({inner})"
        case OptionalType(item) if inner := _spelled(item):
            return f"optional({inner})"
        case MapType(key, TensorType(dtype)) if key and dtype:
            return f"map({key.name.lower()},{dtype.name.lower()})"
    return None


def _check_types(
    report: Report, where: str, node: NodeProto, signature: Signature, type_of: TypeOf
) -> None:
    """Only a full check by `onnx.checker` looks at these, so they are warnings."""
    bound: dict[str, tuple[str, str]] = {}
    refused: set[tuple[str, str]] = set()
    for values, ports in ((node.input, signature.inputs), (node.output, signature.outputs)):
        for position, name in enumerate(values if ports else ()):
            port = ports[min(position, len(ports) - 1)]
            found = _spelled(type_of(name)) if name else None
            if found is None:
                continue
            allowed = list(port.allowed.names)
            if "map" in found:
                allowed = [re.sub(r",tensor\((\w+)\)", r",\1", item) for item in allowed]
            first_name, first = bound.setdefault(port.type, (name, found))
            if found not in allowed and (port.type, found) in refused:
                continue
            if found not in allowed:
                refused.add((port.type, found))
                report.warning(
                    where,
                    f"{port.name} ({quote(name)}) is {found}, but {printable(node.op_type or '')} "
                    f"takes {listing(allowed, 5)}; insert a Cast",
                )
            elif port.homogeneous and first != found:
                report.warning(
                    where,
                    f"{quote(name)} is {found} and {quote(first_name)} is {first}, but they must "
                    "have the same type; insert a Cast",
                )


def check_node(report: Report, where: str, node: NodeProto, type_of: TypeOf) -> None:
    if not (node.input or node.output):
        report.error(where, "the node has neither inputs nor outputs")
    seen = set()
    for attribute in node.attribute:
        if attribute.name in seen:
            report.error(where, f"attribute {quote(attribute.name)} is given twice")
        seen.add(attribute.name)
        check_attribute(report, where, attribute)
    if signature := _signature(report, where, node):
        for problem in port_problems(node, signature):
            report.error(where, problem)
        _check_settings(report, where, node, signature)
        _check_types(report, where, node, signature, type_of)
