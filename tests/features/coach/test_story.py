"""The review finds the moment that mattered, and its sentences and pictures tell the truth."""

import random
import re

import pytest

from bullscows_qt.engine.grader import Grader, grade_game
from bullscows_qt.features.coach.ending_tip import tip
from bullscows_qt.features.coach.replay import rival_story, rival_turns
from bullscows_qt.features.coach.story import key_moment, picture_key, turn_story
from bullscows_qt.features.journey.journey_wording import lesson_words
from bullscows_qt.features.journey.lessons import BY_ID
from bullscows_qt.features.journey.positions import stored_questions
from bullscows_qt.game.moves import Guess, TakeHelp, apply_move
from bullscows_qt.game.players import Level
from bullscows_qt.game.starting import solo
from bullscows_qt.game.way import Help
from bullscows_qt.play.grading.assessment import costliest_slip
from bullscows_qt.rules import parse_rules, score
from bullscows_qt.rules.verdicts import Cause, Verdict
from bullscows_qt.text.tiles import in_words
from tests.support.known import fitting
from tests.support.matches import alone
from tests.support.spellings import keep_list

RASH_WIN = "1234 1235"


def reviewed(notation, guesses):
    """The last guess is the code."""
    rules = parse_rules(notation)
    codes = list(map(rules.read, guesses.split()))
    match = solo(rules, codes[-1], None)
    for code in codes:
        match = apply_move(match, Guess(code))
    rows = list(grade_game(*match.clues(0)))
    return match, rows, [turn_story(*match.clues(0), row, True) for row in rows]


@pytest.mark.parametrize(
    ("guesses", "row", "title", "text"),
    [
        (
            "1234 5678 1357 2173 9054 3172",
            4,
            "A big slip: only one code was left",
            "Only one code was still possible. Had this guess been the code, row 1 would have "
            "scored “1 bull, 0 cows”, not “0 bulls, 3 cows”.",
        ),
        (
            "1234 4271",
            1,
            "A stroke of luck",
            "216 codes were still possible. This guess was the right one.",
        ),
        (
            "0123 1245 6217 3254 3415",
            1,
            "Best move",
            "This guess fitted every row, and was a fine test too. It could get 14 different "
            "scores, and leave at most 312 of the 1,260 codes.",
        ),
    ],
)
def test_the_moment_is_a_slip_or_luck_or_the_best_choice(guesses, row, title, text):
    match, rows, stories = reviewed("numbers", guesses)
    assert key_moment(match, 0, rows, range(len(rows))) == row
    assert (stories[row].title, in_words(match.rules, stories[row].text)) == (title, text)


def test_a_guess_that_the_coach_would_allow_is_not_picked_as_the_slip():
    match, rows, _ = reviewed("numbers", "1234 5678 6159 2789 3850")
    coached = alone("1234", "5678", TakeHelp(Help.NUDGE), "6159", "2789", "3850", secret="3850")
    assert [costliest_slip(each, 0, rows, [3]) for each in (match, coached)] == [3, None]


def test_the_winning_guess_is_never_criticised(ann):
    match, rows, stories = reviewed("numbers", RASH_WIN)
    assert rows[-1].grade.verdict is Verdict.FAIR
    assert (stories[-1].title, len(stories[-1].pictures)) == ("A stroke of luck", 1)
    ann.start(match.unplayed())
    ann.enter(*RASH_WIN.split())
    ann.clock.until(lambda: ann.play.judge.now)
    assert tip(ann.play, ann.view, print) is None


def check_picture(grade, story):
    """The better guess must look better, by the measure that the sentences give."""
    own, better = story.pictures
    if grade.cause in (Cause.CANNOT_WIN, Cause.MISSED_LAST_CODE):
        assert (own.caption, better.caption) == ("Could not win", "Could win")
    elif grade.cause is Cause.SLOWER_FINISH:
        assert ("to go" in own.caption, own.bar > better.bar) == (True, True)
    elif "At worst" in story.text:
        assert own.caption == f"At worst {max(grade.split.values()):,} left"
        assert max(own.split.values()) > max(better.split.values())
    else:
        assert (own.bar, better.bar, len(own.split) < len(better.split)) == (None, None, True)


