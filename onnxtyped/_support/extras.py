"""Names what to install when an optional package is missing."""

import importlib

from onnxtyped.errors import MissingExtraError


def require(package: str, extra: str, purpose: str) -> None:
    """Raises `MissingExtraError` unless `package` imports."""
    try:
        importlib.import_module(package)
    except ImportError as error:
        raise MissingExtraError(
            f"{purpose} needs {package}: run `pip install {package}`, "
            f"or install onnxtyped[{extra}]",
            name=package,
        ) from error
