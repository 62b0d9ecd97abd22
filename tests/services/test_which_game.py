"""Random stories, told against a plain account of what the player has done and must be asked."""

from dataclasses import dataclass, replace
from random import Random

import pytest

from guildle.features.challenges import service as challenges
from guildle.features.play import coop, practice
from guildle.features.play import service as play
from guildle.features.play.choosing import WhichGame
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
    last: int | None = None  # the game that they last dealt with
    last_at: int = 0
    unseen_board: bool = False
    channel_board: int | None = None

    def request(self, player=None):
        return replace(self.world.request(player or self.player, server=self.player), channel_id=self.player)

    async def game(self, game_id):
        game = game_id and await games.get(self.world.database.reader, game_id)
        return game and game.as_of(self.world.now)

    def is_todays(self, game):
        return game.puzzle and game.puzzle.day == self.world.today

    def dealt_with(self, game_id):
        self.last, self.last_at, self.unseen_board = game_id, self.world.now, False

    async def wait(self):
        self.world.now += self.random.choice(WAITS)

    async def open_daily(self):
        self.dealt_with((await play.open_daily(self.request())).game.id)

    async def practise(self):
        self.dealt_with((await practice.practise(self.request())).game.id)

    async def join_challenge(self):
        challenge = await challenges.create(
            self.request(self.random.randrange(10**6, 10**9)), ChannelAccess(), "float"
        )
        self.dealt_with((await challenges.join(self.request(), challenge.id)).game.id)

    async def start_race(self):
        self.dealt_with((await challenges.create(self.request(), ChannelAccess(), None)).id)

    async def start_coop(self):
        self.channel_board = (await coop.start(self.request(), ChannelAccess(), 5)).game.id
        self.dealt_with(self.channel_board)

    async def friend_starts_coop(self):
        board = await coop.start(self.request(self.player + 10**5), ChannelAccess(), 5)
        self.unseen_board |= board.game.id != self.channel_board
        self.channel_board = board.game.id

    async def press_a_button(self):
        if own := [
            game for game in await games.of_player(self.world.database.reader, self.player) if game.guesses
        ]:
            game_id = self.random.choice(own).id
            await note_pressed(self.request(), game_id)
            self.dealt_with(game_id)

    async def win(self):
        if (game := await self.game(self.last)) and game.live and not game.shared:
            self.dealt_with((await play.guess(self.request(), game.rules.secret, game.id)).game.id)

    async def type_a_guess(self):
        expected = await self.expected()
        result = await play.guess(self.request(), self.random.choice(NEVER_THE_SECRET))
        if expected == "ask":
            assert isinstance(result, WhichGame) or result.refusal, "a turn was spent without asking"
        else:
            assert not isinstance(result, WhichGame), "it asked for no reason"
            assert self.is_todays(result.game) if expected == "daily" else result.game.id == self.last
        if not isinstance(result, WhichGame):
            self.dealt_with(result.game.id)
        return expected

    async def expected(self):
        last, board = await self.game(self.last), await self.game(self.channel_board)
        if self.unseen_board and (board.live or self.world.now - board.finished_at <= 600):
            return "ask"
        if last is None or self.is_todays(last) or (last.puzzle and last.lapsed):
            return "daily"
        if last.live and last.shared and self.player not in (last.player_id, *last.authors):
            daily = await games.on(self.world.database.reader, self.player, self.world.today)
            if daily and daily.started and daily.as_of(self.world.now).live:
                return "ask"
        if last.live:
            return "last" if self.world.now - self.last_at < 3600 else "ask"
        return "ask" if self.world.now - last.finished_at <= 600 else "daily"


async def test_a_typed_guess_goes_where_the_player_last_was_or_they_are_asked(world):
    random, outcomes = Random(14), []
    for player in range(1, 41):
        story = Story(world, random, player)
        moves = [story.open_daily, story.practise, story.join_challenge, story.start_race, story.start_coop]
        moves += [story.friend_starts_coop, story.press_a_button, *[story.win] * 2, *[story.wait] * 4]
        for _ in range(30):
            try:
                await random.choice(moves)()
            except Refusal:  # such as a fourth open race
                continue
            if random.random() < 0.5:
                outcomes.append(await story.type_a_guess())
    assert min(map(outcomes.count, ("ask", "daily", "last"))) > 50
