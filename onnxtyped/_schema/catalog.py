"""Finds the signatures of ONNX's operators, reading each on first use."""

import importlib
from functools import cache

from onnxtyped._schema.signature import Signature, in_force
from onnxtyped_generated.ops.index import OPERATORS, PACKAGES


@cache
def _read(domain: str, op_type: str) -> tuple[Signature, ...]:
    name = f"onnxtyped_generated.ops.{PACKAGES[domain]}.op_{op_type.lower()}"
    found: tuple[Signature, ...] = importlib.import_module(name).SIGNATURES
    return found


@cache
def _known(domain: str) -> frozenset[str]:
    return frozenset(OPERATORS[domain])


def signatures(domain: str, op_type: str) -> tuple[Signature, ...]:
    """Every version of the operator, oldest first. Empty if we do not know it."""
    return _read(domain, op_type) if domain in PACKAGES and op_type in _known(domain) else ()


def signature_of(domain: str, op_type: str, opset: int | None) -> Signature | None:
    """The version that applies in `opset`, or the newest if that is None."""
    return in_force(signatures(domain, op_type), opset)
