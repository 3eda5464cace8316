"""Writes schemas/ from the installed onnx and onnxruntime: declarations and facts, no prose."""

import argparse
import hashlib
import json
import sys
import tomllib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import onnx
import onnxruntime
from google.protobuf import descriptor_pb2 as pb
from onnxruntime.capi.onnxruntime_pybind11_state import get_all_operator_schema

ROOT = Path(__file__).resolve().parent.parent

# What onnxruntime's optimiser writes into the default domain, though ONNX has no such version.
_RUNTIME_DEFAULT_DOMAIN = {
    ("LayerNormalization", 1),
    ("MemcpyFromHost", 1),
    ("MemcpyToHost", 1),
    ("SimplifiedLayerNormalization", 1),
}
# Operators that ONNX dropped, and that onnxruntime still runs for old models.
_DROPPED = {"Affine", "Crop", "ImageScaler", "ParametricSoftplus", "Scale", "ScaledTanh"}


def _enum(enum: pb.EnumDescriptorProto) -> Iterator[str]:
    yield f"enum {enum.name} {{"
    yield from (f"  {value.name} = {value.number};" for value in enum.value)
    yield "}"


def _field(field: pb.FieldDescriptorProto) -> str:
    kind = field.type_name.removeprefix(".onnx.") or field.Type.Name(field.type)[5:].lower()
    label = "" if field.HasField("oneof_index") else field.Label.Name(field.label)[6:].lower() + " "
    packed = " [packed = true]" if field.options.packed else ""
    return f"{label}{kind} {field.name} = {field.number}{packed};"


def _message(message: pb.DescriptorProto) -> Iterator[str]:
    body: list[str] = []
    for span in message.reserved_range:
        last = f" to {span.end - 1}" if span.end - span.start > 1 else ""
        body.append(f"reserved {span.start}{last};")
    body += [f'reserved "{name}";' for name in message.reserved_name]
    for enum in message.enum_type:
        body += _enum(enum)
    for nested in message.nested_type:
        body += _message(nested)
    for field in message.field:
        if not field.HasField("oneof_index"):
            body.append(_field(field))
            continue
        index = field.oneof_index
        group = [f for f in message.field if f.HasField("oneof_index") and f.oneof_index == index]
        if field == group[0]:
            body.append(f"oneof {message.oneof_decl[index].name} {{")
            body += [*(f"  {_field(member)}" for member in group), "}"]
    yield f"message {message.name} {{"
    yield from (f"  {line}" for line in body)
    yield "}"


def _proto_file(serialized: bytes) -> str:
    file = pb.FileDescriptorProto.FromString(serialized)
    blocks = [
        f"// Declarations from ONNX {onnx.__version__}, Copyright (c) ONNX Project Contributors.\n"
        "// SPDX-License-Identifier: Apache-2.0\n"
        "// Written by `python -m tools.update_schemas`. Descriptions are in docs.toml.",
        'syntax = "proto2";',
        f"package {file.package};",
        *(['import "onnx.proto";'] if file.dependency else []),
        *("\n".join(_enum(enum)) for enum in file.enum_type),
        *("\n".join(_message(message)) for message in file.message_type),
    ]
    return "\n\n".join(blocks) + "\n"


def _default(attribute: onnx.AttributeProto) -> object:
    def plain(value: object) -> object:
        if isinstance(value, list):
            return [plain(item) for item in value]
        return value.decode() if isinstance(value, bytes) else value

    return plain(onnx.helper.get_attribute_value(attribute)) if attribute.type else None


def _fingerprint(description: str) -> str:
    """A string attribute's choices stand only in prose. This shows when that prose changes."""
    return hashlib.sha256(" ".join(description.split()).encode()).hexdigest()[:6]


