"""The protoc plugin: betterproto2's, with proto2 presence, our base classes and our hover text.

It patches private parts of betterproto2-compiler, which is why that package is pinned.
"""

import sys
import tomllib
from pathlib import Path
from typing import Any

import jinja2
from betterproto2_compiler.plugin import models, parser
from betterproto2_compiler.plugin.main import main
from google.protobuf import descriptor_pb2

from tools.codegen import schema

_HERE = Path(__file__).parent
_DOCS = tomllib.loads((_HERE.parents[1] / "schemas" / "docs.toml").read_text(encoding="utf-8"))


def _doc(owner: str, member: str = "_") -> str:
    try:
        return str(_DOCS[owner][member])
    except KeyError:
        sys.exit(f"schemas/docs.toml: add a line for {member!r} under [{owner}]")


def _field_type(field: Any) -> str:
    held = schema.OPEN_ENUMS.get(f"{field.message.prefixed_proto_name}.{field.proto_name}")
    named = field.proto_obj.type_name.removeprefix(".onnx.")
    return held or schema.class_name(named) or str(field._py_type(wrap=True))


def _render(output_file: Any) -> str:
    files = [
        descriptor_pb2.FileDescriptorProto.FromString(bytes(f)) for f in output_file.input_files
    ]
    environment = jinja2.Environment(
        trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    template = environment.from_string((_HERE / "messages.py.j2").read_text(encoding="utf-8"))
    return template.render(
        output=output_file,
        messages=schema.read_messages(files),
        bases=schema.BASES,
        class_name=schema.class_name,
        doc=_doc,
    )


if __name__ == "__main__":
    patches = [
        (models.FieldCompiler, "optional", property(lambda field: not field.repeated)),
        (models.FieldCompiler, "py_type", property(_field_type)),
        (parser, "outputfile_compiler", _render),
    ]
    for owner, name, replacement in patches:
        setattr(owner, name, replacement)
    main()
