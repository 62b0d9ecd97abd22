"""Playing on a Wordle page of any family. Every step waits for the page to show its effect."""

import re
from collections.abc import Callable
from functools import partial

from guildle.browser.driver import Browser, Key
from guildle.browser.families import FAMILIES, Family, Tile
from guildle.browser.solve import Rejection
from guildle.game.clues import Clue
from guildle.game.errors import Failure

PATIENCE = 10.0  # seconds for a page to do anything that it should
_BANNER_BUTTONS = {"reject all", "continue to wordle"}
_HARD_MODE_TOAST = re.compile("letter must be|must contain|must use", re.IGNORECASE)
_SPARE_KEYS = 10
_SILENCE_LIMIT = 3


class WordlePage:
    def __init__(self, browser: Browser, url: str, patience: float = PATIENCE) -> None:
        self._browser = browser
        self._patience = patience
        self._silences = 0
        browser.open(url)
        family = browser.wait(self._recognise, patience)
        if family is None:
            raise Failure(f"{url} is not a Wordle page that I know: the original, the NYT's or Reactle.")
        self._family = family
        self._expect(
            lambda: self._clear_dialogs() and family.tiles(browser), "its board never came into view"
        )
        self.turns = len(browser.select(family.row))
        self.length = len(family.tiles(browser)) // self.turns

    def played(self) -> list[Clue]:
        """The coloured rows, once they have all stopped flipping."""
        self._expect(self._at_rest, "its tiles never finished turning")
        return [clue for clue in map(_clue, self._rows()) if clue]

    def play(self, word: str) -> Clue | Rejection:
        turn = len(self.played())
        # A rejection's mark is brief and Enter can be lost, so silence earns a second try.
        answered = self._submit(turn, word) or self._submit(turn, word)
        self._silences = 0 if answered else self._silences + 1
        if self._silences == _SILENCE_LIMIT:
            raise _stalled("it takes letters but does not answer Enter")
        by_hard_mode = bool(_HARD_MODE_TOAST.search(self._toasts()))
        self._write(turn, "")
        if not self._taken(turn):
            return Rejection(word, by_hard_mode, silent=not answered)
        self._expect(lambda: _clue(self._rows()[turn]), "it never coloured the row")
        return self.played()[turn]

    def _submit(self, turn: int, word: str) -> bool:
        """Whether the page reacted, by taking the word or by rejecting it."""
        self._write(turn, word)
        self._expect(self._clear_dialogs, "a dialog will not close")
        self._expect(lambda: not self._shaking(), "it still marks the last word as rejected")
        self._browser.press(Key.ENTER)
        return bool(self._browser.wait(lambda: self._taken(turn) or self._shaking(), self._patience / 2))

    def _write(self, turn: int, word: str) -> None:
        """Make an open row read ``word``, a key at a time: pages drop keys that come too soon."""
        for _ in range(2 * self.length + _SPARE_KEYS):
            row = self._rows()[turn]
            if (typed := _word(row)) == word or _is_taken(row):
                return
            if word.startswith(typed):
                self._browser.type(word[len(typed)])
            else:
                self._browser.press(Key.BACKSPACE)
            if not self._browser.wait(partial(self._differs, turn, typed), self._patience / _SPARE_KEYS):
                self._clear_dialogs()
        raise _stalled("it does not take keys")

    def _expect(self, condition: Callable[[], object], otherwise: str) -> None:
        if not self._browser.wait(condition, self._patience):
            raise _stalled(otherwise)

    def _recognise(self) -> Family | None:
        self._clear_banners()
        return next((family for family in FAMILIES if self._browser.select(family.signature)), None)

    def _clear_dialogs(self) -> bool:
        """Try to close whatever is open. True if nothing was."""
        if self._clear_banners():
            return False
        if not any(dialog.visible for dialog in self._browser.select(self._family.dialog)):
            return True
        for button in self._browser.select(self._family.closer):
            self._browser.click(button)
        self._browser.press(Key.ESCAPE)
        return False

    def _clear_banners(self) -> bool:
        buttons = [
            b for b in self._browser.select("button") if b.visible and b.text.lower() in _BANNER_BUTTONS
        ]
        for button in buttons:
            self._browser.click(button)
        return bool(buttons)

    def _rows(self) -> list[list[Tile]]:
        tiles = self._family.tiles(self._browser)
        return [tiles[turn * self.length :][: self.length] for turn in range(self.turns)]

    def _differs(self, turn: int, typed: str) -> bool:
        return _word(self._rows()[turn]) != typed

    def _taken(self, turn: int) -> bool:
        return _is_taken(self._rows()[turn])

    def _at_rest(self) -> bool:
        return all(
            not any(tile.flipping for tile in row) and len({tile.mark is None for tile in row}) == 1
            for row in self._rows()
        )

    def _shaking(self) -> bool:
        return bool(self._browser.select(self._family.rejected_row))

    def _toasts(self) -> str:
        toasts = self._browser.select(self._family.toast)
        return " ".join(toast.text or toast.attributes.get("text", "") for toast in toasts)


def _word(row: list[Tile]) -> str:
    return "".join(tile.letter for tile in row).lower()


def _is_taken(row: list[Tile]) -> bool:
    return any(tile.mark is not None or tile.flipping for tile in row)


def _clue(row: list[Tile]) -> Clue | None:
    marks = tuple(tile.mark for tile in row if tile.mark is not None)
    return Clue(_word(row), marks) if row and len(marks) == len(row) else None


def _stalled(how: str) -> Failure:
    return Failure(f"The page has stalled: {how}.")
