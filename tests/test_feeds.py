"""`compare` gives each model its inputs in the element type that it takes."""

import numpy as np
import pytest

import onnxtyped as ot
from tests.display.support import parsed


def taking(dtype):
    return parsed(f"g ({dtype}[2] ids) => (float[2] y) {{ y = Cast<to=1>(ids) }}")


@pytest.mark.parametrize("feeds", [None, {"ids": np.uint8([0, 127])}, {"ids": [1, 2]}])
@pytest.mark.parametrize("other", ["int32", "int8", "uint64"])
def test_integers_are_converted_where_nothing_is_lost(feeds, other):
    assert not ot.compare(taking("int64"), taking(other), feeds)


@pytest.mark.parametrize(
    ("other", "ids"),
    [("int32", [0, 1 << 31]), ("uint64", [0, -1]), ("float", [0, 1]), ("int32", [0.5, 1.0])],
)
def test_any_other_input_is_named(other, ids):
    with pytest.raises(ot.OnnxError, match="the input 'ids' is"):
        ot.compare(taking("int64"), taking(other), {"ids": np.array(ids)})
