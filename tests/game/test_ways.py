"""Who sits where in each way of playing, what they may see, and who wins."""

import pytest

from bullscows_qt.game import ways
from bullscows_qt.game.board import Scorer
from bullscows_qt.game.match import Outcome, Phase
from bullscows_qt.game.moves import Abandon, GiveUp, HandOver, TakeHelp, apply_move
from bullscows_qt.game.players import Level, Location, Player, named_players
from bullscows_qt.game.series import goes_on, keeps_tally, next_round, tally
from bullscows_qt.game.setup import Setup
from bullscows_qt.game.starting import arrange
from bullscows_qt.game.way import Extra, Help, Option
from bullscows_qt.rules import Reason, parse_rules
from tests.support.matches import OTHER, SECRET, alone, arranged, code, play, ready, refusal

FRIEND, MACHINE, PARTY, RACE = ways.DUEL_WITH_FRIEND, ways.DUEL_WITH_COMPUTER, ways.PARTY, ways.RACE
NEXT = HandOver()


def test_the_stored_names_never_change():
    assert {name: repr(way) for name, way in ways.BY_NAME.items()}.items() >= {
        (name, name)
        for name in [
            "solo",
            "puzzle",
            "evasive",
            "computer",
            "helper",
            "duel",
            "versus",
            "party",
            "race",
        ]
    }


@pytest.mark.parametrize(
    ("way", "typed", "boards"),
    [
        (ways.SOLO, False, [(Scorer.SECRET, None, False, [0])]),
        (ways.SOLO, True, [(Scorer.SECRET, None, False, [0])]),
        (ways.EVASIVE_HOST, False, [(Scorer.EVASIVE, None, False, [0])]),
        (ways.HELPER, False, [(Scorer.PERSON, None, False, [0])]),
        (ways.COMPUTER_GUESSES, False, [(Scorer.PERSON, None, False, [0])]),
        (ways.COMPUTER_GUESSES, True, [(Scorer.SECRET, None, True, [0])]),
        (MACHINE, False, [(Scorer.SECRET, 1, False, [0]), (Scorer.SECRET, 0, True, [1])]),
        (FRIEND, False, [(Scorer.SECRET, 1, True, [0]), (Scorer.SECRET, 0, True, [1])]),
        (PARTY, False, [(Scorer.SECRET, None, False, [0, 1, 2])]),
        (PARTY, True, [(Scorer.SECRET, 0, True, [1, 2])]),
        (RACE, False, [(Scorer.SECRET, None, False, [player]) for player in range(3)]),
    ],
    ids=str,
)
def test_seating(way, typed, boards):
    match = arranged(way, typed_secret=typed)
    found = [(b.scorer, b.host, b.typed, match.guessers(i)) for i, b in enumerate(match.boards)]
    assert found == boards
    for board in match.boards:
        assert board.awaits_secret == board.typed
        assert bool(board.secret) == (not board.typed and board.scorer is not Scorer.PERSON)


def test_only_a_game_with_the_computer_has_a_seed():
    assert len({arranged(MACHINE).seed for _ in range(3)}) > 1
    assert arranged(FRIEND).seed == 0


@pytest.mark.parametrize("way", [PARTY, RACE], ids=str)
@pytest.mark.parametrize("names", ["A", "ABCDEFGHI"])
def test_a_group_is_of_two_to_eight(way, names):
    assert [len(arranged(way, players=named_players(n)).seats) for n in ("AB", "ABCDEFGH")] == [
        2,
        8,
    ]
    with refusal(Reason.PARTY_SIZE, least=2, most=8):
        arranged(way, players=named_players(names))


def test_a_partys_host_is_not_one_of_its_guessers():
    assert len(arranged(PARTY, players=named_players("ABCDEFGHI"), typed_secret=True).seats) == 8
    with refusal(Reason.PARTY_SIZE):
        arranged(PARTY, players=named_players("AB"), typed_secret=True)


def test_a_person_may_hide_any_word_but_the_computer_only_a_familiar_one():
    words, players = parse_rules("words"), (Player(), Player(level=Level.FAIR))
    duel = arrange(Setup(words, 10, MACHINE, players))
    assert [duel.clues(board) for board in (0, 1)] == [(words, ()), (words.opened_up(), ())]
    assert arrange(Setup(words, None, ways.HELPER)).rules_of(0).any_word


