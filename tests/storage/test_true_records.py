"""After each of a random run of acts on two computers, everyone's record is what a model says.

Set BULLSCOWS_RECORD_RUNS for more runs.
"""

import os
import random
from contextlib import closing
from copy import deepcopy
from dataclasses import replace

import pytest

from bullscows_qt.features.journey.record import JourneyRecord
from bullscows_qt.features.records.league import Contest, Result, rivalries
from bullscows_qt.game import people, ways
from bullscows_qt.game.moves import GiveUp, Guess
from bullscows_qt.game.people import Avatar, Role
from bullscows_qt.game.players import Level, Player
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Reason
from bullscows_qt.storage import replacing
from bullscows_qt.storage.backup import back_up, read_backup
from bullscows_qt.storage.game_rows import past_games
from bullscows_qt.storage.replacing import ActKind
from tests.support.matches import MISSES, OTHER, SECRET, alone, code, ready, refusal
from tests.support.person import Person
from tests.support.record_model import Model, Played, Someone

NAMES = ("Ann", "Bo", "Cy")
"""There are few, so that people often share one."""
HERE = Role.PLAYER, Role.GUEST
WEIGHTS = {
    "start": 8,
    "finish": 3,
    "switch": 3,
    "newcomer": 3,
    "rename": 1,
    "promote": 1,
    "star": 1,
    "erase": 2,
    "remove": 2,
    "join": 2,
    "back_up": 3,
    "restore": 2,
    "add": 3,
    "undo": 5,
}


