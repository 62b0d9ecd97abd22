"""``guildle review``."""

import json
from dataclasses import replace

import click

from guildle.cli.options import json_option, language_option, reading_input, vocabulary_option
from guildle.parsing.retelling import retell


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
    from guildle.solver.coach import coach
    from guildle.solver.review import opening_position

    with reading_input():
        game = retell(" ".join(word), answer, language)
    start = replace(
        opening_position(game.secret, hard=hard, elsewhere=True, language=language), familiar=familiar
    )
    coaching = coach(start, game.clues, game.secret)
    click.echo(json.dumps(review_json(coaching)) if as_json else review_text(coaching, game.secret))
