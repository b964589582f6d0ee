"""Live play in the window, against a friend on a real line through the real relay."""

import subprocess
import sys
import threading
from dataclasses import replace

import pytest
from msgspec import UNSET
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bullscows_qt.features.friends import exchange, friend_line
from bullscows_qt.features.friends.friend_line import FriendLine
from bullscows_qt.features.friends.messages import Phrase
from bullscows_qt.features.friends.qt.far_away import PasteBox
from bullscows_qt.features.friends.qt.friend_bar import FriendBar
from bullscows_qt.features.friends.qt.relay_card import RelayCard
from bullscows_qt.features.puzzles import making
from bullscows_qt.features.records.qt.league_tab import LastGames
from bullscows_qt.game.live.log_entries import Guessed, Scored
from bullscows_qt.game.match import Phase
from bullscows_qt.game.moves import Abandon, GiveUp
from bullscows_qt.game.people import Avatar, Person
from bullscows_qt.game.players import Location
from bullscows_qt.game.setup import HeadStart
from bullscows_qt.game.ways import LIVE_RACE
from bullscows_qt.qt.sound_effects import Sound
from bullscows_qt.rules import Reason, Refusal
from bullscows_qt.text.language import speaking
from bullscows_qt.text.languages import Language
from bullscows_qt.text.wording import refusal_text
from bullscows_qt.word_lists.lists import WordList
from tests.support.friends import Friend, terms


@pytest.fixture
def bo(relay, game):
    game.set(motion=False)
    friend = Friend(QApplication.processEvents)
    yield friend
    friend.close()


def open_page(game, name="Ann"):
    game.go_to("play")
    game.click("A friend far away")
    game.fill(game.window.page.panel.name, name)
    return game.window.page.panel


def until_shown(game, bo, text):
    bo.until(lambda: text in game.text())


def join(game, bo, setup, **host):
    code = bo.invite(setup, **host)
    open_page(game)
    game.paste(code.upper().replace("-", " "))
    until_shown(game, bo, "invites you to play")


def begin(game, bo, setup=None):
    join(game, bo, setup or terms())
    game.click("Accept")
    bo.until(lambda: bo.game)
    if game.match.phase is Phase.HIDE:
        hide(game, bo)


def hide(game, bo):
    game.guess("1234")
    bo.hide("5678")
    both_ready(game, bo)


def both_ready(game, bo):
    bo.until(lambda: all(m.over or m.waits_for is Location.HERE for m in (game.match, bo.match)))
    game.look()


def play_round(game, bo, own, friends):
    game.guess(own)
    bo.guess(friends)
    both_ready(game, bo)


def status(game):
    return game.window.findChild(FriendBar).status.accessibleName()


def test_invite_play_review_and_rematch(game, bo, spoken):
    open_page(game, "")
    assert "cannot read your name" in game.text()
    game.click("Invite")
    assert "Type your name first" in game.text()
    game.fill(game.window.page.panel.name, "Ann")
    game.click("Invite")
    until_shown(game, bo, "Tell your friend this code")
    game.click("Copy the invitation")
    bo.join(QGuiApplication.clipboard().text(), "<b>Bo")
    until_shown(game, bo, "Waiting for them to accept")
    bo.accept()
    until_shown(game, bo, "Hide a code for <b>Bo")
    hide(game, bo)
    assert status(game) == "Connected"
    assert "Your friend is here. Waiting for them to accept…" in spoken
    assert not any("connection broke" in text or "Will guess" in text for text in spoken)

    game.type("56")
    bo.guess("4321")
    until_shown(game, bo, "Has guessed")
    assert (game.row, game.history_of(game.page.boards[1])) == ("56__", [])
    game.guess("70")
    both_ready(game, bo)
    assert game.history == ["5670: 3 bulls, 0 cows"]
    assert game.history_of(game.page.boards[1]) == ["4321: 0 bulls, 4 cows"]
    assert sum(" guessed " in text for text in spoken) == 2

    bo.exchange.say(Phrase.NICE)
    until_shown(game, bo, "“Nice!”")
    game.click("Say…")
    for key in (Qt.Key_Down, Qt.Key_Return):
        QTest.keyClick(QApplication.activePopupWidget(), key)
    bo.until(lambda: bo.exchange.phrases == [Phrase.HELLO])
    game.activate()

    play_round(game, bo, "5678", "1243")
    assert "You win!" in game.text()
    assert "Every score was checked" in game.text()
    game.click("Review")
    game.pick(game.window.page.side, 1)
    assert "<b>Bo" in game.window.page.side.currentText()
    game.press("Escape")
    bo.go_on()
    until_shown(game, bo, "wants a rematch")
    game.click("Rematch")
    hide(game, bo)
    assert game.rivalry("<b>Bo") == ["You: 1 win", "<b>Bo: 0 wins"]
    game.click("Play again")
    assert game.button("A friend far away").isChecked()
    panel = game.window.page.panel
    assert (panel.friends.chosen.name, panel.start.text()) == ("<b>Bo", "Play")
    assert "cannot read your name" not in game.text()


