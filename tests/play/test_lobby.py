"""A lobby holds the next game, and opens as the last one was set up."""

import pytest

from bullscows_qt.game.people import Person, Role, new_id
from bullscows_qt.game.players import Level
from bullscows_qt.game.setup import HeadStart
from bullscows_qt.game.ways import (
    COMPUTER_GUESSES,
    DUEL_WITH_COMPUTER,
    DUEL_WITH_FRIEND,
    PARTY,
    RACE,
)
from bullscows_qt.play.lobby import Lobby, Options, Size, Teams
from bullscows_qt.play.lobby_wording import options_line, seating_line
from bullscows_qt.rules import Kind, Refusal, parse_rules
from bullscows_qt.storage.word_lists import rename_list
from tests.support.spellings import keep_list

US = (PARTY, RACE, DUEL_WITH_FRIEND)


def guests(ann, *names):
    people = ann.data.people
    return [people.with_face(people.save(Person(new_id(), n, role=Role.GUEST))) for n in names]


def lobby_with(ann, way, *names):
    lobby = Lobby(ann.play, US, way)
    for person in (*lobby.picked, *guests(ann, *names)):
        lobby.tap(person)
    return lobby


def test_nobody_is_picked_unasked(ann):
    guests(ann, "Bo", "Cy")
    lobby = Lobby(ann.play, US, DUEL_WITH_FRIEND)
    assert lobby.picked == [ann.data.people.current]
    with pytest.raises(Refusal):
        lobby.setup()


def test_each_lobby_opens_as_its_own_last_game(ann):
    us = lobby_with(ann, RACE, "Bo", "Cy", "Dee")
    us.kind = Kind.COLOURS
    options = Options(False, 1, False, HeadStart(), 2)
    us.change(Size(parse_rules("colours:3x4"), 7), options, us.teams)
    ann.play.chooser.start_as_set_up(us.setup())
    rivals = (DUEL_WITH_COMPUTER, COMPUTER_GUESSES)
    other = Lobby(ann.play, rivals, COMPUTER_GUESSES)
    other.kind, other.rival = Kind.WORDS, Level.PERFECT
    ann.play.chooser.start_as_set_up(other.setup())
    again = Lobby(ann.play, US)
    assert (again.setup(), again.picked) == (us.setup(), us.picked)
    assert Lobby(ann.play, rivals).setup() == other.setup()
    line = "3 pegs, 4 colours · 7 guesses · 2 rounds for each player · No hints"
    assert options_line(again) == line


def test_people_and_words_stay_when_another_way_is_chosen(ann):
    lobby = lobby_with(ann, PARTY, "Bo", "Cy")
    lobby.choose_list("de")
    lobby.way = RACE
    setup = lobby.setup()
    assert (str(setup.rules), [p.name for p in setup.players]) == ("words@de", ["Bo", "Cy"])


def test_more_than_two_in_a_duel_make_teams_which_are_remembered(ann):
    lobby = lobby_with(ann, DUEL_WITH_FRIEND, "Bo", "Cy", "Dee", "Eve")
    assert seating_line(lobby) == "Team Bo: Bo, Dee\nTeam Cy: Cy, Eve"
    lobby.teams = Teams(frozenset(), ("", ""))
    assert seating_line(lobby) == "Each team needs at least one player."
    lobby.teams = Teams(frozenset(each.id for each in lobby.picked[:3]), ("Reds", ""))
    ann.play.chooser.start_as_set_up(lobby.setup())
    again = Lobby(ann.play, US)
    assert (again.setup(), seating_line(again)) == (lobby.setup(), "Reds: Bo, Cy, Dee")
    assert "Reds" not in [each.name for each in again.people()]


@pytest.mark.parametrize(
    ("names", "hosted", "reason"),
    [("A", False, "at least 2"), ("AB", True, "at least 3"), ("ABCDEFGHI", False, "2 to 8")],
)
def test_a_party_of_the_wrong_size_is_told_why(ann, names, hosted, reason):
    lobby = lobby_with(ann, PARTY, *names)
    lobby.change(lobby.size, lobby.options._replace(typed_secret=hosted), lobby.teams)
    assert reason in seating_line(lobby)


def test_someone_who_was_removed_is_left_out(ann):
    lobby = lobby_with(ann, PARTY, "Bo", "Cy", "Dee")
    ann.play.chooser.start_as_set_up(lobby.setup())
    ann.data.people.save(lobby.picked[1]._replace(role=Role.REMOVED))
    assert [each.name for each in Lobby(ann.play, US).picked] == ["Bo", "Dee"]


def test_among_many_guests_the_picked_and_the_newest_are_offered(ann):
    lobby = lobby_with(ann, PARTY, "First")
    guests(ann, *map(str, range(30)))
    assert [each.name for each in lobby.people()[1:]] == ["First", *map(str, range(21, 30))]


def test_an_open_lobby_lets_go_of_someone_who_is_removed(ann):
    lobby = lobby_with(ann, PARTY, "Bo", "Cy", "Dee")
    ann.data.people.save(lobby.picked[1]._replace(role=Role.REMOVED))
    lobby.follow_people()
    assert [each.name for each in lobby.picked] == ["Bo", "Dee"]


def test_a_team_is_not_named_after_someone_who_has_left_it(ann):
    lobby = lobby_with(ann, DUEL_WITH_FRIEND, "Bo", "Cy", "Dee", "Eve", "Fay")
    ann.play.chooser.start_as_set_up(lobby.setup())
    again = Lobby(ann.play, US)
    again.tap(again.picked[0])
    assert seating_line(again).startswith("Team Dee: Dee")


def test_choosing_a_list_turns_the_lobby_to_words_but_renaming_it_does_not(ann):
    keep_list(ann.store)
    lobby = Lobby(ann.play, US, PARTY)
    lobby.choose_list("week")
    assert lobby.kind is Kind.WORDS
    lobby.kind = Kind.COLOURS
    with ann.store.exclusive() as connection:
        rename_list(connection, "week", "autumn")
    lobby.follow_lists()
    assert lobby.kind is Kind.COLOURS
    lobby.kind = Kind.WORDS
    assert lobby.size.rules.words.name == "autumn"


def test_a_party_whose_host_rotates_says_so(ann):
    lobby = lobby_with(ann, PARTY, "Bo", "Cy", "Dee")
    lobby.change(lobby.size, lobby.options._replace(typed_secret=True), lobby.teams)
    assert options_line(lobby).endswith("Each player in turn")
