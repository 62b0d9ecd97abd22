import pytest
from click.testing import CliRunner

from guildle.cli import main


@pytest.fixture
def guildle(tmp_path, monkeypatch):
    """Runs the command in an empty folder. The empty token masks any real one."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", "")
    return lambda *arguments: CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)
