"""Models and tensors as compact HTML."""

from html import escape

from onnxtyped._display import inventory
from onnxtyped._display.summary import Facts, model_facts, tensor_contents, tensor_facts
from onnxtyped._support.text import printable
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError

_MOST_ELEMENTS = 1 << 22  # displaying a value must not read gigabytes
_LEFT = 'style="text-align:left"'


def _card(title: str, facts: Facts, rest: str) -> str:
    rows = "".join(
        f"<tr><th {_LEFT}>{escape(k)}</th><td {_LEFT}>{escape(v)}</td></tr>" for k, v in facts
    )
    content = f"<b>{title}</b><table>{rows}</table>{rest}"
    return f'<div class="tex2jax_ignore mathjax_ignore">{content}</div>'


def model_html(model: Model) -> str:
    operators = inventory.operators(model)._repr_html_()
    rest = inventory.signature(model)._repr_html_()
    rest += f"<details><summary>Operators</summary>{operators}</details>"
    return _card("ONNX model", model_facts(model), rest)


def tensor_html(tensor: Tensor | SparseTensor) -> str:
    facts, rest = tensor_facts(tensor), ""
    if tensor.size <= _MOST_ELEMENTS:
        try:
            more, preview = tensor_contents(tensor, 100)
            facts, rest = facts + more, f"<pre>{escape(preview)}</pre>"
        except OnnxError as error:
            facts.append(("unreadable", printable(str(error))))
    return _card(type(tensor).__name__, facts, rest)
