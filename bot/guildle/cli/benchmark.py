"""``guildle benchmark``."""

import json
import sys
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import click

from guildle.cli.options import (
    hard_option,
    json_option,
    language_option,
    reading_input,
    strategy_option,
    vocabulary_option,
)
from guildle.cli.word_files import MOST_WORDS, custom_list, read_games, read_words
from guildle.game.errors import Failure, quoted
from guildle.game.familiar import familiar_words
from guildle.game.languages import alphabet_of
from guildle.game.rules import ADVERSARY_TURNS, Variant
from guildle.game.words import DAILY_LENGTH, WordList, fold, word_list
from guildle.render.i18n import ngettext
from guildle.render.text import lines
from guildle.system.interrupts import importing

if TYPE_CHECKING:
    from guildle.solver.benchmark import Summary

_BAR_WIDTH = 40
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command(epilog=f"A list may hold up to {MOST_WORDS:,} words.")
@strategy_option
@hard_option
@click.option("--opener", help="The first guess. Default: the strategy's own.")
@click.option("--answers", type=_FILE, help="The words that the solver expects, one a line. Default: ours.")
@click.option("--guesses", type=_FILE, help="The further words that it may play. Default: ours.")
@click.option("--secrets", type=_FILE, help="Words to find that it is not told about. Default: the answers.")
@json_option
@vocabulary_option("all")
@language_option
@click.option("--games", type=_FILE, help="One game a line. A line with several secrets is that many boards.")
@click.option("--adversary", is_flag=True, help="Play the one game against the adversary.")
def benchmark(
    strategy: str,
    hard: bool,
    opener: str | None,
    answers: Path | None,
    guesses: Path | None,
    secrets: Path | None,
    as_json: bool,
    familiar: bool,
    language: str,
    games: Path | None,
    adversary: bool,
) -> None:
    """Play every answer until it is solved, and count the guesses."""
    with importing():
        from guildle.solver.benchmark import Summary, play_adversary, play_all, play_boards
        from guildle.solver.lexicon import Lexicon
        from guildle.solver.position import Position
        from guildle.solver.strategy import Strategy, next_guess

    alphabet, how = alphabet_of(language), Strategy(strategy)
    with reading_input():
        if sum(map(bool, (secrets, games, adversary))) > 1:
            raise Failure("Give only one of --secrets, --games and --adversary.")
        words, to_find = _load(answers, guesses, secrets, language)
        dealt = read_games(games, words, language) if games else [[word] for word in to_find]
        several = any(len(game) > 1 for game in dealt)
        if hard and (several or adversary):
            raise Failure("Only a game with one secret has a hard mode.")
        if opener is not None and (opener := fold(opener, alphabet)) not in words:
            raise Failure(f"The opener {quoted(opener)} is not an accepted guess.")
    known = Lexicon(words.taking_in(chain(*dealt)), familiar_words(len(to_find[0]), language), alphabet)
    unexpected = secrets is not None or not set(words.answers).issuperset(chain(*dealt))
    start = Position(known, any_word=unexpected, hard=hard, polite=False, familiar=familiar)
    if adversary:
        line = play_adversary(start, how, opener)
        summary = Summary.of(line[0], [len(line)], [ADVERSARY_TURNS])
        click.echo(json.dumps(_as_json(summary) | {"guesses": line}) if as_json else _as_text(summary, line))
        return
    opener = opener or next_guess(start, how)
    if several:
        turns: Iterator[int] = (play_boards(start, how, opener, game) for game in dealt)
    else:
        turns = play_all(start, how, opener, list(chain(*dealt)))
    with click.progressbar(
        turns, len(dealt), label="Games", show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        summary = Summary.of(opener, bar, (Variant(len(game)).turn_limit for game in dealt))
    click.echo(json.dumps(_as_json(summary)) if as_json else _as_text(summary))


def _as_text(summary: "Summary", guesses: Sequence[str] = ()) -> str:
    most = max(summary.distribution.values())
    games = (summary.distribution.get(turns, 0) for turns in range(1, summary.worst + 1))
    return lines(
        ngettext("{n} game", "{n} games", summary.games) + f", opening with {summary.opener.upper()}",
        " ".join(guesses).upper(),
        *(
            f"{turns:>2} {number:>6,} {'█' * -(-number * _BAR_WIDTH // most)}".rstrip()
            for turns, number in enumerate(games, 1)
        ),
        ngettext("{n} guess", "{n} guesses", summary.total) + f", mean {summary.mean:.4f}, "
        f"worst {summary.worst}, {summary.lost:,} lost",
    )


def _as_json(summary: "Summary") -> dict[str, object]:
    keys = "games", "total", "mean", "worst", "lost", "opener", "distribution"
    return {key: getattr(summary, key) for key in keys}


def _load(
    answers: Path | None, guesses: Path | None, secrets: Path | None, language: str
) -> tuple[WordList, list[str]]:
    """What the solver knows, and what it must find. The first file given sets the word length."""
    read: dict[Path, list[str]] = {}
    length = None
    for path in filter(None, (answers, guesses, secrets)):
        read[path] = read_words(path, length, language)
        length = len(read[path][0])
    words = word_list(length or DAILY_LENGTH, language)
    if answers or guesses:
        words = custom_list(
            read[answers] if answers else words.answers, read[guesses] if guesses else None, language
        )
    to_find = read[secrets] if secrets else list(words.answers)
    if unknown := [word for word in to_find if word not in words]:
        more = f" and {len(unknown) - 1} more" if len(unknown) > 1 else ""
        raise Failure(f"{secrets} has words that are not accepted guesses: {unknown[0].upper()}{more}.")
    return words, to_find
