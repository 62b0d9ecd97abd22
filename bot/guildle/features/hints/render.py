"""Hints, for the chat."""

from guildle.features.hints.results import GivenHint, HintWarning
from guildle.features.play.render import guess_button
from guildle.features.play.render_choices import which_game_card
from guildle.features.play.results import WhichGame
from guildle.game.notation import pack_clues
from guildle.render.cards import Action, Button, Card, Style, Tone, cancel_button
from guildle.render.games import game_name
from guildle.render.i18n import _, ngettext, number
from guildle.render.text import (
    chance,
    dotted,
    lines,
    paragraphs,
    sentences,
)
from guildle.solver.best import Advice, Certainty, Prospect
from guildle.solver.hints import Hint, HintKind

_NOTICEABLE_RISK = 0.001


def hint_card(result: GivenHint | HintWarning | WhichGame, kind: HintKind) -> Card:
    if isinstance(result, WhichGame):
        return which_game_card(result, _("Which game is the hint for?"), Action.HINT, kind.value)
    if isinstance(result, HintWarning):
        return _warning_card(result)
    hint, game = result.hint, result.game
    text = paragraphs(f"**{words_left(hint)}**", _advice(hint))
    footer = (
        _("This cost 1 point. More hints this turn are free.") if result.charged else _("This hint was free.")
    )
    buttons = [guess_button(game)] if game and not game.shared else []  # there, rows may have been added
    if game and hint.kind is not HintKind.best:
        buttons.append(Button(_("Best guess"), Action.HINT, (game.id, HintKind.best.value)))
    return Card(text, "💡 " + (game_name(game) if game else _("Your clues")), footer, tuple(buttons))


def words_left(hint: Hint) -> str:
    left = hint.remaining
    if hint.answers == left:
        return ngettext("{n} word left", "{n} words left", left)
    if not hint.answers:
        return ngettext("{n} word left, none common", "{n} words left, none common", left)
    return _("{left} words left, {common} of them common", left=left, common=hint.answers)


def nothing_to_suggest() -> str:
    return _("Nothing that fits is a word I would suggest.")


def prospect_notes(advice: Advice, guess: Prospect) -> str:
    turns = "≈" * (advice.certainty is Certainty.ESTIMATED) + number(guess.turns, 2)
    optimal = advice.certainty is Certainty.PROVEN and guess.cost == advice.guesses[0].cost
    return dotted(
        None if advice.last_turn else _("{turns} turns", turns=turns),
        _("optimal") if optimal else None,
        _("could be it") if guess.possible and not advice.last_turn else None,
        _("wins {chance}", chance=chance(1 - guess.risk)) if _risky(advice) else None,
    )


def _warning_card(warning: HintWarning) -> Card:
    matches = _("Those clues match a row of your live game, so this hint costs 1 point there.")
    hints_off = _("A server you play in has hints off. Take one, and this game scores **0 points** there.")
    text = lines(matches if warning.clues else None, hints_off if warning.scores_nothing else None)
    label, kind = _("Show the hint"), warning.kind.value
    if warning.clues:
        confirm = Button(label, Action.CLUES, (kind, pack_clues(warning.clues)), Style.MAIN)
    else:
        confirm = Button(label, Action.HINT_CONFIRMED, (warning.game.id, kind), Style.MAIN)
    return Card(text, game_name(warning.game), buttons=(confirm, cancel_button()), tone=Tone.WARNING)


def _advice(hint: Hint) -> str | None:
    if hint.advice:
        return _best(hint.advice) if hint.advice.guesses else nothing_to_suggest()
    match hint.kind:
        case HintKind.words:
            return _words(hint) if hint.words else nothing_to_suggest()
        case HintKind.letter:
            return _letter(hint)
    return None


def _words(hint: Hint) -> str:
    ranking = (
        dotted(f"`{entry.word.upper()}` {number(entry.score)}", _("rarer") if entry.rare else None)
        for entry in hint.words
    )
    return paragraphs(lines(*ranking), _("Scored by how common their letters are among the words left."))


def _best(advice: Advice) -> str:
    ranking = (f"`{guess.word.upper()}` {prospect_notes(advice, guess)}" for guess in advice.guesses)
    key = sentences(
        _("Average turns to finish, counting this one."),
        _("Safer guesses come first.") if _risky(advice) else None,
    )
    return paragraphs(lines(*ranking), _("This is the last turn.") if advice.last_turn else key)


def _risky(advice: Advice) -> bool:
    return advice.last_turn or any(guess.risk >= _NOTICEABLE_RISK for guess in advice.guesses)


def _letter(hint: Hint) -> str:
    if hint.letter is None:
        return _("You have already tried every letter you need.")
    letter, some, words = hint.letter.letter.upper(), hint.letter.words_with, hint.letter.words
    if some == words:
        return ngettext(
            "Try **{letter}**: it is in the word.",
            "Try **{letter}**: it is in all of them.",
            words,
            letter=letter,
        )
    if words == hint.remaining:
        return _(
            "Try **{letter}**: it is in {some} of the {words} words.", letter=letter, some=some, words=words
        )
    return _(
        "Try **{letter}**: it is in {some} of the {words} common words.",
        letter=letter,
        some=some,
        words=words,
    )
