"""A real browser, and the few things that one does with a page. It knows nothing of Wordle."""

import json
import logging
import os
import platform
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from shutil import which
from typing import TypeVar

from selenium.common.exceptions import NoSuchDriverException, TimeoutException, WebDriverException
from selenium.webdriver import ActionChains, Chrome, ChromeOptions, ChromeService, Keys
from selenium.webdriver.support.wait import WebDriverWait
from urllib3.exceptions import HTTPError

from guildle.config import BrowserConfig
from guildle.game.errors import Failure

T = TypeVar("T")

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_MAC_APPLICATIONS = Path("/Applications")
_BROKEN = WebDriverException, HTTPError
_LOAD_SECONDS = 30
_POLL_SECONDS = 0.03

_FIND = """
let found = [{shadowRoot: document}];
for (const part of arguments[0].split('>>>'))
    found = found.flatMap(host => [...host.shadowRoot?.querySelectorAll(part) ?? []]);
const describe = element => [
    element.textContent.trim(),
    Object.fromEntries([...element.attributes].map(attribute => [attribute.name, attribute.value])),
    element.getClientRects().length > 0,
];
"""
# All the elements are read in one call, so at one moment. The driver passes JSON text on faster than objects.
_SELECT = _FIND + "return JSON.stringify(found.map(describe));"
_FIND_AGAIN = _FIND + "return found.find(e => describe(e)[0] == arguments[1] && describe(e)[2]);"
_STATUS = "return performance.getEntriesByType('navigation')[0]?.responseStatus"

logging.getLogger("selenium").addHandler(logging.NullHandler())  # its failures reach us as exceptions


class Key(Enum):
    ENTER = Keys.RETURN  # Keys.ENTER is the keypad's, which some pages ignore
    BACKSPACE = Keys.BACKSPACE
    ESCAPE = Keys.ESCAPE


@dataclass(frozen=True)
class Element:
    """An element as it was when it was selected."""

    selector: str
    text: str
    attributes: dict[str, str]
    visible: bool

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").split()


class Browser:
    def __init__(self, driver: Chrome) -> None:
        self._driver = driver

    @classmethod
    @contextmanager
    def start(cls, config: BrowserConfig, *, show: bool = False) -> Iterator["Browser"]:
        """Chromium or Chrome, with a new profile. However the block ends, none of it is left."""
        with ExitStack() as cleanup:
            profile = cleanup.enter_context(
                tempfile.TemporaryDirectory(prefix="guildle-", ignore_cleanup_errors=True)
            )
            # In a session of its own, so that Ctrl-C reaches only us and we can end the whole group.
            service = ChromeService(
                _driver_path(config),
                env={**os.environ, "TMPDIR": profile},
                popen_kw={"start_new_session": True},
            )
            cleanup.callback(_end_processes, service)
            try:
                driver = Chrome(_options(config, profile, show), service)
            except NoSuchDriverException as error:
                raise Failure("No chromedriver was found. Install it, or set CHROMEDRIVER_PATH.") from error
            except _BROKEN as error:
                raise Failure(f"The browser did not start: {_first_line(error)}.") from error
            try:
                driver.set_page_load_timeout(_LOAD_SECONDS)
                yield cls(driver)
            except _BROKEN as error:
                raise Failure(f"The browser stopped working: {_first_line(error)}.") from error

    def open(self, url: str) -> None:
        try:
            self._driver.get(url)
        except TimeoutException as error:
            raise Failure(f"Cannot open {url}: it did not load in {_LOAD_SECONDS} seconds.") from error
        except WebDriverException as error:
            raise Failure(f"Cannot open {url}: {_first_line(error)}.") from error
        if errors := self.select("body.neterror .error-code"):
            raise Failure(f"Cannot open {url}: {errors[0].text}.")
        if (status := self._driver.execute_script(_STATUS) or 0) >= 400:
            raise Failure(f"Cannot open {url}: the server answered {status}.")

    def select(self, selector: str) -> list[Element]:
        """By CSS selector, in which ``>>>`` steps into an element's shadow DOM."""
        found = json.loads(self._driver.execute_script(_SELECT, selector))
        return [Element(selector, *fields) for fields in found]

    def type(self, text: str) -> None:
        ActionChains(self._driver, duration=0).send_keys(text).perform()

    def press(self, key: Key) -> None:
        self.type(key.value)

    def click(self, element: Element) -> None:
        """Does nothing if the element has gone or is covered: the caller waits for the effect."""
        with suppress(WebDriverException):
            if handle := self._driver.execute_script(_FIND_AGAIN, element.selector, element.text):
                handle.click()

    def wait(self, condition: Callable[[], T], seconds: float) -> T | None:
        """The condition's first true value, or None when the time is up."""
        try:
            return WebDriverWait(self._driver, seconds, _POLL_SECONDS).until(lambda _: condition())
        except TimeoutException:
            return None


def find_browser(config: BrowserConfig) -> str | None:
    return next(filter(None, map(which, [config.path] if config.path else [*_NAMES, *_usual_places()])), None)


def _usual_places() -> list[str]:
    """The installers for Windows and macOS do not put the browser on PATH."""
    if platform.system() == "Windows":
        roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
        return [
            str(Path(root, name, "Application/chrome.exe"))
            for root in roots
            for name in ("Google/Chrome", "Chromium")
        ]
    if platform.system() == "Darwin":
        return [
            str(folder / f"{name}.app/Contents/MacOS/{name}")
            for folder in (_MAC_APPLICATIONS, Path.home() / "Applications")
            for name in ("Google Chrome", "Chromium")
        ]
    return []


def _options(config: BrowserConfig, profile: str, show: bool) -> ChromeOptions:
    if (path := find_browser(config)) is None:
        where = (
            f"at CHROME_PATH ({config.path})"
            if config.path
            else "on PATH or in its usual place. Install one, or set CHROME_PATH"
        )
        raise Failure(f"No Chromium or Chrome was found {where}.")
    if (
        show
        and sys.platform == "linux"
        and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    ):
        raise Failure("--show needs a screen, and this terminal has none.")
    options = ChromeOptions()
    options.binary_location = path
    options.page_load_strategy = "eager"  # adverts may never finish loading
    for argument in (f"--user-data-dir={profile}/profile", "--window-size=900,1000", *config.arguments):
        options.add_argument(argument)
    if not show:
        options.add_argument("--headless=new")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # it will not start as root otherwise
    return options


def _driver_path(config: BrowserConfig) -> str | None:
    """None leaves Selenium to fetch a driver that suits the browser."""
    path = which(config.driver_path or "chromedriver")
    if config.driver_path and not path:
        raise Failure(f"No chromedriver was found at CHROMEDRIVER_PATH ({config.driver_path}).")
    return path


def _end_processes(service: ChromeService) -> None:
    """Kill the driver and its browser. Asking them to quit would wait behind an interrupted command."""
    process = getattr(service, "process", None)
    if process is None:
        return
    if sys.platform == "win32":
        service.stop()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _first_line(error: Exception) -> str:
    if not isinstance(error, WebDriverException):
        return "its driver has gone"
    line = (error.msg or type(error).__name__).partition("\n")[0].partition(";")[0]
    return line.removeprefix("unknown error: ").rstrip(".")
