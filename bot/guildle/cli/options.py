"""What several commands share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TypeVar

import click

from guildle.config import ConfigError
from guildle.game.errors import Failure
from guildle.game.languages import ENGLISH
from guildle.game.words import find_language
from guildle.render.text import explained
from guildle.system.extras import how_to_install

Command = TypeVar("Command", bound=Callable[..., object])

strategy_option = click.option(
    "--strategy",
    type=click.Choice(["frequency", "best"], case_sensitive=False),
    default="frequency",
    show_default=True,
    help="Rank by letter frequency, or search for the fewest expected turns.",
)
hard_option = click.option("--hard", is_flag=True, help="Obey hard mode.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def _language_code(context: click.Context, option: click.Parameter, typed: str) -> str:
    with reading_input():
        return find_language(typed)


language_option = click.option(
    "--language",
    metavar="CODE",
    default=ENGLISH,
    show_default=True,
    callback=_language_code,
    help="The language of the words, such as es.",
)


def vocabulary_option(default: str) -> Callable[[Command], Command]:
    """The command gets ``familiar``, a boolean."""
    return click.option(
        "--vocabulary",
        "familiar",
        type=click.Choice(["familiar", "all"], case_sensitive=False),
        default=default,
        show_default=True,
        callback=lambda context, option, value: value == "familiar",
        help="Suggest only words that people know, or any accepted word.",
    )


@contextmanager
def reading_input() -> Iterator[None]:
    """A refusal while arguments are being read is wrong usage, with status 2."""
    try:
        yield
    except Failure as error:
        raise ConfigError(explained(error)) from error


def require_extra(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise ConfigError(f"This needs the {extra} extra. {how_to_install(extra)}")
