import gc
import os
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import onnxtyped as ot
from onnxtyped._cli import main
from tests.support import SAMPLE, SHARED
from tools import downloads

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("ONNXTYPED_EXAMPLES", "40")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("ONNXTYPED_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"a skip is a failure here: {report.longrepr}"
    return report


def _fetched(fetch, *arguments):
    try:
        return fetch(*arguments)
    except downloads.Unavailable as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def shared() -> Path:
    if not SHARED.is_dir():
        pytest.skip("the test data in ../shared/data is not here")
    return SHARED


@pytest.fixture(scope="session")
def mnist_path(shared):
    return shared / "mnist" / "mnist-12.onnx"


@pytest.fixture
def mnist(mnist_path):
    return ot.load(mnist_path)


@pytest.fixture(scope="session")
def real_models(shared):
    paths = sorted((shared / "real").rglob("*.onnx"))
    assert len(paths) == 92
    return paths


@pytest.fixture(scope="session")
def exports(shared):
    paths = sorted((shared / "exports").glob("*.onnx"))
    assert len(paths) == 16
    return paths


@pytest.fixture(scope="session")
def backend():
    return _fetched(downloads.backend_suite)


@pytest.fixture(scope="session")
def backend_models(backend):
    paths = sorted(backend.rglob("*.onnx"))
    assert len(paths) == 1914
    return paths


@pytest.fixture(scope="session")
def minilm_path():
    return _fetched(downloads.model, "minilm")


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder that holds the sample as m.onnx."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("COLUMNS", raising=False)
    monkeypatch.setattr(gc, "set_threshold", lambda threshold: None)
    shutil.copy(SAMPLE, "m.onnx")

    def run(line, status=0):
        monkeypatch.setattr(sys, "argv", ["onnxtyped", *shlex.split(line)])
        with pytest.raises(SystemExit) as caught:
            main()
        output = capsys.readouterr()
        assert caught.value.code == status, output
        return output

    return run
