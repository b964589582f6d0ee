"""`duel` and `relay`."""

import json
import subprocess

import pytest

from bullscows_qt.game.match import Phase
from bullscows_qt.game.players import Location
from bullscows_qt.game.ways import LIVE_RACE
from tests.support.friends import Friend, terms
from tests.support.relay import CLI


def test_two_programs_play_a_duel_with_a_list_that_only_the_host_has(relay, ask, imported):
    imported("\n".join(["tür", "bär", "süd", "hof", "uhr", "eis", "tag"]))
    command = [*CLI, "duel", "words:3@mine", "--invite", "--level", "careful", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
        guest = ask("duel", "--join", host.stdout.readline())
        hosts = json.loads(host.stdout.read())
    assert host.returncode == 0
    assert {hosts["outcome"], guest["outcome"]} in ({"won", "lost"}, {"drawn"})
    assert hosts["guesses"] == guest["guesses"] > 0
    assert hosts["verified"] is guest["verified"] is True


def test_the_computer_plays_a_whole_series_of_races(relay):
    bo = Friend()
    code = bo.invite(terms("numbers:8", LIVE_RACE, best_of=3))
    with subprocess.Popen([*CLI, "duel", "--join", code], stdout=subprocess.PIPE) as guest:
        bo.until(lambda: bo.game)
        for game in range(2):
            bo.until(lambda: (bo.match.phase, bo.match.waits_for) == (Phase.GUESS, Location.HERE))
            bo.guess(bo.match.rules.write(bo.match.boards[0].secret))
            bo.until(lambda: bo.match.over)
            if game == 0:
                bo.go_on()
        bo.until(lambda: bo.game.logs.parted)
        assert guest.stdout.read().startswith(b"Lost after guess 1")
    bo.close()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["duel", "numbers"], "--invite"),
        (["duel", "numbers", "--join", "7-a-b"], "chooses the rules"),
        (["duel", "--join", "7-purple"], "mistyped"),
        (["duel", "--join", "7-purple-sosage"], "“sosage” is not"),
        (["duel", "--invite"], "cannot be reached"),
        (["relay", "--port", "70000"], "0 to 65535"),
    ],
)
def test_refusals(refused, words, cause):
    assert cause in refused(*words)


def test_a_port_that_is_taken_is_named(relay):
    ran = subprocess.run([*CLI, "relay", "--port", str(relay.port)], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (2, "", 1)
    assert f"cannot listen on 127.0.0.1:{relay.port}" in ran.stderr
