"""A player's statistics. Run it in a worker, as it draws."""

from guildle.features.standings.results import Stats
from guildle.game.record import Record
from guildle.game.standings import Source
from guildle.render.cards import Attachment, Card
from guildle.render.text import chance, lines, name

_BAR_WIDTH = 12


def stats_card(stats: Stats) -> Card:
    from guildle.render.pictures.distribution import distribution_picture  # keeps Pillow out of the bot

    record = stats.record
    title = "NYT Wordle statistics" if stats.source is Source.nyt else "Statistics"
    if not record.played:
        return Card(f"**{name(stats.name)}** has no results yet.", title)
    text = lines(
        f"**{name(stats.name)}**",
        f"Played **{record.played:,}** · won **{chance(1 - record.lost / record.played)}**",
        f"Streak **{record.streak:,}** · best **{record.best_streak:,}**",
    )
    picture = distribution_picture(record.wins_by_turns, record.lost, high_contrast=stats.high_contrast)
    return Card(text, title, attachment=Attachment("guesses.png", picture, _alt_text(record), _bars(record)))


def _alt_text(record: Record) -> str:
    wins = ", ".join(f"{games} in {turns}" for turns, games in enumerate(record.wins_by_turns, 1))
    return f"Bar chart of games won by number of guesses: {wins}; {record.lost} lost."


def _bars(record: Record) -> str:
    bars = dict(zip("123456X", (*record.wins_by_turns, record.lost), strict=True))
    most = max(bars.values())
    return lines(
        *(f"`{label}` {'█' * -(-games * _BAR_WIDTH // most)} {games:,}" for label, games in bars.items())
    )
