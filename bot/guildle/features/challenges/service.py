"""Challenges and races: one word, a private board each, and a post that shows the results."""

from dataclasses import replace
from operator import attrgetter

from guildle.features.challenges.results import ChallengePost
from guildle.features.play import boards
from guildle.features.play.results import BoardState
from guildle.game.access import ChannelAccess
from guildle.game.calendar import MINUTE
from guildle.game.challenge import DURATION, Challenge, Entry, State
from guildle.game.errors import Reason, Refusal
from guildle.game.game import spelled
from guildle.game.kinds import Attempt
from guildle.game.languages import alphabet_of
from guildle.game.words import DAILY_LENGTH, LENGTHS, word_list
from guildle.services import draw, guards
from guildle.services.posts import Draft
from guildle.services.request import Request
from guildle.services.resources import Job, Resources
from guildle.services.session import Session, open_session
from guildle.storage import challenges, erasures, games, members, posts, servers
from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.posts import Post, PostKind

OPEN_PER_PLAYER = 3
OPEN_PER_SERVER = 25


async def create(request: Request, access: ChannelAccess, text: str | None) -> Challenge:
    """With no word, a race on a random one."""
    server_id = guards.check_channel(request, access)
    async with open_session(request) as session:
        if repeated := await challenges.get(session.tx, request.id):
            return repeated
        await _check_limits(session, server_id)
        if text is None:
            word = await draw.random_word(
                session.tx, DAILY_LENGTH, request.now, request.resources.random, session.language
            )
        else:
            word = _accepted(text, session.language)
            await guards.check_public_word(session, word, session.language)
        challenge = Challenge(
            request.id,
            server_id,
            request.player_id,
            text is None,
            word,
            request.now,
            request.now + DURATION,
            language=session.language,
        )
        await challenges.add(session.tx, challenge)
        if challenge.race:
            await session.make_current(_attempt(session, challenge))
        # The setter's own command posts it. The outbox steps in only if that never happens.
        post = Post(
            server_id, PostKind.CHALLENGE, challenge.id, request.channel_id, language=session.language
        )
        await posts.add(session.tx, replace(post, blocked_until=request.now + MINUTE))
        request.resources.wake(Job.CHALLENGES, Job.POSTS)
    return challenge


async def join(request: Request, challenge_id: int) -> BoardState | ChallengePost:
    """Once it is over, its results: the post may be one that the bot could not update."""
    async with open_session(request) as session:
        await challenges.hold(session.tx, challenge_id)
        challenge = await challenges.get(session.tx, challenge_id)
        if challenge and challenge.state is not State.OPEN:
            return await _summary(session.tx, challenge, request.now)
        game = await games.attempt(session.tx, challenge_id, request.player_id)
        game = game and game.as_of(request.now)
        if game is None or game.lapsed:
            game = _attempt(session, await _joinable(session, challenge))
        return await boards.show(session, game)


async def entries(db: Connection, challenge_id: int, server_id: int, now: int) -> list[Entry]:
    """Of those whose game is over, best first."""
    attempts = [game.as_of(now) for game in await games.attempts(db, challenge_id)]
    finished = sorted(
        (game for game in attempts if game.started and not game.live), key=attrgetter("ends_at")
    )
    names = await members.names(db, server_id, [game.player_id for game in finished])
    hints_allowed = (await servers.get(db, server_id)).hints
    found = (
        Entry(names[game.player_id], game, game.points_where(hints_allowed=hints_allowed))
        for game in finished
        if game.player_id in names
    )
    return sorted(found, key=attrgetter("standing"))


async def close_due(resources: Resources) -> int | None:
    """Returns when the next one closes."""
    while challenge := await challenges.first_to_close(resources.database.reader):
        if challenge.is_open(resources.now()):
            return challenge.closes_at
        async with resources.transaction() as tx:
            await _end(tx, challenge.id, State.CLOSED, challenge.closes_at)
            await posts.touch(tx, challenge.server_id, PostKind.CHALLENGE, challenge.id)
            resources.wake(Job.POSTS)
    return None


async def cancel(tx: Transaction, challenge_id: int, now: int) -> None:
    await _end(tx, challenge_id, State.CANCELLED, now)


async def cancel_open(
    tx: Transaction, now: int, *, server_id: int | None = None, setter_id: int | None = None
) -> None:
    for challenge in await challenges.still_open(tx, server_id, setter_id):
        await cancel(tx, challenge.id, now)
        await posts.touch(tx, challenge.server_id, PostKind.CHALLENGE, challenge.id)


async def setter_of(resources: Resources, challenge_id: int) -> int | None:
    challenge = await challenges.get(resources.database.reader, challenge_id)
    return challenge.setter_id if challenge else None


async def draft(resources: Resources, post: Post) -> Draft[ChallengePost]:
    db = resources.database.reader
    challenge = await challenges.get(db, post.subject)
    if challenge is None:
        return Draft(None, final=True)
    summary = await _summary(db, challenge, resources.now())
    return Draft(summary, post.channel_id, final=challenge.state is not State.OPEN)


def _attempt(session: Session, challenge: Challenge) -> Attempt:
    return session.new_game(
        Attempt,
        challenge.secret,
        challenge.language,
        challenge_id=challenge.id,
        race=challenge.race,
        deadline=challenge.closes_at,
    )


async def _end(tx: Transaction, challenge_id: int, state: State, instant: int) -> None:
    """Its unfinished games run out of time with it."""
    await challenges.end(tx, challenge_id, state)
    for game in await games.attempts(tx, challenge_id):
        if game.live:
            await games.save(tx, game.cut_short(instant))


async def _summary(db: Connection, challenge: Challenge, now: int) -> ChallengePost:
    names = await members.names(db, challenge.server_id, [challenge.setter_id])
    finished = await entries(db, challenge.id, challenge.server_id, now)
    return ChallengePost(challenge, names.get(challenge.setter_id, ""), finished)


async def _check_limits(session: Session, server_id: int) -> None:
    await guards.check_pace(session)
    await session.tx.lock(server_id)
    running = await challenges.still_open(session.tx, server_id, session.player.id)
    if sum(challenge.setter_id == session.player.id for challenge in running) >= OPEN_PER_PLAYER:
        raise Refusal(Reason.PLAYERS_CHALLENGES, limit=OPEN_PER_PLAYER)
    if sum(challenge.server_id == server_id for challenge in running) >= OPEN_PER_SERVER:
        raise Refusal(Reason.SERVERS_CHALLENGES, limit=OPEN_PER_SERVER)


async def _joinable(session: Session, challenge: Challenge | None) -> Challenge:
    if challenge is None or not challenge.is_open(session.request.now):
        raise Refusal(Reason.CHALLENGE_OVER)
    if challenge.setter_id == session.player.id and not challenge.race:
        raise Refusal(Reason.OWN_CHALLENGE)
    erasure = await erasures.find(session.tx, session.player.id)
    if erasure and challenge.created_at <= erasure.erased_at:
        raise Refusal(Reason.CHALLENGE_BEFORE_DELETION)
    return challenge


def _accepted(text: str, language: str) -> str:
    word = spelled(text, alphabet_of(language))
    if len(word) not in LENGTHS:
        raise Refusal(Reason.CHALLENGE_LENGTH, word=word)
    if word not in word_list(len(word), language):
        raise Refusal(Reason.CHALLENGE_UNKNOWN_WORD, word=word)
    return word
