import logging

import discord
import pytest
from discord import app_commands


@pytest.mark.parametrize("command", ["wordle settings", "wordle-admin setup"])
@pytest.mark.parametrize(
    ("typed", "shown", "time", "fixed"),
    [
        ("Boston", "America/New York", "19:00", False),
        ("GMT+2", "UTC+2", "02:00", True),
        ("Etc/GMT+2", "UTC-2", "22:00", True),
        ("UTC+5:30", "Asia/Kolkata", "05:30", False),
    ],
)
async def test_the_reply_shows_the_time_there(chat, command, typed, shown, time, fixed):
    admin = chat.member("Ada", admin=True)
    reply = await admin.run(command, timezone=typed)
    await chat.restart()
    assert (await admin.run(command))["Time zone"] == shown
    assert shown in reply.text.replace("\\", "") and f"It is {time} " in reply
    assert ("summer time" in reply) == fixed


async def test_a_player_chooses_among_the_likely_zones(ada):
    choice = await ada.run("wordle settings", timezone="IST")
    assert choice.private and choice.buttons == ["05:30 Kolkata", "00:00 Dublin", "02:00 Jerusalem"]
    assert "Europe/Dublin" in await choice.press("00:00 Dublin")


async def test_an_admin_is_told_the_likely_zones(chat):
    reply = await chat.member("Ada", admin=True).run("wordle-admin setup", timezone="usa")
    assert "America/New York, America/Chicago" in reply and not reply.buttons


async def test_a_suggestion_shows_its_place_and_time(ada):
    choices = await ada.actor.autocomplete(ada.channel, "wordle settings", "timezone", "bost")
    assert (choices[0]["name"], choices[0]["value"]) == (
        "Boston, US · America/New York · 19:00",
        "America/New_York",
    )


@pytest.mark.parametrize("text", ["\ud83d", "cra\udc00ne"], ids=ascii)
async def test_half_a_character_in_any_option_is_answered(chat, caplog, text):
    admin, tried = chat.member("Ada", admin=True), 0
    await admin.run("wordle play")
    stand_ins = {discord.AppCommandOptionType.user: admin.actor, discord.AppCommandOptionType.string: "today"}
    for command in chat.env.bot.tree.walk_commands():
        options = command.parameters if isinstance(command, app_commands.Command) else []
        needed = {
            option.display_name: option.choices[0].value if option.choices else stand_ins.get(option.type, 1)
            for option in options
            if option.required
        }
        for option in options:
            if option.type is discord.AppCommandOptionType.string and not option.choices:
                reply = await admin.run(command.qualified_name, **{**needed, option.display_name: text})
                assert reply.text.encode() and "went wrong" not in reply, command.qualified_name
                if option.autocomplete:
                    await admin.actor.autocomplete(
                        admin.channel, command.qualified_name, option.display_name, text
                    )
                tried += 1
    assert (await (await admin.run("wordle play")).type(text)).text.encode()
    assert tried >= 10
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
