"""A server's standings."""

from guildle.features.standings.results import Leaderboard
from guildle.game.standings import Period, Placed, Source
from guildle.render.cards import Action, Card, paging
from guildle.render.squares import score
from guildle.render.text import count, day_name, lines, name, short_day

CLOSED_EARLY = "Today's puzzle had already closed here when the time zone changed. Tomorrow's will count."
NO_RESULTS = {
    Source.guildle: "No results yet. `/wordle play` opens today's board.",
    Source.nyt: "No results yet. `/wordle submit` counts yours.",
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard_card(board: Leaderboard) -> Card:
    query, page = board.query, board.page
    if not page.total:
        return Card(
            CLOSED_EARLY if board.closed_early else NO_RESULTS[query.source],
            _title(board),
        )

    def line(entry: Placed) -> str:
        return (
            day_line(entry)
            if query.period.one_day
            else _span_lines(entry, board.streaks[entry.tally.player_id])
        )

    elsewhere = [line(entry) for entry in board.own if entry not in page.entries]
    tallies = [entry.tally for entry in (*page.entries, *board.own)]
    one_day = query.period.one_day
    symbols = {
        "* hard mode": one_day and any(tally.hard_games for tally in tallies),
        "🔥 current streak": not one_day and any(board.streaks[tally.player_id] for tally in tallies),
        "💡 hints": any(tally.hints for tally in tallies),
    }
    key = "".join(f" · {symbol}" for symbol, shown in symbols.items() if shown)
    return Card(
        lines(*map(line, page.entries), "⋯" if elsewhere else None, *elsewhere),
        _title(board),
        f"{count(page.total, 'player')}{f' · page {page.number + 1} of {page.count}' * (page.count > 1)}{key}",
        paging(
            Action.STANDINGS, (query.period, query.source, query.hard_only, board.today, board.asker_id), page
        ),
    )


def result_line(place: int, player: str, points: int, *details: str) -> str:
    # In code style, because Discord would renumber a markdown list and lose shared places.
    mark = _MEDALS[place] if place in _MEDALS and points else f"`{place:>2}`"
    return " · ".join([f"{mark} **{name(player)}**", *details, count(points, "pt")])


def day_line(entry: Placed) -> str:
    place, tally = entry
    result = score(
        won=bool(tally.wins), turns=tally.winning_turns, hard=bool(tally.hard_games), hints=tally.hints
    )
    return result_line(place, tally.name, tally.points, result)


def _span_lines(entry: Placed, streak: int) -> str:
    place, tally = entry
    details = [
        count(tally.games, "game"),
        f"avg {tally.average:.2f}",
        streak and f"🔥{streak}",
        tally.hints and f"💡{tally.hints}",
    ]
    return lines(
        result_line(place, tally.name, tally.points),
        "\u200b\u2003\u2002" + " · ".join(detail for detail in details if detail),  # indented under the name
    )


def _title(board: Leaderboard) -> str:
    period = board.query.period
    first, _ = period.span(board.today)
    spans = {
        Period.week: f"Week of {short_day(first)}",
        Period.month: f"{first:%B %Y}",
        Period.all: "All time",
    }
    span = spans.get(period) or f"{period.capitalize()} · {day_name(first)}"
    return "NYT · " * (board.query.source is Source.nyt) + span + " · hard mode" * board.query.hard_only
