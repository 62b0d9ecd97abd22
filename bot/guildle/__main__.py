"""Where both ``guildle`` and ``python -m guildle`` begin."""

from guildle.system.interrupts import importing


def main() -> None:
    with importing():
        from guildle import cli
    cli.main(prog_name="guildle")


if __name__ == "__main__":
    main()
