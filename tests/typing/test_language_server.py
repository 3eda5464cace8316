"""What an editor shows, asked of basedpyright's language server."""

import itertools
import json
import subprocess
import sys
import threading
from pathlib import Path

import pytest

SOURCE = """import onnxtyped as ot
from onnxtyped import expr, ops
model = ot.load("m.onnx")
conv = next(model.find(ops.Conv))
conv.W
conv.auto_pad
ops.ms.MatMulNBits.block_size
expr.v21.Softmax
model.graph.nodes[0].op_type
model.proto.ir_version
"""


class Server:
    def __init__(self, process, folder):
        self.process, self.numbers, self.uri = (
            process,
            itertools.count(1),
            (folder / "use.py").as_uri(),
        )
        capabilities = {"workspace": {"configuration": True}}
        self.request(
            "initialize", rootUri=folder.as_uri(), processId=None, capabilities=capabilities
        )
        self.send(method="initialized", params={})
        document = {"uri": self.uri, "languageId": "python", "version": 1, "text": SOURCE}
        self.send(method="textDocument/didOpen", params={"textDocument": document})

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def request(self, method, **params):
        self.send(id=(number := next(self.numbers)), method=method, params=params)
        while True:
            length = int(self.process.stdout.readline().partition(b":")[2])
            self.process.stdout.readline()
            message = json.loads(self.process.stdout.read(length))
            if "method" not in message and message["id"] == number:
                return message["result"]
            if "id" in message:
                items = message.get("params", {}).get("items", [])
                settings = [
                    {"pythonPath": sys.executable} if i["section"] == "python" else {}
                    for i in items
                ]
                self.send(id=message["id"], result=settings or None)

    def ask(self, method, after):
        """The answer at the position just after the text `after`."""
        before = SOURCE[: SOURCE.rindex(after) + len(after)].split("\n")
        position = {"line": len(before) - 1, "character": len(before[-1])}
        return self.request(
            f"textDocument/{method}", textDocument={"uri": self.uri}, position=position
        )


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editor")
    (folder / "use.py").write_text(SOURCE)
    command = [Path(sys.executable).with_name("basedpyright-langserver"), "--stdio"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        watchdog = threading.Timer(240, process.kill)
        watchdog.start()
        try:
            yield (client := Server(process, folder))
            client.request("shutdown")
            client.send(method="exit")
        finally:
            watchdog.cancel()


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ("conv.", {"X", "W", "B", "Y", "auto_pad", "kernel_shape", "strides", "node"}),
        ("model.graph.nodes[0].", {"op_type", "inputs", "outputs", "attributes", "proto"}),
        ("find(ops.", {"Conv", "LeakyRelu", "v21", "ml", "ms"}),
    ],
)
def test_completion(server, after, expected):
    assert expected <= {item["label"] for item in server.ask("completion", after)["items"]}


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ("conv.auto", ["SAME_UPPER", "pads nothing", "by default 'NOTSET'"]),
        ("conv.W", ["The filters", "Input 1", "float, float16"]),
        ("MatMulNBits.bl", ["block", "Required attribute"]),
        ("ops.Co", ["Slides learned filters", "Conv(X, W, B?) -> Y", "onnx.ai/onnx/operators"]),
        ("expr.v21.Soft", ["into probabilities", "elements compete", "Var["]),
        ("proto.ir_", ["int | None", "The version of the file format"]),
    ],
)
def test_hover(server, after, expected):
    text = server.ask("hover", after)["contents"]["value"]
    assert all(part in text for part in expected), text


@pytest.mark.parametrize(("after", "file"), [("conv.auto", "op_conv.py"), ("].op_", "node.py")])
def test_go_to_definition(server, after, file):
    assert server.ask("definition", after)[0]["uri"].endswith(file)
