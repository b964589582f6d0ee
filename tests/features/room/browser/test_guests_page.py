"""One file holds these, since each file would start a Chromium of its own."""

import json
from dataclasses import replace

import msgspec
from playwright.sync_api import expect

from bullscows_qt.features.room import admitting, playing
from bullscows_qt.features.room.guest_view import page_texts
from bullscows_qt.features.room.terms import Hider, RoomWay
from bullscows_qt.game.starting import size_with_list
from bullscows_qt.resources import resource
from bullscows_qt.rules import Kind, Rules
from bullscows_qt.rules.codes import TRAITS
from bullscows_qt.text.languages import LANGUAGES
from bullscows_qt.word_lists import lists
from bullscows_qt.word_lists.lists import WordList
from tests.support.guest_page import GuestPage
from tests.support.hosted_room import limit
from tests.support.spellings import WEEK, keep_list

HOSTILE = "<img src=x>\u05d0&amp;{a}"


def hide(host, secret):
    """The host begins the next round, with a code that the test knows."""
    room = host.do(playing.go_on)
    code = room.terms.rules.read(secret)
    host.do(lambda room: playing.hide(room, None, code, room.round.serial))


def plays(host, name, written):
    """Another guest guesses."""

    def guess(room):
        guest = id_of(room, name)
        code, row = room.terms.rules.read(written), len(room.board_of(guest).turns)
        return playing.guess(room, guest, code, room.round.serial, row)

    host.do(guess)


def id_of(room, name):
    return next(guest.id for guest in room.guests.values() if guest.name == name)


def codes_in(sent):
    if isinstance(sent, dict):
        own = [sent["code"]] if "code" in sent else []
        return own + codes_in(list(sent.values()))
    return [code for each in sent for code in codes_in(each)] if isinstance(sent, list) else []


def test_a_race_of_numbers_by_keyboard_alone(open_room, visit):
    host = open_room("numbers", hider=Hider.HOST, rounds=1, seconds=600)
    ann = visit(host.link, is_mobile=False, has_touch=False)
    expect(ann.page.get_by_role("textbox", name="Your name")).to_be_focused()
    ann.is_sound()
    ann.page.keyboard.type("Ann\n")
    ann.sees("Bull: right digit, right place.")
    ann.is_sound()
    host.guest("Bob")
    host.do(playing.go_on)
    expect(ann.voice).to_contain_text("Round 1 of 1. The host is hiding a code.")
    ann.page.evaluate("document.activeElement.blur()")  # As a screen reader's arrow keys do.
    host.do(lambda room: playing.hide(room, None, (4, 2, 7, 1), room.round.serial))
    expect(ann.voice).to_contain_text("If typing does nothing, press Tab.")

    ann.type("1374\n5689\n")
    expect(ann.rows).to_have_text(["1 3 7 4: 1 bull, 2 cows", "5 6 8 9: 0 bulls, 0 cows"])
    expect(ann.voice).to_contain_text("1 3 7 4: 1 bull, 2 cows. 9 guesses left")
    expect(ann.key("5")).to_have_accessible_name("5: Ruled out by a score of nothing")
    expect(ann.page.get_by_role("timer")).to_contain_text(":")

    host.do(lambda room: admitting.rename(room, id_of(room, "Ann"), "Annie"))
    ann.sees("Annie")
    expect(ann.voice).to_contain_text("Your name: Annie")

    ann.type("13")
    plays(host, "Bob", "9035")
    plays(host, "Bob", "4271")
    ann.sees("1 has cracked it")
    assert "cracked" not in ann.voice.text_content()
    ann.type("74\n")
    ann.sees("guess 1")
    ann.has_typed("1374")
    ann.press("Home", "ArrowRight", "0", "End", "Backspace", "2")
    ann.has_typed("1072")
    expect(ann.rows.first).to_contain_text("Yours would get 2 bulls")
    ann.sees("Yours cannot be the code. If yours were the code, row 1 would get 2 bulls")
    expect(ann.rows.last).to_contain_text("Fits")
    ann.press("Control+p", "0", "2", "2", "Escape")
    expect(ann.key("0")).to_have_accessible_name("0: out")
    expect(ann.key("2")).to_have_accessible_name("2: in")
    ann.is_sound()

    sent = json.dumps(ann.heard)
    assert "4 2 7 1" not in sent and "9 0 3 5" not in sent
    assert {tuple(code) for code in codes_in(ann.heard)} == {
        (1, 3, 7, 4),
        (5, 6, 8, 9),
        (1, 0, 7, 4),
        (1, 0, 7, 2),
    }

    ann.press("Escape", "Tab", "ArrowRight", "ArrowRight", "ArrowRight", "Enter", "Tab", "Tab")
    expect(ann.button("Delete")).to_be_focused()
    ann.type("271\n")
    ann.sees("You earned 8 points.")
    expect(ann.rows.last).to_have_text("4 2 7 1: 4 bulls, 0 cows")
    expect(ann.page.get_by_role("heading", name="You cracked it at guess 3.")).to_be_focused()
    ann.is_sound()
    host.do(playing.go_on)
    ann.sees("Second place!")
    expect(ann.voice).to_contain_text("1. Bob: 9 points. 2. Annie: 8 points")
    ann.sees("It cracked round 1 at guess 3.")
    ann.is_sound()
    host.hosting.close()
    ann.sees("The host has closed the room.")
    ann.sees("Second place!")


