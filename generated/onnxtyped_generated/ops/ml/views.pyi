# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The views of ai.onnx.ml, as type checkers see them."""

from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Tensor,
    Value,
)

class ArrayFeatureExtractor(Operator):
    """Picks columns by number: `X[..., Y]`.

    `ArrayFeatureExtractor(X, Y) -> Z`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_ArrayFeatureExtractor.html
    """

    X: Member[Value]
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64, string.
    """
    Y: Member[Value]
    """The positions wanted on the last axis.

    Input 1. Type: int64.
    """
    Z: Member[Value]
    """The picked columns.

    Output 0. Type `T`: double, float, int32, int64, string.
    """

class ArrayFeatureExtractor_1(Operator):
    """Picks columns by number: `X[..., Y]`.

    `ArrayFeatureExtractor(X, Y) -> Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_ArrayFeatureExtractor.html
    """

    X: Member[Value]
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64, string.
    """
    Y: Member[Value]
    """The positions wanted on the last axis.

    Input 1. Type: int64.
    """
    Z: Member[Value]
    """The picked columns.

    Output 0. Type `T`: double, float, int32, int64, string.
    """
    @classmethod
    def make(cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `ArrayFeatureExtractor(X, Y) -> Z`. Raises `OperatorError`.

        Picks columns by number: `X[..., Y]`.

        Args:
            X: The features, usually [samples, features].
            Y: The positions wanted on the last axis.
        """

class Binarizer(Operator):
    """Turns each feature into 1 if it exceeds a threshold, and 0 if not.

    `Binarizer(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Binarizer.html
    """

    X: Member[Value]
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The new features, laid out like `X`.

    Output 0. Type `T`: double, float, int32, int64.
    """
    threshold: AttributeMember[float]
    """The highest value that still gives 0.

    Attribute, by default 0.0.
    """

class Binarizer_1(Operator):
    """Turns each feature into 1 if it exceeds a threshold, and 0 if not.

    `Binarizer(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Binarizer.html
    """

    X: Member[Value]
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The new features, laid out like `X`.

    Output 0. Type `T`: double, float, int32, int64.
    """
    threshold: AttributeMember[float]
    """The highest value that still gives 0.

    Attribute, by default 0.0.
    """
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", threshold: float | None = None
    ) -> NodeProto:
        """A checked node `Binarizer(X) -> Y`. Raises `OperatorError`.

        Turns each feature into 1 if it exceeds a threshold, and 0 if not.

        Args:
            X: The features, usually [samples, features].
            threshold: The highest value that still gives 0.
        """

class CastMap(Operator):
    """Lays out the values of an integer-keyed map as a tensor, lowest key first.

    `CastMap(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_CastMap.html
    """

    X: Member[Value]
    """The map to lay out.

    Input 0. Type `T1`: map(int64, float); map(int64, string).
    """
    Y: Member[Value]
    """Its values in a row.

    Output 0. Type `T2`: float, int64, string.
    """
    cast_to: AttributeMember[Literal["TO_FLOAT", "TO_STRING", "TO_INT64"]]
    """What the values are converted into.

    Attribute, by default 'TO_FLOAT'.
    """
    map_form: AttributeMember[Literal["DENSE", "SPARSE"]]
    """`DENSE` packs the values together; `SPARSE` puts each at its key's position.

    Attribute, by default 'DENSE'.
    """
    max_map: AttributeMember[int]
    """How long the `SPARSE` row is.

    Attribute, by default 1.
    """

class CastMap_1(Operator):
    """Lays out the values of an integer-keyed map as a tensor, lowest key first.

    `CastMap(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_CastMap.html
    """

    X: Member[Value]
    """The map to lay out.

    Input 0. Type `T1`: map(int64, float); map(int64, string).
    """
    Y: Member[Value]
    """Its values in a row.

    Output 0. Type `T2`: float, int64, string.
    """
    cast_to: AttributeMember[Literal["TO_FLOAT", "TO_STRING", "TO_INT64"]]
    """What the values are converted into.

    Attribute, by default 'TO_FLOAT'.
    """
    map_form: AttributeMember[Literal["DENSE", "SPARSE"]]
    """`DENSE` packs the values together; `SPARSE` puts each at its key's position.

    Attribute, by default 'DENSE'.
    """
    max_map: AttributeMember[int]
    """How long the `SPARSE` row is.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        cast_to: Literal["TO_FLOAT", "TO_STRING", "TO_INT64"] | None = None,
        map_form: Literal["DENSE", "SPARSE"] | None = None,
        max_map: int | None = None,
    ) -> NodeProto:
        """A checked node `CastMap(X) -> Y`. Raises `OperatorError`.

        Lays out the values of an integer-keyed map as a tensor, lowest key first.

        Args:
            X: The map to lay out.
            cast_to: What the values are converted into.
            map_form: `DENSE` packs the values together; `SPARSE` puts each at its key's position.
            max_map: How long the `SPARSE` row is.
        """

class CategoryMapper(Operator):
    """Translates category names into numbers, or numbers into names, by a pair of lists.

    `CategoryMapper(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_CategoryMapper.html
    """

    X: Member[Value]
    """The names or the numbers.

    Input 0. Type `T1`: int64, string.
    """
    Y: Member[Value]
    """Their counterparts, laid out like `X`.

    Output 0. Type `T2`: int64, string.
    """
    cats_int64s: AttributeMember[tuple[int, ...] | None]
    """The number of each category.

    Optional attribute.
    """
    cats_strings: AttributeMember[tuple[str, ...] | None]
    """The name of each category, in the same order.

    Optional attribute.
    """
    default_int64: AttributeMember[int]
    """The integer given for anything not listed.

    Attribute, by default -1.
    """
    default_string: AttributeMember[str]
    """The string given for anything not listed.

    Attribute, by default '_Unused'.
    """

class CategoryMapper_1(Operator):
    """Translates category names into numbers, or numbers into names, by a pair of lists.

    `CategoryMapper(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_CategoryMapper.html
    """

    X: Member[Value]
    """The names or the numbers.

    Input 0. Type `T1`: int64, string.
    """
    Y: Member[Value]
    """Their counterparts, laid out like `X`.

    Output 0. Type `T2`: int64, string.
    """
    cats_int64s: AttributeMember[tuple[int, ...] | None]
    """The number of each category.

    Optional attribute.
    """
    cats_strings: AttributeMember[tuple[str, ...] | None]
    """The name of each category, in the same order.

    Optional attribute.
    """
    default_int64: AttributeMember[int]
    """The integer given for anything not listed.

    Attribute, by default -1.
    """
    default_string: AttributeMember[str]
    """The string given for anything not listed.

    Attribute, by default '_Unused'.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        cats_int64s: Sequence[int] | None = None,
        cats_strings: Names | None = None,
        default_int64: int | None = None,
        default_string: str | None = None,
    ) -> NodeProto:
        """A checked node `CategoryMapper(X) -> Y`. Raises `OperatorError`.

        Translates category names into numbers, or numbers into names, by a pair of lists.

        Args:
            X: The names or the numbers.
            cats_int64s: The number of each category.
            cats_strings: The name of each category, in the same order.
            default_int64: The integer given for anything not listed.
            default_string: The string given for anything not listed.
        """

class DictVectorizer(Operator):
    """Spreads a map over a row with a column for each known key.

    `DictVectorizer(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_DictVectorizer.html
    """

    X: Member[Value]
    """The map from feature to value.

    Input 0. Type `T1`: map(int64, double); map(int64, float); map(int64, string);
    map(string, double); map(string, float); map(string, int64).
    """
    Y: Member[Value]
    """The row, with zero or an empty string where a key was missing.

    Output 0. Type `T2`: double, float, int64, string.
    """
    int64_vocabulary: AttributeMember[tuple[int, ...] | None]
    """The key of each column, for integer keys.

    Optional attribute.
    """
    string_vocabulary: AttributeMember[tuple[str, ...] | None]
    """The key of each column, for string keys.

    Optional attribute.
    """

class DictVectorizer_1(Operator):
    """Spreads a map over a row with a column for each known key.

    `DictVectorizer(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_DictVectorizer.html
    """

    X: Member[Value]
    """The map from feature to value.

    Input 0. Type `T1`: map(int64, double); map(int64, float); map(int64, string);
    map(string, double); map(string, float); map(string, int64).
    """
    Y: Member[Value]
    """The row, with zero or an empty string where a key was missing.

    Output 0. Type `T2`: double, float, int64, string.
    """
    int64_vocabulary: AttributeMember[tuple[int, ...] | None]
    """The key of each column, for integer keys.

    Optional attribute.
    """
    string_vocabulary: AttributeMember[tuple[str, ...] | None]
    """The key of each column, for string keys.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        int64_vocabulary: Sequence[int] | None = None,
        string_vocabulary: Names | None = None,
    ) -> NodeProto:
        """A checked node `DictVectorizer(X) -> Y`. Raises `OperatorError`.

        Spreads a map over a row with a column for each known key.

        Args:
            X: The map from feature to value.
            int64_vocabulary: The key of each column, for integer keys.
            string_vocabulary: The key of each column, for string keys.
        """

class FeatureVectorizer(Operator):
    """Sets blocks of features side by side in one matrix.

    `FeatureVectorizer(X...) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_FeatureVectorizer.html
    """

    X: Member[tuple[Value, ...]]
    """The blocks, each with a row per sample.

    Inputs from position 0 on. Type `T1`: double, float, int32, int64.
    """
    Y: Member[Value]
    """All of their columns, in order.

    Output 0. Type: float.
    """
    inputdimensions: AttributeMember[tuple[int, ...] | None]
    """How many columns each block contributes.

    Optional attribute.
    """

class FeatureVectorizer_1(Operator):
    """Sets blocks of features side by side in one matrix.

    `FeatureVectorizer(X...) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_FeatureVectorizer.html
    """

    X: Member[tuple[Value, ...]]
    """The blocks, each with a row per sample.

    Inputs from position 0 on. Type `T1`: double, float, int32, int64.
    """
    Y: Member[Value]
    """All of their columns, in order.

    Output 0. Type: float.
    """
    inputdimensions: AttributeMember[tuple[int, ...] | None]
    """How many columns each block contributes.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        *X: str | Value,
        outputs: Names,
        name: str = "",
        inputdimensions: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `FeatureVectorizer(X...) -> Y`. Raises `OperatorError`.

        Sets blocks of features side by side in one matrix.

        Args:
            X: The blocks, each with a row per sample.
            inputdimensions: How many columns each block contributes.
        """

class Imputer(Operator):
    """Fills in missing features, which a marker value stands for.

    `Imputer(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Imputer.html
    """

    X: Member[Value]
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The new features, laid out like `X`.

    Output 0. Type `T`: double, float, int32, int64.
    """
    imputed_value_floats: AttributeMember[tuple[float, ...] | None]
    """What fills gaps in float data: one value, or one per feature.

    Optional attribute.
    """
    imputed_value_int64s: AttributeMember[tuple[int, ...] | None]
    """What fills gaps in integer data: one value, or one per feature.

    Optional attribute.
    """
    replaced_value_float: AttributeMember[float]
    """What marks a gap in float data, often NaN.

    Attribute, by default 0.0.
    """
    replaced_value_int64: AttributeMember[int]
    """What marks a gap in integer data.

    Attribute, by default 0.
    """

class Imputer_1(Operator):
    """Fills in missing features, which a marker value stands for.

    `Imputer(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Imputer.html
    """

    X: Member[Value]
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The new features, laid out like `X`.

    Output 0. Type `T`: double, float, int32, int64.
    """
    imputed_value_floats: AttributeMember[tuple[float, ...] | None]
    """What fills gaps in float data: one value, or one per feature.

    Optional attribute.
    """
    imputed_value_int64s: AttributeMember[tuple[int, ...] | None]
    """What fills gaps in integer data: one value, or one per feature.

    Optional attribute.
    """
    replaced_value_float: AttributeMember[float]
    """What marks a gap in float data, often NaN.

    Attribute, by default 0.0.
    """
    replaced_value_int64: AttributeMember[int]
    """What marks a gap in integer data.

    Attribute, by default 0.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        imputed_value_floats: Sequence[float] | None = None,
        imputed_value_int64s: Sequence[int] | None = None,
        replaced_value_float: float | None = None,
        replaced_value_int64: int | None = None,
    ) -> NodeProto:
        """A checked node `Imputer(X) -> Y`. Raises `OperatorError`.

        Fills in missing features, which a marker value stands for.

        Args:
            X: The features, usually [samples, features].
            imputed_value_floats: What fills gaps in float data: one value, or one per feature.
            imputed_value_int64s: What fills gaps in integer data: one value, or one per feature.
            replaced_value_float: What marks a gap in float data, often NaN.
            replaced_value_int64: What marks a gap in integer data.
        """

class LabelEncoder(Operator):
    """Looks every element up in a table of keys and values, like `dict.get`.

    `LabelEncoder(X) -> Y`, in any opset. Its versions: 1, 2, 4.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LabelEncoder.html
    """

    X: Member[Value]
    """What to look up.

    Input 0. Type `T1`: int64, string. From opset 2 also float. From opset 4 also double,
    int16, int32.
    """
    Y: Member[Value]
    """What was found, laid out like `X`.

    Output 0. Type `T2`: int64, string. From opset 2 also float. From opset 4 also double,
    int16, int32.
    """
    default_float: AttributeMember[float | None]
    """The float given for anything not listed.

    From opset 1: absent (None). From opset 2: attribute, by default -0.0.
    """
    default_int64: AttributeMember[int]
    """The integer given for anything not listed.

    Attribute, by default -1.
    """
    default_string: AttributeMember[str]
    """The string given for anything not listed.

    Attribute, by default '_Unused'.
    """
    default_tensor: AttributeMember[Tensor | None]
    """One element, given for anything not listed.

    From opset 1: absent (None). From opset 4: optional attribute.
    """
    keys_floats: AttributeMember[tuple[float, ...] | None]
    """The table's keys, if floats.

    From opset 1: absent (None). From opset 2: optional attribute.
    """
    keys_int64s: AttributeMember[tuple[int, ...] | None]
    """The table's keys, if integers.

    From opset 1: absent (None). From opset 2: optional attribute.
    """
    keys_strings: AttributeMember[tuple[str, ...] | None]
    """The table's keys, if strings.

    From opset 1: absent (None). From opset 2: optional attribute.
    """
    keys_tensor: AttributeMember[Tensor | None]
    """The table's keys, as a vector of any allowed type.

    From opset 1: absent (None). From opset 4: optional attribute.
    """
    values_floats: AttributeMember[tuple[float, ...] | None]
    """What each key becomes, if floats.

    From opset 1: absent (None). From opset 2: optional attribute.
    """
    values_int64s: AttributeMember[tuple[int, ...] | None]
    """What each key becomes, if integers.

    From opset 1: absent (None). From opset 2: optional attribute.
    """
    values_strings: AttributeMember[tuple[str, ...] | None]
    """What each key becomes, if strings.

    From opset 1: absent (None). From opset 2: optional attribute.
    """
    values_tensor: AttributeMember[Tensor | None]
    """What each key becomes, as a vector of any allowed type.

    From opset 1: absent (None). From opset 4: optional attribute.
    """
    classes_strings: AttributeMember[tuple[str, ...] | None]
    """The labels, numbered from 0.

    From opset 1: optional attribute. From opset 2: absent (None).
    """

class LabelEncoder_1(Operator):
    """Translates labels into their positions in a list, or positions into labels.

    `LabelEncoder(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LabelEncoder.html
    """

    X: Member[Value]
    """What to look up.

    Input 0. Type `T1`: int64, string.
    """
    Y: Member[Value]
    """What was found, laid out like `X`.

    Output 0. Type `T2`: int64, string.
    """
    classes_strings: AttributeMember[tuple[str, ...] | None]
    """The labels, numbered from 0.

    Optional attribute.
    """
    default_int64: AttributeMember[int]
    """The integer given for anything not listed.

    Attribute, by default -1.
    """
    default_string: AttributeMember[str]
    """The string given for anything not listed.

    Attribute, by default '_Unused'.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        classes_strings: Names | None = None,
        default_int64: int | None = None,
        default_string: str | None = None,
    ) -> NodeProto:
        """A checked node `LabelEncoder(X) -> Y`. Raises `OperatorError`.

        Translates labels into their positions in a list, or positions into labels.

        Args:
            X: What to look up.
            classes_strings: The labels, numbered from 0.
            default_int64: The integer given for anything not listed.
            default_string: The string given for anything not listed.
        """

class LabelEncoder_2(Operator):
    """Looks every element up in a table of keys and values, like `dict.get`.

    `LabelEncoder(X) -> Y`, version 2.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LabelEncoder.html
    """

    X: Member[Value]
    """What to look up.

    Input 0. Type `T1`: float, int64, string.
    """
    Y: Member[Value]
    """What was found, laid out like `X`.

    Output 0. Type `T2`: float, int64, string.
    """
    default_float: AttributeMember[float]
    """The float given for anything not listed.

    Attribute, by default -0.0.
    """
    default_int64: AttributeMember[int]
    """The integer given for anything not listed.

    Attribute, by default -1.
    """
    default_string: AttributeMember[str]
    """The string given for anything not listed.

    Attribute, by default '_Unused'.
    """
    keys_floats: AttributeMember[tuple[float, ...] | None]
    """The table's keys, if floats.

    Optional attribute.
    """
    keys_int64s: AttributeMember[tuple[int, ...] | None]
    """The table's keys, if integers.

    Optional attribute.
    """
    keys_strings: AttributeMember[tuple[str, ...] | None]
    """The table's keys, if strings.

    Optional attribute.
    """
    values_floats: AttributeMember[tuple[float, ...] | None]
    """What each key becomes, if floats.

    Optional attribute.
    """
    values_int64s: AttributeMember[tuple[int, ...] | None]
    """What each key becomes, if integers.

    Optional attribute.
    """
    values_strings: AttributeMember[tuple[str, ...] | None]
    """What each key becomes, if strings.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        default_float: float | None = None,
        default_int64: int | None = None,
        default_string: str | None = None,
        keys_floats: Sequence[float] | None = None,
        keys_int64s: Sequence[int] | None = None,
        keys_strings: Names | None = None,
        values_floats: Sequence[float] | None = None,
        values_int64s: Sequence[int] | None = None,
        values_strings: Names | None = None,
    ) -> NodeProto:
        """A checked node `LabelEncoder(X) -> Y`. Raises `OperatorError`.

        Looks every element up in a table of keys and values, like `dict.get`.

        Args:
            X: What to look up.
            default_float: The float given for anything not listed.
            default_int64: The integer given for anything not listed.
            default_string: The string given for anything not listed.
            keys_floats: The table's keys, if floats.
            keys_int64s: The table's keys, if integers.
            keys_strings: The table's keys, if strings.
            values_floats: What each key becomes, if floats.
            values_int64s: What each key becomes, if integers.
            values_strings: What each key becomes, if strings.
        """

class LabelEncoder_4(Operator):
    """Looks every element up in a table of keys and values, like `dict.get`.

    `LabelEncoder(X) -> Y`, version 4.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LabelEncoder.html
    """

    X: Member[Value]
    """What to look up.

    Input 0. Type `T1`: double, float, int16, int32, int64, string.
    """
    Y: Member[Value]
    """What was found, laid out like `X`.

    Output 0. Type `T2`: double, float, int16, int32, int64, string.
    """
    default_float: AttributeMember[float]
    """The float given for anything not listed.

    Attribute, by default -0.0.
    """
    default_int64: AttributeMember[int]
    """The integer given for anything not listed.

    Attribute, by default -1.
    """
    default_string: AttributeMember[str]
    """The string given for anything not listed.

    Attribute, by default '_Unused'.
    """
    default_tensor: AttributeMember[Tensor | None]
    """One element, given for anything not listed.

    Optional attribute.
    """
    keys_floats: AttributeMember[tuple[float, ...] | None]
    """The table's keys, if floats.

    Optional attribute.
    """
    keys_int64s: AttributeMember[tuple[int, ...] | None]
    """The table's keys, if integers.

    Optional attribute.
    """
    keys_strings: AttributeMember[tuple[str, ...] | None]
    """The table's keys, if strings.

    Optional attribute.
    """
    keys_tensor: AttributeMember[Tensor | None]
    """The table's keys, as a vector of any allowed type.

    Optional attribute.
    """
    values_floats: AttributeMember[tuple[float, ...] | None]
    """What each key becomes, if floats.

    Optional attribute.
    """
    values_int64s: AttributeMember[tuple[int, ...] | None]
    """What each key becomes, if integers.

    Optional attribute.
    """
    values_strings: AttributeMember[tuple[str, ...] | None]
    """What each key becomes, if strings.

    Optional attribute.
    """
    values_tensor: AttributeMember[Tensor | None]
    """What each key becomes, as a vector of any allowed type.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        default_float: float | None = None,
        default_int64: int | None = None,
        default_string: str | None = None,
        default_tensor: Tensor | None = None,
        keys_floats: Sequence[float] | None = None,
        keys_int64s: Sequence[int] | None = None,
        keys_strings: Names | None = None,
        keys_tensor: Tensor | None = None,
        values_floats: Sequence[float] | None = None,
        values_int64s: Sequence[int] | None = None,
        values_strings: Names | None = None,
        values_tensor: Tensor | None = None,
    ) -> NodeProto:
        """A checked node `LabelEncoder(X) -> Y`. Raises `OperatorError`.

        Looks every element up in a table of keys and values, like `dict.get`.

        Args:
            X: What to look up.
            default_float: The float given for anything not listed.
            default_int64: The integer given for anything not listed.
            default_string: The string given for anything not listed.
            default_tensor: One element, given for anything not listed.
            keys_floats: The table's keys, if floats.
            keys_int64s: The table's keys, if integers.
            keys_strings: The table's keys, if strings.
            keys_tensor: The table's keys, as a vector of any allowed type.
            values_floats: What each key becomes, if floats.
            values_int64s: What each key becomes, if integers.
            values_strings: What each key becomes, if strings.
            values_tensor: What each key becomes, as a vector of any allowed type.
        """

