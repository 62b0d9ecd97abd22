"""Who is too lucky to believe, and one player's games."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from guildle.game.calendar import ONE_DAY, over_at
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.results import Result
from guildle.render.page import Page
from guildle.services.request import Request
from guildle.solver.luck import Luck, luck_by_player
from guildle.storage import games, players, puzzles, results, servers
from guildle.storage.engine.database import Connection
from guildle.storage.results import Scope

DAYS = 60
PAGE_SIZE = 7
_ODDS = 50  # to 1, against the audit naming anyone in a server of honest players
_PLAYERS_AT_ONCE = 20  # few, since a hint that arrives meanwhile waits for them


class Suspect(NamedTuple):
    player_id: int
    name: str
    luck: Luck
    odds: float  # against anyone among so many members being this lucky

    @property
    def is_named(self) -> bool:
        """Nobody is named for a single find, however lucky."""
        return self.odds >= _ODDS and bool(self.luck.oddest and self.luck.oddest.found > 1)


@dataclass(frozen=True)
class Audit:
    players: int
    games: int
    suspects: list[Suspect]  # the luckiest first


class Played(NamedTuple):
    result: Result
    game: Game
    show_words: bool


@dataclass(frozen=True)
class PlayersGames:
    player: Suspect
    private: bool  # they keep their words, skill and luck to themselves
    page: Page[Played]


async def audit(request: Request) -> Audit:
    scopes, db = await _scopes(request), request.db
    everyone = await _players(db, scopes)
    luck: dict[int, Luck] = {}
    for start in range(0, len(everyone), _PLAYERS_AT_ONCE):
        found = await _results(db, scopes, list(everyone)[start : start + _PLAYERS_AT_ONCE])
        luck |= await _luck(request, await games.get_many(db, [result.game_id for result in found]))
    looked_at = [Suspect(who, everyone[who], each, each.odds / len(luck)) for who, each in luck.items()]
    suspects = sorted((each for each in looked_at if each.is_named), key=lambda each: -each.odds)
    return Audit(len(luck), sum(each.games for each in luck.values()), suspects)


async def games_of(request: Request, player_id: int, page_number: int = 0) -> PlayersGames:
    """The latest first."""
    scopes, db = await _scopes(request), request.db
    found = sorted(await _results(db, scopes, [player_id]), key=attrgetter("day"), reverse=True)
    played = await games.get_many(db, [result.game_id for result in found])
    if not played:
        raise Refusal("They have no games on this server's boards from the last {days} days.", days=DAYS)
    luck = (await _luck(request, played))[player_id]
    odds = luck.odds / max(1, len(await _players(db, scopes)))
    private = bool(await players.keeping_words_private(db, [player_id]))
    page = Page.of([result for result in found if result.game_id in played], page_number, PAGE_SIZE)
    entries = [
        Played(
            each, played[each.game_id].as_of(request.now), not private and await _is_no_spoiler(request, each)
        )
        for each in page.entries
    ]
    return PlayersGames(Suspect(player_id, found[0].name, luck, odds), private, page.showing(entries))


async def _scopes(request: Request) -> list[Scope]:
    """One for each of Guildle's series that the server has played lately."""
    server = await servers.get(request.db, request.managed_server())
    scope = request.resources.scope_of(server, request.now)
    today = scope.calendar.latest_day(request.now)
    since = today - DAYS * ONE_DAY
    return [scope.of(series).between(since, date.max) for series in scope.schedule.between(since, today)]


async def _players(db: Connection, scopes: Sequence[Scope]) -> dict[int, str]:
    return {total.player_id: total.name for scope in scopes for total in await results.totals(db, scope)}


async def _results(db: Connection, scopes: Sequence[Scope], player_ids: Collection[int]) -> list[Result]:
    return [result for scope in scopes for result in await results.listing(db, scope, player_ids)]


async def _luck(request: Request, played: Mapping[int | None, Game]) -> dict[int, Luck]:
    series = {game.puzzle.series for game in played.values() if game.puzzle}
    cycles = [(each, drawn) for each in series for drawn in await puzzles.cycles(request.db, each)]
    return await request.resources.workers.searches.run(
        request.server(), luck_by_player, list(played.values()), cycles
    )


async def _is_no_spoiler(request: Request, result: Result) -> bool:
    """Whether the admin can no longer score on that game's word."""
    if request.now >= over_at(result.day):
        return True
    own = await games.on(request.db, request.player_id, result.day, result.series)
    return not result.series.personal and bool(own and own.is_finished_by(request.now))
