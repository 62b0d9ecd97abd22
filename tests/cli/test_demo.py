import os
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

# On a busy machine, rating all five weeks of games would outlast the demo's patience.
SHORT_PAST = "from guildle.demo import showroom; showroom.PAST_DAYS = 2"
DEMO = [sys.executable, "-c", f"{SHORT_PAST}; from guildle.cli import main; main()", "demo"]


def test_the_demo_serves_its_page_and_leaves_the_real_database_alone(tmp_path):
    env = {**os.environ, "DISCORD_TOKEN": "", "DATABASE_URL": "real.db"}
    with subprocess.Popen(
        DEMO, cwd=tmp_path, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as demo:
        try:
            assert demo.stdout.readline() == "Starting the demo...\n"
            address = urlsplit(demo.stdout.readline().split()[-1])
            assert address.hostname == "127.0.0.1"
            page = HTTPConnection(address.netloc)
            page.request("GET", "/")
            assert page.getresponse().status == 200
        finally:
            demo.send_signal(signal.SIGINT)
        assert (demo.wait(30), demo.stdout.read()) == (0, "Nothing is kept. Press Ctrl-C to stop.\n")
    assert list(tmp_path.iterdir()) == []


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        demo = subprocess.run([*DEMO, "--port", port], capture_output=True, text=True)
    assert demo.returncode == 1
    assert "Cannot serve the demo" in demo.stderr and port in demo.stderr
