"""What each kind of game is called, and how any game's result is told."""

from datetime import date
from urllib.parse import quote

from guildle.game.game import MAX_TURNS, Game
from guildle.game.kinds import Attempt, Coop, Daily, Practice
from guildle.game.languages import language_named
from guildle.game.meanings import meaning
from guildle.game.words import word_list
from guildle.render.i18n import _, language_name, ngettext, spoken_language
from guildle.render.text import day_name, dotted, escape, lines, name

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def game_name(game: Game) -> str:
    return with_language(_kind_name(game), game.language)


def with_language(title: str, language: str) -> str:
    """The words' language is named unless it is the reader's."""
    return dotted(title, language_name(language) if language != spoken_language() else None)


def _kind_name(game: Game) -> str:
    match game:
        case Daily():
            return _("Daily · {day}", day=day_name(game.day))
        case Practice(replay_of=date() as day):
            return _("Replay · {day}", day=day_name(day))
        case Attempt():
            return challenge_name(game.challenge_id, race=game.race)
        case Coop():
            return _("Co-op #{number}", number=_short(game.id))
    return _("Practice · {length} letters", length=game.length)


def challenge_name(challenge_id: int, *, race: bool) -> str:
    number = _short(challenge_id)
    return _("Race #{number}", number=number) if race else _("Challenge #{number}", number=number)


def score(*, won: bool, turns: int, hard: bool = False, hints: int = 0) -> str:
    """Such as ``4/6* 💡``, in markdown."""
    star = r"\*" if hard else ""
    bulb = f" 💡{hints if hints > 1 else ''}" if hints else ""
    return f"{turns if won else 'X'}/{MAX_TURNS}{star}{bulb}"


def game_score(game: Game) -> str:
    return score(won=game.won, turns=game.turns, hard=game.hard, hints=game.hints)


def turns_used(game: Game) -> str:
    return _("{turns}/6 used", turns=game.turns)


def points_label(points: int) -> str:
    return ngettext("{n} point", "{n} points", points)


def short_points(points: int) -> str:
    return ngettext("{n} pt", "{n} pts", points)


def place_mark(place: int, *, medal: bool = True) -> str:
    # In code style, because Discord would renumber a markdown list and lose shared places.
    return _MEDALS[place] if medal and place in _MEDALS else f"`{place:>2}`"


def result_line(place: int, player: str, points: int, *details: str) -> str:
    return dotted(f"{place_mark(place, medal=points > 0)} **{name(player)}**", *details, short_points(points))


def revealed_word(word: str, language: str) -> str:
    gloss = meaning(word, language)
    word = word_list(len(word), language).spellings.get(word, word)
    link = f"<{language_named(language).dictionary.format(word=quote(word))}>"
    return lines(
        _("The word was **{word}** ([meaning]({link})).", word=word.upper(), link=link),
        gloss and f"*{escape(gloss)}*",
    )


def _short(identifier: int) -> str:
    """Enough to tell a channel's games apart."""
    return str(identifier % 9973)
