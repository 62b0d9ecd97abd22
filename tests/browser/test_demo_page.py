import asyncio
import re
from datetime import date

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from guildle.demo.page import ChatPage
from guildle.demo.showroom import open_showroom
from guildle.game.series import Puzzle, series_named
from guildle.storage import puzzles

PHONE = {"width": 390, "height": 760, "deviceScaleFactor": 1, "mobile": False}
# The newest message that has this text, if the page is idle and the message is on the screen.
SHOWN = """
    const box = document.getElementById("channel-timeline")?.getBoundingClientRect();
    const message = [...document.querySelectorAll(".channel-message")]
        .findLast((each) => each.textContent.includes(arguments[0]));
    const rect = message?.getBoundingClientRect();
    const seen = rect && Math.min(rect.bottom, box.bottom) - Math.max(rect.top, box.top);
    const idle = window.simcordPreview?.ready && !window.simcordPreview.awaitingRevision;
    return idle && seen > 0.8 * Math.min(rect?.height, box.height) ? message : null;
"""
TILES = (
    "return [...arguments[0].querySelectorAll('img.custom-emoji')].filter((img) => img.naturalWidth).length"
)
# In one step, since the page redraws the list of members whenever anything happens.
BECOME = """
    const picker = document.getElementById("viewer-picker");
    picker.value = [...picker.options].find((option) => option.text == arguments[0]).value;
    picker.dispatchEvent(new Event("change"));
"""


def play(driver, url, secret):
    wait = WebDriverWait(driver, 30, 0.05, [StaleElementReferenceException])

    def until(script, *arguments):
        return wait.until(lambda _: driver.execute_script(script, *arguments))

    def click(find):
        wait.until(lambda _: find().click() or True)

    def enter(selector, text):
        click(lambda: until("return simcordPreview.ready && document.querySelector(arguments[0])", selector))
        ActionChains(driver, duration=0).send_keys(text + "\n").perform()

    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", PHONE)
    driver.get(url)
    until(SHOWN, "generated")
    assert driver.execute_script("return document.documentElement.scrollWidth") == PHONE["width"]
    assert not driver.find_element(By.ID, "inspector-toggle").is_displayed()

    enter("#channel-composer-input", "/wordle guess salet")
    wait.until(lambda _: driver.execute_script(TILES, until(SHOWN, "1/6 used")) == 6 * 5 + 26)
    click(lambda: until(SHOWN, "1/6 used").find_element(By.XPATH, ".//button[normalize-space()='Guess']"))
    enter(".modal-input", "soare")
    click(
        lambda: until(SHOWN, "2/6 used").find_element(By.XPATH, ".//button[normalize-space()='Type in DM']")
    )
    click(lambda: until(SHOWN, "in our DM").find_element(By.TAG_NAME, "a"))
    until(SHOWN, "2/6 used")
    enter("#channel-composer-input", secret)
    until(SHOWN, "Share")
    enter("#channel-composer-input", "/wordle practice length:4")
    until(SHOWN, "0/6 used")
    enter("#channel-composer-input", "oxen")
    until(SHOWN, "1/6 used")
    driver.find_element(By.ID, "place").click()
    until(SHOWN, "in our DM")

    driver.find_element(By.ID, "next-day").click()
    assert re.search("3/6 .*Ada", until(SHOWN, "Recap · Wed 10 Mar").text)

    driver.execute_script(BECOME, "Admin")
    until("return simcordPreview.ready && document.body.textContent.includes('Server settings')")
    driver.refresh()
    until(SHOWN, "Thu 11 Mar")
    assert until("return document.getElementById('viewer-picker').selectedOptions[0]?.text") == "Admin"


async def test_a_game_is_played_at_phone_width(browser, games_left_unrated):
    async with open_showroom(date(2027, 3, 10)) as showroom, ChatPage(showroom) as page:
        secret = await puzzles.word_of(
            showroom.resources.db, Puzzle(series_named("en"), await showroom.today())
        )
        await asyncio.to_thread(play, browser._driver, page.url, secret)
        posted = showroom.env.backend.messages[showroom.channel.id].values()
        assert not any("salet" in message.content for message in posted)
        assert showroom.env.errors == []
