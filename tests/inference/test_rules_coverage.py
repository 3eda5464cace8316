"""Every operator has a rule, and the rules that onnxruntime cannot check follow ONNX's text."""

import numpy as np
import pytest

from onnxtyped._schema.catalog import operator_names
from onnxtyped._semantics.inference.rules import RULES
from onnxtyped_generated.ops.index import OPERATORS
from tests.inference.operator_cases import index, ms, u8
from tests.inference.single_nodes import Fed, case, scalar


@pytest.mark.parametrize("domain", [*OPERATORS, "com.microsoft.nchwc"])
def test_every_operator_has_a_rule(domain):
    assert [name for name in operator_names(domain) if (domain, name) not in RULES] == []


def test_every_rule_has_an_operator():
    assert [key for key in RULES if key[1] not in operator_names(key[0])] == []


def blocked(op, *inputs, **attributes):
    return case(op, *inputs, domain="com.microsoft.nchwc", **attributes)


# fmt: off
SPECIFIED = [
    (case("GeGLU", (2, 3), (2, 3), opset=29), ["FLOAT[2, 3]"]),
    (case("GroupedMatMul", (5, 3), (7, 4, 3), index(5, 2), (7, 4), transB=1, opset=29),
     ["FLOAT[5, 2, 4]"]),
    (case("DequantizePacked", u8(36), format="gguf:q4_0", shape=[2, 32], output_dtype=10, opset=29),
     ["FLOAT16[2, 32]"]),
    (case("CausalConvWithState", (2, 3, 5), (3, 1, 4), dilation=2, outputs=2, opset=29),
     ["FLOAT[2, 3, 5]", "FLOAT[2, 3, 6]"]),
    (case("LinearAttention", (2, 3, 8), (2, 3, 8), (2, 3, 30), q_num_heads=2, kv_num_heads=2,
          v_num_heads=6, update_rule="linear", outputs=3, opset=29),
     ["FLOAT[2, 3, 30]", "FLOAT[2, 6, 4, 5]", "FLOAT[2, 3, 6, 4, 5]"]),
    (case("GRU", (2, 5, 3), (1, 12, 3), (1, 12, 4), layout=1, outputs=2),
     ["FLOAT[2, 5, 1, 4]", "FLOAT[2, 1, 4]"]),
    (case("ImageDecoder", u8(99), pixel_format="Grayscale"), ["UINT8[?, ?, 1]"]),
    (case("NonMaxSuppression", (1, 5, 4), (1, 2, 5), scalar(3)), ["INT64[?, 3]"]),
    (case("FlexAttention", (2, 4, 3, 8), (2, 2, 5, 8), (2, 2, 5, 6), domain="ai.onnx.preview"),
     ["FLOAT[2, 4, 3, 6]"]),
    (case("Momentum", (), index(), *[(2,), (3,)] * 3, alpha=0.9, beta=1.0, mode="standard",
          norm_coefficient=0.0, outputs=4, domain="ai.onnx.preview.training"),
     ["FLOAT[2]", "FLOAT[3]"] * 2),
    (ms("NhwcConv", (2, 5, 6, 3), (4, 2, 2, 3)), ["FLOAT[2, 4, 5, 4]"]),
    (ms("MatMulBlockQuantizedFp4Weight", Fed((2, 32), np.float16), u8(5, 16), u8(5, 2), ()),
     ["FLOAT16[2, 5]"]),
    (ms("BiasSplitGelu", (2, 3, 8), (8,)), ["FLOAT[2, 3, 4]"]),
    (ms("MultiHeadAttention", (2, 3, 4, 3, 8), num_heads=4), ["FLOAT[2, 3, 32]"]),
    (ms("RemovePadding", (2, 3, 8), Fed((2,), np.int32), outputs=4),
     ["FLOAT[?, 8]", "INT32[2, 3]", "INT32[3]", "INT32[1]"]),
    (blocked("ReorderInput", (2, 5, 6, 32), channels_last=1), ["FLOAT[2, 32, 5, 6]"]),
    (blocked("ReorderInput", (2, 8, 5, 6)), ["FLOAT[2, ?, 5, 6]"]),
    (blocked("ReorderOutput", (2, 16, 5, 6), channels=10), ["FLOAT[2, 10, 5, 6]"]),
    (blocked("Upsample", (2, 16, 5, 6), scales=[1, 1, 2, 3]), ["FLOAT[2, 16, 10, 18]"]),
]
# fmt: on


@pytest.mark.parametrize(("one", "expected"), SPECIFIED, ids=[one.op for one, _ in SPECIFIED])
def test_outputs_are_as_specified(one, expected):
    facts, findings = one.infer()
    assert (list(map(str, facts)), findings) == (expected, [])
