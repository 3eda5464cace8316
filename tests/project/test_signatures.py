"""Walks every public signature: what it names can be imported, and is not `Any`."""

import ast
import contextlib
import re
import tomllib
from importlib import resources

import griffe
import pytest

import onnxtyped as ot
from tests.support import ROOT
from tools.reference import Reference, defined, meaning


@pytest.fixture(scope="module")
def reference():
    return Reference(griffe.load("onnxtyped", search_paths=[ROOT], allow_inspection=False))


def types_of(item):
    """The annotations that a user of `item` meets."""
    if isinstance(item, griffe.Function):
        for form in item.overloads or [item]:
            yield form.returns
            yield from (p.annotation for p in form.parameters if not p.name.startswith("_"))
    elif isinstance(item, griffe.Attribute):
        yield meaning(item) if "module-attribute" in item.labels else item.annotation
    else:
        for name, member in item.all_members.items():
            if not name.startswith("_") or (name.endswith("__") and "state" not in name):
                yield from types_of(defined(member))


def every_type(reference):
    for module, items in reference.modules.items():
        for name, item in items.items():
            found = (each for each in types_of(item) if isinstance(each, griffe.Expr))
            yield from ((f"{module}.{name}", each) for each in found)


def test_every_alias_can_be_imported(reference):
    hidden, seen = set(), 0
    for _, annotation in every_type(reference):
        for name in annotation.iterate(flat=True):
            with contextlib.suppress(AttributeError, KeyError, griffe.AliasResolutionError):
                item = defined(reference.package.modules_collection[name.canonical_path])
                is_alias = item.is_attribute and "TypeVar" not in item.source
                seen += is_alias
                hidden |= {item.path} - reference.public if is_alias else set()
    assert (hidden, seen > 100) == (set(), True)


def test_so_can_those_of_the_generated_operators(reference):
    generated = resources.files("onnxtyped_generated")
    files = [*generated.glob("expr/**/v*.py"), *generated.glob("ops/*/views.pyi")]
    assert len(files) > 25
    named = set()
    for tree in (ast.parse(file.read_text(encoding="utf-8")) for file in files):
        imports = (n for n in tree.body if isinstance(n, ast.ImportFrom))
        ours = {a.name for n in imports if n.module.startswith("onnxtyped._") for a in n.names}
        hints = (getattr(n, key, None) for n in ast.walk(tree) for key in ("annotation", "returns"))
        named |= ours & {getattr(n, "id", "") for h in hints if h for n in ast.walk(h)}
    public = {*ot.__all__, *ot.expr.__all__, *ot.ops.__all__, *ot.proto.__all__, *ot.typing.__all__}
    assert {name for name in named - public if not re.fullmatch(r"E|\w+T", name)} == set()
    assert len(named) > 20


def test_no_type_is_any(reference):
    """An array or a `Var` may leave its element type open."""
    texts = [(name, str(annotation)) for name, annotation in every_type(reference)]
    assert len(texts) > 1000
    open_element = re.compile(r"\b(NDArray|dtype|\w*Var|Outputs)\[Any\]")
    assert {(n, t) for n, t in texts if re.search(r"\bAny\b", open_element.sub("", t))} == set()


@pytest.mark.parametrize(
    ("extra", "stubs"), [("onnx", "types-protobuf"), ("pandas", "pandas-stubs")]
)
def test_an_extra_brings_the_stubs_without_which_its_classes_are_any(extra, stubs):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert stubs in project["optional-dependencies"][extra]


def test_every_progress_callback_has_one_signature(reference):
    functions = [i for items in reference.modules.values() for i in items.values() if i.is_function]
    found = [
        str(f.parameters["progress"].annotation) for f in functions if "progress" in f.parameters
    ]
    assert set(found) == {"Progress | None"} and len(found) >= 10
