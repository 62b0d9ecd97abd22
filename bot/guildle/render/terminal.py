"""The solver's results, for the command line."""

from guildle.render.hints import NOTHING_TO_SUGGEST, words_left
from guildle.render.text import lines
from guildle.solver.hints import Hint


def hint_text(hint: Hint) -> str:
    ranking = [f"{word.upper()}  {score:>5}{'  rarer' if rare else ''}" for word, score, rare in hint.words]
    return lines(words_left(hint), *(ranking or [NOTHING_TO_SUGGEST]))


def hint_json(hint: Hint) -> dict[str, object]:
    suggestions = [entry._asdict() for entry in hint.words]
    return {"remaining": hint.remaining, "answers": hint.answers, "suggestions": suggestions}