def test_a_party_of_colours_by_touch_in_which_guests_hide(open_room, visit):
    host = open_room("colours", way=RoomWay.PARTY, hider=Hider.GUESTS, rounds=2)
    ann = visit(host.link).join("Ann")
    host.guest(HOSTILE)
    host.guest("Cy")
    host.do(playing.go_on)
    ann.tap("red dot", "red dot", "blue diamond", "white cross")
    ann.is_sound()
    ann.button("Hide it").tap()
    ann.sees("They are guessing your code.")
    plays(host, HOSTILE, "RBGG")
    expect(ann.rows).to_contain_text([HOSTILE])
    expect(ann.rows).to_contain_text(["1 bull, 1 cow"])
    expect(ann.voice).to_contain_text("1 bull, 1 cow")
    assert ann.page.locator("img[src=x]").count() == 0
    ann.is_sound()
    plays(host, "Cy", "RRBW")
    ann.sees("Cy cracked it in 2")

    host.do(playing.go_on)
    ann.sees("to hide a code.")
    ann.is_sound()
    host.do(lambda room: playing.hide(room, room.round.hider, (1, 1, 2, 2), room.round.serial))
    ann.sees("Waiting for Cy to guess.")
    ann.has_typed("____")
    ann.tap("yellow triangle", "purple star", "green square", "green square")
    expect(ann.button("Guess")).to_be_disabled()
    plays(host, "Cy", "RRBB")
    expect(ann.voice).to_contain_text("Your turn.")
    ann.button("Pencil").tap()
    ann.tap("purple star")
    ann.button("Pencil").tap()
    expect(ann.key("purple star")).to_have_accessible_name("purple star: out")
    ann.places.nth(1).tap()
    ann.tap("yellow triangle")
    ann.is_sound()
    ann.button("Guess").tap()
    ann.sees("You earned 1 point.")


def test_a_screen_reader_is_given_none_of_a_secret(open_room, visit):
    host = open_room("numbers", way=RoomWay.RACE, hider=Hider.GUESTS)
    ann = visit(host.link).join("Ann")
    host.guest("Bo")
    host.do(playing.go_on)
    ann.sees("Your turn to hide")
    ann.type("7787")
    ann.press("Home", "Enter")
    expect(ann.voice).to_contain_text("That has a repeat")
    expect(ann.voice).to_contain_text("Place 1: hidden")
    ann.has_typed(["hidden"] * 4)
    assert {"7", "8"}.isdisjoint(ann.voice.text_content())
    ann.press("Escape")
    ann.has_typed("____")
    ann.type("7689\n")
    ann.sees("They are guessing your code.")
    assert {"6", "7", "8", "9"}.isdisjoint(ann.voice.text_content())
    expect(ann.page.locator("#secret").get_by_role("img")).to_have_accessible_name("hidden")


