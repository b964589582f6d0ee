"""The reasoner's steps are true, complete and clear."""

import random
from itertools import takewhile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows_qt.engine import position, space
from bullscows_qt.engine.deductions import certainties
from bullscows_qt.engine.explaining import explain, nudge, solution
from bullscows_qt.engine.reasoning.reasoner import reason
from bullscows_qt.engine.reasoning.steps import Technique
from bullscows_qt.features.coach.sentences import Explainer
from bullscows_qt.game.notes import Notes
from bullscows_qt.rules import Turn, parse_rules, parse_turn, score
from bullscows_qt.rules.facts import Fact, Group
from bullscows_qt.text.tiles import in_words
from tests.support.known import SMALL, fitting, games
from tests.support.reasoning import (
    OPENINGS,
    groups_hold,
    half_random_positions,
    holds,
    is_sound,
    positions_after,
    reached_by_sums,
)

SIZES = [*SMALL, "numbers", "colours", "colours:4x4+distinct", "colours:5x3", "words:3@es"]


def read(text):
    notation, *turns = text.split()
    rules = parse_rules(notation)
    return rules, [parse_turn(rules, turn) for turn in turns]


def words_of(rules, turns, step):
    explainer = Explainer(turns)
    lines = (*explainer.reasons(step), explainer.conclusion(step))
    return " ".join(in_words(rules, line, rules.alphabet.__getitem__) for line in lines)


def follow(rules, turns, notes):
    """The nudges of a player who marks each one."""

    def shown(news):
        return notes.shows(news) if isinstance(news, Fact) else news in notes.groups

    while found := nudge(rules, turns, notes.facts, shown):
        yield notes, found
        notes = notes.showing(fact for step in found.steps for fact in step.facts)
        notes = notes.grouping(step.groups[0] for step in found.steps if step.left)
    yield notes, None


@given(games(SIZES, least=1, most=5))
def test_each_step_follows_from_what_it_cites_and_all_that_is_certain_is_told(game):
    rules, secret, turns = game
    earlier, explainer = [], Explainer(turns)
    for step in explain(rules, turns):
        assert is_sound(rules, turns, step)
        assert all(holds(claim, secret) for claim in (*step.given_true, *step.found))
        assert not any(holds(claim, secret) for claim in (*step.given_false, *step.ruled_out))
        assert all(used in earlier for used in step.uses)
        assert groups_hold(rules, turns, step)
        for line in (*explainer.reasons(step), explainer.conclusion(step)):
            assert not any(gap in in_words(rules, line) for gap in ("  ", " .", " ,", "{"))
        earlier.append(step)
    told = [fact for step in earlier for fact in step.facts]
    assert len(told) == len(set(told))
    assert set(certainties(rules, turns)) <= set(told)


@pytest.mark.parametrize("notation", ["numbers", "colours"])
def test_nearly_all_is_explained_and_most_without_supposing(notation):
    rules, rng = parse_rules(notation), random.Random(1)
    certain = explained = direct = 0
    for turns in (turns for _ in range(10) for turns in half_random_positions(rules, rng)):
        facts, supposed = set(certainties(rules, turns)), False
        certain += len(facts)
        for step in reason(rules, turns, certain=list(facts)):
            supposed = supposed or not step.is_direct
            explained += len(facts.intersection(step.facts))
            direct += 0 if supposed else len(facts.intersection(step.facts))
    assert (explained >= 0.97 * certain, direct >= 0.65 * certain) == (True, True)


@pytest.mark.parametrize(
    ("game", "technique", "text"),
    [
        (
            "numbers 5680=0,0",
            "a score of nothing",
            "Row 1 scored nothing. So 5, 6, 8 and 0 are out.",
        ),
        (
            "numbers 1234=0,1 5678=0,2",
            "no bulls",
            "Row 1 and row 2 have no bulls. So none of those tiles is in its right place.",
        ),
        (
            "numbers 1234=2,2",
            "all found",
            "Row 1 has two bulls and two cows: every tile scored. So 1, 2, 3 and 4 are in, and "
            "nothing else.",
        ),
        (
            "numbers 1234=0,3 5678=1,0",
            "counting up",
            "Row 1 has three cows, so the code has three of 1, 2, 3 and 4. Row 2 has one bull, so "
            "the code has one of 5, 6, 7 and 8. That makes four of the four in the code. So 9 and "
            "0 are out.",
        ),
        (
            "numbers 6470=0,1 6370=0,2",
            "comparing two rows",
            "Row 1 has one cow. Row 2 has two cows. Both have 6, 7 and 0, but only row 1 has 4, "
            "and only row 2 has 3. Row 2 scores one more, and only 3 can earn that. Had 4 scored "
            "too, the gap would be smaller. So 3 is in, and 4 is out.",
        ),
        (
            "numbers 1234=2,0",
            "no more cows",
            "Row 1 has no cows. If the code had 1, 2, 3 or 4 in a different place, that would earn "
            "a cow. So each of 1, 2, 3 and 4 is either a bull there, or out.",
        ),
        (
            "colours WYYP=1,2",
            "counting repeats",
            "Row 1 has one bull and two cows. Its other tiles are too few, so the code needs at "
            "least one Y. So Y is in.",
        ),
        (
            "numbers:2 12=0,2",
            "last place left",
            "We know that 1 is in, and 1 is not in 1st place. We know that 2 is in, and 2 is not "
            "in 2nd place. There is nowhere else to go. So 2 is in 1st place, and 1 is in 2nd "
            "place.",
        ),
    ],
)
def test_the_words_of_a_technique(game, technique, text):
    rules, turns = read(game)
    step = next(step for step in explain(rules, turns) if step.technique == technique)
    assert words_of(rules, turns, step) == text


