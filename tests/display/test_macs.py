"""The multiply-accumulates of fused operators are those of the products that they stand for."""

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import tables
from tests.inference.operator_cases import ms
from tests.inference.single_nodes import case, scalar

X, WEIGHTS, BIAS = (2, 3, 5), (5, 24), (24,)
PROJECTED = 2 * 3 * 5 * 24


def attended(keys):
    """2 batches of 3 queries in 2 heads of size 4: once for the scores, and once for the values."""
    return 2 * (2 * 3 * 2 * 4 * keys)


# fmt: off
COUNTS = [
    (ms("Attention", X, WEIGHTS, BIAS, num_heads=2), PROJECTED + attended(3)),
    (ms("Attention", X, WEIGHTS, BIAS, None, (2, 2, 2, 6, 4), num_heads=2, outputs=2),
     PROJECTED + attended(3 + 6)),
    (ms("Attention", X, WEIGHTS, BIAS, None, (2, 2, 2, 16, 4), None, scalar(6, np.int32),
        num_heads=2, past_present_share_buffer=1, outputs=2), PROJECTED + attended(3 + 6)),
    (case("LinearAttention", (2, 3, 8), (2, 3, 8), (2, 3, 10), q_num_heads=2, kv_num_heads=2,
          update_rule="linear", outputs=2, opset=27), 2 * (2 * 3 * 2 * 4 * 5)),
    (ms("MatMulNBits", (2, 3, 32), np.ones((5, 2, 8), "u1"), np.ones((5, 2), "f4"), K=32, N=5,
        block_size=16), 2 * 3 * 32 * 5),
    (ms("MoE", (3, 4), (3, 5), (5, 6, 4), None, (5, 4, 6), k=2), 3 * 2 * (4 * 6 + 6 * 4)),
]
# fmt: on


@pytest.mark.parametrize(("one", "macs"), COUNTS, ids=lambda each: getattr(each, "op", ""))
def test_the_count(one, macs):
    (row,) = tables.cost(ot.from_onnx(one.model()), by="model")
    assert row.macs == macs
