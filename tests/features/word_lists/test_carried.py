"""A game from a small list opens, as the same game, for someone who lacks the list."""

import random
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows_qt.features.friends.by_message import challenge, open_link, reply
from bullscows_qt.features.friends.links import read_pasted, write_link
from bullscows_qt.features.friends.terms import far_apart
from bullscows_qt.features.riddles.editor import Editor
from bullscows_qt.features.word_lists.new_list import check_sent_list
from bullscows_qt.game.ids import game_id, id_without_words, open_id, seal
from bullscows_qt.game.setup import Difficulty, Setup
from bullscows_qt.game.starting import puzzle, riddle, solo
from bullscows_qt.game.ways import LIVE
from bullscows_qt.rules import Reason, Refusal, Rules, Turn, parse_code, parse_rules, score
from bullscows_qt.word_lists.letters import SCRIPTS, whole_alphabet
from bullscows_qt.word_lists.list_text import MOST_CARRIED, read_list, write_list
from bullscows_qt.word_lists.lists import SHIPPED, version_of
from tests.support.person import meet
from tests.support.released_lists import add_released_list

WEEK = "friend\nschool\npeople\nanswer\nzorbla\nsaid\nneighbourly\n"
ENGLISH = SHIPPED.named("en+repeats").version


def rules_of(words, guesses="own"):
    alphabet = whole_alphabet(set("A".join([*words, ""])))
    return Rules.of_words(len(min(words)), read_list("x", write_list(guesses, alphabet, words)))


def many_words(count):
    rng = random.Random(1)
    return {"".join(rng.choices(SCRIPTS[1], k=12)) for _ in range(count)}


def game(person, notation, secret):
    rules = parse_rules(notation, person.data.lists)
    return solo(rules, parse_code(rules, secret))


@st.composite
def small_games(draw):
    length = draw(st.integers(3, 12))
    word = st.text("ABEÉZЖא", min_size=length, max_size=length) | st.just("PLANETARIUMS"[:length])
    guesses = draw(st.sampled_from(["own", "any", ENGLISH]))
    rules = rules_of(draw(st.sets(word, min_size=2, max_size=30)), guesses)
    rules = rules.opened_up() if draw(st.booleans()) else rules
    secret, other = map(rules.read, draw(st.randoms()).sample(rules.sorted_secret_words, 2))
    as_puzzle = puzzle(rules, secret, [other], Difficulty.HARD)
    as_riddle = riddle(rules, secret, [Turn(other, score(secret, other))])
    return draw(st.sampled_from([solo(rules, secret, 7), as_puzzle, as_riddle]))


@settings(max_examples=40)
@given(small_games())
def test_an_id_holds_the_whole_game(match):
    opened = open_id(f"Try {game_id(match).lower()} and then tell me!")
    assert (opened.way, opened.limit, opened.boards) == (match.way, match.limit, match.boards)
    assert opened.rules.secret_words == match.rules.secret_words
    assert opened.rules.opened_up().secret_words == match.rules.opened_up().secret_words
    nonsense = "Q" * match.rules.length
    assert opened.rules.words.accepts(nonsense) == match.rules.words.accepts(nonsense)
    assert game_id(opened) == game_id(match)


def test_the_longest_id_is_checked_to_its_end_and_a_longer_list_stays_at_home():
    rules = rules_of(many_words(MOST_CARRIED))
    text = game_id(solo(rules))
    assert open_id(text).rules.secret_words == rules.secret_words
    for damaged, reason in [
        (text[:-5], Reason.MISTYPED_ID),
        (
            text[:900] + re.sub(r"\w", lambda c: "12"[c[0] == "1"], text[900:], count=1),
            Reason.MISTYPED_ID,
        ),
        (game_id(solo(rules_of(many_words(MOST_CARRIED + 1)))), Reason.ID_NEEDS_LIST),
    ]:
        with pytest.raises(Refusal) as caught:
            open_id(damaged)
        assert caught.value.reason is reason


def test_an_id_of_this_version_opens_for_ever():
    match = open_id("BC4-882N-3GSC-B2MP-CN1R-4SKC-GNGD-1000-X76M")
    assert match.rules.secret_words == {"CAFÉ", "COIN", "NOON"}
    assert match.rules.write(match.board.secret) == "COIN"
    assert match.rules.words.accepts("HEAT")


