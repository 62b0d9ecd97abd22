"""A player and their games, loaded and locked for the length of one transaction."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import date
from zoneinfo import ZoneInfo

from guildle.features.play.results import BoardState, WhichGame
from guildle.game import calendar, coop
from guildle.game.current import Undecided, current_game
from guildle.game.errors import Refusal
from guildle.game.game import Game, Kind
from guildle.game.people import Player
from guildle.services import draw
from guildle.services.posts import outdate_posts
from guildle.services.request import Request
from guildle.services.resources import Job
from guildle.storage import erasures, games, players
from guildle.storage.engine.database import Connection, Transaction


@dataclass
class Session:
    tx: Transaction
    request: Request
    player: Player
    zone: ZoneInfo
    today: date
    #: Games that are live, or that ran out of time since the player's last board.
    unsettled: list[Game]
    todays: Game | None
    #: The game that this very interaction has already played in, if Discord sent it twice.
    repeated: Game | None
    #: To be woken once the transaction has committed.
    jobs: set[Job] = field(default_factory=set)

    @property
    def live_games(self) -> list[Game]:
        return [game for game in self.unsettled if game.live]

    @property
    def current(self) -> Game | Undecided | None:
        return current_game(self.unsettled, self.player.current_game_id, self.today, self.request.now)

    async def game(self, game_id: int | None) -> Game | WhichGame:
        """The game that a button names, or else the current one."""
        current = self.current if game_id is None else await self.own_game(game_id)
        if isinstance(current, Game):
            return await self.daily() if current.day == self.today else current
        choices = list(current.games) if current else []
        board = await games.in_channel(self.tx, self.request.channel_id)
        if board and coop.is_playing(board, self.player.id, self.request.now):
            choices.insert(0, board)
        if not choices:
            return await self.daily()
        with suppress(Refusal):  # today's may be barred
            choices.append(await self.daily())
            await games.save(self.tx, choices[-1])
        live = tuple(game for game in choices if game.live)
        return WhichGame(live, await self._settle_missed()) if live else choices[-1]

    async def own_game(self, game_id: int) -> Game:
        return await own_game(self.tx, self.request, game_id)

    async def daily(self) -> Game:
        """Today's game. If it is new, it is not stored until it is opened."""
        now, deadline = self.request.now, calendar.deadline(self.today, self.zone)
        if self.todays is None:
            if (erasure := await erasures.find(self.tx, self.player.id)) and erasure.bars(self.today):
                raise Refusal(
                    "You played this puzzle before deleting your data. The next one is yours to play."
                )
            word = await draw.daily_word(self.tx, self.today, now, self.request.resources.random)
            return replace(self.new_game(Kind.DAILY, word), deadline=deadline, day=self.today)
        if not self.todays.started:
            # Only a guess starts the game and fixes its deadline; looking at the board does not.
            self.unsettled = [game for game in self.unsettled if game.id != self.todays.id]
            return replace(
                self.todays, deadline=deadline, hard=self.player.hard_mode, outcome=None, finished_at=None
            )
        return self.todays

    def new_game(self, kind: Kind, secret: str) -> Game:
        now = self.request.now
        return Game(self.request.id, kind, self.player.id, secret, now, now, hard=self.player.hard_mode)

    async def open(self, game: Game) -> Game:
        """Store the game, and make it the current one. A co-op board is nobody's current game."""
        if game.kind is Kind.COOP:
            return game
        if game.live and game.touched_at != self.request.now:
            game = replace(game, touched_at=self.request.now)
        await games.save(self.tx, game)
        self.unsettled = [other for other in self.unsettled if other.id != game.id]
        if self.player.current_game_id != game.id:
            await self.update(replace(self.player, current_game_id=game.id))
        return game

    async def publish(self, game: Game) -> None:
        """Have the posts that show this game's result brought up to date."""
        if await outdate_posts(self.tx, game):
            self.jobs.add(Job.POSTS)

    async def update(self, player: Player) -> None:
        self.player = player
        await players.save(self.tx, player)

    async def board(self, game: Game, refusal: str | None = None) -> BoardState:
        missed = tuple(other for other in await self._settle_missed() if other.id != game.id)
        next_puzzle_at = calendar.instant_of(self.today + calendar.ONE_DAY, self.zone)
        return BoardState(game, self.player.high_contrast, self.today, next_puzzle_at, missed, refusal)

    async def _settle_missed(self) -> tuple[Game, ...]:
        """Close the games that ran out of time. The caller must tell the player about them."""
        expired = [game for game in self.unsettled if not game.live]
        for game in expired:
            await (games.delete(self.tx, game.id) if game.lapsed else games.save(self.tx, game))
        self.unsettled = self.live_games
        return tuple(game for game in expired if not game.lapsed)


@asynccontextmanager
async def open_session(request: Request) -> AsyncIterator[Session]:
    async with request.resources.transaction() as tx:
        player, server_zone, renamed = await players.check_in(
            tx, request.player_id, request.server_id, request.name
        )
        zone = (
            player.timezone if request.server_id is None else server_zone
        ) or request.resources.default_zone
        today = calendar.day_at(request.now, zone)
        loaded, repeated = await games.in_play(tx, player.id, today, request.id)
        unsettled = [game.as_of(request.now) for game in loaded if game.live]
        todays = next((game.as_of(request.now) for game in loaded if game.day == today), None)
        session = Session(tx, request, player, zone, today, unsettled, todays, repeated)
        if renamed and todays and not todays.live:
            await session.publish(todays)
        yield session
    for job in session.jobs:
        request.resources.wake(job)


async def own_game(db: Connection, request: Request, game_id: int) -> Game:
    """The game behind a button, as it stands now."""
    game = await games.get(db, game_id)
    game = game and game.as_of(request.now)
    if game is None or game.lapsed or not game.is_open_to(request.player_id, request.channel_id):
        raise Refusal("That game is over. /wordle play shows today's board.")
    return game
