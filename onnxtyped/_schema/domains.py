"""Domains, their opsets, and how a node names a function."""

from collections.abc import Iterable

from onnxtyped.proto import ModelProto, OperatorSetIdProto


def standard_domain(domain: str | None) -> str:
    """`domain`, with the two spellings of the default one made equal."""
    return "" if domain is None or domain == "ai.onnx" else domain


def read_opsets(imports: Iterable[OperatorSetIdProto]) -> dict[str, int]:
    """Domain to version. If a domain is imported twice, the last counts, as in `onnx`."""
    return {standard_domain(entry.domain): entry.version or 0 for entry in imports}


def opsets_in_force(model: ModelProto) -> dict[str, int]:
    """Before IR 3 there were no imports, and opset 1 applied."""
    imported = read_opsets(model.opset_import)
    return {"": 1, "ai.onnx.ml": 1} | imported if (model.ir_version or 3) < 3 else imported


def function_key(
    domain: str | None, name: str | None, overload: str | None
) -> tuple[str, str, str]:
    return standard_domain(domain), name or "", overload or ""
