"""A game belongs to everyone who played it, and the league tells how they stand."""

import csv

import pytest
from PySide6.QtCore import Qt

from bullscows_qt.game.moves import HandOver, TakeHelp
from bullscows_qt.game.players import Level, Player
from bullscows_qt.game.way import Help
from bullscows_qt.game.ways import DUEL_WITH_FRIEND, PARTY, RACE
from tests.support.access import unnamed
from tests.support.matches import OTHER, SECRET, ready

HINT = TakeHelp(Help.HINT)


@pytest.fixture
def pair(game):
    game.add_player("Bo", "Frog")
    game.go_to("board")
    return game


def played(game, *matches):
    for match in matches:
        game.chooser.start(match)
    game.settle()


def test_each_has_a_past_game_from_their_own_side_with_todays_names(pair, use_file, tmp_path):
    played(pair, ready(DUEL_WITH_FRIEND, HINT, "1234", "5678", SECRET, "1234"))
    assert pair.table("Past games")[0][2:] == ["Duel: Ann, Bo", "You won", "assisted"]
    pair.data.people.save(pair.data.people.current._replace(name="Anna"))
    pair.switch_to("Bo")
    assert pair.table("Past games")[0][2:] == ["Duel: Anna, Bo", "Anna won", "unaided"]
    pair.click("Review")
    page = pair.window.page
    assert (page.title.text(), page.side.currentText()) == ("Review: Anna won", "Bo")
    assert "Guess 1, 5 6 7 8" in page.guesses.model().index(0).data(Qt.AccessibleTextRole)
    use_file("export", tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8", newline="") as file:
        lines = [(line["players"], line["winner"]) for line in csv.DictReader(file)]
    assert lines == [("Anna", "Anna"), ("Bo", "Anna")]


def test_either_player_carries_on_a_game_and_it_stays_one_game(pair):
    played(pair, ready(DUEL_WITH_FRIEND, "1234"))
    pair.switch_to("Bo")
    pair.start("colours", "RRYY")
    pair.run(pair.commands["in_progress"])
    pair.click("Carry on")
    pair.guess(OTHER)
    pair.switch_to("Ann")
    assert [line[3] for line in pair.table("Past games")] == ["Bo won"]
    assert pair.chooser.in_progress == []


def test_at_a_shared_board_the_review_judges_only_the_chosen_players_rows(pair):
    played(pair, ready(PARTY, HINT, "1234", "5678", "1256", "3478", SECRET, limit=10))
    pair.switch_to("Bo")
    pair.table("Past games")
    pair.click("Review")
    pair.settle()
    page = pair.window.page

    def verdicts():
        return [page.guesses.model().index(row).data() for row in range(5)]

    others = [verdicts()[row] for row in (0, 2, 3)]
    assert others == ["Ann", "Cy", "Ann"]
    assert not any(word in verdicts()[row] for row in (1, 4) for word in ("Bo", "help"))
    pair.click("Details")
    assert (page.guesses.currentIndex().row(), page.measures.isVisible()) == (1, False)
    pair.press("Up")
    assert (page.card.title.text(), page.card.text.isVisible()) == ("Played by Ann", False)
    pair.pick(page.side, "Ann")
    assert verdicts()[:2] == ["After help", "Bo"]


def test_the_focus_follows_a_click_on_another_tab(pair):
    played(pair, ready(DUEL_WITH_FRIEND, SECRET, "1234"))
    pair.record_tab("League")
    pair.button("League").setFocus()
    pair.click("Past games")
    assert not pair.button("League").hasFocus()


def test_the_league_is_worked_by_keyboard_and_plays_the_same_contest_again(pair):
    race = ready(RACE, "1234", SECRET, HandOver(), SECRET, HandOver(), "1234", SECRET)
    played(pair, race, ready(DUEL_WITH_FRIEND, HINT, SECRET, "1234"))
    assert pair.rivalry("Bo") == ["You: 0 wins (+1 with help)", "Bo: 0 wins"]
    assert unnamed(pair.window) == []
    pair.go_to("record")
    pair.settle()
    pair.press("Tab", "Tab", "Right")
    assert "Bo won" in pair.text()
    pair.press("Shift+Tab", "Right")
    pair.settle()
    assert "1 won by neither" in pair.text()
    pair.click("Play again")
    pair.settle()
    names = [player.name for player in pair.match.players]
    assert (pair.window.page, pair.match.way, names) == (None, RACE, ["Ann", "Bo", "Cy"])


def test_a_rival_who_has_not_been_played_can_be(pair):
    played(pair, ready(DUEL_WITH_FRIEND, SECRET, "1234"))
    assert pair.rivalry("Truffle") == []
    assert "Your first duel with Truffle" in pair.text()
    pair.click(pair.window.page.stack.parts.currentWidget().again)
    assert (pair.window.page, pair.match.players[1]) == (None, Player(level=Level.FAIR))


def test_the_record_has_no_tab_tile_or_chart_with_nothing_to_say(game):
    def shown():
        page = game.go_to("record")
        game.settle()
        tabs = [each.text() for each in page.first.parent().buttons.values()]
        return tabs, page.stack.parts.currentWidget()

    played(game, ready(DUEL_WITH_FRIEND, SECRET, "1234"))
    game.start("colours:6x10", "RRYYGG", limit=1).guess("RRRRRR")
    tabs, figures = shown()
    assert (tabs, [tile.caption for tile in figures.tiles]) == (
        ["Figures", "Past games"],
        ["Played"],
    )
    parts = (figures.rules, figures.category, figures.guesses, figures.trend)
    assert not any(part.isVisible() for part in parts)
    game.start_puzzle("easy")
    game.settle()
    game.win()
    game.settle()
    tabs, figures = shown()
    assert tabs == ["Figures", "Past games", "Techniques"]
    assert [tile.caption for tile in figures.tiles] == ["Played", "Solved", "Streak"]
    assert figures.guesses.accessibleName().endswith("Easy: 1; Medium: 0; Hard: 0")
