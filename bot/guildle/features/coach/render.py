"""The coach's card."""

from guildle.features.coach.service import Findings, TooFewGames
from guildle.features.reviews.render_lessons import advice, in_brief
from guildle.render.cards import Button, Card, Style
from guildle.render.games import game_name
from guildle.render.i18n import _, ngettext, number
from guildle.render.letters import row
from guildle.render.text import dotted, lines, paragraphs, sentences, shown
from guildle.solver.habits import FEWEST_GAMES, Habit, Opener, Trend


def coach_card(found: Findings | TooFewGames) -> Card:
    history = Button(_("History"), "history")
    if isinstance(found, TooFewGames):
        text = _(
            "I need {needed} finished games to see a habit, and you have {games}. "
            "Practice counts, and so does a pasted Wordle once you have given its words.",
            needed=FEWEST_GAMES,
            games=found.games,
        )
        return Card(text, _("Coach"), buttons=(history,))
    numbered = list(enumerate(found.habits, 1))
    text = paragraphs(
        *(_habit(place, habit, found) for place, habit in numbered),
        None if numbered else _("⭐ **No habit to mend.** No slip comes up often enough to cost you much."),
        lines(
            _("**Your openers** have skill {skill} on average.", skill=found.opening_skill),
            *map(_opener, found.openers),
        ),
    )
    practise = [
        Button(
            _("Practise {number}", number=place),
            "position",
            (found.games[habit.example.game].id, habit.example.turn),
            Style.MAIN,
        )
        for place, habit in numbered
        if habit.example.turn  # an opener has no position
    ]
    footer = sentences(
        _("From your last {games} games.", games=len(found.games)),
        _("Practise gives you that position again, with a new word if another fits.") if practise else None,
    )
    return Card(text, _("Coach"), footer, (*practise, history))


def _habit(place: int, habit: Habit, found: Findings) -> str:
    slip = habit.example
    game = found.games[slip.game]
    cost = ngettext(
        "It came up in {games} games, and cost you about {n} guess in all.",
        "It came up in {games} games, and cost you about {n} guesses in all.",
        round(habit.cost),
        games=len(habit.games),
    )
    return paragraphs(
        lines(f"💡 **{place}. {advice(habit.kind)}**", sentences(cost, _trend(habit))),
        lines(
            f"*{game_name(game)}*",
            *(row(clue, found.look) for clue in game.clues[: slip.turn + 1]),
            _("Guess {turn}: {why}", turn=slip.turn + 1, why=in_brief(slip.note, slip.lesson)),
        ),
    )


def _trend(habit: Habit) -> str:
    earlier, lately = habit.earlier_and_lately
    counts = {"lately": lately, "half": habit.half, "earlier": earlier}
    match habit.trend:
        case Trend.FADING:
            return _("It is fading: {lately} of your last {half} games, down from {earlier}.", **counts)
        case Trend.GROWING:
            return _("It is growing: {lately} of your last {half} games, up from {earlier}.", **counts)
    return _("I cannot see it fading yet.")


def _opener(opener: Opener) -> str:
    return dotted(
        f"{shown(opener.word)} ×{opener.games}",
        _("skill {skill}", skill=opener.skill),
        _("{average} guesses", average=number(opener.guesses, 1)),
    )
