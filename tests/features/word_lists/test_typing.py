"""Every letter that is typed in Words shows, even one that the list lacks."""

from bullscows_qt.game.starting import solo
from bullscows_qt.play.prompts import typing_warning
from bullscows_qt.rules import Reason, parse_rules
from tests.support.released_lists import add_released_list


def typed(person):
    return person.view.rules.write(person.shown.draft.symbols)


def test_a_letter_that_the_list_lacks_shows_and_the_guess_is_refused(ann):
    with ann.store.exclusive() as connection:
        add_released_list(connection, "old", "huse sheu")
    rules = parse_rules("words@old", ann.data.lists)
    ann.start(solo(rules, rules.read("SHEU")))
    for key in "hous":
        ann.play.reader.type_text(key)
    ann.restart()
    assert (typed(ann), typing_warning(ann.shown)) == ("HOUS", "")
    ann.play.reader.submit()
    assert (ann.refusals, ann.match.moves, typed(ann)) == ([Reason.NOT_IN_LIST], 0, "HOUS")


def test_a_foreign_letter_shows_with_advice(ann):
    ann.start(solo(parse_rules("words")))
    ann.enter("cдin")
    assert (ann.refusals, typed(ann)) == ([Reason.NOT_A_LETTER], "CДIN")
    assert "keyboard's language" in typing_warning(ann.shown)
