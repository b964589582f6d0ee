"""A sentence's tiles are laid out as words are."""

import pytest

from bullscows_qt.qt.board.tile_text import TileText
from bullscows_qt.rules import parse_rules
from bullscows_qt.text.tiles import code_tiles


@pytest.mark.parametrize("width", [150, 240])
def test_a_long_word_stays_whole_on_one_line(game, width):
    rules, label = parse_rules("words"), TileText()
    label.setParent(game.window)
    label.show_text(rules, code_tiles(rules.read("A")))
    one_line = label.heightForWidth(width)
    label.show_text(rules, code_tiles(rules.read("NEIGHBOURING")) + ".")
    assert label.heightForWidth(width) <= one_line
    assert label._document(width).idealWidth() <= width
