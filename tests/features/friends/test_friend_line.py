"""Nothing goes to a friend before it is on the disk, so a kill cannot make the two disagree."""

import pytest

from bullscows_qt.features.friends.friend_wording import leaving_question, line_words
from bullscows_qt.features.friends.messages import Phrase
from bullscows_qt.features.friends.occasion import Friends
from bullscows_qt.game.setup import Setup
from bullscows_qt.game.ways import LIVE_DUEL
from bullscows_qt.play.state import Task
from bullscows_qt.rules import Rules
from bullscows_qt.word_lists.lists import whole_list_named
from tests.support.friends import terms
from tests.support.matches import OTHER, SECRET
from tests.support.person import meet


@pytest.fixture
def lines(relay, ann, bo):
    lines = meet(ann, bo, terms())
    ann.enter(SECRET)
    bo.enter(OTHER)
    ann.clock.until(lambda: ann.shown.task is bo.shown.task is Task.GUESS)
    return lines


def deliver_all(clock, sender, receiver):
    """A line keeps its order, so all that was sent before a phrase has come once that has."""
    heard = []
    receiver.said.connect(lambda who, _: heard.append(who))
    sender.say(Phrase.THINKING)
    clock.until(lambda: heard)


@pytest.mark.parametrize("unsaved", ["guess", "score"])
def test_an_entry_is_sent_only_once_it_is_saved(lines, ann, bo, unsaved):
    def anns_log():
        return ann.data.flow.game.logs.own

    def bos_copy():
        return bo.data.flow.game.logs.friends

    anns, bos = lines
    if unsaved == "score":
        ann.enter("1234")
    ann.clock.until(lambda: bos_copy() == anns_log())
    saved = anns_log()
    with ann.slow_disk():
        (ann if unsaved == "guess" else bo).enter("5678")
        # Whatever comes from Bo prompts Ann's side to answer.
        deliver_all(ann.clock, bos, anns)
        deliver_all(ann.clock, anns, bos)
        assert len(anns_log()) > len(saved)
        assert bos_copy() == saved
    ann.clock.until(lambda: bos_copy() == anns_log())


@pytest.mark.parametrize("text", ["cat\nfarm\nhorse\n", "cat\nmoon\nlittle\n"])
def test_a_short_list_of_many_lengths_is_sent_whole(relay, ann, bo, text):
    ann.add_list("week", text, "en")
    words = whole_list_named("week", ann.data.lists)
    meet(ann, bo, Setup(Rules.of_words(4, words), 10, LIVE_DUEL))
    assert bo.match.rules.words.text == ann.match.rules.words.text == words.text


def test_the_win_cannot_be_claimed_before_its_time(lines, ann, bo):
    ann.enter("1234")
    bo.enter("5678")
    ann.clock.until(lambda: ann.match.moves == 2)
    ann.enter("1235")
    lines[0].claim()
    assert (ann.match.over, lines[0].seconds_to_claim > 0) == (False, True)


def test_each_side_is_told_whose_move_is_awaited(relay, ann, bo):
    def told(person):
        statuses = [person.play.occasion.status(person.shown, player) for player in (0, 1)]
        return [plain(text) for text in (person.prompt.split(".")[0], *statuses)]

    def plain(text):
        return text.translate({0x2068: None, 0x2069: None})

    for each in (ann, bo):
        each.play.part(Friends)
    lines = meet(ann, bo, terms(limit=2))
    assert ann.play.preferences.now.recent_ways[0][0] == LIVE_DUEL.name
    ann.enter(SECRET)
    deliver_all(ann.clock, *lines)
    assert told(ann) == ["Waiting for Bo to hide a code", "Waiting", "Hiding a code"]
    assert told(bo)[1:] == ["Hiding a code", "Will guess this code"]
    bo.enter(OTHER)
    ann.clock.until(lambda: ann.shown.task is bo.shown.task is Task.GUESS)
    ann.enter("1234")
    deliver_all(ann.clock, *lines)
    assert told(ann) == ["Waiting for Bo to guess", "Waiting", "Thinking…"]
    assert told(bo) == ["Your turn", "Your turn", "Has guessed"]
    assert line_words(bo.shown, lines[1].exchange) == ("Connected", "")
    bo.enter("5678")
    ann.clock.until(lambda: ann.shown.task is Task.GUESS)
    assert ann.prompt.startswith("Last guess!")
    assert "they can claim the win" in leaving_question(ann.data.flow.game)
    ann.enter(OTHER)
    bo.enter("5679")
    ann.clock.until(lambda: ann.view.over and not ann.shown.is_provisional)
    assert ann.ending.endswith("Every score was checked.")
    assert line_words(ann.shown, lines[0].exchange) == ("Connected", "")
    assert ann.play.occasion.status(ann.shown, 1) != "Thinking…"


@pytest.mark.parametrize(("best_of", "called_off"), [(1, True), (3, False)])
def test_an_absence_calls_off_a_rematch_but_not_a_series(relay, ann, bo, best_of, called_off):
    ann.play.part(Friends)
    line, _ = meet(ann, bo, terms(best_of=best_of))
    for codes in ((SECRET, OTHER), (OTHER, "5678")):
        ann.enter(codes[0])
        bo.enter(codes[1])
        ann.clock.until(lambda: ann.shown.task is bo.shown.task is not Task.WAIT)
    ann.clock.until(lambda: ann.view.over and not ann.shown.is_provisional)
    assert "ready for the next round" not in ann.ending
    bo.play.close(for_good=False)
    ann.clock.until(lambda: not line.friend_is_there)
    ann.go_on()
    ann.clock.advance(61)
    assert ann.match.over is called_off
