"""The pieces of wording about games and results that several features' cards share."""

import re
from datetime import date
from urllib.parse import quote

from guildle.game.game import Game
from guildle.game.languages import language_named
from guildle.game.meanings import meaning
from guildle.game.results import Result
from guildle.game.rules import CLASSIC_TURNS, Rules, Variant
from guildle.game.scales import Measure, Scale
from guildle.game.series import ALL, Series
from guildle.game.words import word_list
from guildle.render.cards import Button, Style
from guildle.render.i18n import _, language_name, ngettext, number, spoken_language, together
from guildle.render.text import dotted, duration, escape, lines, name, say, shown

_SHOWN_WORD = re.compile(r"(?<![⬛🟨🟩🟦🟧] )`(\w+)`")  # but not beside its colours, which need a letter each
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def game_name(game: Game) -> str:
    return with_language(dotted(say(game.title), variant_name(game.rules.variant)), game.rules.language)


def variant_name(variant: Variant) -> str | None:
    """The classic game needs none."""
    if variant.adversary:
        return _("Adversary")
    return _("{boards} boards", boards=variant.boards) if variant.boards > 1 else None


def board_name(number: int) -> str:
    return _("**Board {number}**", number=number)


def with_language(title: str, language: str) -> str:
    """The words' language is named unless it is the reader's."""
    return dotted(title, language_name(language) if language != spoken_language() else None)


def series_label(series: Series) -> str | None:
    """The usual daily game needs none."""
    if series.personal:
        return _("Personal words")
    return series_name(series) if series == ALL else series.name if series.pasted else None


def series_name(series: Series) -> str:
    return say(series.long_name) if series.long_name else series.name


def label_beside(series: Series, usual: Series) -> str | None:
    """What tells it from the series that a card is about."""
    if series == usual:
        return None
    in_words = _("Shared word") if series.language == usual.language else language_name(series.language)
    return series_label(series) or in_words


def score(*, won: bool, turns: int, limit: int = CLASSIC_TURNS, hard: bool = False, hints: int = 0) -> str:
    """Such as ``4/6* 💡``, in markdown."""
    star = r"\*" if hard else ""
    bulb = f" 💡{hints if hints > 1 else ''}" if hints else ""
    return f"{turns if won else 'X'}/{limit}{star}{bulb}"


def game_score(game: Game) -> str:
    result = score(
        won=game.won, turns=game.turns, limit=game.rules.turn_limit, hard=game.hard, hints=game.hints
    )
    if game.won or len(game.answers) == 1:
        return result
    return dotted(
        result, _("{solved} of {boards} solved", solved=game.boards_solved, boards=len(game.answers))
    )


def result_score(result: Result) -> str:
    """In its game's own terms."""
    scale = result.series.scale
    if scale.measure is Measure.GUESSES and not scale.is_open_ended:
        return score(
            won=result.won, turns=result.turns, limit=scale.worst, hard=result.hard, hints=result.hints
        )
    return figure_text(result.turns, scale) if result.won else _("not solved")


def figure_text(figure: int, scale: Scale) -> str:
    match scale.measure:
        case Measure.GUESSES:
            return ngettext("{n} guess", "{n} guesses", figure)
        case Measure.EXTRA_GUESSES:
            return f"+{figure}"
        case Measure.MISTAKES:
            return ngettext("{n} mistake", "{n} mistakes", figure)
        case Measure.HINTS:
            return ngettext("{n} hint", "{n} hints", figure)
        case Measure.SECONDS:
            return duration(figure)
        case Measure.STARS:
            return f"{scale.as_shown(figure)}/{scale.worst} ⭐"


def average_text(average: float, scale: Scale) -> str:
    return (
        duration(round(average)) if scale.measure is Measure.SECONDS else number(scale.as_shown(average), 2)
    )


def measure_name(scale: Scale) -> str:
    return {
        Measure.GUESSES: _("guesses"),
        Measure.EXTRA_GUESSES: _("extra guesses"),
        Measure.MISTAKES: _("mistakes"),
        Measure.HINTS: _("hints"),
        Measure.SECONDS: _("time"),
        Measure.STARS: _("stars"),
    }[scale.measure]


def turns_used(game: Game) -> str:
    return _("{turns}/{limit} used", turns=game.turns, limit=game.rules.turn_limit)


def points_label(points: int) -> str:
    return ngettext("{n} point", "{n} points", points)


def short_points(points: int) -> str:
    return ngettext("{n} pt", "{n} pts", points)


def place_mark(place: int, *, medal: bool = True) -> str:
    # In code style, because Discord would renumber a markdown list and lose shared places.
    return _MEDALS[place] if medal and place in _MEDALS else f"`{place:>2}`"


def result_line(place: int, player: str, points: int, *details: str) -> str:
    return dotted(f"{place_mark(place, medal=points > 0)} **{name(player)}**", *details, short_points(points))


def proper(word: str, language: str) -> str:
    """With its accents."""
    listed = len(word) in language_named(language).lengths
    return word_list(len(word), language).spellings.get(word, word) if listed else word


def with_accents(text: str, language: str) -> str:
    """The words that a text shows, properly spelt."""
    return _SHOWN_WORD.sub(lambda found: shown(proper(found[1].lower(), language)), text)


def revealed_word(word: str, language: str) -> str:
    gloss = meaning(word, language)
    spelt, link = _looked_up(word, language)
    return lines(
        _("The word was **{word}** ([meaning]({link})).", word=spelt, link=link),
        gloss and f"*{escape(gloss)}*",
    )


def revealed(rules: Rules) -> str:
    if len(rules.answers) == 1:
        return revealed_word(rules.secret, rules.language)
    links = ("[{}]({})".format(*_looked_up(word, rules.language)) for word in rules.answers)
    return _("The words were {words}.", words=together(list(links)))


def _looked_up(word: str, language: str) -> tuple[str, str]:
    """Its proper spelling, and a link to its meaning."""
    word = proper(word, language)
    return word.upper(), f"<{language_named(language).dictionary.format(word=quote(word))}>"


def day_line(place: int, result: Result) -> str:
    return result_line(place, result.name, result.points, result_score(result))


def play_button(day: date, series: Series | None = None) -> Button:
    """With no series, it opens the one that is played wherever it is pressed."""
    return Button(_("Play"), "daily", (day, series.code) if series else (day,), Style.MAIN)


def reminders_bounced() -> str:
    return _(
        "🔕 Your reminders are off, because I could not send you a DM. "
        "Allow DMs from a server that we share, then choose an hour again in `/wordle settings`."
    )
