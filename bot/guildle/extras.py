"""Telling someone how to add an optional part, with the tool that installed Guildle."""

import sys
from importlib.util import find_spec
from pathlib import Path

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
        command = f'{"pip" if find_spec("pip") else "uv pip"} install ".[{extra}]"'
    return f"In the project's folder, run: {command}"