def test_a_first_invitation_asks_for_a_name_before_it_reaches_the_relay(game, bo):
    game.go_to("play")
    game.paste(bo.invite(terms()))
    assert game.play.part(FriendLine).meeting is None
    assert "cannot read your name" in game.text()
    game.guess("Ann")
    until_shown(game, bo, "invites you to play")


def test_the_terms_are_shown_and_can_be_declined(game, bo):
    join(
        game, bo, terms("colours:5x8", limit=12, best_of=3, hints=False, head_start=HeadStart(1, 2))
    )
    for term in ("Colours 5×8", "12 guesses each", "Best of 3", "No hints", "You: head start of 2"):
        assert term in game.text()
    game.click("Cancel")
    bo.until(lambda: bo.meeting.failure)
    assert bo.meeting.failure.reason is Reason.DECLINED
    assert not game.match.friends


def test_options_set_the_terms_and_are_remembered(game, bo):
    open_page(game)
    game.click("Race", "Words", "Invite")
    until_shown(game, bo, "Tell your friend")
    bo.join(game.window.page.code.text())
    bo.accept()
    bo.until(lambda: game.match.friends)
    assert (bo.match.way, str(bo.match.rules)) == (LIVE_RACE, "words")
    open_page(game)
    assert (game.button("Race").isChecked(), game.button("Words").isChecked()) == (True, True)


def test_a_race_shows_the_friends_scores_but_not_their_guesses(game, bo, spoken):
    begin(game, bo, terms("numbers:8", LIVE_RACE))
    play_round(game, bo, "01234567", "98765432")
    assert game.history_of(game.page.boards[1]) == []
    assert game.page.boards[1].view.history.rows[0].score == bo.match.boards[0].turns[0].score
    assert not any("9 8 7" in text for text in spoken)
    play_round(game, bo, "10234567", bo.match.rules.write(bo.match.boards[0].secret))
    assert "Bo wins" in game.text()
    assert game.history_of(game.page.boards[1])[0].startswith("98765432")


def join_with_a_new_list(game, bo):
    words = WordList.of("farm", "BÄR\nHOF\nTÜR\n")

    class Lists:
        named = with_version = staticmethod(lambda _: words)

    join(game, bo, terms("words:3@farm", lists=Lists))


def test_a_word_list_that_the_guest_lacks_is_offered_and_kept(game, bo, imported):
    imported("cat\ndog\n", "farm")
    join_with_a_new_list(game, bo)
    assert "its 3 words will be sent" in game.text()
    game.click("Accept")
    bo.until(lambda: bo.game)
    game.guess("tür")
    game.reopen()
    assert game.match.rules.write(game.match.boards[1].secret) == "TÜR"
    assert game.lists.imported() == {"farm": 2}


def test_opening_the_page_again_does_not_stop_a_word_list_from_being_kept(game, bo):
    join_with_a_new_list(game, bo)
    free = threading.Event()
    game.play.workers.files.start("other work", lambda _: free.wait(20), lambda _: None)
    game.click("Accept")
    bo.until(lambda: game.play.part(FriendLine).meeting.words)
    game.commands["friends"].trigger()
    free.set()
    bo.until(lambda: bo.game, seconds=20)


def test_a_guest_who_opened_the_page_again_can_still_try_another_code(game, bo):
    join(game, bo, terms())
    game.press("Ctrl+F")
    bo.meeting.cancel()
    until_shown(game, bo, "That did not work")
    game.click("Try another code")
    assert game.button("A friend far away").isChecked()
    assert game.window.page.findChild(PasteBox).field.text() == bo.meeting.code


def test_it_carries_on_after_a_restart_with_a_guess_made_meanwhile(game, bo):
    begin(game, bo)
    bo.close()
    bo.until(lambda: status(game) == "Bo is away")
    assert "After a restart, press Connect." in game.text()
    game.guess("5670")
    game.reopen()
    game.click("Connect")
    bo.come_back()
    bo.guess("4321")
    both_ready(game, bo)
    assert game.history == ["5670: 3 bulls, 0 cows"]
    assert [len(board.turns) for board in bo.match.boards] == [1, 1]