class Computer(Person):
    """Each `do_` method acts through `Play`, and on the model."""

    def __init__(self, path, rng, backups):
        super().__init__(path)
        self.rng, self.backups, self.acts = rng, backups, []
        self.model = Model({self.data.profile: Someone("")})
        self.do_newcomer()

    def choose(self, *roles, but=None):
        listed = [each for each in self.model.listed(*roles) if each != but]
        return self.rng.choice(listed) if listed else None

    def move(self, *moves):
        with self.play.controller.changing() as flow:
            for move in moves:
                move = Guess(code(move)) if isinstance(move, str) else move
                flow.play(move, flow.game.match.waits_for)

    def do_start(self):
        me, rng = self.data.profile, self.rng
        first = rng.choice([me, me, self.choose(*HERE)])
        second = self.choose(*HERE, but=first)
        sides = rng.choice([(), (me, 0), *[(first, second)] * 3 * bool(second)])
        if not sides:
            match = alone()
        elif sides[1]:
            match = ready(ways.DUEL_WITH_FRIEND, players=tuple(Player(person=s) for s in sides))
        else:
            match = ready(ways.DUEL_WITH_COMPUTER, players=(Player(), Player(level=Level.FAIR)))
        self.play.chooser.start(match)
        self.move(*MISSES[: len(sides) or 1])
        started = self.data.flow.game.started
        self.model.games[started] = Played(
            sides, rng.random() < 0.5, me, frozenset({me, *sides} - {0})
        )
        if rng.random() < 0.6:
            self.do_finish(started)

    def do_finish(self, started=None):
        if waiting := self.model.games_of(self.data.profile, over=False):
            started = started or self.rng.choice(waiting)
            game = self.model.games[started]
            (chosen,) = (each for each in self.play.chooser.in_progress if each.started == started)
            self.play.chooser.resume(chosen)
            if game.sides:
                self.move(*((SECRET, MISSES[2]) if game.first_wins else (MISSES[2], OTHER)))
            else:
                self.move(SECRET if game.first_wins else GiveUp())
            self.model.games[started] = replace(game, over=True)

    def do_switch(self):
        self.play.close(for_good=False)
        self.data.switch_to(self.choose(Role.PLAYER))
        self.attach()

    def do_newcomer(self):
        name, role = self.rng.choice(NAMES), self.rng.choice(HERE)
        person = people.Person(self.rng.randrange(1, 1 << 62), name, Avatar.DOG, role)
        self.data.people.save(person)
        self.play.show_people()
        self.model.people[person.id] = Someone(name, role)

    def do_rename(self):
        person, name = self.choose(*HERE), self.rng.choice(NAMES)
        self.data.people.save(self.data.people.everyone[person]._replace(name=name))
        self.play.show_people()
        self.model.people[person].name = name

    def do_promote(self):
        if guest := self.choose(Role.GUEST):
            self.data.people.make_player(self.data.people.everyone[guest])
            self.play.show_people()
            self.model.people[guest].role = Role.PLAYER

    def do_star(self):
        if (stars := self.rng.randint(1, 3)) > self.stars_of(self.data.profile):
            self.model.people[self.data.profile].stars = stars
        self.data.record(JourneyRecord).award("step", stars)

    def act(self, change_model, change_store, *arguments):
        before = deepcopy(self.model)
        act = change_store(self.store, *arguments, unwatched)
        self.play.reload()
        change_model()
        self.acts.append((act, before, deepcopy(self.model)))

    def do_erase(self):
        me = self.data.profile
        self.act(lambda: self.model.erase(me), replacing.erase_games)

    def do_remove(self):
        if person := self.choose(*HERE, but=self.choose(Role.PLAYER)):
            self.act(lambda: self.model.remove(person), replacing.remove_person, person)

    def do_join(self):
        one = self.choose(*HERE)
        if (to := self.choose(*HERE, but=one)) and self.model.have_met(one, to):
            with refusal(Reason.PLAYED_TOGETHER):
                replacing.join_people(self.store, one, to, unwatched)
        elif to:
            self.act(lambda: self.model.join(one, to), replacing.join_people, one, to)

    def do_back_up(self):
        path = self.path.parent.parent / f"{len(self.backups)}.bcbackup"
        back_up(self.store, path, unwatched)
        self.backups.append((path, deepcopy(self.model)))

    def do_restore(self):
        path, model = self.rng.choice(self.backups)
        backup = read_backup(self.path, path, unwatched)
        self.act(lambda: setattr(self, "model", deepcopy(model)), replacing.restore, backup)

    def do_add(self):
        path, model = self.rng.choice(self.backups)
        backup = read_backup(self.path, path, unwatched)
        self.act(lambda: self.model.add_backup(model), replacing.add_backup, backup)

    def do_undo(self):
        if not (last := replacing.last_act(self.store)):
            # Only a safety copy that has made way for newer ones can end the undoing early.
            assert not self.acts or len(replacing.safety_copies(self.path)) == 10
            return
        act, before, after = self.acts.pop()
        assert act == last
        replacing.undo(self.store, act, unwatched)
        self.play.reload()
        if act.kind is ActKind.JOIN:
            for key in before.people.keys() & self.model.people.keys():
                self.model.people[key].joined_to = before.people[key].joined_to
        elif act.kind in (ActKind.ERASE, ActKind.REMOVAL):
            self.model.add(before)
        else:
            self.model.take_back(before, after)

    def stars_of(self, person):
        return max(self.model.people[each].stars for each in self.model.same_as(person))

    def check(self):
        self.settle()
        model, me = self.model, self.data.profile
        found = {each.id: (each.name, each.role) for each in self.data.people.in_role(*HERE)}
        listed = {key: model.people[key] for key in model.listed(*HERE)}
        assert found == {key: (each.name, each.role) for key, each in listed.items()}
        waiting = sorted(game.started for game in self.play.chooser.in_progress)
        assert waiting == model.games_of(me, over=False)
        assert sorted(self.column("SELECT started FROM matches WHERE guesses")) == sorted(
            model.games
        )
        for person in listed:
            self.store.profile = person
            self.check_record_of(person)
        self.store.profile = me

    def check_record_of(self, person):
        model, saved = self.model, self.data.games
        past, errors = saved.load(self.read(past_games, None, 999))
        assert (sorted(game.started for game in past), errors) == (model.games_of(person, True), [])
        waiting = sorted(game.started for game in saved.in_progress() if game.has_work)
        assert waiting == model.games_of(person, over=False)
        assert JourneyRecord(self.data).stars.get("step", 0) == self.stars_of(person)
        played = [model.games[game.started] for game in past]
        assert self.figures().won == sum(game.first_wins for game in played if not game.sides)
        self.read(self.check_rivalries, person)
        for game, expected in zip(past, played, strict=True):
            for player, side in zip(game.match.players, expected.sides or (0,), strict=True):
                name = side and model.people[model.root(side)].name
                assert (player.person, name and player.name) == (side, name)

    def check_rivalries(self, connection, person):
        for other in {*self.model.listed(*HERE, Role.REMOVED), 0} - {person}:
            found = rivalries(connection, other or Level.FAIR).get(Contest.DUELS)
            score = (found.results[Result.WON], found.results[Result.LOST]) if found else (0, 0)
            # An open duel with a rival can count as lost, so only the wins are compared there.
            compared = 2 if other else 1
            assert score[:compared] == self.model.score(person, other)[:compared]


@pytest.mark.parametrize("seed", range(int(os.environ.get("BULLSCOWS_RECORD_RUNS", 5))))
def test_everyones_record_stays_true(tmp_path, seed):
    rng, backups = random.Random(seed), []
    with (
        closing(Computer(tmp_path / "home" / "games.sqlite3", rng, backups)) as home,
        closing(Computer(tmp_path / "away" / "games.sqlite3", rng, backups)) as away,
    ):
        away.do_back_up()
        for step in rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=60):
            computer = rng.choice([home, home, home, away])
            print(computer.path.parent.name, step)
            getattr(computer, f"do_{step}")()
            computer.check()
