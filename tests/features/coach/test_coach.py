"""The coach gives hints, and climbs from Look to Reason to Build."""

import pytest

from bullscows_qt.features.coach.coach import Coach, Rung
from bullscows_qt.features.puzzles.occasion import Puzzles
from bullscows_qt.game import ways
from bullscows_qt.game.notes import Mark
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.starting import solo
from bullscows_qt.game.way import Help
from bullscows_qt.rules import Kind, parse_rules
from bullscows_qt.rules.facts import Fact, Group
from bullscows_qt.rules.strategy import Strategy
from bullscows_qt.text.tiles import in_words
from tests.support.matches import alone, code, play


class Card:
    """It keeps the coach's latest advice, as the card beside the board does."""

    def __init__(self, person):
        self.advice, self._person = None, person
        self._coach = person.play.part(Coach)
        self._coach.advised.connect(lambda advice: setattr(self, "advice", advice))

    @property
    def text(self):
        advice = self.advice
        text = "\n".join((advice.title, advice.subtitle, advice.text, advice.conclusion))
        return in_words(advice.rules, text) if advice.rules else text

    @property
    def rung(self):
        return Rung(self.advice.ladder.reached)

    def hint(self):
        self._coach.hint()
        self._person.settle()

    def climb(self):
        self._coach.climb()
        self._person.settle()
        return self.rung

    def go_to(self, rung):
        self.advice.ladder.rungs[rung][1]()
        self._person.settle()

    def reason_until(self, words):
        """Go on from stage to stage and from step to step, and mark nothing."""
        self.climb()
        for _ in range(60):
            if words in self.text:
                return
            offers = dict(filter(None, (self.advice.offer, self.advice.other)))
            offers.get("Next step", self.advice.offer[1])()
            self._person.settle()
        raise AssertionError(f"the coach never said {words!r}")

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


def test_the_coach_goes_on_from_the_notes_and_moves_on_without_them(ann, card):
    ann.start(alone("5680", "1234"))
    for digit in code("5680"):
        ann.play.notebook.cycle(digit)
    before = ann.shown.notes
    card.climb()
    assert "A score of nothing" not in card.text
    card.reason_until("Build a guess")
    assert ann.shown.notes == before
    card.go_to(Rung.LOOK)
    assert "nothing more to work out" in card.text


def test_one_button_climbs_from_look_to_reason_to_build(ann, card):
    ann.start(alone("1234", "5678", secret="2965"))
    assert (card.climb(), card.advice.conclusion) == (Rung.LOOK, "")
    assert {row for row, _ in card.advice.lit} == {0, 1}
    assert card.climb() is Rung.REASON
    assert "So one of 9 and 0 is in." in card.advice.spoken
    card.take_offer("Mark it")
    assert ann.shown.notes.groups == {Group(frozenset({9, 0}), 1)}
    assert (card.climb(), len(card.advice.panels)) == (Rung.BUILD, 3)
    card.go_to(Rung.REASON)
    assert "no bulls" in card.text, "the group is in the notes"
    card.advice.ladder.put_away()
    ann.play.reader.type_text("2")
    assert card.advice is None


def test_with_nothing_to_reason_about_the_coach_builds_an_opening(ann, card):
    assert (card.climb(), ann.match.helps) == (Rung.BUILD, set())


def test_a_supposition_is_played_out_in_pretend_marks_up_to_the_row_that_breaks(ann, card):
    ann.start(alone("1234", "5273", "9543", secret="8713"))
    card.reason_until("Pretend that")
    marks = [card.advice.pretend.facts]
    while not card.advice.conclusion:
        assert card.advice.broken is None
        card.climb()
        marks.append(card.advice.pretend.facts)
    assert len(marks[0]) == 1
    assert marks[0] < marks[1] <= marks[-1]
    row, words = card.advice.broken
    assert words.startswith("Needs")
    assert f"But row {row + 1} has" in card.text
    card.advice.offer[1]()
    assert ann.shown.notes.shows(next(iter(marks[0])).opposite)
    assert not card.advice.pretend.facts


def test_being_told_that_nothing_is_certain_yet_is_not_help(ann):
    ann.start(alone("1234", secret="1562"))
    ann.play.part(Coach).fill_notes()
    ann.settle()
    assert not ann.match.helps
    ann.play.notebook.cycle(9)
    ann.play.part(Coach).fill_notes()
    ann.settle()
    assert ann.match.helps, "it has passed judgement on a note"


def test_a_wrong_note_is_pointed_out_with_the_reason_and_corrected(ann, card):
    ann.start(alone("1234", "5678", secret="3172"))
    for _ in range(2):
        ann.play.notebook.cycle(9)
    card.climb()
    assert "Your notes say that 9 is in the code." in card.text
    card.take_offer("Show me why")
    assert "That makes four of the four" in card.text
    card.take_offer("Correct it")
    assert ann.shown.notes.facts == {Fact(9, None, False), Fact(0, None, False)}


def test_a_group_that_no_code_agrees_with_is_pointed_out_once(ann, card):
    ann.start(alone("1234", "5678", secret="2965"))
    right, wrong = Group(frozenset({1, 2}), 1), Group(frozenset({9, 0}), 2)
    ann.play.notebook.add([], [right, wrong])
    card.climb()
    assert "That cannot be right." in card.text
    card.take_offer("Correct it")
    assert (ann.shown.notes.groups, "Check a note" in card.text) == ({right}, False)


def test_the_coachs_marks_join_the_players_own(ann, card):
    ann.start(alone("1234", "5678", secret="2965"))
    ann.play.notebook.add([Fact(1, None, False), Fact(5, None, True)])
    card.reason_until("So none of those tiles")
    assert (card.advice.known.mark(1, 0), card.advice.known.mark(5, 0)) == (
        Mark.OUT,
        Mark.ELSEWHERE,
    )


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
    card.climb()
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
