"""The rivals as characters, in the window."""

from bullscows_qt.game.players import Level
from bullscows_qt.game.ways import DUEL_WITH_COMPUTER
from bullscows_qt.qt.kit.animals import Animal
from bullscows_qt.text.wording import score_text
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
    game.play.computer.pause.seconds = 600
    game.set(motion=True)
    game.guess("4217")
    assert "neat work" in game.text()
    assert game.page.board.geometry() == place
    game.play.computer.hurry()
    game.settle()
    game.give_up()
    assert "Mine this time" in game.text()
    assert [badge.face for badge in game.page.side.ending.faces.badges] == [Animal.SHEEP]
    assert sum(text.startswith("Mabel: “") for text in spoken) == 2
    game.click("Play again")
    game.settle()
    assert "Against Mabel: won 0, drawn 0, lost 1" in game.text()


def test_a_rival_is_chosen_by_mouse_or_keys_and_has_a_place_in_the_record(game):
    game.set(motion=False)
    game.lobby("duel")
    game.click("Truffle, Strength 3 of 4")
    game.press("Left", "Left", "Return")
    assert game.match.players[1].level is Level.BEGINNER
    game.chooser.start(ready(DUEL_WITH_COMPUTER, limit=10))
    game.guess("4217")
    game.settle()
    game.give_up()
    assert game.rivalry("Mabel") == ["You: 0 wins", "Mabel: 1 win"]
    game.click("Play again")
    game.settle()
    assert (game.window.page, game.match.over) == (None, False)
    assert game.match.players[1].level is Level.CAREFUL


def test_small_duel_boards_draw_their_scores_in_one_style(game):
    game.set(motion=False)
    game.window.resize(780, 540)
    game.set_up("versus", sides=["Ann", "Bo"], head_start=("Ann", 5)).guess("1234", "5678")
    for _ in range(10):
        game.miss()
        game.settle()
        painters = [board.view.delegate for board in game.page.boards]
        assert len({each.row_layout.fits_animals and not each.plain for each in painters}) == 1


def test_a_rival_remarks_on_three_bulls_even_after_an_earlier_close_score(game):
    game.play.computer.pause.seconds = 600
    game.chooser.start(ready(DUEL_WITH_COMPUTER, "4217", "9876", "4270", limit=10))
    game.look()
    assert "you are nearly there" in game.text()


def test_a_rival_that_is_covered_in_a_small_window_is_still_heard(game):
    game.set(motion=False)
    game.window.resize(game.window.minimumSize())
    game.chooser.start(ready(DUEL_WITH_COMPUTER, limit=10))
    game.settle()
    game.guess("9876")
    game.settle()
    game.click("Pencil")
    assert game.page.table.cards[1].isHidden()
    assert f"Mabel just got {score_text(game.match.boards[1].turns[-1].score)}" in game.text()
    game.give_up()
    assert "Mine this time" in game.text(game.page.foot)


def test_the_board_says_when_one_guess_is_left_to_draw(game):
    game.set_up("versus", sides=["Ann", "Bo"]).guess("1234", "5678")
    game.guess(game.match.rules.write(game.match.board.secret))
    assert sorted(board.header.counter for board in game.page.boards) == ["Cracked", "Last guess!"]
