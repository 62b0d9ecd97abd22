from itertools import pairwise

import discord
import pytest

from guildle.features.challenges import service as challenges
from guildle.game.words import word_list
from guildle.services import guards
from tests.support import first_slur, newest_secret
from tests.support.chat import buttons_of, text_of


@pytest.fixture(autouse=True)
async def daily_word(chat):
    await chat.set_word("crane")


def public(chat):
    return " ".join(
        f"{text_of(post)} {[button.custom_id for button in buttons_of(post).values()]}"
        for post in chat.server.posts
    ).lower()


@pytest.mark.parametrize("length", [4, 5, 6, 7])
async def test_practice_at_every_length(chat, ada, length):
    assert f"Practice · {length} letters" in await ada.run("wordle practice", length=length)
    secret = await newest_secret(chat.resources.database)
    board = await ada.guess(next(word for word in word_list(length).tiers if word != secret))
    assert "I would play" in await (await board.press("Hint")).press("Best guess")
    assert "1/6 used" in await ada.run("wordle practice")
    board = await ada.guess(secret)
    assert board.buttons == ["Share", "Review", "Practice"]
    assert "Skill" in await board.press("Review")
    assert f"Find the {length}-letter word" in await board.press("Practice")
    assert "No results" in await ada.run("wordle leaderboard")


async def test_another_length_replaces_only_an_untouched_practice_game(ada):
    await ada.run("wordle practice", length=6)
    assert "4 letters" in await ada.run("wordle practice", length=4)
    await ada.guess("qats")
    assert "You already have this practice game" in await ada.run("wordle practice", length=7)
    assert "The word was" in await ada.run("wordle giveup")


@pytest.mark.parametrize(
    ("time", "lands_in"), [("00:59", "Practice"), ("01:01", "Which game?"), ("06:01", "Which game?")]
)
async def test_the_current_game(chat, ada, time, lands_in):
    practice = await ada.run("wordle practice")
    await chat.restart()  # so that the board is not taken away
    await chat.wait_until(f"2026-01-01T{time}Z")
    answer = await ada.guess("salet")
    assert answer.text.startswith(lands_in)
    if lands_in == "Which game?":
        assert "`SALET`" in await answer.press("Daily · Thu 1 Jan 2026 · 0/6")
    assert (await practice.type("soare")).text.startswith("Practice")  # an old button keeps its game


async def test_a_challenge_from_start_to_close(chat, ada, ben):
    cleo, dev = chat.member("Cleo"), chat.member("Dev")
    assert (await ada.run("wordle challenge", word=" Zebras")).private
    [post] = chat.server.posts
    assert post.interaction_metadata is None
    assert "cannot play it" in await ada.see(post).press("Play")
    for person in (ben, cleo, dev):
        await (await person.see(post).press("Play")).type("debris")
    await dev.guess("libras")
    assert "`ZEBRAS`" in await dev.run("hint")  # no answer of ours
    await chat.wait_until("2026-01-01T00:00:40Z")
    await cleo.guess("zebras")
    await chat.wait_until("2026-01-01T00:02Z")
    board = await ben.guess("zebras")
    assert "🥇 **Cleo** · 2/6 · 5 pts · 0:40\n🥈 **Ben** · 2/6 · 5 pts · 2:00" in text_of(
        chat.server.posts[0]
    )
    assert "**Cleo** 2/6" in await board.press("Friends")
    await board.press("Share")

    await chat.restart()
    await chat.wait_until("2026-01-01T23:59Z")
    assert "zebras" not in public(chat) and "debris" not in public(chat)
    await chat.wait_until("2026-01-02T00:00Z")
    closed = ada.see(chat.server.posts[0])
    assert ("**ZEBRAS**" in closed, "**Dev** · did not finish\n2 finished" in closed, closed.buttons) == (
        True,
        True,
        [],
    )
    assert "No results" in await ada.run("wordle leaderboard", period="all")


