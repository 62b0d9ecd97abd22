"""Comparing a finished game with how others in the server played the same word."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from guildle.game.challenge import Entry
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.record import Result
from guildle.game.words import is_slur
from guildle.render.views import Friend, Friends, Page
from guildle.services import scopes
from guildle.services.context import Visit
from guildle.services.reviews import opening_position
from guildle.services.seat import Seat, seated
from guildle.solver.review import review
from guildle.storage import challenges, games, members, results

PAGE_SIZE = 4


async def compare(visit: Visit, game_id: int, page_number: int = 0) -> Friends:
    visit.server()
    async with seated(visit) as seat:
        own = await seat.own_game(game_id)
    if own.live:
        raise Refusal("Finish the game first.")
    db = visit.context.database.reader
    others = [entry for entry in await _finishers(seat, own) if entry.player_id != visit.player_id]
    private = await members.keeping_words_private(db, [entry.player_id for entry in others])
    page = Page.of(others, page_number, PAGE_SIZE)
    played = await games.get_many(db, [entry.game_id for entry in page.entries])
    friends = [
        Friend(entry.name, played[entry.game_id].as_of(visit.now), None, entry.player_id not in private)
        for entry in page.entries
        if entry.game_id in played
    ]
    you, *friends = await visit.context.workers.run(_reviewed, [Friend("You", own, None, True), *friends])
    opener = await games.commonest_opener(
        db, [own.id, *(e.game_id for e in others if e.player_id not in private)]
    )
    popular = opener if opener and opener[1] > 1 and not is_slur(opener[0]) else None
    return Friends(
        you, Page(friends, page.number, page.count, page.total), popular, seat.player.high_contrast
    )


async def _finishers(seat: Seat, game: Game) -> Sequence[Result | Entry]:
    if game.challenge_id:
        visit = seat.visit
        entries = await challenges.entries(
            visit.context.database.reader, game.challenge_id, visit.server(), visit.now
        )
        return [entry for entry in entries if entry.finished]
    if game.day is None:
        raise Refusal("Nobody else had this word. To play one with friends, try /wordle challenge.")
    scope = (await scopes.of_seat(seat)).between(game.day, game.day)
    return await results.listing(seat.visit.context.database.reader, scope)


def _reviewed(friends: list[Friend]) -> list[Friend]:
    reviewed = []
    for friend in friends:
        if friend.show_words and friend.game.guesses:
            with suppress(Refusal):  # a word that has left the list
                friend = replace(friend, review=review(opening_position(friend.game), friend.game.clues))
        reviewed.append(friend)
    return reviewed
