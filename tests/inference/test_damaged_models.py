"""Inference takes any model: damage gives findings or less knowledge, never a crash."""

import os
import random

import numpy as np

import onnxtyped as ot
from onnxtyped import proto
from onnxtyped._graph import names
from onnxtyped._semantics.inference.engine import infer_model

NUMBERS = (0, -1, 1, 2, 3, -7, 64, 2**31, 2**63 - 1, -(2**63))


def damage(model, rng):
    graph = model.graph
    node = rng.choice([node for body in names.bodies(graph) for node in body.node])
    attribute = rng.choice(node.attribute or [proto.AttributeProto()])
    info = rng.choice(graph.input or [proto.ValueInfoProto()])
    tensor = info.type and info.type.tensor_type
    dims = tensor.shape.dim if tensor and tensor.shape else []
    match rng.randrange(9):
        case 0:
            attribute.i, attribute.f = rng.choice(NUMBERS), float("nan")
            attribute.t = attribute.g = None
        case 1:
            attribute.ints = rng.choices(NUMBERS, k=rng.choice((0, 1, len(attribute.ints))))
        case 2:
            node.attribute = [other for other in node.attribute if other is not attribute]
        case 3:
            node.input = rng.choices(["", "nowhere", *node.input], k=len(node.input))
        case 4:
            node.output = rng.choice((node.output[:-1], [*node.output, "more"]))
        case 5 if dims:
            dims.pop()
        case 6 if dims:
            size = rng.choice(({"dim_value": rng.choice(NUMBERS)}, {"dim_param": "n"}, {}))
            dims[rng.randrange(len(dims))] = proto.TensorShapeProtoDimension(**size)
        case 7 if tensor:
            tensor.shape = None
        case 8 if tensor and tensor.elem_type in (1, 7) and len(dims) < 2:
            count = min(dims[0].dim_value or 0, 9) if dims else 1
            dtype, more = (
                (np.int64, ()) if tensor.elem_type == 7 else (np.float32, (np.inf, np.nan))
            )
            array = np.array(rng.choices((*NUMBERS, *more), k=count), dtype)
            graph.input.remove(info)
            graph.initializer.append(
                ot.Tensor.from_numpy(array if dims else array[0], info.name).proto
            )


def test_damage_is_survived(backend_models):
    rng, found = random.Random(0), 0
    count = 15 * int(os.environ.get("ONNXTYPED_EXAMPLES", "40"))
    for path in rng.choices(backend_models, k=count):
        model = ot.load(path)
        for _ in range(rng.randint(1, 5)):
            damage(model.proto, rng)
        found += bool(infer_model(model.proto).findings)
        ot.encode(ot.infer_shapes(model))
    assert count // 4 < found < count
