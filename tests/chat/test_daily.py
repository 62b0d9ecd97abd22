import discord
import pytest

from guildle.features.play import service as play
from tests.support import MISSES


async def test_a_game_won_by_command_and_button(chat, ada):
    await chat.set_word("crane")
    board = await ada.guess("react")
    assert "🟨🟨🟩🟨⬛ `REACT`" in board
    assert (
        "**Placed** `_ _ A _ _`\n**Found** C (not in place 4), E (not in place 2), R (not in place 1)"
        in board
    )
    assert "**Out** T\n**Untried** B D F" in board
    assert board.buttons == ["Guess", "Hint", "Type in DM"]

    board = await board.type("crane")
    assert board.private
    assert "2/6 · 5 points" in board
    assert "**CRANE** ([meaning](<https://en.wiktionary.org/wiki/crane#English>))" in board
    assert "<t:1767312000:R>" in board  # the next midnight

    shared = await board.press("Share")
    assert not shared.private
    assert shared.text.endswith("**Ada** · 2/6\n🟨🟨🟩🟨⬛\n🟩🟩🟩🟩🟩")
    assert "crane" not in shared.text.lower()


async def test_a_lost_game_shows_the_word_and_takes_no_seventh_guess(chat, ada):
    await chat.set_word("crane")
    assert "CRANE" not in await ada.guess(*MISSES[:5])
    assert "X/6 · 0 points\nThe word was **CRANE**" in await ada.guess(MISSES[5])
    board = await ada.guess("crane")
    assert "This game is over" in board
    assert "X/6" in board


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("cat", "“CAT” has 3 letters, not 5."),
        ("zzzzz", "ZZZZZ is not in the word list."),
        ("Slate", "SLATE has already been tried."),
        ("ab1de", "use only the letters A to Z"),
        ("@everyone **x**", "“@\u200beveryone \\*\\*x\\*\\*”"),
        ("x" * 5000, "has 5,000 letters"),
    ],
    ids=lambda value: value[:12],
)
async def test_a_refused_guess_costs_no_turn(chat, ada, word, reason):
    await chat.set_word("crane")
    board = await ada.guess("slate", word)
    assert reason in board
    assert "1/6 used" in board


async def test_a_surprising_grey_is_explained(chat, ada):
    await chat.set_word("float")
    board = await ada.guess("balsa")
    assert "⬛🟨🟨⬛⬛ `BALSA`" in board
    assert "The extra A went grey: the word has only one A." in board
    assert "**Out** B S" in board


async def test_hard_mode_counts_letters_and_survives_a_restart(chat, ada):
    await chat.set_word("droll")
    await ada.run("wordle settings", hard_mode=True)
    assert "⬛🟨🟨⬛⬛ `ALLEY`" in await ada.guess("alley")
    await chat.restart()
    assert "Hard mode: SLOWS needs a second L." in await ada.guess("slows")
    assert "2/6 used · hard mode" in await ada.guess("falls")
    assert "3/6\\*" in await ada.guess("droll")


async def test_a_result_is_hard_only_if_hard_mode_held_throughout(chat, ada, ben):
    await chat.set_word("crane")
    await ada.run("wordle play")
    await ada.run("wordle settings", hard_mode=True)
    assert "hard mode" in await ada.guess("slate")
    await ada.run("wordle settings", clear="hard_mode")
    assert "from your next game" in await ada.run("wordle settings", hard_mode=True)
    assert "3/6 ·" in await ada.guess("fuzzy", "crane")


async def test_settings(chat, ada):
    await chat.set_word("crane")
    await chat.wait_until("2026-01-01T12:00Z")
    assert "America/New York" in await ada.run("wordle settings", high_contrast=True, timezone="new york")
    assert "🟦🟦🟧🟦⬛" in await ada.guess("react")
    assert "🟧 I is in the right place" in await ada.run("wordle help")
    assert "not a time zone" in await ada.run("wordle settings", high_contrast=False, timezone="Mars")
    assert "Choose one" in await ada.run("wordle settings", timezone="UTC", clear="timezone")
    settings = await ada.run("wordle settings", clear="timezone")
    assert "High contrast" in (await ada.run("wordle settings"))["Playing"]
    assert "**Time zone** the server's" in settings
    choices = await ada.actor.autocomplete(ada.channel, "wordle settings", "timezone", "pari")
    assert choices[0]["value"] == "Europe/Paris"


async def test_giving_up_asks_first(chat, ada):
    await chat.set_word("crane")
    await ada.guess("slate")
    question = await ada.run("wordle giveup")
    assert "CRANE" not in question
    assert "1/6 used" in await question.press("Keep playing")
    board = await (await ada.run("wordle giveup")).press("Give up")
    assert "Given up.** X/6 · 0 points\nThe word was **CRANE**" in board


async def test_one_game_in_every_server_and_dm(chat, ada):
    await chat.set_word("crane")
    await ada.guess("slate")
    await ada.visiting(chat.new_server("Away")).guess("react")
    assert "3/6 used" in await ada.in_dm().guess("brace")


async def test_an_old_button_shows_that_its_game_is_over(chat, ada):
    await chat.set_word("crane")
    old = await ada.guess("slate")
    await chat.wait_until("2026-01-02T09:00Z")
    board = await old.press("Guess")
    assert "Time ran out" in board
    assert "A new puzzle is out" in board


async def test_a_board_shows_where_embeds_are_not_allowed(chat, ada):
    everyone = chat.server.guild.default_role
    no_embeds = {everyone: discord.PermissionOverwrite(embed_links=False)}
    ada.channel = chat.server.guild.create_text_channel("plain", overwrites=no_embeds)
    board = await ada.run("wordle play")
    assert board.text.startswith("Daily · Thu 1 Jan 2026\nFind the 5-letter word")


async def test_a_bug_is_answered_privately_with_the_id_it_is_logged_under(ada, monkeypatch, error_log):
    monkeypatch.setattr(play, "guess", None)
    failure = (await ada.guess("crane")).text.partition("(Error ")[2].rstrip(")")
    assert error_log.pop().startswith(f"Failure {failure}\nTraceback")


async def test_the_new_days_board_does_not_hide_a_game_that_is_still_open(chat, ada):
    await chat.set_word("crane")
    await chat.wait_until("2026-01-01T23:50Z")
    await ada.guess("slate")
    await chat.wait_until("2026-01-02T00:02Z")
    today = await ada.run("wordle play")
    assert "The puzzle of Thu 1 Jan 2026 is still open" in today
    assert "2/6 · 5 points" in await (await today.press("Finish 1 Jan")).type("crane")


async def test_the_form_shows_the_board_and_offers_a_refused_word_back(chat, ada):
    await chat.set_word("crane")
    board = await ada.guess("react", "Brcae")
    text, box = (await ada.actor.click(board.message, label="Guess")).modal["components"]
    assert "🟨🟨🟩🟨⬛ `REACT`" in text["content"] and "**Untried** B D" in text["content"]
    assert box["component"]["value"] == "BRCAE"
    board = await board.type("brace")
    assert (
        not (await ada.actor.click(board.message, label="Guess"))
        .modal["components"][1]["component"]
        .get("value")
    )
