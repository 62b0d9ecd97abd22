import sys

import pytest

from guildle.system import extras


@pytest.mark.parametrize(
    ("marker", "installed", "command"),
    [
        ("pipx_metadata.json", {"asyncpg"}, 'pipx install --force ".[demo,postgres]"'),
        ("uv-receipt.toml", set(), 'uv tool install --force ".[demo]"'),
        ("pyvenv.cfg", {"pip", "asyncpg"}, 'pip install ".[demo]"'),
        ("pyvenv.cfg", set(), 'uv pip install ".[demo]"'),
    ],
)
def test_the_advice_names_the_tool_that_installed_guildle(tmp_path, monkeypatch, marker, installed, command):
    (tmp_path / marker).touch()
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(extras, "find_spec", installed.__contains__)
    assert extras.how_to_install("demo").endswith(f"run: {command}")
