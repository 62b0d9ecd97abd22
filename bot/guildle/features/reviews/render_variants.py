"""The review of a game of several boards, or of one against the adversary."""

from operator import attrgetter

from guildle.features.reviews.service import VariantReview
from guildle.render.cards import Card
from guildle.render.games import game_name, with_accents
from guildle.render.i18n import _, ngettext, number
from guildle.render.text import chance, dotted, lines, paragraphs, sentences, shown
from guildle.solver.best import Prospect
from guildle.solver.variant_review import Step


def variant_review_card(review: VariantReview) -> Card:
    game, steps = review.game, review.steps
    several = not game.rules.adversary
    footer = (
        sentences(
            _("The counts add up all the boards."),
            _("The counts leave out plurals and the like, and most obscure words."),
        )
        if several
        else _("The counts are of the adversary's own words.")
    )
    turns = (_turn(turn, step, several=several) for turn, step in enumerate(steps, 1))
    return Card(
        with_accents(paragraphs(_headline(review), lines(*turns)), game.rules.language),
        dotted(_("Review"), game_name(game)),
        footer,
    )


def _headline(review: VariantReview) -> str:
    game, worst = review.game, max(review.steps, key=attrgetter("loss"))
    if worst.better:
        return f"💡 **{_advice(worst, several=not game.rules.adversary)}**"
    if game.won or game.turns == game.rules.turn_limit:
        return _("⭐ **Nothing to fix.** Every guess was a sound one.")
    return _("💡 **The game stopped early.** Its guesses were sound ones.")


def _advice(step: Step, *, several: bool) -> str:
    if not several:
        return _("Leave it no large group of words to hide in.")
    if step.better_fits is None:
        return _("Test letters that tell the most on all the boards.")
    return (
        _("Play a word as soon as you know it.")
        if step.better_fits.words == 1
        else _("Work on the board with the fewest words.")
    )


def _turn(turn: int, step: Step, *, several: bool) -> str:
    if step.solved:
        outcome = _("It solved board {number}.", number=step.solved) if several else _("Cornered!")
    else:
        outcome = ngettext(
            "That left {n} word of {before}.",
            "That left {n} words of {before}.",
            step.after,
            before=step.before,
        )
    return sentences(
        f"`{turn:>2}` {shown(step.played.word)}",
        outcome,
        _why(step, step.better, several=several) if step.better else None,
    )


def _why(step: Step, better: Prospect, *, several: bool) -> str:
    word, played = shown(better.word), step.played
    if not several:
        return _(
            "💡 With {better} I could win in {few} from here, and with your word in {many}.",
            better=word,
            few=round(better.turns),
            many=round(played.turns),
        )
    if played.risk - better.risk > played.turns - better.turns:
        gain = _(
            "💡 With {better} your chance of winning was {high}, not {low}.",
            better=word,
            high=chance(1 - better.risk),
            low=chance(1 - played.risk),
        )
    else:
        saving = number(played.turns - better.turns, 1)
        gain = _("💡 {better} saves about {saving} guesses on average.", better=word, saving=saving)
    if step.better_fits is None:
        return gain
    words, board = step.better_fits
    fit = ngettext(
        "It was the one word left on board {number}.",
        "It was one of {n} words on board {number}.",
        words,
        number=board,
    )
    return sentences(gain, fit)
