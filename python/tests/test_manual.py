import re
from pathlib import Path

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
