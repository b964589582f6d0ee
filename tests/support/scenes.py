"""Every page, dialog and ending, reached as a player would reach it."""

from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from bullscows_qt import today
from bullscows_qt.features.coach.coach import Coach, Rung
from bullscows_qt.features.daily.codes import daily
from bullscows_qt.features.friends.friend_line import FriendLine
from bullscows_qt.features.friends.identity import identified
from bullscows_qt.features.friends.kept_friends import KeptFriends
from bullscows_qt.features.friends.links import Attempt, Link
from bullscows_qt.features.friends.messages import Phrase, Proposal, write_message
from bullscows_qt.features.friends.network.events import (
    Caller,
    Failed,
    Invited,
    Met,
    Received,
    State,
    Welcomed,
)
from bullscows_qt.features.friends.network.invitations import EXAMPLE
from bullscows_qt.features.friends.qt import far_away
from bullscows_qt.features.friends.terms import Terms
from bullscows_qt.features.people.qt.who_dialog import WhoDialog
from bullscows_qt.features.records.qt.data_files import DataFiles
from bullscows_qt.game.moves import HandOver, TakeHelp
from bullscows_qt.game.players import Location, Player
from bullscows_qt.game.setup import HeadStart
from bullscows_qt.game.starting import solo
from bullscows_qt.game.way import Help
from bullscows_qt.game.ways import DUEL_WITH_FRIEND, PARTY, RACE
from bullscows_qt.progress import unwatched
from bullscows_qt.qt.appearance import USUAL_SIZE, least_size
from bullscows_qt.rules import Reason, Refusal, parse_rules
from bullscows_qt.storage.backup import back_up
from bullscows_qt.text.joining import with_commas
from bullscows_qt.text.language import tr
from tests.support.friends import KEY, Wire, Wired, terms
from tests.support.journey_pupil import answer, open_step, play_perfectly
from tests.support.list_dialogs import front, import_file, paste_words
from tests.support.matches import SECRET, ready
from tests.support.played_rooms import small_class
from tests.support.projector import room_scenes

SIZES = {
    "smallest": (least_size(1).toTuple(), 100),
    "usual": (USUAL_SIZE.toTuple(), 100),
    "1920x1080": ((1920, 1080), 100),
    "200-per-cent": ((1366, 728), 200),
}
"""A window's size and a text size. The last is a screen of 1366 by 768, less a title bar."""


def scenes(game):
    """Sets up each scene in turn on one window, and yields its name while it is on show."""
    for scene in (
        _first_sight,
        _endings,
        _keyboards,
        _boards,
        _riddles,
        _with_others,
        _far_away,
        _journey,
        _pages,
        _dialogs,
        _past_rooms,
        _importing,
        _people,
        room_scenes,
    ):
        for name in scene(game):
            game.settle()
            yield name
            if dialog := QApplication.activeModalWidget():
                dialog.close()
                if not QApplication.activeModalWidget():
                    game.activate()


def _first_sight(game):
    yield "first screen"
    game.go_to("record")
    yield "empty record"
    game.go_to("daily")
    yield "daily, unplayed"
    game.pick(game.window.page.language, tr("Portuguese"))
    yield "daily, in Portuguese"


def _riddles(game):
    game.run(game.commands["riddle"])
    yield "a riddle, not begun"
    game.guess("682=10", "614=01", "206=02", "738=00", "780")
    yield "a riddle's clue, being scored"
    game.guess("2?")
    yield "a riddle with no answer"
    game.press("Ctrl+Z")
    game.guess("0?")
    yield "a riddle that is ready"
    game.click("Solve it")
    yield "a riddle on the board"
    game.win()
    yield "a riddle solved"
    game.click("Another riddle", "Words")
    game.guess("COIN=01", "TEAL=12")
    yield "a riddle in words"
    game.press("Escape")


def _keyboards(game):
    for language, secret, guess in (
        ("de", "GROẞ", "GRÜN"),
        ("fr", "LUNE", "NUIT"),
        ("ru", "РУКА", "КРАЙ"),
    ):
        game.start(f"words@{language}", secret).guess(guess)
        yield f"keyboard, {language}"


