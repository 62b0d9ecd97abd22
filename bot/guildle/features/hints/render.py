"""Hints, for the chat."""

from guildle.features.hints.results import GivenHint, HintWarning
from guildle.features.play.render import guess_button
from guildle.game.game import Kind
from guildle.game.notation import pack_clues
from guildle.render.cards import CANCEL, Action, Button, Card, Style, Tone
from guildle.render.text import chance, count, game_name, lines, paragraphs
from guildle.solver.best import Advice, Certainty, Prospect
from guildle.solver.hints import Hint, HintKind

NOTHING_TO_SUGGEST = "Nothing that fits is a word I would suggest."
_NOTICEABLE_RISK = 0.001


def hint_card(view: GivenHint) -> Card:
    hint, game = view.hint, view.game
    text = paragraphs(f"**{words_left(hint)}**", _advice(hint))
    footer = "This cost 1 point. More hints this turn are free." if view.charged else "This hint was free."
    title = f"💡 {game_name(game) if game else 'Your clues'}"
    buttons = (
        [guess_button(game)] if game and game.kind is not Kind.COOP else []
    )  # there, rows may have been added
    if game and hint.kind is not HintKind.best:
        buttons.append(Button("Best guess", Action.HINT, (game.id, HintKind.best.value)))
    return Card(text, title, footer, tuple(buttons))


def hint_warning_card(warning: HintWarning) -> Card:
    text = lines(
        "Those clues match a row of your live game, so this hint costs 1 point there."
        if warning.clues
        else None,
        "A server you play in has hints off. Take one, and this game scores **0 points** there."
        if warning.scores_nothing
        else None,
    )
    if warning.clues:
        confirm = Button(
            "Show the hint", Action.CLUES, (warning.kind.value, pack_clues(warning.clues)), Style.MAIN
        )
    else:
        confirm = Button(
            "Show the hint", Action.HINT_CONFIRMED, (warning.game.id, warning.kind.value), Style.MAIN
        )
    buttons = (confirm, CANCEL)
    return Card(text, game_name(warning.game), buttons=buttons, tone=Tone.WARNING)


def words_left(hint: Hint) -> str:
    left = f"{count(hint.remaining, 'word')} left"
    if hint.answers == hint.remaining:
        return left
    return f"{left}, {hint.answers:,} of them common" if hint.answers else f"{left}, none common"


def prospect_notes(advice: Advice, guess: Prospect) -> str:
    first = advice.guesses[0]
    optimal = advice.certainty is Certainty.PROVEN and guess.cost == first.cost
    notes = [
        not advice.last_turn and f"{'≈' * (advice.certainty is Certainty.ESTIMATED)}{guess.turns:.2f} turns",
        optimal and "optimal",
        guess.possible and not advice.last_turn and "could be it",
        _risky(advice) and f"wins {chance(1 - guess.risk)}",
    ]
    return " · ".join(note for note in notes if note)


def _advice(hint: Hint) -> str | None:
    if hint.advice:
        return _best(hint.advice) if hint.advice.guesses else NOTHING_TO_SUGGEST
    match hint.kind:
        case HintKind.words:
            return _words(hint) if hint.words else NOTHING_TO_SUGGEST
        case HintKind.letter:
            return _letter(hint)
    return None


def _words(hint: Hint) -> str:
    ranking = (
        f"`{entry.word.upper()}` {entry.score:,}{' · rarer' if entry.rare else ''}" for entry in hint.words
    )
    return paragraphs(lines(*ranking), "Scored by how common their letters are among the words left.")


def _best(advice: Advice) -> str:
    ranking = (f"`{guess.word.upper()}` {prospect_notes(advice, guess)}" for guess in advice.guesses)
    key = "Average turns to finish, counting this one." + " Safer guesses come first." * _risky(advice)
    return paragraphs(lines(*ranking), "This is the last turn." if advice.last_turn else key)


def _risky(advice: Advice) -> bool:
    return advice.last_turn or any(guess.risk >= _NOTICEABLE_RISK for guess in advice.guesses)


def _letter(hint: Hint) -> str:
    if hint.letter is None:
        return "You have already tried every letter you need."
    letter, words_with, words = hint.letter
    if words_with == words:
        return f"Try **{letter.upper()}**: it is in {'the word' if words == 1 else 'all of them'}."
    kind = "words" if words == hint.remaining else "common words"
    return f"Try **{letter.upper()}**: it is in {words_with:,} of the {words:,} {kind}."
