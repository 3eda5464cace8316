# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The signatures of com.microsoft.nchwc."""

# fmt: off
ROWS: dict[str, tuple[str, ...]] = {
    'AveragePool': (
        '[1, [["X", "X", "single", "T", true, 0]], [["Y", "Y", "single", "T", true, 0]], [["auto_pad", "STRING", false, "NOTSET", ["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"], false], ["ceil_mode", "INT", false, 0, [], false], ["count_include_pad", "INT", false, 0, [], false], ["dilations", "INTS", false, null, [], false], ["kernel_shape", "INTS", true, null, [], false], ["pads", "INTS", false, null, [], false], ["strides", "INTS", false, null, [], false]], [1, 1], [1, 1], [["T", 0]], false, false, null]',
    ),
    'Conv': (
        '[1, [["X", "X", "single", "T", true, 0], ["W", "W", "single", "T", true, 0], ["B", "B", "optional", "T", true, 0], ["Sum", "Sum", "optional", "T", true, 0]], [["Y", "Y", "single", "T", true, 0]], [["activation", "STRING", false, null, [], false], ["activation_params", "FLOATS", false, null, [], false], ["auto_pad", "STRING", false, "NOTSET", ["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"], false], ["dilations", "INTS", false, null, [], false], ["group", "INT", false, 1, [], false], ["kernel_shape", "INTS", false, null, [], false], ["pads", "INTS", false, null, [], false], ["strides", "INTS", false, null, [], false]], [2, 4], [1, 1], [["T", 0]], false, false, null]',
    ),
    'GlobalAveragePool': (
        '[1, [["X", "X", "single", "T", true, 0]], [["Y", "Y", "single", "T", true, 0]], [], [1, 1], [1, 1], [["T", 0]], false, false, null]',
    ),
    'GlobalMaxPool': (
        '[1, [["X", "X", "single", "T", true, 0]], [["Y", "Y", "single", "T", true, 0]], [], [1, 1], [1, 1], [["T", 0]], false, false, null]',
    ),
    'MaxPool': (
        '[1, [["X", "X", "single", "T", true, 0]], [["Y", "Y", "single", "T", true, 0]], [["auto_pad", "STRING", false, "NOTSET", ["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"], false], ["ceil_mode", "INT", false, 0, [], false], ["dilations", "INTS", false, null, [], false], ["kernel_shape", "INTS", true, null, [], false], ["pads", "INTS", false, null, [], false], ["storage_order", "INT", false, 0, [], false], ["strides", "INTS", false, null, [], false]], [1, 1], [1, 1], [["T", 0]], false, false, null]',
    ),
    'ReorderInput': (
        '[1, [["X", "X", "single", "T", true, 0]], [["Y", "Y", "single", "T", true, 0]], [["channels_last", "INT", false, 0, [], false]], [1, 1], [1, 1], [["T", 0]], false, false, null]',
    ),
    'ReorderOutput': (
        '[1, [["X", "X", "single", "T", true, 0]], [["Y", "Y", "single", "T", true, 0]], [["channels", "INT", false, 0, [], false], ["channels_last", "INT", false, 0, [], false]], [1, 1], [1, 1], [["T", 0]], false, false, null]',
    ),
    'Upsample': (
        '[1, [["X", "X", "single", "T", true, 0]], [["Y", "Y", "single", "T", true, 0]], [["coordinate_transformation_mode", "STRING", false, "asymmetric", [], false], ["mode", "STRING", false, "nearest", [], false], ["scales", "INTS", false, null, [], false]], [1, 1], [1, 1], [["T", 0]], false, false, null]',
    ),
}
CONSTRAINTS = (
    'tensor(float)',
)
