"""Guildle, a daily word game for Discord servers. Only the names in ``__all__`` are public."""

from guildle.game.marking import Mark, mark, mark_guess

__all__ = ["Mark", "mark", "mark_guess"]
