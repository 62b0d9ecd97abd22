"""Commands that mark and solve, with no Discord."""

import json
from dataclasses import replace

import click

from guildle.game import marking
from guildle.game.errors import Refusal
from guildle.game.notation import parse_clues
from guildle.game.words import fold
from guildle.render.squares import squares

strategy_option = click.option(
    "--strategy",
    type=click.Choice(["frequency"], case_sensitive=False),
    default="frequency",
    show_default=True,
)
hard_option = click.option("--hard", is_flag=True, help="Obey hard mode.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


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
def hint(clue: tuple[str, ...], strategy: str, hard: bool, top: int, as_json: bool) -> None:
    """Suggest guesses. A CLUE is a word and its colours, such as crane:bygbb."""
    from guildle.render.terminal import hint_json, hint_text
    from guildle.solver.hints import HintKind, Question, answer

    try:
        clues = parse_clues("\n".join(clue))
    except Refusal as error:
        raise click.UsageError(str(error)) from error
    found = answer(replace(Question.from_elsewhere(HintKind.words, clues, hard=hard), top=top))
    click.echo(json.dumps(hint_json(found)) if as_json else hint_text(found))
