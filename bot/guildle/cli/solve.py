"""``guildle solve``."""

import json
import re
import signal
import sys

import click

from guildle.cli.options import (
    hard_option,
    json_option,
    language_option,
    require_extra,
    strategy_option,
    vocabulary_option,
)
from guildle.config import load_browser_config
from guildle.game.clues import Clue
from guildle.game.errors import Failure, quoted
from guildle.render.squares import grid, squares
from guildle.system.interrupts import importing


@click.command()
@click.argument("url")
@strategy_option
@hard_option
@click.option("--show", is_flag=True, help="Play in a visible window.")
@json_option
@vocabulary_option("all")
@language_option
def solve(
    url: str, strategy: str, hard: bool, show: bool, as_json: bool, familiar: bool, language: str
) -> None:
    """Play the Wordle page at URL in Chromium or Chrome."""
    if url.isalpha() and url != "localhost":
        raise click.UsageError(f"{quoted(url)} is not a web address. For help with a game, use guildle hint.")
    require_extra("web", "selenium")

    with importing():
        from guildle.browser import solve as loop
        from guildle.browser.driver import Browser
        from guildle.browser.page import WordlePage
        from guildle.solver.strategy import Strategy

    def report(row: Clue | loop.Rejection) -> None:
        if isinstance(row, Clue):
            click.echo(f"{squares(row.marks)} {row.word.upper()}", err=as_json)
        else:
            click.echo(f"{row.word.upper()} {'got no answer' if row.silent else 'was rejected'}", err=as_json)

    _stop_like_ctrl_c()
    with Browser.start(load_browser_config(), show=show) as browser:
        page = WordlePage(browser, _with_scheme(url))
        game = loop.solve(page, Strategy(strategy), hard, report, familiar=familiar, language=language)
    if as_json:
        guesses = [clue.word for clue in game.clues]
        click.echo(json.dumps({"solved": game.solved, "guesses": guesses, "rejected": game.rejected}))
    else:
        click.echo(
            f"\n{len(game.clues) if game.solved else 'X'}/{page.turns}{'*' * game.hard}\n{grid(game.clues)}"
        )
    if not game.solved:
        raise Failure("Out of guesses.")


def _with_scheme(url: str) -> str:
    """Add http:// or https:// if it is missing, as a browser's address bar would."""
    if "://" in url:
        return url
    return f"http://{url}" if re.match(r"(localhost|127\.0\.0\.1)\b", url) else f"https://{url}"


def _stop_like_ctrl_c() -> None:
    """Treat other signals to stop as Ctrl-C, so that they close the browser too."""
    numbers = [signal.SIGTERM]
    if sys.platform != "win32":
        numbers += [signal.SIGHUP, signal.SIGQUIT]
    for number in numbers:
        signal.signal(number, signal.default_int_handler)