def _operator(schema: Any) -> dict[str, object]:
    """`schema` is onnx's or onnxruntime's, which spell a few members differently."""
    is_onnx = isinstance(schema, onnx.defs.OpSchema)

    def formal(port: Any) -> list[object]:
        typing = (
            (port.type_str, port.is_homogeneous) if is_onnx else (port.typeStr, port.isHomogeneous)
        )
        return [port.name, port.option.name.lower(), *typing]

    def setting(attribute: Any) -> list[object]:
        default = (
            attribute.default_value
            if is_onnx
            else onnx.AttributeProto.FromString(attribute._default_value)
        )
        return [attribute.name, attribute.type.name, attribute.required, _default(default)]

    attributes = [attribute for _, attribute in sorted(schema.attributes.items())]
    strings = [a for a in attributes if a.type.name.startswith("STRING")]
    return {
        "domain": schema.domain,
        "name": schema.name,
        "since": schema.since_version,
        "deprecated": schema.deprecated,
        "inputs": list(map(formal, schema.inputs)),
        "outputs": list(map(formal, schema.outputs)),
        "input_range": [schema.min_input, schema.max_input],
        "output_range": [schema.min_output, schema.max_output],
        "attributes": list(map(setting, attributes)),
        "wordings": {a.name: _fingerprint(a.description) for a in strings},
        "types": {c.type_param_str: sorted(c.allowed_type_strs) for c in schema.type_constraints},
    }


def _operators_file(head: dict[str, object], schemas: Iterable[Any]) -> str:
    ordered = sorted(schemas, key=lambda s: (s.domain, s.name, s.since_version))
    rows = ",\n".join(json.dumps(_operator(schema), sort_keys=True) for schema in ordered)
    return f'{json.dumps(head)[:-1]},\n"operators": [\n{rows}\n]}}\n'


def _onnx_operators() -> str:
    head: dict[str, object] = {
        "source": f"ONNX {onnx.__version__}, Copyright (c) ONNX Project Contributors, Apache-2.0",
        "release": onnx.__version__,
        "opsets": {d: max(r) for d, r in sorted(onnx.defs.C.schema_version_map().items())},
        "ir_versions": [list(row[1:4]) for row in onnx.helper.VERSION_TABLE],
    }
    return _operators_file(head, onnx.defs.get_all_schemas_with_history())


def _has_description(schema: Any) -> bool:
    key = schema.name, schema.since_version
    return schema.domain == "com.microsoft" or (
        not schema.domain and key in _RUNTIME_DEFAULT_DOMAIN
    )


def _is_for_inference(schema: Any) -> bool:
    is_dropped = not schema.domain and schema.name in _DROPPED and not schema.deprecated
    return is_dropped or schema.domain == "com.microsoft.nchwc"


def _runtime_operators(is_wanted: Callable[[Any], bool]) -> str:
    release = onnxruntime.__version__
    head: dict[str, object] = {
        "source": f"ONNX Runtime {release}, Copyright (c) Microsoft Corporation, MIT",
        "release": release,
    }
    return _operators_file(head, filter(is_wanted, get_all_operator_schema()))


def render() -> dict[str, str]:
    """The text of each file of schemas/ that derives from the installed releases."""
    return {
        "onnx.proto": _proto_file(onnx.ModelProto.DESCRIPTOR.file.serialized_pb),
        "onnx-data.proto": _proto_file(onnx.SequenceProto.DESCRIPTOR.file.serialized_pb),
        "operators.json": _onnx_operators(),
        "runtime-operators.json": _runtime_operators(_has_description),
        "runtime-extras.json": _runtime_operators(_is_for_inference),
    }


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for installed in (f"onnx=={onnx.__version__}", f"onnxruntime=={onnxruntime.__version__}"):
        if installed not in project["optional-dependencies"]["dev"]:
            sys.exit(f"{installed} is installed, but pyproject.toml pins another release")
    for name, text in render().items():
        (ROOT / "schemas" / name).write_text(text, encoding="utf-8", newline="\n")
    print("wrote schemas/; now run: python -m tools.generate")


if __name__ == "__main__":
    main()
