import unicodedata
from dataclasses import replace

import msgspec
import pytest

from bullscows_qt.features.room import admitting, playing
from bullscows_qt.features.room.guest_symbols import symbols_of
from bullscows_qt.features.room.guest_view import GuestViews, checked, page_texts
from bullscows_qt.features.room.terms import Hider, RoomTerms, RoomWay
from bullscows_qt.game.people import Avatar
from bullscows_qt.rules import Refusal, parse_rules
from bullscows_qt.rules.notation import parse_symbols
from bullscows_qt.text.languages import LANGUAGES, Language

NUMBERS = parse_rules("numbers")


def begun(names="Ann Bob", secret="4271", **terms):
    """Gives a room in its first round, and its guests."""
    room = admitting.new_room(RoomTerms(NUMBERS, 10, hider=Hider.HOST, rounds=1, **terms))
    for name in names.split():
        room = admitting.join(room, name, name, Avatar.CAT)
    return playing.hide(playing.go_on(room), None, NUMBERS.read(secret), 0), *room.guests


def guessed(room, guest, codes):
    for code in codes.split():
        room = playing.guess(room, guest, NUMBERS.read(code), 0, len(room.board_of(guest).turns))
    return room


def view(room, guest, language=Language.ENGLISH):
    return GuestViews(room).of(guest, language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_view_is_the_same_whatever_the_secret_and_the_other_racers_guesses(language):
    room, ann, bob = begun()
    room = guessed(guessed(room, ann, "1234"), bob, "5678")
    other = guessed(room.with_round(boards={ann: room.board_of(ann)}), bob, "9012")
    other = other.with_round(secret=NUMBERS.read("2143"))
    assert view(room, ann, language) == view(other, ann, language)
    assert view(room, bob, language) != view(other, bob, language)


def test_a_removed_guest_sees_nothing_of_the_game():
    room, ann, bob = begun(way=RoomWay.PARTY)
    room = admitting.remove(playing.end_round(guessed(room, ann, "1234")), bob)
    seen = view(room, bob)
    assert (seen.stage, seen.board, seen.secret) == ("removed", None, None)
    assert checked(room, bob, (1, 2, 3, 5), Language.ENGLISH) == []


def test_rows_answer_a_guess_only_if_the_host_allows_it():
    room, ann, _ = begun()
    room = guessed(room, ann, "1374 5689")
    answers = checked(room, ann, NUMBERS.read("1302"), Language.ENGLISH)
    assert [(each.fits, each.text) for each in answers] == [
        (False, "Yours would get 2 bulls"),
        (True, "Fits"),
    ]
    assert [each.why.startswith("Yours cannot be the code. If") for each in answers] == [
        True,
        False,
    ]
    forbidden = replace(room, terms=replace(room.terms, checks=False))
    assert checked(forbidden, ann, NUMBERS.read("1302"), Language.ENGLISH) == []
    with pytest.raises(Refusal):
        checked(room, ann, (1, 2, 3, 99), Language.ENGLISH)


def test_a_suggestion_is_said_to_fit_only_once_there_is_a_row():
    room, ann, _ = begun(way=RoomWay.TOGETHER)
    assert view(guessed(room, ann, "1234"), ann).board.suggestion.note == ""
    room = guessed(playing.pick(room, NUMBERS.read("5689")), ann, "1234")
    assert view(room, ann).board.suggestion.note == "Fits every row."


def test_time_is_up_only_if_the_timer_ended_the_round():
    room, ann, bob = begun(seconds=60)
    room = guessed(room, bob, "4271")
    headings = [view(playing.at(room, 60), guest).heading for guest in (ann, bob)]
    assert headings == ["Time's up!", "You cracked it at guess 1."]
    assert view(playing.at(playing.end_round(room), 60), ann).heading == "Not cracked"


def test_only_a_guest_with_points_is_told_a_place():
    room, ann, bob, cy = begun("Ann Bob Cy")
    scored = playing.end_round(guessed(guessed(room, ann, "1234 4271"), bob, "4271"))
    assert view(scored, ann).prompt.endswith("You are in place 2 of 3.")
    assert view(scored, cy).prompt == "You have 0 points in all."
    scoreless = playing.end_round(guessed(room, ann, "1234"))
    assert view(scoreless, ann).prompt == "You have 0 points in all."
    podium = view(playing.go_on(scoreless), ann)
    assert (podium.heading, podium.podium) == ("Thanks for playing!", ())


def test_the_podium_says_only_what_is_true_of_a_best_guess():
    room, ann, bob, cy, di = begun("Ann Bob Cy Di")
    for guest, codes in ((ann, "1234 4271"), (bob, "4271"), (cy, "1374 4280 7124"), (di, "5689")):
        room = guessed(room, guest, codes)
    room = playing.end_game(room)
    assert view(room, ann).best.note == "It cracked round 1 at guess 2."
    assert view(room, bob).best.note.endswith("at guess 1. Nobody needed fewer guesses.")
    assert view(room, cy).best.spoken == "4 2 8 0"
    assert view(room, cy).best.note == "In round 1 it scored 2 bulls, 0 cows."
    assert view(room, di).best is None
    headings = [view(room, guest).heading for guest in (bob, ann, di)]
    assert headings == ["First place!", "Second place!", "Thanks for playing!"]
    assert [step.who.name for step in view(room, di).podium] == ["Bob", "Ann"]


def test_third_place_has_its_medal_and_a_lone_crack_is_compared_with_nobodys():
    room, ann, bob, cy = begun("Ann Bob Cy")
    room = guessed(room, ann, "4271")
    assert view(playing.end_game(room), ann).best.note == "It cracked round 1 at guess 1."
    room = playing.end_game(guessed(guessed(room, bob, "1234 4271"), cy, "1234 1235 4271"))
    assert view(room, cy).heading == "Third place!"


def test_each_guest_at_a_party_is_told_whose_turn_it_is():
    room, ann, bob = begun(way=RoomWay.PARTY)
    assert view(room, ann).prompt.startswith("Your turn. Guess")
    assert view(room, bob).prompt == "Waiting for Ann to guess."
    room, ann, _ = begun(way=RoomWay.TOGETHER)
    assert view(room, ann).prompt.startswith("Suggest")


def test_a_guest_who_hid_the_code_watches_the_racers():
    room, ann, bob, cy = begun("Ann Bob Cy")
    room = guessed(guessed(room.with_round(hider=ann), bob, "1234 4271"), cy, "1234")
    seen = view(room, ann)
    assert seen.heading == "They are guessing your code."
    assert [each.note for each in seen.racers] == ["Cracked in 2", "1 guess: 1 bull, 2 cows"]


def test_scores_are_explained_to_a_guest_who_waits_and_not_to_one_who_plays():
    room, ann, _ = begun()
    assert (bool(view(playing.end_game(room), ann).lesson), view(room, ann).lesson) == (True, ())


def test_a_guest_who_shares_a_place_on_the_podium_sees_themselves_on_it():
    room, *guests = begun("Ann Bob Cy Di", way=RoomWay.TOGETHER)
    for guest in guests:
        room = guessed(room, guest, "1234")
    room = playing.go_on(playing.pick(room, NUMBERS.read("4271")))
    steps = view(room, guests[-1]).podium
    assert [(step.place, step.mine) for step in steps] == [(1, True), (1, False), (1, False)]


@pytest.mark.parametrize(
    "notation", ["numbers:4x9", "colours:4x10", *(f"words@{name.value}" for name in LANGUAGES[:-1])]
)
def test_the_page_is_told_to_read_keys_as_the_window_does(notation):
    rules = parse_rules(notation)
    symbols = symbols_of(rules, Language.ENGLISH)
    assert sorted(each for line in symbols.pad for each in line) == list(range(rules.symbols))
    for key in "0159rKxqéÈäÖßñÑçãœёЁйЙж３?":
        try:
            in_window = parse_symbols(rules, key)
        except Refusal:
            in_window = None
        plain = unicodedata.normalize("NFKD" if rules.words else "NFKC", key)[0]
        assert symbols.keys.get(key, symbols.keys.get(plain)) == in_window, key


def test_the_fixed_texts_are_in_the_language_asked_for():
    texts = msgspec.to_builtins(page_texts(Language.RUSSIAN))
    assert (texts["language"], texts["texts"]["guesses"]) == ("ru", "Твои ходы")
