"""Starting a board for a channel to solve together, and ending it when it is left alone or deleted."""

from dataclasses import replace

from guildle.features.play import boards
from guildle.features.play.boards import Deleted, SharedBoard
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.kinds import Coop
from guildle.game.rules import CLASSIC, Variant
from guildle.people.access import ChannelAccess
from guildle.services import draw
from guildle.services.guards import check_channel, check_not_removed, check_pace
from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.services.session import open_session
from guildle.storage import games, posts
from guildle.storage.engine.database import Transaction
from guildle.storage.posts import Draft, Post, PostKind

EXPIRY_JOB = "co-op expiry"


async def start(
    request: Request, access: ChannelAccess, length: int, variant: Variant = CLASSIC
) -> SharedBoard:
    """A new board, or a private copy of the channel's live one."""
    server_id = check_channel(request, access)
    async with open_session(request) as session:
        await check_not_removed(session.tx, request)
        if (board := await _settled(session.tx, request.channel_id, request.now)) and board.live:
            await session.note_move(board.id)
            return await boards.private_copy(
                session, board, Refusal("This channel already has a live board. Here it is."), ""
            )
        if not session.server.coop:
            raise Refusal("An admin has turned co-op off in this server.")
        await check_pace(session)
        game = session.new_game(
            Coop,
            await draw.random_rules(session, variant, length, session.series.language),
            server_id=server_id,
            post_subject=request.id,
            channel_id=request.channel_id,
            deadline=request.now + Coop.IDLE_LIMIT,
        )
        await session.store_move(game)
        # The reply is the post. If it is never recorded, the outbox looks for it or sends another.
        await posts.add(session.tx, replace(_post_of(request), series=session.series))
        request.resources.wake(EXPIRY_JOB)
        return await boards.public_board(request.resources, session.tx, game)


async def record_post(request: Request, message_id: int | None) -> None:
    """With no message, Discord showed the reply to its player alone, and the outbox will post the board."""
    if message_id:
        async with request.resources.transaction() as tx:
            await posts.mark_shown(tx, _post_of(request), message_id)


async def expire_due(resources: Resources) -> int | None:
    """Returns when the next board would expire."""
    while game := await games.first_shared_to_expire(resources.db):
        if game.as_of(resources.now()).live:
            return game.deadline
        async with resources.transaction() as tx:
            await _settled(tx, game.channel_id or 0, resources.now())
    return None


async def abandon(tx: Transaction, game_id: int, now: int) -> None:
    """End a board whose post is gone."""
    if game := await games.get(tx, game_id):
        await tx.lock(game.channel_id or 0)
    if (game := await games.get(tx, game_id)) and game.live:
        await games.save(tx, game.cut_short(now).as_of(now))


async def draft(resources: Resources, post: Post) -> Draft[SharedBoard | Deleted]:
    if (game := await games.get(resources.db, post.subject)) is None:
        return Draft(Deleted(), post.channel_id, final=True)
    board = await boards.public_board(resources, resources.db, game)
    board = replace(board, shortest_way=await boards.way_to_corner(resources, game))
    return Draft(board, post.channel_id, final=not game.live)


async def _settled(tx: Transaction, channel_id: int, now: int) -> Game | None:
    """Lock the channel's board, and store its end if it has expired."""
    await tx.lock(channel_id)
    game = await games.in_channel(tx, channel_id)
    if game and not (game := game.as_of(now)).live:
        await games.save(tx, game)
        await posts.touch_game(tx, game)
    return game


def _post_of(start: Request) -> Post:
    return Post(start.server(), PostKind.COOP, start.id, start.channel_id, attempted_at=start.now)
