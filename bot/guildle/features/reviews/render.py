"""A game's review: kind in tone, and narrow enough for a phone."""

from guildle.features.reviews.results import GameReview
from guildle.game.game import MAX_TURNS
from guildle.render.cards import Card
from guildle.render.squares import row
from guildle.render.text import chance, count, game_name, lines, paragraphs
from guildle.solver.review import TOP_SCORE, Review, Turn

_NEGLIGIBLE = 0.05  # guesses; about the error of an estimate
_VERDICTS = ((95, "Superb play."), (85, "Strong play."), (70, "Solid play."), (0, "A game to learn from."))


def review_card(view: GameReview) -> Card:
    review = view.review
    verdict = next(words for least, words in _VERDICTS if review.skill >= least)
    text = paragraphs(
        lines(
            f"**Skill {review.skill} · Luck {review.luck}** (out of {TOP_SCORE})",
            f"{verdict} {_fortune(review)}".strip(),
        ),
        *(_turn(turn, view.high_contrast) for turn in review.turns),
        lines("**I would have played**", *(row(clue, view.high_contrast) for clue in view.solvers_game)),
    )
    return Card(text, f"Review · {game_name(view.game)}", _account(review))


def _turn(turn: Turn, high_contrast: bool) -> str:
    if turn.clue.solved:
        narrowed = f"1 of {turn.words_before:,} words" if turn.words_before > 1 else "The only word left"
    elif turn.words_before == turn.words_after:
        narrowed = f"Still {count(turn.words_after, 'word')}"
    else:
        narrowed = f"{turn.words_before:,} → {count(turn.words_after, 'word')}"
    luck = "" if turn.luck is None else f" · luck {turn.luck}"
    return lines(row(turn.clue, high_contrast), f"{narrowed} · skill {turn.skill}{luck}", _comparison(turn))


def _comparison(turn: Turn) -> str | None:
    best = f"`{turn.best.word.upper()}`"
    if turn.words_before == 1 and turn.best.possible and not turn.clue.solved:
        return f"{best} was the only word left"
    if turn.played.risk == 1:
        return f"It could not be the word; {best} could"
    if turn.skill == TOP_SCORE:
        return "⭐ As good as my best" if turn.words_before > 1 else None
    if turn.chances_wasted > turn.inaccuracy / 2:
        return f"{best} wins more often: {chance(1 - turn.best.risk)} against {chance(1 - turn.played.risk)}"
    return (
        "A fine choice"
        if turn.inaccuracy < _NEGLIGIBLE
        else f"{best} saves about {turn.inaccuracy:.1f} guesses"
    )


def _fortune(review: Review) -> str:
    if review.luck <= 30:
        return "The colours were not kind."
    return "The colours were kind." if review.luck >= 70 else ""


def _account(review: Review) -> str:
    total = f"You took {len(review.turns)}"
    if review.unplayed:
        total += (
            ", plus 1 for the loss"
            if len(review.turns) == MAX_TURNS
            else f", with {review.unplayed:.2f} to go"
        )
    luck = review.luck_in_guesses
    return (
        f"Best play averages about {review.expected:.2f} guesses. {total}: your choices added "
        f"{review.inaccuracy:.2f} and luck {'saved' if luck >= 0 else 'added'} {abs(luck):.2f}."
    )
