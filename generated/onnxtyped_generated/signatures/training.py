# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The signatures of ai.onnx.preview.training."""

# fmt: off
ROWS: dict[str, tuple[object, ...]] = {
    'Adagrad': (
        (1, (('R', 'R', 'single', 'T1', True, 0), ('T', 'T', 'single', 'T2', True, 1), ('inputs', 'inputs', 'variadic', 'T3', False, 0)), (('outputs', 'outputs', 'variadic', 'T3', False, 0),), (('decay_factor', 'FLOAT', False, 0.0, (), False), ('epsilon', 'FLOAT', False, 9.999999974752427e-07, (), False), ('norm_coefficient', 'FLOAT', False, 0.0, (), False)), (3, None), (1, None), (('T1', 0), ('T2', 1), ('T3', 0)), False, True, None),
    ),
    'Adam': (
        (1, (('R', 'R', 'single', 'T1', True, 0), ('T', 'T', 'single', 'T2', True, 1), ('inputs', 'inputs', 'variadic', 'T3', False, 0)), (('outputs', 'outputs', 'variadic', 'T3', False, 0),), (('alpha', 'FLOAT', False, 0.8999999761581421, (), False), ('beta', 'FLOAT', False, 0.9990000128746033, (), False), ('epsilon', 'FLOAT', False, 9.999999974752427e-07, (), False), ('norm_coefficient', 'FLOAT', False, 0.0, (), False), ('norm_coefficient_post', 'FLOAT', False, 0.0, (), False)), (3, None), (1, None), (('T1', 0), ('T2', 1), ('T3', 0)), False, True, None),
    ),
    'Gradient': (
        (1, (('Inputs', 'Inputs', 'variadic', 'T1', False, 2),), (('Outputs', 'Outputs', 'variadic', 'T2', False, 3),), (('xs', 'STRINGS', True, None, (), False), ('y', 'STRING', True, None, (), False), ('zs', 'STRINGS', False, None, (), False)), (1, None), (1, None), (('T1', 2), ('T2', 3)), False, True, None),
    ),
    'Momentum': (
        (1, (('R', 'R', 'single', 'T1', True, 0), ('T', 'T', 'single', 'T2', True, 1), ('inputs', 'inputs', 'variadic', 'T3', False, 0)), (('outputs', 'outputs', 'variadic', 'T3', False, 0),), (('alpha', 'FLOAT', True, None, (), False), ('beta', 'FLOAT', True, None, (), False), ('mode', 'STRING', True, None, ('standard', 'nesterov'), False), ('norm_coefficient', 'FLOAT', True, None, (), False)), (3, None), (1, None), (('T1', 0), ('T2', 1), ('T3', 0)), False, True, None),
    ),
}
CONSTRAINTS = (
    'tensor(double)|tensor(float)',
    'tensor(int64)',
    'tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)',
    'tensor(double)|tensor(float)|tensor(float16)',
)
