"""`room`, as a process of its own where it must be killed."""

import json
import socket
import subprocess
from contextlib import ExitStack, closing, contextmanager

import pytest

from bullscows_qt.features.room.past_games import list_games, read_game
from bullscows_qt.features.room.saved_room import Opener, SavedRoom
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.storage.paths import store_path
from tests.support.room_guest import PATIENCE, RoomGuest
from tests.support.room_race import QUICK_CLI, race_with_mishaps
from tests.support.spellings import keep_list


@contextmanager
def command(*words):
    with subprocess.Popen([*QUICK_CLI, "room", *words], stdout=subprocess.PIPE, text=True) as host:
        try:
            yield host
        finally:
            host.kill()


def left_open():
    with closing(PlayerData(store_path())) as data:
        return SavedRoom(data, Opener.COMMAND_LINE).left_open()


def test_a_race_starts_by_itself_and_prints_and_records_its_results():
    words = "numbers", "--players", "2", "--rounds", "1", "--port", "0"
    with command(*words) as host, ExitStack() as guests:
        link = host.stdout.readline().strip()
        ann = guests.enter_context(closing(RoomGuest(link, "Ann"))).join()
        assert ann.view["stage"] == "gathering"
        bo = guests.enter_context(closing(RoomGuest(link, "Bo"))).join()
        bo.until(lambda view: view["stage"] == "guessing")
        secret = left_open().room.round.secret
        ann.guess(secret[::-1])
        ann.guess(secret)
        for code in {(a, b, 8, 9) for a in range(3) for b in range(3, 8)} - {secret}:
            if len(bo.rows) < 10:
                bo.guess(code)
        bo.expect("closed")
        assert bo.view["stage"] == "podium"
        lines = host.communicate(timeout=PATIENCE)[0].splitlines()
    assert lines == ["1. Ann: points 9; guesses 2", "2. Bo: points 0; guesses -"]
    assert (host.returncode, left_open()) == (0, None)
    with closing(PlayerData(store_path())) as data:
        (listed,), _ = data.read_saved(lambda connection: list_games(connection, data.lists))
        assert (
            data.read_saved(lambda connection: read_game(connection, listed)).round.secret == secret
        )


def test_no_accepted_guess_is_lost_when_connections_are_cut_and_the_host_is_killed():
    outcome = race_with_mishaps(seed=1, guests=4, rounds=2, kills=1)
    assert outcome.kills == 1
    assert outcome.cuts > 3
    assert outcome.accepted > 16
    assert outcome.lost == []


def test_other_terms_do_not_take_up_a_killed_room_and_a_taken_port_does_not_lose_it(refused):
    with command("colours", "--players", "1", "--port", "0") as host:
        link = host.stdout.readline().strip()
    first = left_open()
    with socket.create_server((first.address, first.port)):
        assert "in use" in refused("room", "colours", "--players", 1, "--port", first.port)
    assert left_open().room.id == first.room.id
    words = "colours", "--players", "1", "--port", "0", "--rounds", "1", "--seconds", "1", "--json"
    with command(*words) as host:
        other = host.stdout.readline().strip()
        assert other != link
        with closing(RoomGuest(other).join()):
            answer = json.loads(host.communicate(timeout=PATIENCE)[0])
    assert answer == {"players": [{"name": "Ann", "place": 1, "points": 0, "guesses": [None]}]}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("numbers", "--players"),
        ("numbers --players 0", "1 to 100"),
        ("numbers --players 101", "1 to 100"),
        ("numbers --players 2 --rounds 41", "1 to 40"),
        ("numbers --players 2 --seconds -1", "1 to 3600"),
        ("numbers --players 2 --port 65536", "0 to 65535"),
        ("numbers --players 2 --interface 0.0.0.0", "not at 0.0.0.0"),
        ("numbers --players 2 --interface localhost", "not at localhost"),
        ("chess --players 2", "not a set of rules"),
    ],
)
def test_bad_arguments_are_refused(refused, words, cause):
    assert cause in refused("room", *words.split())


def test_a_short_list_is_played_whole_unless_a_length_is_given(refused):
    with closing(PlayerData(store_path())) as data:
        keep_list(data.store, ["CAT", "SCHOOL"])
    assert "list of your own" in refused("room", "words", "--players", 1, "--word-bank")
    assert "4 letters" in refused("room", "words:4@week", "--players", 1)
    with (
        command("words@week", "--players", "1", "--port", "0", "--word-bank") as host,
        closing(RoomGuest(host.stdout.readline().strip(), "Ann")) as ann,
    ):
        ann.join()
        for title in ("Cracked: 0 of 2", "Cracked: 1 of 2"):
            ann.until(lambda view: (view["stage"], view["title"]) == ("guessing", title))  # noqa: B023
            assert ann.view["word_bank"] == ["CAT", "SCHOOL"]
            ann.guess(left_open().room.round.secret)
        assert host.communicate(timeout=PATIENCE)[0] == "1. Ann: points 20; guesses 1 1\n"
