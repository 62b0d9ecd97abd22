"""Somebody who has not finished tries everything, and must learn nothing."""

import json
import re
from contextlib import suppress

import pytest
import simcord
from discord import app_commands
from simcord.backend.errors import BackendError

from guildle.game.standings import Period
from guildle.solver.hints import HintKind
from tests.support.chat import Popup, buttons_of

# Hints follow from the spy's own clue, which leaves too many words for any of these to be suggested.
SECRET, OTHERS_GUESSES = "vivid", ("mummy", "kiosk")
GIVES_UP = {"Give up", "Confirm", "Practice"}


def everything_to_run(finisher):
    return [
        ("wordle practice", {"length": 4}),
        ("wordle challenge", {"word": "zebras"}),
        ("wordle coop", {"length": 4}),
        ("wordle play", {}),
        ("wordle games", {}),
        ("wordle guess", {"word": "zzzzz"}),
        ("wordle giveup", {}),
        ("wordle review", {}),
        ("wordle review", {"words": "crane slate"}),
        ("wordle help", {}),
        ("wordle league", {}),
        ("wordle history", {}),
        ("wordle champions", {}),
        ("wordle settings", {"reminder_hour": 3}),
        ("wordle data", {"action": "export"}),
        ("wordle data", {"action": "delete"}),
        ("wordle stats", {"player": finisher.actor}),
        ("wordle submit", {"result": "Wordle 1,658 3/6"}),
        ("wordle-admin link", {"name": "x", "player": finisher.actor}),
        ("wordle-admin backfill", {}),
        ("wordle-admin setup", {}),
        ("wordle-admin setup", {"league": True}),
        ("wordle-admin export", {}),
        ("wordle-admin games", {}),
        ("wordle-admin audit", {}),
        ("wordle-admin audit", {"player": finisher.actor}),
        ("wordle-admin remove", {"player": finisher.actor, "undo": True}),
        ("hint", {"clues": "crane:bbbbb"}),
        *(("hint", {"kind": kind.value}) for kind in HintKind),
        *(
            ("wordle leaderboard", {"period": p.value, "source": s})
            for p in Period
            for s in ("guildle", "nyt", "all")
        ),
    ]


async def press_everything(seen, pressed, but=GIVES_UP):
    if isinstance(seen, Popup):
        pressed.add(json.dumps(seen.result.modal))
        return
    for label, button in buttons_of(seen.message).items():
        if label not in but and not button.disabled and button.custom_id not in pressed:
            pressed.add(button.custom_id)
            with suppress(simcord.SetupError, BackendError):  # an earlier press has replaced the message
                await press_everything(await seen.press(label), pressed, but)


async def contents(message):
    parts = [
        message.content,
        *(json.dumps(part.to_dict(), ensure_ascii=False) for part in message.components),
    ]
    parts += [f"{label} {button.custom_id}" for label, button in buttons_of(message).items()]
    for file in message.attachments:
        parts += [file.filename, file.description, (await file.read()).decode("latin-1")]
    text = " ".join(filter(None, parts))
    return re.sub(r"<:(\w)_\w+:\d+>", r"\1", text).lower()  # a row of tiles spells its word


@pytest.mark.parametrize(
    ("database_url", "style"),
    [("sqlite", "tiles"), ("sqlite", "picture"), ("postgres", "plain")],
    indirect=["database_url"],
)
async def test_nothing_gives_away_the_word_or_anyones_letters(tiles, chat, caplog, style):
    caplog.set_level("DEBUG", "guildle")
    await chat.set_word(SECRET, "2026-01-02")
    east, west = chat.server, chat.new_server("West")
    spy, finisher = east.member("Spy", admin=True), east.member("Finisher")
    spy_west, finisher_west = spy.visiting(west, admin=True), finisher.visiting(west)
    await spy.run("wordle-admin setup", channel=east.channel, timezone="Kiritimati")
    await spy_west.run("wordle-admin setup", channel=west.channel, timezone="Honolulu")

    await chat.wait_until("2026-01-01T12:00Z")  # 2 January in the east only
    await finisher_west.run("wordle help")
    await (await finisher.guess(*OTHERS_GUESSES, SECRET)).press("Share")
    await spy.run("wordle settings", board=style)
    await spy.run("wordle play")

    ran, pressed = set(), set()
    for now in ("2026-01-01T13:00Z", "2026-01-02T20:00Z"):  # at the second, the east has had its recap
        await chat.wait_until(now)
        for person, other in ((spy, finisher), (spy_west, finisher_west)):
            for command, options in everything_to_run(other):
                ran.add(command)
                await press_everything(await person.run(command, **options), pressed)
            for post in east.posts if person is spy else west.posts:
                await press_everything(person.see(post), pressed)
    await (await spy_west.run("wordle play")).type("crane")
    for command, options in everything_to_run(finisher_west):
        await press_everything(await spy_west.run(command, **options), pressed)

    for message in ("zzzzz", "what is the word?", "Wordle 1,658 3/6"):
        await press_everything(await spy.in_dm().say(message), pressed)

    tree = chat.env.bot.tree
    assert ran == {c.qualified_name for c in tree.walk_commands() if isinstance(c, app_commands.Command)}
    messages = [message for viewer, message in chat.shown if viewer == spy.id]
    messages += [*east.posts, *west.posts, *spy.actor.user.dm_channel.history()]
    seen = " ".join([*[await contents(message) for message in messages], *pressed, caplog.text.lower()])
    assert "recap · fri 2 jan" in seen
    assert "finisher" in seen and "crane" in seen and "qwertyuiop" in seen
    assert [word for word in (SECRET, *OTHERS_GUESSES) if word in seen] == []
    assert "2/6" in await spy_west.guess(SECRET)  # the spy could still score all along
