"""A game's review: kind in tone, and narrow enough for a phone."""

from guildle.features.reviews.results import GameReview
from guildle.game.game import MAX_TURNS
from guildle.game.look import Look
from guildle.render.cards import Card
from guildle.render.games import game_name
from guildle.render.i18n import _, ngettext, number
from guildle.render.letters import row
from guildle.render.text import chance, dotted, lines, paragraphs, sentences
from guildle.solver.review import TOP_SCORE, Review, Turn

_NEGLIGIBLE = 0.05  # guesses; about the error of an estimate


def review_card(result: GameReview) -> Card:
    review = result.review
    text = paragraphs(
        lines(
            _("**Skill {skill} · Luck {luck}** (out of 99)", skill=review.skill, luck=review.luck),
            sentences(_verdict(review.skill), _fortune(review.luck)),
        ),
        *(_turn(turn, result.look) for turn in review.turns),
        lines(_("**I would have played**"), *(row(clue, result.look) for clue in result.solvers_game)),
    )
    return Card(text, dotted(_("Review"), game_name(result.game)), _account(review))


def _turn(turn: Turn, look: Look) -> str:
    if turn.clue.solved:
        narrowed = ngettext("The only word left", "1 of {n} words", turn.words_before)
    elif turn.words_before == turn.words_after:
        narrowed = ngettext("Still {n} word", "Still {n} words", turn.words_after)
    else:
        narrowed = ngettext(
            "{before} → {n} word", "{before} → {n} words", turn.words_after, before=turn.words_before
        )
    luck = None if turn.luck is None else _("luck {luck}", luck=turn.luck)
    scores = dotted(narrowed, _("skill {skill}", skill=turn.skill), luck)
    return lines(row(turn.clue, look), scores, _comparison(turn))


def _comparison(turn: Turn) -> str | None:
    best = f"`{turn.best.word.upper()}`"
    if turn.words_before == 1 and turn.best.possible and not turn.clue.solved:
        return _("{best} was the only word left", best=best)
    if turn.played.risk == 1:
        return _("It could not be the word; {best} could", best=best)
    if turn.skill == TOP_SCORE:
        return _("⭐ As good as my best") if turn.words_before > 1 else None
    if turn.chances_wasted > turn.inaccuracy / 2:
        its, yours = chance(1 - turn.best.risk), chance(1 - turn.played.risk)
        return _("{best} wins more often: {its} against {yours}", best=best, its=its, yours=yours)
    if turn.inaccuracy < _NEGLIGIBLE:
        return _("A fine choice")
    return _("{best} saves about {saving} guesses", best=best, saving=number(turn.inaccuracy, 1))


def _verdict(skill: int) -> str:
    verdicts = (95, _("Superb play.")), (85, _("Strong play.")), (70, _("Solid play."))
    return next((words for least, words in verdicts if skill >= least), _("A game to learn from."))


def _fortune(luck: int) -> str | None:
    if luck <= 30:
        return _("The colours were not kind.")
    return _("The colours were kind.") if luck >= 70 else None


def _account(review: Review) -> str:
    turns, luck = len(review.turns), review.luck_in_guesses
    if not review.unplayed:
        total = _("You took {turns}:", turns=turns)
    elif turns == MAX_TURNS:
        total = _("You took 6, plus 1 for the loss:")
    else:
        total = _("You took {turns}, with {more} to go:", turns=turns, more=number(review.unplayed, 2))
    figures = {"choices": number(review.inaccuracy, 2), "luck": number(abs(luck), 2)}
    return sentences(
        _("Best play averages about {guesses} guesses.", guesses=number(review.expected, 2)),
        total,
        _("your choices added {choices} and luck saved {luck}.", **figures)
        if luck >= 0
        else _("your choices added {choices} and luck added {luck}.", **figures),
    )
