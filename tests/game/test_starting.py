"""Names, limits, word lists and first positions: what is settled before the first move."""

from dataclasses import replace

import pytest

from bullscows_qt.engine import measure
from bullscows_qt.features.word_lists import new_list
from bullscows_qt.features.word_lists.importing import read_words
from bullscows_qt.features.word_lists.new_list import prepare_list
from bullscows_qt.game import ways
from bullscows_qt.game.limits import size_key, usual_limit
from bullscows_qt.game.players import Level, Location, Player, clean_name, named_players
from bullscows_qt.game.presets import PRESETS, smaller_preset
from bullscows_qt.game.setup import Difficulty, Origin
from bullscows_qt.game.starting import riddle, solo, usual_game
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Kind, Reason, Rules, Score, Turn, parse_rules
from bullscows_qt.word_lists.list_text import own_words, read_list
from bullscows_qt.word_lists.lists import SHIPPED, WordList
from tests.support.known import GERMAN
from tests.support.matches import NUMBERS, a_puzzle, code, refusal


def test_names_are_tidied():
    assert named_players([" Ann\n\u202eLee ", "Zoe\u0308"]) == (Player("Ann Lee"), Player("Zoë"))
    assert clean_name("a\u200cb\u200dc") == "a\u200cb\u200dc"
    assert clean_name("x" * 20) == "x" * 20


@pytest.mark.parametrize(
    ("names", "reason", "details"),
    [
        (["Ann", "ANN"], Reason.SAME_NAME, {"text": "ANN"}),
        (["Ann", " "], Reason.NO_NAME, {}),
        (["x" * 21, "Bo"], Reason.LONG_NAME, {"most": 20, "text": "x" * 21}),
    ],
)
def test_names_that_will_not_do(names, reason, details):
    with refusal(reason, **details):
        named_players(names)


def test_a_team_has_up_to_eight_members():
    teams = named_players("AB", [[" x ", ""], "12345678"])
    assert [team.members for team in teams] == [("x",), tuple("12345678")]
    with pytest.raises(ValueError, match="zip"):
        named_players("AB", [["x"]])
    with refusal(Reason.BIG_TEAM, most=8):
        named_players("AB", [[], "123456789"])


def test_where_a_player_is():
    players = [Player(), Player(level=Level.FAIR), Player(level=Level.FAIR, remote=True)]
    assert [player.location for player in players] == list(Location)
    assert [player.is_computer for player in players] == [False, True, False]


@pytest.mark.parametrize(
    ("notation", "limit"),
    [("numbers", 10), ("numbers:10", 18), ("colours:7x8", 13), ("words", 11), ("words:5", 10)],
)
def test_the_limit_rises_where_the_hint_needs_more(notation, limit):
    assert solo(parse_rules(notation)).limit == limit


@pytest.mark.parametrize(("needed", "limit"), [(3, 10), (14, 14), (99, 30)])
def test_an_imported_list_brings_its_own_limit(needed, limit):
    words = replace(WordList.of("mine", "BAD\n"), guesses_needed={3: needed})
    assert usual_limit(Rules(Kind.WORDS, 3, words.alphabet, False, words)) == limit


def test_digits_and_colours_of_one_size_share_their_figures():
    assert size_key(NUMBERS) == size_key(parse_rules("colours:4x10+distinct"))


@pytest.mark.parametrize("kind", Kind)
def test_presets_are_of_their_kind_and_grow(kind):
    sizes = [parse_rules(notation) for notation in PRESETS[kind]]
    assert [(rules.kind, rules.length) for rules in sizes] == [(kind, n) for n in range(3, 7)]


def test_a_secret_must_be_legal_and_a_rare_word_opens_the_list_up():
    with refusal(Reason.REPEATED_DIGIT):
        solo(NUMBERS, code("1123"))
    words = parse_rules("words")
    assert [solo(words, words.read(text)).rules.any_word for text in ("HEAT", "KENS")] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("stored", "notation", "limit"),
    [
        (["numbers:5", 30], "numbers:5", 30),
        (["numbers:5", 1.5], "numbers", 10),
        (["numbers:5", None], "numbers:5", None),
        (["numbers:5", 31], "numbers", 10),
        (["numbers:5", 0], "numbers", 10),
        (["colours", 5], "numbers", 10),
        (["numbers:99", 5], "numbers", 10),
        ([7, 5], "numbers", 10),
        (7, "numbers", 10),
    ],
)
def test_the_usual_game_is_the_last_size_if_that_can_be_played(stored, notation, limit):
    match = usual_game(Kind.NUMBERS, {"numbers": stored}, "es", SHIPPED)
    assert (str(match.rules), repr(match.limit)) == (notation, repr(limit))


def test_the_usual_game_can_be_from_an_imported_list(game):
    game.add_list("mine", "bad\n")
    match = usual_game(Kind.WORDS, {"words": ["words:3@mine", 5]}, "en", game.lists)
    assert str(match.rules) == "words:3@mine"


def test_a_language_with_no_word_list_plays_in_english():
    assert str(usual_game(Kind.WORDS, {}, "zh", SHIPPED).rules) == "words"


def test_the_usual_words_are_in_the_players_language():
    assert str(usual_game(Kind.WORDS, {}, "es", SHIPPED).rules) == "words@es"


def test_a_puzzle_gives_its_clues_and_one_try():
    puzzle = a_puzzle(Difficulty.HARD)
    assert (puzzle.way, puzzle.moves, puzzle.limit) == (ways.PUZZLE, 2, 3)
    assert puzzle.setup.origin == Origin(2, difficulty=Difficulty.HARD)


def test_a_new_list_knows_its_version_and_the_guesses_that_it_needs(tmp_path):
    (tmp_path / "list").write_text(GERMAN + "Hunde\nKatzen\n", "cp1252")
    done = []
    read = read_words(tmp_path / "list", "cp1252")
    new = prepare_list(read.words, "own", done.append)
    assert own_words(new.text) == list(read.words)
    assert "TÜR" in read.words
    words = read_list("mine", new.text)
    worst = {n: measure(Rules.of_words(n, words)).worst for n in range(3, 7)}
    assert (new.version, new.guesses_needed) == (words.version, worst)
    assert done == sorted(done)
    assert done[0] < done[-1] <= 1


def test_a_very_long_list_is_not_played_through(tmp_path, monkeypatch):
    monkeypatch.setattr(new_list, "_MOST_TO_PLAY", 3)
    (tmp_path / "list").write_text(GERMAN, "utf-8")
    assert prepare_list(read_words(tmp_path / "list").words, "own", unwatched).guesses_needed == {
        3: 20,
        4: 2,
    }


@pytest.mark.parametrize("clue", [Turn(code("4271"), Score(4, 0)), Turn(code("1234"), Score(0, 0))])
def test_a_riddles_clue_is_neither_the_answer_nor_false(clue):
    with refusal(Reason.IMPOSSIBLE_SCORE):
        riddle(NUMBERS, code("4271"), [clue])


def test_a_smaller_game_is_the_next_size_down_but_never_a_shorter_word():
    smaller = [smaller_preset(parse_rules(each)) for each in ("numbers:5", "numbers:3", "words:5")]
    assert smaller == [NUMBERS, None, None]
