import csv
import io
import json

import discord
import pytest

from guildle.client.messages import title_of
from tests.support import MISSES, first_slur
from tests.support.chat import text_of

AWKWARD_NAMES = ["@everyone", "**x**", "=1+1", "שלום\u202e", "🦄<@1>", "a;=2"]


@pytest.fixture
async def admin(chat):
    admin = chat.member("Admin", admin=True)
    await chat.set_word("crane")
    await admin.run("wordle-admin setup", channel=chat.server.channel)
    return admin


def titles(server):
    return [title_of(post) for post in server.posts if not post.interaction_metadata]


async def download(seen):
    return await seen.message.attachments[0].read()


async def test_one_message_a_day_edited_in_place_and_one_recap(chat, admin, ada, ben):
    await ada.guess("slate")
    assert chat.server.posts == []
    await ada.guess("crane")
    [post] = chat.server.posts
    board = await ben.see(post).press("Play")
    assert board.private
    await board.type("crane")
    [post] = chat.server.posts
    assert "🥇 **Ben** · 1/6 · 6 pts\n🥈 **Ada** · 2/6 · 5 pts" in text_of(post)

    await chat.wait_until("2026-01-02T08:59Z")
    assert len(chat.server.posts) == 1
    await chat.wait_until("2026-01-02T09:00Z")
    recap = chat.server.posts[-1]
    assert "2 of 2 solved it\n👑 **1/6** Ben" in text_of(recap)
    assert (await recap.attachments[0].read()).startswith(b"\x89PNG")
    assert recap.flags.silent

    await chat.restart()
    await chat.wait_until("2026-01-05T12:00Z")
    assert titles(chat.server) == ["Guildle · Thu 1 Jan 2026", "Recap · Thu 1 Jan 2026"]

    await chat.set_word("float", "2026-01-05")
    await ada.guess("float")
    await chat.wait_until("2026-01-06T09:00Z")
    assert "🏆 Champion of the week of 29 Dec: **Ben**, 6 pts" in text_of(chat.server.posts[-1])


@pytest.mark.parametrize("zone", ["Honolulu", "Auckland"])
@pytest.mark.parametrize("changed_at", ["00:10", "08:00", "09:30"])
async def test_a_changed_zone_neither_repeats_nor_drops_a_recap(chat, admin, ada, zone, changed_at):
    await ada.guess("crane")
    await chat.wait_until(f"2026-01-02T{changed_at}Z")
    await admin.run("wordle-admin setup", timezone=zone)
    await chat.wait_until("2026-01-04T12:00Z")
    assert titles(chat.server).count("Recap · Thu 1 Jan 2026") == 1


async def test_a_deleted_channel_pauses_only_that_server_and_shows_in_setup(chat, admin, ada):
    away = chat.new_server("Away")
    away_admin, doomed = away.member("Other", admin=True), away.guild.create_text_channel("doomed")
    await away_admin.run("wordle-admin setup", channel=doomed)
    await ada.visiting(away).run("wordle play")
    await chat.env.bot.get_channel(doomed.id).delete()
    await ada.guess("crane")
    assert len(chat.server.posts) == 1
    assert "Posts are paused.** That channel is gone" in await away_admin.run("wordle-admin setup")
    assert "Posts have resumed" in await away_admin.run("wordle-admin setup", channel=away.channel)
    assert titles(away) == ["Guildle · Thu 1 Jan 2026"]


async def test_setup_names_missing_permissions(chat, admin, ada):
    def channel(**denied):
        overwrites = {chat.server.guild.me: discord.PermissionOverwrite(**denied)}
        return chat.server.guild.create_text_channel("other", overwrites=overwrites)

    assert "I lack Send Messages" in await admin.run(
        "wordle-admin setup", channel=channel(send_messages=False)
    )
    ada.channel = channel(attach_files=False)
    assert "better with Attach Files" in await admin.run("wordle-admin setup", channel=ada.channel)


async def test_stats(chat, ada, ben):
    for day, (word, guesses) in enumerate(
        [("crane", ["crane"]), ("float", ["float"]), ("those", MISSES), ("dread", ["dread"])], 1
    ):
        await chat.set_word(word, f"2026-01-0{day}")
        await chat.wait_until(f"2026-01-0{day}T12:00Z")
        await ada.guess(*guesses)
    await chat.wait_until("2026-01-05T23:00Z")
    stats = await ben.run("wordle stats", player=ada.actor)
    assert not stats.private
    assert "Played **4** · won **75%**\nStreak **1** · best **2**" in stats
    assert "3 in 1, 0 in 2" in stats.message.attachments[0].description
    await chat.wait_until("2026-01-06T00:30Z")
    assert "Streak **0**" in await ada.run("wordle stats")
    assert "Streak **1**" in await ada.in_dm().run("wordle stats")  # it is still the 5th further west
    assert "not played in this server" in await ada.run("wordle stats", player=chat.member("Cleo").actor)


