"""Writes generated/ from schemas/: messages, their codec, and the typed operators."""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from tools.codegen import (
    copiers,
    decoders,
    encoders,
    expressions,
    operators,
    protoc,
    releases,
    schema,
)

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = "onnxtyped_generated"

_BANNER = "# Generated from schemas/ by `python -m tools.generate`. Do not edit.\n"
_INIT = '''"""Generated parts of onnxtyped. See `onnxtyped.proto` and `onnxtyped.ops`."""

from typing import TYPE_CHECKING

# The two packages import each other. This fixes the order, whichever is asked for first. mypy is
# not shown it, since it is much slower on modules that it must analyse as one circle.
if not TYPE_CHECKING:
    import onnxtyped  # noqa: F401
'''


def message_sources(protos: Path) -> dict[str, str]:
    """The part that depends on the .proto files, not yet formatted."""
    dataclasses, descriptors = protoc.compile_protos(protos)
    messages = schema.read_messages(descriptors)
    return {
        "messages.py": dataclasses,
        "decoders.py": decoders.render(messages),
        "encoders.py": encoders.render(messages),
        "copiers.py": copiers.render(messages),
        "codec.py": encoders.render_table(messages),
    }


def _write(package: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).write_bytes(content)


def _contents(package: Path) -> dict[str, bytes]:
    files = (p for p in package.rglob("*") if p.is_file() and "__pycache__" not in p.parts)
    return {path.relative_to(package).as_posix(): path.read_bytes() for path in files}


def build(protos: Path) -> dict[str, bytes]:
    """Every file of the package, by its path there."""
    sources = {
        "__init__.py": _INIT,
        **message_sources(protos),
        **operators.render(ROOT / "schemas"),
        **expressions.render(ROOT / "schemas"),
        "releases.py": releases.render(ROOT / "schemas"),
    }
    with tempfile.TemporaryDirectory() as work:
        package = Path(work) / PACKAGE
        _write(package, {name: (_BANNER + source).encode() for name, source in sources.items()})
        options = ["--quiet", "--no-cache", "--config", str(ROOT / "pyproject.toml"), str(package)]
        for command in (["check", "--select=I,F401", "--fix"], ["format"]):
            subprocess.run([sys.executable, "-m", "ruff", *command, *options], check=True, cwd=ROOT)
        return _contents(package) | {"py.typed": b""}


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
    new, old = build(arguments.protos), _contents(target)
    drifted = sorted(name for name in new | old if new.get(name) != old.get(name))
    if not arguments.check:  # files that are right stay untouched, so that caches of them hold
        _write(target, {name: new[name] for name in drifted if name in new})
        for name in old.keys() - new:
            (target / name).unlink()
        print(f"{len(drifted)} of {len(new)} generated files changed")
    elif drifted:
        sys.exit(f"out of date; run `python -m tools.generate`: {', '.join(drifted)}")
    else:
        print(f"{len(new)} generated files are up to date")


if __name__ == "__main__":
    main()
