import onnx
import pytest

import onnxtyped as ot
from onnxtyped._schema.catalog import operator_names, signature_of, signatures
from onnxtyped.proto import DataType
from tests.support import python

FLOAT, INT64 = ot.TensorType(DataType.FLOAT), ot.TensorType(DataType.INT64, (2,))


def test_every_port_allows_what_onnx_says():
    schemas = onnx.defs.get_all_schemas_with_history()
    assert len(schemas) > 600
    for schema in schemas:
        ours = signature_of(schema.domain, schema.name, schema.since_version)
        assert ours.standard
        theirs = [*schema.inputs, *schema.outputs]
        for port, formal in zip(ours.inputs + ours.outputs, theirs, strict=True):
            tensors = {name for name in formal.types if name.startswith("tensor")}
            assert {f"tensor({d.name.lower()})" for d in port.allowed.elements} == tensors
            assert len(port.allowed.names) == len(formal.types)


@pytest.mark.parametrize(
    ("domain", "op_type", "value_type", "expected"),
    [
        ("", "Sqrt", FLOAT, True),
        ("", "Sqrt", INT64, False),
        ("", "Sqrt", None, True),
        ("", "Sqrt", ot.TensorType(DataType.UNDEFINED), True),
        ("", "Sqrt", ot.SequenceType(None), False),
        ("", "Sqrt", ot.SparseTensorType(DataType.FLOAT), False),
        ("", "Identity", ot.OptionalType(ot.SequenceType(INT64)), True),
        ("", "SequenceLength", ot.SequenceType(None), True),
        ("", "SequenceLength", ot.SequenceType(ot.SequenceType(None)), False),
        ("ai.onnx.ml", "CastMap", ot.MapType(DataType.INT64, FLOAT), True),
        ("ai.onnx.ml", "CastMap", ot.MapType(DataType.INT64, INT64), False),
        ("com.microsoft", "SparseToDenseMatMul", ot.SparseTensorType(DataType.FLOAT), True),
    ],
)
def test_a_port_refuses_only_what_is_ruled_out(domain, op_type, value_type, expected):
    assert signature_of(domain, op_type, None).inputs[0].allowed.takes(value_type) is expected


def test_a_variadic_port_stands_at_every_later_position():
    assert signature_of("", "Concat", 13).input_at(5).name == "inputs"
    assert signature_of("", "Relu", 13).output_at(1) is None


def test_onnxruntimes_operators_are_marked():
    assert not signature_of("", "SimplifiedLayerNormalization", 13).standard
    assert [(s.since, s.standard) for s in signatures("", "LayerNormalization")][:2] == [
        (1, False),
        (17, True),
    ]
    assert not signature_of("", "ImageScaler", 8).standard
    assert not signature_of("com.microsoft.nchwc", "ReorderInput", 1).standard
    names = operator_names("com.microsoft")
    assert "MatMulNBits" in names
    assert not any(signature_of("com.microsoft", name, 1).standard for name in names)
    assert signatures("com.example", "Relu") == signatures("", "Nothing") == ()


def test_signatures_need_no_view(tmp_path):
    program = (
        "import sys; from onnxtyped._schema.catalog import signatures; signatures('', 'Conv');"
        "print([m for m in sys.modules if '._operators' in m or '.op_' in m or m == 'numpy'])"
    )
    assert python("-c", program, cwd=tmp_path).stdout == "[]\n"
