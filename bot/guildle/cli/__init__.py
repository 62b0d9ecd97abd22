"""The ``guildle`` command. Each subcommand imports its heavy parts only when it is chosen."""

import io
import sys
from typing import Any

import click

from guildle.cli.benchmark import benchmark
from guildle.cli.clues import hint, mark, review
from guildle.cli.database import backup, copy, export
from guildle.cli.hosting import demo, doctor, run
from guildle.cli.solve import solve
from guildle.config import ConfigError
from guildle.config.env_file import export_postgres_security, read_values
from guildle.game.errors import Failure
from guildle.render.text import explained


class _Guildle(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """End each foreseen failure with one line, and status 1 (failed) or 2 (wrong settings)."""
        try:
            return super().invoke(ctx)
        except Failure as error:
            click.echo(explained(error), err=True)
            ctx.exit(2 if isinstance(error, ConfigError) else 1)


@click.group(
    cls=_Guildle,
    invoke_without_command=True,
    commands=[run, doctor, demo, mark, hint, review, benchmark, solve, backup, copy, export],
)
@click.version_option(package_name="guildle")
@click.pass_context
def main(ctx: click.Context) -> None:
    """A daily word game for Discord servers. With no command, runs the bot."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a console without emoji must not end the program
    if ctx.invoked_subcommand == "copy":  # it opens databases without loading the settings
        export_postgres_security(read_values())
    if ctx.invoked_subcommand is None:
        ctx.invoke(run)