async def test_the_starter_may_join_a_race(chat, ada):
    board = await (await ada.run("wordle challenge")).press("Play")
    secret = await newest_secret(chat.resources.database)
    assert "6 points" in await board.type(secret)
    assert "🥇 **Ada**" in text_of(chat.server.posts[0])


async def test_deleting_the_post_cancels_and_no_guess_slips_into_the_daily(chat, ada, ben):
    await ada.run("wordle challenge", word="float")
    [post] = chat.server.posts
    board = await ben.see(post).press("Play")
    await post.delete()
    await chat.env.settle()
    assert "over" in await board.press("Guess")
    assert "Which game?" in await ben.guess("salet")


async def test_words_that_cannot_be_set(chat, ada, ben):
    await ada.guess("crane")
    for word, reason in (
        ("cat", "4 to 7"),
        ("qqqqq", "not in the word list"),
        (first_slur(), "will not show"),
        ("crane", "daily word"),
    ):
        refusal = await ada.run("wordle challenge", word=word)
        assert refusal.private and reason in refusal
    assert chat.server.posts == []
    assert "It stays secret" in await ben.run("wordle challenge", word="crane")  # a refusal would tell him


async def test_limits(chat, ada, ben, monkeypatch):
    monkeypatch.setattr(challenges, "OPEN_PER_SERVER", 4)
    for person, reason in ((ada, "You have 3 challenges open"), (ben, "server has 4 challenges open")):
        assert reason in [await person.run("wordle challenge") for _ in range(4)][-1]
    for _ in range(guards.GAMES_AN_HOUR - 3):
        await ada.run("wordle practice")
        await ada.run("wordle giveup")
    assert "30 games in an hour" in await ada.run("wordle practice")
    await chat.wait_until("2026-01-01T01:00Z")
    assert "Find the" in await ada.run("wordle practice")


@pytest.mark.parametrize("command", ["wordle challenge", "wordle coop"])
async def test_refused_privately_where_the_bot_cannot_post(chat, ada, command):
    muted = {chat.server.guild.me: discord.PermissionOverwrite(send_messages=False)}
    ada.channel = chat.server.guild.create_text_channel("muted", overwrites=muted)
    refusal = await ada.run(command)
    assert refusal.private and "I lack Send Messages" in refusal
    assert "only works in a server" in await ada.in_dm().run(command)


async def test_coop(chat, ada, ben):
    board = await ada.run("wordle coop")
    secret = await newest_secret(chat.resources.database)
    assert not board.private
    second = await ben.run("wordle coop", length=6)
    assert second.private and "already has a live board" in second

    adas_form, bens_form = await board.open_form(), await board.open_form(by=ben)
    board = await adas_form("salet")
    late = await bens_form("soare")
    assert late.private and "has not been played" in late and "`SALET` Ada" in late
    assert "Let someone else go" in await board.press("Guess")
    await late.press("Play SOARE anyway")
    board = ada.see(chat.server.posts[0])
    assert "`SOARE` Ben" in board and "2/6 used" in board

    await (await ada.in_dm().run("wordle play")).type("crane")
    for word, reason in (
        (first_slur(), "will not show"),
        ("crane", "daily word"),
        ("soare", "already been tried"),
    ):
        refusal = await board.type(word)
        assert refusal.private and reason in refusal
    assert (await board.press("Hint", by=ben)).private
    board = await board.type(secret)
    assert f"The word was **{secret.upper()}**" in board
    assert "Skill" in await board.press("Review", by=ben)


async def test_only_the_starter_or_an_admin_gives_up_a_coop_board(chat, ada, ben):
    for quitter in (ada, chat.member("Admin", admin=True)):
        board = await ada.run("wordle coop")
        assert "Only whoever started" in await board.press("Give up", by=ben)
        await (await board.press("Give up", by=quitter)).press("Give up")
        assert "Given up" in text_of(chat.server.posts[-1])


