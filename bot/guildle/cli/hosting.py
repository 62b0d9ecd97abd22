"""Commands for whoever runs the bot."""

import asyncio
import logging
import sys

import click

from guildle.cli.options import require_extra
from guildle.config import ENV_FILE, ConfigError, TokenRejected, checked_token, load_config, save_token

_NO_TOKEN = """Guildle needs a Discord bot token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Bot, choose Reset Token and copy it.
To try the game first, without a token, run: guildle demo"""


@click.command()
def run() -> None:
    """Run the bot."""
    config = load_config()
    if not config.token and not _at_a_terminal():
        raise ConfigError(f"{_NO_TOKEN}\nThen set DISCORD_TOKEN, in the environment or in {ENV_FILE}.")
    token = checked_token(config.token) if config.token else _ask_for_token(_NO_TOKEN)
    _start_logging(config.log_level)

    from guildle.client.lifecycle import serve

    while True:
        try:
            return asyncio.run(serve(config, token, click.echo))
        except TokenRejected as error:
            if not _at_a_terminal():
                raise
            token = _ask_for_token(str(error))


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="Default: any free port.")
def demo(port: int | None) -> None:
    """Try the bot in a local chat page, with no token."""
    require_extra("demo", "simcord", "markdown_it")
    _start_logging(logging.ERROR)

    from guildle.client.demo import run_demo

    asyncio.run(run_demo(port, click.echo))


@click.command()
@click.argument("file")
def backup(file: str) -> None:
    """Save the database as FILE, even while the bot runs."""
    from guildle.storage.maintenance import back_up

    source = asyncio.run(back_up(load_config().database_url, file))
    click.echo(f"Saved {source} as {file}.")


@click.command()
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
def copy(source: str, target: str) -> None:
    """Copy all data into an empty database, and verify it.

    Each is a SQLite file or a postgresql:// address.
    """
    from guildle.storage import maintenance

    rows = asyncio.run(maintenance.copy(source, target))
    click.echo(f"Copied and verified {sum(rows.values()):,} rows (games: {rows['games']:,}).")


def _at_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def _ask_for_token(why: str) -> str:
    click.echo(why)
    token = checked_token(click.prompt("\nPaste the token (it stays hidden)", hide_input=True))
    save_token(token)
    click.echo(f"Saved to {ENV_FILE}, which only you can read.")
    return token


def _start_logging(level: int) -> None:
    # At DEBUG the libraries would log whole payloads and queries, with words and tokens in them.
    logging.basicConfig(
        level=max(level, logging.INFO), format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    for ours in ("guildle", "guildle_cogs"):
        logging.getLogger(ours).setLevel(level)
