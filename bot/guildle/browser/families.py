"""The families of Wordle page. Each says where its board is and how to read a tile."""

from typing import NamedTuple, Protocol

from guildle.browser.driver import Browser
from guildle.game.marking import Mark

_MARKS = {"correct": Mark.GREEN, "present": Mark.YELLOW, "absent": Mark.GREY}


class Tile(NamedTuple):
    letter: str
    mark: Mark | None
    flipping: bool


class Family(Protocol):
    """The strings are selectors. Help dialogs hold example tiles, so each is scoped to the board."""

    signature: str  # on the page from the start
    row: str
    rejected_row: str
    toast: str
    dialog: str  # anything that stands before the board
    closer: str  # buttons that clear a dialog; Escape is tried too

    def tiles(self, browser: Browser) -> list[Tile]: ...


class Original:
    """The 2022 original: nested shadow DOM, with colours set before the flip that shows them."""

    signature = "game-app"
    row = "game-app >>> #board game-row"
    rejected_row = f"{row}[invalid]"
    toast = "game-app >>> game-toast"
    dialog = "game-app >>> game-modal[open]"
    closer = f"{dialog} >>> .close-icon"

    def tiles(self, browser: Browser) -> list[Tile]:
        hosts = browser.select(f"{self.row} >>> game-tile")
        faces = browser.select(f"{self.row} >>> game-tile >>> .tile")
        if len(hosts) != len(faces):  # the board is still being built
            return []
        tiles = []
        for host, face in zip(hosts, faces, strict=True):
            colour = _MARKS.get(host.attributes.get("evaluation", ""))
            shown = (
                face.attributes.get("data-state") != "tbd" and face.attributes.get("data-animation") == "idle"
            )
            tiles.append(Tile(host.attributes.get("letter", ""), colour, colour is not None and not shown))
        return tiles


class NewYorkTimes:
    """Class names end in a hash that changes between builds, so only their starts are matched."""

    row = '[role=group][aria-label^="Row "]'
    rejected_row = f'{row}[class*="Row-module_invalid"]'
    toast = '[class*="Toast-module_toast"]'
    closer = "[data-testid=Play], [data-testid=Continue], button.purr-blocker-card__button"
    signature = f"{row} [data-testid=tile], [data-testid=Play], [data-testid=Continue]"
    dialog = f"dialog[open], [role=dialog], {closer}"

    def tiles(self, browser: Browser) -> list[Tile]:
        return [
            Tile(
                tile.text,
                _MARKS.get(tile.attributes.get("data-state", "")),
                tile.attributes.get("data-animation", "").startswith("flip"),
            )
            for tile in browser.select(f"{self.row} [data-testid=tile]")
        ]


class Reactle:
    """Reactle and its forks, where a tile's state is in its class names."""

    signature = "#root .letter-container"
    row = "#root :has(> * > .letter-container):not([role=dialog] *)"
    rejected_row = "#root .jiggle"
    toast = ".fixed.z-20 p"
    dialog = "[role=dialog]"
    closer = "[role=dialog] [aria-label=Close]"

    def tiles(self, browser: Browser) -> list[Tile]:
        return [
            Tile(
                tile.text,
                next((_MARKS[name] for name in tile.classes if name in _MARKS), None),
                "cell-reveal" in tile.classes,
            )
            for tile in browser.select(f"{self.row} > :has(> .letter-container)")
        ]


FAMILIES: tuple[Family, ...] = (Original(), NewYorkTimes(), Reactle())