@settings(max_examples=150)
@given(st.integers(3, 12), st.integers(0, 2**300))
def test_a_made_up_id_is_refused_or_can_be_played(length, rest):
    with suppress(Refusal):
        match = open_id(seal(4, 2 * 2 * (2 + 4 * (length + 16 * rest))))
        assert match.rules.alphabet.isalpha()
        assert match.rules.write(match.board.secret) in match.rules.secret_words


@pytest.mark.parametrize("notation", ["words:6@week", "words:6@week+distinct"])
def test_an_opened_game_survives_a_restart_and_adds_no_list(ann, bo, notation):
    ann.add_list("week", WEEK, "en")
    text = game_id(match := game(ann, notation, "friend"))
    assert open_id(text, ann.data.lists) == match
    bo.start(open_id(text, bo.data.lists))
    bo.enter("planet")
    bo.restart()
    assert bo.match.rules.secret_words == match.rules.secret_words
    bo.enter("friend")
    assert (bo.match.over, bo.match.moves, bo.data.lists.imported()) == (True, 2, {})
    bo.go_on()
    assert bo.match.rules.secret_words == match.rules.secret_words


def test_a_pasted_riddle_survives_a_restart(ann, bo):
    ann.add_list("week", WEEK, "en")
    match = game(ann, "words:6@week", "friend")
    row, secret = parse_code(match.rules, "planet"), match.board.secret
    text = game_id(riddle(match.rules, secret, [Turn(row, score(secret, row))]))
    bo.play.part(Editor).paste(text)
    bo.settle()
    bo.restart()
    (editor := bo.play.part(Editor)).choose_kind(match.rules.kind)
    assert editor.riddle.rules.secret_words == match.rules.secret_words


def test_a_challenge_and_its_reply_count_though_the_list_has_since_changed(ann, bo):
    ann.add_list("week", WEEK, "en")
    ann.data.flow.share(match := game(ann, "words:6@week", "zorbla"))
    link = read_pasted(write_link(challenge(match, "Ann")), bo.data.lists)
    bo.play.chooser.choose(lambda flow: open_link(flow, bo.data.lists, link, "Bo"))
    bo.settle()
    bo.enter("bottle")
    bo.restart()
    bo.enter("planet", "zorbla")
    ann.add_list("week", WEEK + "more\n", "en")
    link = read_pasted(write_link(reply(bo.match, "Bo")), ann.data.lists)
    open_link(ann.data.flow, ann.data.lists, link, "Ann")
    assert (ann.match.moves, ann.match.setup.origin.replayed) == (3, False)


@pytest.mark.parametrize("notation", ["words:11@week", "words:6@week+distinct"])
def test_a_live_game_brings_its_words(relay, ann, bo, notation):
    ann.add_list("week", WEEK, "en")
    rules = parse_rules(notation, ann.data.lists)
    meet(ann, bo, Setup(rules, 10, LIVE[0], far_apart("Ann", "")))
    bo.settle()
    bo.restart()
    assert bo.match.rules.secret_words == rules.secret_words
    assert (bo.match.rules.repeats, bo.data.lists.imported()) == (rules.repeats, {})


@pytest.mark.parametrize(
    "text",
    ["+own ABC\nCAT\n", "+own aBC\nBBC\n", "+own ABC\nCAB\nCAB\n", "+any ABC\n", "+x A\nAAA\n"],
)
def test_a_sent_list_must_be_one_that_an_import_could_make(text):
    with pytest.raises(Refusal):
        check_sent_list(text, version_of(text), False)


@pytest.mark.parametrize("notation", ["words@old", "words@old+repeats"])
def test_a_released_lists_games_open_with_its_words_or_without(ann, bo, notation):
    with ann.store.exclusive() as connection:
        add_released_list(connection, "old", "pear plum noon fig")
    match = game(ann, notation, "plum")
    assert open_id(game_id(match), ann.data.lists) == match
    opened = open_id(game_id(match), bo.data.lists).rules
    assert (opened.secret_words, opened.repeats) == (match.rules.secret_words, match.rules.repeats)
    bo.add_list("same", "pear\nplum\nnoon\nfig\nelephant\n", "en")
    bo.start(open_id(id_without_words(match), bo.data.lists))
    bo.enter("pear")
    bo.add_list("same", "other\n")
    bo.restart()
    bo.enter("plum")
    assert (bo.match.over, bo.match.moves) == (True, 2)
