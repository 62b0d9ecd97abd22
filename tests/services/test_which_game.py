"""Random stories, told against a plain account of what the player has done and must be asked."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from unittest.mock import AsyncMock

import pytest

from guildle.features.challenges import service as challenges
from guildle.features.friends import service as friends
from guildle.features.play import coop, dm, practice, sharing
from guildle.features.play import service as play
from guildle.features.play.choosing import WhichGame
from guildle.features.reviews import service as reviews
from guildle.game.errors import Refusal
from guildle.game.words import Tier, word_list
from guildle.people.access import ChannelAccess
from guildle.services.session import note_pressed
from guildle.storage import games

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)

NEVER_THE_SECRET = [word for word, tier in word_list(5).tiers.items() if tier is Tier.RARE]
WAITS = 1, 30, 9 * 60, 11 * 60, 59 * 60, 61 * 60, 6 * 3600, 23 * 3600


@dataclass
class Story:
    world: object
    random: Random
    player: int
    last: int | None = None  # the game that they last opened or moved in while it was live
    last_at: int = 0
    unseen_board: bool = False
    unseen_race_at: int = 0
    channel_board: int | None = None

    def request(self, player=None):
        return replace(self.world.request(player or self.player, server=self.player), channel_id=self.player)

    def stranger(self):
        return self.request(self.random.randrange(10**6, 10**9))

    async def game(self, game_id):
        game = game_id and await games.get(self.world.database.reader, game_id)
        return game and game.as_of(self.world.now)

    async def own_games(self):
        played = await games.of_player(self.world.database.reader, self.player)
        return [game.as_of(self.world.now) for game in played if game.guesses]

    def is_todays(self, game):
        return game.puzzle and game.puzzle.day == self.world.today

    def moved_in(self, game_id):
        self.last, self.last_at, self.unseen_board, self.unseen_race_at = game_id, self.world.now, False, 0

    def opened(self, game):
        if game.live:
            self.moved_in(game.id)

    async def wait(self):
        self.world.now += self.random.choice(WAITS)

    async def open_daily(self):
        self.opened((await play.open_daily(self.request())).game)

    async def practise(self):
        self.opened((await practice.practise(self.request())).game)

    async def join_challenge(self):
        challenge = await challenges.create(self.stranger(), ChannelAccess(), "float")
        self.opened((await challenges.join(self.request(), challenge.id)).game)

    async def start_race(self):
        self.moved_in((await challenges.create(self.request(), ChannelAccess(), None)).id)

    async def friend_starts_race(self):
        await challenges.create(self.stranger(), ChannelAccess(), None)
        self.unseen_race_at = self.world.now

    async def start_coop(self):
        self.channel_board = (await coop.start(self.request(), ChannelAccess(), 5)).game.id
        self.moved_in(self.channel_board)

    async def friend_starts_coop(self):
        board = await coop.start(self.request(self.player + 10**5), ChannelAccess(), 5)
        self.unseen_board |= board.game.id != self.channel_board
        self.channel_board = board.game.id

    async def friend_wins_coop(self):
        if (board := await self.game(self.channel_board)) and board.live:
            await play.guess(self.stranger(), board.rules.secret, board.id, board.turns)

    async def press_a_button(self):
        if own := await self.own_games():
            game = self.random.choice(own)
            await self.random.choice([note_pressed, play.show])(self.request(), game.id)
            self.opened(game)

    async def look_at_a_finished_game(self):
        if over := [game for game in await self.own_games() if not game.live]:
            look = self.random.choice([play.show, reviews.review_game, friends.compare, self.share])
            await look(self.request(), self.random.choice(over).id)

    async def share(self, request, game_id):
        await sharing.share(request, game_id, AsyncMock(return_value=False))

    async def win(self):
        if (game := await self.game(self.last)) and game.live and not game.shared:
            self.moved_in((await play.guess(self.request(), game.rules.secret, game.id)).game.id)

    async def type_a_guess(self):
        expected = await self.expected(in_dm=False)
        return self.judge(expected, await play.guess(self.request(), self.random.choice(NEVER_THE_SECRET)))

    async def type_in_dm(self):
        expected = await self.expected(in_dm=True)
        request = replace(self.request(), server_id=None, channel_id=-self.player, in_dm=True)
        try:
            result = await dm.play(request, self.random.choice(NEVER_THE_SECRET))
        except Refusal:
            assert not (await games.on(request.db, self.player, self.world.today)).live
            return None
        return f"{self.judge(expected, result)} in a DM"

    def judge(self, expected, result):
        if isinstance(result, WhichGame):
            assert expected == "ask", "it asked for no reason"
            return expected
        played = not isinstance(result, dm.FirstWord) and not result.refusal
        if expected == "ask":
            assert not played, "a turn was spent without asking"
        else:
            assert self.is_todays(result.game) if expected == "daily" else result.game.id == self.last
        if played or result.game.live:
            self.moved_in(result.game.id)
        return expected

    async def expected(self, in_dm):
        last, board = await self.game(self.last), await self.game(self.channel_board)
        if not in_dm and ((self.unseen_board and board.live) or self.world.now - self.unseen_race_at <= 600):
            return "ask"
        if last is None or self.is_todays(last) or (last.puzzle and last.lapsed):
            return "daily"
        if last.live and last.shared and in_dm:
            return "ask"
        if last.live and last.shared and self.player not in (last.player_id, *last.authors):
            daily = await games.on(self.world.database.reader, self.player, self.world.today)
            if daily and daily.started and daily.as_of(self.world.now).live:
                return "ask"
        if last.live:
            return "last" if self.world.now - self.last_at < 3600 else "ask"
        return "ask" if self.world.now - last.finished_at <= 600 else "daily"


async def test_a_typed_guess_goes_where_the_player_last_was_or_they_are_asked(world):
    random, outcomes = Random(14), Counter()
    for player in range(1, 51):
        story = Story(world, random, player)
        moves = [story.open_daily, story.practise, story.join_challenge, story.start_race, story.start_coop]
        moves += [story.friend_starts_coop, story.friend_wins_coop, story.friend_starts_race]
        moves += [story.press_a_button, *[story.look_at_a_finished_game, story.win] * 2, *[story.wait] * 4]
        for _ in range(30):
            with suppress(Refusal):  # such as a fourth open race
                await random.choice(moves)()
            if random.random() < 0.5:
                outcomes[await random.choice([story.type_a_guess, story.type_in_dm])()] += 1
    assert min(outcomes[kind + place] for kind in ("ask", "daily", "last") for place in ("", " in a DM")) > 40
