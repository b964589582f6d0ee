"""A family shares the window."""

import pytest
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from bullscows_qt.game.people import MOST_PLAYERS, Avatar, Person, new_id
from bullscows_qt.game.starting import solo
from bullscows_qt.game.ways import DUEL_WITH_FRIEND
from bullscows_qt.progress import unwatched
from bullscows_qt.qt.board_page.player_card import PlayerCard
from bullscows_qt.qt.kit.widgets import Button
from bullscows_qt.resources import resource
from bullscows_qt.rules import parse_rules
from bullscows_qt.storage.backup import back_up
from bullscows_qt.storage.paths import store_path
from bullscows_qt.storage.settings import Appearance
from bullscows_qt.text.languages import Language
from tests.support.headless import write_lock
from tests.support.legibility import faults
from tests.support.matches import ready
from tests.support.person import Person as Someone
from tests.support.scenes import SIZES


def names(game):
    return [each.name for each in game.data.people.players]


def faces(game):
    return [(each.name, each.face) for each in game.data.people.players]


def playing(game):
    return game.data.people.current.name


def seated(game):
    return [each.person for each in game.match.players]


def duel(game, *sides):
    game.set_up("versus", sides=list(sides)).guess("1234", "5678", "5678", "9012")
    assert game.match.over


def open_page(game):
    game.run(game.commands["players"])
    game.settle()


def players(game):
    return [each.name for each in game.match.players]


def edit(game, name):
    game.click(game.shell.rail.buttons["players"], f"{name}: Edit")
    return QApplication.activeModalWidget()


def test_every_face_is_drawn(app):
    assert all(QSvgRenderer(str(resource("art", "faces", f"{f}.svg"))).isValid() for f in Avatar)


def test_a_second_player_is_added_by_keyboard_and_each_takes_two_tabs(game):
    assert game.button("Players") is game.shell.rail.buttons["players"]
    game.press("Ctrl+Shift+L", "Tab", "Tab", "Return")
    game.qtbot.waitUntil(QApplication.activeModalWidget().isActiveWindow)
    game.type("Ann")
    game.press("Tab")
    game.type("<b>Bo")
    game.press("Tab", "Right", "Return")
    game.settle()
    assert faces(game) == [("Ann", Avatar.CAT), ("<b>Bo", Avatar.RABBIT)]
    assert "<b>Bo" in game.text()
    assert game.button("Ann is playing. Change player").isChecked()
    game.activate()
    game.press("Tab", "Tab")
    assert QApplication.focusWidget().accessibleName().endswith("Bo: Play")


def test_each_has_their_own_game_record_and_settings_and_the_last_one_opens(game):
    game.start("numbers", "4271").win()
    game.start("numbers", "4271").guess("1234")
    game.type("56")
    game.set(appearance=Appearance.DARK)
    game.add_player("Bo")
    game.window.resize(790, 560)
    game.switch_to("Bo")
    assert (game.history, game.play.preferences.now.appearance) == ([], Appearance.SYSTEM)
    assert (game.window.size().toTuple(), playing(game)) == ((790, 560), "Bo")
    game.start("colours", "GBBR").guess("RRYG")
    game.reopen()
    assert (game.window.windowTitle(), len(game.history)) == ("Bo – Bulls and Cows", 1)
    assert game.table("Past games") == []
    game.switch_to("Ann")
    assert (game.history, game.row) == (["1234: 1 bull, 2 cows"], "56__")
    assert (game.play.preferences.now.appearance, game.figures()["Played"]) == (
        Appearance.DARK,
        "1",
    )


def test_switching_loses_nothing_while_the_store_is_locked(game):
    game.add_player("Bo")
    with write_lock(store_path()):
        game.start("numbers", "4271").guess("1234")
        game.set(clock=True)
        game.switch_to("Bo")
        game.start("numbers", "4271").guess("5678")
        game.switch_to("Ann")
        assert (game.history, game.play.preferences.now.clock) == (["1234: 1 bull, 2 cows"], True)
        assert game.data.games.unsaved == 2
    game.reopen()
    ann, bo = game.data.people.players
    assert {(ann.id, "1234=1,2"), (bo.id, "5678=1,0")} <= set(game.stored("profile, turns"))
    assert (game.data.profile, game.play.preferences.now.clock) == (ann.id, True)


