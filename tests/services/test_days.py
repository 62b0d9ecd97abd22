import asyncio
from dataclasses import replace
from datetime import date, timedelta
from zoneinfo import ZoneInfo

import pytest

from guildle.features.play import practice
from guildle.features.play import service as play
from guildle.features.play.choosing import WhichGame
from guildle.features.settings import service as settings
from guildle.game.errors import Refusal
from guildle.game.words import Tier, WordList
from guildle.services import draw
from tests.support import at, refused


@pytest.mark.parametrize(
    ("day", "offset"), [("2026-01-10", "-05:00"), ("2026-03-08", "-04:00"), ("2026-11-01", "-05:00")]
)
async def test_a_game_across_midnight_keeps_its_puzzle_and_leaves_the_new_one(world, day, offset):
    day = date.fromisoformat(day)
    next_day = day + timedelta(1)
    await world.set_word("crane", day)
    await world.set_word("float", next_day)
    await settings.change(world.request(server=None), timezone="New York")
    world.go_to(f"{day}T23:59{offset}")
    await play.guess(world.request(server=None), "slate")
    world.go_to(f"{next_day}T00:01{offset}")
    old = (await play.guess(world.request(server=None), "crane")).game
    assert (old.day, old.turns, old.won) == (day, 2, True)
    [(offered, _)] = (await play.guess(world.request(server=None), "float")).choices  # one word too many?
    new = (await play.guess(world.request(server=None), "float", offered.id)).game
    assert (new.day, new.turns, new.won) == (next_day, 1, True)


async def test_an_abandoned_game_is_lost_and_its_word_is_told_once(world):
    await world.set_word("crane")
    await play.guess(world.request(), "slate")
    world.go_to("2026-01-02T09:00Z")
    board = await play.guess(world.request(), "fuzzy")
    assert [(game.rules.secret, game.points) for game in board.missed] == [("crane", 0)]
    assert board.game.guesses == ("fuzzy",)
    assert not (await play.open_daily(world.request())).missed


async def test_a_guess_just_past_the_deadline_does_not_start_the_new_puzzle(world):
    world.go_to("2026-01-01T23:59Z")
    await play.guess(world.request(), "fuzzy")
    world.go_to("2026-01-02T00:30Z")
    question = await play.guess(world.request(), "jumpy")
    assert isinstance(question, WhichGame)
    assert (question.word, len(question.missed)) == ("jumpy", 1)
    assert [(game.day.day, game.turns) for game, _ in question.choices] == [(2, 0)]


async def test_a_board_that_was_only_looked_at_never_gives_its_word_away(world):
    await world.set_word("crane")
    opened = (await play.open_daily(world.request())).game
    world.go_to("2026-01-02T01:00Z")
    with refused("over"):
        await play.show(world.request(), opened.id)
    world.resources = replace(world.resources, default_zone=ZoneInfo("Pacific/Honolulu"))
    board = await play.guess(world.request(server=None), "crane")
    assert (board.game.won, board.missed) == (True, ())


async def test_no_word_repeats_until_the_answers_are_used_up(world, monkeypatch):
    answers = ["crane", "float", "those", "dread"]
    monkeypatch.setattr(draw, "word_list", lambda *_: WordList(dict.fromkeys(answers, Tier.ANSWER)))
    drawn = []
    for day in range(1, 9):
        world.go_to(f"2026-01-0{day}T12:00Z")
        drawn.append((await play.open_daily(world.request())).game.rules.secret)
    assert sorted(drawn[:4]) == sorted(drawn[4:]) == sorted(answers)


async def test_everyone_gets_the_same_word(world):
    boards = await asyncio.gather(
        *(play.open_daily(world.request(player, player)) for player in range(1, 20))
    )
    assert len({board.game.rules.secret for board in boards}) == 1


async def test_a_repeated_interaction_counts_once(world):
    await world.set_word("crane")
    world.go_to("2026-01-01T23:59Z")
    await play.guess(world.request(), "slate")
    world.go_to("2026-01-02T00:01Z")
    request = world.request()
    boards = await asyncio.gather(play.guess(request, "crane"), play.guess(request, "crane"))
    assert [board.game.guesses for board in boards] == [("slate", "crane")] * 2
    assert (await play.open_daily(world.request())).game.guesses == ()


async def test_a_button_cannot_reach_another_players_game(world):
    game = (await play.open_daily(world.request(player=1))).game
    with pytest.raises(Refusal):
        await play.guess(world.request(player=2), "crane", game.id)


async def test_a_board_that_is_looked_at_again_takes_up_hard_mode(world):
    await settings.change(world.request(), timezone="Auckland")
    await play.open_daily(world.request(server=None))
    world.go_to("2026-01-02T12:00Z")
    await settings.change(world.request(), hard_mode=True)
    assert (await play.guess(world.request(), "salet")).game.hard


async def test_other_games_and_the_daily_never_share_a_live_word(world, monkeypatch):
    monkeypatch.setattr(
        draw, "word_list", lambda *_: WordList(dict.fromkeys(["crane", "float", "those"], Tier.ANSWER))
    )
    practised = (await practice.practise(world.request(1))).game.rules.secret
    daily = (await play.open_daily(world.request(2))).game.rules.secret
    assert daily != practised
    assert daily not in {
        (await practice.practise(world.request(player))).game.rules.secret for player in range(3, 30)
    }


async def test_the_first_guess_fixes_the_deadline_wherever_the_board_was_opened(world):
    await play.open_daily(world.request())
    await settings.change(world.request(), timezone="New York")
    assert (await play.guess(world.request(), "salet")).game.deadline == at("2026-01-02T05:30Z")
