"""Stars go to a player's own choices, and a verdict is final."""

from datetime import date
from statistics import mean

import pytest

from bullscows_qt.engine.grader import grade_game
from bullscows_qt.engine.space import code_at
from bullscows_qt.features.journey.lessons import BY_ID, LESSONS
from bullscows_qt.features.journey.occasion import Journey
from bullscows_qt.features.puzzles.slips import slips_in
from bullscows_qt.game import ways
from bullscows_qt.game.moves import GiveUp, HandOver, TakeHelp
from bullscows_qt.game.players import named_players
from bullscows_qt.game.setup import Setup
from bullscows_qt.game.starting import arrange, solo
from bullscows_qt.game.way import Help
from bullscows_qt.play.grading.assessment import helped_rows, hinted_rows
from bullscows_qt.rules import Kind, parse_rules
from tests.support import star_players as players
from tests.support.matches import NUMBERS, alone, play
from tests.support.spellings import keep_list
from tests.support.star_players import LADDER, every_leaning, grade, stars

WELL_PLAYED = ("0123", "1245", "6217", "3254", "3415")


def verdict(person):
    judge = person.play.judge
    person.clock.until(lambda: judge.now)
    return judge.now.stars, person.play.occasion.why_stars(person.view, judge.now.assessment)


def start(person, secret=WELL_PLAYED[-1], notation="numbers", limit=10):
    rules = parse_rules(notation)
    person.start(solo(rules, rules.read(secret), limit))


def take(person, kind):
    adviser = person.play.adviser
    {
        Help.HINT: adviser.hint,
        Help.NUDGE: lambda then: adviser.nudge(set(), then),
        Help.FILL_NOTES: adviser.fill_notes,
        Help.LIST_CODES: adviser.list_codes,
    }[kind](lambda found: None)
    person.settle()


def test_good_choices_earn_three_stars(ann):
    start(ann)
    ann.enter(*WELL_PLAYED)
    assert verdict(ann) == (3, "Your own choices, and hardly a guess wasted.")


@pytest.mark.parametrize("kind", Help)
@pytest.mark.parametrize(
    ("alone", "expected"),
    [
        (1, (0, "Choices after help earn no stars.")),
        (4, (1, "One star for your good choices before help.")),
    ],
)
def test_the_same_choices_earn_nothing_after_one_piece_of_help(ann, kind, alone, expected):
    start(ann)
    ann.enter(*WELL_PLAYED[:alone])
    take(ann, kind)
    ann.restart()
    ann.enter(*WELL_PLAYED[alone:])
    assert verdict(ann) == expected


def test_listing_the_codes_and_copying_one_earns_nothing(ann):
    start(ann)
    while not ann.view.over:
        listed = []
        ann.play.adviser.list_codes(listed.append)
        ann.settle()
        ann.enter(code_at(listed[0], 0))
    assert (ann.view.board.cracked, verdict(ann)[0]) == (True, 0)


def test_hints_for_three_guesses_of_five_earn_nothing(ann):
    start(ann)
    for row, guess in enumerate(WELL_PLAYED):
        if row in (1, 2, 3):
            take(ann, Help.HINT)
        ann.enter(guess)
    assert verdict(ann)[0] == 0


@pytest.mark.parametrize(
    ("notation", "guesses", "expected"),
    [
        ("numbers", "4271", (0, "Lucky! Too short to judge.")),
        ("numbers", "1234 1356", (0, "Lucky! Too short to judge.")),
        ("numbers", "1234 1356 1478", (1, "Lucky! Too short to judge, but a good start.")),
        ("colours", "RRYG RBBY", (0, "Lucky! Too short to judge.")),
        ("words", "JUMP HEAT", (0, "Lucky! Too short to judge.")),
    ],
)
def test_a_fluke_is_called_lucky(ann, notation, guesses, expected):
    start(ann, guesses.split()[-1], notation)
    ann.enter(*guesses.split())
    assert verdict(ann) == expected


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("BELIEVE", (0, "Lucky! Too short to judge.")),
        ("BECAUSE", (3, "Your own choices, and hardly a guess wasted.")),
    ],
)
def test_a_lone_winning_guess_is_praised_or_called_lucky(ann, word, expected):
    keep_list(ann.data.store, ["BECAUSE", "BELIEVE", "SPECIAL", "THOUGHT", "THROUGH"])
    rules = parse_rules("words:7@week+repeats", ann.data.lists)
    ann.start(solo(rules, rules.read(word), 5))
    ann.enter(word)
    assert verdict(ann) == expected


def test_the_winning_guess_costs_no_skill_and_is_no_slip():
    match = play(solo(NUMBERS, NUMBERS.read("9063")), "5374", "6418", "0987", "9036", "9063")
    turns = match.board.turns
    rows = list(grade_game(NUMBERS, turns))
    assert rows[-1].grade.cost >= 0.25
    costs = [row.grade.cost for row in rows[1:-1]]
    assert players.assessed(match).cost == pytest.approx(mean([*costs, 0]))
    assert turns[-1].guess not in [slip.guess for slip in slips_in(match, 0, rows, date.min)]


def test_a_low_limit_does_not_turn_the_easy_first_guesses_into_three_stars(ann):
    start(ann, limit=4)
    ann.enter(*WELL_PLAYED[:4])
    assert verdict(ann) == (1, "Too short to judge, but a good start.")


