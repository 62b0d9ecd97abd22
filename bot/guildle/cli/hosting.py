"""Commands for whoever runs the bot."""

import asyncio
import json
import logging
import os
import sys
from dataclasses import replace

import click

from guildle.cli.options import json_option, require_extra
from guildle.config import ConfigError, TokenRejected, checked_token, load_config
from guildle.config.env_file import ENV_FILE, make_private, open_to_others, read_values, save_setting
from guildle.game.words import check_word_data
from guildle.system.interrupts import importing

_NO_TOKEN = """Guildle needs a Discord bot token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Bot, choose Reset Token and copy it.
  3. {last_step}
To try the game first, without a token, run: guildle demo"""
_NEW_TOKEN = "In the Developer Portal, under Bot, choose Reset Token and copy the new one."
_NOT_A_TOKEN = """That is not a bot token, which has three parts joined by dots.
Copy the one on the Developer Portal's Bot page, and paste it only once."""
_PASTED_RESULTS = """
Guildle can count the results that members paste from Wordle, Connections and other daily games.
For that it reads the messages in each server's Guildle channel, and keeps only the scores."""


@click.command()
def run() -> None:
    """Run the bot."""
    _keep_env_file_private()
    config = load_config(warn=_warn)
    check_word_data()
    token = _token(config.token)
    if not config.token and "READ_MESSAGES" not in read_values():
        config = replace(config, read_messages=_ask_about_pasted_results())
    _start_logging(config.log_level)

    with importing():
        from guildle.client.lifecycle import serve
        from guildle.hosting.first_run import offer_set_up
        from guildle.hosting.preflight import before_connecting
        from guildle.storage.engine.whereabouts import check_not_lost

    asyncio.run(check_not_lost(config.database_url))
    while True:
        try:
            if _at_a_terminal():
                offer_set_up(
                    config, token, click.echo, lambda question: click.confirm(question, default=True)
                )
            return asyncio.run(serve(config, token, click.echo, before_connecting))
        except TokenRejected:
            if not _at_a_terminal():
                raise
            token = _ask_for_token(f"Discord rejected that token. {_NEW_TOKEN}")


@click.command()
@click.option("--fix", is_flag=True, help="Mend what can be mended, and check it again.")
@json_option
def doctor(fix: bool, as_json: bool) -> None:
    """Check the installation, and say how to mend each fault."""
    with importing():
        from guildle.hosting.doctor import examine

    report = asyncio.run(examine(fix=fix, say=(lambda _: None) if as_json else click.echo))
    click.echo(json.dumps(report.as_json()) if as_json else report.as_text())
    sys.exit(0 if report.healthy else 1)


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="Default: any free port.")
def demo(port: int | None) -> None:
    """Try the bot in a local chat page, with no token."""
    require_extra("demo", "simcord", "markdown_it")
    _start_logging(logging.ERROR)
    click.echo("Starting the demo...")

    with importing():
        from guildle.demo.run import run_demo

    asyncio.run(run_demo(port, click.echo))


def _warn(message: object) -> None:
    click.echo(message, err=True)


def _keep_env_file_private() -> None:
    if open_to_others():
        try:
            make_private()
            _warn(f"Other users of this computer could read {ENV_FILE}, so Guildle made it private.")
        except ConfigError as error:
            _warn(error)


def _at_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def _token(configured: str | None) -> str:
    if not configured:
        if not _at_a_terminal():
            last_step = f"Set DISCORD_TOKEN to it, in the environment or in {ENV_FILE}."
            raise ConfigError(_NO_TOKEN.format(last_step=last_step))
        return _ask_for_token(_NO_TOKEN.format(last_step="Paste it below, and press Enter."))
    try:
        return checked_token(configured)
    except ConfigError as error:
        if not _at_a_terminal():
            raise
        return _ask_for_token(str(error))


def _ask_about_pasted_results() -> bool:
    click.echo(_PASTED_RESULTS)
    wanted = click.confirm("Read pasted results?", default=False)
    save_setting("READ_MESSAGES", str(wanted).lower())
    return wanted


def _ask_for_token(why: str) -> str:
    click.echo(why)
    while True:
        try:
            token = checked_token(click.prompt("\nPaste the token (it stays hidden)", hide_input=True))
        except ConfigError:
            click.echo(_NOT_A_TOKEN)
        else:
            save_setting("DISCORD_TOKEN", token)
            click.echo(f"Saved to {ENV_FILE.absolute()}. Keep that file to yourself.")
            if os.environ.get("DISCORD_TOKEN"):
                click.echo("Unset DISCORD_TOKEN in the environment too, or the next start will use that one.")
            return token


def _start_logging(level: int) -> None:
    brief = _at_a_terminal() and level > logging.DEBUG
    # At DEBUG the libraries would log whole payloads and queries, with words and tokens in them.
    logging.basicConfig(
        level=max(level, logging.INFO),
        format=f"%(asctime)s %(levelname)s {'' if brief else '%(name)s: '}%(message)s",
        datefmt="%Y-%m-%d %H:%M:%S" if brief else None,
    )
    # This logger announces each log-in, and warns of settings that the first run offers to mend anyway.
    logging.getLogger("discord.client").setLevel(max(level, logging.ERROR))
    if brief:  # its shards and sessions mean nothing to someone who is just watching
        logging.getLogger("discord.gateway").setLevel(max(level, logging.WARNING))
    for ours in ("guildle", "guildle_cogs"):
        logging.getLogger(ours).setLevel(level)
