# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The signatures of ai.onnx.preview."""

# fmt: off
ROWS: dict[str, tuple[object, ...]] = {
    'FlexAttention': (
        (1, (('Q', 'Q', 'single', 'T1', True, 0), ('K', 'K', 'single', 'T1', True, 0), ('V', 'V', 'single', 'T1', True, 0)), (('Y', 'Y', 'single', 'T1', True, 0),), (('prob_mod', 'GRAPH', False, None, (), False), ('scale', 'FLOAT', False, None, (), False), ('score_mod', 'GRAPH', False, None, (), False), ('softmax_precision', 'INT', False, None, (), True)), (3, 3), (1, 1), (('T1', 0),), False, True, None),
    ),
}
CONSTRAINTS = (
    'tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)',
)
