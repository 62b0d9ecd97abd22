import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pytest


@pytest.fixture
def scratch():
    """With a short path, since Chromium puts a socket in it."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def start(*arguments, prelude="", **env):
    command = [sys.executable, "-c", f"{prelude}\nfrom guildle.cli import main; main()", "solve", *arguments]
    return subprocess.Popen(
        command, env=os.environ | env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )


def processes_using(folder):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (
                str(folder).encode()
                in (process / "cmdline").read_bytes() + (process / "environ").read_bytes()
            ):
                found.append(process.name)
    return found


def test_prints_the_rows_and_the_share_grid(installed, site):
    solver = start(site.url("nyt", word="crane", played="trace"), "--strategy", "best", "--hard")
    out, err = solver.communicate()
    assert (solver.returncode, err) == (0, "")
    assert out.startswith("⬛🟩🟩🟨🟩 TRACE\n")
    assert out.endswith("🟩🟩🟩🟩🟩 CRANE\n\n2/6*\n⬛🟩🟩🟨🟩\n🟩🟩🟩🟩🟩\n")


def test_a_loss_as_json(installed, site):
    played = ["fight", "light", "might", "night", "right"]
    solver = start(site.url("reactle", word="bight", played=",".join(played)), "--json")
    result = json.loads(solver.communicate()[0])
    assert (solver.returncode, result["solved"], result["guesses"][:5], result["rejected"]) == (
        1,
        False,
        played,
        [],
    )


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_no_browser_is_left_behind(installed, site, scratch, stop):
    solver = start(site.url("original", speed=1, word="geese"), TMPDIR=str(scratch))
    assert solver.stdout.readline()
    assert len(processes_using(scratch)) > 2
    solver.send_signal(stop)
    assert "Traceback" not in solver.communicate()[1]
    assert solver.returncode == 1
    for _ in range(100):
        if processes_using(scratch):
            time.sleep(0.05)
    assert processes_using(scratch) == []
    assert list(scratch.iterdir()) == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"CHROME_PATH": "/no/such/chrome"}, "No Chromium or Chrome was found at CHROME_PATH"),
        ({"PATH": "", "CHROME_PATH": ""}, "No Chromium or Chrome was found on PATH"),
        ({"CHROMEDRIVER_PATH": "/no/such/driver"}, "No chromedriver was found"),
        ({"prelude": "import sys; sys.modules['selenium'] = None"}, "needs the web extra"),
    ],
)
def test_something_missing_gets_one_line(site, options, message):
    solver = start(site.url("plain"), **options)
    [line] = solver.communicate()[1].splitlines()
    assert solver.returncode != 0
    assert message in line


def test_a_word_is_not_taken_for_an_address():
    solver = start("crane", CHROME_PATH="/no/such/chrome")
    assert "use guildle hint" in solver.communicate()[1]
    assert solver.returncode == 2
