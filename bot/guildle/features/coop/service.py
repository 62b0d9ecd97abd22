"""One public board that a channel solves together."""

from dataclasses import replace

from guildle.features.coop.results import CoopBoard, CoopGone
from guildle.features.play.results import GiveUpWarning
from guildle.game.access import ChannelAccess
from guildle.game.errors import Reason, Refusal
from guildle.game.game import spelled
from guildle.game.kinds import Coop
from guildle.game.look import Look
from guildle.services import draw, guards
from guildle.services.posts import Draft, outdate_posts
from guildle.services.request import Request
from guildle.services.resources import Job, Resources
from guildle.services.session import Session, look_of, open_session, own_game
from guildle.storage import games, members, posts
from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.posts import Post, PostKind


async def start(request: Request, access: ChannelAccess, length: int) -> CoopBoard:
    """A new board, or a private copy of the channel's live one."""
    server_id = guards.check_channel(request, access)
    async with open_session(request) as session:
        if live := await live_board(session):
            return await show(session, live, Refusal(Reason.CHANNEL_HAS_BOARD))
        await guards.check_pace(session)
        word = await draw.random_word(
            session.tx, length, request.now, request.resources.random, session.language
        )
        game = session.new_game(
            Coop,
            word,
            session.language,
            server_id=server_id,
            channel_id=request.channel_id,
            deadline=request.now + Coop.IDLE_LIMIT,
        )
        await games.save(session.tx, game)
        # The reply is the post. If it is never recorded, the outbox looks for it or sends another.
        await posts.add(session.tx, replace(_post_of(request), language=game.language))
        request.resources.wake(Job.POSTS, Job.COOP)
        await session.note_move(game.id)
        return await _board(request.resources, session.tx, game)


async def record_post(request: Request, message_id: int) -> None:
    async with request.resources.transaction() as tx:
        await posts.mark_shown(tx, _post_of(request), message_id)
        request.resources.wake(Job.POSTS)


async def peek(request: Request, game_id: int) -> tuple[Coop, Look]:
    """The game, if the player may guess now. It waits for no writer, as a form cannot be deferred."""
    game = await _channels_game(request.resources.database.reader, request, game_id)
    game.check_turn(request.player_id, request.now)
    return game, await look_of(request)


async def guess(request: Request, game_id: int, rows_seen: int, text: str) -> CoopBoard:
    async with open_session(request) as session:
        return await play(session, game_id, rows_seen, text)


async def play(session: Session, game_id: int, rows_seen: int, text: str) -> CoopBoard:
    """The public board if its own button was used and the word played, or else a private copy."""
    request = session.request
    await session.tx.lock(request.channel_id)
    game = await _channels_game(session.tx, request, game_id)
    if not session.repeated:
        try:
            word = spelled(text, game.alphabet)
            await guards.check_public_word(session, word, game.language)
            if game.turns != rows_seen:
                raise Refusal(Reason.BOARD_MOVED_ON)
            game = game.play_as(request.player_id, word, request.now)
        except Refusal as refusal:
            return await show(session, game, refusal, text)
        await _save(session, game)
        await games.add_last_guess(session.tx, game, request.id, request.player_id)
    if not request.on_public_message:
        return await show(session, game)
    await session.note_move(game.id)
    return await _board(request.resources, session.tx, game)


async def show(session: Session, game: Coop, refusal: Refusal | None = None, typed: str = "") -> CoopBoard:
    """A private copy. The game becomes the player's current one."""
    await session.note_move(game.id)
    post = await posts.get(session.tx, game.server_id, PostKind.COOP, game.id)
    return replace(
        await _board(session.request.resources, session.tx, game),
        look=session.look,
        copied_at=session.request.now,
        message_id=post.message_id if post else None,
        refusal=refusal,
        typed=typed,
    )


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
        return GiveUpWarning(await session.make_current(game))
    game = game.give_up_as(request.player_id, request.now)
    await _save(session, game)
    return await show(session, game)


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
        await _board(resources, db, game) if game else CoopGone(),
        post.channel_id,
        final=not (game and game.live),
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


async def _board(resources: Resources, db: Connection, game: Coop) -> CoopBoard:
    names = await members.names(db, game.server_id, [*game.authors, game.given_up_by])
    return CoopBoard(game, names, Look(emojis=resources.tiles))


def _post_of(start: Request) -> Post:
    return Post(start.server(), PostKind.COOP, start.id, start.channel_id, attempted_at=start.now)