def test_a_game_put_aside_touches_no_network_until_it_is_carried_on(game, bo):
    begin(game, bo)
    game.press("Ctrl+2")
    bo.until(lambda: not bo.connected)
    assert not bo.match.over
    (aside,) = game.data.flow.put_aside
    game.data.settings.set(kind=aside.match.rules.kind)
    game.reopen()
    assert (status(game), game.play.part(FriendLine).exchange) == ("Not connected", None)
    game.click("Connect")
    bo.until(lambda: status(game) == "Connected")


def test_every_way_of_putting_a_game_aside_says_that_the_friend_can_claim_it(game, bo):
    def warns(answer):
        question = QApplication.activeModalWidget().text()
        game.answer(answer)
        return risk in question

    risk, cy = "they can claim the win", game.data.people.make_player(Person(7, "Cy", Avatar.FROG))
    begin(game, bo)
    game.press("Ctrl+2")
    assert ("Your game with Bo waits" in game.text(), risk in game.text()) == (True, False)
    game.chooser.resume(*game.data.flow.put_aside)
    play_round(game, bo, "0123", "0123")
    game.click("Leave")
    assert warns("Keep playing")
    game.press("Ctrl+2")
    assert risk in game.text()
    game.chooser.resume(*game.data.flow.put_aside)
    assert risk not in game.text()
    game.shell.reopen_wanted.emit(cy.id)
    assert (warns("Stay"), game.window.wants_reopening) == (True, False)
    game.window.close()
    assert (warns("Stay"), game.window.isVisible()) == (True, True)
    game.window.close()
    game.click("Finish later")
    assert not game.window.isVisible()
    game.reopen()
    assert (game.match.over, risk in game.text()) == (False, True)


def test_leaving_is_told_to_the_other_side(game, bo):
    begin(game, bo)
    play_round(game, bo, "0123", "0123")
    game.click("Leave")
    game.answer("Leave")
    bo.until(lambda: bo.match.over)
    assert (bo.match.winners, game.match.winners) == ((0,), (1,))
    assert "You left." in game.text()
    bo.until(lambda: not game.play.part(FriendLine).exchange)
    assert (status(game), "has not heard" in game.text()) == ("Ended", False)
    bo.close()
    bo.game = None
    begin(game, bo)
    bo.play(Abandon())
    until_shown(game, bo, "Bo has left, so this game does not count")
    game.look()
    game.click("New game")
    assert not game.match.friends


def test_a_friend_who_was_away_is_told_on_returning_that_the_player_left(game, bo):
    begin(game, bo)
    play_round(game, bo, "0123", "0123")
    bo.close()
    bo.until(lambda: status(game) == "Bo is away")
    assert "Not here" in game.text()
    assert "Thinking" not in game.text()
    game.click("Leave")
    game.answer("Leave")
    assert "Bo has not heard yet" in game.text()
    game.press("Ctrl+N")
    assert not game.match.friends
    bo.come_back()
    bo.until(lambda: bo.match.over)
    assert bo.match.winners == (0,)


def test_a_friend_who_leaves_is_said_to_have_done_so_once(game, bo):
    begin(game, bo)
    play_round(game, bo, "0123", "0123")
    bo.play(Abandon())
    until_shown(game, bo, "Bo gave up and left.")
    assert (status(game), game.window.windowTitle()) == ("Ended", "Duel – Bulls and Cows")
    game.go_to("settings")
    assert game.window.windowTitle() == "Bulls and Cows"


def test_a_resignation_that_crosses_leaving_reaches_the_record(game, bo):
    begin(game, bo)
    play_round(game, bo, "0123", "0123")
    bo.close()
    bo.play(GiveUp())
    game.click("Leave")
    game.answer("Leave")
    assert "Bo wins, for now" in game.text()
    game.press("Ctrl+N")
    bo.come_back()
    bo.until(lambda: bo.game.logs.delivered == len(bo.game.logs.own) and bo.game.logs.parted)
    assert "new result. You had both left or given up, so nobody wins. A draw." in game.text()
    assert bo.match.winners == ()
    assert game.table("Past games")[0][3] == "A draw"


