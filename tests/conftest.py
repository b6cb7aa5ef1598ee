import os
import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test may touch the real player's save, scores or settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("JAEGER_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def gl():
    # In a process of its own: pyglet picks its platform once, and only the test should do that.
    probe = "from jaeger_play.render.context import open_hidden_window; open_hidden_window()"
    try:
        failed = subprocess.run(
            [sys.executable, "-c", probe], capture_output=True, timeout=90
        ).returncode
    except subprocess.TimeoutExpired:  # Under Wine with no desktop, it never answers.
        failed = True
    if failed:
        pytest.skip(
            "needs OpenGL 3.3; on Debian or Ubuntu: apt install libegl1 libegl-mesa0 libgl1 "
            "libglx-mesa0 libgl1-mesa-dri libfreetype6 libfontconfig1 fonts-dejavu-core"
        )


def _fail_if_skipped(report):
    """CI installs all that the tests need, so a skip there is a test that silently stopped."""
    if report.skipped and os.environ.get("JAEGER_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))
