"""A riddle is typed or pasted, judged as it grows, played with the coach, kept and shared."""

import random

import pytest

from bullscows_qt.engine.solving import solve
from bullscows_qt.features.coach.coach import Coach
from bullscows_qt.features.riddles.editor import Editor
from bullscows_qt.features.riddles.occasion import Riddles
from bullscows_qt.features.riddles.pasting import find_clues
from bullscows_qt.features.riddles.riddle_wording import answers_text, finding_words, riddle_text
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.starting import puzzle, riddle
from bullscows_qt.game.ways import SOLO
from bullscows_qt.rules import Kind, Reason, Refusal, Score, parse_rules
from bullscows_qt.rules.scoring import UNTOLD
from bullscows_qt.text.language import speaking
from bullscows_qt.text.languages import Language
from bullscows_qt.text.tiles import in_words
from tests.support.riddles import loose_clues

LOCK = [("682", (1, 0)), ("614", (0, 1)), ("206", (0, 2)), ("738", (0, 0)), ("780", (0, 1))]
NOTATION = "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"
BULLS_ONLY = "90342=2,? 70794=0,? 39458=2,? 34109=1,? 51545=2,? 12531=1,?"
SIZES = ["numbers:3", "numbers:3x9+repeats", "colours:3x4", "colours:4x5+distinct", "words:3"]


def pasted(person, text):
    editor = person.play.part(Editor)
    editor.paste(text)
    person.settle()
    return editor


def said(editor):
    return " ".join(finding_words(editor.finding))


def riddles(notation, count):
    rules, rng = parse_rules(notation), random.Random(5)
    while count:
        clues = loose_clues(rules, rng)
        answers = solve(rules, clues)
        if answers.total == 1 and answers.codes[0] not in [clue.guess for clue in clues]:
            count -= 1
            yield riddle(rules, answers.codes[0], clues)


@pytest.mark.parametrize(
    "text",
    [
        NOTATION,
        NOTATION.replace(" ", "\r\n"),
        "682: one digit is right and in its place; 614: one is right but in the wrong place; "
        "206: two are right but misplaced; 738: nothing is right; 780: one is right but misplaced",
        "CAN YOU OPEN THE LOCK?\nIt has a 3 digit code, from 2019.\n"
        "1. 6 8 2 - One number is correct and well placed\n"
        "2. 6 1 4 - One number is correct but wrongly placed\n"
        "3. 2 0 6 - Two numbers are correct, but aren’t in the right places\n"
        "4. 7 3 8 - All numbers are wrong\n"
        "5. 7 8 0 - One number is correct but in the wrong position.",
        "> 682 1A0B\n> 614 0A1B\n> 206 0a2b\n> 738 0A0B\n> ７８０　０Ａ１Ｂ",
        "682 🐂\n614 🐄\n206: 0 bulls, 2 cows\n738 ➖\n780 → 1 cow",
    ],
)
def test_clues_are_found_however_a_chat_writes_them(text):
    assert find_clues(text) == LOCK


@pytest.mark.parametrize(
    ("words", "score"),
    [
        ("two digits are in the right place", (2, UNTOLD)),
        ("none in the right place", (0, UNTOLD)),
        ("one in the right place, two in the wrong place", (1, 2)),
        ("one is right and in a different place", (0, 1)),
        ("one is right but in another position", (0, 1)),
        ("one is correct but badly placed", (0, 1)),
        ("two are right but out of place", (0, 2)),
        ("five are right and well-placed, one is misplaced", (5, 1)),
        ("one is right and placed correctly, two are placed wrongly", (1, 2)),
        ("one is right and placed oddly", None),
        ("one is right and in its place, nothing else is right", None),
        ("one is well placed and another is misplaced", None),
        ("a digit is right and in its place, and one is misplaced", None),
        ("no digit is in the wrong place", None),
        ("no bulls", None),
        ("two are right", None),
        ("two are right but only one is in the right place", None),
        ("two are right and one of them is in its place", None),
        ("eine Zahl ist richtig", None),
    ],
)
def test_a_score_that_is_in_doubt_is_left_to_the_player(words, score):
    assert find_clues(f"1234: {words}") == [("1234", score)]


def test_the_first_clue_sets_the_length_and_a_mistake_changes_nothing(ann):
    editor = ann.play.part(Editor)
    editor.type("90332")
    editor.type("=")
    for score, reason in (((5, 0), Reason.CLUE_IS_THE_CODE), ((3, 3), Reason.SCORE_TOO_HIGH)):
        with pytest.raises(Refusal) as refused:
            editor.give_score(Score(*score))
        assert refused.value.reason is reason
    editor.give_score(Score(2, UNTOLD))
    editor.type("123")
    with pytest.raises(Refusal):
        editor.end_row()
    with pytest.raises(Refusal):
        editor.type("456")
    editor.end_row()
    assert editor.riddle.written == [("90332", (2, UNTOLD)), ("12345", None)]
    assert editor.goes_on_with_bulls_only


def test_it_says_how_many_answers_there_are_and_never_which(ann):
    editor = pasted(ann, "682=1,0 614=0,1")
    assert "30 answers fit" in said(editor)
    assert not editor.finding.match
    pasted(ann, "206=0,2")
    assert "Just one answer" in said(editor)
    assert "042" not in said(editor)
    pasted(ann, "286=0,0")
    assert "Rows 1 and 4 cannot" in said(editor)


