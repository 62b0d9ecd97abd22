"""Telling someone how to add an optional part, with the tool that installed Guildle."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from shutil import which

_EXTRAS = {"demo": "simcord", "postgres": "asyncpg", "web": "selenium"}


def how_to_install(extra: str) -> str:
    # pipx and uv build the environment afresh, so the extras already there must be named again.
    wanted = ",".join(name for name, module in _EXTRAS.items() if name == extra or find_spec(module))
    environment = Path(sys.prefix)
    if (environment / "pipx_metadata.json").exists():
        command = f'pipx install --force ".[{wanted}]"'
    elif (environment / "uv-receipt.toml").exists():
        command = f'uv tool install --force ".[{wanted}]"'
    else:
        command = f'{_pip(environment)} install ".[{extra}]"'
    return f"In the project's folder, run: {command}"


def _pip(environment: Path) -> str:
    """The manual never activates the environment, so a bare ``pip`` would install somewhere else."""
    if not find_spec("pip"):
        return "uv pip"
    own = which("pip", path=environment / ("Scripts" if os.name == "nt" else "bin"))
    if own is None or own == which("pip"):
        return "pip"
    return str(Path(own).relative_to(Path.cwd())) if Path(own).is_relative_to(Path.cwd()) else own
