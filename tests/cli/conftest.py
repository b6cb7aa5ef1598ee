import pytest
from click.testing import CliRunner

from jaeger_cli.gen import main


@pytest.fixture
def gen(tmp_path, monkeypatch):
    """Runs jaeger-gen in an empty folder, and checks that it ends as expected."""
    monkeypatch.chdir(tmp_path)

    def run(line, *, stdin=None, fails=False):
        result = CliRunner().invoke(main, line, input=stdin, catch_exceptions=False)
        assert (result.exit_code != 0) == fails, result.output
        return result

    return run
