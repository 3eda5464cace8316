import pytest

import onnxtyped as ot
from onnxtyped import edit
from tests.contract.support import encoder
from tests.inference.texts import parsed


def breaks(old, new):
    return [str(change) for change in ot.breaking_changes(old, new)]


@pytest.mark.parametrize(
    "changed, expected",
    [
        ({}, []),
        ({"words": 30, "places": 9}, []),
        ({"batch": "rows"}, []),
        ({"words": 19}, ["~ input ids: -20 <= ids < 20 -> -19 <= ids < 19"]),
        ({"places": 7}, ["~ input ids: seq <= 8 -> seq <= 7, which fails at seq = 8"]),
        ({"batch": 1}, ["~ input ids: INT64[batch, seq] -> INT64[1, seq]"]),
        ({"width": 5}, ["~ output y: FLOAT[batch, seq, 4] -> FLOAT[batch, seq, 5]"]),
        ({"ids": "tokens"}, ["= input ids: now tokens"]),
        ({"out": "z"}, ["= output y: now z"]),
    ],
)
def test_an_encoder(changed, expected):
    assert breaks(encoder(), encoder(**changed)) == expected


NEGATES = "(float[n] x) => (float[n] y) { y = Neg(x) }"
TWO = "(float[n] x, float[m] z) => (float[n] y) { y = Neg(x) }"
DEFAULT = "(float[n] x, float[1] z) => (float[n] y) <float[1] z = {1}> { y = Add(x, z) }"
REQUIRED = "(float[n] x, float[1] z) => (float[n] y) { y = Add(x, z) }"
PINNED = "(float[n] x) => (float[2, 2] y) <int64[2] t = {2, 2}> { y = Reshape(x, t) }"
PAIRS = {
    "an added output": (
        NEGATES,
        "(float[n] x) => (float[n] w, float[n] y) { y = Neg(x) w = Abs(x) }",
        None,
    ),
    "an input with a default": (NEGATES, DEFAULT, None),
    "a freed axis": (NEGATES.replace("[n]", "[3]"), NEGATES, None),
    "an axis that had one size anyway": (PINNED, PINNED.replace("[n]", "[4]"), None),
    "names that tie nothing": (TWO, TWO.replace("[m]", "[n]"), None),
    "a false declaration": (NEGATES.replace("[n] y", "[7] y"), NEGATES, None),
    "a required input": (NEGATES, REQUIRED, "+ input z: FLOAT[1], required"),
    "a lost default": (DEFAULT, REQUIRED, "~ input z: optional -> required"),
    "a lost input": (TWO, NEGATES, "- input z: FLOAT[m]"),
    "a lost output": (
        "(float[n] x) => (float[n] y, float[n] x) { y = Neg(x) }",
        NEGATES,
        "- output x",
    ),
    "another input type": (
        NEGATES,
        "(double[n] x) => (float[n] y) { y = Cast<to = 1>(x) }",
        "~ input x",
    ),
    "another output type": (
        NEGATES,
        "(float[n] x) => (double[n] y) { y = Cast<to = 11>(x) }",
        "~ output y",
    ),
    "another rank": (
        NEGATES,
        NEGATES.replace("[n]", "[n, 1]"),
        "~ input x: FLOAT[n] -> FLOAT[n, 1]",
    ),
    "sizes that are now tied": (
        TWO,
        TWO.replace("Neg(x)", "Add(x, z)"),
        "~ input z: no limit -> m == n or",
    ),
    "an output of another length": (
        NEGATES,
        NEGATES.replace("Neg(x)", "Concat<axis = 0>(x, x)"),
        "~ output y: FLOAT[n] -> FLOAT[2 * n]",
    ),
    "a size that is baked in": (
        PINNED.replace("{2, 2}", "{-1, 2}"),
        PINNED,
        "~ input x: n % 2 == 0 -> n == 4",
    ),
    "other items": (
        "(seq(float[n]) x) => (int64 y) { y = SequenceLength(x) }",
        "(seq(float[3]) x) => (int64 y) { y = SequenceLength(x) }",
        "~ input x",
    ),
}


@pytest.mark.parametrize("old, new, first", PAIRS.values(), ids=PAIRS)
def test_signatures(old, new, first):
    found = breaks(parsed(f"g {old}"), parsed(f"g {new}"))
    assert found[0].startswith(first) if first else found == []


def test_an_output_of_an_unknown_operator_is_judged_by_its_declaration():
    old, new = (parsed(f"g (float[n] x) => (float[n, {k}] y) {{ y = other.F(x) }}") for k in (3, 4))
    assert not breaks(old, old)
    assert [change.where for change in ot.breaking_changes(old, new)] == ["output y"]


def test_a_fixed_length_within_the_limit_is_one_change():
    edit.set_dim(fixed := encoder(), "seq", 8)
    assert len(breaks(encoder(), fixed)) == 1 and not breaks(fixed, encoder())
