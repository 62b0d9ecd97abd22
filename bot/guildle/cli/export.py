"""``guildle export``."""

import asyncio
from pathlib import Path

import click

from guildle.config import load_config
from guildle.game.errors import Refusal


@click.command()
@click.argument("server_id", type=click.IntRange(1, 2**63 - 1))
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def export(server_id: int, file: Path) -> None:
    """Save a server's results as CSV, however many there are, even while the bot runs."""
    if file.exists():
        raise Refusal(f"{file} already exists, so it was left as it is. Choose another name.")
    try:
        results = asyncio.run(_export(server_id, file))
    except OSError as error:
        raise Refusal(f"Cannot write {file}: {str(error.strerror).lower()}.") from error
    click.echo(f"Saved {results:,} {'result' if results == 1 else 'results'} as {file}.")


async def _export(server_id: int, file: Path) -> int:
    from guildle.client.lifecycle import open_resources
    from guildle.features.privacy import server_export
    from guildle.storage import servers
    from guildle.storage.engine.drafts import whole_file

    config = load_config()
    async with open_resources(config.database_url, config.timezone, create=False) as resources:
        if server_id not in await servers.known(resources.database.reader):
            raise Refusal(f"The database has no server {server_id}. In Discord, use Copy Server ID.")
        async with whole_file(file) as draft:
            return await server_export.write(resources, server_id, draft)
