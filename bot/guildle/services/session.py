"""The player behind a request: looked up for reading, or locked with their games for one transaction."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from operator import attrgetter
from typing import Any
from zoneinfo import ZoneInfo

from guildle.game.errors import Refusal
from guildle.game.game import Game, Kind, of_kind
from guildle.game.kinds import Daily
from guildle.game.rules import Rules
from guildle.game.series import Puzzle, Series
from guildle.people.player import Player
from guildle.people.server import Server
from guildle.render.look import Look
from guildle.services import ratings
from guildle.services.request import Request
from guildle.storage import challenges, games, members, players, posts
from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.results import Scope
from guildle.storage.rows import first


@dataclass
class Viewer:
    request: Request
    player: Player
    server: Server  # the one that they are in, or from a DM the one where they last played
    series: Series  # the daily game that they play here
    hints_off_somewhere: bool  # in any of their servers

    @property
    def server_zone(self) -> ZoneInfo:
        return self.request.resources.zone_of(self.server)

    @property
    def zone(self) -> ZoneInfo:
        return self.player.timezone or self.server_zone

    @property
    def today(self) -> date:
        return self.player.today(self.request.now, self.server_zone)

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.series, self.today)

    @property
    def look(self) -> Look:
        return _look(self.request, self.player)

    @property
    def scope(self) -> Scope:
        """The results that count in this server, or in a DM all that there are."""
        scope = self.request.resources.scope_of(self.server, self.request.now).of(self.series)
        return scope if self.request.server_id else replace(scope, server=None)

    def new_game(self, kind: type[Kind], rules: Rules, **fields: Any) -> Kind:
        game = kind(self.request.id, self.player.id, rules, self.request.now, self.request.now, **fields)
        return game.with_hard_mode(self.player.hard_mode and not kind.shared)


@dataclass
class Session(Viewer):
    tx: Transaction
    #: The player's own games that are live, or that ran out of time since their last board.
    unsettled: list[Game]
    todays: Daily | None
    current: Game | None  # the one that the player last opened or moved in, which may since have ended
    channels_board: Game | None  # the latest shared one here
    #: The game that this very interaction has already played in, if Discord sent it twice.
    repeated: Game | None

    @property
    def live_games(self) -> list[Game]:
        return [game for game in self.unsettled if game.live]

    async def switch_to(self, series: Series) -> None:
        """Play another series in this request, as when a reminder leads to another server's game."""
        todays = await games.on(self.tx, self.player.id, self.today, series)
        self.series, self.todays = series, todays and todays.as_of(self.request.now)

    async def hold(self, game: Game) -> Game:
        """The game, with nobody else able to move in it. The player's own lock covers their own games."""
        if game.channel_id is None:
            return game
        await self.tx.lock(game.channel_id)
        return await own_game(self.tx, self.request, game.id)

    async def store(self, game: Game) -> None:
        await games.save(self.tx, game)
        others = [other for other in self.unsettled if other.id != game.id]
        self.unsettled = [*others, game] if game.live and not game.shared else others

    async def discard(self, game: Game) -> None:
        await games.delete(self.tx, game.id)
        self.unsettled = [other for other in self.unsettled if other.id != game.id]

    async def store_move(self, game: Game) -> None:
        await self.store(game)
        await self.note_move(game.id)
        if game.shared or not game.live:
            await posts.touch_game(self.tx, game)
        if game.puzzle and (game.turns <= 1 or not game.live):  # an unfinished one counts too, as a loss
            await members.doubt_others(self.tx, self.player.id, self.request.server_id, self.request.now)
        if game.puzzle and not game.live:
            self.request.resources.wake(ratings.JOB)

    async def make_current(self, game: Kind) -> Kind:
        """Send the player's typed guesses to it, unless it is over, and store it if it is new."""
        if game.live and not game.shared:
            await self.store(game := replace(game, touched_at=self.request.now))
        if game.live:
            await self.note_move(game.id)
        return game

    async def note_move(self, game_id: int) -> None:
        request = self.request
        await self.update(
            current_game_id=game_id,
            last_move_at=request.now,
            last_move_id=request.id,
            home_id=request.server_id or self.player.home_id,
            locale=request.locale,
        )

    async def update(self, **changes: Any) -> None:
        self.player = replace(self.player, **changes)
        await players.save(self.tx, self.player)

    async def settle_missed(self) -> tuple[Game, ...]:
        """Close the games that ran out of time. The caller must tell the player of those returned."""
        expired = [game for game in self.unsettled if not game.live]
        for game in expired:
            if not game.lapsed:
                await games.save(self.tx, game)
            # The current game is kept, since its having just ended is a reason to ask which game is meant.
            elif game.id != self.player.current_game_id:
                await games.delete(self.tx, game.id)
        self.unsettled = self.live_games
        return tuple(game for game in expired if not game.lapsed)