def _boards(game):
    game.start("numbers", "3172").guess("1234", "5680", "1357")
    game.type("2174")
    game.click_peg(0, 0)
    yield "numbers, with the rows' answers"
    game.press("Ctrl+E")
    game.type("123")
    yield "pretending, with a row that breaks"
    game.click("Wipe them", "One of these")
    game.type("90")
    game.press("Return")
    game.type("57")
    yield "the pencil, with a group"
    game.press("Esc")
    game.click("Coach")
    yield "numbers, with the coach and notes"
    game.settle()
    game.click("Coach")
    yield "the coach's reasoning"
    game.start("numbers", "8713").guess("1234", "5273", "9543")
    game.follow_the_coach(until=tr("Move {number} of {count}").format(number=3, count=3))
    yield "the coach pretends"
    game.start("numbers", "9165").guess("1234", "5678")
    game.play.part(Coach).go_to(Rung.BUILD)
    game.type("2590")
    yield "building a guess, the digits"
    game.press("Escape")
    game.type("5269")
    game.settle()
    game.click("Now the places")
    game.type("5")
    yield "building a guess, the places"
    game.start("numbers", "1239").guess("1234", "1235")
    game.play.part(Coach).go_to(Rung.BUILD)
    yield "telling codes apart"
    game.start("words", "HEAT").guess("COIN", "TEAL", "LATE")
    game.press("Ctrl+P")
    game.type("eeaatt")
    game.press("Ctrl+P")
    yield "words, with notes"
    game.set(clock=True)
    game.start("colours", "GBBR", limit=4).guess("RRYG", "BPWW", "YYPP")
    game.click("Hint")
    yield "colours, the last guess"
    game.set(clock=False)
    game.start("numbers:10", "9876543210", limit=30)
    game.guess(*("0123456789"[turn:] + "0123456789"[:turn] for turn in range(10)))
    yield "the longest code"
    game.set_up("computer")
    yield "scoring the computer"


def _endings(game):
    game.set(show_rules=False)
    game.start("numbers", "3172").guess("1234", "5678", "1357", "2173", "9054", "3172")
    yield "a win"
    game.click("Share")
    yield "sharing"
    game.click("Review")
    yield "review"
    game.press("Up", "Up")
    game.click("Details")
    yield "a review's details"
    game.click("Details")
    game.press("Down")
    game.click("Try another guess")
    game.guess("1289")
    yield "another guess graded"
    game.click("Done", "Watch a rival")
    game.settle()
    game.press(*["Return"] * 4)
    yield "a rival's replay"
    game.start("numbers", "3172").guess("1234", "1356", "3172")
    yield "a lucky win"
    game.start("colours", "GBBR", limit=3).guess("RRYG", "BPWW", "YYPP")
    yield "a loss"
    game.start_puzzle("medium")
    game.settle()
    yield "a puzzle"
    game.start_puzzle("hard")
    yield "a puzzle that waits"
    game.play.controller.take_help(Help.NUDGE)
    game.win()
    yield "a puzzle solved"
    game.click("Solution")
    yield "a puzzle's solution"
    game.press("Escape")


def _with_others(game):
    # Perfect never tries one colour alone this early, so the duel outlasts the next guess.
    game.set_up("duel", "Colours", level="Perfect", series=1).guess("GGGG")
    game.miss()
    game.settle()
    yield "a duel"
    game.click("Hint")
    yield "a duel, with a hint"
    game.press("Escape")
    game.win()
    yield "a duel's ending"
    game.set_up("versus", "Words", sides=["Wolfgang-Alexander", "שרה"], teams=["Ann, Bo", ""])
    yield "hiding a code"
    game.guess("HEAT", "COIN", "TEAL", "LUMP")
    yield "a duel in words"
    game.guess("COIN", "TEAL")
    yield "a code to finish"
    game.set_up("party", party="Ann, Bo, Cyprian, Dee, Eve, Flo, Gus, Hal", target=0)
    for _ in range(3):
        game.miss()
    yield "a party"
    game.win()
    yield "a party's round"
    game.click("Review")
    yield "a party's review"
    game.press("Escape")
    game.set_up("race", "Colours", party="Ann, Bo, Cy", target=0)
    game.click("Show my board")
    game.miss()
    game.win()
    yield "a race, handing over"
    for _ in range(8):
        while game.play.state.shows_result:
            game.press("Return")
        if game.match.player.name != "Bo":
            game.miss()
        game.win()
    yield "a race's podium"