@pytest.mark.parametrize(
    ("way", "moves", "outcome", "winners"),
    [
        (ways.SOLO, [SECRET], Outcome.WON, (0,)),
        (ways.SOLO, [GiveUp()], Outcome.GAVE_UP, ()),
        (FRIEND, [SECRET], None, ()),
        (FRIEND, [SECRET, "1234"], Outcome.WON, (0,)),
        (FRIEND, ["1234", OTHER], Outcome.WON, (1,)),
        (FRIEND, [SECRET, OTHER], Outcome.WON, ()),
        (FRIEND, ["1234", "1234", "5678", "5678", "1256"], None, ()),
        (FRIEND, ["1234", "1234", "5678", "5678", "1256", "1256"], Outcome.LOST, ()),
        (FRIEND, [GiveUp()], Outcome.GAVE_UP, (1,)),
        (FRIEND, ["1234", GiveUp()], Outcome.GAVE_UP, (0,)),
        (MACHINE, [GiveUp()], Outcome.GAVE_UP, (1,)),
        (MACHINE, ["1234", Abandon()], Outcome.ABANDONED, (1,)),
        (MACHINE, [SECRET, "1234"], Outcome.WON, (0,)),
        (PARTY, [SECRET], Outcome.WON, (0,)),
        (PARTY, ["1234", SECRET], Outcome.WON, (1,)),
        (PARTY, ["1234", "5678", SECRET], Outcome.WON, (2,)),
        (PARTY, ["1234", "5678", "1256"], Outcome.LOST, ()),
        (RACE, [SECRET, NEXT, SECRET, NEXT], None, ()),
        (RACE, ["1234", SECRET, NEXT, SECRET, NEXT, "1234", SECRET], Outcome.WON, (1,)),
        (RACE, [SECRET, NEXT, "1234", SECRET, NEXT, SECRET], Outcome.WON, (0, 2)),
        (RACE, [GiveUp(), "1234", "5678", SECRET, NEXT, GiveUp()], Outcome.WON, (1,)),
        (RACE, [GiveUp(), GiveUp(), "1234", "5678", "1256"], Outcome.LOST, ()),
        (RACE, [GiveUp(), GiveUp(), GiveUp()], Outcome.LOST, ()),
    ],
)
def test_who_wins(way, moves, outcome, winners):
    match = ready(way, *moves)
    assert (match.outcome, match.winners) == (outcome, winners)


def test_whoever_gives_up_a_duel_loses_it_in_any_round():
    assert ready(FRIEND, GiveUp(), round=1).winners == (0,)
    assert ready(FRIEND, "1234", GiveUp(), round=1).winners == (1,)


def test_a_partys_host_wins_if_nobody_cracks_the_code():
    assert ready(PARTY, "1234", "5678", "1256", typed_secret=True, round=1).winners == (1,)
    match = ready(PARTY, "1234", "5678", SECRET, typed_secret=True, round=1)
    assert match.winners == (2,)
    assert [match.guesser(0, row) for row in range(3)] == [2, 0, 2]


def test_racers_crack_one_code_and_hand_over_between_boards():
    assert len({board.secret for board in arranged(RACE).boards}) == 1
    for done in (ready(RACE, SECRET), ready(RACE, "1234", "5678", "1256")):
        assert (done.phase, done.player.name, done.waits_for) == (
            Phase.HAND_OVER,
            "Ann",
            Location.HERE,
        )
        with refusal(Reason.OUT_OF_TURN):
            play(done, "8901")
        with refusal(Reason.OUT_OF_TURN):
            apply_move(done, NEXT, Location.REMOTE)
        after = play(done, NEXT)
        assert (after.phase, after.player.name, after.board.turns) == (Phase.GUESS, "Bo", ())
        assert after.unplayed() == ready(RACE)
    assert ready(RACE, GiveUp()).begun


def test_help_in_a_race_belongs_to_whoever_is_playing():
    match = ready(RACE, SECRET, NEXT, "1234", TakeHelp(Help.HINT))
    assert [match.was_helped(player) for player in range(3)] == [False, True, False]


