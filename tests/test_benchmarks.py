import sys

import pytest

from benchmarks import __main__ as runner

RUNNABLE = 'import sys\nif __name__ == "__main__":\n    {}\n'


def test_one_command_runs_every_benchmark_and_names_those_that_fail(tmp_path, monkeypatch, capsys):
    folder = tmp_path / "benchmarks"
    folder.mkdir()
    (folder / "broken.py").write_text(RUNNABLE.format("sys.exit('it broke')"))
    (folder / "shared.py").write_text("raise RuntimeError")
    (folder / "solver.py").write_text(RUNNABLE.format("print('given', sys.argv[1])"))
    monkeypatch.setattr(runner, "FOLDER", folder)
    monkeypatch.setattr(sys, "argv", ["benchmarks", "--peer", "program"])
    with pytest.raises(SystemExit, match=r"^Failed: broken$"):
        runner.main()
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("it broke", "given --peer", "2/2"))
