"""Words, with the shipped lists and the player's own."""

import pytest
from hypothesis import given, settings

from bullscows_qt.engine import hint
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.game.seating import solo
from bullscows_qt.rules import Reason, Refusal, parse_code, parse_rules

from .known import fitting, games, groups

GERMAN = "Fuß\nMaß\nTür\nRad\nBad\nHaus\nMaus\nAnna\nab\n"


@pytest.fixture
def imported(ask, tmp_path):
    def add(text, name="mine"):
        path = tmp_path / "list.txt"
        path.write_text(text, encoding="utf-8")
        return ask("import-words", path, "--name", name)

    return add


def test_a_game_by_keys_and_by_the_keyboard_on_screen(game):
    game.start("words", "HEAT").guess("coin", "EATS")
    game.click(*"TEAL", "Guess", within=game.page)
    game.reopen()
    assert game.history == [
        "COIN: 0 bulls, 0 cows",
        "EATS: 0 bulls, 3 cows",
        "TEAL: 2 bulls, 1 cow",
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("cat", "needs 4 letters"), ("book", "O is repeated"), ("qxzv", "QXZV is not in the word")],
)
def test_a_refusal_says_which_it_is(game, typed, cause):
    game.start("words", "HEAT").guess(typed)
    assert cause in game.message
    assert (game.history, game.row.strip("_")) == ([], typed.upper())


def test_keys_are_read_by_their_letter_not_their_place(game):
    game.start("words:5", "PARTY").type("part")
    game.type("y", scan_code=52)  # Where a German keyboard has Y, and an English one Z.
    assert game.row == "PARTY"


def test_spanish_accents_are_optional_but_enye_is_a_letter():
    rules = parse_rules("words:4@es")
    assert parse_code(rules, "café") == parse_code(rules, "cafe\u0301") == parse_code(rules, "CAFE")
    assert rules.symbol("ñ") != rules.symbol("n")
    assert rules.write(parse_code(rules, "ban\u0303o")) == "BAÑO"
    assert rules.alphabet[13:16] == "NÑO"


@settings(max_examples=8)
@given(games(["words:3", "words:5", "words:4@es"], least=1))
def test_the_hint_in_words(game):
    rules, _, turns = game
    codes = fitting(rules, turns)
    assert hint(rules, turns).remaining == len(codes)
    best = min(codes, key=lambda guess: sum(n * n for n in groups(guess, codes).values()))
    assert hint(rules, turns).guess == best


def test_a_word_that_a_person_chose_is_sought_among_all_words(ask):
    secrets = ask("words", "words", "--secrets")["words"]
    accepted = ask("words", "words")["words"]
    assert set(secrets) < set(accepted)
    assert ask("hint", "words")["remaining"] == len(secrets)
    assert ask("hint", "words", "--any-word")["remaining"] == len(accepted)
    assert open_id(ask("id", "words", "TEAL")["id"]).rules.count == len(accepted)


@given(games(["words:3", "words:6@es"]))
def test_ids_hold_words(game):
    match = solo(*game[:2])
    assert open_id(game_id(match)) == match


def test_an_imported_list_is_played_like_any_other(imported, ask):
    report = imported(GERMAN)
    assert (report["kept"], report["skipped"]) == (7, 2)
    assert ask("words", "words:3@mine")["words"] == ["BAD", "FUẞ", "MAẞ", "RAD", "TÜR"]
    assert ask("score", "words:3@MINE", "fuß", "maß") == {"bulls": 1, "cows": 0}


def test_turkish_keeps_its_two_letters_i(imported, ask):
    imported("kız\nbir\nkir\nkır\n")
    assert ask("score", "words:3@mine", "kir", "KIR") == {"bulls": 2, "cows": 0}


def test_a_right_to_left_word_begins_on_the_right(imported, game):
    imported("ספר\nכלב\n")
    game.start("words:3@mine", "ספר").type("כ")
    first, _, last = game.page.board.entry.pegs
    assert first.symbol is not None
    assert first.x() > last.x()


def test_games_and_ids_outlive_their_list(imported, ask, refused, game):
    imported(GERMAN)
    shared = ask("id", "words@mine", "Haus")["id"]
    game.start("words@mine", "Haus").guess("maus")
    imported("other\nwords\n")
    ask("remove-words", "mine")
    game.reopen()
    assert game.history == ["MAUS: 3 bulls, 0 cows"]
    assert open_id(shared, game.store.lists).boards == game.match.unplayed().boards
    assert "no word list called" in refused("words", "words@mine")
    game.guess("haus")
    game.press("Return")
    assert str(game.match.rules) == "words"


def test_an_id_for_a_list_that_the_player_lacks_says_so(imported, ask):
    imported(GERMAN)
    with pytest.raises(Refusal) as caught:
        open_id(ask("id", "words@mine")["id"])
    assert caught.value.reason is Reason.ID_NEEDS_LIST


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["import-words", "nowhere.txt", "--name", "x"], "cannot be read"),
        (["import-words", "nowhere.txt", "--name", "en"], "comes with the game"),
        (["import-words", "nowhere.txt", "--name", "a b"], "no spaces"),
        (["remove-words", "nothing"], "no word list called"),
        (["words", "numbers"], "Only Words"),
        (["words", "words:7"], "3 to 6"),
        (["words", "words+repeats"], "never repeats"),
    ],
)
def test_refusals(refused, words, cause):
    assert cause in refused(*words)


def test_importing_and_removing_in_the_window(game, tmp_path, qtbot):
    path = tmp_path / "Meine Wörter.txt"
    path.write_bytes(b"")
    dialog = game.dialog(game.commands.word_lists)
    game.fill(dialog.file, path)
    game.click("Import")
    qtbot.waitUntil(lambda: "empty" in dialog.message.text())
    path.write_text(GERMAN, encoding="utf-16")
    game.click("Import")
    assert dialog.bar.isVisible()
    qtbot.waitUntil(lambda: "Kept 7 words as “meine-wörter”" in dialog.message.text())
    assert "Skipped 1: a repeated letter" in dialog.message.text()
    game.answer("Close")

    dialog = game.dialog(game.commands.set_up)
    game.pick(dialog.sizes.kind, "Words")
    game.pick(dialog.sizes.words, "meine")
    assert dialog.message.text() == "2 possible codes."
    game.pick(dialog.sizes.preset, "6")
    assert "no words of 6 letters" in dialog.message.text()
    game.answer("Cancel")

    game.dialog(game.commands.word_lists)
    game.click("Remove")
    game.answer("Close")
    assert game.store.lists.names() == ["en", "es"]


def test_closing_the_window_cancels_an_import(game, tmp_path):
    path = tmp_path / "long.txt"
    path.write_text("heat\ncoin\n" * 500_000)
    dialog = game.dialog(game.commands.word_lists)
    game.fill(dialog.file, path)
    game.click("Import")
    game.reopen()
    assert game.store.lists.imported() == {}
