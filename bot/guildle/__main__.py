"""Lets ``python -m guildle`` stand in for ``guildle``."""

from guildle.cli import main

main(prog_name="guildle")
