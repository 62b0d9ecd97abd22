"""What a board shows besides its game."""

from dataclasses import dataclass, replace
from datetime import date
from typing import TypeVar
from zoneinfo import ZoneInfo

from guildle.features.league.service import Division, NotYetDrawn, place_after
from guildle.game.calendar import ONE_DAY, instant_of
from guildle.game.errors import Refusal
from guildle.game.game import Game, of_kind
from guildle.game.kinds import Daily
from guildle.game.rules import Price
from guildle.parsing.zones import likely_zone
from guildle.render.look import Look
from guildle.services.hint_price import HintsOff, hints_off, price_of
from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.services.session import Session
from guildle.solver.variant_review import shortest_way
from guildle.storage import games, members, posts, results, servers
from guildle.storage.engine.database import Connection
from guildle.storage.posts import PostKind
from guildle.storage.results import Uncounted
from guildle.storage.rows import first

Shown = TypeVar("Shown")

_SETTLED_IN = 4  # daily games


@dataclass(frozen=True)
class OwnBoard:
    game: Game
    look: Look
    today: date
    next_puzzle_at: int
    hints_off: HintsOff = HintsOff.NOWHERE
    price: Price = Price.FREE  # of a hint
    in_server: bool = True
    uncounted: Uncounted | None = None
    offer_zone: bool = False
    likely_zone: ZoneInfo | None = None  # going by the language of their Discord
    missed: tuple[Game, ...] = ()  # they ran out of time while the player was away
    still_open: Daily | None = None  # an earlier puzzle that this board must not hide
    reminders_bounced: bool = False
    refusal: Refusal | None = None
    typed: str = ""  # the word that was refused
    league: Division | NotYetDrawn | None = None
    shortest_way: tuple[str, ...] = ()  # to corner the adversary


@dataclass(frozen=True)
class SharedBoard:
    game: Game
    names: dict[int | None, str]
    look: Look
    is_copy: bool = False  # it is for one player, and nothing will update it
    message_id: int | None = None  # of the live board, for a copy to link to
    refusal: Refusal | None = None
    typed: str = ""  # the word that was not played
    shortest_way: tuple[str, ...] = ()


@dataclass(frozen=True)
class Deleted:
    """A shared board that has gone with the data of the player who started it."""


class OvertakenRefusal(Refusal):
    """The word may be fine, but someone else's row reached the shared board first."""


async def show(
    session: Session, game: Game, refusal: Refusal | None = None, typed: str = ""
) -> OwnBoard | SharedBoard:
    """A live game becomes the player's current one."""
    return await view(session, await session.make_current(game), refusal, typed)


async def view(
    session: Session, game: Game, refusal: Refusal | None = None, typed: str = ""
) -> OwnBoard | SharedBoard:
    """For the player's eyes alone."""
    build = private_copy if game.shared else _own_board
    return await build(session, game, refusal, typed)


async def completed(request: Request, board: Shown) -> Shown | OwnBoard | SharedBoard:
    """With what is slow to find out about a finished game. It runs outside the move's transaction."""
    if not isinstance(board, OwnBoard | SharedBoard) or board.game.live:
        return board
    if isinstance(board, OwnBoard) and board.game.puzzle and not board.uncounted:
        return replace(board, league=await place_after(request, board.game.puzzle))
    return replace(board, shortest_way=await way_to_corner(request.resources, board.game))


async def way_to_corner(resources: Resources, game: Game) -> tuple[str, ...]:
    rules = game.rules
    if game.live or not rules.adversary:
        return ()
    return await resources.workers.searches.run(game.player_id, shortest_way, rules.length, rules.language)


async def public_board(resources: Resources, db: Connection, game: Game) -> SharedBoard:
    names = await members.names(db, game.server_id or 0, [*game.authors, game.given_up_by])
    return SharedBoard(game, names, Look(emojis=resources.tiles))


async def private_copy(session: Session, game: Game, refusal: Refusal | None, typed: str) -> SharedBoard:
    board = await public_board(session.request.resources, session.tx, game)
    post = await posts.get(session.tx, game.server_id or 0, PostKind(game.kind), game.id)
    message_id = post.message_id if post else None
    return replace(
        board, look=session.look, is_copy=True, message_id=message_id, refusal=refusal, typed=typed
    )


async def _own_board(session: Session, game: Game, refusal: Refusal | None, typed: str) -> OwnBoard:
    request, today = session.request, session.today
    missed = await session.settle_missed()
    if bounced := session.player.reminders_bounced:  # they are told once
        await session.update(reminders_bounced=False)
    uncounted = await _why_uncounted(session, game)
    earlier = (
        other
        for other in of_kind(Daily, session.live_games)
        if other.day < today and game.puzzle == (other.series, today)
    )
    return OwnBoard(
        game,
        session.look,
        today,
        next_puzzle_at=instant_of(today + ONE_DAY, session.zone),
        hints_off=await hints_off(session, game),
        price=await price_of(session, game),
        in_server=request.server_id is not None,
        uncounted=uncounted,
        offer_zone=await _offers_zone(session, game, uncounted),
        likely_zone=likely_zone(request.locale),
        missed=tuple(other for other in missed if other.id != game.id),
        still_open=first(earlier),
        reminders_bounced=bounced,
        refusal=refusal,
        typed=typed,
    )


async def _offers_zone(session: Session, game: Game, uncounted: Uncounted | None) -> bool:
    """To newcomers, and to anyone whom the server's clock has just cost a result."""
    if not game.puzzle or game.live or session.player.timezone:
        return False
    return uncounted is Uncounted.LATE or not await games.has_dailies(session.tx, game.player_id, _SETTLED_IN)


async def _why_uncounted(session: Session, game: Game) -> Uncounted | None:
    """Why it would not count in this server if it ended now; or from a DM, in any of the player's."""
    request = session.request
    if (result := game.result_at(game.finished_at or request.now)) is None:
        return None
    homes = [session.server] if request.server_id else await servers.of_player(session.tx, request.player_id)
    closings = [request.resources.calendar_of(home).closes(result.day) for home in homes]
    return (
        await results.why_uncounted(session.tx, result, request.server_id, max(closings)) if homes else None
    )
