"""Writes schemas/ from the installed `onnx` release: declarations and signatures, no prose."""

import argparse
import json
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

import onnx
from google.protobuf import descriptor_pb2 as pb

ROOT = Path(__file__).resolve().parent.parent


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


def _member_name(member: object) -> str:
    return str(getattr(member, "name", member))  # onnx's stubs omit `name` on its enums


def _operator(schema: onnx.defs.OpSchema) -> dict[str, object]:
    def formals(parameters: "list[onnx.defs.OpSchema.FormalParameter]") -> list[list[object]]:
        return [
            [p.name, _member_name(p.option).lower(), p.type_str, p.is_homogeneous]
            for p in parameters
        ]

    return {
        "domain": schema.domain,
        "name": schema.name,
        "since": schema.since_version,
        "deprecated": schema.deprecated,
        "inputs": formals(list(schema.inputs)),
        "outputs": formals(list(schema.outputs)),
        "input_range": [schema.min_input, schema.max_input],
        "output_range": [schema.min_output, schema.max_output],
        "attributes": [
            [
                name,
                _member_name(attribute.type),
                attribute.required,
                _default(attribute.default_value),
            ]
            for name, attribute in sorted(schema.attributes.items())
        ],
        "types": {c.type_param_str: sorted(c.allowed_type_strs) for c in schema.type_constraints},
    }


def _operators_file() -> str:
    schemas = sorted(
        onnx.defs.get_all_schemas_with_history(), key=lambda s: (s.domain, s.name, s.since_version)
    )
    head = {
        "source": f"ONNX {onnx.__version__}, Copyright (c) ONNX Project Contributors, Apache-2.0",
        "release": onnx.__version__,
        "opsets": {d: max(r) for d, r in sorted(onnx.defs.C.schema_version_map().items())},
        "ir_versions": [list(row[1:4]) for row in onnx.helper.VERSION_TABLE],
    }
    rows = ",\n".join(json.dumps(_operator(schema), sort_keys=True) for schema in schemas)
    return f'{json.dumps(head)[:-1]},\n"operators": [\n{rows}\n]}}\n'


def render() -> dict[str, str]:
    """The text of each file of schemas/ that derives from the installed release."""
    return {
        "onnx.proto": _proto_file(onnx.ModelProto.DESCRIPTOR.file.serialized_pb),
        "onnx-data.proto": _proto_file(onnx.SequenceProto.DESCRIPTOR.file.serialized_pb),
        "operators.json": _operators_file(),
    }


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    if f"onnx=={onnx.__version__}" not in project["optional-dependencies"]["dev"]:
        sys.exit(f"onnx {onnx.__version__} is installed, but pyproject.toml pins another release")
    for name, text in render().items():
        (ROOT / "schemas" / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"wrote schemas/ from onnx {onnx.__version__}; now run: python -m tools.generate")


if __name__ == "__main__":
    main()