def test_every_story_has_two_sentences_and_pictures_its_reason():
    rng, seen = random.Random(1), set()
    for rules in map(parse_rules, ["colours:3x5"] * 40 + ["numbers:3"] * 6):
        guesses = dict.fromkeys(rules.write(rules.random_code(rng)) for _ in range(6))
        match, rows, stories = reviewed(str(rules), " ".join(guesses))
        for index, (row, story) in enumerate(zip(rows, stories, strict=True)):
            assert len(re.findall(r"\.( |$)", story.text)) == 2
            left = tuple(fitting(rules, match.board.turns[:index]))
            assert story.codes == (left if len(left) <= 12 else ())
            if len(story.pictures) == 2:
                check_picture(row.grade, story)
                seen.add(row.grade.cause)
    assert len(seen) == 9


def test_in_a_large_game_a_better_guess_with_a_worse_worst_case_is_explained():
    match, rows, stories = reviewed("colours:6x10", "RYGBPW MRCPOP WGMGOY")
    grade, story = rows[1].grade, stories[1]
    assert max(grade.best_split.values()) > max(grade.split.values())
    check_picture(grade, story)
    assert "has the tallest bar, but" in picture_key(match.rules, story, in_detail=True)


def test_too_many_scores_to_see_at_once_give_way_to_a_bar_for_each_guess():
    _, _, stories = reviewed("colours:6x10", "RYGBPW MRCPOP WGMGOY RRYYGG")
    own, better = stories[2].pictures
    assert ("At worst" in own.caption, own.bar > better.bar) == (True, True)


def test_the_lesson_on_words_one_letter_apart_agrees_with_the_review():
    lesson, grader = BY_ID["change-a-letter"], Grader()
    rules = lesson.rules("en")
    for (first, second), _ in stored_questions(lesson, rules):
        grade = grader.grade(rules, (first,), second.guess)
        if rules.write(second.guess) == "STOP":
            assert grade.verdict is Verdict.COSTLY
        assert score(grade.best, first.guess).bulls < 3
    assert "changing more letters usually tells you more" in lesson_words(lesson)[1]


@pytest.mark.parametrize(
    ("notation", "secret", "level"),
    [*(("numbers:3", "970", level) for level in Level), ("words", "YOWL", Level.FAIR)],
)
def test_a_rival_cracks_the_code_and_its_reasons_are_true(notation, secret, level):
    rules = parse_rules(notation).opened_up()
    turns = rival_turns(rules, rules.read(secret), level)
    assert rules.write(turns[-1].guess) == secret
    for index, row in enumerate(grade_game(rules, turns)):
        text, guess = rival_story(level, row, index).text, row.grade.guess
        fits = all(score(guess, turn.guess) == turn.score for turn in turns[:index])
        assert ("cannot" in text) != fits
        assert ("overlooks" in text) == (not fits and level is Level.BEGINNER)
        assert ("cracks it" if row.won else f"leaves {row.after} code") in text
        if rules.words and not row.won:
            assert rules.write(guess) in rules.words.secrets[4]


def test_a_word_that_a_players_list_lacks_is_not_called_rare(ann):
    keep_list(ann.store, ["AGAIN", "THEIR", "WATER", "WHICH", "WOULD"], guesses="en")
    rules = parse_rules("words:5@week", ann.data.lists)
    ann.start(solo(rules, rules.read("WHICH")))
    ann.enter("HOUSE", "WATER", "WHICH")
    ann.clock.until(lambda: ann.play.judge.now)
    assert tip(ann.play, ann.view, print).text.startswith("Guess 1 is not on the list")
    story = turn_story(*ann.view.clues(0), ann.play.judge.now.rows[0], True)
    assert "it is not on the list" in story.text
    assert "familiar" not in picture_key(rules, story, True)