def _far_away(game):
    """With a wire in the place of the relay."""
    wire, setup = Wire(), terms("colours", best_of=3, head_start=HeadStart(1, 1))
    game.play.part(FriendLine).new_line = lambda hosting: wire

    def hear(*events):
        for event in events:
            game.play.part(FriendLine)._handle(wire, event)
        game.look()

    def deliver():
        while wire.out or bo.out:
            while wire.out:
                bo.receive(Received(wire.out.popleft()))
            while bo.out:
                hear(Received(bo.out.popleft()))

    game.run(game.commands["friends"])
    game.fill(game.window.page.panel.name, "Ann")
    yield "a friend far away"
    game.click("Invite")
    hear(Welcomed("Please be kind to this relay."), Invited("417-breakfast-umbrella"))
    yield "an invitation"
    hear(Failed(Refusal(Reason.NO_RELAY, text="ws://school-pc:4000/v1")))
    yield "no relay"
    game.click("Back")
    game.paste(EXAMPLE)
    offer = write_message(Proposal("Wolfgang-Alexander", Terms.of(setup)))
    hear(Met(KEY, Caller("Wolfgang-Alexander", "dog")), State.CONNECTED, Received(offer))
    yield "terms to accept"
    wire.out.clear()
    game.click("Accept")
    bo = Wired(setup, hosting=True)
    bo.hide("RRYG")
    game.guess("GBBR")
    for own, friends in (("BPWW", ""), ("RYYW", "GGRP"), ("", "GRBW")):
        deliver()
        game.guess(*filter(None, [own]))
        if friends:
            bo.guess(friends)
    bo.exchange.say(Phrase.MUST_GO)
    deliver()
    yield "a live duel"
    hear(State.WAITING)
    yield "a friend who is away"
    wire.out.clear()
    hear(State.CONNECTED)
    bo.connect()
    game.guess("RRYG")
    deliver()
    yield "a live duel's ending"
    bo.go_on()
    game.click("Next round")
    bo.hide("RRYG")
    game.guess("GBBR")
    for guess in ("GGRP", "GGRW"):
        deliver()
        if bo.match.waits_for is Location.HERE:
            bo.guess(guess)
        deliver()
        game.guess(guess)
    deliver()
    if game.match.waits_for is Location.HERE:
        game.guess("BPWW")
    hear(State.WAITING)
    yield "a wait for a claim"
    game.play.part(FriendLine).exchange._wait_began = 0
    hear(State.CONNECTING)
    yield "a win to claim"
    game.click("Claim the win")
    yield "a win that was claimed"
    for name in ("Wolfgang-Alexander", "Bo"):
        friend = identified(name, name, game.data.people)
        game.data.record(KeptFriends).keep(friend, bo.game.logs)
        game.data.people.give_friend_a_face(friend, "rabbit" if name == "Bo" else "dog")
    game.run(game.commands["friends"])
    game.click(next(iter(game.window.page.panel.friends.faces.values())))
    yield "friends to play again"
    game.play.part(FriendLine).new_line = lambda hosting: Wire()
    game.click(game.window.page.panel.start)
    yield "waiting for a friend"
    played = solo(parse_rules("numbers"), (3, 1, 7, 2))
    attempt = Attempt("Bo", ((1, 2, 3, 4), (5, 6, 7, 8), (3, 1, 7, 2)))
    far_away.open_sent(game.shell, Link(played, attempt))
    game.guess("0123")
    yield "a score to beat"
    game.guess("3172")
    yield "a challenge's ending"
    game.click("Send a reply")
    yield "a reply"


def _journey(game):
    steps = {
        "bulls": "scoring",
        "what-is-left": "marking",
        "easy-puzzle": "solving",
        "letters-left": "letters",
        "ask-something-new": "picking",
    }
    for step, name in steps.items():
        open_step(game, step)
        yield f"lesson, {name}"
        answer(game, right=False)
        yield f"lesson, {name}, answered"
    open_step(game, "cows")
    for _ in range(3):
        game.click(game.window.page.main)
        answer(game)
    yield "lesson, three stars"
    game.click("Next step")
    play_perfectly(game)
    yield "a lesson's game, won"
    open_step(game, "look-and-reason")
    yield "a lesson's game"
    game.click("Back")
    yield "journey"
    game.go_to("puzzles")
    yield "puzzles"
    game.click("Retry slips")
    yield "a slip"
    game.record_tab("Techniques")
    yield "techniques"
    game.run(game.commands["players"])
    yield "players"


