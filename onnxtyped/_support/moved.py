"""Lets a pickle find what has moved since the release that wrote it."""

import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "onnxtyped._diff.comparison": "onnxtyped._run.comparison",
    "onnxtyped._display.cost": "onnxtyped._cost",
    "onnxtyped._display.cost.formula": "onnxtyped._cost.formula",
    "onnxtyped._display.cost.table": "onnxtyped._cost.table",
    "onnxtyped._display.quantized": "onnxtyped._quantized",
    "onnxtyped._display.quantized.recipe": "onnxtyped._quantized.recipe",
    "onnxtyped._display.quantized.table": "onnxtyped._quantized.table",
    "onnxtyped._edit.staleness": "onnxtyped._edit.pins",
    "onnxtyped._infer": "onnxtyped._semantics.inference",
    "onnxtyped._infer.facts": "onnxtyped._semantics.inference.facts",
    "onnxtyped._views.types": "onnxtyped._types.value_types",
}
"""Each module that a stored pickle names, and where its classes are now."""


class _Importer:
    """Python asks it last, for a module that has no file."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=True) if name in MOVED else None  # type: ignore[arg-type]  # importlib.abc is slow to import

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        home = importlib.import_module(MOVED[module.__name__])
        vars(module)["__getattr__"] = lambda name: getattr(home, name)


def install() -> None:
    sys.meta_path.append(_Importer())