def test_together_in_russian_words_with_an_animal_name(open_room, visit):
    host = open_room("words@ru", way=RoomWay.TOGETHER, hider=Hider.HOST)
    host.do(lambda room: admitting.give_animal_names(room, True))
    guest = visit(host.link, locale="ru-RU")
    guest.sees("В этой комнате тебя зовут так же")
    expect(guest.voice).to_contain_text("В этой комнате тебя зовут так же")
    expect(guest.page.get_by_role("textbox")).to_have_count(0)
    guest.page.get_by_role("radio", name="Панда").tap()
    guest.button("Войти").tap()
    guest.sees("Ты в игре, Панда 1!")
    guest.page.get_by_role("combobox").select_option("en")
    guest.sees("You are in, Panda 1!")

    guest.sees("Word list: Russian")

    hide(host, "РУКА")
    expect(guest.page.locator("#board")).to_contain_text("Word list: Russian")
    guest.sees("Panda 1")
    guest.tap(*"КУСТ")
    guest.button("Suggest").tap()
    guest.sees("Your suggestion")
    host.do(lambda room: playing.pick(room, *room.round.suggestions.values()))
    expect(guest.rows).to_have_text(["К У С Т: 1 bull, 1 cow"])
    expect(guest.key("К")).to_have_accessible_name("К: tried")
    for key in "слёт":
        guest.page.dispatch_event("body", "keydown", {"key": key})
    guest.has_typed("СЛЕТ")
    guest.press("Escape")
    guest.tap(*"СТОЛ")
    guest.button("Suggest").tap()
    guest.sees("It does not fit every row.")
    guest.is_sound()
    guest.tap(*"РУКА")
    guest.button("Suggest").tap()
    expect(guest.page.get_by_role("img", name="Р У К А")).to_be_visible()
    host.do(lambda room: playing.pick(room, *room.round.suggestions.values()))
    guest.sees("You earned 2 points.")


def test_refusals_at_the_door_lose_nothing_typed(open_room, visit):
    host = open_room()
    host.guest("Bob")
    pin = host.room.pin
    guest = visit(host.link.partition("?")[0])
    pin_box, name_box = (guest.page.get_by_role("textbox", name=n) for n in ("PIN", "Your name"))
    expect(guest.button("Join")).to_be_in_viewport(ratio=1)
    name_box.fill("bob")
    guest.button("Join").tap()
    guest.sees("Type the six digits")
    pin_box.fill(f"{(int(pin) + 1) % 10**6:06}")
    expect(pin_box).to_have_attribute("aria-invalid", "true")
    for part in (pin_box, guest.page.get_by_role("alert"), guest.button("Join")):
        expect(part).to_be_in_viewport(ratio=1)
    guest.is_sound()
    pin_box.fill(f"{pin[:3]} {pin[3:]}")
    guest.button("Join").tap()
    expect(guest.page.get_by_role("alert")).to_contain_text("bob")
    expect(name_box).to_be_focused()
    guest.page.reload()
    expect(name_box).to_have_value("bob")
    guest.join("Ann")
    assert [each.name for each in host.room.seated] == ["Bob", "Ann"]

    guest.page.evaluate("localStorage.token = JSON.stringify('a seat in a room that has gone')")
    guest.page.goto(host.link)
    guest.join("Cy").sees("You are in, Cy!")


class Wire:
    """It stands between the page and the host, and can lose what either sends."""

    def __init__(self):
        self.losing, self.sent, self.page_end = None, [], None
        self.loses_next = None
        """The next socket loses this from its start."""

    def lay(self, page):
        page.clock.install()
        page.route_web_socket("**/play", self._connect)

    def _connect(self, page_end):
        self.losing, self.page_end = self.loses_next, page_end
        host_end = page_end.connect_to_server()

        def to_host(message):
            self.sent.append(json.loads(message)["type"])
            if self.losing != "all":
                host_end.send(message)

        page_end.on_message(to_host)
        host_end.on_message(lambda message: self.losing or page_end.send(message))


