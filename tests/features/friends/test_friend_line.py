"""Nothing goes to a friend before it is on the disk, so a kill cannot make the two disagree."""

import pytest

from bullscows_qt.features.friends.messages import Phrase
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
