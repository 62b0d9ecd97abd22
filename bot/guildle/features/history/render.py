"""The list of a player's finished games."""

from guildle.game.game import Game
from guildle.render.cards import Button, Card, paging
from guildle.render.games import game_name, game_score, with_accents
from guildle.render.i18n import _, ngettext
from guildle.render.page import Page
from guildle.render.text import dotted, lines, page_label, paragraphs, shown

_LEAP = 6  # pages, which is a month of daily games


def history_card(page: Page[Game]) -> Card:
    if not page.total:
        return Card(_("You have no finished games yet. `/wordle play` opens today's board."), _("History"))
    numbered = list(enumerate(page.entries, 1))
    # A game played elsewhere has no board here, and its review shows its rows.
    opening = (
        Button(str(place), "review" if game.elsewhere else "past", (game.id,)) for place, game in numbered
    )
    return Card(
        paragraphs(*(_entry(place, game) for place, game in numbered)),
        _("History"),
        dotted(
            _("Press a number to open that game"),
            ngettext("{n} game", "{n} games", page.total),
            page_label(page),
        ),
        (*opening, *paging("history+", (), page), *_leaps(page)),
    )


def _entry(place: int, game: Game) -> str:
    return lines(
        f"`{place}` **{game_name(game)}**",
        dotted(
            with_accents(" ".join(map(shown, game.hidden_words)), game.rules.language),
            game_score(game),
            None if game.skill is None else _("skill {skill}", skill=game.skill),
        ),
    )


def _leaps(page: Page[Game]) -> list[Button]:
    """A year of games is too many pages to turn one at a time."""
    return [
        Button(label, "history+", (number,))
        for label, number in (("⏪", page.number - _LEAP), ("⏩", page.number + _LEAP))
        if 0 <= number < page.count
    ]
