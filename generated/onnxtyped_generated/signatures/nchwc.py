# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The signatures of com.microsoft.nchwc."""

# fmt: off
ROWS: dict[str, tuple[object, ...]] = {
    'AveragePool': (
        (1, (('X', 'X', 'single', 'T', True, 0),), (('Y', 'Y', 'single', 'T', True, 0),), (('auto_pad', 'STRING', False, 'NOTSET', ('NOTSET', 'SAME_UPPER', 'SAME_LOWER', 'VALID'), False), ('ceil_mode', 'INT', False, 0, (), False), ('count_include_pad', 'INT', False, 0, (), False), ('dilations', 'INTS', False, None, (), False), ('kernel_shape', 'INTS', True, None, (), False), ('pads', 'INTS', False, None, (), False), ('strides', 'INTS', False, None, (), False)), (1, 1), (1, 1), (('T', 0),), False, False, None),
    ),
    'Conv': (
        (1, (('X', 'X', 'single', 'T', True, 0), ('W', 'W', 'single', 'T', True, 0), ('B', 'B', 'optional', 'T', True, 0), ('Sum', 'Sum', 'optional', 'T', True, 0)), (('Y', 'Y', 'single', 'T', True, 0),), (('activation', 'STRING', False, None, (), False), ('activation_params', 'FLOATS', False, None, (), False), ('auto_pad', 'STRING', False, 'NOTSET', ('NOTSET', 'SAME_UPPER', 'SAME_LOWER', 'VALID'), False), ('dilations', 'INTS', False, None, (), False), ('group', 'INT', False, 1, (), False), ('kernel_shape', 'INTS', False, None, (), False), ('pads', 'INTS', False, None, (), False), ('strides', 'INTS', False, None, (), False)), (2, 4), (1, 1), (('T', 0),), False, False, None),
    ),
    'GlobalAveragePool': (
        (1, (('X', 'X', 'single', 'T', True, 0),), (('Y', 'Y', 'single', 'T', True, 0),), (), (1, 1), (1, 1), (('T', 0),), False, False, None),
    ),
    'GlobalMaxPool': (
        (1, (('X', 'X', 'single', 'T', True, 0),), (('Y', 'Y', 'single', 'T', True, 0),), (), (1, 1), (1, 1), (('T', 0),), False, False, None),
    ),
    'MaxPool': (
        (1, (('X', 'X', 'single', 'T', True, 0),), (('Y', 'Y', 'single', 'T', True, 0),), (('auto_pad', 'STRING', False, 'NOTSET', ('NOTSET', 'SAME_UPPER', 'SAME_LOWER', 'VALID'), False), ('ceil_mode', 'INT', False, 0, (), False), ('dilations', 'INTS', False, None, (), False), ('kernel_shape', 'INTS', True, None, (), False), ('pads', 'INTS', False, None, (), False), ('storage_order', 'INT', False, 0, (), False), ('strides', 'INTS', False, None, (), False)), (1, 1), (1, 1), (('T', 0),), False, False, None),
    ),
    'ReorderInput': (
        (1, (('X', 'X', 'single', 'T', True, 0),), (('Y', 'Y', 'single', 'T', True, 0),), (('channels_last', 'INT', False, 0, (), False),), (1, 1), (1, 1), (('T', 0),), False, False, None),
    ),
    'ReorderOutput': (
        (1, (('X', 'X', 'single', 'T', True, 0),), (('Y', 'Y', 'single', 'T', True, 0),), (('channels', 'INT', False, 0, (), False), ('channels_last', 'INT', False, 0, (), False)), (1, 1), (1, 1), (('T', 0),), False, False, None),
    ),
    'Upsample': (
        (1, (('X', 'X', 'single', 'T', True, 0),), (('Y', 'Y', 'single', 'T', True, 0),), (('coordinate_transformation_mode', 'STRING', False, 'asymmetric', (), False), ('mode', 'STRING', False, 'nearest', (), False), ('scales', 'INTS', False, None, (), False)), (1, 1), (1, 1), (('T', 0),), False, False, None),
    ),
}
CONSTRAINTS = (
    'tensor(float)',
)