@pytest.mark.parametrize("notation", OPENINGS)
def test_all_that_sums_reach_is_told_in_true_groups_before_any_supposition(notation):
    rules, rng, reached = parse_rules(notation), random.Random(2), 0
    games = [
        positions_after(OPENINGS[notation], rules, rng) for _ in range(2 if rules.words else 6)
    ]
    games += [half_random_positions(rules, rng) for _ in range(len(games))]
    for turns in (turns for game in games for turns in game if len(turns) <= 5):
        steps = list(takewhile(lambda step: step.is_direct, reason(rules, turns)))
        wanted = reached_by_sums(rules, turns)
        assert wanted <= {fact for step in steps for fact in step.facts}
        assert all(groups_hold(rules, turns, step) for step in steps if step.added)
        reached += len(wanted)
    assert reached > 30


def test_after_the_usual_opening_the_first_step_is_the_group_that_is_left():
    rules, turns = read("numbers 1234=0,1 5678=0,2")
    first = next(explain(rules, turns))
    assert first.groups[0] == Group(frozenset({9, 0}), 1)
    assert words_of(rules, turns, first).endswith("So one of 9 and 0 is in.")


def test_a_group_that_is_left_can_use_up_a_later_row():
    rules, turns = read("numbers 1234=1,0 5678=0,2 2590=0,1 1769=1,1")
    group, use, *others = explain(rules, turns)
    assert use.uses == (group,)
    assert words_of(rules, turns, use).endswith("That leaves none for 2 and 5. So 2 and 5 are out.")
    assert all(step.is_direct for step in others)


def test_the_step_that_tells_most_comes_before_an_easier_one():
    rules, turns = read("numbers 1234=0,1 1235=0,2")
    assert next(explain(rules, turns)).technique == "comparing two rows"


def test_a_fact_that_one_supposition_cannot_reach_still_has_a_reason():
    rules, turns = read("colours RRGG=1,0 YBPW=0,3 RGBY=1,2")
    *_, last = explain(rules, turns)
    assert words_of(rules, turns, last).endswith("That cannot be, so P is not in 4th place.")
    assert is_sound(rules, turns, last)


def test_an_argument_that_holds_for_many_letters_is_made_once():
    rules = parse_rules("words")
    guesses = map(rules.read, ["COIN", "SALT", "TEAM", "DUSK", "HARE"])
    steps = list(explain(rules, [Turn(g, score(rules.read("OATH"), g)) for g in guesses]))
    unplayed = {Fact(rules.symbol(letter), None, False) for letter in "BFGJPQVWXYZ"}
    assert any(unplayed <= set(step.facts) for step in steps)
    outlines = [[(m.pattern, m.rows) for m in step.moves] for step in steps if step.moves]
    assert all(outlines.count(outline) == 1 for outline in outlines)


def test_a_row_that_is_played_again_is_not_read_again():
    rules, turns = read("numbers" + " 1234=1,1" * 300)
    assert {step.rows for step in explain(rules, turns)} == {(0,)}


def test_the_reasoner_lists_no_codes_and_knows_no_words(monkeypatch):
    for module in (space, position):
        monkeypatch.delattr(module, "all_codes")
    rules, rng = parse_rules("colours:7x10"), random.Random(1)
    secret = rules.random_code(rng)
    turns = [Turn(g, score(secret, g)) for g in (rules.random_code(rng) for _ in range(70))]
    found = {fact for step in reason(rules, turns) for fact in step.facts if fact.present}
    assert {Fact(symbol, place, True) for place, symbol in enumerate(secret)} <= found


def test_in_words_a_step_rests_on_the_scores_or_says_that_it_does_not():
    rules, secret = parse_rules("words"), "HEAT"
    guesses = map(rules.read, ["TEAR", "COIN", "LUMP", "DUSK", "CUTE", "AUTO"])
    turns = [Turn(guess, score(rules.read(secret), guess)) for guess in guesses]
    steps = list(explain(rules, turns))
    from_list = [step for step in steps if step.technique is Technique.WORD_LIST]
    assert from_list == steps[-len(from_list) :]
    assert all(is_sound(rules, turns, step) for step in steps[::4])
    assert "only these fit every row: B E A T, F E A T or H E A T" in words_of(
        rules, turns, from_list[0]
    )


@settings(max_examples=25)
@given(games([*SMALL, "words:3@es"], least=1, most=4), st.data())
def test_nudges_mend_a_wrong_note_first_and_then_fill_the_notes(game, data):
    rules, _, turns = game
    certain = certainties(rules, turns)
    wrong = [data.draw(st.sampled_from(certain)).opposite] if certain else []
    *nudges, (last, _) = follow(rules, turns, Notes(frozenset(wrong)))
    assert [found.mistake for _, found in nudges[:1]] == wrong
    for notes, found in nudges[1:]:
        assert found.mistake is None
        point = found.steps[-1]
        assert point.left or not all(map(notes.shows, point.conclusions))
    wanted = [f for f in certain if f.present or f.place is None]
    assert all(map(last.shows, wanted))


@given(games(SMALL, least=3, most=6))
def test_a_solution_places_what_can_be_placed_and_skips_nothing_that_it_uses(game):
    rules, _, turns = game
    steps, codes = solution(rules, turns), fitting(rules, turns)
    placed = {f for step in steps for f in step.facts if f.present and f.place is not None}
    columns = [set(column) for column in zip(*codes, strict=True)]
    assert placed == {Fact(*only, p, True) for p, only in enumerate(columns) if len(only) == 1}
    assert all(used in steps[:i] for i, step in enumerate(steps) for used in step.uses)