class LinearClassifier(Operator):
    """Scores classes as `X @ coefficients.T + intercepts`, and names the best.

    `LinearClassifier(X) -> Y, Z`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LinearClassifier.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T1`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The winning label of each sample.

    Output 0. Type `T2`: int64, string.
    """
    Z: Member[Value]
    """The scores behind the labels, [samples, classes].

    Output 1. Type: float.
    """
    classlabels_ints: AttributeMember[tuple[int, ...] | None]
    """The label of each class, if integers.

    Optional attribute.
    """
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    """The label of each class, if strings.

    Optional attribute.
    """
    coefficients: AttributeMember[tuple[float, ...]]
    """The weights, [classes, features], row after row.

    Required attribute.
    """
    intercepts: AttributeMember[tuple[float, ...] | None]
    """A bias for each class.

    Optional attribute.
    """
    multi_class: AttributeMember[int]
    """How it was trained: 0 each class against the rest, 1 all together.

    Attribute, by default 0.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """

class LinearClassifier_1(Operator):
    """Scores classes as `X @ coefficients.T + intercepts`, and names the best.

    `LinearClassifier(X) -> Y, Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LinearClassifier.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T1`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The winning label of each sample.

    Output 0. Type `T2`: int64, string.
    """
    Z: Member[Value]
    """The scores behind the labels, [samples, classes].

    Output 1. Type: float.
    """
    classlabels_ints: AttributeMember[tuple[int, ...] | None]
    """The label of each class, if integers.

    Optional attribute.
    """
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    """The label of each class, if strings.

    Optional attribute.
    """
    coefficients: AttributeMember[tuple[float, ...]]
    """The weights, [classes, features], row after row.

    Required attribute.
    """
    intercepts: AttributeMember[tuple[float, ...] | None]
    """A bias for each class.

    Optional attribute.
    """
    multi_class: AttributeMember[int]
    """How it was trained: 0 each class against the rest, 1 all together.

    Attribute, by default 0.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        classlabels_ints: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
        coefficients: Sequence[float],
        intercepts: Sequence[float] | None = None,
        multi_class: int | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
    ) -> NodeProto:
        """A checked node `LinearClassifier(X) -> Y, Z`. Raises `OperatorError`.

        Scores classes as `X @ coefficients.T + intercepts`, and names the best.

        Args:
            X: The features, [samples, features].
            classlabels_ints: The label of each class, if integers.
            classlabels_strings: The label of each class, if strings.
            coefficients: The weights, [classes, features], row after row.
            intercepts: A bias for each class.
            multi_class: How it was trained: 0 each class against the rest, 1 all together.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
        """

class LinearRegressor(Operator):
    """Predicts `X @ coefficients.T + intercepts`.

    `LinearRegressor(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LinearRegressor.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The predictions, [samples, targets].

    Output 0. Type: float.
    """
    coefficients: AttributeMember[tuple[float, ...] | None]
    """The weights, [targets, features], row after row.

    Optional attribute.
    """
    intercepts: AttributeMember[tuple[float, ...] | None]
    """A bias for each target.

    Optional attribute.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """
    targets: AttributeMember[int]
    """How many values are predicted for a sample.

    Attribute, by default 1.
    """

class LinearRegressor_1(Operator):
    """Predicts `X @ coefficients.T + intercepts`.

    `LinearRegressor(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LinearRegressor.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The predictions, [samples, targets].

    Output 0. Type: float.
    """
    coefficients: AttributeMember[tuple[float, ...] | None]
    """The weights, [targets, features], row after row.

    Optional attribute.
    """
    intercepts: AttributeMember[tuple[float, ...] | None]
    """A bias for each target.

    Optional attribute.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """
    targets: AttributeMember[int]
    """How many values are predicted for a sample.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        coefficients: Sequence[float] | None = None,
        intercepts: Sequence[float] | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
        targets: int | None = None,
    ) -> NodeProto:
        """A checked node `LinearRegressor(X) -> Y`. Raises `OperatorError`.

        Predicts `X @ coefficients.T + intercepts`.

        Args:
            X: The features, [samples, features].
            coefficients: The weights, [targets, features], row after row.
            intercepts: A bias for each target.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
            targets: How many values are predicted for a sample.
        """