def test_a_player_who_is_kept_waiting_claims_the_win(game, bo, monkeypatch, spoken):
    begin(game, bo)
    play_round(game, bo, "0123", "0123")
    game.guess("0124")
    bo.close()
    until_shown(game, bo, "you can claim the win in 5 minutes")
    assert not game.window.findChild(FriendBar).claim.isVisible()
    monkeypatch.setattr(exchange, "LONG_WAIT", 0)
    until_shown(game, bo, "Claim the win, or wait on")
    sounds = []
    monkeypatch.setattr(game.shell.sounds, "play", lambda sound, *_: sounds.append(sound))
    game.click("Claim the win")
    assert "Bo kept you waiting, so you claimed the win." in game.text()
    assert not game.chooser.in_progress
    assert "You win, for now" in game.text()
    assert ("Winner" in game.text(), game.play.state.is_good_news, sounds) == (False, None, [])
    bo.come_back()
    bo.until(lambda: bo.match.over and "You win!" in game.text())
    assert ("for now" in game.text(), sounds) == (False, [Sound.WIN])
    assert any("You win!" in text for text in spoken)
    assert (game.match.winners, bo.match.winners) == ((0,), (1,))


def test_the_record_marks_a_result_until_the_friend_has_confirmed_it(game, bo):
    def recorded():
        past = game.table("Past games")[0][3]
        game.click("League")
        said = game.window.findChild(LastGames).title.accessibleName()
        return past, said.partition(": ")[2], "for now" in game.text()

    begin(game, bo)
    play_round(game, bo, "0123", "0123")
    bo.close()
    game.click("Leave")
    game.answer("Leave")
    assert recorded() == ("Bo won, for now", "Bo won, for now", True)
    bo.come_back()
    bo.until(lambda: "Last games" in game.text() and "for now" not in game.text())
    assert recorded() == ("Bo won", "Bo won", False)


def test_a_rematch_with_a_friend_who_has_gone_is_called_off(game, bo, monkeypatch):
    monkeypatch.setattr(friend_line, "_REMATCH_WAIT", 0)
    begin(game, bo, terms(way=LIVE_RACE))
    play_round(game, bo, *[bo.match.rules.write(bo.match.boards[0].secret)] * 2)
    game.click("Rematch")
    assert not game.shell.commands["give_up"].isEnabled()
    bo.close()
    until_shown(game, bo, "Bo has gone, so the rematch is called off.")
    assert game.match.winners == ()


def test_a_rematch_can_be_given_up_once_the_friend_has_agreed(game, bo):
    begin(game, bo, terms(way=LIVE_RACE))
    play_round(game, bo, *[bo.match.rules.write(bo.match.boards[0].secret)] * 2)
    game.click("Rematch")
    bo.go_on()
    bo.until(game.shell.commands["give_up"].isEnabled)
    game.give_up()
    bo.until(lambda: game.match.winners == (1,) and bo.match.winners == (0,))


def test_a_player_who_looks_elsewhere_is_told_of_a_rematch(game, bo):
    begin(game, bo)
    play_round(game, bo, "5678", "0123")
    game.go_to("settings")
    bo.go_on()
    until_shown(game, bo, "Bo wants a rematch.")


def test_an_unfinished_game_of_protocol_1_says_what_became_of_it(game, bo):
    begin(game, bo)
    play_round(game, bo, "0123", "0123")
    game.press("Ctrl+2")
    (aside,) = game.data.flow.put_aside
    game.data.games.save(replace(aside, logs=replace(aside.logs, protocol=UNSET)))
    game.data.settings.set(kind=aside.match.rules.kind)
    game.reopen()
    until_shown(game, bo, "begun with an older release")
    assert (game.match.winners, game.play.part(FriendLine).exchange) == ((), None)


def lie(game, bo, own, friends, *score):
    """Bo's program writes its log by hand, and no longer listens."""
    game.guess(own)
    bo.game = replace(bo.game, logs=bo.game.logs.adding(Guessed(friends, ()), Scored(*score)))
    bo.exchange.send_news(bo.game)
    game.qtbot.waitUntil(lambda: game.match.board.pending is None or friends == "1234")
    game.look()


def test_a_false_score_is_named(game, bo):
    begin(game, bo)
    lie(game, bo, "5670", "1234", 0, 1)
    until_shown(game, bo, "Bo forfeits for a false score: your guess 1 should score 3 bulls")
    game.reopen()
    assert game.table("Past games")[0][3] == "You won"


def test_scores_that_no_code_fits_forfeit_at_once(game, bo):
    begin(game, bo)
    lie(game, bo, "0123", "0123", 0, 0)
    lie(game, bo, "4567", "0124", 0, 0)
    game.qtbot.waitUntil(lambda: "no code fits them all" in game.text(), timeout=30_000)
    game.settle()
    game.click("Review")
    game.settle()


