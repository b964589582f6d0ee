"""How a player stands against each opponent."""

import pytest

from bullscows_qt.features.records.league import Contest, Result, opponents, rematch, rivalries
from bullscows_qt.features.records.league_wording import record_against, run_text
from bullscows_qt.game.moves import Abandon, HandOver, TakeHelp
from bullscows_qt.game.players import Level, Player, named_players
from bullscows_qt.game.way import Help
from bullscows_qt.game.ways import DUEL_WITH_COMPUTER, DUEL_WITH_FRIEND, LIVE_DUEL, PARTY, RACE
from bullscows_qt.progress import unwatched
from bullscows_qt.storage.replacing import erase_games, remove_person
from tests.support.family import Family
from tests.support.matches import OTHER, SECRET, arranged, ready

NUDGE = TakeHelp(Help.NUDGE)
WIN, DRAW, LOSS = (SECRET, "1234"), (SECRET, OTHER), ("1234", OTHER)


@pytest.fixture
def family(tmp_path):
    family = Family(tmp_path / "games.sqlite3")
    yield family
    family.close()


def against(family, opponent):
    return family.read(
        rivalries, opponent if isinstance(opponent, Level) else family.id_of(opponent)
    )


def duels(family, opponent):
    return against(family, opponent)[Contest.DUELS]


def test_each_side_of_a_duel_sees_the_same_story_from_their_own_end(family):
    for moves in (LOSS, WIN, DRAW, LOSS, WIN, WIN, WIN):
        family.start(ready(DUEL_WITH_FRIEND, *moves))
    mine = duels(family, "Bo")
    assert mine.results == {Result.WON: 4, Result.DRAWN: 1, Result.LOST: 2}
    assert mine.latest == [Result.DRAWN, Result.LOST, Result.WON, Result.WON, Result.WON]
    assert run_text(mine, "Bo") == "You have won 3 in a row"
    family.switch_to("Bo")
    his = duels(family, "Ann")
    assert his.results == {Result.WON: 2, Result.DRAWN: 1, Result.LOST: 4}
    assert run_text(his, "Ann") == "Ann has won 3 in a row"


def test_a_win_with_help_is_told_apart_for_whoever_took_it(family):
    for moves in (WIN, (NUDGE, *LOSS), ("1234", NUDGE, OTHER), WIN, (NUDGE, *WIN)):
        family.start(ready(DUEL_WITH_FRIEND, *moves))
    found = duels(family, "Bo")
    assert found.latest == [
        Result.WON,
        Result.LOST,
        Result.LOST_TO_HELP,
        Result.WON,
        Result.WON_WITH_HELP,
    ]
    assert run_text(found, "Bo") == ""


def test_a_group_says_only_what_is_true_of_the_two_and_contests_stay_apart(family):
    family.start(ready(DUEL_WITH_FRIEND, *LOSS))
    for misses in range(3):
        family.start(ready(PARTY, *["1234", "5678"][:misses], SECRET))
    family.start(ready(RACE, SECRET, HandOver(), "1234", SECRET, HandOver(), SECRET))
    assert {contest: each.latest for contest, each in against(family, "Bo").items()} == {
        Contest.RACES: [Result.WON],
        Contest.PARTY_ROUNDS: [Result.WON, Result.LOST, Result.NEITHER],
        Contest.DUELS: [Result.LOST],
    }
    assert [(contest, each.latest) for contest, each in against(family, "Cy").items()] == [
        (Contest.RACES, [Result.DRAWN]),
        (Contest.PARTY_ROUNDS, [Result.WON, Result.NEITHER, Result.LOST]),
    ]


def test_only_those_with_whom_there_is_a_result_are_opponents(family):
    family.start(ready(DUEL_WITH_FRIEND, *WIN, players=named_players(["Bo", "Dee"])))
    family.start(ready(DUEL_WITH_FRIEND, "1234", Abandon()))
    family.start(ready(PARTY, "1234"))
    teams = named_players(["Reds", "Blues"], [["Ann"], ["Bo"]])
    family.start(ready(DUEL_WITH_FRIEND, *WIN, players=teams))
    assert family.read(opponents) == []
    family.start(ready(DUEL_WITH_FRIEND, *WIN, players=named_players(["Dee", "Ann"])))
    family.start(ready(DUEL_WITH_COMPUTER, *WIN))
    assert family.read(opponents) == [family.id_of("Dee"), Level.CAREFUL]


