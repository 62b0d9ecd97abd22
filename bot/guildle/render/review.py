"""A game's review: kind in tone, and narrow enough for a phone."""

from guildle.render.cards import Card
from guildle.render.squares import row
from guildle.render.text import count, game_name, lines, paragraphs
from guildle.render.views import ReviewView
from guildle.solver.review import TOP_SCORE, Review, Turn

_VERDICTS = ((95, "Superb play."), (85, "Strong play."), (70, "Solid play."), (0, "A game to learn from."))


def review_card(view: ReviewView) -> Card:
    review = view.review
    verdict = next(words for least, words in _VERDICTS if review.skill >= least)
    text = paragraphs(
        lines(f"**Skill {review.skill} · Luck {review.luck}**", f"{verdict} {_fortune(review)}".strip()),
        *(_turn(turn, view.high_contrast) for turn in review.turns),
        lines("**I would have played**", *(row(clue, view.high_contrast) for clue in view.solvers_game)),
    )
    return Card(text, f"Review · {game_name(view.game)}", _account(review))


def _turn(turn: Turn, high_contrast: bool) -> str:
    if turn.clue.solved:
        narrowed = f"Found among {turn.words_before:,}" if turn.words_before > 1 else "The only word left"
    else:
        narrowed = f"{turn.words_before:,} → {count(turn.words_after, 'word')}"
    luck = "" if turn.luck is None else f" · luck {turn.luck}"
    return lines(row(turn.clue, high_contrast), f"{narrowed} · skill {turn.skill}{luck}", _comparison(turn))


def _comparison(turn: Turn) -> str | None:
    if turn.skill < TOP_SCORE:
        return f"`{turn.best.word.upper()}` saves {turn.inaccuracy:.2f} guesses on average"
    return "⭐ As good as my best" if turn.words_before > 1 else None


def _fortune(review: Review) -> str:
    if review.luck_in_guesses <= -0.5:
        return "The colours were not kind."
    return "The colours were on your side." if review.luck_in_guesses >= 0.5 else ""


def _account(review: Review) -> str:
    luck = review.luck_in_guesses
    taken = f"{len(review.turns)} taken" + (f" + {review.unplayed:.2f} to go" if review.unplayed else "")
    fortune = f"− {luck:.2f} good luck" if luck >= 0 else f"+ {-luck:.2f} bad luck"
    return f"In guesses: {review.expected:.2f} expected + {review.inaccuracy:.2f} choices {fortune} = {taken}"
