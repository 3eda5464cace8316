# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The signatures of ai.onnx.preview.training."""

# fmt: off
ROWS: dict[str, tuple[str, ...]] = {
    'Adagrad': (
        '[1, [["R", "R", "single", "T1", true, 0], ["T", "T", "single", "T2", true, 1], ["inputs", "inputs", "variadic", "T3", false, 0]], [["outputs", "outputs", "variadic", "T3", false, 0]], [["decay_factor", "FLOAT", false, 0.0, [], false], ["epsilon", "FLOAT", false, 9.999999974752427e-07, [], false], ["norm_coefficient", "FLOAT", false, 0.0, [], false]], [3, null], [1, null], [["T1", 0], ["T2", 1], ["T3", 0]], false, true, null]',
    ),
    'Adam': (
        '[1, [["R", "R", "single", "T1", true, 0], ["T", "T", "single", "T2", true, 1], ["inputs", "inputs", "variadic", "T3", false, 0]], [["outputs", "outputs", "variadic", "T3", false, 0]], [["alpha", "FLOAT", false, 0.8999999761581421, [], false], ["beta", "FLOAT", false, 0.9990000128746033, [], false], ["epsilon", "FLOAT", false, 9.999999974752427e-07, [], false], ["norm_coefficient", "FLOAT", false, 0.0, [], false], ["norm_coefficient_post", "FLOAT", false, 0.0, [], false]], [3, null], [1, null], [["T1", 0], ["T2", 1], ["T3", 0]], false, true, null]',
    ),
    'Gradient': (
        '[1, [["Inputs", "Inputs", "variadic", "T1", false, 2]], [["Outputs", "Outputs", "variadic", "T2", false, 3]], [["xs", "STRINGS", true, null, [], false], ["y", "STRING", true, null, [], false], ["zs", "STRINGS", false, null, [], false]], [1, null], [1, null], [["T1", 2], ["T2", 3]], false, true, null]',
    ),
    'Momentum': (
        '[1, [["R", "R", "single", "T1", true, 0], ["T", "T", "single", "T2", true, 1], ["inputs", "inputs", "variadic", "T3", false, 0]], [["outputs", "outputs", "variadic", "T3", false, 0]], [["alpha", "FLOAT", true, null, [], false], ["beta", "FLOAT", true, null, [], false], ["mode", "STRING", true, null, ["standard", "nesterov"], false], ["norm_coefficient", "FLOAT", true, null, [], false]], [3, null], [1, null], [["T1", 0], ["T2", 1], ["T3", 0]], false, true, null]',
    ),
}
CONSTRAINTS = (
    'tensor(double)|tensor(float)',
    'tensor(int64)',
    'tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)',
    'tensor(double)|tensor(float)|tensor(float16)',
)