def test_two_players_can_have_one_name_and_are_told_apart_everywhere(game):
    game.add_player("Bo", "Frog")
    dialog = edit(game, "Bo")
    game.fill(dialog.name, " ")
    assert not dialog.save.isEnabled()
    game.fill(dialog.name, " Ann")
    assert "they stay two people" in dialog.message.text()
    game.answer("Save")
    cat, frog = game.data.people.players
    game.settle()
    assert game.button("Ann (Frog): Play").accessibleDescription() == "0 games."
    game.lobby("versus")
    game.click("Ann (Cat)", "Ann (Frog)", "Ann (Cat)", "Start the duel")
    game.reopen()
    assert seated(game) == [frog.id, cat.id]
    cards = game.window.findChildren(PlayerCard)
    assert [card.name.accessibleName() for card in cards] == ["Ann (Frog)", "Ann (Cat)"]
    game.guess("1234", "5678", "5678", "9012")
    assert "Ann (Frog) wins" in game.text()


def test_a_remembered_guest_stays_that_guest_when_a_player_takes_the_name(game):
    game.add_player("Cy")
    duel(game, "Ann", "Bo")
    ann, guest = seated(game)
    game.add_player("Bo")
    game.lobby("versus")
    assert not game.button("Bo").isChecked()
    game.click("Start the duel")
    assert seated(game) == [ann, guest]
    game.lobby("versus")
    game.click("Bo (guest)", "Bo", "Start the duel")
    assert seated(game) == [ann, game.data.people.players[2].id]


def test_a_team_that_plays_again_keeps_its_members(game):
    game.add_player("Bo")
    game.set_up("versus", sides=["Reds", "Blues"], teams=["Ann, Gus", "Bo"]).set_up("versus")
    ann, bo = game.data.people.players
    assert [each.member_people for each in game.match.players] == [(ann.id, 0), (bo.id,)]


def test_guests_are_listed_with_their_ended_games_and_can_become_players(game):
    game.add_player("Cy")
    game.set_up("versus", sides=["Ann", "Dee"])
    game.chooser.start(ready(DUEL_WITH_FRIEND, "1234", players=game.match.players))
    open_page(game)
    assert game.button("Dee: Edit").accessibleDescription() == "guest · 0 games"
    duel(game, "Ann", "Bo")
    _, guest = seated(game)
    open_page(game)
    assert game.button("Bo: Edit").accessibleDescription() == "guest · 1 game"
    game.click("Bo: Make a player", "Panda", "Add")
    game.settle()
    assert game.data.people.find(guest)[1:4] == ("Bo", Avatar.PANDA, "player")
    assert game.button("Bo: Play").accessibleDescription() == "1 game."
    game.click("Dee: Edit", "Remove")
    game.settle()
    game.answer("Remove")
    game.settle()
    assert "Guests" not in game.text()


def test_a_guest_is_renamed_and_removed_and_the_game_stays(game):
    game.add_player("Cy")
    duel(game, "Ann", "Bo")
    open_page(game)
    game.click("Bo: Edit")
    game.fill(QApplication.activeModalWidget().name, "Ann")
    game.answer("Save")
    game.settle()
    game.click("Ann (guest): Edit", "Remove")
    game.settle()
    assert game.question().startswith("Remove Ann (guest), with their 1 finished game")
    assert "journey" not in game.question()
    game.answer("Remove")
    game.settle()
    assert "Guests" not in game.text()
    assert game.button("Ann: Carry on").accessibleDescription() == "Playing now. 1 game."


