"""The student's notebook, run by a real kernel."""

import re

import nbformat
from nbclient import NotebookClient

from tests.examples.running import EXAMPLES


def test_it_runs_and_shows_what_its_text_says(tmp_path, monkeypatch):
    for name in "IPYTHONDIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_DATA_DIR":
        monkeypatch.setenv(name, str(tmp_path))
    notebook = nbformat.read(EXAMPLES / "first_steps.ipynb", as_version=4)
    NotebookClient(notebook, startup_timeout=300).execute(cwd=tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    results = [output.data for output in outputs if output.output_type == "execute_result"]
    kinds = [(each.get("image/svg+xml") or each["text/html"])[:4] for each in results]
    assert kinds == ["<svg", "<svg", "<ifr", "<ifr", "<ifr", "<ifr", "<tab", "<ifr"]

    printed = "".join(output.get("text", "") for output in outputs)
    follower, explorer = re.findall(r"(\d+) of (\d+) gold, (\d+) of 48 cells", printed)
    assert 0 < int(follower[0]) < int(follower[1])
    assert explorer == (follower[1], follower[1], "48")
    ranking = [line.split()[1] for line in results[-2]["text/plain"].splitlines()[1:]]
    assert ranking == ["Explorer", "ReferenceBot", "WallFollower", "bumper"]
