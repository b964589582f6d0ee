"""The rivals as characters, in the window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bullscows_qt.game.players import Level
from bullscows_qt.game.ways import DUEL_WITH_COMPUTER
from bullscows_qt.rules.strategy import Strategy
from bullscows_qt.ui.board.rival_choice import RivalChoice
from bullscows_qt.ui.kit.animals import Animal
from bullscows_qt.ui.pages.rivals_card import RivalsCard
from tests.support.matches import ready


def test_a_rival_greets_reacts_and_keeps_the_record(game, spoken):
    game.set(motion=False)
    game.chooser.start(ready(DUEL_WITH_COMPUTER, limit=10))
    game.settle()
    rival, place = game.page.table.cards[1], game.page.board.geometry()
    assert (rival.name.text(), rival.status.text()) == ("Mabel", "Careful")
    assert rival.face.animal is Animal.SHEEP
    assert "One step at a time" in game.text()
    assert "Your first duel with Mabel" in game.text()
    game.window.computer.pause.setInterval(600_000)
    game.set(motion=True)
    game.guess("4217")
    assert "neat work" in game.text()
    assert game.page.board.geometry() == place
    game.window.computer.hurry()
    game.settle()
    game.give_up()
    assert "Mine this time" in game.text()
    assert sum(text.startswith("Mabel: “") for text in spoken) == 2
    game.click("Play again")
    game.settle()
    assert "Against Mabel: won 0, drawn 0, lost 1" in game.text()


def test_a_rival_is_chosen_by_mouse_or_keys(app, qtbot):
    choice, heard = RivalChoice(), []
    qtbot.addWidget(choice)
    choice.changed.connect(heard.append)
    choice.show_records({Level.FAIR: (3, 1, 2)})
    choice.show()
    qtbot.waitUntil(choice.isActiveWindow)
    pig = choice.buttons[Level.FAIR]
    QTest.mouseClick(pig, Qt.LeftButton)
    QTest.keyClick(pig, Qt.Key_Right)
    assert (heard, choice.value) == ([Level.FAIR, Level.PERFECT], Level.PERFECT)
    assert pig.accessibleName() == "Truffle, Fair"
    assert pig.accessibleDescription() == "Won 3, drawn 1, lost 2"


def test_the_card_gives_each_rivals_record(app, qtbot):
    card = RivalsCard()
    qtbot.addWidget(card)
    card.show_records({Level.BEGINNER: (2, 0, 1)})
    said = [tile.record.accessibleName() for tile in card.tiles.values()]
    assert said[:2] == ["Pip · Beginner: Won 2, drawn 0, lost 1", "Mabel · Careful: No duels yet"]


def test_near_the_limit_the_perfect_hint_plays_to_finish_in_time(game):
    game.set(strategy=Strategy.PERFECT)
    game.start("numbers", "0124", limit=3).guess("0123")
    game.hint()
    assert "what matters is finishing in time" in game.text()
    assert "7 of the 24 codes before the limit" in game.text()
    game.start("numbers", "0124", limit=2).guess("0123")
    game.hint()
    assert "your last guess" in game.text()
    assert sum(a == b for a, b in zip(game.row, "0123", strict=True)) == 3
