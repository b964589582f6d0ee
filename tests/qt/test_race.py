"""A race, from start to end through the window."""

from PySide6.QtGui import QAccessible

from tests.support.access import all_that_is_exposed, unnamed


def test_each_plays_a_whole_board_unseen_and_the_fewest_guesses_win(game):
    game.set_up("race", party="Ann, Bo, Cy")
    game.lay_out()
    place = game.page.foot.result.again.geometry()
    game.click("Show my board")
    secret = game.match.rules.write(game.match.board.secret)
    game.miss()
    game.win()
    assert "Ann cracked it in 2" in game.text()
    game.lay_out()
    assert game.page.foot.result.again.geometry().right() == place.right()
    for _ in range(2):  # The card hides the board at once, and again after a restart.
        exposed = all_that_is_exposed(QAccessible.queryAccessibleInterface(game.window))
        assert (game.history, " ".join(secret) in exposed) == ([], False)
        assert game.page.table.handover.isVisible()
        assert game.page.table.handover.accessibleName() == "Bo's turn"
        game.reopen()
        game.settle()
    assert unnamed(game.window) == []
    game.click("Show my board")
    game.settle()
    assert (game.history, game.message[:13]) == ([], "Bo: your turn")
    assert game.page.side.count.figure.text() == "5,040"
    exposed = all_that_is_exposed(QAccessible.queryAccessibleInterface(game.window))
    assert " ".join(secret) not in exposed
    game.guess(secret, "")
    game.miss()
    game.give_up()
    assert "Bo wins" in game.text()
    assert "Ann took 2. Bo took 1. Cy did not crack it." in game.text()
    assert game.page.top_bar.banner.accessibleName() == "Bo's board"
    assert game.history == [f"{secret}: 4 bulls, 0 cows"]
    game.click("Review")
    game.pick(game.window.page.side, "Ann")
    assert game.window.page.guesses.model().rowCount() == 2


def test_a_second_enter_does_not_hand_over(game):
    game.set_up("race", party="Ann, Bo")
    game.click("Show my board")
    game.hasty = True
    game.win()
    game.press("Return")
    assert "Ann cracked it in 1" in game.text()
