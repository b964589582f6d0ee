"""No word is dealt twice in a pass, and a short list is played as a whole."""

import random
from contextlib import closing
from dataclasses import replace

import pytest

from bullscows_qt.features.coach.ending_tip import tip
from bullscows_qt.features.journey.lessons import BY_ID
from bullscows_qt.features.journey.occasion import Journey
from bullscows_qt.features.puzzles.occasion import Puzzles
from bullscows_qt.features.room.admitting import new_room
from bullscows_qt.features.room.remembered_terms import recall_terms, remember
from bullscows_qt.features.room.terms import WHOLE_LIST
from bullscows_qt.game.dealing import COMES_BACK_AFTER, MetWord, Pack
from bullscows_qt.game.live.log_entries import Again
from bullscows_qt.game.live.logs import Logs
from bullscows_qt.game.live.referee import judge
from bullscows_qt.game.match import Phase
from bullscows_qt.game.moves import Guess, HandOver, Hide, apply_move
from bullscows_qt.game.players import Player
from bullscows_qt.game.series import goes_on
from bullscows_qt.game.setup import Difficulty, Setup
from bullscows_qt.game.starting import arrange, solo
from bullscows_qt.game.ways import (
    DUEL_WITH_COMPUTER,
    DUEL_WITH_FRIEND,
    HELPER,
    LIVE_RACE,
    PARTY,
    RACE,
    SOLO,
)
from bullscows_qt.play.lobby import Lobby
from bullscows_qt.rules import Kind, Reason, Refusal, parse_rules
from bullscows_qt.storage.met_words import this_pass
from bullscows_qt.storage.word_lists import remove_list, rename_list
from tests.support.family import Family
from tests.support.person import Person
from tests.support.spellings import FEW, WEEK, keep_list


def word(person):
    return person.match.rules.write(person.match.boards[0].secret)


def crack(person, games=1):
    words = []
    for _ in range(games):
        words.append(word(person))
        person.enter(words[-1])
        person.go_on()
    return words


def begin(person, words=FEW):
    keep_list(person.store, words)
    person.play.chooser.play_list("week")
    person.settle()


def test_a_list_is_played_to_its_end_across_restarts_and_then_afresh(ann):
    begin(ann)
    seen = []
    for number in range(1, len(FEW) + 1):
        assert ann.view.place_in_list[:2] == (number, len(FEW))
        seen.append(word(ann))
        ann.enter(seen[-1])
        if number < len(FEW):
            assert f"Cracked: {number} of 6" in ann.ending
            ann.restart()
    assert sorted(seen) == sorted(FEW)
    assert ann.ending == "The whole list!\nCracked in 1. All 6 words are cracked!"
    ann.go_on()
    assert ann.view.place_in_list.number == 1
    assert sorted(crack(ann, 6)) == sorted(FEW)


@pytest.mark.parametrize("how", ["lost", "given up", "abandoned"])
def test_a_missed_word_comes_back_after_three_others(ann, how):
    begin(ann)
    missed = word(ann)
    for letter in "ABCDEFGHIJ"[: 10 if how == "lost" else 1]:
        ann.enter(letter * len(missed))
    if how == "abandoned":
        ann.play.occasion.new_game()
    else:
        if how == "given up":
            ann.give_up()
        assert "Cracked: 0 of 6. This word will come back." in ann.ending
        ann.go_on()
    assert crack(ann, 6).index(missed) == 3


def test_whatever_is_missed_every_word_is_cracked_once_in_each_pass(ann):
    keep_list(ann.store, WEEK)
    pack, history = Pack(parse_rules("words@week", ann.data.lists), whole_list=True), []
    for _ in range(20):
        cracked = []
        while len(cracked) < len(WEEK):
            this_pass = pack.this_pass(history)
            dealt = pack.deal(this_pass)
            assert (dealt.place.number, dealt.rules.length) == (len(cracked) + 1, len(dealt.word))
            if len({met.word for met in this_pass}) < len(WEEK):
                assert dealt.word not in [met.word for met in this_pass[:COMES_BACK_AFTER]]
            history.insert(0, MetWord(dealt.word, random.random() < 0.6, dealt.place.opens_pass))
            cracked += [dealt.word] * history[0].cracked
        assert sorted(cracked) == sorted(WEEK)


def test_the_place_survives_an_edit_a_new_name_and_a_backup(ann, tmp_path):
    begin(ann)
    done = crack(ann, 2)
    done.append(word(ann))
    ann.enter(done[-1])
    edited = [each for each in FEW if each != done[0]] + ["ELEPHANT", "DOG"]
    keep_list(ann.store, edited)
    with ann.store.exclusive() as connection:
        rename_list(connection, "week", "autumn")
    (tmp_path / "copy").mkdir()
    ann.store.copy_to(copy := tmp_path / "copy" / "games.sqlite3")
    ann.go_on()
    with closing(Person(copy)) as restored:
        for person in (ann, restored):
            assert person.view.rules.words.name == "autumn"
            assert person.view.place_in_list[:2] == (3, 7)
            assert sorted(done[1:] + crack(person, 5)) == sorted(edited)