def test_a_join_brings_two_rivalries_together_and_counts_a_round_once(family):
    family.start(ready(DUEL_WITH_FRIEND, *WIN, players=named_players(["Ann", "Cy"])))
    family.start(ready(DUEL_WITH_FRIEND, *LOSS))
    family.start(ready(PARTY, "1234", "5678", SECRET))
    people = family.data.people
    people.save(people.everyone[family.id_of("Cy")]._replace(joined_to=family.id_of("Bo")))
    assert family.read(opponents) == [family.id_of("Bo")]
    assert [each.latest for each in against(family, "Bo").values()] == [
        [Result.LOST],
        [Result.WON, Result.LOST],
    ]


def test_removing_whoever_started_the_games_takes_nothing_from_the_other(family):
    family.start(ready(DUEL_WITH_FRIEND, *LOSS))
    family.switch_to("Bo")
    remove_person(family.store, family.id_of("Ann"), unwatched)
    family.play.reload()
    assert family.read(opponents) == [family.id_of("Ann")]
    assert duels(family, "Ann").latest == [Result.WON]


def test_erasing_empties_only_the_players_own_league(family):
    family.start(ready(DUEL_WITH_FRIEND, *LOSS))
    erase_games(family.store, unwatched)
    family.play.reload()
    assert family.read(opponents) == []
    family.switch_to("Bo")
    assert duels(family, "Ann").latest == [Result.WON]


def test_the_board_tells_the_record_against_its_rival_alone(family):
    for moves in (WIN, WIN, (NUDGE, *WIN), DRAW, LOSS):
        family.start(ready(DUEL_WITH_COMPUTER, *moves))
    family.start(ready(DUEL_WITH_COMPUTER, *WIN, players=(Player(), Player(level=Level.FAIR))))
    line = record_against(duels(family, Level.CAREFUL), "Mabel")
    assert line == "Against Mabel: won 2 (+1 with help), drawn 1, lost 1"
    family.switch_to("Bo")
    assert against(family, Level.CAREFUL) == {}


def test_a_duel_left_open_is_lost_once_a_later_one_ends(family):
    family.start(ready(DUEL_WITH_COMPUTER, "1234", "5678"))
    left = family.data.flow.game
    family.start(ready(DUEL_WITH_FRIEND, *WIN))
    assert against(family, Level.CAREFUL) == {}
    family.start(ready(DUEL_WITH_COMPUTER, *WIN))
    assert duels(family, Level.CAREFUL).latest == [Result.LOST, Result.WON]
    family.play.chooser.resume(left)
    family.enter(SECRET)
    family.clock.advance(60)
    family.settle()
    assert Result.LOST not in duels(family, Level.CAREFUL).latest


def test_playing_a_party_again_seats_everyone_who_was_there(family):
    family.start(ready(PARTY, SECRET, limit=7, typed_secret=True))
    family.play.chooser.start_as_set_up(rematch(family.play, family.match))
    match = family.match
    assert (match.way, match.limit, match.moves) == (PARTY, 7, 0)
    assert [each.person for each in match.players] == list(map(family.id_of, ["Ann", "Bo", "Cy"]))


def test_a_far_friend_who_was_joined_to_a_player_is_played_again_here(family):
    players = Player("Ann"), Player("Robert", remote=True)
    family.start(arranged(LIVE_DUEL, players=players))
    people, bo = family.data.people, family.id_of("Bo")
    people.save(people.everyone[family.id_of("Robert")]._replace(joined_to=bo))
    family.play.chooser.start_as_set_up(rematch(family.play, family.match))
    assert (family.match.way, family.match.players) == (
        DUEL_WITH_FRIEND,
        named_players(["Ann", "Bo"]),
    )


def test_a_win_with_help_stays_so_for_someone_who_has_two_seats_after_a_join(family):
    family.start(ready(PARTY, "1234", "5678", NUDGE, SECRET))
    people = family.data.people
    people.save(people.everyone[family.id_of("Cy")]._replace(joined_to=family.id_of("Bo")))
    assert against(family, "Bo")[Contest.PARTY_ROUNDS].latest == [Result.LOST_TO_HELP]


@pytest.mark.parametrize(
    ("typed", "gone", "rotates"), [(True, [], True), (False, [], False), (True, ["Cy"], False)]
)
def test_a_partys_host_rotates_again_only_if_three_are_left(family, typed, gone, rotates):
    family.start(ready(PARTY, SECRET, typed_secret=typed))
    last = family.match
    for name in gone:
        remove_person(family.store, family.id_of(name), unwatched)
        family.play.reload()
    assert rematch(family.play, last).typed_secret is rotates