async def test_long_boards_page_and_show_the_asker(chat, ada):
    await chat.set_word("crane")
    for number in range(11):
        await chat.member(f"P{number:02}").guess("crane")
    await ada.run("wordle settings", hard_mode=True)
    await ada.guess("slate", "crane")
    board = await ada.run("wordle leaderboard", period="week")
    assert "`12` **Ada** · 5 pts" in board
    assert "**Ada** · 5 pts · 1 game\n" in board
    ever = await ada.run("wordle leaderboard", period="all")
    assert "**Ada** · 5 pts · 🔥1\n\u200b\u2003\u20021 game · avg 2.00\n" in ever
    assert "P10" not in board
    await chat.wait_until("2026-01-09T00:00Z")  # the buttons keep their week
    assert "🥇 **P10**" in await board.press("Next")
    assert "\n1 player" in await ada.run("wordle leaderboard", period="all", hard_only=True)


async def test_friends(chat, ada, ben):
    await chat.set_word("crane")
    board = await ada.guess("slate", "crane")
    assert "first here to finish" in await board.press("Friends")
    await ben.guess("slate", "brace", "crane")
    shy, rude, slow = chat.member("Shy"), chat.member("Rude"), chat.member("Slow")
    await shy.run("wordle settings", show_words=False)
    await shy.guess("vivid", "crane")
    await rude.guess(slur := first_slur(), "crane")
    await slow.guess("jumpy")
    await chat.new_server("Away").member("Stranger").guess("crane")
    friends = await board.press("Friends")
    assert friends.private
    assert "Favourite opener: `SLATE`, played by 2." in friends
    assert "**Ben** 3/6 · skill" in friends
    assert "`SLATE` 🤝\n⬛🟩🟩🟨🟩 `BRACE`" in friends
    assert "**Shy** 2/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n*Keeps their words private.*" in friends
    assert not any(hidden in friends for hidden in ("VIVID", slur.upper(), "JUMPY", "Stranger"))


async def test_hints_can_be_made_to_score_nothing(chat, admin, ada):
    await admin.run("wordle-admin setup", hints=False)
    await ada.guess("slate")
    warning = await ada.in_dm().run("hint")
    assert "0 points" in warning
    board = await ada.run("wordle play")
    assert "💡" not in board and "hints are off here" in board and "costs 1 point" not in board
    await warning.press("Show the hint")
    assert "2/6 💡 · 0 points here" in await ada.guess("crane")
    assert "2/6 💡 · 0 pts" in await ada.run("wordle leaderboard")


async def test_reminders_come_at_the_players_hour_unless_they_have_played(chat, ada, ben):
    for person in (ada, ben):
        assert "by DM at 18:00" in await person.run("wordle settings", reminder_hour=18, timezone="Paris")
    await ben.in_dm().guess("salet")
    await chat.wait_until("2026-01-01T16:59Z")
    assert ada.actor.user.dm_channel.history() == []
    await chat.wait_until("2026-01-01T17:01Z")
    [reminder] = ada.actor.user.dm_channel.history()
    assert not any("waiting" in text_of(message) for message in ben.actor.user.dm_channel.history())
    assert "**Reminder** off" in await ada.in_dm().see(reminder).press("Stop reminders")

    chat.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    await chat.wait_until("2026-01-02T17:01Z")
    form = await ben.run("wordle settings")
    assert form["Reminder"] == ["off"] and "could not send you a DM" in await form.submit()
    assert "could not send you a DM" in await ben.run("wordle play")
    assert "could not send you a DM" not in await ben.run("wordle play")


@pytest.mark.parametrize("hours", [1, 25], ids=["open", "closed"])
async def test_deleting_takes_ones_challenge_words_along(chat, ada, ben, hours):
    await ada.run("wordle challenge", word="zebras")
    post = ben.see(chat.server.posts[0])
    await post.press("Play")
    await chat.env.advance_time(hours * 3600)
    await (await ada.run("wordle data", action="delete")).press("Confirm")
    db = chat.resources.database
    for table in await db.tables():
        assert not any("zebras" in tuple(row) for row in await db.reader.run(f"SELECT * FROM {table}")), table
    assert "`SALET`" in await ben.guess("salet")


async def test_hiding_ones_words_takes_ones_luck_out_of_posted_recaps(chat, admin, ada, ben):
    await ada.guess("trace", "crane")
    await ben.guess(*MISSES)
    await chat.wait_until("2026-01-02T09:01Z")
    assert "Luckiest: **Ada**" in text_of(chat.server.posts[-1])
    await ada.in_dm().run("wordle settings", show_words=False)
    assert "Luckiest" not in text_of(chat.server.posts[-1])


