"""The reasoner's steps are true, complete and clear."""

import random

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
from bullscows_qt.rules.facts import Fact
from tests.support.known import SMALL, fitting, games
from tests.support.reasoning import half_random_positions, is_sound

SIZES = [*SMALL, "numbers", "colours", "colours:4x4+distinct", "colours:5x3", "words:3@es"]


def read(text):
    notation, *turns = text.split()
    rules = parse_rules(notation)
    return rules, [parse_turn(rules, turn) for turn in turns]


def follow(rules, turns, notes):
    """The nudges of a player who marks each one."""
    while found := nudge(rules, turns, notes.facts, notes.shows):
        yield notes, found
        notes = notes.showing(fact for step in found.steps for fact in step.facts)
    yield notes, None


@given(games(SIZES, least=1, most=5))
def test_each_step_follows_from_what_it_cites_and_all_that_is_certain_is_told(game):
    rules, secret, turns = game
    earlier, explainer = [], Explainer(rules, turns)
    for step in explain(rules, turns):
        assert is_sound(rules, turns, step)
        assert all(claim.holds(secret) for claim in (*step.given_true, *step.found))
        assert not any(claim.holds(secret) for claim in (*step.given_false, *step.ruled_out))
        assert all(used in earlier for used in step.uses)
        for sentences in (explainer.sentences(step), *(s for _, s in explainer.walk(step))):
            assert 1 <= len(sentences) <= 3
            assert not any(gap in text for text in sentences for gap in ("  ", " .", " ,", "{"))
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
        for step in reason(rules, turns):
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
            "Guess 1 scored nothing. So the code cannot have 0, 5, 6 or 8.",
        ),
        (
            "numbers 1234=0,1",
            "no bulls",
            "Guess 1 has no bulls. So nothing in it is in the right place.",
        ),
        (
            "numbers 1234=2,2",
            "all found",
            "Guess 1 holds all 4 of the code's digits. So the code has 1, 2, 3 and 4, and "
            "nothing else.",
        ),
        (
            "numbers 1234=0,3 5678=1,0",
            "counting up",
            "Guess 1 holds 3 of the code's digits, and guess 2 holds 1. Nothing can have scored "
            "in two of them, so together they hold all 4. So the code cannot have 0 or 9.",
        ),
        (
            "numbers 6470=0,1 6370=0,2",
            "comparing two rows",
            "Guess 1 holds 1 of the code's digits, and guess 2 holds 2. Only 3 can have raised "
            "the score. So the code has 3, and cannot have 4.",
        ),
        (
            "numbers 1234=2,0",
            "no more cows",
            "Guess 1 has no cows. In any other place, 1, 2, 3 or 4 would have earned a cow. So "
            "each one is either a bull or not in the code.",
        ),
        (
            "colours WYYP=1,2",
            "counting repeats",
            "Guess 1 holds 3 of the code's pegs. It cannot get that many without Y. So the code "
            "has Y.",
        ),
        (
            "numbers:2 12=0,2",
            "last place left",
            "We know that the code has 1. We know that the code cannot have 1 in 1st place. So "
            "the code has 1 in 2nd place.",
        ),
    ],
)
def test_the_words_of_a_technique(game, technique, text):
    rules, turns = read(game)
    step = next(step for step in explain(rules, turns) if step.technique == technique)
    assert " ".join(Explainer(rules, turns).sentences(step)) == text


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
    assert "which words exist" in Explainer(rules, turns).sentences(from_list[0])[0]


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
        assert not all(map(notes.shows, found.steps[-1].conclusions))
    wanted = [f for f in certain if not rules.words or f.present or f.place is None]
    assert all(map(last.shows, wanted))


@given(games(SMALL, least=3, most=6))
def test_a_solution_places_what_can_be_placed_and_skips_nothing_that_it_uses(game):
    rules, _, turns = game
    steps, codes = solution(rules, turns), fitting(rules, turns)
    placed = {f for step in steps for f in step.facts if f.present and f.place is not None}
    columns = [set(column) for column in zip(*codes, strict=True)]
    assert placed == {Fact(*only, p, True) for p, only in enumerate(columns) if len(only) == 1}
    assert all(used in steps[:i] for i, step in enumerate(steps) for used in step.uses)
