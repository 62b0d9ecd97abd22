"""The solver's results, for the command line."""

import re

from guildle.features.hints.render import is_risky, nothing_to_suggest, words_left
from guildle.features.reviews.render_coaching import assumptions, review_body, scores_key
from guildle.parsing.retelling import Retelling
from guildle.render.i18n import ngettext
from guildle.render.look import Look
from guildle.render.text import chance, dotted, lines, paragraphs
from guildle.solver.benchmark import Summary
from guildle.solver.best import Advice, Certainty, Prospect
from guildle.solver.coach import Coaching
from guildle.solver.hints import Hint

_BAR_WIDTH = 40


def hint_text(hint: Hint) -> str:
    if hint.advice:
        ranking = [
            f"{guess.word.upper()}  {_prospect_notes(hint.advice, guess)}" for guess in hint.advice.guesses
        ]
    else:
        ranking = [
            f"{word.upper()}  {score:>5}{'  rarer' if rare else ''}" for word, score, rare in hint.words
        ]
    return lines(words_left(hint), *(ranking or [nothing_to_suggest()]))


def hint_json(hint: Hint) -> dict[str, object]:
    counts = {"remaining": hint.remaining, "answers": hint.answers}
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


def benchmark_text(summary: Summary) -> str:
    most = max(summary.distribution.values())
    games = (summary.distribution.get(turns, 0) for turns in range(1, summary.worst + 1))
    return lines(
        ngettext("{n} game", "{n} games", summary.games) + f", opening with {summary.opener.upper()}",
        *(
            f"{turns:>2} {number:>6,} {'█' * -(-number * _BAR_WIDTH // most)}".rstrip()
            for turns, number in enumerate(games, 1)
        ),
        ngettext("{n} guess", "{n} guesses", summary.total) + f", mean {summary.mean:.4f}, "
        f"worst {summary.worst}, {summary.lost:,} lost",
    )


def benchmark_json(summary: Summary) -> dict[str, object]:
    keys = "games", "total", "mean", "worst", "lost", "opener", "distribution"
    return {key: getattr(summary, key) for key in keys}


def _plain(text: str) -> str:
    """The chat's wording, without its markdown."""
    return re.sub(r"\*\*|`|\\", "", text)


def _prospect_notes(advice: Advice, guess: Prospect) -> str:
    turns = f"{'≈' * (advice.certainty is Certainty.ESTIMATED)}{guess.turns:.2f} turns"
    optimal = advice.certainty is Certainty.PROVEN and guess.cost == advice.guesses[0].cost
    return dotted(
        None if advice.last_turn else turns,
        "optimal" if optimal else None,
        "could be it" if guess.possible else "only tests letters",
        f"wins {chance(1 - guess.risk)}" if is_risky(advice) else None,
    )
