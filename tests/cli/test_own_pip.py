import sys

from guildle.system import extras


def test_the_advice_names_the_environments_pip_unless_that_is_on_the_path(tmp_path, monkeypatch):
    pip = tmp_path / ".venv" / "bin" / "pip"
    pip.parent.mkdir(parents=True)
    pip.touch(0o700)
    monkeypatch.setattr(sys, "prefix", str(tmp_path / ".venv"))
    monkeypatch.setattr(extras, "find_spec", {"pip"}.__contains__)
    monkeypatch.chdir(tmp_path)
    assert extras.how_to_install("demo").endswith('run: .venv/bin/pip install ".[demo]"')
    monkeypatch.setenv("PATH", str(pip.parent))
    assert extras.how_to_install("demo").endswith('run: pip install ".[demo]"')
