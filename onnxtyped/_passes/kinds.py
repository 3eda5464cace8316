"""The kinds of change that passes count."""

import re
from enum import StrEnum


class ChangeKind(StrEnum):
    """A key of `Report.changes`. Each is also the phrase that a printed report has for it."""

    # simplify and fold_constants
    NODES_FOLDED = "nodes folded"
    IFS_REPLACED = "Ifs replaced by a branch"
    IFS_TRIMMED = "Ifs rid of unused results"
    NO_OPS_REMOVED = "no-ops removed"
    PAIRS_REDUCED = "pairs of nodes reduced"
    CHAINS_JOINED = "chains joined"
    SHAPE_COMPUTATIONS_REPLACED = "shape computations replaced"
    NODES_FUSED_INTO_CONV_OR_GEMM = "nodes fused into Conv or Gemm"
    REPEATED_NODES_MERGED = "repeated nodes merged"
    EQUAL_CONSTANTS_MERGED = "equal constants merged"
    CONSTANTS_MADE_INITIALIZERS = "Constants made initializers"
    OVERRIDDEN_CONSTANTS_REMOVED = "overridden Constants removed"
    FALSE_DECLARATIONS_CORRECTED = "false declarations corrected"
    FALSE_DECLARATIONS_DROPPED = "false declarations dropped"
    UNUSED_NODES_REMOVED = "unused nodes removed"
    UNUSED_WEIGHTS_REMOVED = "unused weights removed"
    UNUSED_FUNCTIONS_REMOVED = "unused functions removed"

    # inline_functions
    CALLS_INLINED = "calls inlined"
    FUNCTIONS_REMOVED = "functions removed"

    # outline
    BLOCKS_OUTLINED = "blocks replaced by calls"
    FUNCTIONS_ADDED = "functions added"

    # set_opset and retarget
    NODES_CONVERTED = "nodes converted"
    NODES_LEFT_WITHOUT_KERNEL = "nodes left without a kernel"
    OPSET_IMPORTS_CHANGED = "opset imports changed"
    FUNCTIONS_SPECIALISED = "functions specialised"
    DECLARED_SHAPES_CORRECTED = "declared shapes corrected"
    IR_VERSION_CHANGED = "IR version changed"
    WEIGHTS_UNPACKED = "weights unpacked to 8 bits"
    VALUES_NARROWED = "values narrowed to INT32"
    INPUTS_AND_OUTPUTS_NARROWED = "inputs and outputs narrowed to INT32"

    # to_float16, to_bfloat16 and to_float32
    WEIGHTS_CONVERTED = "weights converted"
    INPUTS_AND_OUTPUTS_CONVERTED = "inputs and outputs converted"
    CASTS_ADDED = "casts added"
    CASTS_REMOVED = "casts removed"
    WEIGHTS_KEPT = "weights kept in float32"
    FED_WEIGHTS_KEPT = "weights kept in float32 since they are inputs, and may be fed"
    INPUTS_AND_OUTPUTS_KEPT = "inputs and outputs kept in float32"
    KEPT_AS_ASKED = "nodes kept in float32 as asked"
    KEPT_WITHOUT_FLOAT16_FORM = "nodes kept in float32 as float16 is not supported"
    KEPT_WITHOUT_BFLOAT16_FORM = "nodes kept in float32 as bfloat16 is not supported"
    KEPT_AGAINST_OVERFLOW = "nodes kept in float32 against overflow"
    KEPT_FOR_DECISIONS = "nodes kept in float32 for sizes, indices and decisions"
    KEPT_FOR_ANGLE = "nodes kept in float32 for an angle"
    KEPT_NEAR_POLE = "nodes kept in float32 near a pole"
    KEPT_FOR_CONSTANT = "nodes kept in float32 for a tiny or large constant"
    KEPT_AGAINST_ERRORS = "nodes kept in float32 against errors that pile up"
    KEPT_FOR_MASK = "nodes kept in float32 for a mask"
    KEPT_FOR_DIFFERENCE = "nodes kept in float32 for a difference of inputs"
    KEPT_FOR_SAMPLES = "nodes kept in float32 for the samples"
    KEPT_FOR_OPTIMISER = "nodes kept in float32 for onnxruntime's optimiser"
    KEPT_TO_SAVE_CASTS = "nodes kept in float32 to save casts"

    # quantize_weights
    WEIGHTS_IN_8_BITS_BY_CHANNEL = "weights quantised to 8 bits by channel"
    WEIGHTS_IN_8_BITS_IN_BLOCKS = "weights quantised to 8 bits in blocks"
    WEIGHTS_IN_4_BITS_BY_CHANNEL = "weights quantised to 4 bits by channel"
    WEIGHTS_IN_4_BITS_IN_BLOCKS = "weights quantised to 4 bits in blocks"

    # fuse
    GELUS_FUSED = "GELUs fused"
    LAYER_NORMALISATIONS_FUSED = "layer normalisations fused"
    RMS_NORMALISATIONS_FUSED = "RMS normalisations fused"


_SINGULAR = {
    "inputs and outputs": "input or output",
    "they are inputs": "it is an input",
    "made initializers": "made an initializer",
}


def phrase(kind: str, count: int) -> str:
    """For a count of 1, the first word that ends in `s` loses it, unless `_SINGULAR` has better."""
    if count != 1 or not isinstance(kind, ChangeKind):
        return kind
    if not kind.startswith("inputs and outputs"):
        kind = re.sub(r"s\b", "", kind, count=1)
    for several, one in _SINGULAR.items():
        kind = kind.replace(several, one)
    return kind


class Counts(dict[ChangeKind, int]):
    """An absent kind reads as 0. What is no kind still raises `KeyError`."""

    def __missing__(self, kind: ChangeKind) -> int:
        if kind not in list(ChangeKind):
            raise KeyError(kind)
        return 0