def test_a_series_runs_until_someone_has_most_of_its_games():
    first = ready(FRIEND, SECRET, "1234", best_of=3)
    second = next_round(first)
    assert (goes_on(first), second.round, second.wins, second.seat.player) == (True, 1, (1, 0), 1)
    drawn = ready(FRIEND, SECRET, OTHER, best_of=3, wins=(1, 1))
    assert (goes_on(drawn), tally(drawn)) == (True, (1, 1))
    last = ready(FRIEND, SECRET, "1234", best_of=3, wins=(1, 1))
    assert (goes_on(last), tally(last), next_round(last).wins) == (False, (2, 1), (0, 0))
    assert goes_on(ready(FRIEND, SECRET, "1234", best_of=5, wins=(1, 1)))


def test_what_goes_on_to_another_round():
    assert goes_on(ready(PARTY, SECRET, wins=(9, 0, 0)))
    assert not goes_on(ready(PARTY, Abandon()))
    assert not goes_on(ready(FRIEND, SECRET, OTHER))
    assert [keeps_tally(ready(FRIEND, best_of=games)) for games in (1, 2)] == [False, True]


def test_a_tie_shares_a_round_of_a_race_and_the_next_player_begins_the_next():
    after = next_round(ready(RACE, SECRET, NEXT, GiveUp(), SECRET))
    assert (after.wins, [seat.player for seat in after.seats]) == ((1, 0, 1), [1, 2, 0])


def test_a_partys_host_passes_on():
    assert next_round(ready(PARTY, SECRET, typed_secret=True)).board.host == 1


def secrets_seen(match, player):
    return [
        board.secret and match.rules.write(board.secret) for board in match.view_for(player).boards
    ]


@pytest.mark.parametrize(
    ("way", "typed", "seen"),
    [
        (ways.SOLO, False, {0: [None], None: [None]}),
        (ways.EVASIVE_HOST, False, {0: [None], None: [None]}),
        (ways.COMPUTER_GUESSES, True, {0: [None], None: [SECRET]}),
        (MACHINE, False, {0: [None, OTHER], 1: [SECRET, None], None: [None, OTHER]}),
        (FRIEND, False, {0: [None, OTHER], 1: [SECRET, None], None: [None, None]}),
        (PARTY, True, {0: [SECRET], 1: [None], 2: [None], None: [None]}),
        (RACE, False, {0: [None] * 3, 1: [None] * 3, None: [None] * 3}),
    ],
    ids=str,
)
def test_a_view_has_only_the_secrets_that_its_player_may_see(way, typed, seen):
    match = ready(way, "1234", typed_secret=typed)
    assert {player: secrets_seen(match, player) for player in seen} == seen


def test_a_view_keeps_the_rows_and_the_ending_shows_everything():
    match = ready(FRIEND, "1234", "5678")
    assert [board.turns for board in match.view_for(None).boards] == [b.turns for b in match.boards]
    assert secrets_seen(play(match, GiveUp()), None) == [SECRET, OTHER]


def test_a_racer_sees_no_other_board():
    match = ready(RACE, SECRET, NEXT, "1234")
    rows = {p: [len(b.turns) for b in match.view_for(p).boards] for p in (0, 1, 2, None)}
    assert rows == {0: [1, 0, 0], 1: [0, 1, 0], 2: [0, 0, 0], None: [0, 0, 0]}
    view = match.view_for(match.viewer)
    assert (view.seat, view.phase) == (match.seat, Phase.GUESS)
    assert repr(code(SECRET)) not in repr(view)


def test_whose_view_the_screen_shows():
    far_apart = (Player("Ann", remote=True), Player("Bo"))
    matches = [
        alone(),
        ready(ways.COMPUTER_GUESSES),
        ready(MACHINE, "1234"),
        ready(FRIEND, "1234"),
        ready(FRIEND, players=far_apart),
        ready(RACE, GiveUp()),
    ]
    assert [match.viewer for match in matches] == [0, None, 0, None, 1, 1]
    assert [match.seat_here.player for match in matches] == [0, 0, 0, 1, 1, 1]


def test_only_a_game_for_one_can_be_shared():
    assert {way for way in ways.BY_NAME.values() if Extra.SHARE in way.allows} == {
        ways.SOLO,
        ways.PUZZLE,
        ways.RIDDLE,
    }


def test_only_a_duel_can_be_a_series():
    assert {way for way in ways.BY_NAME.values() if Option.SERIES in way.options} == {
        FRIEND,
        MACHINE,
        *ways.LIVE,
    }
