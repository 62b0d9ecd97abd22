"""The league and the server's memory, as members see them."""

import pytest

from tests.support import MISSES
from tests.support.chat import text_of

SUNDAY, MONDAY = "2026-01-04", "2026-01-05"


@pytest.fixture
async def admin(chat, games_left_unrated):
    admin = chat.member("Admin", admin=True)
    await chat.set_word("crane", SUNDAY)
    await chat.set_word("float", MONDAY)
    await admin.run("wordle-admin setup", channel=chat.server.channel)
    await chat.wait_until(f"{SUNDAY}T12:00Z")
    return admin


@pytest.fixture
async def twelve(chat, admin):
    """A to L, who take two guesses in pairs, then three, and so on. K and L lose."""
    people = {letter: chat.member(letter) for letter in "ABCDEFGHIJKL"}
    for number, person in enumerate(people.values()):
        board = await person.guess(*[*MISSES[: 1 + number // 2], "crane"][:6])
        assert ("Division" in board) == (number == 11)
    return people


def recap(chat):
    [text] = [text for text in map(text_of, chat.server.posts) if "Recap · Sun 4 Jan" in text]
    return text


async def test_it_says_what_it_needs_to_start(admin, ada):
    await ada.guess("crane")
    assert "once 12 members have played in a week. This week so far: 1." in await ada.run("wordle league")


async def test_a_table_and_a_finished_board_say_who_rises_and_falls(chat, admin, twelve):
    table = await twelve["A"].run("wordle league")
    assert "Division 1 of 2" in table and not table.private
    assert "` 1` **A** · 5 pts\n" in table and "` 6` **F** · 3 pts ⬇️" in table
    assert "` 2` **H** · 2 pts ⬆️" in await table.press("Division 2")
    assert "**#3** in Division 2 · 1 pt behind #2" in await twelve["I"].in_dm().run("wordle play")
    assert "Finish a daily game to join" in await admin.run("wordle league")
    assert "**#1** in Division 2 · ⬆️ set to rise" in await admin.guess("slate", "brace", "crane")


async def test_the_weeks_recap_says_who_rose_and_fell_once_whatever_restarts(chat, admin, twelve):
    await chat.restart()
    await chat.wait_until(f"{MONDAY}T09:00Z")
    await chat.restart()
    assert "Division 1 won by **A**\n🏅 Division 2 won by **G**" in recap(chat)
    assert "Promoted: **G** and **H**\n⬇️ Relegated: **E** and **F**" in recap(chat)
    assert "Division 1 of 2" in await twelve["G"].see(chat.server.posts[-1]).press("League")
    assert "Titles: 🏅 1 division" in await twelve["G"].run("wordle stats")
    assert "Titles: 🥇 1 week · 🏅 1 division" in await twelve["A"].run("wordle stats")


async def test_the_week_waits_for_the_west_while_the_east_plays_on(chat, admin, twelve):
    await twelve["A"].run("wordle settings", timezone="Honolulu")
    await chat.wait_until(f"{MONDAY}T09:00Z")
    assert "Promoted" not in recap(chat)
    assert "counts in the league's new week" in await twelve["G"].guess("slate", "float")
    await chat.wait_until(f"{MONDAY}T10:31Z")
    assert "Promoted: **G**" in recap(chat)
    assert "Division 1 of 2\n` 1` **G** · 5 pts" in await twelve["G"].run("wordle league")


async def test_removed_and_deleted_players_leave_the_table_and_take_nobodys_promotion(chat, admin, twelve):
    await admin.run("wordle-admin remove", player=twelve["G"].actor)
    await (await twelve["H"].run("wordle data", action="delete")).press("Confirm")
    assert "` 1` **I** · 1 pt ⬆️" in await twelve["I"].run("wordle league")
    await chat.wait_until(f"{MONDAY}T09:00Z")
    assert "Promoted: **I** and **J**" in recap(chat) and "**G**" not in recap(chat)


async def test_it_can_be_turned_off_and_on_again(admin, twelve):
    await admin.run("wordle-admin setup", league=False)
    assert "turned the league off" in await twelve["A"].run("wordle league")
    assert "Division" not in await twelve["A"].run("wordle play")
    await admin.run("wordle-admin setup", clear="league")
    assert "Division 1 of 2" in await twelve["A"].run("wordle league")


async def test_it_ends_when_everyone_has_missed_two_weeks(chat, admin, twelve):
    await chat.wait_until("2026-01-18T12:00Z")
    assert "not played" in await twelve["A"].run("wordle league")
    await chat.wait_until("2026-01-19T12:00Z")
    assert "starts by itself" in await twelve["A"].run("wordle league")


async def test_a_member_who_plays_elsewhere_competes_here_and_a_split_relegates_nobody(chat, admin, twelve):
    away = chat.new_server("Away")
    for number in range(7):
        newcomer = chat.member(f"N{number}")
        await newcomer.run("wordle play")
        await newcomer.visiting(away).guess(*MISSES[: 1 + bool(number) * 4], "crane")
    await chat.wait_until(f"{MONDAY}T09:00Z")
    assert "**N0**" in recap(chat).partition("Promoted")[2]
    assert "Relegated: **E** and **F**\n" in recap(chat)


async def test_the_day_of_a_change_of_game_scores_once(chat, admin, twelve):
    await chat.set_word("perro", SUNDAY, "es")
    await admin.run("wordle-admin setup", language="es")
    await twelve["F"].guess("perro")
    assert "` 1` **F** · 6 pt" in await twelve["F"].run("wordle league")
