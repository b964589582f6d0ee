"""The review page."""

from tests.support.access import unnamed
from tests.support.known import GUESSES, KNOWN

GAME = KNOWN["review"]


def cells(page, column):
    model = page.table.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def test_the_review_page(game, qtmodeltester):
    game.start("numbers", "4271").guess(*GUESSES)
    game.click("Review")
    page = game.window.page
    assert cells(page, 3) == ["…"] * 5
    game.settle()
    qtmodeltester.check(page.table.model())
    assert cells(page, 3)[:2] == ["5,040 → 216", "216 → 72"]
    assert cells(page, 4) == [
        "Any opening is best",
        "Cost 0.43 of a guess",
        "Close: cost 0.11",
        "Cost 0.50 of a guess",
        "Perfect",
    ]
    assert "Perfect play averages 5.21 guesses. The choices cost 1.04," in game.text()
    assert {bar.label: bar.value for bar in page.chart.bars} == KNOWN["numbers_opening_split"]
    assert "1 bull, 2 cows: 216 codes, the score received" in page.chart.accessibleName()
    game.press("Down")
    assert [bar.value for bar in page.chart.bars if bar.picked] == [72]
    assert unnamed(game.window) == []


def test_a_retry_is_practice_and_leaves_the_record_alone(game):
    game.start("numbers", "4271").guess(*GUESSES)
    game.press("Ctrl+R", "Down", "Down")
    game.settle()
    record = game.stored("*")[0]
    game.click("Retry from here")
    game.reopen()
    assert [row[:4] for row in game.history] == GUESSES[:2]
    game.guess("4271")
    assert "That was practice" in game.text()
    assert game.stored("*")[0] == record


def test_either_side_of_a_duel(game):
    game.set(motion=False)
    game.set_up("duel", level="Perfect").guess("9876")
    for guess in ("0123", "4567"):
        game.guess(guess)
        game.settle()
    game.give_up()
    game.click("Review")
    page = game.window.page
    game.pick(page.side, "Computer")
    game.settle()
    assert set(cells(page, 4)) == {"Any opening is best", "Perfect"}
    game.pick(page.side, "You")
    assert cells(page, 1)[0] == "0 1 2 3"
