"""``guildle backup``, ``guildle copy`` and ``guildle export``."""

import asyncio
from pathlib import Path

import click

from guildle.config import load_config
from guildle.game.errors import Failure
from guildle.render.i18n import ngettext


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


@click.command()
@click.argument("server_id", type=click.IntRange(1, 2**63 - 1))
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def export(server_id: int, file: Path) -> None:
    """Save a server's results as CSV, however many there are, even while the bot runs."""
    if file.exists():
        raise Failure(f"{file} already exists, so it was left as it is. Choose another name.")
    try:
        saved = asyncio.run(_export(server_id, file))
    except OSError as error:
        raise Failure(f"Cannot write {file}: {str(error.strerror).lower()}.") from error
    click.echo(ngettext("Saved {n} result as {file}.", "Saved {n} results as {file}.", saved, file=file))


async def _export(server_id: int, file: Path) -> int:
    from guildle.client.lifecycle import open_resources
    from guildle.features.privacy import server_export
    from guildle.storage import results, servers
    from guildle.storage.engine.drafts import whole_file

    config = load_config()
    async with open_resources(config.database_url, config.timezone, create=False) as resources:
        if server_id not in await servers.known(resources.db):
            raise Failure(f"The database has no server {server_id}. In Discord, use Copy Server ID.")
        # Only this machine can be asked the time. If it is behind, the latest results must still be in.
        now = max(resources.now(), await results.last_played_at(resources.db))
        async with whole_file(file) as draft:
            return await server_export.write(resources, server_id, draft, now)