async def test_deleting_removes_the_player_and_allows_no_replay(chat, admin, ada):
    board = await ada.guess("slate", "crane")
    exported = json.loads(await download(await ada.run("wordle data", action="export")))
    assert [(game["word"], game["guesses"]) for game in exported["games"]] == [("crane", ["slate", "crane"])]
    for _ in range(2):
        assert "is deleted" in await (await ada.run("wordle data", action="delete")).press("Confirm")
    db = chat.resources.database
    for table in await db.tables():
        rows = [list(map(str, row)) for row in await db.reader.run(f"SELECT * FROM {table}")]
        assert not {str(ada.id), "Ada", "slate"} & {cell for row in rows for cell in row}, table
    assert "Ada" not in text_of(chat.server.posts[0])
    assert "over" in await board.press("Review")
    assert "before deleting your data" in await ada.guess("crane")
    await chat.wait_until("2026-01-02T00:00Z")
    assert "`SALET`" in await ada.guess("salet")


async def test_a_private_players_opener_is_not_counted_in_friends(chat, ada, ben):
    await chat.set_word("crane")
    await ben.guess("slate", "crane")
    board = await ada.guess("slate", "crane")
    assert "Favourite opener: `SLATE`, played by 2" in await board.press("Friends")
    await ben.run("wordle settings", show_words=False)
    assert "Favourite opener" not in await board.press("Friends")


async def test_removing_a_player_or_one_result(chat, admin, ada):
    away = ada.visiting(chat.new_server("Away"))
    await away.guess("crane")
    await ada.run("wordle play")
    for options in ({}, {"date": "today"}):
        assert "now off" in await admin.run("wordle-admin remove", player=ada.actor, **options)
        assert "No results" in await ada.run("wordle leaderboard", period="all")
        assert "Ada" in await away.run("wordle leaderboard")
        assert "back on" in await admin.run("wordle-admin remove", player=ada.actor, undo=True, **options)
        assert "Ada" in await ada.run("wordle leaderboard")
    assert "not a puzzle's date" in await admin.run("wordle-admin remove", player=ada.actor, date="1/2/26")
    assert "no result" in await admin.run("wordle-admin remove", player=ada.actor, date="yesterday")


async def test_awkward_names_stay_harmless(chat, admin):
    for name in AWKWARD_NAMES:
        await chat.member(name).guess("crane")
    await chat.wait_until("2026-01-02T09:00Z")
    for text in map(text_of, chat.server.posts):
        for shown in ("@\u200beveryone", r"\*\*x\*\*", "=1+1", "\u2068שלום\u2069", "🦄\\<@\u200b1\\>"):
            assert shown in text
    data = await download(await admin.run("wordle-admin export"))
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [row["player"] for row in rows] == ["'@everyone", "**x**", "'=1+1", "שלום", "🦄<@1>", "a;'=2"]
    assert (rows[0]["date"], rows[0]["points"]) == ("2026-01-01", "6")


async def test_a_first_set_up_in_the_evening_costs_no_day_and_a_later_move_warns(chat, ada):
    admin = chat.member("Admin", admin=True)
    await chat.set_word("crane")
    await chat.wait_until("2026-01-02T01:00Z")
    assert "⚠️" not in await admin.run("wordle-admin setup", timezone="los angeles")
    await ada.guess("crane")
    assert "**Ada**" in await ada.run("wordle leaderboard")
    assert "puzzle of Thu 1 Jan 2026 has closed" in await admin.run("wordle-admin setup", timezone="tokyo")


async def test_a_move_that_makes_two_recaps_due_posts_both(chat, admin, ada):
    await admin.run("wordle-admin setup", recap_hour=20)
    await ada.guess("crane")
    await chat.wait_until("2026-01-02T19:00Z")
    await (await ada.run("wordle giveup")).press("Give up")
    await admin.run("wordle-admin setup", timezone="auckland", recap_hour=7)
    assert sorted(titles(chat.server)[2:]) == ["Recap · Fri 2 Jan 2026", "Recap · Thu 1 Jan 2026"]


async def test_the_days_post_follows_a_new_channel_and_a_newcomer(chat, admin, ada, ben):
    await ben.in_dm().guess("crane")
    await ada.guess("crane")
    chat.server.channel = chat.server.guild.create_text_channel("new")
    await admin.run("wordle-admin setup", channel=chat.server.channel)
    await ben.run("wordle help")
    [post] = chat.server.posts
    assert "2 finished so far" in text_of(post)
    await post.delete()
    await admin.guess("crane")
    assert chat.server.posts == []
