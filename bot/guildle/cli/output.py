"""Hints and reviews, for the command line."""

import re

from guildle.features.hints.render import is_risky, nothing_to_suggest, words_left
from guildle.features.reviews.render_coaching import assumptions, review_body, scores_key
from guildle.parsing.retelling import Retelling
from guildle.render.look import Look
from guildle.render.text import chance, dotted, lines, paragraphs
from guildle.solver.best import Advice, Certainty, Prospect
from guildle.solver.coach import Coaching
from guildle.solver.hints import Hint


def hint_text(hint: Hint) -> str:
    if hint.boards and not hint.advice:
        return paragraphs(*(f"Board {number}: {hint_text(board)}" for number, board in hint.boards.items()))
    left = lines(
        *(f"Board {number}: {words_left(board)}" for number, board in hint.boards.items())
    ) or words_left(hint)
    if advice := hint.advice:
        strategy, heading = "best (fewest expected turns, this one included)", "Turns"
        rows = [
            (guess.word, _turns(advice, guess), _prospect_notes(advice, guess)) for guess in advice.guesses
        ]
    else:
        strategy, heading = "frequency (commonest letters among the words left)", "Score"
        rows = [(word, str(score), "rarer" if rare else "") for word, score, rare in hint.words]
    if not rows:
        return lines(left, nothing_to_suggest())
    table = [("Word", heading, "Notes" if any(notes for _, _, notes in rows) else "")]
    table += [(word.upper(), figure, notes) for word, figure, notes in rows]
    length, width = len(rows[0][0]), max(len(figure) for _, figure, _ in table)
    return lines(
        left,
        f"Strategy: {strategy}",
        *(f"{word:<{length}}  {figure:>{width}}  {notes}".rstrip() for word, figure, notes in table),
        f"--vocabulary all adds the obscure words that fit ({len(hint.obscure):,})."
        if hint.obscure
        else None,
    )


def hint_json(hint: Hint) -> dict[str, object]:
    counts: dict[str, object] = {
        "remaining": hint.remaining,
        "answers": hint.answers,
        "strategy": "best" if hint.advice else "frequency",
    }
    if hint.boards:
        counts["boards"] = [{"board": number, **hint_json(board)} for number, board in hint.boards.items()]
    if hint.advice is None:
        return {**counts, "suggestions": [entry._asdict() for entry in hint.words]}
    suggestions = [
        {
            "word": guess.word,
            "score": round(guess.turns, 4),
            "risk": round(guess.risk, 4),
            "possible": guess.possible,
        }
        for guess in hint.advice.guesses
    ]
    return {**counts, "suggestions": suggestions, "certainty": hint.advice.certainty.value}


def review_text(coaching: Coaching, game: Retelling) -> str:
    body = review_body(coaching, game.secret, Look(), game)
    return _plain(paragraphs(body, scores_key(coaching, elsewhere=True)))


def review_json(coaching: Coaching, game: Retelling) -> dict[str, object]:
    turns = [
        {
            "word": note.turn.clue.word,
            "before": note.before,
            "after": note.after,
            "skill": note.turn.skill,
            "luck": note.turn.luck,
            "better": note.lesson and note.lesson.better,
            "lesson": note.lesson and note.lesson.kind,
        }
        for note in coaching.notes
    ]
    solver = [clue.word for clue in coaching.solvers_game]
    return {
        "skill": coaching.review.skill,
        "luck": coaching.review.luck,
        "solver": solver,
        "turns": turns,
        "assumptions": _plain(assumptions(game)).replace("⚠️ ", "").splitlines(),
    }


def _turns(advice: Advice, guess: Prospect) -> str:
    if advice.last_turn:  # only the chance to win matters
        return "-"
    return f"{'≈' * (advice.certainty is Certainty.ESTIMATED)}{guess.turns:.2f}"


def _plain(text: str) -> str:
    """The chat's wording, without its markdown."""
    return re.sub(r"\*\*|`|\\", "", text)


def _prospect_notes(advice: Advice, guess: Prospect) -> str:
    optimal = advice.certainty is Certainty.PROVEN and guess.cost == advice.guesses[0].cost
    return dotted(
        "optimal" if optimal else None,
        "could be it" if guess.possible else "only tests letters",
        f"wins {chance(1 - guess.risk)}" if is_risky(advice) else None,
    )
