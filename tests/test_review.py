import pytest
from hypothesis import given, settings

from bullscows_qt.engine import Strategy, hint, review, reviewing
from bullscows_qt.rules import Turn, score

from .known import KNOWN, SMALL, games
from .test_access import unnamed

GAME = KNOWN["review"]
GUESSES = [row["guess"] for row in GAME["rows"]]


def won(game):
    rules, secret, turns = game
    return list(review(rules, [*turns, Turn(secret, score(secret, secret))]))


def explained(rows):
    return rows[0].expected + sum(row.cost + row.luck for row in rows)


def test_the_worked_game(ask):
    rows = ask("review", GAME["rules"], GAME["secret"], *GUESSES)["rows"]
    for row, known in zip(rows, GAME["rows"], strict=True):
        assert (row["before"], row["after"], row["exact"]) == (
            known["before"],
            known["after"],
            True,
        )
        extra = known["total_with_this_guess"] - known["perfect_total"]
        assert row["cost"] == pytest.approx(extra / known["before"])
    assert 26274 / 5040 + sum(row["cost"] + row["luck"] for row in rows) == pytest.approx(5)


@given(games([*SMALL, "numbers", "colours"], most=5))
def test_guesses_taken_are_the_perfect_average_plus_cost_plus_luck(game):
    rows = won(game)
    assert all(row.exact and row.cost >= 0 for row in rows)
    assert rows[0].expected == hint(game[0], (), Strategy.PERFECT).total / game[0].count
    assert explained(rows) == pytest.approx(len(rows), abs=1e-9)


@settings(max_examples=6)
@given(games(["words", "numbers:6"], least=2, most=5))
def test_the_sum_holds_for_labelled_estimates_too(game):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reviewing, "_PATIENCE", 0.02)
        rows = won(game)
    assert not rows[0].exact
    assert all(row.cost >= 0 for row in rows)
    assert explained(rows) == pytest.approx(len(rows), abs=1e-9)


def test_a_guess_that_tells_nothing_costs_a_whole_guess(ask):
    row = ask("review", "colours", "RYGB", "WWWW", "PPPP", "WPWP")["rows"][2]
    assert (row["before"], row["after"]) == (256, 256)
    assert (row["cost"], row["luck"]) == pytest.approx((1, 0))


def test_guesses_after_the_win_are_refused(refused):
    assert "over" in refused("review", "numbers", "4271", "4271", "1234")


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
    game.commands.motion.trigger()
    game.set_up("duel", level="Perfect").guess("9876")
    for guess in ("0123", "4567"):
        game.guess(guess)
        game.settle()
    game.controller.give_up()
    game.click("Review")
    page = game.window.page
    game.pick(page.side, "Computer")
    game.settle()
    assert set(cells(page, 4)) == {"Any opening is best", "Perfect"}
    game.pick(page.side, "You")
    assert cells(page, 1)[0] == "0 1 2 3"