def test_another_list_with_the_same_words_has_its_own_place(ann):
    begin(ann)
    crack(ann, 3)
    keep_list(ann.store, WEEK, "term")
    ann.play.chooser.play_list("term")
    assert ann.match.place_in_list[:2] == (1, 20)


def test_each_player_has_their_own_place(path):
    with closing(Family(path)) as family:
        begin(family)
        crack(family, 2)
        family.switch_to("Bo")
        family.play.chooser.play_list("week")
        assert family.match.place_in_list.number == 1
        crack(family)
        family.switch_to("Ann")
        family.play.chooser.play_list("week")
        assert family.match.place_in_list.number == 3


def test_a_disk_that_takes_nothing_repeats_no_word(ann):
    begin(ann)
    ann.let_writes_fail()
    assert sorted(crack(ann, 6)) == sorted(FEW)


@pytest.mark.parametrize("way", [PARTY, RACE, DUEL_WITH_FRIEND, DUEL_WITH_COMPUTER])
def test_rounds_with_others_change_length(path, way):
    with closing(Family(path)) as family:
        keep_list(family.store)
        lobby = Lobby(family.play, [way])
        lobby.picked = family.data.people.players[:2]
        lobby.choose_list("week")
        family.play.chooser.start_as_set_up(replace(lobby.setup(), laps=0))
        lengths = []
        for _ in range(12 if way is DUEL_WITH_FRIEND else 6):
            lengths.append(length := family.match.rules.length)
            while not family.match.over:
                match = family.match
                with family.play.controller.changing() as flow:
                    flow.play(_next_move(match, length), match.waits_for)
            family.go_on()
        if way is DUEL_WITH_FRIEND:
            assert {*map(len, FEW)} >= set(lengths) != {lengths[0]}
        else:
            assert sorted(lengths) == sorted(map(len, FEW))


def _next_move(match, length):
    if match.phase is Phase.HIDE:
        return Hide(match.rules.read(next(each for each in FEW if len(each) == length)))
    return HandOver() if match.phase is Phase.HAND_OVER else Guess(match.board.secret)


def test_a_length_given_outright_stays_and_repeats_nothing_until_it_is_used_up(ann):
    keep_list(ann.store, WEEK)
    ann.play.chooser.start_as_set_up(Setup(parse_rules("words:6@week", ann.data.lists), 10))
    for _ in range(3):
        seen = []
        for _ in range(4):
            seen.append(word(ann))
            assert ann.match.place_in_list is None
            ann.give_up()
            ann.restart()
        assert sorted(seen) == ["FRIEND", "LITTLE", "PEOPLE", "SCHOOL"]


def test_a_shipped_list_repeats_no_secret(ann):
    rules = parse_rules("words:3")
    ann.play.chooser.start_as_set_up(Setup(rules, 10))
    seen = crack(ann, 35)
    ann.restart()
    ann.play.chooser.play_as(SOLO, Kind.WORDS)
    seen += crack(ann, 35)
    assert len(set(seen)) == 70
    assert not {rules.write(ann.data.flow.next_secret(rules)) for _ in range(30)} & set(seen)


def test_dealing_searches_an_index_and_not_every_game(ann):
    begin(ann)
    queries = []

    def plan(connection):
        connection.set_trace_callback(queries.append)
        this_pass(connection, Pack(ann.match.rules))
        query = next(each for each in queries if "FROM matches" in each)
        return " ".join(row[3] for row in connection.execute("EXPLAIN QUERY PLAN " + query))

    steps = ann.read(plan)
    assert "by_list" in steps and "FOR ORDER BY" not in steps


@pytest.mark.parametrize("way", [PARTY, RACE])
def test_a_group_plays_to_the_end_of_the_list_and_other_games_keep_their_rounds(path, way):
    with closing(Family(path)) as family:
        keep_list(family.store)
        lobby = Lobby(family.play, [way])
        lobby.picked = family.data.people.players[:2]
        lobby.choose_list("week")
        family.play.chooser.start_as_set_up(lobby.setup())
        for left in reversed(range(len(FEW))):
            while not (match := family.match).over:
                assert word(family) not in family.data.flow.cracked_before(match)
                with family.play.controller.changing() as flow:
                    flow.play(_next_move(match, match.rules.length), match.waits_for)
            assert goes_on(family.match) is bool(left)
            family.go_on()
        assert family.play.chooser.recall(way, Kind.WORDS).laps == 0
        assert family.play.chooser.recall(way, Kind.NUMBERS).laps == 1


def test_a_new_room_takes_the_whole_list_in_play_whatever_the_last_room_played(ann):
    begin(ann)
    terms = recall_terms(ann.data)
    assert (terms.rules.words.name, terms.whole_list, terms.rounds) == ("week", True, WHOLE_LIST)
    remember(ann.data, new_room(terms))
    assert recall_terms(ann.data) == terms
    remember(ann.data, new_room(recall_terms(ann.data, Kind.COLOURS)))
    assert recall_terms(ann.data, Kind.COLOURS).rules.kind is Kind.COLOURS
    assert recall_terms(ann.data) == terms


