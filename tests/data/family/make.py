"""This made the files beside it. It runs only in a checkout of release 1.0.0."""

import dataclasses
import json
import shutil
import tempfile
from datetime import date
from pathlib import Path

from bullscows_qt.game.daily import daily
from bullscows_qt.game.profiles import Avatar, Profile
from bullscows_qt.game.remote.by_message import match_of
from bullscows_qt.game.remote.letters import Attempt, Letter
from bullscows_qt.game.training.slips import Slip
from bullscows_qt.game.training.strength import Strength
from bullscows_qt.storage.learning import LearningRecord, Rated
from bullscows_qt.storage.profiles import add_profile, change_profile, load_profiles
from bullscows_qt.storage.rivals import head_to_head

from bullscows_qt.game import ways
from bullscows_qt.game.moves import GiveUp
from bullscows_qt.game.players import Level, Player, named_players
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Kind, parse_turn
from bullscows_qt.storage import statistics
from bullscows_qt.storage.backup import back_up
from bullscows_qt.storage.replacing import remove_profile
from bullscows_qt.storage.settings import SavedSettings, load_settings, save_settings
from tests.support.headless import Headless
from tests.support.matches import MISSES, NUMBERS, OTHER, SECRET, alone, code, ready

HERE, MISS = Path(__file__).parent, MISSES[0]
ANN, BO, CY, DI, ED = range(1, 6)
game = Headless(Path(tempfile.mkdtemp(), "games.sqlite3"))


def become(profile):
    game.store.profile = profile
    game.flow.load(Kind.NUMBERS)


def change(how, *arguments):
    with game.store.exclusive() as connection:
        how(connection, *arguments)


def shared(way, names, *moves, members=()):
    game.start(ready(way, players=named_players(names, members)), *moves)


def rival(name, level, *moves):
    game.start(ready(ways.DUEL_WITH_COMPUTER, players=(Player(name), Player(level=level))), *moves)


def beat_friend(friend, own_name):
    attempt = Attempt(friend, (code(MISS), code(SECRET)))
    game.start(match_of(Letter(alone(), attempt), own_name), SECRET)


def learn(profile):
    record, day = LearningRecord(game.store, game.lists), date(2026, 3, profile)
    record.award("three-digits", min(profile, 3))
    for step in (2, 1):
        record.rate(Rated(10.0 * profile + step, day, Strength(1000 + 50 * profile + step, 90)))
    record.count_techniques(10.0 * profile, {"sums": profile == BO})
    record.keep_slip(Slip(NUMBERS, (parse_turn(NUMBERS, "1234=1,2"),), code(MISSES[profile]), day))
    SavedSettings(game.store).set(volume=profile, text_size=100 + 25 * profile)
    for number in range(profile):
        match = daily(NUMBERS, date(2026, 3, 1 + number))
        game.flow.start_shared(match)
        game.play(NUMBERS.write(match.board.secret))


def report(profile):
    become(profile.id)
    record, sets = LearningRecord(game.store, game.lists), game.read(statistics.played_sets)
    settings = dataclasses.asdict(game.read(load_settings))
    return {
        "face": profile.face,
        "figures": [[*key, game.read(statistics.figures, *key, "unaided")] for key in sets],
        "rivals": game.read(head_to_head),
        "dailies": list(game.read(statistics.daily_results, "numbers").values()),
        "stars": record.stars,
        "ratings": [[each.started, each.day, *each.strength] for each in record.ratings],
        "techniques": record.techniques,
        "slips": [[each.guess, each.due] for each in record.slips],
        "settings": [settings["volume"], settings["text_size"]],
        "past": [row["started"] for row in game.read(statistics.past_games, None, 99)],
        "open": [each.started for each in game.saved.in_progress() if each.has_work],
    }


game.win(2)
rival("", Level.BEGINNER, SECRET, MISS)
shared(ways.DUEL_WITH_FRIEND, ["Ann", "Cy"], SECRET, MISS)
shared(ways.DUEL_WITH_FRIEND, ["Ann", "Bo"], MISS, OTHER)
back_up(game.store, HERE / "early.bcbackup", unwatched)

for name, face in zip(["Bo", "Cy", "Di", "Ed"], list(Avatar)[2:], strict=False):
    change(add_profile, name, face, Profile(ANN, "Ann"))
for profile in (BO, CY, DI, ANN):
    become(profile)
    learn(profile)
    game.start(alone(), GiveUp())
    game.win(profile)
become(BO)
shared(ways.DUEL_WITH_FRIEND, ["Bo", "ann"], SECRET, OTHER)
shared(ways.PARTY, ["Ann", "Bo", "Gran"], MISS, MISSES[1], SECRET)
shared(ways.DUEL_WITH_FRIEND, ["Reds", "Blues"], SECRET, MISS, members=[["Ann", "Gran"], ["Cy"]])
rival("Bo", Level.FAIR, MISS, MISS)
rival("Bo", Level.FAIR, SECRET, MISS)
shared(ways.DUEL_WITH_FRIEND, ["Bo", "Cy"], MISS)
change(change_profile, Profile(BO, "Bob", list(Avatar)[2]))
become(ANN)
shared(ways.DUEL_WITH_FRIEND, ["Ann", "Di"], MISS, OTHER)
beat_friend("Cy", "Ann")
change(save_settings, {"last_profile": BO, "relay": "ws://school:4000/v1"})
shutil.copyfile(remove_profile(game.store, DI, unwatched), HERE / "before-removal.bcbackup")
game.store.accept_changes()

back_up(game.store, HERE / "backup.bcbackup", unwatched)
found = {profile.name: report(profile) for profile in game.read(load_profiles)}
found = {"players": found, "league": game.read(statistics.league, None)}
(HERE / "contents.json").write_text(json.dumps(found, default=str) + "\n", "utf-8")
game.close()
