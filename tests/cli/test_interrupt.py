import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
AS_A_COMMAND = f"import pkgutil; pkgutil.resolve_name({PROJECT['scripts']['guildle']!r})()"
AS_A_MODULE = "import runpy; runpy.run_module('guildle', run_name='__main__')"
CTRL_C_ON_IMPORT = """
from signal import SIGINT, raise_signal
import sys
sys.addaudithook(lambda event, args: event == "import" and args[0] == %r and raise_signal(SIGINT))
"""


@pytest.mark.parametrize("start", [AS_A_COMMAND, AS_A_MODULE], ids=["command", "module"])
@pytest.mark.parametrize("module", ["click", "discord"])
def test_ctrl_c_while_loading_prints_nothing(start, module, tmp_path):
    command = [sys.executable, "-c", CTRL_C_ON_IMPORT % module + start, "doctor"]
    ended = subprocess.run(command, cwd=tmp_path, env={}, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (-signal.SIGINT, "")
