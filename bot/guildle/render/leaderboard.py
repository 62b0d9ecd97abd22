"""A server's standings."""

from guildle.game.standings import Tally
from guildle.render.cards import Action, Button, Card
from guildle.render.squares import score
from guildle.render.text import count, day_name, lines, name, paragraphs
from guildle.render.views import Leaderboard

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard_card(board: Leaderboard) -> Card:
    title = f"{board.period.capitalize()} · {day_name(board.first_day)}"
    if not board.shown:
        return Card("No results yet. `/wordle play` opens today's board.", title)
    own = day_line(*board.own) if board.own and board.own not in board.shown else None
    text = paragraphs(lines(*(day_line(*entry) for entry in board.shown)), own)
    page = f" · page {board.page + 1} of {board.pages}" if board.pages > 1 else ""
    return Card(
        text, title, f"{count(board.players, 'player')}{page} · * hard mode · 💡 hints", _paging(board)
    )


def place_mark(place: int, points: int) -> str:
    """In code style, because Discord would renumber a markdown list and lose shared places."""
    return _MEDALS[place] if place in _MEDALS and points else f"`{place:>2}`"


def day_line(place: int, tally: Tally) -> str:
    result = score(
        won=bool(tally.wins), turns=tally.winning_turns, hard=bool(tally.hard_games), hints=tally.hints
    )
    return (
        f"{place_mark(place, tally.points)} **{name(tally.name)}** · {result} · {count(tally.points, 'pt')}"
    )


def _paging(board: Leaderboard) -> tuple[Button, ...]:
    if board.pages == 1:
        return ()
    return tuple(
        Button(
            label, Action.STANDINGS, (board.period, board.today, page), disabled=not 0 <= page < board.pages
        )
        for label, page in (("Previous", board.page - 1), ("Next", board.page + 1))
    )
