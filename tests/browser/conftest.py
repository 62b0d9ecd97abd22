import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from shutil import which
from urllib.parse import urlencode

import pytest

from guildle.browser.driver import Browser, find_browser
from guildle.config import load_browser_config
from tests.support import lacking

STAY_ON_THIS_MACHINE = (
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1 --disable-background-networking "
    "--disable-component-update --disable-sync --disable-quic"
)
# Most of Chromium's start would go on an address bar and spare pages that nobody sees.
NO_FRILLS = (
    "--disable-gpu --disable-software-rasterizer --disable-extensions --disable-features="
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"
)


class Site(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(
            ("127.0.0.1", 0), functools.partial(Pages, directory=Path(__file__).with_name("pages"))
        )
        self.submitted = []

    def url(self, page, speed=4, **settings):
        return f"http://127.0.0.1:{self.server_port}/{page}.html?{urlencode({'speed': speed, **settings})}"


class Pages(SimpleHTTPRequestHandler):
    def do_POST(self):
        self.server.submitted.append(self.path.rpartition("=")[2].lower())
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    with Site() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def installed():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CHROME_ARGS", f"{STAY_ON_THIS_MACHINE} {NO_FRILLS}")
        patch.setenv("SE_OFFLINE", "true")
        config = load_browser_config()
        if not (find_browser(config) and which(config.driver_path or "chromedriver")):
            lacking("Chromium or Chrome, and chromedriver, on PATH")
        yield config


@pytest.fixture(scope="module")
def browser(installed):
    with Browser.start(installed) as started:
        yield started
