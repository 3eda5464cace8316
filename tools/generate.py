"""Writes generated/ from schemas/: messages, their codec, and the typed operators."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.codegen import decoders, encoders, expressions, operators, protoc, schema

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = "onnxtyped_generated"

_BANNER = "# Generated from schemas/ by `python -m tools.generate`. Do not edit.\n"
_INIT = '''"""Generated parts of onnxtyped. See `onnxtyped.proto` and `onnxtyped.ops`."""

# The two packages import each other. This fixes the order, whichever is asked for first.
import onnxtyped  # noqa: F401
'''


def _sources(protos: Path) -> dict[str, str]:
    dataclasses, descriptors = protoc.compile_protos(protos)
    messages = schema.read_messages(descriptors)
    return {
        "__init__.py": _INIT,
        "messages.py": dataclasses,
        "decoders.py": decoders.render(messages),
        "encoders.py": encoders.render(messages),
        "codec.py": encoders.render_table(messages),
        **operators.render(ROOT / "schemas"),
        **expressions.render(ROOT / "schemas"),
    }


def _build(protos: Path, package: Path) -> None:
    for name, source in _sources(protos).items():
        path = package / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(_BANNER + source, encoding="utf-8", newline="\n")
    (package / "py.typed").touch()
    options = ["--quiet", "--no-cache", "--config", str(ROOT / "pyproject.toml"), str(package)]
    for command in (["check", "--select=I,F401", "--fix"], ["format"]):
        subprocess.run([sys.executable, "-m", "ruff", *command, *options], check=True, cwd=ROOT)


def _contents(package: Path) -> dict[str, bytes]:
    files = (p for p in package.rglob("*") if p.is_file() and "__pycache__" not in p.parts)
    return {path.relative_to(package).as_posix(): path.read_bytes() for path in files}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 on drift")
    parser.add_argument(
        "--protos",
        type=Path,
        default=ROOT / "schemas",
        help="a folder with onnx.proto and onnx-data.proto, ours or upstream's",
    )
    parser.add_argument("--output", type=Path, default=ROOT / "generated", help="where to write")
    arguments = parser.parse_args()
    target = arguments.output / PACKAGE
    with tempfile.TemporaryDirectory() as work:
        fresh = Path(work) / PACKAGE
        _build(arguments.protos, fresh)
        if not arguments.check:
            shutil.rmtree(target, ignore_errors=True)
            shutil.copytree(fresh, target)
            return
        new, old = _contents(fresh), _contents(target)
    drifted = sorted(name for name in new | old if new.get(name) != old.get(name))
    if drifted:
        sys.exit(f"out of date; run `python -m tools.generate`: {', '.join(drifted)}")
    print(f"{len(new)} generated files are up to date")


if __name__ == "__main__":
    main()
