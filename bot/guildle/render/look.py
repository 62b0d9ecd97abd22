"""How a player likes letters to be shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from guildle.people.player import BoardStyle


@dataclass(frozen=True)
class Look:
    style: BoardStyle = BoardStyle.tiles
    high_contrast: bool = False
    #: The markup of every tile by its name, or of none while any is missing.
    emojis: Mapping[str, str] = field(default_factory=dict, repr=False)

    @property
    def has_tiles(self) -> bool:
        """Away from the board itself, those who chose pictures get tiles too."""
        return bool(self.emojis) and self.style is not BoardStyle.plain
