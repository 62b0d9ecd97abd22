import os
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

WITH_A_SHORT_PAST = "import guildle.demo.showroom as s, guildle.cli; s.PAST_DAYS = 2; guildle.cli.main()"


def test_the_demo_serves_its_page_and_leaves_the_real_database_alone(tmp_path):
    env = {**os.environ, "DISCORD_TOKEN": "", "DATABASE_URL": "real.db"}
    command = [sys.executable, "-m", "guildle", "demo"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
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
        command = [sys.executable, "-c", WITH_A_SHORT_PAST, "demo", "--port", port]
        demo = subprocess.run(command, capture_output=True, text=True)
    assert demo.returncode == 1
    assert "Cannot serve the demo" in demo.stderr and port in demo.stderr