def test_nothing_is_lost_to_a_reload_a_dead_socket_a_removal_or_a_stopped_host(open_room, visit):
    host, wire = open_room("numbers", hider=Hider.HOST), Wire()
    ann = visit(host.link, wire.lay).join("Ann")
    hide(host, "4271")
    ann.type("13")
    ann.key("9").click(button="right")
    ann.page.reload()
    ann.has_typed("13__")
    expect(ann.key("9")).to_have_accessible_name("9: out")

    # The guess is lost, and nothing says that the socket has died.
    wire.losing = "all"
    ann.type("74\n")
    ann.has_typed("1374")
    ann.page.clock.run_for(10_500)
    expect(ann.rows).to_have_count(1)
    assert wire.sent.count("guess") == 2

    # Its answer is lost, and the page is reloaded.
    wire.losing = "answers"
    ann.type("5680\n")
    ann.has_typed("5680")
    host.until(lambda view: sum(len(each.turns) for each in view.round.boards.values()) == 2)
    ann.page.reload()
    expect(ann.rows).to_have_count(2)
    ann.has_typed("____")

    ann.type("42")
    host.do(lambda room: admitting.remove(room, id_of(room, "Ann")))
    ann.sees("The host has taken you out of the room.")
    ann.is_sound()
    host.do(lambda room: admitting.let_back(room, id_of(room, "Ann")))
    ann.has_typed("42__")

    with host.stopped():
        ann.sees("Reconnecting…")
        ann.type("71\n")
    ann.sees("You cracked it at guess 3.")
    expect(ann.page.locator("#offline")).to_be_hidden()


def test_a_page_with_no_view_says_so_and_one_that_wakes_connects_at_once(open_room, visit):
    host, wire = open_room("numbers", hider=Hider.HOST), Wire()
    ann = visit(host.link, wire.lay).join("Ann")
    hide(host, "4271")
    wire.loses_next = "answers"
    ann.page.reload()
    expect(ann.page.get_by_role("status")).to_have_text("Connecting…")
    expect(ann.page.get_by_role("status")).to_be_visible()
    wire.loses_next = None
    ann.page.clock.run_for(10_500)
    ann.has_typed("____")
    expect(ann.page.get_by_role("status")).to_be_hidden()

    # With the page's clock stopped, only the event can bring the socket back.
    ann.page.clock.pause_at(ann.page.evaluate("Date.now()") / 1000 + 2)
    for row, (target, event) in enumerate((("window", "online"), ("document", "visibilitychange"))):
        wire.page_end.close()
        ann.type(f"123{row + 4}\n")
        ann.has_typed(f"123{row + 4}")
        expect(ann.rows).to_have_count(row)
        ann.page.evaluate(f"{target}.dispatchEvent(new Event('{event}'))")
        expect(ann.rows).to_have_count(row + 1)


def test_a_tab_too_many_says_so_and_leaves_the_row_to_the_others(open_room, visit, monkeypatch):
    limit(monkeypatch, most_tabs=1)
    host = open_room("numbers", hider=Hider.HOST)
    first = visit(host.link).join("Ann")
    hide(host, "4271")
    first.type("13")
    second = GuestPage(first.page.context.new_page(), host.link)
    first.sees("too many tabs")
    expect(first.button("Guess")).to_be_hidden()
    second.has_typed("13__")
    first.page.reload()
    second.sees("too many tabs")
    second.page.close()
    assert first.page.evaluate("JSON.parse(localStorage.work).draft.cells") == [1, 3, None, None]
    first.is_sound()


def test_twelve_letters_from_right_to_left_fit_the_smallest_phone(open_room, visit, monkeypatch):
    monkeypatch.setattr(lists, "LENGTHS", range(3, 13))
    monkeypatch.setitem(TRAITS, Kind.WORDS, TRAITS[Kind.WORDS]._replace(lengths=range(3, 13)))
    secret, other = "אבגדהוזחטיכל", "בגדהוזחטיכלא"
    rules = Rules.of_words(12, WordList.of("עברית", f"{secret}\n{other}"))
    host = open_room(hider=Hider.HOST)
    host.do(lambda room: playing.change_terms(room, replace(room.terms, rules=rules)))
    ann = visit(host.link).join("Ann")
    hide(host, secret)
    ann.type("o")
    expect(ann.places.first).to_have_attribute("aria-label", "Place 1: O")
    ann.press("Backspace")
    ann.tap(*other)
    ann.button("Guess").tap()
    expect(ann.rows).to_contain_text(["0 bulls, 12 cows"])
    ann.tap(*secret[:2])
    ann.press("Home", "ArrowLeft")
    expect(ann.places.nth(1)).to_have_attribute("aria-current", "true")
    for code in (ann.places, ann.rows.locator(".peg")):
        assert code.first.bounding_box()["x"] > code.last.bounding_box()["x"]
    ann.is_sound()


