import pickle

import pytest

from onnxtyped import passes
from onnxtyped._passes.float16.flow import Reason
from onnxtyped.passes import ChangeKind
from tests.support import branching


def test_changes_are_read_by_kind_or_by_phrase_and_an_absent_kind_is_zero():
    report = passes.simplify(branching())
    for each in (report, pickle.loads(pickle.dumps(report))):
        assert {type(kind) for kind in each.changes} == {ChangeKind}
        kind, count = next(iter(each.changes.items()))
        assert each.changes[kind] == each.changes[kind.value] == count > 0
        assert each.changes[ChangeKind.CASTS_ADDED] == each.changes["casts added"] == 0
        assert ChangeKind.CASTS_ADDED not in each.changes
        with pytest.raises(KeyError, match="casts aded"):
            each.changes["casts aded"]


@pytest.mark.parametrize(
    ("kind", "one"),
    [
        (ChangeKind.PAIRS_REDUCED, "pair of nodes reduced"),
        (ChangeKind.IFS_TRIMMED, "If rid of unused results"),
        (ChangeKind.FALSE_DECLARATIONS_DROPPED, "false declaration dropped"),
        (ChangeKind.CONSTANTS_MADE_INITIALIZERS, "Constant made an initializer"),
        (ChangeKind.INPUTS_AND_OUTPUTS_KEPT, "input or output kept in float32"),
        (
            ChangeKind.FED_WEIGHTS_KEPT,
            "weight kept in float32 since it is an input, and may be fed",
        ),
        ("things of a user's own pass", "things of a user's own pass"),
    ],
)
def test_one_change_is_printed_in_the_singular(kind, one):
    assert str(passes.Report({kind: 1}, 2, 1)).endswith(f"\n  1 {one}")
    assert str(passes.Report({kind: 2}, 2, 1)).endswith(f"\n  2 {kind}")


def test_each_reason_for_float32_has_its_kind():
    phrases = {reason.value.format(name) for reason in Reason for name in ("float16", "bfloat16")}
    kinds = {kind for kind in ChangeKind if kind.name.startswith("KEPT_")}
    assert {f"nodes kept in float32 {each}" for each in phrases} == kinds