def test_it_tries_the_other_rule_about_repeats(ann):
    editor = pasted(ann, "123=1,0 145=1,0 678=0,0 902=0,0 345=0,0")
    assert "If symbols may repeat, 1 answer fits" in said(editor)
    editor.choose_rules(10, True)
    ann.settle()
    assert editor.finding.match.board.secret == (1, 1, 1)
    pasted(ann, "123=2,? 456=0,0 789=0,0 333=0,0")
    assert "If no symbol repeats, there is just one" in said(editor)


def test_a_rare_word_is_tried_only_if_no_familiar_one_fits(ann):
    rules = parse_rules("words")
    rare = next(w for w in sorted(rules.opened_up().secret_words) if w not in rules.secret_words)
    editor = pasted(ann, f"{rare[:3]}{rare[0]}=3,? {rare[1]}{rare[1:]}=3,?")
    assert rules.write(editor.finding.match.board.secret) == rare
    assert "rare words are counted" in said(editor)


def test_what_was_typed_outlasts_a_change_a_mistake_and_a_restart(ann):
    editor = pasted(ann, NOTATION)
    editor.type("12")
    editor.choose_row(1)
    editor.type("615")
    editor.end_row()
    editor.give_score(editor.likely_score)
    assert editor.riddle.written[1] == ("615", (0, 1))
    editor.undo()
    editor.choose_row(0)
    editor.remove_row()
    editor.clear()
    editor.undo()
    editor.undo()
    pasted(ann, "RRKG=1,1")
    ann.restart()
    editor = ann.play.part(Editor)
    assert (editor.riddle.written, editor.draft.symbols) == (LOCK, (1, 2))
    editor.choose_kind(Kind.COLOURS)
    assert (editor.riddle.written, editor.riddle.symbols) == ([("RRKG", (1, 1))], 10)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Hello!", Reason.NO_CLUES_FOUND),
        ("BC1-3G89-3MA0-NMD5", Reason.NO_CLUES_FOUND),
        ("BC1-3G89-3MA0-NMD6", Reason.MISTYPED_ID),
        ("123=1,0 1234=0,1", Reason.UNEVEN_CLUES),
        ("123=1,0 " * 13, Reason.TOO_MANY_CLUES),
        ("1" * 30_000, Reason.FAR_TOO_LONG),
    ],
    ids=range(6),
)
def test_a_paste_that_is_refused_loses_nothing(ann, text, reason):
    editor = pasted(ann, NOTATION)
    with pytest.raises(Refusal) as refused:
        editor.paste(text)
    assert (refused.value.reason, editor.riddle.written) == (reason, LOCK)


def test_a_refused_clue_of_another_kind_leaves_the_riddle_on_show(ann):
    pasted(ann, "RRKG=1,1")
    editor = pasted(ann, NOTATION)
    with pytest.raises(Refusal):
        editor.paste("RGB=1,0")
    assert editor.riddle.written == LOCK


def test_each_answer_is_spoken_as_one_code(ann):
    finding = pasted(ann, "123=2,0 124=2,0").finding
    assert in_words(finding.rules, answers_text(finding, 2)) == "1 2 0, 1 2 5, …"


@pytest.mark.parametrize("notation", SIZES)
def test_a_shared_riddle_comes_back_by_its_id_and_by_its_words_alone(ann, notation):
    for match in riddles(notation, 3):
        text = riddle_text(match)
        assert open_id(text) == match
        assert pasted(ann, text).finding.match == match
        written = [(match.rules.write(row), score) for row, score in match.board.turns]
        assert find_clues(text.removesuffix(game_id(match))) == written


@pytest.mark.parametrize("language", [Language.GERMAN, Language.FRENCH, Language.CHINESE])
def test_the_games_own_words_are_read_in_the_players_language(language):
    for match in riddles("numbers:3", 3):
        written = [(match.rules.write(row), score) for row, score in match.board.turns]
        with speaking(language):
            assert find_clues(riddle_text(match)) == written


def test_a_riddles_id_keeps_its_meaning(ann):
    match = pasted(ann, BULLS_ONLY).finding.match
    assert game_id(match) == "BC3-9MW8-S9VZ-QJQZ-9R4T-AB9A-3XZ1-PC2G-9000-YMX4"


def test_a_puzzles_id_gives_its_clues(ann):
    rules = parse_rules("numbers:3")
    rows = [rules.read(row) for row, _ in LOCK]
    text = game_id(puzzle(rules, (0, 4, 2), rows, Difficulty.EASY))
    assert pasted(ann, text).riddle.written == LOCK


def test_a_riddle_is_kept_like_any_game(ann):
    match = pasted(ann, BULLS_ONLY).finding.match
    ann.start(match)
    ann.play.chooser.play_as(SOLO)
    ann.restart()
    ann.play.part(Riddles)
    (waiting,) = ann.play.chooser.in_progress
    ann.play.chooser.resume(waiting)
    assert ann.match == match
    ann.enter("39542")
    assert ann.ending.startswith("Solved")
    ann.play.occasion.new_game()
    assert ann.match.way is SOLO


@pytest.mark.parametrize("notation", SIZES)
def test_the_coach_leads_to_the_answer_whatever_the_clues_leave_untold(ann, notation):
    coach, advice = ann.play.part(Coach), []
    coach.advised.connect(advice.append)
    for match in riddles(notation, 3):
        ann.start(match)
        coach.climb()
        for _ in range(300):
            ann.settle()
            text = in_words(match.rules, advice[-1].text)
            assert "-1" not in text
            if "found the whole code" in text:
                break
            advice[-1].offer[1]()
        assert "found the whole code" in text