def test_the_longest_code_and_a_large_alphabet_fit_the_smallest_phone(open_room, visit):
    host = open_room("numbers:10", hider=Hider.HOST)
    ann = visit(host.link).join("W" * 20)
    ann.fits_the_screen()
    hide(host, "0123456789")
    ann.type("".join(f"{'1234567890'[n:]}{'1234567890'[:n]}\n" for n in range(8)) + "9876543210")
    expect(ann.rows).to_contain_text(["0 bulls, 10 cows"] * 8)
    expect(ann.rows.last).to_contain_text("Fits")
    expect(ann.rows.last).to_be_in_viewport(ratio=0.9)
    ann.is_sound()

    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÉÍÓÚÝÞÆÖÐČŘŠŽĚŮ"
    words = sorted(letters[start : start + 6] for start in range(0, 42, 6))
    rules = Rules.of_words(6, WordList.of("large", "\n".join(words)))
    host.do(playing.end_game)
    host.do(playing.go_on)
    host.do(lambda room: playing.change_terms(room, replace(room.terms, rules=rules)))
    hide(host, "ABCDEF")
    ann.tap(*"ČŘŠŽĚŮ")
    ann.button("Guess").tap()
    expect(ann.rows).to_have_text(["Č Ř Š Ž Ě Ů: 0 bulls, 0 cows"])
    ann.fits_the_screen()
    expect(ann.button("Guess")).to_be_in_viewport(ratio=1)


def test_the_page_and_all_that_it_can_load_weigh_under_200_kb():
    files = [*resource("room").iterdir(), *resource("art").glob("*.svg")]
    files += resource("art", "faces").iterdir()
    texts = max(len(msgspec.json.encode(page_texts(language))) for language in LANGUAGES)
    assert texts + sum(each.stat().st_size for each in files) < 200_000


def test_the_word_bank_fills_rows_of_each_length(open_room, visit):
    host = open_room()
    keep_list(host.person.store, ["CAT", "SCHOOL", "NEIGHBOURING"])
    size = size_with_list(host.person.data.lists, host.room.terms.rules, "week")
    terms = replace(host.room.terms.with_size(size), word_bank=True)
    host.do(lambda room: playing.change_terms(room, terms))
    ann = visit(host.link).join("Ann")
    for number in (1, 2, 3):
        room = host.do(playing.go_on)
        word = room.rules.write(room.round.secret)
        ann.sees(f"Cracked: {number - 1} of 3")
        ann.button("SCHOOL" if word == "CAT" else "CAT").tap()
        ann.sees("That word does not have as many letters as the row.")
        ann.button(word).tap()
        ann.has_typed(word)
        if word == "NEIGHBOURING":
            ann.is_sound()
        ann.press("Enter")
        host.until(lambda view: view.round.over)
    ann.sees("All 3 words are cracked!")


def test_on_a_phone_the_word_bank_is_one_line(open_room, visit):
    host = open_room()
    keep_list(host.person.store, WEEK)
    size = size_with_list(host.person.data.lists, host.room.terms.rules, "week")
    terms = replace(host.room.terms.with_size(size), word_bank=True)
    host.do(lambda room: playing.change_terms(room, terms))
    ann = visit(host.link).join("Ann")
    host.do(playing.go_on)
    ann.sees("Cracked: 0 of 20")
    boxes = [ann.button(word).bounding_box() for word in WEEK]
    assert len({box["y"] for box in boxes}) == 1
    assert ann.page.locator("#word-bank").bounding_box()["width"] <= ann.page.viewport_size["width"]
    expect(ann.page.locator("#board-word-list")).to_be_hidden()
