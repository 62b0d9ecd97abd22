"""One public board that a channel solves together."""

from guildle.features.coop.results import CoopBoard, CoopGone, CoopMoved
from guildle.features.play.results import GiveUpWarning
from guildle.game.access import ChannelAccess
from guildle.game.errors import Reason, Refusal
from guildle.game.game import spelled
from guildle.game.kinds import Coop
from guildle.services import draw, guards
from guildle.services.posts import Draft, outdate_posts
from guildle.services.request import Request
from guildle.services.resources import Job, Resources
from guildle.services.session import Session, open_session, own_game
from guildle.storage import games, members, posts
from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.posts import Post, PostKind


async def start(request: Request, access: ChannelAccess, length: int) -> CoopBoard:
    """The channel's board: a new one, which has this interaction's id, unless one is live."""
    server_id = guards.check_channel(request, access)
    async with open_session(request) as session:
        if live := await live_board(session):
            return await _board(session.tx, live)
        await guards.check_pace(session)
        word = await draw.random_word(session.tx, length, request.now, request.resources.random)
        game = session.new_game(
            Coop,
            word,
            server_id=server_id,
            channel_id=request.channel_id,
            deadline=request.now + Coop.IDLE_LIMIT,
        )
        await games.save(session.tx, game)
        # The reply is the post. If it is never recorded, the outbox looks for it or sends another.
        await posts.add(session.tx, _post_of(request))
        request.resources.wake(Job.POSTS, Job.COOP)
        return await _board(session.tx, game)


async def record_post(request: Request, message_id: int) -> None:
    async with request.resources.transaction() as tx:
        await posts.mark_shown(tx, _post_of(request), message_id)
        request.resources.wake(Job.POSTS)


async def peek(request: Request, game_id: int) -> Coop:
    """The game, if the player may guess now. It waits for no writer, as a form cannot be deferred."""
    game = await _channels_game(request.resources.database.reader, request, game_id)
    game.check_turn(request.player_id, request.now)
    return game


async def guess(request: Request, game_id: int, rows_seen: int, text: str) -> CoopBoard | CoopMoved:
    async with open_session(request) as session:
        await session.tx.lock(request.channel_id)
        game = await _channels_game(session.tx, request, game_id)
        if session.repeated:
            return await _board(session.tx, game)
        word = spelled(text)
        await guards.check_public_word(session, word)
        if game.turns != rows_seen:
            return CoopMoved(await _board(session.tx, game), word)
        game = game.play_as(request.player_id, word, request.now)
        await _save(session, game)
        await games.add_last_guess(session.tx, game, request.id, request.player_id)
        return await _board(session.tx, game)


async def live_board(session: Session) -> Coop | None:
    """Locks the channel's board, and settles it if it has expired."""
    await session.tx.lock(session.request.channel_id)
    game = await games.in_channel(session.tx, session.request.channel_id)
    game = game and game.as_of(session.request.now)
    if game is None or game.live:
        return game
    await _save(session, game)
    return None


async def give_up(session: Session, game_id: int, *, confirmed: bool) -> CoopBoard | GiveUpWarning:
    request, game = session.request, await live_board(session)
    if game is None or game.id != game_id:
        raise Refusal(Reason.GAME_OVER)
    if not game.may_be_given_up_by(request.player_id, is_admin=request.is_admin):
        raise Refusal(Reason.NOT_YOURS_TO_GIVE_UP)
    if not confirmed:
        return GiveUpWarning(game)
    game = game.give_up(request.now)
    await _save(session, game)
    return await _board(session.tx, game)


async def expire_due(resources: Resources) -> int | None:
    """Returns when the next board would expire."""
    while game := await games.first_coop_to_expire(resources.database.reader):
        if game.as_of(resources.now()).live:
            return game.deadline
        async with resources.transaction() as tx:
            if current := await _locked(tx, game.id):
                await games.save(tx, current.as_of(resources.now()))
                await outdate_posts(resources, tx, current)
    return None


async def abandon(tx: Transaction, game_id: int, now: int) -> None:
    if (game := await _locked(tx, game_id)) and game.live:
        await games.save(tx, game.cut_short(now).as_of(now))


async def draft(resources: Resources, post: Post) -> Draft[CoopBoard | CoopGone]:
    db = resources.database.reader
    game = await games.coop(db, post.subject)
    return Draft(
        await _board(db, game) if game else CoopGone(), post.channel_id, final=not (game and game.live)
    )


async def _channels_game(db: Connection, request: Request, game_id: int) -> Coop:
    if not isinstance(game := await own_game(db, request, game_id), Coop):
        raise Refusal(Reason.GAME_GONE)
    return game


async def _locked(tx: Transaction, game_id: int) -> Coop | None:
    if game := await games.coop(tx, game_id):
        await tx.lock(game.channel_id)
    return await games.coop(tx, game_id)


async def _save(session: Session, game: Coop) -> None:
    await games.save(session.tx, game)
    await session.publish(game)


async def _board(db: Connection, game: Coop) -> CoopBoard:
    return CoopBoard(game, await members.names(db, game.server_id, game.authors))


def _post_of(start: Request) -> Post:
    return Post(start.server(), PostKind.COOP, start.id, start.channel_id, attempted_at=start.now)
