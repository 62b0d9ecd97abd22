"""The solver's results, for the command line."""

from guildle.features.hints.render import nothing_to_suggest, prospect_notes, words_left
from guildle.render.text import lines
from guildle.solver.benchmark import Summary
from guildle.solver.hints import Hint

_BAR_WIDTH = 40


def hint_text(hint: Hint) -> str:
    if hint.advice:
        ranking = [
            f"{guess.word.upper()}  {prospect_notes(hint.advice, guess)}" for guess in hint.advice.guesses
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


def benchmark_text(summary: Summary) -> str:
    most = max(summary.distribution.values())
    games = (summary.distribution.get(turns, 0) for turns in range(1, summary.worst + 1))
    return lines(
        f"{summary.games:,} game{'s' * (summary.games != 1)}, opening with {summary.opener.upper()}",
        *(
            f"{turns:>2} {number:>6,} {'█' * -(-number * _BAR_WIDTH // most)}".rstrip()
            for turns, number in enumerate(games, 1)
        ),
        f"{summary.total:,} guess{'es' * (summary.total != 1)}, mean {summary.mean:.4f}, "
        f"worst {summary.worst}, {summary.lost:,} lost",
    )


def benchmark_json(summary: Summary) -> dict[str, object]:
    keys = "games", "total", "mean", "worst", "lost", "opener", "distribution"
    return {key: getattr(summary, key) for key in keys}
