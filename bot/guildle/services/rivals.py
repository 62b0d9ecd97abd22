"""How the others in a server did on the same word."""

from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from guildle.game.game import Game, Outcome
from guildle.people.server import Server
from guildle.services.session import Viewer
from guildle.storage import games, members, results
from guildle.storage.engine.database import Connection


@dataclass(frozen=True)
class Entry:
    """One player's attempt at a challenge, once it is over."""

    name: str
    game: Game
    points: int

    @property
    def seconds(self) -> int:
        """From the first guess to the last."""
        return (self.game.ends_at or 0) - self.game.started_at

    @property
    def finished(self) -> bool:
        return self.game.outcome is not Outcome.EXPIRED

    @property
    def standing(self) -> tuple[int, int, int]:
        """Lower is better: winners by points and time, then losers by boards solved, then the rest."""
        if self.game.won:
            return 0, -self.points, self.seconds
        return 1 if self.finished else 2, -self.game.boards_solved, 0


class Rival(NamedTuple):
    player_id: int
    name: str
    game_id: int | None  # None for a pasted result
    turns: int
    won: bool
    finished: bool = True  # False if a challenge closed on them


async def entries(db: Connection, challenge_id: int, server: Server, now: int) -> list[Entry]:
    """Of the server's members, best first, leaving out any whom an admin has removed."""
    attempts = [game.as_of(now) for game in await games.on_post(db, challenge_id)]
    over = sorted((game for game in attempts if game.started and not game.live), key=attrgetter("ends_at"))
    names = await members.names(
        db, server.id, {game.player_id for game in over} - await members.removed(db, server.id)
    )
    found = (
        Entry(names[game.player_id], game, game.points if server.hints else game.strict_points)
        for game in over
        if game.player_id in names
    )
    return sorted(found, key=attrgetter("standing"))


async def rivals_in(viewer: Viewer, game: Game) -> list[Rival]:
    """Best first. In a DM, and in a game that is not scored, there are none."""
    if not viewer.request.server_id:
        return []
    if puzzle := game.compared_on:
        return [
            Rival(each.player_id, each.name, each.game_id, each.turns, each.won)
            for each in await results.listing(
                viewer.request.db, viewer.scope.of(puzzle.series).on(puzzle.day)
            )
            if each.player_id != viewer.player.id
        ]
    if not (game.scored and game.post_subject):
        return []
    return [
        Rival(each.game.player_id, each.name, each.game.id, each.game.turns, each.game.won, each.finished)
        for each in await entries(viewer.request.db, game.post_subject, viewer.server, viewer.request.now)
        if each.game.id != game.id
    ]
