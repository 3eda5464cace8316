import re
from collections import defaultdict
from dataclasses import replace

import onnx.defs
import pytest
from onnxruntime.capi.onnxruntime_pybind11_state import get_all_operator_schema

from tests.support import ROOT
from tools.codegen.operator_docs import FOLDER, read_docs
from tools.codegen.operator_model import MICROSOFT, read_catalog

SCHEMAS = ROOT / "schemas"
RUN = 5
"""How many words in a row count as taken from upstream."""


@pytest.fixture(scope="module")
def operators():
    catalog = read_catalog(SCHEMAS)
    return [*catalog.operators, *catalog.runtime_operators]


@pytest.fixture(scope="module")
def docs(operators):
    return read_docs(SCHEMAS, operators)


@pytest.fixture(scope="module")
def ours(docs):
    return docs.summaries | docs.phrases


@pytest.fixture(scope="module")
def upstream():
    """Pairs of a key like ours and its doc string, from both onnx and onnxruntime."""
    pairs = []
    for schema in [*onnx.defs.get_all_schemas_with_history(), *get_all_operator_schema()]:
        key = schema.domain, schema.name, schema.since_version
        pairs.append((key, schema.doc or ""))
        for role, members in [
            ("input", schema.inputs),
            ("output", schema.outputs),
            ("attribute", schema.attributes.values()),
        ]:
            pairs += [((*key, role, member.name), member.description) for member in members]
    return pairs


def words(text):
    return re.findall(r"[a-z0-9]+", text.lower())


def prose(text):
    """Our words, less formulas and shapes: those are facts, with few ways to write them."""
    return words(re.sub(r"`[^`]*`|\[[^\]]*\]", " formulaorshape ", text))


def runs(sequence, length):
    return {" ".join(sequence[i : i + length]) for i in range(len(sequence) - length + 1)}


def borrowed(texts, upstream):
    theirs = set().union(*(runs(words(text), RUN) for text in {text for _, text in upstream}))
    return {text: shared for text in texts if (shared := runs(prose(text), RUN) & theirs)}


def reworded(text, original):
    """Whether half of our pairs of neighboring words, and at least three, are in the original."""
    pairs = runs(prose(text), 2)
    shared = pairs & runs(words(original), 2)
    return len(shared) >= max(3, len(pairs) / 2) or words(text) == words(original)


def test_no_run_of_words_is_in_any_upstream_doc_string(ours, upstream):
    assert borrowed({*ours.values()}, upstream) == {}


def test_no_text_is_a_rewording_of_upstreams_for_the_same_thing(ours, upstream):
    pairs = {(ours[key], text) for key, text in upstream if key in ours}
    assert {key for key, _ in upstream} >= ours.keys()
    assert {text for text, original in pairs if reworded(text, original)} == set()


def test_the_measures_catch_copying(upstream):
    original = onnx.defs.get_schema("Conv").attributes["group"].description
    assert borrowed([original.upper()], upstream)
    altered = " ".join("thing" if i % 5 == 4 else word for i, word in enumerate(words(original)))
    assert not borrowed([altered], upstream)
    assert reworded(altered, original)


def test_text_is_short_and_fit_for_a_docstring(ours):
    for text in {*ours.values()}:
        assert len(text) <= 170, text
        assert text.count("`") % 2 == 0, text
        assert not re.search(r'["\\]|\.\.$', text), text


def test_names_in_backticks_belong_to_the_operator(ours, operators):
    """A phrase shared by a family must not send the reader to a member that only others have."""
    members, choices = defaultdict(set), defaultdict(set)
    for operator in operators:
        key = operator.domain, operator.name
        for version in operator.versions:
            members[key] |= {
                m.name for m in (*version.inputs, *version.outputs, *version.attributes)
            }
            choices[key].update(*(setting.choices for setting in version.attributes))
    # A lower-case word without an underscore is a formula's variable as often as a member.
    names = {n for each in members.values() for n in each if "_" in n or not n.islower()}
    strays = {
        (key[1], name)
        for key, text in ours.items()
        for name in re.findall(r"`(\w+)`", text)
        if name in names and name not in members[key[:2]] | choices[key[:2]]
    }
    assert len(names) > 200 and len(ours) > 500 and strays == set()