async def test_an_abandoned_coop_board_expires(chat, ada):
    board = await ada.run("wordle coop")
    await chat.wait_until("2026-01-01T01:00Z")
    await board.type("salet")
    await chat.wait_until("2026-01-01T02:59Z")
    assert "1/6 used" in text_of(chat.server.posts[0])
    await chat.wait_until("2026-01-01T03:00Z")
    assert "Time ran out" in text_of(chat.server.posts[0])
    assert not (await ada.run("wordle coop")).private


async def test_deleting_ones_data_allows_no_second_go_at_a_challenge(chat, ada, ben):
    await ada.run("wordle challenge", word="float")
    await (await ben.see(chat.server.posts[0]).press("Play")).type("float")
    await (await ben.run("wordle data", action="delete")).press("Confirm")
    assert "Ben" not in text_of(chat.server.posts[0])
    assert "cannot join" in await ben.see(chat.server.posts[0]).press("Play")
    await (await ada.run("wordle data", action="delete")).press("Confirm")
    assert "**Someone** set a 5-letter word.\nIt was cancelled." in text_of(chat.server.posts[0])


async def test_commands_near_a_coop_board_go_to_the_game_that_was_meant(chat, ada, ben):
    await (await ada.run("wordle coop")).type("salet", by=ben)
    await chat.wait_until("2026-01-01T00:02Z")
    await ben.guess("soare")
    assert "`SOARE` Ben" in text_of(chat.server.posts[0])
    await ben.run("wordle practice")
    assert (await ben.run("wordle giveup")).text.startswith("Practice")
    await (await ben.run("wordle data", action="delete")).press("Confirm")
    assert "`SOARE` Someone" in text_of(chat.server.posts[0])


async def test_a_closing_edit_that_discord_refuses_is_tried_again(chat, ada, ben):
    await ada.run("wordle challenge", word="float")
    chat.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50083)  # an archived thread
    await chat.wait_until("2026-01-02T00:30Z")
    assert "**FLOAT**" in await ben.see(chat.server.posts[0]).press("Play")
    await chat.wait_until("2026-01-02T02:00Z")
    assert "**FLOAT**" in text_of(chat.server.posts[0])


async def test_a_server_with_hints_off_scores_a_hinted_challenge_nothing(chat, ada, ben):
    await chat.member("Admin", admin=True).run("wordle-admin setup", hints=False)
    await ada.run("wordle challenge", word="float")
    board = await (await ben.see(chat.server.posts[0]).press("Play")).type("salet")
    await (await board.press("Hint")).press("Count · all points")
    assert "2/6 💡 · 0 points here" in await ben.guess("float")
    assert "2/6 💡 · 0 pts" in text_of(chat.server.posts[0])


async def test_edits_of_an_old_post_are_spaced(chat, ada, monkeypatch):
    monkeypatch.setattr(chat.env.bot.outbox, "old_edit_gap", 60)
    await ada.run("wordle challenge", word="float")
    await chat.wait_until("2026-01-01T02:00Z")
    edits = set()
    for number in range(4):
        await (await chat.member(f"P{number}").see(chat.server.posts[0]).press("Play")).type("float")
        edits.add(chat.server.posts[0].edited_at)
    await chat.wait_until("2026-01-01T02:05Z")
    [post] = chat.server.posts
    gaps = [(later - earlier).seconds for earlier, later in pairwise(sorted(edits | {post.edited_at}))]
    assert (min(gaps), "4 finished" in text_of(post)) == (60, True)


async def test_giving_up_a_challenge_earns_no_place(chat, ada, ben):
    await ada.run("wordle challenge", word="float")
    await ben.see(chat.server.posts[0]).press("Play")
    await (await ben.run("wordle giveup")).press("Give up")
    assert "` –` **Ben** · gave up\n1 finished" in text_of(chat.server.posts[0])


async def test_a_word_typed_in_mid_daily_does_not_go_public_after_a_look_at_a_coop_board(chat, ada, ben):
    board = await ada.run("wordle coop")
    await (await ben.run("wordle play")).type("slate")
    await board.open_form(by=ben)
    assert "Which game?" in await ben.guess("crane")