class Normalizer(Operator):
    """Divides each sample's row by a measure of its size.

    `Normalizer(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Normalizer.html
    """

    X: Member[Value]
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The new features, laid out like `X`.

    Output 0. Type: float.
    """
    norm: AttributeMember[Literal["MAX", "L1", "L2"]]
    """The measure: the row's peak (`MAX`), its total magnitude (`L1`) or its Euclidean length
    (`L2`).

    Attribute, by default 'MAX'.
    """

class Normalizer_1(Operator):
    """Divides each sample's row by a measure of its size.

    `Normalizer(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Normalizer.html
    """

    X: Member[Value]
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The new features, laid out like `X`.

    Output 0. Type: float.
    """
    norm: AttributeMember[Literal["MAX", "L1", "L2"]]
    """The measure: the row's peak (`MAX`), its total magnitude (`L1`) or its Euclidean length
    (`L2`).

    Attribute, by default 'MAX'.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        norm: Literal["MAX", "L1", "L2"] | None = None,
    ) -> NodeProto:
        """A checked node `Normalizer(X) -> Y`. Raises `OperatorError`.

        Divides each sample's row by a measure of its size.

        Args:
            X: The features, usually [samples, features].
            norm: The measure: the row's peak (`MAX`), its total magnitude (`L1`) or its Euclidean length (`L2`).
        """

class OneHotEncoder(Operator):
    """Turns each category into a vector that marks its place in a list.

    `OneHotEncoder(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_OneHotEncoder.html
    """

    X: Member[Value]
    """The categories.

    Input 0. Type `T`: double, float, int32, int64, string.
    """
    Y: Member[Value]
    """Ones and zeros, on a new last axis as long as the list.

    Output 0. Type: float.
    """
    cats_int64s: AttributeMember[tuple[int, ...] | None]
    """The known categories, if integers.

    Optional attribute.
    """
    cats_strings: AttributeMember[tuple[str, ...] | None]
    """The known categories, if strings.

    Optional attribute.
    """
    zeros: AttributeMember[int]
    """What an unknown category does: 1 leaves its vector unmarked, and 0 is an error.

    Attribute, by default 1.
    """

class OneHotEncoder_1(Operator):
    """Turns each category into a vector that marks its place in a list.

    `OneHotEncoder(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_OneHotEncoder.html
    """

    X: Member[Value]
    """The categories.

    Input 0. Type `T`: double, float, int32, int64, string.
    """
    Y: Member[Value]
    """Ones and zeros, on a new last axis as long as the list.

    Output 0. Type: float.
    """
    cats_int64s: AttributeMember[tuple[int, ...] | None]
    """The known categories, if integers.

    Optional attribute.
    """
    cats_strings: AttributeMember[tuple[str, ...] | None]
    """The known categories, if strings.

    Optional attribute.
    """
    zeros: AttributeMember[int]
    """What an unknown category does: 1 leaves its vector unmarked, and 0 is an error.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        cats_int64s: Sequence[int] | None = None,
        cats_strings: Names | None = None,
        zeros: int | None = None,
    ) -> NodeProto:
        """A checked node `OneHotEncoder(X) -> Y`. Raises `OperatorError`.

        Turns each category into a vector that marks its place in a list.

        Args:
            X: The categories.
            cats_int64s: The known categories, if integers.
            cats_strings: The known categories, if strings.
            zeros: What an unknown category does: 1 leaves its vector unmarked, and 0 is an error.
        """

class SVMClassifier(Operator):
    """Labels samples with a support vector machine, in which every pair of classes holds a
    vote.

    `SVMClassifier(X) -> Y, Z`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_SVMClassifier.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T1`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The winning label of each sample.

    Output 0. Type `T2`: int64, string.
    """
    Z: Member[Value]
    """Each sample's margins, or with `prob_a` and `prob_b` its class probabilities.

    Output 1. Type: float.
    """
    classlabels_ints: AttributeMember[tuple[int, ...] | None]
    """The label of each class, if integers.

    Optional attribute.
    """
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    """The label of each class, if strings.

    Optional attribute.
    """
    coefficients: AttributeMember[tuple[float, ...] | None]
    """The support vectors' weights, [classes - 1, vectors], row after row.

    Optional attribute.
    """
    kernel_params: AttributeMember[tuple[float, ...] | None]
    """The kernel's constants, [gamma, coef0, degree].

    Optional attribute.
    """
    kernel_type: AttributeMember[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]]
    """How a sample is compared with a support vector: by dot product, a polynomial or tanh of
    it, or a Gaussian of distance (`RBF`).

    Attribute, by default 'LINEAR'.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """
    prob_a: AttributeMember[tuple[float, ...] | None]
    """For each pair of classes, the slope of the sigmoid that turns margin into probability.

    Optional attribute.
    """
    prob_b: AttributeMember[tuple[float, ...] | None]
    """For each pair of classes, the offset of that sigmoid.

    Optional attribute.
    """
    rho: AttributeMember[tuple[float, ...] | None]
    """The bias of each pair of classes.

    Optional attribute.
    """
    support_vectors: AttributeMember[tuple[float, ...] | None]
    """The retained training samples, row after row.

    Optional attribute.
    """
    vectors_per_class: AttributeMember[tuple[int, ...] | None]
    """How many of the support vectors each class owns, in order.

    Optional attribute.
    """

class SVMClassifier_1(Operator):
    """Labels samples with a support vector machine, in which every pair of classes holds a
    vote.

    `SVMClassifier(X) -> Y, Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_SVMClassifier.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T1`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The winning label of each sample.

    Output 0. Type `T2`: int64, string.
    """
    Z: Member[Value]
    """Each sample's margins, or with `prob_a` and `prob_b` its class probabilities.

    Output 1. Type: float.
    """
    classlabels_ints: AttributeMember[tuple[int, ...] | None]
    """The label of each class, if integers.

    Optional attribute.
    """
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    """The label of each class, if strings.

    Optional attribute.
    """
    coefficients: AttributeMember[tuple[float, ...] | None]
    """The support vectors' weights, [classes - 1, vectors], row after row.

    Optional attribute.
    """
    kernel_params: AttributeMember[tuple[float, ...] | None]
    """The kernel's constants, [gamma, coef0, degree].

    Optional attribute.
    """
    kernel_type: AttributeMember[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]]
    """How a sample is compared with a support vector: by dot product, a polynomial or tanh of
    it, or a Gaussian of distance (`RBF`).

    Attribute, by default 'LINEAR'.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """
    prob_a: AttributeMember[tuple[float, ...] | None]
    """For each pair of classes, the slope of the sigmoid that turns margin into probability.

    Optional attribute.
    """
    prob_b: AttributeMember[tuple[float, ...] | None]
    """For each pair of classes, the offset of that sigmoid.

    Optional attribute.
    """
    rho: AttributeMember[tuple[float, ...] | None]
    """The bias of each pair of classes.

    Optional attribute.
    """
    support_vectors: AttributeMember[tuple[float, ...] | None]
    """The retained training samples, row after row.

    Optional attribute.
    """
    vectors_per_class: AttributeMember[tuple[int, ...] | None]
    """How many of the support vectors each class owns, in order.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        classlabels_ints: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
        coefficients: Sequence[float] | None = None,
        kernel_params: Sequence[float] | None = None,
        kernel_type: Literal["LINEAR", "POLY", "RBF", "SIGMOID"] | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
        prob_a: Sequence[float] | None = None,
        prob_b: Sequence[float] | None = None,
        rho: Sequence[float] | None = None,
        support_vectors: Sequence[float] | None = None,
        vectors_per_class: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `SVMClassifier(X) -> Y, Z`. Raises `OperatorError`.

        Labels samples with a support vector machine, in which every pair of classes holds a
        vote.

        Args:
            X: The features, [samples, features].
            classlabels_ints: The label of each class, if integers.
            classlabels_strings: The label of each class, if strings.
            coefficients: The support vectors' weights, [classes - 1, vectors], row after row.
            kernel_params: The kernel's constants, [gamma, coef0, degree].
            kernel_type: How a sample is compared with a support vector: by dot product, a polynomial or tanh of it, or a Gaussian of distance (`RBF`).
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
            prob_a: For each pair of classes, the slope of the sigmoid that turns margin into probability.
            prob_b: For each pair of classes, the offset of that sigmoid.
            rho: The bias of each pair of classes.
            support_vectors: The retained training samples, row after row.
            vectors_per_class: How many of the support vectors each class owns, in order.
        """

class SVMRegressor(Operator):
    """Predicts with a support vector machine: `sum(coefficients * kernel(x, support_vectors))
    + rho`.

    `SVMRegressor(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_SVMRegressor.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The predictions, [samples, targets].

    Output 0. Type: float.
    """
    coefficients: AttributeMember[tuple[float, ...] | None]
    """A weight for each support vector.

    Optional attribute.
    """
    kernel_params: AttributeMember[tuple[float, ...] | None]
    """The kernel's constants, [gamma, coef0, degree].

    Optional attribute.
    """
    kernel_type: AttributeMember[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]]
    """How a sample is compared with a support vector: by dot product, a polynomial or tanh of
    it, or a Gaussian of distance (`RBF`).

    Attribute, by default 'LINEAR'.
    """
    n_supports: AttributeMember[int]
    """How many support vectors there are.

    Attribute, by default 0.
    """
    one_class: AttributeMember[int]
    """1 detects outliers instead, giving 1 for a usual sample and -1 for an odd one.

    Attribute, by default 0.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """
    rho: AttributeMember[tuple[float, ...] | None]
    """The bias, as a list of one.

    Optional attribute.
    """
    support_vectors: AttributeMember[tuple[float, ...] | None]
    """The retained training samples, row after row.

    Optional attribute.
    """

class SVMRegressor_1(Operator):
    """Predicts with a support vector machine: `sum(coefficients * kernel(x, support_vectors))
    + rho`.

    `SVMRegressor(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_SVMRegressor.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The predictions, [samples, targets].

    Output 0. Type: float.
    """
    coefficients: AttributeMember[tuple[float, ...] | None]
    """A weight for each support vector.

    Optional attribute.
    """
    kernel_params: AttributeMember[tuple[float, ...] | None]
    """The kernel's constants, [gamma, coef0, degree].

    Optional attribute.
    """
    kernel_type: AttributeMember[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]]
    """How a sample is compared with a support vector: by dot product, a polynomial or tanh of
    it, or a Gaussian of distance (`RBF`).

    Attribute, by default 'LINEAR'.
    """
    n_supports: AttributeMember[int]
    """How many support vectors there are.

    Attribute, by default 0.
    """
    one_class: AttributeMember[int]
    """1 detects outliers instead, giving 1 for a usual sample and -1 for an odd one.

    Attribute, by default 0.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """
    rho: AttributeMember[tuple[float, ...] | None]
    """The bias, as a list of one.

    Optional attribute.
    """
    support_vectors: AttributeMember[tuple[float, ...] | None]
    """The retained training samples, row after row.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        coefficients: Sequence[float] | None = None,
        kernel_params: Sequence[float] | None = None,
        kernel_type: Literal["LINEAR", "POLY", "RBF", "SIGMOID"] | None = None,
        n_supports: int | None = None,
        one_class: int | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
        rho: Sequence[float] | None = None,
        support_vectors: Sequence[float] | None = None,
    ) -> NodeProto:
        """A checked node `SVMRegressor(X) -> Y`. Raises `OperatorError`.

        Predicts with a support vector machine: `sum(coefficients * kernel(x,
        support_vectors)) + rho`.

        Args:
            X: The features, [samples, features].
            coefficients: A weight for each support vector.
            kernel_params: The kernel's constants, [gamma, coef0, degree].
            kernel_type: How a sample is compared with a support vector: by dot product, a polynomial or tanh of it, or a Gaussian of distance (`RBF`).
            n_supports: How many support vectors there are.
            one_class: 1 detects outliers instead, giving 1 for a usual sample and -1 for an odd one.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
            rho: The bias, as a list of one.
            support_vectors: The retained training samples, row after row.
        """

class Scaler(Operator):
    """Standardizes features with stored numbers: `(X - offset) * scale`.

    `Scaler(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Scaler.html
    """

    X: Member[Value]
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The new features, laid out like `X`.

    Output 0. Type: float.
    """
    offset: AttributeMember[tuple[float, ...] | None]
    """Subtracted first: one value, or one per feature.

    Optional attribute.
    """
    scale: AttributeMember[tuple[float, ...] | None]
    """Multiplies afterwards: one value, or one per feature.

    Optional attribute.
    """

class Scaler_1(Operator):
    """Standardizes features with stored numbers: `(X - offset) * scale`.

    `Scaler(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Scaler.html
    """

    X: Member[Value]
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The new features, laid out like `X`.

    Output 0. Type: float.
    """
    offset: AttributeMember[tuple[float, ...] | None]
    """Subtracted first: one value, or one per feature.

    Optional attribute.
    """
    scale: AttributeMember[tuple[float, ...] | None]
    """Multiplies afterwards: one value, or one per feature.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        offset: Sequence[float] | None = None,
        scale: Sequence[float] | None = None,
    ) -> NodeProto:
        """A checked node `Scaler(X) -> Y`. Raises `OperatorError`.

        Standardizes features with stored numbers: `(X - offset) * scale`.

        Args:
            X: The features, usually [samples, features].
            offset: Subtracted first: one value, or one per feature.
            scale: Multiplies afterwards: one value, or one per feature.
        """

class TreeEnsemble(Operator):
    """Walks each sample down a forest of decision trees, and merges the leaves that it
    reaches.

    `TreeEnsemble(X) -> Y`, in any opset. Its versions: 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsemble.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The predictions, [samples, targets].

    Output 0. Type `T`: double, float, float16.
    """
    aggregate_function: AttributeMember[int]
    """How the trees' answers for one target are merged: 0 mean, 1 total, 2 least, 3 greatest.

    Attribute, by default 1.
    """
    leaf_targetids: AttributeMember[tuple[int, ...]]
    """For each leaf, the column of `Y` that it feeds.

    Required attribute.
    """
    leaf_weights: AttributeMember[Tensor]
    """For each leaf, its answer.

    Required attribute.
    """
    membership_values: AttributeMember[Tensor | None]
    """The sets that `in` tests use, in node order, with NaN closing each.

    Optional attribute.
    """
    n_targets: AttributeMember[int | None]
    """How many values are predicted for a sample.

    Optional attribute.
    """
    nodes_falseleafs: AttributeMember[tuple[int, ...]]
    """For each node, 1 if failing its test leads to a leaf, and 0 if to a node.

    Required attribute.
    """
    nodes_falsenodeids: AttributeMember[tuple[int, ...]]
    """For each node, the child taken when its test fails.

    Required attribute.
    """
    nodes_featureids: AttributeMember[tuple[int, ...]]
    """For each node, the column of `X` that it tests.

    Required attribute.
    """
    nodes_hitrates: AttributeMember[Tensor | None]
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """
    nodes_modes: AttributeMember[Tensor]
    """For each node, its test: 0 `<=`, 1 `<`, 2 `>=`, 3 `>`, 4 `==`, 5 `!=`, 6 `in`.

    Required attribute.
    """
    nodes_splits: AttributeMember[Tensor]
    """For each node, the threshold of its test.

    Required attribute.
    """
    nodes_trueleafs: AttributeMember[tuple[int, ...]]
    """For each node, 1 if passing its test leads to a leaf, and 0 if to a node.

    Required attribute.
    """
    nodes_truenodeids: AttributeMember[tuple[int, ...]]
    """For each node, the child taken when its test passes.

    Required attribute.
    """
    post_transform: AttributeMember[int]
    """Applied to the scores last: 0 nothing, 1 softmax, 2 sigmoid, 3 softmax in which zeros
    stay zero, 4 normal quantile.

    Attribute, by default 0.
    """
    tree_roots: AttributeMember[tuple[int, ...]]
    """The node at which each tree begins.

    Required attribute.
    """

class TreeEnsemble_5(Operator):
    """Walks each sample down a forest of decision trees, and merges the leaves that it
    reaches.

    `TreeEnsemble(X) -> Y`, version 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsemble.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The predictions, [samples, targets].

    Output 0. Type `T`: double, float, float16.
    """
    aggregate_function: AttributeMember[int]
    """How the trees' answers for one target are merged: 0 mean, 1 total, 2 least, 3 greatest.

    Attribute, by default 1.
    """
    leaf_targetids: AttributeMember[tuple[int, ...]]
    """For each leaf, the column of `Y` that it feeds.

    Required attribute.
    """
    leaf_weights: AttributeMember[Tensor]
    """For each leaf, its answer.

    Required attribute.
    """
    membership_values: AttributeMember[Tensor | None]
    """The sets that `in` tests use, in node order, with NaN closing each.

    Optional attribute.
    """
    n_targets: AttributeMember[int | None]
    """How many values are predicted for a sample.

    Optional attribute.
    """
    nodes_falseleafs: AttributeMember[tuple[int, ...]]
    """For each node, 1 if failing its test leads to a leaf, and 0 if to a node.

    Required attribute.
    """
    nodes_falsenodeids: AttributeMember[tuple[int, ...]]
    """For each node, the child taken when its test fails.

    Required attribute.
    """
    nodes_featureids: AttributeMember[tuple[int, ...]]
    """For each node, the column of `X` that it tests.

    Required attribute.
    """
    nodes_hitrates: AttributeMember[Tensor | None]
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """
    nodes_modes: AttributeMember[Tensor]
    """For each node, its test: 0 `<=`, 1 `<`, 2 `>=`, 3 `>`, 4 `==`, 5 `!=`, 6 `in`.

    Required attribute.
    """
    nodes_splits: AttributeMember[Tensor]
    """For each node, the threshold of its test.

    Required attribute.
    """
    nodes_trueleafs: AttributeMember[tuple[int, ...]]
    """For each node, 1 if passing its test leads to a leaf, and 0 if to a node.

    Required attribute.
    """
    nodes_truenodeids: AttributeMember[tuple[int, ...]]
    """For each node, the child taken when its test passes.

    Required attribute.
    """
    post_transform: AttributeMember[int]
    """Applied to the scores last: 0 nothing, 1 softmax, 2 sigmoid, 3 softmax in which zeros
    stay zero, 4 normal quantile.

    Attribute, by default 0.
    """
    tree_roots: AttributeMember[tuple[int, ...]]
    """The node at which each tree begins.

    Required attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        aggregate_function: int | None = None,
        leaf_targetids: Sequence[int],
        leaf_weights: Tensor,
        membership_values: Tensor | None = None,
        n_targets: int | None = None,
        nodes_falseleafs: Sequence[int],
        nodes_falsenodeids: Sequence[int],
        nodes_featureids: Sequence[int],
        nodes_hitrates: Tensor | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Tensor,
        nodes_splits: Tensor,
        nodes_trueleafs: Sequence[int],
        nodes_truenodeids: Sequence[int],
        post_transform: int | None = None,
        tree_roots: Sequence[int],
    ) -> NodeProto:
        """A checked node `TreeEnsemble(X) -> Y`. Raises `OperatorError`.

        Walks each sample down a forest of decision trees, and merges the leaves that it
        reaches.

        Args:
            X: The features, [samples, features].
            aggregate_function: How the trees' answers for one target are merged: 0 mean, 1 total, 2 least, 3 greatest.
            leaf_targetids: For each leaf, the column of `Y` that it feeds.
            leaf_weights: For each leaf, its answer.
            membership_values: The sets that `in` tests use, in node order, with NaN closing each.
            n_targets: How many values are predicted for a sample.
            nodes_falseleafs: For each node, 1 if failing its test leads to a leaf, and 0 if to a node.
            nodes_falsenodeids: For each node, the child taken when its test fails.
            nodes_featureids: For each node, the column of `X` that it tests.
            nodes_hitrates: How often each node is reached; only a hint for speed.
            nodes_missing_value_tracks_true: For each node, 1 if a NaN passes its test.
            nodes_modes: For each node, its test: 0 `<=`, 1 `<`, 2 `>=`, 3 `>`, 4 `==`, 5 `!=`, 6 `in`.
            nodes_splits: For each node, the threshold of its test.
            nodes_trueleafs: For each node, 1 if passing its test leads to a leaf, and 0 if to a node.
            nodes_truenodeids: For each node, the child taken when its test passes.
            post_transform: Applied to the scores last: 0 nothing, 1 softmax, 2 sigmoid, 3 softmax in which zeros stay zero, 4 normal quantile.
            tree_roots: The node at which each tree begins.
        """

class TreeEnsembleClassifier(Operator):
    """Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced it.

    `TreeEnsembleClassifier(X) -> Y, Z`, in any opset. Its versions: 1, 3, 5. Deprecated
    from opset 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T1`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The winning label of each sample.

    Output 0. Type `T2`: int64, string.
    """
    Z: Member[Value]
    """The scores behind the labels, [samples, classes].

    Output 1. Type: float.
    """
    base_values: AttributeMember[tuple[float, ...] | None]
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """
    base_values_as_tensor: AttributeMember[Tensor | None]
    """`base_values` as a tensor, which can hold doubles.

    From opset 1: absent (None). From opset 3: optional attribute.
    """
    class_ids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the class that it goes to.

    Optional attribute.
    """
    class_nodeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the leaf that casts it.

    Optional attribute.
    """
    class_treeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, that leaf's tree.

    Optional attribute.
    """
    class_weights: AttributeMember[tuple[float, ...] | None]
    """For each vote, how much it adds.

    Optional attribute.
    """
    class_weights_as_tensor: AttributeMember[Tensor | None]
    """`class_weights` as a tensor, which can hold doubles.

    From opset 1: absent (None). From opset 3: optional attribute.
    """
    classlabels_int64s: AttributeMember[tuple[int, ...] | None]
    """The label of each class, if integers.

    Optional attribute.
    """
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    """The label of each class, if strings.

    Optional attribute.
    """
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test fails.

    Optional attribute.
    """
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    """For each node, the column of `X` that it tests.

    Optional attribute.
    """
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """
    nodes_hitrates_as_tensor: AttributeMember[Tensor | None]
    """`nodes_hitrates` as a tensor, which can hold doubles.

    From opset 1: absent (None). From opset 3: optional attribute.
    """
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """
    nodes_modes: AttributeMember[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ]
    """For each node, how feature and threshold are compared, or `LEAF`.

    Optional attribute.
    """
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    """Each node's number within its tree.

    Optional attribute.
    """
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    """For each node, its tree's number.

    Optional attribute.
    """
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test passes.

    Optional attribute.
    """
    nodes_values: AttributeMember[tuple[float, ...] | None]
    """For each node, the threshold of its test.

    Optional attribute.
    """
    nodes_values_as_tensor: AttributeMember[Tensor | None]
    """`nodes_values` as a tensor, which can hold doubles.

    From opset 1: absent (None). From opset 3: optional attribute.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """

class TreeEnsembleClassifier_1(Operator):
    """Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced it.

    `TreeEnsembleClassifier(X) -> Y, Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T1`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The winning label of each sample.

    Output 0. Type `T2`: int64, string.
    """
    Z: Member[Value]
    """The scores behind the labels, [samples, classes].

    Output 1. Type: float.
    """
    base_values: AttributeMember[tuple[float, ...] | None]
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """
    class_ids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the class that it goes to.

    Optional attribute.
    """
    class_nodeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the leaf that casts it.

    Optional attribute.
    """
    class_treeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, that leaf's tree.

    Optional attribute.
    """
    class_weights: AttributeMember[tuple[float, ...] | None]
    """For each vote, how much it adds.

    Optional attribute.
    """
    classlabels_int64s: AttributeMember[tuple[int, ...] | None]
    """The label of each class, if integers.

    Optional attribute.
    """
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    """The label of each class, if strings.

    Optional attribute.
    """
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test fails.

    Optional attribute.
    """
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    """For each node, the column of `X` that it tests.

    Optional attribute.
    """
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """
    nodes_modes: AttributeMember[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ]
    """For each node, how feature and threshold are compared, or `LEAF`.

    Optional attribute.
    """
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    """Each node's number within its tree.

    Optional attribute.
    """
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    """For each node, its tree's number.

    Optional attribute.
    """
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test passes.

    Optional attribute.
    """
    nodes_values: AttributeMember[tuple[float, ...] | None]
    """For each node, the threshold of its test.

    Optional attribute.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        base_values: Sequence[float] | None = None,
        class_ids: Sequence[int] | None = None,
        class_nodeids: Sequence[int] | None = None,
        class_treeids: Sequence[int] | None = None,
        class_weights: Sequence[float] | None = None,
        classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
        nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None,
        nodes_hitrates: Sequence[float] | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Sequence[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ]
        ]
        | None = None,
        nodes_nodeids: Sequence[int] | None = None,
        nodes_treeids: Sequence[int] | None = None,
        nodes_truenodeids: Sequence[int] | None = None,
        nodes_values: Sequence[float] | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleClassifier(X) -> Y, Z`. Raises `OperatorError`.

        Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced
        it.

        Args:
            X: The features, [samples, features].
            base_values: A starting score for each class or target, to which the trees add.
            class_ids: For each vote, the class that it goes to.
            class_nodeids: For each vote, the leaf that casts it.
            class_treeids: For each vote, that leaf's tree.
            class_weights: For each vote, how much it adds.
            classlabels_int64s: The label of each class, if integers.
            classlabels_strings: The label of each class, if strings.
            nodes_falsenodeids: For each node, the child taken when its test fails.
            nodes_featureids: For each node, the column of `X` that it tests.
            nodes_hitrates: How often each node is reached; only a hint for speed.
            nodes_missing_value_tracks_true: For each node, 1 if a NaN passes its test.
            nodes_modes: For each node, how feature and threshold are compared, or `LEAF`.
            nodes_nodeids: Each node's number within its tree.
            nodes_treeids: For each node, its tree's number.
            nodes_truenodeids: For each node, the child taken when its test passes.
            nodes_values: For each node, the threshold of its test.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
        """

class TreeEnsembleClassifier_3(Operator):
    """Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced it.

    `TreeEnsembleClassifier(X) -> Y, Z`, version 3.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T1`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The winning label of each sample.

    Output 0. Type `T2`: int64, string.
    """
    Z: Member[Value]
    """The scores behind the labels, [samples, classes].

    Output 1. Type: float.
    """
    base_values: AttributeMember[tuple[float, ...] | None]
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """
    base_values_as_tensor: AttributeMember[Tensor | None]
    """`base_values` as a tensor, which can hold doubles.

    Optional attribute.
    """
    class_ids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the class that it goes to.

    Optional attribute.
    """
    class_nodeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the leaf that casts it.

    Optional attribute.
    """
    class_treeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, that leaf's tree.

    Optional attribute.
    """
    class_weights: AttributeMember[tuple[float, ...] | None]
    """For each vote, how much it adds.

    Optional attribute.
    """
    class_weights_as_tensor: AttributeMember[Tensor | None]
    """`class_weights` as a tensor, which can hold doubles.

    Optional attribute.
    """
    classlabels_int64s: AttributeMember[tuple[int, ...] | None]
    """The label of each class, if integers.

    Optional attribute.
    """
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    """The label of each class, if strings.

    Optional attribute.
    """
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test fails.

    Optional attribute.
    """
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    """For each node, the column of `X` that it tests.

    Optional attribute.
    """
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """
    nodes_hitrates_as_tensor: AttributeMember[Tensor | None]
    """`nodes_hitrates` as a tensor, which can hold doubles.

    Optional attribute.
    """
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """
    nodes_modes: AttributeMember[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ]
    """For each node, how feature and threshold are compared, or `LEAF`.

    Optional attribute.
    """
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    """Each node's number within its tree.

    Optional attribute.
    """
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    """For each node, its tree's number.

    Optional attribute.
    """
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test passes.

    Optional attribute.
    """
    nodes_values: AttributeMember[tuple[float, ...] | None]
    """For each node, the threshold of its test.

    Optional attribute.
    """
    nodes_values_as_tensor: AttributeMember[Tensor | None]
    """`nodes_values` as a tensor, which can hold doubles.

    Optional attribute.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        base_values: Sequence[float] | None = None,
        base_values_as_tensor: Tensor | None = None,
        class_ids: Sequence[int] | None = None,
        class_nodeids: Sequence[int] | None = None,
        class_treeids: Sequence[int] | None = None,
        class_weights: Sequence[float] | None = None,
        class_weights_as_tensor: Tensor | None = None,
        classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
        nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None,
        nodes_hitrates: Sequence[float] | None = None,
        nodes_hitrates_as_tensor: Tensor | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Sequence[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ]
        ]
        | None = None,
        nodes_nodeids: Sequence[int] | None = None,
        nodes_treeids: Sequence[int] | None = None,
        nodes_truenodeids: Sequence[int] | None = None,
        nodes_values: Sequence[float] | None = None,
        nodes_values_as_tensor: Tensor | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleClassifier(X) -> Y, Z`. Raises `OperatorError`.

        Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced
        it.

        Args:
            X: The features, [samples, features].
            base_values: A starting score for each class or target, to which the trees add.
            base_values_as_tensor: `base_values` as a tensor, which can hold doubles.
            class_ids: For each vote, the class that it goes to.
            class_nodeids: For each vote, the leaf that casts it.
            class_treeids: For each vote, that leaf's tree.
            class_weights: For each vote, how much it adds.
            class_weights_as_tensor: `class_weights` as a tensor, which can hold doubles.
            classlabels_int64s: The label of each class, if integers.
            classlabels_strings: The label of each class, if strings.
            nodes_falsenodeids: For each node, the child taken when its test fails.
            nodes_featureids: For each node, the column of `X` that it tests.
            nodes_hitrates: How often each node is reached; only a hint for speed.
            nodes_hitrates_as_tensor: `nodes_hitrates` as a tensor, which can hold doubles.
            nodes_missing_value_tracks_true: For each node, 1 if a NaN passes its test.
            nodes_modes: For each node, how feature and threshold are compared, or `LEAF`.
            nodes_nodeids: Each node's number within its tree.
            nodes_treeids: For each node, its tree's number.
            nodes_truenodeids: For each node, the child taken when its test passes.
            nodes_values: For each node, the threshold of its test.
            nodes_values_as_tensor: `nodes_values` as a tensor, which can hold doubles.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
        """

class TreeEnsembleClassifier_5(Operator):
    """Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced it.

    `TreeEnsembleClassifier(X) -> Y, Z`, version 5. Deprecated from opset 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T1`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The winning label of each sample.

    Output 0. Type `T2`: int64, string.
    """
    Z: Member[Value]
    """The scores behind the labels, [samples, classes].

    Output 1. Type: float.
    """
    base_values: AttributeMember[tuple[float, ...] | None]
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """
    base_values_as_tensor: AttributeMember[Tensor | None]
    """`base_values` as a tensor, which can hold doubles.

    Optional attribute.
    """
    class_ids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the class that it goes to.

    Optional attribute.
    """
    class_nodeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the leaf that casts it.

    Optional attribute.
    """
    class_treeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, that leaf's tree.

    Optional attribute.
    """
    class_weights: AttributeMember[tuple[float, ...] | None]
    """For each vote, how much it adds.

    Optional attribute.
    """
    class_weights_as_tensor: AttributeMember[Tensor | None]
    """`class_weights` as a tensor, which can hold doubles.

    Optional attribute.
    """
    classlabels_int64s: AttributeMember[tuple[int, ...] | None]
    """The label of each class, if integers.

    Optional attribute.
    """
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    """The label of each class, if strings.

    Optional attribute.
    """
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test fails.

    Optional attribute.
    """
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    """For each node, the column of `X` that it tests.

    Optional attribute.
    """
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """
    nodes_hitrates_as_tensor: AttributeMember[Tensor | None]
    """`nodes_hitrates` as a tensor, which can hold doubles.

    Optional attribute.
    """
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """
    nodes_modes: AttributeMember[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ]
    """For each node, how feature and threshold are compared, or `LEAF`.

    Optional attribute.
    """
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    """Each node's number within its tree.

    Optional attribute.
    """
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    """For each node, its tree's number.

    Optional attribute.
    """
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test passes.

    Optional attribute.
    """
    nodes_values: AttributeMember[tuple[float, ...] | None]
    """For each node, the threshold of its test.

    Optional attribute.
    """
    nodes_values_as_tensor: AttributeMember[Tensor | None]
    """`nodes_values` as a tensor, which can hold doubles.

    Optional attribute.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        base_values: Sequence[float] | None = None,
        base_values_as_tensor: Tensor | None = None,
        class_ids: Sequence[int] | None = None,
        class_nodeids: Sequence[int] | None = None,
        class_treeids: Sequence[int] | None = None,
        class_weights: Sequence[float] | None = None,
        class_weights_as_tensor: Tensor | None = None,
        classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
        nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None,
        nodes_hitrates: Sequence[float] | None = None,
        nodes_hitrates_as_tensor: Tensor | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Sequence[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ]
        ]
        | None = None,
        nodes_nodeids: Sequence[int] | None = None,
        nodes_treeids: Sequence[int] | None = None,
        nodes_truenodeids: Sequence[int] | None = None,
        nodes_values: Sequence[float] | None = None,
        nodes_values_as_tensor: Tensor | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleClassifier(X) -> Y, Z`. Raises `OperatorError`.

        Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced
        it.

        Args:
            X: The features, [samples, features].
            base_values: A starting score for each class or target, to which the trees add.
            base_values_as_tensor: `base_values` as a tensor, which can hold doubles.
            class_ids: For each vote, the class that it goes to.
            class_nodeids: For each vote, the leaf that casts it.
            class_treeids: For each vote, that leaf's tree.
            class_weights: For each vote, how much it adds.
            class_weights_as_tensor: `class_weights` as a tensor, which can hold doubles.
            classlabels_int64s: The label of each class, if integers.
            classlabels_strings: The label of each class, if strings.
            nodes_falsenodeids: For each node, the child taken when its test fails.
            nodes_featureids: For each node, the column of `X` that it tests.
            nodes_hitrates: How often each node is reached; only a hint for speed.
            nodes_hitrates_as_tensor: `nodes_hitrates` as a tensor, which can hold doubles.
            nodes_missing_value_tracks_true: For each node, 1 if a NaN passes its test.
            nodes_modes: For each node, how feature and threshold are compared, or `LEAF`.
            nodes_nodeids: Each node's number within its tree.
            nodes_treeids: For each node, its tree's number.
            nodes_truenodeids: For each node, the child taken when its test passes.
            nodes_values: For each node, the threshold of its test.
            nodes_values_as_tensor: `nodes_values` as a tensor, which can hold doubles.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
        """

class TreeEnsembleRegressor(Operator):
    """Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has replaced
    it.

    `TreeEnsembleRegressor(X) -> Y`, in any opset. Its versions: 1, 3, 5. Deprecated from
    opset 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleRegressor.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The predictions, [samples, targets].

    Output 0. Type: float.
    """
    aggregate_function: AttributeMember[Literal["AVERAGE", "SUM", "MIN", "MAX"]]
    """How the trees' answers for one target are merged.

    Attribute, by default 'SUM'.
    """
    base_values: AttributeMember[tuple[float, ...] | None]
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """
    base_values_as_tensor: AttributeMember[Tensor | None]
    """`base_values` as a tensor, which can hold doubles.

    From opset 1: absent (None). From opset 3: optional attribute.
    """
    n_targets: AttributeMember[int | None]
    """How many values are predicted for a sample.

    Optional attribute.
    """
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test fails.

    Optional attribute.
    """
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    """For each node, the column of `X` that it tests.

    Optional attribute.
    """
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """
    nodes_hitrates_as_tensor: AttributeMember[Tensor | None]
    """`nodes_hitrates` as a tensor, which can hold doubles.

    From opset 1: absent (None). From opset 3: optional attribute.
    """
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """
    nodes_modes: AttributeMember[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ]
    """For each node, how feature and threshold are compared, or `LEAF`.

    Optional attribute.
    """
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    """Each node's number within its tree.

    Optional attribute.
    """
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    """For each node, its tree's number.

    Optional attribute.
    """
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test passes.

    Optional attribute.
    """
    nodes_values: AttributeMember[tuple[float, ...] | None]
    """For each node, the threshold of its test.

    Optional attribute.
    """
    nodes_values_as_tensor: AttributeMember[Tensor | None]
    """`nodes_values` as a tensor, which can hold doubles.

    From opset 1: absent (None). From opset 3: optional attribute.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """
    target_ids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the column of `Y` that it goes to.

    Optional attribute.
    """
    target_nodeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the leaf that casts it.

    Optional attribute.
    """
    target_treeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, that leaf's tree.

    Optional attribute.
    """
    target_weights: AttributeMember[tuple[float, ...] | None]
    """For each vote, its value.

    Optional attribute.
    """
    target_weights_as_tensor: AttributeMember[Tensor | None]
    """`target_weights` as a tensor, which can hold doubles.

    From opset 1: absent (None). From opset 3: optional attribute.
    """

class TreeEnsembleRegressor_1(Operator):
    """Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has replaced
    it.

    `TreeEnsembleRegressor(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleRegressor.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The predictions, [samples, targets].

    Output 0. Type: float.
    """
    aggregate_function: AttributeMember[Literal["AVERAGE", "SUM", "MIN", "MAX"]]
    """How the trees' answers for one target are merged.

    Attribute, by default 'SUM'.
    """
    base_values: AttributeMember[tuple[float, ...] | None]
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """
    n_targets: AttributeMember[int | None]
    """How many values are predicted for a sample.

    Optional attribute.
    """
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test fails.

    Optional attribute.
    """
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    """For each node, the column of `X` that it tests.

    Optional attribute.
    """
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """
    nodes_modes: AttributeMember[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ]
    """For each node, how feature and threshold are compared, or `LEAF`.

    Optional attribute.
    """
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    """Each node's number within its tree.

    Optional attribute.
    """
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    """For each node, its tree's number.

    Optional attribute.
    """
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test passes.

    Optional attribute.
    """
    nodes_values: AttributeMember[tuple[float, ...] | None]
    """For each node, the threshold of its test.

    Optional attribute.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """
    target_ids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the column of `Y` that it goes to.

    Optional attribute.
    """
    target_nodeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the leaf that casts it.

    Optional attribute.
    """
    target_treeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, that leaf's tree.

    Optional attribute.
    """
    target_weights: AttributeMember[tuple[float, ...] | None]
    """For each vote, its value.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        aggregate_function: Literal["AVERAGE", "SUM", "MIN", "MAX"] | None = None,
        base_values: Sequence[float] | None = None,
        n_targets: int | None = None,
        nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None,
        nodes_hitrates: Sequence[float] | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Sequence[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ]
        ]
        | None = None,
        nodes_nodeids: Sequence[int] | None = None,
        nodes_treeids: Sequence[int] | None = None,
        nodes_truenodeids: Sequence[int] | None = None,
        nodes_values: Sequence[float] | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
        target_ids: Sequence[int] | None = None,
        target_nodeids: Sequence[int] | None = None,
        target_treeids: Sequence[int] | None = None,
        target_weights: Sequence[float] | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleRegressor(X) -> Y`. Raises `OperatorError`.

        Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has
        replaced it.

        Args:
            X: The features, [samples, features].
            aggregate_function: How the trees' answers for one target are merged.
            base_values: A starting score for each class or target, to which the trees add.
            n_targets: How many values are predicted for a sample.
            nodes_falsenodeids: For each node, the child taken when its test fails.
            nodes_featureids: For each node, the column of `X` that it tests.
            nodes_hitrates: How often each node is reached; only a hint for speed.
            nodes_missing_value_tracks_true: For each node, 1 if a NaN passes its test.
            nodes_modes: For each node, how feature and threshold are compared, or `LEAF`.
            nodes_nodeids: Each node's number within its tree.
            nodes_treeids: For each node, its tree's number.
            nodes_truenodeids: For each node, the child taken when its test passes.
            nodes_values: For each node, the threshold of its test.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
            target_ids: For each vote, the column of `Y` that it goes to.
            target_nodeids: For each vote, the leaf that casts it.
            target_treeids: For each vote, that leaf's tree.
            target_weights: For each vote, its value.
        """

class TreeEnsembleRegressor_3(Operator):
    """Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has replaced
    it.

    `TreeEnsembleRegressor(X) -> Y`, version 3.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleRegressor.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The predictions, [samples, targets].

    Output 0. Type: float.
    """
    aggregate_function: AttributeMember[Literal["AVERAGE", "SUM", "MIN", "MAX"]]
    """How the trees' answers for one target are merged.

    Attribute, by default 'SUM'.
    """
    base_values: AttributeMember[tuple[float, ...] | None]
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """
    base_values_as_tensor: AttributeMember[Tensor | None]
    """`base_values` as a tensor, which can hold doubles.

    Optional attribute.
    """
    n_targets: AttributeMember[int | None]
    """How many values are predicted for a sample.

    Optional attribute.
    """
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test fails.

    Optional attribute.
    """
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    """For each node, the column of `X` that it tests.

    Optional attribute.
    """
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """
    nodes_hitrates_as_tensor: AttributeMember[Tensor | None]
    """`nodes_hitrates` as a tensor, which can hold doubles.

    Optional attribute.
    """
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """
    nodes_modes: AttributeMember[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ]
    """For each node, how feature and threshold are compared, or `LEAF`.

    Optional attribute.
    """
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    """Each node's number within its tree.

    Optional attribute.
    """
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    """For each node, its tree's number.

    Optional attribute.
    """
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test passes.

    Optional attribute.
    """
    nodes_values: AttributeMember[tuple[float, ...] | None]
    """For each node, the threshold of its test.

    Optional attribute.
    """
    nodes_values_as_tensor: AttributeMember[Tensor | None]
    """`nodes_values` as a tensor, which can hold doubles.

    Optional attribute.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """
    target_ids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the column of `Y` that it goes to.

    Optional attribute.
    """
    target_nodeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the leaf that casts it.

    Optional attribute.
    """
    target_treeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, that leaf's tree.

    Optional attribute.
    """
    target_weights: AttributeMember[tuple[float, ...] | None]
    """For each vote, its value.

    Optional attribute.
    """
    target_weights_as_tensor: AttributeMember[Tensor | None]
    """`target_weights` as a tensor, which can hold doubles.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        aggregate_function: Literal["AVERAGE", "SUM", "MIN", "MAX"] | None = None,
        base_values: Sequence[float] | None = None,
        base_values_as_tensor: Tensor | None = None,
        n_targets: int | None = None,
        nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None,
        nodes_hitrates: Sequence[float] | None = None,
        nodes_hitrates_as_tensor: Tensor | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Sequence[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ]
        ]
        | None = None,
        nodes_nodeids: Sequence[int] | None = None,
        nodes_treeids: Sequence[int] | None = None,
        nodes_truenodeids: Sequence[int] | None = None,
        nodes_values: Sequence[float] | None = None,
        nodes_values_as_tensor: Tensor | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
        target_ids: Sequence[int] | None = None,
        target_nodeids: Sequence[int] | None = None,
        target_treeids: Sequence[int] | None = None,
        target_weights: Sequence[float] | None = None,
        target_weights_as_tensor: Tensor | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleRegressor(X) -> Y`. Raises `OperatorError`.

        Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has
        replaced it.

        Args:
            X: The features, [samples, features].
            aggregate_function: How the trees' answers for one target are merged.
            base_values: A starting score for each class or target, to which the trees add.
            base_values_as_tensor: `base_values` as a tensor, which can hold doubles.
            n_targets: How many values are predicted for a sample.
            nodes_falsenodeids: For each node, the child taken when its test fails.
            nodes_featureids: For each node, the column of `X` that it tests.
            nodes_hitrates: How often each node is reached; only a hint for speed.
            nodes_hitrates_as_tensor: `nodes_hitrates` as a tensor, which can hold doubles.
            nodes_missing_value_tracks_true: For each node, 1 if a NaN passes its test.
            nodes_modes: For each node, how feature and threshold are compared, or `LEAF`.
            nodes_nodeids: Each node's number within its tree.
            nodes_treeids: For each node, its tree's number.
            nodes_truenodeids: For each node, the child taken when its test passes.
            nodes_values: For each node, the threshold of its test.
            nodes_values_as_tensor: `nodes_values` as a tensor, which can hold doubles.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
            target_ids: For each vote, the column of `Y` that it goes to.
            target_nodeids: For each vote, the leaf that casts it.
            target_treeids: For each vote, that leaf's tree.
            target_weights: For each vote, its value.
            target_weights_as_tensor: `target_weights` as a tensor, which can hold doubles.
        """

class TreeEnsembleRegressor_5(Operator):
    """Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has replaced
    it.

    `TreeEnsembleRegressor(X) -> Y`, version 5. Deprecated from opset 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleRegressor.html
    """

    X: Member[Value]
    """The features, [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """
    Y: Member[Value]
    """The predictions, [samples, targets].

    Output 0. Type: float.
    """
    aggregate_function: AttributeMember[Literal["AVERAGE", "SUM", "MIN", "MAX"]]
    """How the trees' answers for one target are merged.

    Attribute, by default 'SUM'.
    """
    base_values: AttributeMember[tuple[float, ...] | None]
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """
    base_values_as_tensor: AttributeMember[Tensor | None]
    """`base_values` as a tensor, which can hold doubles.

    Optional attribute.
    """
    n_targets: AttributeMember[int | None]
    """How many values are predicted for a sample.

    Optional attribute.
    """
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test fails.

    Optional attribute.
    """
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    """For each node, the column of `X` that it tests.

    Optional attribute.
    """
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """
    nodes_hitrates_as_tensor: AttributeMember[Tensor | None]
    """`nodes_hitrates` as a tensor, which can hold doubles.

    Optional attribute.
    """
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """
    nodes_modes: AttributeMember[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ]
    """For each node, how feature and threshold are compared, or `LEAF`.

    Optional attribute.
    """
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    """Each node's number within its tree.

    Optional attribute.
    """
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    """For each node, its tree's number.

    Optional attribute.
    """
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    """For each node, the child taken when its test passes.

    Optional attribute.
    """
    nodes_values: AttributeMember[tuple[float, ...] | None]
    """For each node, the threshold of its test.

    Optional attribute.
    """
    nodes_values_as_tensor: AttributeMember[Tensor | None]
    """`nodes_values` as a tensor, which can hold doubles.

    Optional attribute.
    """
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """
    target_ids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the column of `Y` that it goes to.

    Optional attribute.
    """
    target_nodeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, the leaf that casts it.

    Optional attribute.
    """
    target_treeids: AttributeMember[tuple[int, ...] | None]
    """For each vote, that leaf's tree.

    Optional attribute.
    """
    target_weights: AttributeMember[tuple[float, ...] | None]
    """For each vote, its value.

    Optional attribute.
    """
    target_weights_as_tensor: AttributeMember[Tensor | None]
    """`target_weights` as a tensor, which can hold doubles.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        aggregate_function: Literal["AVERAGE", "SUM", "MIN", "MAX"] | None = None,
        base_values: Sequence[float] | None = None,
        base_values_as_tensor: Tensor | None = None,
        n_targets: int | None = None,
        nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None,
        nodes_hitrates: Sequence[float] | None = None,
        nodes_hitrates_as_tensor: Tensor | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Sequence[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ]
        ]
        | None = None,
        nodes_nodeids: Sequence[int] | None = None,
        nodes_treeids: Sequence[int] | None = None,
        nodes_truenodeids: Sequence[int] | None = None,
        nodes_values: Sequence[float] | None = None,
        nodes_values_as_tensor: Tensor | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
        target_ids: Sequence[int] | None = None,
        target_nodeids: Sequence[int] | None = None,
        target_treeids: Sequence[int] | None = None,
        target_weights: Sequence[float] | None = None,
        target_weights_as_tensor: Tensor | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleRegressor(X) -> Y`. Raises `OperatorError`.

        Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has
        replaced it.

        Args:
            X: The features, [samples, features].
            aggregate_function: How the trees' answers for one target are merged.
            base_values: A starting score for each class or target, to which the trees add.
            base_values_as_tensor: `base_values` as a tensor, which can hold doubles.
            n_targets: How many values are predicted for a sample.
            nodes_falsenodeids: For each node, the child taken when its test fails.
            nodes_featureids: For each node, the column of `X` that it tests.
            nodes_hitrates: How often each node is reached; only a hint for speed.
            nodes_hitrates_as_tensor: `nodes_hitrates` as a tensor, which can hold doubles.
            nodes_missing_value_tracks_true: For each node, 1 if a NaN passes its test.
            nodes_modes: For each node, how feature and threshold are compared, or `LEAF`.
            nodes_nodeids: Each node's number within its tree.
            nodes_treeids: For each node, its tree's number.
            nodes_truenodeids: For each node, the child taken when its test passes.
            nodes_values: For each node, the threshold of its test.
            nodes_values_as_tensor: `nodes_values` as a tensor, which can hold doubles.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
            target_ids: For each vote, the column of `Y` that it goes to.
            target_nodeids: For each vote, the leaf that casts it.
            target_treeids: For each vote, that leaf's tree.
            target_weights: For each vote, its value.
            target_weights_as_tensor: `target_weights` as a tensor, which can hold doubles.
        """

class ZipMap(Operator):
    """Turns each row of scores into a map from class label to score.

    `ZipMap(X) -> Z`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_ZipMap.html
    """

    X: Member[Value]
    """The scores, [samples, classes].

    Input 0. Type: float.
    """
    Z: Member[Value]
    """A list with a map for each sample.

    Output 0. Type `T`: seq(map(int64, float)); seq(map(string, float)).
    """
    classlabels_int64s: AttributeMember[tuple[int, ...] | None]
    """The label of each column, if integers.

    Optional attribute.
    """
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    """The label of each column, if strings.

    Optional attribute.
    """

class ZipMap_1(Operator):
    """Turns each row of scores into a map from class label to score.

    `ZipMap(X) -> Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_ZipMap.html
    """

    X: Member[Value]
    """The scores, [samples, classes].

    Input 0. Type: float.
    """
    Z: Member[Value]
    """A list with a map for each sample.

    Output 0. Type `T`: seq(map(int64, float)); seq(map(string, float)).
    """
    classlabels_int64s: AttributeMember[tuple[int, ...] | None]
    """The label of each column, if integers.

    Optional attribute.
    """
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    """The label of each column, if strings.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
    ) -> NodeProto:
        """A checked node `ZipMap(X) -> Z`. Raises `OperatorError`.

        Turns each row of scores into a map from class label to score.

        Args:
            X: The scores, [samples, classes].
            classlabels_int64s: The label of each column, if integers.
            classlabels_strings: The label of each column, if strings.
        """