def test_bad_luck_takes_no_star_away(ann):
    lost = (players.played(NUMBERS, seed, players.perfect, limit=5) for seed in range(20))
    match = next(match for match in lost if not match.board.cracked)
    ann.start(match.unplayed())
    ann.enter(*(turn.guess for turn in match.board.turns))
    assert verdict(ann)[0] == 3


def test_wasted_guesses_leave_one_star_for_a_win_and_none_for_a_loss(ann):
    for last, expected in (
        ("4271", (1, "You cracked it yourself, with costly slips.")),
        ("8065", (0, "Too many costly slips.")),
    ):
        start(ann, "4271", limit=5)
        ann.enter("5680", "6580", "8650", "0568", last)
        assert verdict(ann) == expected


def test_only_a_hint_makes_a_guess_the_games_own():
    match = alone("1234", TakeHelp(Help.NUDGE), "5678", TakeHelp(Help.HINT), "1256")
    assert (hinted_rows(match, 0), list(helped_rows(match, 0))) == ({2}, [1, 2])


def test_a_nudge_that_has_nothing_to_say_is_no_help(ann):
    start(ann, "RBWW", "colours")
    ann.enter("RGBY")
    told = []
    ann.play.adviser.nudge(set(), told.append)
    ann.settle()
    ann.play.adviser.fill_notes(told.append)
    ann.settle()
    assert (told, ann.match.helps) == ([None, False], set())


def test_a_game_is_judged_once_whatever_is_reviewed_after_it(ann):
    judged = []
    ann.play.judge.judged.connect(judged.append)
    start(ann)
    ann.enter(*WELL_PLAYED)
    ann.play.reviewer.study(object(), *alone("1234").clues(0))
    ann.settle()
    assert len(judged) == 1


def test_one_players_help_does_not_touch_another_board():
    match = arrange(Setup(NUMBERS, 10, ways.RACE, named_players(["Ann", "Bo"])))
    misses = [code for code in WELL_PLAYED if NUMBERS.read(code) != match.board.secret][:3]
    match = play(match, *misses, match.rules.write(match.board.secret), HandOver())
    match = play(match, misses[0], TakeHelp(Help.NUDGE), *misses[1:], GiveUp())
    assert [list(helped_rows(match, board)) for board in (0, 1)] == [[], [1, 2]]


@pytest.mark.parametrize(
    ("notation", "guesses"),
    [("words", "COIN SALT DUSK TEAM HARE OATH"), ("numbers:5", "12345 45678 90213 57029 81902")],
)
def test_a_verdict_outlasts_a_long_review_and_a_restart(ann, notation, guesses):
    start(ann, guesses.split()[-1], notation)
    ann.enter(*guesses.split())
    verdict(ann)
    shown, clues = ann.play.judge.now, ann.view.clues(0)
    assert not all(row.exact for row in shown.rows)
    for _ in range(2):
        ann.play.reviewer.study(object(), *clues)
        ann.clock.advance(600)
        assert ann.play.reviewer.rows(*clues) == shown.rows
        ann.restart()


# The journey


def play_step(person, lesson, nudged=False):
    person.play.part(Journey).open(lesson)
    person.settle()
    if nudged:
        person.play.controller.take_help(Help.NUDGE)
    while not person.view.over:
        if person.view.board_to_hide is not None:
            person.enter("4271")
        elif person.view.player.is_computer:
            person.clock.advance(10)
            person.settle()
        else:
            person.enter(grade(*person.view.clues(person.view.seat.board), None).best)
    return verdict(person)


@pytest.mark.parametrize("lesson", [each for each in LESSONS if each.is_game], ids=lambda x: x.id)
def test_every_game_of_the_journey_can_earn_three_stars(ann, lesson):
    """Even perfect play loses about two duels in three against the best rival, or draws them."""
    assert any(play_step(ann, lesson)[0] == 3 for _ in range(60))
    assert ann.play.part(Journey).record.stars == {lesson.id: 3}


def test_a_nudged_step_is_done_with_one_star_and_takes_none_back(ann):
    record, lesson = ann.play.part(Journey).record, BY_ID["three-digits"]
    why = "Choices after help earn no stars. One star for finishing the step."
    assert (play_step(ann, lesson, nudged=True), record.stars) == ((1, why), {lesson.id: 1})
    record.award(lesson.id, 3)
    play_step(ann, lesson, nudged=True)
    ann.restart()
    assert ann.play.part(Journey).record.stars == {lesson.id: 3}


# Small versions of the `stars` benchmark


@pytest.mark.parametrize("kind", Kind)
def test_better_players_earn_more_stars(kind):
    games = 200 if kind is Kind.COLOURS else 12  # There, consistent play is all but perfect.
    earned = [mean(stars(parse_rules(kind), games, *style)) for style in LADDER.values()]
    assert earned == sorted(set(earned))


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("player", [players.tiring, players.careless])
def test_no_way_of_using_help_beats_playing_alone(kind, player):
    rules = parse_rules(kind)
    alone = stars(rules, 2, player)
    for name, way in list(every_leaning(4).items())[::5]:
        helped = stars(rules, 2, player, way)
        assert all(ours <= own for ours, own in zip(helped, alone, strict=True)), name
