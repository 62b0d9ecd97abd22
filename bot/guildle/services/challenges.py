"""Challenges and races: one word, a private board each, and a post that shows the results."""

from dataclasses import replace

from guildle.game.access import ChannelAccess
from guildle.game.calendar import MINUTE
from guildle.game.challenge import DURATION, Challenge, State
from guildle.game.errors import Refusal, quoted
from guildle.game.game import Kind, spelled
from guildle.game.words import DAILY_LENGTH, LENGTHS, word_list
from guildle.render.together import challenge_card
from guildle.render.views import Board, ChallengePost
from guildle.services import draw, guards
from guildle.services.context import Context, Visit
from guildle.services.drafts import Draft
from guildle.services.seat import Seat, seated
from guildle.storage import challenges, erasures, games, members, posts
from guildle.storage.database import Connection, Transaction
from guildle.storage.posts import Post, PostKind

OPEN_PER_PLAYER = 3
OPEN_PER_SERVER = 25


async def create(visit: Visit, access: ChannelAccess, text: str | None) -> Challenge:
    """With no word, a race on a random one."""
    server_id = guards.check_channel(visit, access)
    async with seated(visit) as seat:
        if repeated := await challenges.get(seat.tx, visit.id):
            return repeated
        await _check_limits(seat, server_id)
        if text is None:
            word = await draw.random_word(seat.tx, DAILY_LENGTH, visit.now, visit.context.random)
        else:
            word = _accepted(text)
            await guards.check_public_word(seat, word)
        challenge = Challenge(
            visit.id, server_id, visit.player_id, text is None, word, visit.now, visit.now + DURATION
        )
        await challenges.add(seat.tx, challenge)
        # The setter's own command posts it. The outbox steps in only if that never happens.
        post = Post(server_id, PostKind.CHALLENGE, challenge.id, visit.channel_id)
        await posts.add(seat.tx, replace(post, blocked_until=visit.now + MINUTE))
    return challenge


async def join(visit: Visit, challenge_id: int) -> Board | ChallengePost:
    """Once it is over, its results: the post may be one that the bot could not update."""
    async with seated(visit) as seat:
        challenge = await challenges.get(seat.tx, challenge_id)
        if challenge and challenge.state is not State.OPEN:
            return await _summary(seat.tx, challenge, visit.now)
        game = await games.in_challenge(seat.tx, challenge_id, visit.player_id)
        game = game and game.as_of(visit.now)
        if game is None or game.lapsed:
            challenge = await _joinable(seat, challenge)
            game = seat.new_game(Kind.CHALLENGE, challenge.secret)
            game = replace(game, challenge_id=challenge.id, deadline=challenge.closes_at)
        return await seat.board(await seat.open(game) if game.live else game)


async def close_due(context: Context) -> int | None:
    """Returns when the next one closes."""
    while (challenge := await challenges.first_to_close(context.database.reader)) and not challenge.is_open(
        context.now()
    ):
        async with context.database.transaction() as tx:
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


async def draft(context: Context, post: Post) -> Draft:
    db = context.database.reader
    challenge = await challenges.get(db, post.subject)
    if challenge is None:
        return Draft(None, final=True)
    card = challenge_card(await _summary(db, challenge, context.now()))
    return Draft(card, post.channel_id, final=challenge.state is not State.OPEN)


async def _summary(db: Connection, challenge: Challenge, now: int) -> ChallengePost:
    names = await members.names(db, challenge.server_id, [challenge.setter_id])
    entries = await challenges.entries(db, challenge.id, challenge.server_id, now)
    return ChallengePost(challenge, names.get(challenge.setter_id, ""), entries)


async def _check_limits(seat: Seat, server_id: int) -> None:
    await guards.check_pace(seat)
    await seat.tx.lock(server_id)
    running = await challenges.still_open(seat.tx, server_id, seat.player.id)
    advice = "Wait for one to close, or have its post deleted."
    if sum(challenge.setter_id == seat.player.id for challenge in running) >= OPEN_PER_PLAYER:
        raise Refusal(f"You have {OPEN_PER_PLAYER} challenges open, which is the limit. {advice}")
    if sum(challenge.server_id == server_id for challenge in running) >= OPEN_PER_SERVER:
        raise Refusal(
            f"This server has {OPEN_PER_SERVER} challenges open, which is the limit. Try one of those!"
        )


async def _joinable(seat: Seat, challenge: Challenge | None) -> Challenge:
    if challenge is None or not challenge.is_open(seat.visit.now):
        raise Refusal("That challenge is over.")
    if challenge.setter_id == seat.player.id and not challenge.race:
        raise Refusal("You set this word, so you cannot play it. Watch the results come in!")
    if (
        erasure := await erasures.find(seat.tx, seat.player.id)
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
