"""Several boards and the adversary, played in chat."""

import re

import pytest

from guildle.game.languages import languages
from tests.chat.test_no_spoilers import contents, press_everything
from tests.support import MISSES, newest_secret
from tests.support.chat import text_of

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def secrets_of(chat):
    return (await newest_secret(chat.resources.database)).split()


async def follow_hints(player):
    while True:
        word = re.search(r"would play `(\w+)`", (await player.run("hint", kind="best")).text)[1]
        if "Share" in (board := await player.guess(word)).buttons:
            return board


@on_sqlite
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("variant", [{"boards": 2}, {"adversary": True}], ids=str)
async def test_the_best_hints_win_in_every_language(ada, variant, language):
    await ada.run("wordle practice", language=language, **variant)
    board = await follow_hints(ada)
    assert "X/" not in board and "Review" in await board.press("Review")


async def test_four_boards_are_played_through_a_restart_shared_and_reviewed(chat, ada):
    await ada.run("wordle settings", hard_mode=True)
    board = await ada.run("wordle practice", boards=4)
    assert "Find the 4 words in 9 guesses" in board and "hard mode" not in board
    first, second, third, fourth = await secrets_of(chat)
    await ada.guess("salet", second)
    await chat.restart()
    board = await ada.run("wordle practice")
    [picture] = board.message.attachments
    assert f"✅ 2 `{second.upper()}`" in board and re.findall(r"(\d): ", picture.description) == list("134")
    assert len(re.findall(r"\*\*Board \d\*\* · \d+ word", (await ada.run("hint", kind="count")).text)) == 3
    board = await ada.guess(first, fourth, third)
    assert "5/9" in board and all(word.upper() in board for word in (first, second, third, fourth))
    assert "`1` ⬛⬛🟩\n`2` ⬛🟩\n`3` ⬛⬛⬛⬛🟩\n`4` ⬛⬛⬛🟩" in await board.press("Share")
    assert f"`{second.upper()}` It solved board 2." in await board.press("Review")
    assert "Practice · 4 boards" in await board.press("Practice")
    assert "5/9" in await ada.run("wordle history")


async def test_the_adversary_tells_what_it_has_and_how_it_dodged(chat, ada):
    board = await ada.run("wordle practice", adversary=True)
    words = re.search(r"among its ([\d,]+) words", board.text)[1]
    left = re.search(r"has \*\*([\d,]+) words", (await ada.guess("fuzzy")).text)[1]
    await chat.restart()
    assert f"**{left} words left" in (await ada.run("hint", kind="count"))
    board = await follow_hints(ada)
    assert f"as it dodged: {words} → {left} → " in board and "The shortest way that I know: `" in board
    assert re.search(r"`FUZZY` That left .* I could win in 4 from here", (await board.press("Review")).text)


@on_sqlite
async def test_a_review_points_to_a_word_that_was_known(chat, ada):
    await ada.run("wordle practice", boards=2)
    async with chat.resources.transaction() as tx:
        await tx.run("UPDATE games SET secret = 'crank moist'")
    review = await (await ada.guess("crane", "prank", "fuzzy", "crank", "moist")).press("Review")
    assert "Play a word as soon as you know it." in review and "the one word left on board 1" in review


async def test_a_race_ranks_winners_by_guesses_and_the_rest_by_boards(chat, ada, ben):
    cleo = chat.member("Cleo")
    await ada.run("wordle challenge", boards=2)
    first, second = await secrets_of(chat)
    for player, words in (ben, (*MISSES, "salet")), (cleo, (first, *MISSES)), (ada, ("salet", second, first)):
        await player.see(chat.server.posts[0]).press("Play")
        board = await player.guess(*words)
    assert "`SALET`" in await board.press("Friends")
    await chat.wait_until("2026-01-02T00:01Z")
    post = text_of(chat.server.posts[0])
    assert re.search(r"Ada.* 3/7 · 5 pts.*\n.*Cleo.* 1 of 2 solved\n.*Ben.* 0 of 2 solved", post)
    assert "started a race on 2 boards" in post and first.upper() in post and second.upper() in post


@pytest.mark.parametrize("variant", [{"boards": 2}, {"adversary": True}], ids=str)
async def test_together(chat, ada, ben, variant):
    board = await ada.run("wordle coop", **variant)
    for turn in range(10):
        player = (ada, ben)[turn % 2]
        hint = await (await board.press("Hint", by=player)).press("Best guess")
        board = await board.type(re.search(r"would play `(\w+)`", hint.text)[1], by=player)
        if board.buttons == ["Review"]:
            break
    post = text_of(chat.server.posts[0])
    assert "` Ada" in post and "` Ben" in post and re.search("The words? (was|were)", post)
    assert bool(chat.server.posts[0].attachments) == ("boards" in variant) != ("shortest way" in post)


@on_sqlite
async def test_a_finished_daily_offers_them(chat, ada):
    await chat.set_word("crane")
    offer = await (await ada.guess("crane")).press("More games")
    assert offer.buttons == ["2 boards", "4 boards", "8 boards", "Adversary"]
    assert "Find the 8 words in 13 guesses" in await offer.press("8 boards")


@on_sqlite
@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("wordle practice", {"boards": 2, "adversary": True}, "either boards or adversary"),
        ("wordle coop", {"boards": 8, "adversary": True}, "either boards or adversary"),
        ("wordle challenge", {"word": "float", "boards": 2}, "A word of your own"),
        ("wordle challenge", {"word": "float", "adversary": True}, "A word of your own"),
        ("wordle practice", {"date": "yesterday", "boards": 2}, "A daily puzzle has one word"),
    ],
)
async def test_options_that_do_not_go_together(chat, ada, command, options, cause):
    refusal = await ada.run(command, **options)
    assert refusal.private and cause in refusal and not chat.server.posts


@on_sqlite
async def test_hints_for_boards_played_elsewhere_are_free_unless_one_is_the_daily(chat, ada):
    clues = "crane:bygbb/bbbbb/gybbb/bbbyb"
    assert "**Board 4**" in await ada.run("hint", clues=clues)
    assert "I would play" in await ada.run("hint", clues=clues, kind="best")
    await chat.set_word("moist")
    await ada.guess("crane")
    assert "matches your live game" in await ada.run("hint", clues=clues)


@on_sqlite
@pytest.mark.parametrize("style", ["tiles", "plain"])
@pytest.mark.parametrize("command", ["wordle practice", "wordle challenge", "wordle coop"])
async def test_no_card_gives_away_an_unsolved_board(tiles, chat, ada, ben, command, style):
    await ben.run("wordle settings", board=style)
    await (ben if command == "wordle practice" else ada).run(command, boards=2)
    async with chat.resources.transaction() as tx:
        for table in "games", "challenges":
            await tx.run(f"UPDATE {table} SET secret = 'vivid kiosk'")
    if command == "wordle challenge":
        await (await ada.guess("vivid", "kiosk")).press("Share")
    pressed = set()
    for post in chat.server.posts:
        await press_everything(ben.see(post), pressed)
    await press_everything(await ben.guess("crane"), pressed)
    for other in "wordle games", "wordle history", "wordle review", "hint":
        await press_everything(await ben.run(other), pressed)
    messages = [*chat.server.posts, *(message for viewer, message in chat.shown if viewer == ben.id)]
    seen = " ".join([*[await contents(message) for message in messages], *pressed])
    assert "crane" in seen and "board 2" in seen and "vivid" not in seen and "kiosk" not in seen
