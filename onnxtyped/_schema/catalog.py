"""Finds the signatures of ONNX's and onnxruntime's operators, decoding each on first use."""

import importlib
import json
from collections.abc import Collection
from functools import cache
from typing import Any

from onnxtyped._schema.constraints import Constraint
from onnxtyped._schema.signature import Port, Setting, Signature, VersionChange, in_force
from onnxtyped.proto import AttributeType
from onnxtyped_generated.ops.index import PACKAGES


@cache
def _table(domain: str) -> Any:
    return importlib.import_module(f"onnxtyped_generated.signatures.{PACKAGES[domain]}")


@cache
def _constraint(domain: str, number: int) -> Constraint:
    return Constraint(tuple(_table(domain).CONSTRAINTS[number].split("|")))


def _frozen(item: object) -> object:
    return tuple(map(_frozen, item)) if isinstance(item, list) else item


def _decode(domain: str, row: Any) -> Signature:
    since, inputs, outputs, settings, input_range, output_range, types, *rest = row
    deprecated, standard, change = rest

    def ports(rows: Any) -> tuple[Port, ...]:
        return tuple(Port._make((*fields, _constraint(domain, number))) for *fields, number in rows)

    return Signature(
        since,
        ports(inputs),
        ports(outputs),
        {name: Setting(AttributeType[kind], *fields) for name, kind, *fields in settings},
        input_range,
        output_range,
        {name: _constraint(domain, number) for name, number in types},
        deprecated,
        standard,
        change and VersionChange(*change),
    )


@cache
def _read(domain: str, op_type: str) -> tuple[Signature, ...]:
    rows = _table(domain).ROWS[op_type]
    return tuple(_decode(domain, _frozen(json.loads(row))) for row in rows)


def operator_names(domain: str) -> Collection[str]:
    """The operators that we know in `domain`, standard or not."""
    return _table(domain).ROWS.keys() if domain in PACKAGES else ()


def signatures(domain: str, op_type: str) -> tuple[Signature, ...]:
    """Every version of the operator, oldest first. Empty if we do not know it."""
    return _read(domain, op_type) if op_type in operator_names(domain) else ()


def standard_signatures(domain: str, op_type: str) -> tuple[Signature, ...]:
    """Only the versions that ONNX itself defines."""
    return tuple(signature for signature in signatures(domain, op_type) if signature.standard)


def signature_of(domain: str, op_type: str, opset: int | None) -> Signature | None:
    """The version that applies in `opset`, or the newest if that is None.

    It may be onnxruntime's own, as LayerNormalization is before opset 17: see `standard`.
    """
    return in_force(signatures(domain, op_type), opset)
