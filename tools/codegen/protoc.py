"""Runs protoc with the betterproto2 plugin."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from google.protobuf import descriptor_pb2

_ROOT = Path(__file__).resolve().parents[2]
_FILES = ("onnx.proto", "onnx-data.proto")


def _launcher(folder: Path) -> Path:
    """An executable that starts the plugin: protoc accepts nothing else."""
    if os.name == "nt":
        path = folder / "plugin.bat"
        path.write_text(f'@"{sys.executable}" -m tools.codegen.plugin\n')
    else:
        path = folder / "plugin"
        path.write_text(f"#!/bin/sh\nexec {shlex.quote(sys.executable)} -m tools.codegen.plugin\n")
        path.chmod(0o755)
    return path


def compile_protos(schemas: Path) -> tuple[str, list[descriptor_pb2.FileDescriptorProto]]:
    """The source of the dataclasses for the `.proto` files in `schemas`, and their descriptors."""
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        for file in _FILES:
            if not (schemas / file).is_file():
                sys.exit(f"{schemas / file}: no such file")
            # Upstream imports "onnx/onnx-ml.proto", which declares the same messages.
            text = (schemas / file).read_text(encoding="utf-8")
            text = re.sub(r'import "(onnx/)?onnx(-ml)?\.proto"', 'import "onnx.proto"', text)
            (work / file).write_text(text, encoding="utf-8")
        (work / "out").mkdir()
        command = [
            *(sys.executable, "-m", "grpc_tools.protoc", f"-I{work}"),
            f"--plugin=protoc-gen-typed={_launcher(work)}",
            f"--typed_out={work / 'out'}",
            f"--descriptor_set_out={work / 'descriptors'}",
            *_FILES,
        ]
        result = subprocess.run(command, cwd=_ROOT, capture_output=True, text=True)
        if result.returncode:
            sys.exit(f"protoc failed:\n{result.stderr}")
        descriptors = descriptor_pb2.FileDescriptorSet.FromString(
            (work / "descriptors").read_bytes()
        )
        source = (work / "out" / "onnx" / "__init__.py").read_text(encoding="utf-8")
        return source, list(descriptors.file)
