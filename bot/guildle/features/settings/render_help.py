"""Help: the rules on one screen, and the commands by topic."""

from enum import StrEnum

from guildle.game.clues import Clue
from guildle.game.languages import language_named
from guildle.game.marking import Mark
from guildle.render.cards import Button, Card, Style
from guildle.render.i18n import _
from guildle.render.letters import row
from guildle.render.look import Look
from guildle.render.squares import squares
from guildle.render.text import lines, paragraphs, sentences


class Topic(StrEnum):
    games = "games"
    coaching = "coaching"
    standings = "standings"
    settings = "settings"


def help_card(look: Look, language: str) -> Card:
    example = Clue.of(*language_named(language).example)
    green, yellow, grey = (_sample(example, example.marks.index(each), look) for each in reversed(Mark))
    text = paragraphs(
        sentences(
            _("Find the day's five-letter word in six guesses. Only you see your board."),
            _("The word is never a regular plural or past tense."),
        ),
        lines(
            row(example, look),
            _("{letter} is in the right place", letter=green),
            _("{letter} is somewhere else", letter=yellow),
            _("{letter} is not in the word", letter=grey),
        ),
        lines(
            _("`/wordle guess` plays a word"),
            _("`/hint` helps, for a point"),
            _("`/wordle leaderboard` standings"),
            _("Fewer guesses score more, from 1 point to 6."),
        ),
    )
    return Card(text, _("How to play Guildle"), buttons=_buttons(None))


def topic_card(topic: Topic) -> Card:
    commands = {
        Topic.games: (
            _("`/wordle play` today's board"),
            _("`/wordle games` your open games"),
            _("`/wordle practice` another word, several boards or the adversary"),
            _("`/wordle challenge` set a word"),
            _("`/wordle coop` solve one together"),
            _("`/wordle giveup` see the word"),
        ),
        Topic.coaching: (
            _("`/hint` the words that still fit"),
            _("`/wordle review` your last game"),
            _("`/wordle history` all your games"),
        ),
        Topic.standings: (
            _("`/wordle leaderboard` standings"),
            _("`/wordle league` your division"),
            _("`/wordle champions` past winners"),
            _("`/wordle stats` your record"),
            _("`/wordle submit` count another game's result"),
        ),
        Topic.settings: (
            _("`/wordle settings` hard mode, high contrast, time zone, reminders"),
            _("`/wordle data` export or delete"),
        ),
    }
    return Card(lines(*commands[topic]), _titles()[topic], buttons=_buttons(topic))


def _titles() -> dict[Topic, str]:
    return {
        Topic.games: _("More games"),
        Topic.coaching: _("Get better"),
        Topic.standings: _("Compare"),
        Topic.settings: _("Make it yours"),
    }


def _buttons(shown: Topic | None) -> tuple[Button, ...]:
    first = Button(_("How to play"), "help+") if shown else Button(_("Play"), "daily", style=Style.MAIN)
    return first, *(
        Button(title, "help+", (topic,), disabled=topic is shown) for topic, title in _titles().items()
    )


def _sample(clue: Clue, place: int, look: Look) -> str:
    letter, colour = clue.word[place], clue.marks[place]
    if look.has_tiles:
        return row(Clue(letter, (colour,)), look)
    return f"{squares([colour], look.high_contrast)} {letter.upper()}"
