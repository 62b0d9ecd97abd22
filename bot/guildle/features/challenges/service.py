"""Challenges and races: one word, a private board each, and a post that shows the results."""

from dataclasses import dataclass, replace

from guildle.features.play import boards
from guildle.features.play.boards import OwnBoard, SharedBoard
from guildle.game.calendar import MINUTE, over_at
from guildle.game.challenge import DURATION, Challenge, State
from guildle.game.errors import Refusal, quoted
from guildle.game.languages import alphabet_of
from guildle.game.rules import CLASSIC, Rules, Variant
from guildle.game.series import own_series
from guildle.game.words import DAILY_LENGTH, LENGTHS, Tier, spelled, word_list
from guildle.people.access import ChannelAccess
from guildle.services import draw, guards
from guildle.services.attempts import attempt_at, new_attempt
from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.services.rivals import Entry, entries
from guildle.services.session import Session, open_session
from guildle.storage import challenges, members, posts, puzzles, servers
from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.posts import Draft, Post, PostKind

CLOSING_JOB = "closing challenges"
OPEN_PER_PLAYER = 3
OPEN_PER_SERVER = 25


@dataclass(frozen=True)
class ChallengePost:
    challenge: Challenge
    setter: str
    entries: list[Entry]
    word_at: int | None  # when its word may be shown, if it has closed and that is not yet


async def create(
    request: Request, access: ChannelAccess, text: str | None, variant: Variant = CLASSIC
) -> Challenge:
    """With no word, a race on a random one."""
    if text is not None and variant != CLASSIC:
        raise Refusal(
            "A word of your own is played on one board. Leave it out to race with boards or adversary."
        )
    server_id = guards.check_channel(request, access)
    async with open_session(request) as session:
        if repeated := await challenges.get(session.tx, request.id):
            return repeated
        await _check_limits(session, server_id)
        language = session.series.language
        if text is None:
            rules = await draw.random_rules(session, variant, DAILY_LENGTH, language)
        else:
            rules = Rules(_accepted(text, language), language)
            await guards.check_public_word(session, rules.secret, language)
        now = request.now
        challenge = Challenge(
            request.id, server_id, request.player_id, text is None, rules, now, now + DURATION
        )
        await challenges.add(session.tx, challenge)
        if challenge.race:
            await session.make_current(new_attempt(session, challenge))
        # The setter's own command posts it. The outbox steps in only if that never happens.
        post = Post(server_id, PostKind.CHALLENGE, challenge.id, request.channel_id, series=session.series)
        await posts.add(session.tx, replace(post, blocked_until=request.now + MINUTE))
        request.resources.wake(CLOSING_JOB)
    return challenge


async def join(request: Request, challenge_id: int) -> OwnBoard | SharedBoard | ChallengePost:
    """Once it is over, its results: the post may be one that the bot could not update."""
    async with open_session(request) as session:
        if (challenge := await challenges.get(session.tx, challenge_id)) is None:
            raise Refusal("That challenge is over.")
        if challenge.state is not State.OPEN:
            return await _summary(session.tx, challenge, request.now)
        return await boards.show(session, await attempt_at(session, challenge))


async def close_due(resources: Resources) -> int | None:
    """Returns when the next one closes."""
    while challenge := await challenges.first_to_close(resources.db):
        if challenge.is_open(resources.now()):
            return challenge.closes_at
        async with resources.transaction() as tx:
            await challenges.end(tx, challenge.id, State.CLOSED, challenge.closes_at)
            await posts.touch(tx, challenge.server_id, PostKind.CHALLENGE, challenge.id)
    return None


async def cancel(tx: Transaction, challenge_id: int, now: int) -> None:
    await challenges.end(tx, challenge_id, State.CANCELLED, now)


async def setter_of(resources: Resources, challenge_id: int) -> int | None:
    challenge = await challenges.get(resources.db, challenge_id)
    return challenge.setter_id if challenge else None


async def draft(resources: Resources, post: Post) -> Draft[ChallengePost]:
    db = resources.db
    challenge = await challenges.get(db, post.subject)
    if challenge is None:
        return Draft(None, final=True)
    summary = await _summary(db, challenge, resources.now())
    return Draft(
        summary,
        post.channel_id,
        final=challenge.state is not State.OPEN and not summary.word_at,
        refresh_at=summary.word_at,
    )


async def _summary(db: Connection, challenge: Challenge, now: int) -> ChallengePost:
    names = await members.names(db, challenge.server_id, [challenge.setter_id])
    finished = await entries(db, challenge.id, await servers.get(db, challenge.server_id), now)
    # Its word may by chance be a live daily word, which was accepted so as not to reveal that.
    live = await puzzles.live_words(db, own_series(challenge.rules.language), now)
    days = [live[word] for word in challenge.rules.answers if word in live]
    word_at = over_at(max(days)) if days and challenge.state is State.CLOSED else None
    return ChallengePost(challenge, names.get(challenge.setter_id, ""), finished, word_at)


async def _check_limits(session: Session, server_id: int) -> None:
    await guards.check_not_removed(session.tx, session.request)
    if not session.server.challenges:
        raise Refusal("An admin has turned challenges off in this server.")
    await guards.check_pace(session)
    await session.tx.lock(server_id)
    running = await challenges.still_open(session.tx, server_id, session.player.id)
    if sum(challenge.setter_id == session.player.id for challenge in running) >= OPEN_PER_PLAYER:
        raise Refusal(
            "You have {limit} challenges open, which is the limit. "
            "Wait for one to close, or have its post deleted.",
            limit=OPEN_PER_PLAYER,
        )
    if sum(challenge.server_id == server_id for challenge in running) >= OPEN_PER_SERVER:
        raise Refusal(
            "This server has {limit} challenges open, which is the limit. Try one of those!",
            limit=OPEN_PER_SERVER,
        )


def _accepted(text: str, language: str) -> str:
    word = spelled(text, alphabet_of(language))
    if len(word) not in LENGTHS:
        raise Refusal(
            "A challenge's word has 4 to 7 letters, and {word} has {length}.",
            word=quoted(word.upper()),
            length=len(word),
        )
    if word not in word_list(len(word), language):
        raise Refusal("{word} is not in the word list, so nobody could guess it.", word=word.upper())
    if word_list(len(word), language).tiers[word] is Tier.DOUBTFUL:
        raise Refusal(
            "{word} is in none of my dictionaries, so it would not be a fair word.", word=word.upper()
        )
    return word
