"""``guildle backup`` and ``guildle copy``."""

import asyncio

import click

from guildle.config import load_config


@click.command()
@click.argument("file")
def backup(file: str) -> None:
    """Save the database as FILE, even while the bot runs."""
    from guildle.storage.engine.maintenance import back_up

    source = asyncio.run(back_up(load_config().database_url, file))
    click.echo(f"Saved {source} as {file}.")


@click.command()
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
def copy(source: str, target: str) -> None:
    """Copy all data into an empty database, and verify it.

    Each is a SQLite file or a postgresql:// address.
    """
    from guildle.storage.engine import maintenance

    rows = asyncio.run(maintenance.copy(source, target))
    click.echo(f"Copied and verified {sum(rows.values()):,} rows (games: {rows['games']:,}).")
