"""Comparing a finished game with how others in the server played the same word."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from guildle.features.friends.results import Friend, Friends
from guildle.features.reviews.service import opening_position
from guildle.game.challenge import Entry
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.page import Page
from guildle.game.record import Result
from guildle.game.words import is_slur
from guildle.services import scopes
from guildle.services.request import Request
from guildle.services.session import Session, open_session
from guildle.solver.review import review
from guildle.storage import challenges, games, members, results

PAGE_SIZE = 4


async def compare(request: Request, game_id: int, page_number: int = 0) -> Friends:
    request.server()
    async with open_session(request) as session:
        own = await session.own_game(game_id)
    if own.live:
        raise Refusal("Finish the game first.")
    db = request.resources.database.reader
    others = [entry for entry in await _finishers(session, own) if entry.player_id != request.player_id]
    private = await members.keeping_words_private(db, [entry.player_id for entry in others])
    page = Page.of(others, page_number, PAGE_SIZE)
    played = await games.get_many(db, [entry.game_id for entry in page.entries])
    friends = [
        Friend(entry.name, played[entry.game_id].as_of(request.now), None, entry.player_id not in private)
        for entry in page.entries
        if entry.game_id in played
    ]
    you, *friends = await request.resources.workers.run(_reviewed, [Friend("You", own, None, True), *friends])
    opener = await games.commonest_opener(
        db, [own.id, *(e.game_id for e in others if e.player_id not in private)]
    )
    popular = opener if opener and opener[1] > 1 and not is_slur(opener[0]) else None
    return Friends(
        you, Page(friends, page.number, page.count, page.total), popular, session.player.high_contrast
    )


async def _finishers(session: Session, game: Game) -> Sequence[Result | Entry]:
    if game.challenge_id:
        request = session.request
        entries = await challenges.entries(
            request.resources.database.reader, game.challenge_id, request.server(), request.now
        )
        return [entry for entry in entries if entry.finished]
    if game.day is None:
        raise Refusal("Nobody else had this word. To play one with friends, try /wordle challenge.")
    scope = (await scopes.of_player(session)).between(game.day, game.day)
    return await results.listing(session.request.resources.database.reader, scope)


def _reviewed(friends: list[Friend]) -> list[Friend]:
    reviewed = []
    for friend in friends:
        if friend.show_words and friend.game.guesses:
            with suppress(Refusal):  # a word that has left the list
                friend = replace(friend, review=review(opening_position(friend.game), friend.game.clues))
        reviewed.append(friend)
    return reviewed
