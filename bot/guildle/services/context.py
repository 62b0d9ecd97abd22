"""The first release's name for a request, which other people's cogs import."""

from guildle.services.request import Request as Visit

__all__ = ["Visit"]
