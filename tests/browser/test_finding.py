import platform

import pytest

from guildle.browser import driver as browser
from guildle.config import BrowserConfig


@pytest.mark.parametrize(
    ("system", "place"),
    [
        ("Windows", "PROGRAMFILES/Google/Chrome/Application/chrome.exe"),
        ("Windows", "PROGRAMFILES(X86)/Google/Chrome/Application/chrome.exe"),
        ("Windows", "LOCALAPPDATA/Google/Chrome/Application/chrome.exe"),
        ("Windows", "LOCALAPPDATA/Chromium/Application/chrome.exe"),
        ("Darwin", "Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
        ("Darwin", "HOME/Applications/Chromium.app/Contents/MacOS/Chromium"),
    ],
)
def test_the_browser_is_found_where_its_installer_puts_it(system, place, tmp_path, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(browser, "_MAC_APPLICATIONS", tmp_path / "Applications")
    for name in ("PATH", "HOME", "PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path / name))
    assert browser.find_browser(BrowserConfig()) is None
    program = tmp_path / place
    program.parent.mkdir(parents=True)
    program.touch(0o755)
    assert browser.find_browser(BrowserConfig()) == str(program)
    assert browser.find_browser(BrowserConfig(path=str(tmp_path / "mine"))) is None
