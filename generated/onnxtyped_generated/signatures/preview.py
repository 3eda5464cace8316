# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The signatures of ai.onnx.preview."""

# fmt: off
ROWS: dict[str, tuple[str, ...]] = {
    'FlexAttention': (
        '[1, [["Q", "Q", "single", "T1", true, 0], ["K", "K", "single", "T1", true, 0], ["V", "V", "single", "T1", true, 0]], [["Y", "Y", "single", "T1", true, 0]], [["prob_mod", "GRAPH", false, null, [], false], ["scale", "FLOAT", false, null, [], false], ["score_mod", "GRAPH", false, null, [], false], ["softmax_precision", "INT", false, null, [], true]], [3, 3], [1, 1], [["T1", 0]], false, true, null]',
    ),
}
CONSTRAINTS = (
    'tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)',
)
