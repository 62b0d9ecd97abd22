"""One public board that a channel solves together."""

from dataclasses import replace

from guildle.game import coop
from guildle.game.access import ChannelAccess
from guildle.game.errors import Refusal
from guildle.game.game import Game, Kind, spelled
from guildle.render.together import coop_card
from guildle.render.views import CoopBoard, CoopMoved, GiveUpWarning
from guildle.services import draw, guards
from guildle.services.context import Context, Job, Visit
from guildle.services.drafts import Draft, outdate_posts
from guildle.services.seat import Seat, own_game, seated
from guildle.storage import games, members, posts
from guildle.storage.database import Connection, Transaction
from guildle.storage.posts import Post, PostKind


async def start(visit: Visit, access: ChannelAccess, length: int) -> CoopBoard:
    """The channel's board: a new one, which has this interaction's id, unless one is live."""
    server_id = guards.check_channel(visit, access)
    async with seated(visit) as seat:
        if live := await live_board(seat):
            return await _board(seat.tx, live)
        await guards.check_pace(seat)
        word = await draw.random_word(seat.tx, length, visit.now, visit.context.random)
        game = replace(
            seat.new_game(Kind.COOP, word),
            hard=False,
            server_id=server_id,
            channel_id=visit.channel_id,
            deadline=visit.now + coop.IDLE_LIMIT,
        )
        await games.save(seat.tx, game)
        # The reply is the post. If it is never recorded, the outbox looks for it or sends another.
        await posts.add(seat.tx, _post_of(visit))
        seat.jobs.add(Job.POSTS)
        return await _board(seat.tx, game)


async def record_post(visit: Visit, message_id: int) -> None:
    async with visit.context.database.transaction() as tx:
        await posts.mark_shown(tx, _post_of(visit), message_id)
    visit.context.wake(Job.POSTS)


async def peek(visit: Visit, game_id: int) -> Game:
    """The game, if the visitor may guess now. It waits for no writer, as a form cannot be deferred."""
    game = await own_game(visit.context.database.reader, visit, game_id)
    coop.check_turn(game, visit.player_id, visit.now)
    return game


async def guess(visit: Visit, game_id: int, rows_seen: int, text: str) -> CoopBoard | CoopMoved:
    async with seated(visit) as seat:
        await seat.tx.lock(visit.channel_id)
        game = await seat.own_game(game_id)
        if seat.repeated:
            return await _board(seat.tx, game)
        word = spelled(text)
        await guards.check_public_word(seat, word)
        if game.turns != rows_seen:
            return CoopMoved(await _board(seat.tx, game), word)
        game = coop.play(game, word, visit.player_id, visit.now)
        await games.save(seat.tx, game)
        await games.add_last_guess(seat.tx, game, visit.id)
        await seat.publish(game)
        return await _board(seat.tx, game)


async def live_board(seat: Seat) -> Game | None:
    """Locks the channel's board, and settles it if it has expired."""
    await seat.tx.lock(seat.visit.channel_id)
    game = await games.in_channel(seat.tx, seat.visit.channel_id)
    game = game and game.as_of(seat.visit.now)
    if game is None or game.live:
        return game
    await games.save(seat.tx, game)
    await seat.publish(game)
    return None


def may_give_up(visit: Visit, game: Game) -> bool:
    return visit.is_admin or game.player_id == visit.player_id


async def give_up(seat: Seat, asked: Game, *, confirmed: bool) -> CoopBoard | GiveUpWarning:
    game = await live_board(seat)
    if game is None or game.id != asked.id:
        raise Refusal("This game is over.")
    if not may_give_up(seat.visit, game):
        raise Refusal("Only whoever started this board, or an admin, can give it up.")
    if not confirmed:
        return GiveUpWarning(game)
    game = game.give_up(seat.visit.now)
    await games.save(seat.tx, game)
    await seat.publish(game)
    return await _board(seat.tx, game)


async def expire_due(context: Context) -> int | None:
    """Returns when the next board would expire."""
    while game := await games.first_coop_to_expire(context.database.reader):
        if game.as_of(context.now()).live:
            return game.deadline
        async with context.database.transaction() as tx:
            if current := await _locked(tx, game.id):
                await games.save(tx, current.as_of(context.now()))
                await outdate_posts(tx, current)
    return None


async def abandon(tx: Transaction, game_id: int, now: int) -> None:
    if (game := await _locked(tx, game_id)) and game.live:
        await games.save(tx, replace(game, deadline=now).as_of(now))


async def draft(context: Context, post: Post) -> Draft:
    db = context.database.reader
    game = await games.get(db, post.subject)
    card = coop_card(await _board(db, game) if game else None)
    return Draft(card, post.channel_id, final=not (game and game.live))


async def _locked(tx: Transaction, game_id: int) -> Game | None:
    if (game := await games.get(tx, game_id)) and game.channel_id:
        await tx.lock(game.channel_id)
    return await games.get(tx, game_id)


async def _board(db: Connection, game: Game) -> CoopBoard:
    return CoopBoard(game, await members.names(db, game.server_id or 0, game.authors))


def _post_of(start: Visit) -> Post:
    return Post(start.server(), PostKind.COOP, start.id, start.channel_id, attempted_at=start.now)
