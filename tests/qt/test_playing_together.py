"""The window, when people play against each other or against a rival."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible, QPainter
from PySide6.QtWidgets import QApplication

from bullscows_qt.game.moves import HandOver
from bullscows_qt.game.players import NameTag, named_players
from bullscows_qt.game.ways import DUEL_WITH_COMPUTER, DUEL_WITH_FRIEND, PARTY, RACE, SCORE_TO_BEAT
from bullscows_qt.qt.appearance import USUAL_SIZE, least_size
from tests.support.access import all_that_is_exposed, unnamed
from tests.support.matches import MISSES, OTHER, SECRET, ready


def begin(game, match, size=USUAL_SIZE):
    game.window.resize(size)
    game.chooser.start(match)
    game.settle()
    game.lay_out()


def side_panel(game):
    """Name the cards on show. The panel must not scroll."""
    game.settle()
    game.lay_out()
    side = game.page.side
    assert side._area.verticalScrollBar().maximum() == 0
    cards = {name: getattr(side, name) for name in ("rules", "advice", "notes", "ending")}
    return [name for name, card in cards.items() if card and card.isVisible()]


def test_a_turn_shows_by_name_face_and_colour_and_the_kinds_are_out_of_reach(game):
    bar = game.page.top_bar
    for way in (DUEL_WITH_FRIEND, PARTY, RACE):
        begin(game, ready(way))
        assert (bar.tabs.isVisible(), bar.banner.accessibleName()) == (False, "Ann's turn")
        anns = bar.banner.badge
        if way is RACE:
            game.click("Show my board")
        game.guess(SECRET if way is RACE else "1234")
        assert (bar.banner.isVisible(), bar.banner.accessibleName()) == (True, "Bo's turn")
        face, colour = bar.banner.badge
        assert (face == anns.face, colour == anns.colour) == (False, False)
        painted = bar.banner.grab().toImage()
        assert painted.pixelColor(painted.width() // 2, 3).name() == colour.lower()
    game.start("numbers", SECRET)
    assert (bar.tabs.isVisible(), bar.banner.isVisible()) == (True, False)


def test_a_marked_name_is_whole_in_the_smallest_party_of_eight(game, monkeypatch):
    ann, *others = named_players(["Ann", *"BCDEFGH"])
    begin(game, ready(PARTY, players=(ann, *others)), least_size(1))
    marked = replace(game.match.setup, players=(replace(ann, mark=NameTag("dog")), *others))
    roster, drawn = game.page.table.roster, []
    roster.show_match(replace(game.match, setup=marked), 0)
    monkeypatch.setattr(QPainter, "drawText", lambda *given: drawn.append(given[-1]))
    roster.grab()
    assert "Ann (Dog)" in drawn


@pytest.mark.parametrize("way", [None, DUEL_WITH_COMPUTER, PARTY], ids=str)
def test_the_side_panel_shows_one_thing_at_a_time(game, way):
    if way:
        begin(game, ready(way, *MISSES[:2], limit=10))
    else:
        game.start("numbers", SECRET).guess(*MISSES[:2])
        game.window.resize(USUAL_SIZE)
        assert side_panel(game) == ["rules"]
    buttons = "Pencil", "Hint", "Pencil", "Pencil", "Pencil", "Coach", "Coach"
    cards = "notes", "advice", "advice", "notes", "advice", "advice", "advice"
    for button, card in zip(buttons, cards, strict=True):
        game.click(button)
        assert side_panel(game) == [card]
        # A rival's board makes way, and is never squeezed.
        assert [board for board in game.page.boards if board.isVisible()] == [game.page.board]


def test_a_duels_ending_has_level_rows_the_best_clue_and_a_code_to_finish(game, spoken):
    begin(game, ready(DUEL_WITH_FRIEND, *MISSES, limit=10, best_of=3, wins=(1, 0)))
    game.guess(SECRET, "0123")
    assert side_panel(game) == ["ending"]
    assert "Best clue: " in game.text(game.page.side)
    assert any(said.startswith("Best clue: ") for said in spoken)
    podium = game.page.side.ending.podium
    discs = [(card.face.animal, card.face.colour) for card in game.page.table.cards]
    assert [badge for badge, *_ in podium.standing] == discs
    exposed = all_that_is_exposed(QAccessible.queryAccessibleInterface(game.window))
    assert " ".join(OTHER) not in exposed + " ".join(spoken)
    assert (game.commands["review"].isEnabled(), unnamed(game.window)) == (False, [])
    game.press("Shift+Tab", "Shift+Tab", "Return")  # From the main button to Finish the code.
    game.guess("0124", "0125", "0126", OTHER)
    game.lay_out()
    assert [len(game.history_of(board)) for board in game.page.boards] == [5, 9]
    assert ("Champion: Ann!" in game.text(), game.commands["review"].isEnabled()) == (True, True)
    first, second = (
        (board.view.mapTo(game.window, QPoint()).y(), board.view.delegate.row_layout.height)
        for board in game.page.boards
    )
    assert first == second


def test_the_fullest_ending_of_a_duel_does_not_scroll(game):
    rounds = "1234", "1234", "5678", "5678", "1256", "1256", "3478", "3478", "1357", OTHER
    begin(game, ready(DUEL_WITH_COMPUTER, *rounds, limit=10, best_of=3, wins=(1, 1)))
    assert side_panel(game) == ["ending"]
    assert all(text in game.text() for text in ("One thing to try", "Best clue: ", "Champion"))


@pytest.mark.parametrize("size", [USUAL_SIZE, least_size(1)], ids=["usual", "smallest"])
def test_a_challenges_result_is_said_once(game, size):
    friend, me = named_players(["Bo", "Ann"])
    players = replace(friend, remote=True), me
    begin(game, ready(SCORE_TO_BEAT, "1234", SECRET, HandOver(), players=players), size)
    game.guess(SECRET)
    game.lay_out()
    assert game.text().count("You win!") == 1


def test_new_game_says_that_it_ends_the_party_and_offers_other_players(game):
    game.set_up("party", party="Ann, Bo")
    game.miss()
    game.click("New game")
    box = QApplication.activeModalWidget()
    assert "ends the whole party" in box.text()
    game.answer(next(each for each in box.buttons() if "Change players" in each.text()))
    assert [each.name for each in game.window.page.panel.lobby.picked] == ["Ann", "Bo"]
    assert game.match.moves == 1
