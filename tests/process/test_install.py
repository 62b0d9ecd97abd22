import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


async def test_a_built_wheel_plays_a_game_outside_the_checkout(launch, tmp_path):
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "-q"]
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "wheel", *offline, "-w", tmp_path, ROOT], check=True)
    site = tmp_path / "site"
    subprocess.run([*pip, "install", *offline, "--target", site, *tmp_path.glob("*.whl")], check=True)
    assert {path.parent.name for path in site.glob("*/__init__.py")} == {
        "guildle",
        "guildle_cogs",
        "guildle_migrations",
    }

    env = {"PYTHONPATH": str(site), "DATABASE_URL": "new.db"}
    async with launch(env, [sys.executable, str(site / "bin" / "guildle")]) as discord:
        assert "`SALET`" in (await discord.slash("wordle guess", word="salet")).text
        assert "left" in (await discord.slash("hint")).text
        board = await discord.click(await discord.slash("wordle giveup"), "Give up")
        assert "The word was" in board.text
