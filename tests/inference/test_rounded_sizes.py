"""Resize and Range compute a size from floats, or in a type that may overflow."""

import pytest

from onnxtyped._semantics.inference.knowledge import SOUND, USUAL
from tests.inference.texts import shown


@pytest.mark.parametrize(
    ("shape", "scale", "assume", "expected"),
    [
        ("n", 1.5, USUAL, "FLOAT[(3 * n) // 2]"),
        ("n", 1.0009765625, USUAL, "FLOAT[?]"),
        ("n", 2, SOUND, "FLOAT[?]"),
        ("16777217", 2, USUAL, "FLOAT[?]"),
        ("16777216", 2, USUAL, "FLOAT[33554432]"),
    ],
)
def test_a_scaled_size_is_claimed_only_where_a_float_holds_it(shape, scale, assume, expected):
    text = f"g (float[{shape}] x) => () <float[1] s = {{{scale}}}> {{ y = Resize(x, , s) }}"
    assert shown(text, assume=assume) == expected


@pytest.mark.parametrize(("dtype", "expected"), [("int32", "INT32[?]"), ("int64", "INT64[4]")])
def test_a_range_whose_length_overflows_its_type_has_no_known_size(dtype, expected):
    given = f"{dtype} a = {{-2000000000}}, {dtype} b = {{2000000000}}, {dtype} c = {{1000000000}}"
    assert shown(f"g () => () <{given}> {{ y = Range(a, b, c) }}") == expected