@pytest.mark.parametrize("difficulty", [Difficulty.EASY, None])
def test_puzzles_and_games_share_their_passes(ann, difficulty):
    words = ["BIRD", "FARM", "LAMP", "SAID", "WORK"]
    keep_list(ann.store, words)
    game = Setup(parse_rules("words:4@week", ann.data.lists), 10)
    for games_first in (2, 0, 1):
        ann.play.chooser.start_as_set_up(game)
        seen = crack(ann, games_first)
        while len(seen) < len(words):
            ann.play.part(Puzzles).start(difficulty)
            ann.settle()
            assert ann.match.way.one_try
            seen.append(word(ann))
            ann.enter(seen[-1])
        assert sorted(seen) == words


def test_a_lessons_word_is_dealt_too(ann, monkeypatch):
    monkeypatch.setattr(random, "sample", lambda words, count: words[:count])
    ann.play.part(Journey).open(BY_ID["four-letters"])
    seen = []
    for _ in range(3):
        seen.append(word(ann))
        ann.miss()
        ann.play.occasion.new_game()
    assert seen == ann.match.rules.sorted_secret_words[:3]


def test_both_sides_of_a_live_race_use_up_the_list_before_a_word_comes_again(ann):
    keep_list(ann.store, WEEK)
    players = Player("Ann"), Player("Bo", remote=True)
    like = arrange(Setup(parse_rules("words:6@week", ann.data.lists), 10, LIVE_RACE, players))

    def raced(game, hosting):
        log = (Again(),) * game
        logs = replace(Logs.empty("ab" * 32, hosting, 2), own=log, friends=log)
        return like.rules.write(judge(like, logs)[0].boards[0].secret)

    for first in (0, 4, 8):
        words = [raced(first + game, True) for game in range(4)]
        assert words == [raced(first + game, False) for game in range(4)]
        assert sorted(words) == ["FRIEND", "LITTLE", "PEOPLE", "SCHOOL"]


@pytest.mark.parametrize(("secret", "has_bank"), [("FRIEND", True), ("GARDEN", False)])
def test_a_bank_is_offered_only_if_it_holds_the_word_that_a_person_chose(ann, secret, has_bank):
    keep_list(ann.store, WEEK, guesses="en")
    rules = parse_rules("words:6@week", ann.data.lists)
    ann.start(solo(rules.opened_up(), rules.read(secret)))
    assert (ann.view.board.secret, ann.view.offers_word_bank) == (None, has_bank)
    ann.start(arrange(Setup(rules, 10, DUEL_WITH_FRIEND, (Player("Ann"), Player("Bo")))))
    assert ann.view.offers_word_bank
    with ann.play.controller.changing() as flow:
        flow.play(Hide(rules.read(secret)), ann.match.waits_for)
    assert ann.view.offers_word_bank is has_bank
    ann.start(arrange(Setup(rules, 10, HELPER)))
    assert not ann.view.offers_word_bank


def test_whoever_hides_a_word_of_a_whole_list_takes_it_from_the_list(ann):
    keep_list(ann.store, ["WATER", "WHICH", "WOULD"], guesses="en")
    rules = parse_rules("words:5@week", ann.data.lists)
    players = (Player("Ann"), Player("Bo"), Player("Cy"))
    ann.start(arrange(Setup(rules, 10, PARTY, players, typed_secret=True, whole_list=True)))
    assert ann.prompt.endswith("a word of 5 letters from the list.")
    with pytest.raises(Refusal) as refused:
        apply_move(ann.match, Hide(rules.read("ARISE")))
    assert refused.value.reason is Reason.NOT_A_LISTED_SECRET
    hidden = apply_move(ann.match, Hide(rules.read("WATER"))).view_for(None)
    assert (hidden.clues(0)[0].count, hidden.offers_word_bank) == (3, True)


def test_a_party_goes_on_through_a_list_that_is_removed(ann):
    begin(ann)
    players = (Player("Ann"), Player("Bo"))
    ann.start(ann.data.flow.dealt(arrange(replace(ann.match.setup, way=PARTY, players=players))))
    met = crack(ann)
    with ann.store.exclusive() as connection:
        remove_list(connection, "week")
    assert sorted(met + crack(ann, len(FEW) - 1)) == sorted(FEW)
    assert ann.match.rules.words.name == "en"


def test_a_first_miss_at_the_only_word_of_its_length_is_not_blamed_on_the_clues(ann):
    begin(ann, ["CAT", "RHYTHM"])
    ann.enter("PLANET"[: len(word(ann))], word(ann))
    ann.clock.until(lambda: ann.play.judge.now)
    assert tip(ann.play, ann.view, lambda: None).text.startswith("Only one word on the list has")


def test_a_race_meets_its_word_once_however_many_boards_have_it(ann):
    begin(ann)
    players = (Player("Ann"), Player("Bo"))
    setup = replace(ann.match.setup, way=RACE, players=players)
    race = ann.data.flow.dealt(arrange(setup))
    ann.start(apply_move(race, Guess(race.board.secret)))
    pack = Pack(ann.match.rules, whole_list=True)
    assert [met.word for met in ann.read(this_pass, pack)] == [word(ann)]
