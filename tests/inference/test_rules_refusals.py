"""A node that cannot run is refused, with a message that names the cause."""

import numpy as np
import pytest

from tests.inference.operator_cases import SCALE, ZERO, index, ml, ms, tree, u8, words
from tests.inference.single_nodes import Fed, case, ints, scalar

IMAGE = (1, 4, 5, 5)
HEADS = {"num_heads": 4, "kv_num_heads": 2, "outputs": 3}
LENGTHS = (None, None, ints(2, dtype=np.int32), scalar(3, np.int32))

# fmt: off
FAULTS = [
    (case("Conv", IMAGE, (6, 3, 3, 3)), "the input has 4 channels, but the weights take 3"),
    (case("Conv", IMAGE, (6, 4, 3, 3), group=2), "the weights take 4 in each of 2 groups"),
    (case("Conv", IMAGE, (5, 2, 3, 3), group=2), "filters (5) must be a multiple of 'group' (2)"),
    (case("Conv", IMAGE, (6, 4, 3, 3), (5,)), "the input B must have shape [6], not [5]"),
    (case("Conv", IMAGE, (6, 4, 3)), "the input W must have rank 4, not 3"),
    (case("Conv", (1, 4), (6, 4)), "the input X must have rank 3 or more, not 2"),
    (case("Conv", IMAGE, (6, 4, 3, 4), dilations=[1, 2]),
     "along axis 3 the kernel spans 7, but the padded input is only 5"),
    (case("Conv", IMAGE, (6, 4, 3, 3), kernel_shape=[2, 2]), "'kernel_shape' and the weights'"),
    (case("Conv", IMAGE, (6, 4, 3, 3), strides=[1]),
     "'strides' is [1], but the spatial axes need 2"),
    (case("Conv", IMAGE, (6, 4, 3, 3), strides=[0, 1]), "each value must be at least 1"),
    (case("Conv", IMAGE, (6, 4, 3, 3), auto_pad="SAME"), "'auto_pad' is 'SAME', not one of"),
    (case("Conv", IMAGE, (6, 4, 3, 3), auto_pad="VALID", pads=[1] * 4), "'pads' cannot go with"),
    (case("ConvTranspose", IMAGE, (3, 4, 3, 3)), "channels and the weights' first size"),
    (case("ConvTranspose", IMAGE, (4, 4, 3, 3), output_padding=[1, 1]), "less than the stride"),
    (case("ConvTranspose", IMAGE, (4, 4, 1, 1), pads=[3] * 4), "must be at least 1, but is -1"),
    (case("Col2Im", (2, 12, 5), ints(4, 3), ints(2, 2)), "the number of blocks"),
    (case("MaxPool", IMAGE, kernel_shape=[2]),
     "'kernel_shape' is [2], but the spatial axes need 2"),
    (case("MaxPool", IMAGE, kernel_shape=[2, 9]), "along axis 3 the kernel spans 9"),
    (case("GlobalMaxPool", (2, 3)), "must have rank 3 or more"),
    (case("BatchNormalization", IMAGE, (4,), (4,), (3,), (4,)), "input_mean must have shape [4]"),
    (case("BatchNormalization", IMAGE, *[(4,)] * 4, outputs=3), "needs 'training_mode'"),
    (case("BatchNormalization", IMAGE, *[(4,)] * 4, training_mode=1), "needs 3 in training"),
    (case("GroupNormalization", IMAGE, (4,), (4,), num_groups=3), "a multiple of 'num_groups'"),
    (case("LayerNormalization", IMAGE, (4,)), "the input Scale [4] does not broadcast"),
    (case("LayerNormalization", IMAGE, (5,), axis=4), "axis 4 is out of range for rank 4"),
    (case("LSTM", (5, 2, 3), (1, 12, 3), (1, 16, 4), hidden_size=4),
     "W must have shape [1, 16, 3]"),
    (case("GRU", (5, 2, 3), (1, 12, 3), (1, 12, 4), hidden_size=4, direction="bidirectional"),
     "W must have shape [2, 12, 3]"),
    (case("Attention", (1, 4, 3, 8), (1, 3, 3, 8), (1, 3, 3, 8), opset=23), "Q's heads (4)"),
    (case("Attention", (1, 2, 3, 8), (1, 2, 3, 6), (1, 2, 3, 8), opset=23),
     "head sizes of Q and K"),
    (case("Attention", *[(1, 3, 8)] * 3, opset=23),
     "'q_num_heads' must be at least 1, but is missing"),
    (case("Attention", *[(1, 2, 3, 8)] * 3, (3, 4), opset=23), "is longer than 3 keys"),
    (case("RotaryEmbedding", (1, 2, 3, 8), (9, 8), (9, 8), index(1, 3), opset=23),
     "cos_cache must have shape [?, 4], not [9, 8]"),
    (case("QuantizeLinear", (2, 3), (2,)), "one element, or shape [3] to go along axis 1"),
    (case("QuantizeLinear", (2, 3), SCALE, ZERO, output_dtype=3), "is INT8, but the zero point"),
    (case("DequantizeLinear", u8(2, 8), (2, 2)), "needs the attribute 'block_size'"),
    (case("MatMulInteger", u8(2, 3), u8(4, 5)), "the inner sizes"),
    (case("NegativeLogLikelihoodLoss", (2, 3), index(3)), "target must have shape [2], not [3]"),
    (case("DFT", (2, 7, 3)), "the last size must be 1 (real) or 2 (complex)"),
    (case("STFT", (1, 4, 1), scalar(1), (5,)), "the signal's length less a frame's"),
    (case("NonMaxSuppression", (1, 5, 4), (1, 2, 6)), "scores must have shape [1, ?, 5]"),
    (case("GridSample", IMAGE, (1, 2, 2, 3)), "grid must have shape [1, ?, ?, 2]"),
    (case("StringNormalizer", words(2, 3)), "must have shape [1, ?], not [2, 3]"),
    (case("SplitToSequence", (6,), ints(1, 2)), "the size of axis 0 and the sum of the split"),
    (ml("Scaler", (2, 4), scale=[1.0] * 3, offset=[0.0] * 3),
     "'scale' has 3 values for 4 features"),
    (ml("TreeEnsembleRegressor", (4, 2), n_targets=2, **tree("target")), "reads feature 2"),
    (ml("LinearRegressor", (4, 3), coefficients=[1.0] * 2), "need 3 coefficients, but there are 2"),
    (ml("ZipMap", (2, 3), classlabels_int64s=[1, 2]), "the numbers of scores and of labels"),
    (ml("LabelEncoder", index(2), keys_strings=["a"], values_int64s=[1]), "the keys are STRING"),
    (ms("BiasGelu", (2, 3), (4,)), "the input B must have shape [3], not [4]"),
    (ms("GroupQueryAttention", (1, 3, 32), (1, 3, 32), (1, 3, 32), *LENGTHS, **HEADS),
     "key must have shape [1, ?, 16]"),
    (ms("MatMulNBits", (2, 16), u8(5, 2, 8), Fed((5, 2)), K=32, N=5, block_size=16), "'K'"),
]
# fmt: on


@pytest.mark.parametrize(("one", "cause"), FAULTS, ids=[one.op for one, _ in FAULTS])
def test_what_onnxruntime_refuses_is_refused_with_its_cause(one, cause):
    _, (message,) = one.infer()
    assert cause in message
    assert one.run() is None


@pytest.mark.parametrize(
    "one",
    [
        case("MaxPool", (1, 1, 1), kernel_shape=[2], strides=[2]),
        case("LpPool", (1, 1, 5), kernel_shape=[2], strides=[2], pads=[1, 1], ceil_mode=1),
        case("AveragePool", (1, 1, 8), kernel_shape=[3], dilations=[2], auto_pad="SAME_UPPER"),
        case("ConvTranspose", (1, 1, 4), (1, 1, 2), strides=[3], auto_pad="SAME_UPPER"),
    ],
    ids=lambda one: one.op,
)
def test_no_number_is_claimed_where_the_specification_and_onnxruntime_disagree(one):
    (fact,), findings = one.infer()
    assert (str(fact), findings) == ("FLOAT[1, 1, ?]", [])
    assert one.run() is not None
