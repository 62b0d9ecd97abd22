"""A player's go at a challenge or race."""

from dataclasses import replace

from guildle.game.challenge import Challenge
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.kinds import Attempt
from guildle.services.session import Session, Viewer
from guildle.storage import challenges, erasures, games
from guildle.storage.engine.database import Connection
from guildle.storage.rows import first


def new_attempt(viewer: Viewer, challenge: Challenge) -> Attempt:
    return viewer.new_game(
        Attempt,
        challenge.rules,
        server_id=challenge.server_id,
        post_subject=challenge.id,
        race=challenge.race,
        deadline=challenge.closes_at,
    )


async def attempt_at(session: Session, challenge: Challenge) -> Game:
    """The one that they have begun, or else a new one, which is not stored until it is opened."""
    await challenges.hold(session.tx, challenge.id)
    game = first(await games.on_post(session.tx, challenge.id, session.player.id))
    if game and not (game := game.as_of(session.request.now)).lapsed:
        return game
    # It may have ended before it was held.
    if refusal := await _why_barred(session.tx, session, await challenges.get(session.tx, challenge.id)):
        raise refusal
    return new_attempt(session, challenge)


async def unjoined(db: Connection, viewer: Viewer) -> list[Game]:
    """What the player could join in this channel. Each has its challenge's id, for a button to name."""
    request = viewer.request
    if request.server_id is None:
        return []
    posted = await challenges.unopened_in(db, request.server_id, request.channel_id, request.player_id)
    return [
        replace(new_attempt(viewer, each), id=each.id, started_at=each.created_at)
        for each in posted
        if not await _why_barred(db, viewer, each)
    ]


async def _why_barred(db: Connection, viewer: Viewer, challenge: Challenge | None) -> Refusal | None:
    if challenge is None or not challenge.is_open(viewer.request.now):
        return Refusal("That challenge is over.")
    if challenge.setter_id == viewer.player.id and not challenge.race:
        return Refusal("You set this word, so you cannot play it. Watch the results come in!")
    erasure = await erasures.find(db, viewer.player.id)
    if erasure and challenge.created_at <= erasure.erased_at:
        return Refusal("That challenge began before you deleted your data, so you cannot join it.")
    return None
