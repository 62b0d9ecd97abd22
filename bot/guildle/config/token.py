"""Finding the bot's token in whatever was pasted, and saving it."""

import re
import unicodedata

from guildle.config.env_file import ConfigError

_LABEL = re.compile("export|set|bot|bearer|authorization|discord|(discord_)?(bot_)?token", re.IGNORECASE)


class TokenRejected(ConfigError):
    """Discord does not know the token."""


def checked_token(text: str) -> str:
    """The token without what tends to be pasted along with it."""
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    pieces = (piece.strip(".") for piece in re.findall(r"[\w.-]+", visible))
    found = [piece for piece in pieces if piece.strip("_-") and not _LABEL.fullmatch(piece)]
    token = found[0] if len(found) == 1 else ""
    # A token may end with an underscore but never begins with one, so those in front are Markdown's.
    emphasis = token[: len(token) - len(token.lstrip("_"))]
    token = token.removeprefix(emphasis).removesuffix(emphasis)
    if not re.fullmatch(r"[\w-]+(\.[\w-]+){2}", token, re.ASCII):
        fault = (
            "has more in it than the token, or a space in the middle"
            if len(found) > 1 and visible.count(".") >= 2
            else "is not a bot token, which has three parts joined by dots"
        )
        raise ConfigError(f"DISCORD_TOKEN {fault}. Copy it from the Developer Portal (Bot, Reset Token).")
    return token
