"""``guildle mark``, ``guildle hint`` and ``guildle review``."""

import json
import re
from dataclasses import replace

import click

from guildle.cli.options import (
    hard_option,
    json_option,
    language_option,
    reading_input,
    strategy_option,
    vocabulary_option,
)
from guildle.game import marking
from guildle.game.words import fold
from guildle.parsing.boards import parse_boards
from guildle.parsing.retelling import retell
from guildle.render.squares import squares

_MOST_SEARCHED = 50


@click.command()
@click.argument("secret")
@click.argument("guess")
def mark(secret: str, guess: str) -> None:
    """Colour GUESS against SECRET: 1 is green, 0 yellow, -1 grey."""
    try:
        marks = marking.mark(fold(secret), fold(guess))
    except ValueError as error:
        raise click.UsageError(str(error)) from error
    click.echo(squares(marks))
    click.echo(" ".join(str(colour.value) for colour in marks))


# Colours such as --g-y look like options.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("clue", nargs=-1)
@strategy_option
@hard_option
@click.option("--top", type=click.IntRange(min=1), default=5, show_default=True, help="How many to suggest.")
@json_option
@vocabulary_option("familiar")
@language_option
def hint(
    clue: tuple[str, ...], strategy: str, hard: bool, top: int, as_json: bool, familiar: bool, language: str
) -> None:
    """Suggest guesses. A CLUE is a word and its colours, such as crane:bygbb.

    The colours are g for green, y for yellow and b for grey; emoji squares work too.
    For several boards, give a word's colours on each, as in crane:bygbb/bbbbb.
    """
    from guildle.cli.output import hint_json, hint_text
    from guildle.solver.hints import HintKind, Question, answer

    if mistyped := [text for text in clue if re.fullmatch(r"--[a-z]*[ac-fh-vz][a-z]*", text)]:
        raise click.NoSuchOption(mistyped[0])
    if strategy == "best" and top > _MOST_SEARCHED:
        raise click.BadParameter(f"the search ranks at most {_MOST_SEARCHED} guesses.", param_hint="--top")
    with reading_input():
        boards = parse_boards("\n".join(clue), language)
    kind = HintKind.best if strategy == "best" else HintKind.words
    found = answer(
        replace(
            Question.from_elsewhere(kind, *boards, hard=hard, language=language), top=top, familiar=familiar
        )
    )
    click.echo(json.dumps(hint_json(found)) if as_json else hint_text(found))


@click.command()
@click.argument("word", nargs=-1, required=True)
@click.option("--answer", help="Needed only if the game was lost.")
@click.option("--hard", is_flag=True, help="The game was played in hard mode.")
@vocabulary_option("familiar")
@language_option
@json_option
def review(
    word: tuple[str, ...], answer: str | None, hard: bool, familiar: bool, as_json: bool, language: str
) -> None:
    """Review a game of any Wordle. Give each WORD that was guessed, in order."""
    from guildle.cli.output import review_json, review_text
    from guildle.features.reviews.service import coach_retelling

    with reading_input():
        game = retell(" ".join(word), answer, language, hard=hard)
    coaching = coach_retelling(game, familiar=familiar)
    click.echo(json.dumps(review_json(coaching, game)) if as_json else review_text(coaching, game))
