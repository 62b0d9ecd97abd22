"""Storing generated games, as if their players had played them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date

from guildle.demo.habits import Habits
from guildle.game import calendar
from guildle.game.game import Game
from guildle.game.kinds import Daily, Practice
from guildle.game.rules import Rules
from guildle.game.series import PASTED, Puzzle
from guildle.game.words import DAILY_LENGTH, word_list
from guildle.parsing.pasted.shares import Share
from guildle.people.server import Server
from guildle.services import draw
from guildle.services.resources import Resources
from guildle.storage import games, players, posts, results
from guildle.storage.engine.database import Transaction

_LAST_HOUR_OF_PLAY = 8  # over before the usual recap
_SPREAD = 2 * calendar.HOUR


@dataclass(frozen=True)
class History:
    resources: Resources
    new_id: Callable[[], int]

    async def add_day(
        self, tx: Transaction, server: Server, day: date, members: Mapping[int, Habits], *, held: bool = False
    ) -> list[Game]:
        """In the server's game. Whoever has played it already, or has deleted their data, is left alone.

        Games that are ``held`` are stored as rated, so that the bot leaves their rating to the caller.
        """
        played = []
        random, zone = self.resources.random, self.resources.zone_of(server)
        puzzle = Puzzle(self.resources.series_of(server), day)
        last = min(calendar.instant_of(day, zone, _LAST_HOUR_OF_PLAY), self.resources.now())
        first = max(calendar.instant_of(day, zone), last - _SPREAD)
        nyt_secret = random.choice(word_list(DAILY_LENGTH).answers)
        for player_id, habits in members.items():
            if random.random() >= habits.turnout:
                continue
            if not await players.lock(tx, player_id) or await games.on(tx, player_id, day, puzzle.series):
                continue
            at, deadline = random.randint(first, last), calendar.deadline(day, zone)
            rules = await draw.daily_rules(tx, puzzle, player_id, at, random)
            daily = Daily(
                self.new_id(), player_id, rules, at, at, deadline=deadline, series=puzzle.series, day=day
            )
            moves = habits.moves(daily, random)
            played.append(moves[-1])
            await games.save(tx, replace(moves[-1], rated=held))
            for state in moves:
                await games.add_last_guess(tx, state, self.new_id())
            if day == calendar.day_at(self.resources.now(), zone):
                await posts.touch_game(tx, moves[-1])
            for series in map(PASTED.__getitem__, habits.pastes.split()):
                if await results.reported(tx, player_id, Puzzle(series, day)):
                    continue
                if series.has_words:
                    other = habits.moves(Practice(0, player_id, Rules(nyt_secret), at, at), random)[-1]
                    figure = other.turns if other.won else series.scale.loss
                else:
                    figure = habits.figure_in(series.scale, random)
                await results.save(tx, Share(day, figure, hard=False, series=series).result(player_id, at))
        return played