def _rivalry(game):
    three, nudge = (Player("Ann"), Player("Wolfgang-Alexander"), Player("Cy")), TakeHelp(Help.NUDGE)
    three = replace(three[0], person=game.data.profile), *three[1:]
    game.chooser.start(ready(DUEL_WITH_FRIEND, SECRET, "1234", players=three[:2]))
    racing = (SECRET, HandOver(), SECRET, HandOver(), SECRET)
    game.chooser.start(ready(RACE, *racing, players=three))
    won, lost, neither = (SECRET,), ("1234", SECRET), ("1234", "5678", SECRET)
    for moves in (lost, won, ("1234", nudge, SECRET), neither, (nudge, *won), lost, lost):
        game.chooser.start(ready(PARTY, *moves, players=three))
    game.rivalry(with_commas(["Wolfgang-Alexander", tr("Guest")]))


def _pages(game):
    game.go_to("daily")
    for _ in range(3):
        game.press("Return")
        game.win()
    game.press("Return")
    game.miss()
    yield "the day's last daily"
    yesterday = today.now().date() - timedelta(1)
    game.play.start_shared(daily(parse_rules("words"), yesterday).with_origin(on_time=True))
    game.go_to("daily")
    yield "daily"
    game.lobby("solo")
    yield "just me"
    game.lobby("duel")
    yield "me and a rival"
    game.run(game.commands["in_progress"])
    yield "games in progress"
    game.go_to("record")
    yield "record"
    game.record_tab("Past games")
    yield "past games"
    _rivalry(game)
    yield "league"
    game.rivalry(tr("Pip"))
    yield "league, a first duel"
    game.go_to("settings")
    yield "settings"
    game.run(game.commands["keys"])
    yield "keys"
    game.run(game.commands["how_to_play"])
    yield "how to play"
    game.run(game.commands["about"])
    yield "about"
    game.go_to("journey")
    game.click("Guide")
    yield "guide"
    game.start("numbers", "3172").guess("1234", "5678")
    game.press("Ctrl+L")
    yield "codes that fit"


def _dialogs(game):
    game.press("Escape")
    game.start("colours", "GBBR").guess("RRYG")  # Colours has the most fields.
    game.dialog(game.commands["print_sheets"])
    yield "print sheets"
    game.click(game.lobby("race").add)
    yield "adding someone"
    game.click(game.window.page.panel.ways.cards[-1])
    game.change()
    yield "the options of a team duel"
    game.press("Escape")
    game.press("Ctrl+1")
    for name in ("challenge", "word_lists", "new_game"):
        game.dialog(game.commands[name])
        yield name.replace("_", " ")


def _importing(game):
    table = (
        "rank,word,meaning\n1,café,coffee\n2,lune,moon\n3,bébé,baby\n4,étoile,star\n5,où,where\n"
    )
    lists = game.dialog(game.commands["word_lists"])
    with TemporaryDirectory() as folder:
        Path(folder, "Mots.csv").write_text(table, "utf-8")
        import_file(game, Path(folder, "Mots.csv"))
        game.click("More options")
        yield "an import's preview"
    editor = paste_words(game, "heat, coin, teal, noon, ox, accidentally")
    yield "pasted words"
    game.click(QApplication.activeModalWidget().defaultButton(), editor.start)
    front(game)
    game.click(lists.edit)
    game.settle()
    yield "editing a list"
    game.click(lists.join)
    yield "joining lists"
    yield "a player's lists"


def _past_rooms(game):
    game.activate()
    small_class(game.play.data).close()
    game.record_tab("Rooms")
    yield "past rooms"
    game.click("Results")
    yield "a room's results"


def _people(game):
    game.activate()
    game.add_player("Ann", "Frog")
    yield "players and guests"
    page = game.window.page
    game.click(f"Cy: {tr('Make a player')}")
    game.fill(QApplication.activeModalWidget().name, "Ann")
    yield "a guest becomes a player"
    game.click(game.button(f"Cy: {tr('Edit')}", within=page), "Same person as…")
    game.pick(QApplication.activeModalWidget().other, 1)
    yield "joining two people"
    with TemporaryDirectory() as folder:
        back_up(game.store, Path(folder, "Family.bcbackup"), unwatched)
        game.add_player("Grandad")
        DataFiles(game.shell).offer_backup(Path(folder, "Family.bcbackup"))
        yield "restoring"
    WhoDialog(game.shell).open()
    yield "who is playing now"
    game.set_up("versus", sides=["Ann", "Ann"])
    yield "a duel of namesakes"
    game.lobby("party")
    game.click("Words")
    yield "us, at this computer"
