"""The player behind a request: looked up for reading, or locked with their games for one transaction."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from guildle.game.errors import Reason, Refusal
from guildle.game.game import Game
from guildle.game.kinds import Attempt, Daily
from guildle.game.look import Look
from guildle.game.people import Player
from guildle.services.posts import outdate_posts
from guildle.services.request import Request
from guildle.services.resources import Job
from guildle.storage import challenges, games, players
from guildle.storage.engine.database import Connection, Transaction

Kind = TypeVar("Kind", bound=Game)


@dataclass
class Viewer:
    request: Request
    player: Player
    server_zone: ZoneInfo  # in a DM, the installation's
    hints_allowed: bool  # in this server
    language: str  # of the words here

    @property
    def zone(self) -> ZoneInfo:
        return self.player.timezone or self.server_zone

    @property
    def today(self) -> date:
        return self.player.today(self.request.now, self.server_zone)

    def is_todays(self, game: Game) -> bool:
        return game.is_daily(self.today, self.language)

    @property
    def look(self) -> Look:
        return _look(self.request, self.player)


@dataclass
class Session(Viewer):
    tx: Transaction
    #: Games that are live, or that ran out of time since the player's last board.
    unsettled: list[Game]
    todays: Daily | None
    current: Game | None  # the one that the player last dealt with
    #: The game that this very interaction has already played in, if Discord sent it twice.
    repeated: Game | None

    @property
    def live_games(self) -> list[Game]:
        return [game for game in self.unsettled if game.live]

    async def switch_to(self, language: str) -> None:
        """For this request only, as when a reminder leads to a server's puzzle."""
        todays = await games.on(self.tx, self.player.id, self.today, language)
        self.language, self.todays = language, todays and todays.as_of(self.request.now)

    async def own_game(self, game_id: int) -> Game:
        return await own_game(self.tx, self.request, game_id)

    def new_game(self, kind: type[Kind], secret: str, language: str, **fields: Any) -> Kind:
        now, hard = self.request.now, self.player.hard_mode and not kind.shared
        return kind(self.request.id, self.player.id, secret, now, now, language=language, hard=hard, **fields)

    async def make_current(self, game: Kind) -> Kind:
        """Store a player's own game, and note it as the one that they last dealt with."""
        if not game.shared:
            if game.live and game.touched_at != self.request.now:
                game = replace(game, touched_at=self.request.now)
            await games.save(self.tx, game)
            self.unsettled = [other for other in self.unsettled if other.id != game.id]
        await self.note_move(game.id)
        return game

    async def note_move(self, game_id: int) -> None:
        now, move_id = self.request.now, self.request.id
        self.player = replace(self.player, current_game_id=game_id, last_move_at=now, last_move_id=move_id)
        await players.save_move(self.tx, self.player)

    async def publish(self, game: Game) -> None:
        await outdate_posts(self.request.resources, self.tx, game)
        if game.is_daily():
            self.request.resources.wake(Job.RATINGS)

    async def update(self, player: Player) -> None:
        self.player = player
        await players.save(self.tx, player)


async def look_up(request: Request) -> Viewer:
    """It takes no lock and writes nothing, unless the player or their name is new here."""
    db = request.resources.database.reader
    if found := await players.look_up(db, request.player_id, request.server_id, request.name):
        return _viewer(request, found)
    async with open_session(request) as session:
        return session


async def word_language(request: Request) -> str:
    return (await look_up(request)).language


async def look_of(request: Request) -> Look:
    """It never waits for a writer, even for someone new."""
    player = await players.get(request.resources.database.reader, request.player_id)
    return _look(request, player or Player(request.player_id))


@asynccontextmanager
async def open_session(request: Request) -> AsyncIterator[Session]:
    with request.resources.rush.joined_by(request.player_id):
        async with request.resources.transaction() as tx:
            yield await _check_in(tx, request)


async def own_game(db: Connection, request: Request, game_id: int) -> Game:
    """The game behind a button, as it stands now."""
    game = await games.get(db, game_id)
    game = game and game.as_of(request.now)
    if game is None or game.lapsed or not game.is_open_to(request.player_id, request.channel_id):
        raise Refusal(Reason.GAME_GONE)
    return game


async def _check_in(tx: Transaction, request: Request) -> Session:
    found = await players.check_in(tx, request.player_id, request.server_id, request.name, request.id)
    viewer = _viewer(request, found)
    today = viewer.today
    loaded, repeated = await _games_in_play(tx, request, today)
    standing = {game.id: game.as_of(request.now) for game in loaded}
    dailies = (game for game in standing.values() if isinstance(game, Daily))
    todays = next((game for game in dailies if game.is_daily(today, viewer.language)), None)
    session = Session(
        **vars(viewer),
        tx=tx,
        unsettled=[standing[game.id] for game in loaded if game.live and not game.shared],
        todays=todays,
        current=standing.get(found.player.current_game_id or 0),
        repeated=repeated,
    )
    if found.renamed and todays and not todays.live:
        await session.publish(todays)
    return session


async def _games_in_play(tx: Transaction, request: Request, today: date) -> tuple[list[Game], Game | None]:
    """With their challenges held, or saving an attempt could undo the end of its challenge."""
    loaded, repeated = await games.in_play(tx, request.player_id, today, request.id)
    if not (attempts := [game for game in loaded if isinstance(game, Attempt) and game.live]):
        return loaded, repeated
    for attempt in attempts:
        await challenges.hold(tx, attempt.challenge_id)
    return await games.in_play(tx, request.player_id, today, request.id)


def _viewer(request: Request, found: players.CheckIn) -> Viewer:
    resources = request.resources
    zone = found.server_zone or resources.default_zone
    chosen = found.server_language if request.server_id else found.player.language
    return Viewer(request, found.player, zone, found.hints_allowed, chosen or resources.default_language)


def _look(request: Request, player: Player) -> Look:
    return Look(player.board, player.high_contrast, request.resources.tiles)