async def look_up(request: Request) -> Viewer:
    """It takes no lock and writes nothing, unless the player or their name is new here."""
    if found := await players.look_up(request.db, request.player_id, request.server_id, request.name):
        return _viewer(request, found)
    async with open_session(request) as session:
        return session


async def look_of(request: Request) -> Look:
    """How the player likes letters shown. It never waits for a writer, even for someone new."""
    return _look(request, await players.get(request.db, request.player_id) or Player(request.player_id))


@asynccontextmanager
async def open_session(request: Request) -> AsyncIterator[Session]:
    async with request.resources.transaction() as tx:
        found = await players.check_in(tx, request.player_id, request.server_id, request.name, request.id)
        session = await _with_games(tx, _viewer(request, found))
        if found.renamed and session.todays and not session.todays.live:  # the day's post shows their name
            await posts.touch_game(tx, session.todays)
        yield session


async def note_pressed(request: Request, game_id: int) -> None:
    """For a button that only showed or refused something: its game still becomes the current one."""
    async with open_session(request) as session:
        game = await games.get(session.tx, game_id)
        if game and request.id > session.player.last_move_id:  # unless its form has been sent meanwhile
            await session.make_current(game.as_of(request.now))


async def own_game(db: Connection, request: Request, game_id: int) -> Game:
    """The game behind a button, as it stands now."""
    game = await games.get(db, game_id)
    game = game and game.as_of(request.now)
    if game is None or game.lapsed or not game.is_open_to(request.player_id, request.channel_id):
        raise Refusal("That game is over. /wordle play shows today's board.")
    return game


async def _with_games(tx: Transaction, viewer: Viewer) -> Session:
    request, puzzle = viewer.request, viewer.puzzle
    load = partial(games.in_play, tx, request.player_id, puzzle.day, request.id, request.channel_id)
    loaded, repeated = await load()
    # Lock the challenges that they are playing, and read the games again. Otherwise, saving a game could
    # overwrite the ending that it was given when its challenge closed a moment ago.
    if held := [game.post_subject for game in loaded if game.post_subject and game.live and not game.shared]:
        for challenge_id in held:
            await challenges.hold(tx, challenge_id)
        loaded, repeated = await load()
    standing = {game.id: game.as_of(request.now) for game in loaded}
    here = (game for game in standing.values() if game.channel_id == request.channel_id)
    return Session(
        **vars(viewer),
        tx=tx,
        unsettled=[standing[game.id] for game in loaded if game.live and not game.shared],
        todays=first(game for game in of_kind(Daily, standing.values()) if game.puzzle == puzzle),
        current=standing.get(viewer.player.current_game_id or 0),
        channels_board=max(here, key=attrgetter("id"), default=None),
        repeated=repeated,
    )


def _viewer(request: Request, found: players.CheckIn) -> Viewer:
    series = request.resources.series_of(found.server, None if request.server_id else found.player)
    return Viewer(request, found.player, found.server, series, found.hints_off_somewhere)


def _look(request: Request, player: Player) -> Look:
    return Look(player.board, player.high_contrast, request.resources.tiles)
