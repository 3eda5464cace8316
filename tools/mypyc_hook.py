"""Compiles the codec and the graph core with mypyc, if HATCH_BUILD_HOOKS_ENABLE=1 is set."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Not the copiers: they only move slots, which the interpreter does faster than compiled code.
_MODULES = [
    "onnxtyped/_graph/chain.py",
    "onnxtyped/_graph/core.py",
    "onnxtyped/_graph/editor.py",
    "onnxtyped/_graph/filing.py",
    "onnxtyped/_graph/journal.py",
    "onnxtyped/_graph/order.py",
    "onnxtyped/_graph/scopes.py",
    "onnxtyped/_wire/reader.py",
    "onnxtyped/_wire/scalars.py",
    "onnxtyped/_wire/window.py",
    "onnxtyped/_wire/writer.py",
    "onnxtyped_generated/decoders.py",
    "onnxtyped_generated/encoders.py",
]
# One library, so that the modules call each other directly. Other modules are only looked at for
# their types, and may import optional packages that are absent here.
_SETUP = f"""
from mypyc.build import mypycify
from setuptools import setup

options = ["--follow-imports=silent", "--ignore-missing-imports", *{_MODULES!r}]
modules = mypycify(options, opt_level="3", debug_level="0", group_name="onnxtyped_generated.native")
setup(name="native", packages=[], ext_modules=modules, script_args=["build_ext", "--inplace"])
"""
# Compiled code enforces the types that it knows, but a user may put a tuple in a list's place.
_CONFIG = "[mypy]\n[mypy-onnxtyped.proto]\nfollow_imports = skip\n"


class MypycHook(BuildHookInterface):  # type: ignore[type-arg]  # its arity varies by release
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # compiled files would hide later edits to the source
            return
        self._work = Path(tempfile.mkdtemp())
        for package in ("onnxtyped", "generated/onnxtyped_generated"):
            shutil.copytree(Path(self.root, package), self._work / Path(package).name)
        (self._work / "mypy.ini").write_text(_CONFIG)
        subprocess.run([sys.executable, "-c", _SETUP], cwd=self._work, check=True)
        for path in self._work.glob("onnxtyped*/**/*"):
            if path.suffix in (".so", ".pyd"):
                build_data["force_include"][str(path)] = path.relative_to(self._work).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            shutil.rmtree(self._work)
