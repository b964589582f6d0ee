"""The coach gives hints and nudges, and a guess that cannot be the code is pointed out."""

import pytest

from bullscows_qt.features.coach.coach import Coach
from bullscows_qt.features.puzzles.occasion import Puzzles
from bullscows_qt.game import ways
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.starting import solo
from bullscows_qt.game.way import Help
from bullscows_qt.rules import Kind, parse_rules
from bullscows_qt.rules.facts import Fact
from bullscows_qt.rules.strategy import Strategy
from tests.support.matches import alone, code, play


class Card:
    """It keeps the coach's latest advice, as the card beside the board does."""

    def __init__(self, person):
        self.advice, self._person = None, person
        self._coach = person.play.part(Coach)
        self._coach.advised.connect(lambda advice: setattr(self, "advice", advice))

    @property
    def text(self):
        return "\n".join((self.advice.title, self.advice.subtitle, self.advice.text))

    def hint(self):
        self._coach.hint()
        self._person.settle()

    def nudge(self, until=""):
        for _ in range(60):
            self._coach.nudge()
            self._person.settle()
            if until in self.text:
                return
        raise AssertionError(f"no nudge said {until!r}")

    def take_offer(self, name):
        offered, act = self.advice.offer
        assert offered == name
        act()
        self._person.settle()


@pytest.fixture
def card(ann):
    return Card(ann)


def test_typing_replaces_a_hint_and_asking_twice_counts_once(ann, card):
    card.hint()
    card.hint()
    ann.play.reader.type_text("9")
    assert (ann.shown.draft.symbols, card.advice) == ((9,), None)
    assert ann.column("SELECT hints FROM matches") == [1]


def test_a_finished_game_is_kept_with_its_hints(ann, card):
    ann.start(alone(secret="0123"))
    card.hint()
    ann.play.reader.submit()
    ann.restart()
    assert (ann.outcomes()[0], ann.column("SELECT hints FROM matches")[0]) == ("won", 1)
    assert ann.view.moves == 0


def test_a_hint_among_very_many_codes_is_called_an_estimate(ann, card):
    rules = parse_rules("numbers:7")
    ann.start(play(solo(rules, rules.read("1239876")), "0123456"))
    card.hint()
    assert "estimate" in card.text


@pytest.mark.parametrize(
    ("limit", "reasons"),
    [
        (10, ["Perfect guess", "3.04 more guesses", "cannot be the answer"]),
        (3, ["what matters is finishing in time", "7 of the 24 codes before the limit"]),
    ],
)
def test_the_perfect_hint_says_what_it_plays_for(ann, card, limit, reasons):
    ann.play.preferences.set(strategy=Strategy.PERFECT)
    ann.start(alone("0123", secret="0124", limit=limit))
    card.hint()
    assert [reason for reason in reasons if reason not in card.text] == []


def test_the_perfect_hint_for_the_last_guess_could_be_the_code(ann, card):
    ann.play.preferences.set(strategy=Strategy.PERFECT)
    ann.start(alone("0123", secret="0124", limit=2))
    card.hint()
    assert "your last guess" in card.text
    assert sum(a == b for a, b in zip(ann.shown.draft.symbols, code("0123"), strict=True)) == 3


def test_a_nudge_goes_on_from_the_notes_and_moves_on_without_them(ann, card):
    ann.start(alone("5680", "1234"))
    for digit in code("5680"):
        ann.play.notebook.cycle(digit)
    before = ann.shown.notes
    card.nudge()
    assert "A score of nothing" not in card.text
    card.nudge(until="That is all that I can show")
    assert (ann.shown.notes, card.advice.lit) == (before, ())


@pytest.mark.parametrize("ask", [Coach.nudge, Coach.fill_notes])
def test_being_told_that_nothing_is_certain_yet_is_not_help(ann, ask):
    ann.start(alone("1234", secret="1562"))
    ask(ann.play.part(Coach))
    ann.settle()
    assert not ann.match.helps
    ann.play.notebook.cycle(9)
    ask(ann.play.part(Coach))
    ann.settle()
    assert ann.match.helps, "it has passed judgement on a note"


def test_a_wrong_note_is_pointed_out_with_the_reason_and_corrected(ann, card):
    ann.start(alone("1234", "5678", secret="3172"))
    for _ in range(2):
        ann.play.notebook.cycle(9)
    card.nudge()
    assert "Your notes say that 9 is in the code." in card.text
    card.take_offer("Show me why")
    assert "together they hold all 4" in card.text
    card.take_offer("Correct it")
    assert ann.shown.notes.facts == {Fact(9, None, False), Fact(0, None, False)}


def test_a_puzzle_gives_nothing_away_unaided(ann, card):
    ann.play.part(Puzzles).start(Difficulty.EASY)
    ann.settle()
    assert not ann.shown.can_take(Help.FILL_NOTES)
    secret = ann.match.board.secret
    for place, symbol in enumerate(secret):
        ann.play.notebook.cycle(symbol, place)
        ann.play.notebook.cycle(symbol, place)
    for symbol in set(range(10)) - set(secret):
        ann.play.notebook.cycle(symbol)
    card.nudge()
    assert "You have found the whole code" in card.text
    ann.enter(secret)
    assert ann.column("SELECT record FROM matches") == ["assisted"]


def test_a_word_that_is_not_in_the_list_may_be_why_no_code_fits(ann, card):
    ann.play.chooser.play_as(ways.COMPUTER_GUESSES, Kind.WORDS)
    ann.settle()
    while ann.view.board.pending:
        ann.score_truly("QZXJ")
    assert "word that is not in the list" in card.text
    card.take_offer("Reveal my code")
    ann.enter("QZXJ")
    assert "Every score is right.\nQZXJ is not in the word list" in card.text
