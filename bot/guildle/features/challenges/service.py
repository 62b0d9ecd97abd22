"""Challenges and races: one word, a private board each, and a post that shows the results."""

from dataclasses import replace

from guildle.features.challenges.render import challenge_card
from guildle.features.challenges.results import ChallengePost
from guildle.features.play.results import BoardState
from guildle.game.access import ChannelAccess
from guildle.game.calendar import MINUTE
from guildle.game.challenge import DURATION, Challenge, State
from guildle.game.errors import Refusal, quoted
from guildle.game.game import Kind, spelled
from guildle.game.words import DAILY_LENGTH, LENGTHS, word_list
from guildle.services import draw, guards
from guildle.services.posts import Draft
from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.services.session import Session, open_session
from guildle.storage import challenges, erasures, games, members, posts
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
            word = await draw.random_word(session.tx, DAILY_LENGTH, request.now, request.resources.random)
        else:
            word = _accepted(text)
            await guards.check_public_word(session, word)
        challenge = Challenge(
            request.id, server_id, request.player_id, text is None, word, request.now, request.now + DURATION
        )
        await challenges.add(session.tx, challenge)
        # The setter's own command posts it. The outbox steps in only if that never happens.
        post = Post(server_id, PostKind.CHALLENGE, challenge.id, request.channel_id)
        await posts.add(session.tx, replace(post, blocked_until=request.now + MINUTE))
    return challenge


async def join(request: Request, challenge_id: int) -> BoardState | ChallengePost:
    """Once it is over, its results: the post may be one that the bot could not update."""
    async with open_session(request) as session:
        challenge = await challenges.get(session.tx, challenge_id)
        if challenge and challenge.state is not State.OPEN:
            return await _summary(session.tx, challenge, request.now)
        game = await games.in_challenge(session.tx, challenge_id, request.player_id)
        game = game and game.as_of(request.now)
        if game is None or game.lapsed:
            challenge = await _joinable(session, challenge)
            game = session.new_game(Kind.CHALLENGE, challenge.secret)
            game = replace(game, challenge_id=challenge.id, deadline=challenge.closes_at)
        return await session.board(await session.open(game) if game.live else game)


async def close_due(resources: Resources) -> int | None:
    """Returns when the next one closes."""
    while (challenge := await challenges.first_to_close(resources.database.reader)) and not challenge.is_open(
        resources.now()
    ):
        async with resources.transaction() as tx:
            await challenges.end(tx, challenge.id, State.CLOSED, challenge.closes_at)
            await posts.touch(tx, challenge.server_id, PostKind.CHALLENGE, challenge.id)
    return challenge.closes_at if challenge else None


async def cancel(tx: Transaction, challenge_id: int, now: int) -> None:
    await challenges.end(tx, challenge_id, State.CANCELLED, now)


async def cancel_open(
    tx: Transaction, now: int, *, server_id: int | None = None, setter_id: int | None = None
) -> None:
    for challenge in await challenges.still_open(tx, server_id, setter_id):
        await cancel(tx, challenge.id, now)
        await posts.touch(tx, challenge.server_id, PostKind.CHALLENGE, challenge.id)


async def draft(resources: Resources, post: Post) -> Draft:
    db = resources.database.reader
    challenge = await challenges.get(db, post.subject)
    if challenge is None:
        return Draft(None, final=True)
    card = challenge_card(await _summary(db, challenge, resources.now()))
    return Draft(card, post.channel_id, final=challenge.state is not State.OPEN)


async def _summary(db: Connection, challenge: Challenge, now: int) -> ChallengePost:
    names = await members.names(db, challenge.server_id, [challenge.setter_id])
    entries = await challenges.entries(db, challenge.id, challenge.server_id, now)
    return ChallengePost(challenge, names.get(challenge.setter_id, ""), entries)


async def _check_limits(session: Session, server_id: int) -> None:
    await guards.check_pace(session)
    await session.tx.lock(server_id)
    running = await challenges.still_open(session.tx, server_id, session.player.id)
    advice = "Wait for one to close, or have its post deleted."
    if sum(challenge.setter_id == session.player.id for challenge in running) >= OPEN_PER_PLAYER:
        raise Refusal(f"You have {OPEN_PER_PLAYER} challenges open, which is the limit. {advice}")
    if sum(challenge.server_id == server_id for challenge in running) >= OPEN_PER_SERVER:
        raise Refusal(
            f"This server has {OPEN_PER_SERVER} challenges open, which is the limit. Try one of those!"
        )


async def _joinable(session: Session, challenge: Challenge | None) -> Challenge:
    if challenge is None or not challenge.is_open(session.request.now):
        raise Refusal("That challenge is over.")
    if challenge.setter_id == session.player.id and not challenge.race:
        raise Refusal("You set this word, so you cannot play it. Watch the results come in!")
    if (
        erasure := await erasures.find(session.tx, session.player.id)
    ) and challenge.created_at <= erasure.erased_at:
        raise Refusal("That challenge began before you deleted your data, so you cannot join it.")
    return challenge


def _accepted(text: str) -> str:
    word = spelled(text)
    if len(word) not in LENGTHS:
        raise Refusal(f"A challenge's word has 4 to 7 letters, and {quoted(word.upper())} has {len(word)}.")
    if word not in word_list(len(word)):
        raise Refusal(f"{word.upper()} is not in the word list, so nobody could guess it.")
    return word
