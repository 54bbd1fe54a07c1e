import re
from pathlib import Path

import nbclient
import nbformat

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_manuals_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    for example in examples:
        # Under this name the cluster's example only imports; test_cluster.py runs a cluster.
        exec(example, {"__name__": "example"})
    printed = capsys.readouterr().out
    assert printed.startswith(f"{5 * 10**29}\ngenerator\n6\n")
    assert "keeps both colours" in printed
    assert (tmp_path / "generator.svg").read_text(encoding="utf-8").count("Generation") > 2


def test_the_notebook_draws_its_figures(tmp_path, monkeypatch):
    monkeypatch.setenv("SOUPS", "100")
    notebook = nbformat.read(PAGE.parents[1] / "python/examples/which-colour-wins.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 4