def test_a_join_is_explained_refused_for_opponents_and_undone(game):
    def join(person, other):
        game.click(f"{person}: Edit", "Same person as…")
        dialog = QApplication.activeModalWidget()
        assert not dialog.join.isEnabled()
        game.pick(dialog.other, other)
        question = dialog.message.text()
        game.answer("Join them")
        game.settle()
        return question

    game.add_player("Robert")
    duel(game, "Ann", "Bo")
    open_page(game)
    game.click("Bo: Edit", "Same person as…")
    dialog = QApplication.activeModalWidget()
    game.pick(dialog.other, "Ann · player · 1 game")
    assert ("cannot be one person" in dialog.message.text(), dialog.join.isEnabled()) == (
        True,
        False,
    )
    game.answer("Cancel")
    assert join("Robert", "Bo").startswith("Bo and Robert become one person, called Robert")
    assert game.button("Robert: Play").accessibleDescription() == "1 game."
    game.click("Separate Bo and Robert")
    game.settle()
    assert game.button("Robert: Play").accessibleDescription() == "0 games."
    assert "guest · 1 game" in game.text()


@pytest.fixture
def other_computer(tmp_path):
    """This gives the backup of Zoe, who has won a game, and of Yan."""
    zoe = Someone(tmp_path / "other" / "games.sqlite3")
    zoe.data.people.save(zoe.data.people.current._replace(name="Zoe"))
    zoe.data.people.make_player(Person(new_id(), "Yan", Avatar.FROG))
    zoe.start(solo(parse_rules("numbers"), (1, 2, 3, 4)))
    zoe.enter("1234")

    def backup(**settings):
        zoe.data.settings.set(**settings)
        back_up(zoe.store, tmp_path / "zoe.bcbackup", unwatched)
        return tmp_path / "zoe.bcbackup"

    yield backup
    zoe.close()


def test_enter_adds_a_backup_and_a_second_time_there_is_nothing_to_add(
    game, use_file, other_computer
):
    game.add_player("Bo")
    game.start("numbers", "4271").win()
    use_file("restore", other_computer())
    dialog = QApplication.activeModalWidget()
    assert "brings in 2 players (Zoe, Yan) and 1 game." in game.text(dialog)
    assert "You would lose 2 players (Ann, Bo) and 1 game." in game.text(dialog)
    game.qtbot.waitUntil(dialog.isActiveWindow)
    game.press("Return")
    game.settle()
    assert (names(game), playing(game)) == (["Ann", "Bo", "Zoe", "Yan"], "Ann")
    assert game.button("Zoe: Play").accessibleDescription() == "1 game."
    use_file("restore", other_computer())
    assert "nothing to add" in game.text(QApplication.activeModalWidget())
    assert not game.button("Add to what is here").isEnabled()
    game.answer("Cancel")
    game.run(game.commands["undo_replacing"])
    game.settle()
    game.answer("Undo the addition")
    game.settle()
    assert names(game) == ["Ann", "Bo"]


@pytest.mark.parametrize("language", [Language.SYSTEM, Language.ENGLISH], ids=["same", "reopened"])
def test_after_another_computers_backup_replaces_all_it_asks_who_is_playing(
    game, use_file, other_computer, language
):
    use_file("restore", other_computer(language=language))
    game.click("Replace everything")
    if language is not Language.SYSTEM:
        game.qtbot.waitUntil(game.window.isHidden, timeout=30_000)
        game.window.deleteLater()
        game.activate = lambda: None  # The question takes the focus from the new window.
        game._open_window()
    game.settle()
    game.qtbot.waitUntil(lambda: bool(QApplication.activeModalWidget()))
    game.click("Yan")
    assert game.window.next_player == game.data.people.players[1].id


def test_a_new_name_reaches_the_duel_on_the_board_and_the_next_one(game):
    game.add_player("Bo")
    game.set_up("versus").guess("1234", "5678", "9012")
    game.fill(edit(game, "Bo").name, "Bob")
    game.click("Save")
    game.settle()
    assert (players(game), game.match.moves) == (["Ann", "Bob"], 1)
    game.click(game.lobby("versus").start)
    assert (players(game), game.match.moves) == (["Ann", "Bob"], 0)


