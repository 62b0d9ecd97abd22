from itertools import product

import pytest

from guildle.client.messages import custom_id
from guildle.features.hints.render import hint_card
from guildle.features.hints.service import HintWarning
from guildle.game.clues import Clue
from guildle.game.marking import Mark
from guildle.game.rules import Price
from guildle.parsing.notation import pack_clues, unpack_clues
from guildle.solver.hints import HintKind


@pytest.mark.parametrize("word", ["wren", "señor"])
def test_clues_in_an_id_are_read_back(word):
    for marks in product(Mark, repeat=len(word)):
        clues = (Clue(word, marks),) * 2
        assert unpack_clues(pack_clues(clues)) == clues


def test_the_longest_clues_fit_in_a_buttons_id():
    clues = (Clue.of("platter", "plotter"),) * 6
    card = hint_card(HintWarning([], HintKind.letter, clues, Price.EVERYTHING), HintKind.letter)
    assert max(len(custom_id(button.action, button.arguments)) for button in card.buttons) <= 100
