"""A host opens a room from the window, plays it on a projector, and closes it."""

import socket
import sys

import pytest
import segno
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bullscows_qt.features.room import admitting, playing
from bullscows_qt.features.room.network import server
from bullscows_qt.features.room.network.addresses import OVERRIDE
from bullscows_qt.features.room.qt import guest_wall, lane_painting
from bullscows_qt.features.room.room import RoomStage
from bullscows_qt.features.room.terms import Hider, RoomWay
from bullscows_qt.storage.rooms import has_open_room
from tests.support.access import all_that_is_exposed, unnamed
from tests.support.projector import NAMES, Projector
from tests.support.room_guest import RoomGuest


@pytest.fixture
def screen(game):
    game.set(motion=False)
    return Projector(game).open()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def exposed(game):
    return all_that_is_exposed(QAccessible.queryAccessibleInterface(game.window))


def dialog_of(game, button):
    game.click(button)
    dialog = QApplication.activeModalWidget()
    game.qtbot.waitUntil(dialog.isActiveWindow)
    return dialog


def painted_modules(qr, count):
    image = qr.grab().toImage()
    diagonal = range(min(image.width(), image.height()))
    shift = (image.width() - len(diagonal)) // 2, (image.height() - len(diagonal)) // 2
    inked = [n for n in diagonal if image.pixel(shift[0] + n, shift[1] + n) == 0xFF000000]
    size = len(diagonal) // (count + 8)
    left, top = (each + inked[0] + size // 2 for each in shift)
    return [
        [int(image.pixel(left + x * size, top + y * size) == 0xFF000000) for x in range(count)]
        for y in range(count)
    ]


def test_one_click_shows_how_to_join_and_a_guest_plays_a_race_to_the_podium(game, screen):
    link, joining = screen.hosting.link, screen.page.joining
    game.lay_out()
    modules = [list(line) for line in segno.make_qr(link, error="l").matrix]
    assert painted_modules(joining.qr, len(modules)) == modules
    assert link == f"http://{joining.address.text()}/?pin={joining.pin.text().replace(' ', '')}"
    assert game.shell.rail.isHidden()
    screen.click("Start")
    assert "at least 1 player" in game.shell.notices.text.text()
    guest = RoomGuest(link, "<b>Ann").join()
    screen.click("Start")
    for number in (1, 2, 3):
        assert f"Round {number} of 3" in game.text()
        secret = screen.do().round.secret
        guest.until(lambda _: not guest.rows)
        guest.guess(secret)
        screen.do()
        assert screen.page.code.code == secret
        assert screen.lanes == [f"Rank 1, <b>Ann, Cracked in 1, {10 * number} points"]
        screen.click("Next round" if number < 3 else "Show the podium")
    assert (screen.page.title.text(), unnamed(game.window)) == ("<b>Ann wins", [])
    screen.click("Another game")
    assert screen.lanes == ["<b>Ann"]
    game.click("Close the room")
    game.answer("Close the room")
    guest.expect("closed")
    guest.close()
    assert game.shell.rail.isVisible()
    assert game.button("Export the results…")


def test_arrow_keys_only_describe_the_card_and_it_is_never_the_one_that_opens_first(game):
    screen = Projector(game)
    game.press("Ctrl+K", "Down", "Down", "Down")
    assert "listens on your local network only" in game.text()
    game.press("Tab", "Shift+Tab", "Down", "Up")
    assert not screen.hosting.is_open
    game.press("Return")
    screen.shown()
    game.press("Escape")
    assert not screen.hosting.is_open
    assert not game.go_to("play").cards[3].isChecked()


def test_with_no_network_the_host_is_told_so(game, monkeypatch):
    monkeypatch.setenv(OVERRIDE, "none")
    game.go_to("play")
    game.click("A whole room")
    assert "not on a network" in game.text()
    assert not Projector(game).hosting.is_open


def test_advice_comes_only_while_nobody_has(game, screen):
    assert "firewall" not in game.text()
    screen.scene.patience.start(0)
    game.qtbot.waitUntil(lambda: "firewall" in game.text())
    screen.seat("Ann")
    assert "firewall" not in game.text()
    dialog = dialog_of(game, "Can't join?")
    assert (dialog.network.value, "VPN" in game.text(dialog)) == ("127.0.0.1", True)
    game.answer("Use this network")
    screen.do()
    assert listens(screen.hosting.port)


def test_the_terms_are_chosen_while_guests_arrive_and_are_remembered(game, screen):
    screen.seat(*NAMES[:9]).click("Colours", "Party")
    assert "A party is for up to 8" in game.text()
    assert game.button("Race").isChecked()
    dialog = dialog_of(game, "Change the options")
    game.fill(dialog.sizes.length, 5)
    game.fill(dialog.rounds, 7)
    game.pick(dialog.hider, "Me, the host")
    game.pick(dialog.timer, "2 minutes")
    game.click(dialog.checks)
    game.answer("Done")
    screen.click("Words")
    game.pick(screen.scene.words, "German")
    assert screen.do().terms.rules.words.name == "de"
    screen.click("Together", "Colours")
    terms = screen.view.terms
    assert (terms.rules.length, terms.rounds, terms.seconds, terms.checks) == (5, 7, 120, False)
    assert (terms.way, terms.hider) == (RoomWay.TOGETHER, Hider.HOST)
    game.reopen()
    assert screen.open().view.terms == terms


def test_the_screen_has_neither_the_hosts_code_nor_a_racers_guess(game, screen, spoken):
    screen.seat("Ann", "Bo").start(hider=Hider.HOST)
    screen.type("9986")
    assert "has a repeat" in game.text()
    game.type("9786")
    seen = exposed(game)
    game.press("Return")
    screen.race("9758", "")
    assert screen.lanes[0] == "Ann, Guess 2 of 10, 0 points, 2 bulls, 1 cow"
    seen = " ".join([seen, exposed(game), *spoken]).replace(" ", "")
    seen = seen.replace(screen.view.pin, "").replace(screen.hosting.short_address, "")
    assert not [code for code in ("9986", "9786", "9758") if code in seen]
    screen.click("End the round")
    assert "The code was 9 7 8 6. Nobody cracked it." in spoken


def test_a_party_shows_whose_turn_it_is_and_a_late_skip_passes_over_nobody(game, screen, spoken):
    screen.seat("Ann", "Bo", "Cy").start(secret="3172", way=RoomWay.PARTY)
    screen.click("Skip this turn")
    assert "Bo's turn" in game.text()
    bo = screen.view.round.turn
    screen.hosting.do(lambda room: playing.guess(room, bo, (1, 2, 3, 4), room.round.serial, 0))
    screen.page.main.click()
    screen.do()
    assert game.history_of(screen.scene.board) == ["1234: 0 bulls, 3 cows"]
    assert spoken[-1] == "1 2 3 4: 0 bulls, 3 cows. Cy's turn."
    screen.race("", "", "3172")
    assert "Cy cracked it in 2" in game.text()


def test_together_is_played_by_click_by_key_and_with_the_coach(game, screen):
    screen.seat("Ann", "Bo", "Cy").start(secret="3172", way=RoomWay.TOGETHER)
    screen.type("4568")
    screen.race("1234", "1239", "1239")
    wall = screen.scene.suggestions
    assert game.items_of(wall) == ["1 2 3 9, 2 guests, Fits", "1 2 3 4, 1 guest, Does not fit"]
    game.lay_out()
    second = wall.visualRect(wall.model().index(1)).center()
    QTest.mouseClick(wall.viewport(), Qt.LeftButton, pos=second)
    assert not screen.scene.board.view.history.rows[0].check.fits
    wall.setFocus()
    game.press("Up", "Return")
    assert not screen.do().round.helped
    assert game.history_of(screen.scene.board)[1] == "1239: 0 bulls, 3 cows"
    game.click("Coach")
    game.settle()
    game.click("Show me")
    assert screen.scene.coach.known.facts
    assert screen.do().round.helped
    assert unnamed(game.window) == []
    while screen.view.stage is RoomStage.GUESSING:
        game.hint()
        screen.click("Guess")
    assert "Cracked in" in screen.scene.headline.text()


def test_guests_are_locked_out_renamed_removed_and_let_back(game, screen):
    screen.seat("Ann", "Bo").click("Lock the room")
    assert (screen.view.locked, "The room is locked" in game.text()) == (True, True)
    screen.scene.wall.setFocus()
    screen.scene.wall.setCurrentIndex(screen.scene.wall.model().index(1))
    game.press("Return")
    dialog = QApplication.activeModalWidget()
    game.fill(dialog.name, "ann")
    screen.click("Rename")
    assert "already called" in dialog.message.text()
    game.fill(dialog.name, "Bob")
    screen.click("Rename", "Remove")
    assert screen.lanes == ["Ann"]
    screen.click("Let back in")
    assert screen.lanes == ["Ann", "Bob"]
    screen.click(dialog.animals)
    assert screen.lanes == ["Cat 1", "Dog 1"]
    assert "Bob" not in exposed(game)
    assert "Bob" not in dialog.list.item(1).text()
    game.click(dialog.typed)
    assert "Bob" in dialog.list.item(1).text()
    assert screen.lanes == ["Cat 1", "Dog 1"]
    game.answer("Done")
    assert "Bob" not in dialog_of(game, "Guests…").list.item(1).text()


def test_a_crowd_is_announced_once_and_a_guess_repaints_one_lane(game, screen, spoken, monkeypatch):
    screen.page.herald.pause.setInterval(600_000)
    for name in NAMES[:6]:
        screen.seat(name)
    screen.seat(*NAMES[6:])
    screen.page.herald.pause.timeout.emit()
    assert spoken == ["Ann has joined.", "The room is full", "99 guests have joined."]
    screen.start(secret="3172")
    game.lay_out()
    painted = []
    monkeypatch.setattr(guest_wall, "paint_lane", lambda _, __, lane, *___: painted.append(lane))
    screen.race("1234")
    game.qtbot.waitUntil(lambda: bool(painted))
    assert {lane.name for lane in painted} == {"Ann"}


def test_enter_that_was_meant_for_one_stage_does_not_skip_the_next(game, screen):
    screen.seat("Ann").start(secret="3172", seconds=60)
    assert screen.page.timer.text() in ("1:00", "0:59", "0:58")
    game.press("Return")
    game.hasty = True
    screen.page.main.waiting.timeout.connect(screen.page.main.wait_for_a_look)
    screen.race("3172")
    game.press("Return")
    assert screen.do().stage is RoomStage.REVEALED
    screen.page.main.waiting.stop()
    game.press("Return")
    assert len(screen.do().rounds) == 2


def test_another_page_has_a_banner_for_as_long_as_the_room_listens(game, screen):
    screen.seat("Ann")
    game.press("Ctrl+B")
    game.play.reload()
    assert "A room is open: 1 guest" in game.text()
    game.click("Back to the room")
    assert ("A room is open" in game.text(), screen.lanes) == (False, ["Ann"])
    game.press("Ctrl+B")
    port = screen.hosting.port
    game.click("Close the room")
    game.answer("Close the room")
    assert "A room is open" not in game.text()
    game.qtbot.waitUntil(lambda: not listens(port))


def test_quitting_asks_first_and_leaves_no_room_to_reopen(game, screen):
    screen.seat("Ann")
    game.window.close()
    game.answer("Stay")
    assert listens(screen.hosting.port)
    game.window.close()
    game.click("Quit anyway")
    game.qtbot.waitUntil(game.window.isHidden)
    assert not game.store.read(has_open_room)


def test_a_room_that_was_left_open_is_back_at_the_next_start(game, screen):
    screen.seat("Ann", "Bo").start(secret="3172").race("1234")
    before = screen.lanes, screen.hosting.link
    game.window.wants_reopening = True  # So the room is left as a kill leaves it.
    game.reopen()
    assert (screen.shown().lanes, screen.hosting.link) == before


def test_closing_can_forget_the_guests(game, screen):
    screen.seat("Zebedee").start(secret="3172").race("3172")
    game.press("Escape")
    game.answer("Close and forget the guests")
    game.settle()
    (listed,) = game.table("Rooms")
    assert "Cat 1" in listed[-1]


def test_the_room_stays_open_and_on_show_when_another_player_takes_over(game, screen):
    link = screen.seat("Cy").hosting.link
    game.add_player("Bo")
    game.switch_to("Bo")
    assert (screen.shown().lanes, screen.hosting.link) == (["Cy"], link)


def test_escape_closes_the_coach_first_and_enter_then_keeps_the_room(game, screen):
    screen.seat("Ann").start(way=RoomWay.TOGETHER)
    game.click("Coach")
    game.settle()
    game.press("Escape")
    assert not QApplication.activeModalWidget()
    assert not screen.scene.advice.isVisible()
    game.press("Escape")
    QTest.keyClick(QApplication.activeModalWidget(), Qt.Key_Return)
    assert not QApplication.activeModalWidget()
    assert screen.hosting.is_open


def test_together_can_delete_and_tab_reaches_only_what_works(game, screen):
    screen.seat("Ann").start(secret="3172", way=RoomWay.TOGETHER)
    scene = screen.scene
    game.type("12")
    game.click("Delete")
    assert list(scene.typer.draft.cells) == [1, None, None, None]

    def stops():
        return {game.press("Tab") or QApplication.focusWidget() for _ in range(20)}

    assert not stops() & {scene.heading, scene.suggestions}
    screen.race("1234")
    assert scene.suggestions in stops()
    assert game.items_of(scene.suggestions) == ["1 2 3 4, 1 guest"]


def painted(game, wall, monkeypatch):
    """Give the texts and the scores that are painted on the wall."""
    game.lay_out()
    texts, scores = [], []
    monkeypatch.setattr(lane_painting, "paint_text", lambda *args: texts.append(args[2]))
    monkeypatch.setattr(lane_painting, "paint_fitted", lambda *args: texts.append(args[2]))
    monkeypatch.setattr(lane_painting, "_paint_pen", lambda *args: scores.append(args[4]))
    wall.grab()
    return texts, scores


MISSES = [f"{a}{b}89" for a in "01234" for b in "01234567" if a != b]


@pytest.mark.parametrize(("guesses", "all_fit"), [(10, True), (35, False)])
def test_a_lane_has_every_score_or_counts_those_left_out(
    game, screen, monkeypatch, guesses, all_fit
):
    game.window.resize(1024, 700)
    screen.seat(*NAMES[:4]).start(secret="3172", limit=40).race(" ".join(MISSES[:guesses]))
    texts, scores = painted(game, screen.scene.wall, monkeypatch)
    left_out = sum(int(text) for text in texts if text.startswith("+"))
    assert (len(scores) + left_out, not left_out) == (guesses, all_fit)


def test_a_crowd_shows_guesses_used_who_is_out_and_that_time_is_up(game, screen, monkeypatch):
    game.window.resize(800, 560)
    screen.seat(*NAMES[:30]).start(secret="3172", limit=3, seconds=60)
    screen.race("1234 5678", " ".join(MISSES[:3]))
    texts, _ = painted(game, screen.scene.wall, monkeypatch)
    assert "2/3" in texts
    assert [lane.missed for lane in screen.scene.wall.items[:3]] == [False, True, False]
    screen.hosting.do(lambda room: playing.at(room, room.now + 60))
    game.qtbot.waitUntil(lambda: "Time's up!" in game.text())
    texts, _ = painted(game, screen.scene.wall, monkeypatch)
    assert not [text for text in texts if text.startswith("Not") and text != "Not cracked"]


@pytest.mark.parametrize(("guess", "standing"), [("1234", []), ("3172", ["Ann"])])
def test_only_guests_with_points_stand_on_the_podium(game, screen, guess, standing):
    screen.seat("Ann", "Bo").start(secret="3172").race(guess)
    screen.do(playing.end_game)
    game.lay_out()
    assert [lane.name for lane in screen.scene.podium.standing] == standing
    assert screen.scene.podium.height() > screen.page.height() * 0.6
    assert "Time's up" not in game.text()


def crash(*_):
    raise KeyError("a bug")


@pytest.mark.parametrize("part", ["__init__", "_keep_watch"])
def test_a_bug_in_opening_is_reported_and_the_next_try_works(game, monkeypatch, part):
    with monkeypatch.context() as broken:
        broken.setattr(sys, "excepthook", game.shell.errors.catch)
        broken.setattr(server.RoomServer, part, crash)
        broken.setenv(OVERRIDE, "127.0.0.1")
        game.go_to("play")
        game.click("A whole room")
        game.qtbot.waitUntil(lambda: "Something unexpected" in game.text())
    assert not Projector(game).hosting.is_open
    assert Projector(game).open().seat("Ann").lanes == ["Ann"]


def test_a_bug_in_a_change_is_reported_and_the_room_goes_on(game, screen, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", game.shell.errors.catch)
    screen.hosting.do(crash)
    game.qtbot.waitUntil(lambda: "Something unexpected" in game.text())
    assert screen.seat("Ann").lanes == ["Ann"]


def tab_stops(game):
    """Go once round the page, and give what a screen reader calls each stop."""
    first, names = QApplication.focusWidget(), []
    for _ in range(25):
        game.press("Tab")
        focused = QApplication.focusWidget()
        names.append(QAccessible.queryAccessibleInterface(focused).text(QAccessible.Name))
        if focused is first:
            break
    return names


def test_a_blind_host_can_ask_for_the_time_the_round_and_the_revealed_code(game, screen):
    screen.seat("Ann").start(secret="3172", seconds=600)
    stops = tab_stops(game)
    assert "Round 1 of 3" in stops
    assert [each for each in stops if each.startswith("Time left: ")]
    screen.click("End the round")
    assert "Round 1 of 3. The code was 3 1 7 2." in tab_stops(game)


def test_a_blind_host_is_told_what_the_guests_do(game, screen, spoken):
    def told(change=lambda room: room):
        screen.do(change)
        screen.page.herald.pause.timeout.emit()
        return spoken[-1].replace("\u2068", "").replace("\u2069", "")

    screen.page.herald.pause.setInterval(600_000)
    screen.seat("Ann", "Bo").start(secret="3172", way=RoomWay.TOGETHER)
    told()
    screen.race("1234")
    assert told() == "Suggestions: 1 of 2."
    bo = [screen.view.seated[1].id]
    assert told(lambda room: admitting.set_away(room, bo, True)) == "Away: Bo."
    assert told(lambda room: admitting.set_away(room, bo, False)) == "Bo has joined."
    screen.click("Lock the room")
    assert told() == "The room is locked"
    game.fill(dialog_of(game, "Guests…").name, "Annie")
    screen.click("Rename")
    assert told() == "Annie"


def test_together_by_keyboard_keeps_the_typed_row_and_speaks_the_rows_answers(game, screen, spoken):
    screen.seat("Ann").start(secret="3172", way=RoomWay.TOGETHER)
    screen.type("4568")
    screen.race("1239")
    scene = screen.scene
    game.type("1234")
    assert "Row 1: Yours would get 1 cow" in spoken
    game.press("Backspace")
    assert spoken[-1] == "1, 2, 3, empty"
    assert "Suggestions" in tab_stops(game)
    assert scene.typer.draft.cells == (1, 2, 3, None)
    scene.suggestions.setFocus()
    game.press("Space")
    assert scene.typer.draft.cells == (1, 2, 3, 9)
    for _ in range(2):
        game.click("Coach")
        game.settle()
    assert "So 4, 5, 6 and 8 are out" in spoken[-1]


def test_tab_stops_at_the_way_that_was_played_last(game, screen):
    screen.seat("Ann").start(way=RoomWay.TOGETHER).do(playing.end_game)
    assert {"Race", "Party", "Together"} & set(tab_stops(game)) == {"Together"}