def test_versions_share_text_until_the_meaning_changes(docs):
    first, second, third = (docs.summary("", "Softmax", version) for version in (1, 11, 13))
    assert first == second != third
    assert "matrix" in second
    assert "one axis" in third


def test_a_family_shares_a_phrase_unless_an_operator_has_its_own(docs):
    conv, pool, transposed = (
        docs.phrase("", name, 22, "attribute", "strides")
        for name in ("Conv", "MaxPool", "ConvTranspose")
    )
    assert conv == pool != transposed


def test_roles_and_domains_keep_equal_names_apart(docs):
    assert "keys" in docs.phrase(MICROSOFT, "MatMulNBitsQkv", 1, "output", "K")
    assert "features" in docs.phrase(MICROSOFT, "MatMulNBitsQkv", 1, "attribute", "K")
    assert docs.summary(MICROSOFT, "Attention", 1) != docs.summary("", "Attention", 23)


GOOD = '[common]\nX = "In."\n[Not]\n_ = "Negates."\nY = "Out."\n'


@pytest.fixture
def read(tmp_path, operators):
    """Reads the given files as the text of a catalog that has only Not."""
    (only,) = (operator for operator in operators if operator.name == "Not")
    (tmp_path / FOLDER).mkdir()

    def read(versions=(1,), **files):
        for name, text in files.items():
            (tmp_path / FOLDER / f"{name}.toml").write_text(text)
        history = tuple(replace(only.versions[0], since=since) for since in versions)
        return read_docs(tmp_path, [replace(only, versions=history)])

    return read


def test_an_override_holds_from_its_version_on(read):
    docs = read((1, 5, 7, 9), logic=GOOD + '"X@5" = "Later."\n"X:input@9" = "Last."')
    phrases = [docs.phrase("", "Not", version, "input", "X") for version in (1, 5, 7, 9)]
    assert phrases == ["In.", "Later.", "Later.", "Last."]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "schemas/operator-docs: add [Not] to its family's file"),
        (GOOD.replace('_ = "Negates."', ""), "logic.toml: [Not] needs _, a sentence on"),
        (GOOD.replace('X = "In."', ""), "logic.toml: [Not] needs a phrase for the input X"),
        (GOOD.replace("Y =", '"Y:input" ='), "logic.toml: [Not] needs a phrase for the output Y"),
        (GOOD + 'axis = "Stray."', "logic.toml: [Not] axis describes nothing"),
        (GOOD + '"Y@2" = "Too late."', "logic.toml: [Not] Y@2 describes nothing"),
        (GOOD + 'X = "Hides it."', "logic.toml: [common] X describes nothing"),
        (GOOD + '[ms.Not]\n_ = "Stray."', "logic.toml: [ms.Not] is no operator"),
        (GOOD.replace("Out.", "Out"), "logic.toml: [Not] Y must be one line of text"),
        (GOOD.replace("Out.", "Two\\nlines."), "logic.toml: [Not] Y must be one line of text"),
        (GOOD.replace('"Out."', "3"), "logic.toml: [Not] Y must be one line of text"),
        ('Y = "Loose."\n' + GOOD, "logic.toml: Y must stand in an operator's table"),
        (GOOD + "Y", "logic.toml: Expected '='"),
    ],
)
def test_a_fault_stops_the_generator_and_is_named(read, text, message):
    with pytest.raises(SystemExit, match=re.escape(message)):
        read(logic=text)


def test_an_operator_in_two_files_is_refused(read):
    with pytest.raises(SystemExit, match=r"second.toml: \[Not\] is in \S+first.toml too"):
        read(first=GOOD, second=GOOD)