def test_the_current_player_is_removed_and_brought_back(game):
    game.start("numbers", "4271").guess("1234")
    game.add_player("Bo")
    game.click("Ann: Edit", "Remove")
    game.settle()
    assert game.question().startswith("Remove Ann, with their 0 finished games and 1 game in")
    game.click("Remove")  # The next question may open before the window is active again.
    game.settle()
    assert "Who is playing now?" in game.text(QApplication.activeModalWidget())
    game.answer("Bo")
    assert (names(game), playing(game), game.match.moves) == (["Bo"], "Bo", 0)
    game.click("Bring back Ann")
    game.settle()
    game.switch_to("Ann")
    assert game.history == ["1234: 1 bull, 2 cows"]


def test_a_later_undo_names_those_whom_it_concerns(game):
    for name in ("Bo", "Cy & Di"):
        game.add_player(name)
    game.click("Bo: Edit", "Same person as…")
    game.pick(QApplication.activeModalWidget().other, "Ann")
    game.answer("Join them")
    game.settle()
    game.click("Cy & Di: Edit", "Remove")
    game.settle()
    game.answer("Remove")
    game.settle()
    game.reopen()
    for question, yes in (
        ("Bring back Cy & Di, who was removed on", "Bring back Cy && Di"),
        ("Separate Bo and Ann again?", "Separate Bo and Ann"),
    ):
        game.run(game.commands["undo_replacing"])
        game.settle()
        assert game.question().startswith(question)
        (button,) = [b for b in QApplication.activeModalWidget().buttons() if b.text() == yes]
        game.answer(button)
        game.settle()
    assert names(game) == ["Ann", "Bo", "Cy & Di"]


def test_erasing_says_whose_games_go(game):
    game.start("numbers", "4271").win()
    game.add_player("Bo")
    game.switch_to("Bo")
    game.start("numbers", "4271").guess("1234")
    game.run(game.commands["erase"])
    game.settle()
    assert game.question().startswith("Erase Bo's 0 finished games and 1 game in progress?")
    game.answer("Erase")
    game.settle()
    assert game.stored("profile, outcome") == [(game.data.people.players[0].id, "won")]


def test_a_duel_with_the_computer_has_the_current_players_name(game):
    game.set_up("duel")
    game.add_player("Bo")
    game.click(game.lobby("duel").start)
    assert players(game) == ["Ann", ""]


def test_a_head_start_is_shown_played_across_a_restart_and_remembered(game):
    game.set_up("versus", sides=["Ann", "Bo"], head_start=("Bo", 2)).guess("1234", "5678", "9012")
    game.reopen()
    assert "Bo: head start of 2 guesses" in game.text()
    order = []
    for guess in ("9013", "9014", "9015"):
        order.append(game.match.player.name)
        game.guess(guess)
    assert order == ["Bo", "Ann", "Bo"]
    assert [len(board.turns) for board in game.match.boards] == [1, 3]
    assert "Bo: head start of 2 guesses" in game.lobby("versus").options.text()
    game.set_up("party", party="Ann, Bo")
    assert "head start" not in game.text()


def test_the_computer_plays_its_head_start_first(game):
    game.set(motion=False)
    game.set_up("duel", length=8, head_start=("Mabel", 2)).guess("12345678")
    game.settle()
    assert [len(board.turns) for board in game.match.boards] == [0, 2]


@pytest.mark.parametrize("size", ["smallest", "200-per-cent"])
def test_a_full_house_fits(game, monkeypatch, size):
    people = game.data.people
    people.save(people.current._replace(name="W" * 20))
    duel(game, "Wolfgang-Alexander 0", "M" * 20)
    for _ in range(MOST_PLAYERS - 1):
        people.make_player(Person(new_id(), "Wolfgang-Alexander 0", Avatar.DOG))
    room, text_size = SIZES[size]
    game.set(text_size=text_size)
    game.reopen()
    game.window.resize(*room)
    game.click(game.shell.rail.buttons["players"])
    game.settle()
    assert "no room for more players" in game.text()
    assert "Make a player" not in [each.text() for each in game.window.findChildren(Button)]
    assert faults(game.window, monkeypatch) == []
    rail = game.shell.rail
    assert (game.window.size().toTuple(), rail.minimumSizeHint().height() <= rail.height()) == (
        room,
        True,
    )
    game.lobby("versus")
    game.lay_out()
    assert faults(game.window, monkeypatch) == []