def test_a_flood_forfeits(game, bo):
    begin(game, bo)
    for _ in range(1000):
        bo.exchange.say(Phrase.OOPS)
    until_shown(game, bo, "sent something against the rules")


def test_no_relay_and_a_mistyped_code_say_what_to_do(game):
    open_page(game)
    game.paste("7")
    assert "a number and two words" in game.text()
    game.click("Invite")
    game.qtbot.waitUntil(lambda: "blocks its port" in game.text(), timeout=30_000)
    game.click("Change the relay")
    field = game.window.page.findChild(RelayCard).field
    assert field.hasFocus()
    for typed, kept in (("no good", ""), ("school-pc", "ws://school-pc:4000/v1")):
        game.fill(field, typed)
        game.press("Return")
        assert game.data.computer.now.relay == kept
        assert ("is not a relay's address" in game.text()) == (not kept)


@pytest.mark.parametrize(
    ("way", "shown"),
    [("Play by message", "Live games go through"), ("Try again", "blocks its port")],
)
def test_with_no_relay_the_page_offers_other_ways(game, way, shown):
    open_page(game)
    game.click("Invite")
    game.qtbot.waitUntil(lambda: "need no relay" in game.text(), timeout=30_000)
    assert game.window.page.other_ways.isVisible()
    game.click(way)
    game.qtbot.waitUntil(lambda: shown in game.text(), timeout=30_000)


def test_outside_english_an_invitation_is_digits_that_a_friend_can_type(game, relay, bo):
    open_page(game)
    with speaking(Language.RUSSIAN):
        game.click("Invite")
        page = game.window.page
        game.qtbot.waitUntil(lambda: bool(page.meeting.code), timeout=30_000)
        page.refresh()
    assert page.code.text().replace("-", "").isdigit()
    bo.join(page.code.text())
    bo.until(lambda: bo.meeting.proposal)


def test_starting_and_opening_the_page_load_no_network_library():
    script = """
import sys
from bullscows_qt.app import launch
app = launch.make_application()
window = launch.make_window(launch.PlayerData(launch.store_path()))
window.shell.commands["friends"].trigger()
window.shut_down()
print(window.page.title.text(), {"twisted", "wormhole"} & set(sys.modules))
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ran.stdout == "Who is playing? set()\n", ran.stderr


def test_an_invitation_stays_open_while_the_host_looks_elsewhere(game, bo):
    open_page(game)
    game.click("Invite")
    until_shown(game, bo, "Tell your friend")
    code = game.window.page.code.text()
    game.go_to("settings")
    game.click("Show it")
    assert game.window.page.code.text() == code
    game.go_to("record")
    bo.join(code)
    bo.accept()
    until_shown(game, bo, "Hide a code for Bo")
    assert "is open" not in game.text()
    game.press("Ctrl+2")
    assert "Your game with Bo waits" in game.text()


def test_a_host_who_looks_elsewhere_is_told_that_the_friend_declined(game, bo):
    open_page(game)
    game.click("Invite")
    until_shown(game, bo, "Tell your friend")
    bo.join(game.window.page.code.text())
    game.go_to("record")
    bo.until(lambda: bo.meeting.proposal)
    bo.meeting.cancel()
    until_shown(game, bo, refusal_text(Refusal(Reason.DECLINED)))
    assert game.window.page.title.text() == "Your record"
    assert open_page(game).start.isVisible()


def test_a_slow_puzzle_does_not_break_off_a_meeting(game, bo, monkeypatch):
    made, real = threading.Event(), making.make_puzzle
    monkeypatch.setattr(making, "make_puzzle", lambda *given: made.wait(60) and real(*given))
    game.start_puzzle("easy")
    join(game, bo, terms())
    made.set()
    game.settle()
    assert "invites you to play" in game.text()


def test_the_loser_of_a_live_duel_finishes_their_code_and_the_friend_sees_nothing(game, bo):
    begin(game, bo, terms(best_of=3))
    play_round(game, bo, "0123", "1234")
    bo.until(lambda: game.play.state.may_finish)
    logs, theirs = game.data.flow.game.logs.own, bo.match
    assert ("5 6 7 8" in game.text(), game.page.board.header.code) == (False, None)
    game.click("Finish the code")
    game.guess("5670")
    bo.exchange.say(Phrase.NICE)
    until_shown(game, bo, "“Nice!”")
    assert (status(game), game.history[-1]) == ("Connected", "5670: 3 bulls, 0 cows")
    game.guess("5678")
    assert "You finished the code at guess 3." in game.text()
    assert (game.data.flow.game.logs.own, bo.match, game.match.winners) == (logs, theirs, (1,))
