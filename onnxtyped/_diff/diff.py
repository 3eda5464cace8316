"""Compares two models."""

from collections.abc import Sequence

from onnxtyped._diff.result import Change, Diff
from onnxtyped._support.depth import bounded_depth
from onnxtyped._views.model import Model, require_model

__all__ = ["Change", "Diff", "breaking_changes", "diff"]


@bounded_depth()
def diff(
    a: Model, b: Model, *, rtol: float = 0.0, atol: float = 0.0, ignore_renames: bool = False
) -> Diff:
    """What changed from `a` to `b`. The result is falsy when they are the same.

    Weights are compared by value, one pair at a time. Floats count as equal where
    `abs(b - a) <= atol + rtol * abs(a)`, and all else must be equal. Storage and the order of nodes
    make no difference, and with `ignore_renames`, neither do the names of values, nodes and
    dimensions.
    """
    # Imported here, where a user's type checker does not follow.
    from onnxtyped._diff.findings import Findings
    from onnxtyped._diff.models import compare_models

    require_model(a)
    require_model(b)
    findings = Findings(rtol, atol, ignore_renames)
    compare_models(findings, a, b)
    return Diff(findings.changes())


@bounded_depth()
def breaking_changes(old: Model, new: Model) -> Sequence[Change]:
    """What could fail for a caller of `old` that is given `new`. Empty if nothing was found.

    That is a lost or renamed input or output, a new required input, another type or rank, a
    narrower `contract`, and an output of another shape. What the model computes is not compared.
    """
    from onnxtyped._diff.breaking import Breaks

    require_model(old)
    require_model(new)
    return Breaks(old.proto, new.proto).changes()
