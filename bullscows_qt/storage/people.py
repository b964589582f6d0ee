"""The store keeps everyone who has played here, and knows who is playing now."""

import sqlite3
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..game.people import Avatar, Person, Role, after_joins, free_face, mark_among, new_id
from ..game.players import Player, clean_name
from ..game.setup import Setup
from ..game.way import Cast
from ..rules import Refusal
from .settings import SavedComputerSettings
from .store import Store
from .version_3 import former_people


class SavedPeople:
    """The current player is the one for whom the store reads and writes."""

    def __init__(self, store: Store, computer: SavedComputerSettings) -> None:
        self._store = store
        self._computer = computer
        self._read()
        store.profile = self._player_for(computer.now.last_profile)
        if store.trouble:  # The copy in memory may have a player whom the file will not have.
            self.save(self.current)

    @property
    def current(self) -> Person:
        return self.everyone[self._store.profile]

    @property
    def players(self) -> list[Person]:
        return self.in_role(Role.PLAYER)

    @property
    def several(self) -> bool:
        return len(self.players) > 1

    def in_role(self, *roles: Role) -> list[Person]:
        """Someone who was joined to another is not listed."""
        return [
            each for each in self.everyone.values() if each.role in roles and not each.joined_to
        ]

    def find(self, person: int) -> Person | None:
        """Return who this is now, which after a join is the other person."""
        found = self.everyone.get(person)
        return found and after_joins(found, self.everyone)

    def choose(self, person: int) -> None:
        """If they are no longer a player here, the first player is chosen."""
        self._store.profile = chosen = self._player_for(person)
        self._computer.set(last_profile=chosen)

    def load(self) -> None:
        """Read the people again, after a direct change to the store."""
        self._read()
        self.choose(self._store.profile)

    def save(self, person: Person) -> Person:
        """Add someone, or change their name, face or role. Their games stay theirs."""
        if person.id not in self.everyone:
            person = person._replace(number=len(self.everyone) + 1)
        self.everyone[person.id] = person
        self._store.write(("person", person.id), partial(save_person, person=person))
        if person.role is Role.PLAYER:
            for friend in self.in_role(Role.FRIEND):
                if friend.face is person.face:
                    self.give_friend_a_face(friend.id)
        return person

    def give_friend_a_face(self, person: int, at_home: str = "") -> None:
        """A friend far away wears their own face, unless it is unknown or a player here has it."""
        if (friend := self.find(person)) and friend.role is Role.FRIEND:
            worn = [each.face for each in self.everyone.values()]
            faces = sorted(Avatar, key=lambda f: (f != at_home, f != friend.face, worn.count(f)))
            taken = {each.face for each in self.players}
            own = {each.face for each in self.players if each.id == self._store.profile}
            self.save(friend._replace(face=min(faces, key=lambda f: (f in own, f in taken))))

    def make_player(self, person: Person) -> Person:
        """A new player, or a guest who becomes one, starts in the current player's language."""
        query = """
            INSERT OR IGNORE INTO settings
            SELECT name, value, ? FROM settings WHERE profile = profile() AND name = 'language'
        """
        self._store.write(("language", person.id), lambda db: db.execute(query, (person.id,)))
        return self.save(person._replace(role=Role.PLAYER))

    def with_face(self, person: Person) -> Person:
        """A guest who has no face yet is given one."""
        if person.face or person.role is not Role.GUEST:
            return person
        face = free_face(self.in_role(Role.PLAYER, Role.GUEST))
        return self.save(person._replace(face=face))

    def labelled(self, setup: Setup) -> Setup:
        """Give each player the name that their person has now, marked if another has it too."""

        def name(person: int, as_played: str) -> str:
            found = self.find(person)
            return found.name if found and found.name else as_played

        def label(player: Player, person: Person) -> Player:
            members = tuple(map(name, player.member_people, player.members)) or player.members
            mark = mark_among(person, people)
            return replace(player, name=person.name, members=members, mark=mark)

        people = [
            (self.find(each.person) or Person(0))._replace(name=name(each.person, each.name))
            for each in setup.players
        ]
        return replace(setup, players=tuple(map(label, setup.players, people)))

    def seated(self, setup: Setup) -> Setup:
        """Say who each player of a new game is, where the set-up has only a name for them."""
        if not setup.way.has_sides:
            return setup
        shares_screen = setup.way.cast in (Cast.TWO_SIDES, Cast.GROUP)
        taken = {self.find(player.person) for player in setup.players}

        def identify(player: Player) -> Player:
            if player.level or (player.person and player.member_people):
                return player
            if player.person:
                person = player.person
            elif player.remote:
                person = self._called(player.name, Role.FRIEND, taken)
            elif shares_screen:
                person = self._player_called(player.name, taken)
                person = person or self._called(player.name, Role.GUEST, taken)
            else:
                person = self.current.id
            members = player.member_people or tuple(
                self._player_called(member, taken) for member in player.members
            )
            return replace(player, person=person, member_people=members)

        return self.labelled(replace(setup, players=tuple(map(identify, setup.players))))

    def _player_called(self, name: str, taken: set[Person | None]) -> int:
        return self._take(self.players, name, taken)

    def _called(self, name: str, role: Role, taken: set[Person | None]) -> int:
        """Return the guest or the friend of this name, who is added if there is none."""
        known = self._take(
            [each for each in self.everyone.values() if each.role is role], name, taken
        )
        return known or self._take([self.save(Person(new_id(), name, role=role))], name, taken)

    def _take(self, among: list[Person], name: str, taken: set[Person | None]) -> int:
        """Nobody can have two seats in one game."""
        for person in among:
            if person.name.casefold() == name.casefold() and self.find(person.id) not in taken:
                taken.add(self.find(person.id))
                return person.id
        return 0

    def _read(self) -> None:
        self.everyone = self._store.read(load_people)
        if not self.players:
            first = None if self.everyone else self._store.read(former_people).get("profile 1")
            self.save(Person(first or new_id(), face=Avatar.CAT))

    def _player_for(self, person: int) -> int:
        found = self.find(person)
        return found.id if found and found.role is Role.PLAYER else self.players[0].id


def load_people(connection: sqlite3.Connection) -> dict[int, Person]:
    """A name, a face or a role that makes no sense is replaced, and spares the rest."""
    people: dict[int, Person] = {}
    query = "SELECT id, name, face, role, joined_to FROM people ORDER BY rowid"
    for person, text, stored_face, stored_role, joined_to in connection.execute(query):
        name = ""
        with suppress(Refusal):
            name = clean_name(text)
        role = Role(stored_role) if stored_role in tuple(Role) else Role.PLAYER
        face = Avatar(stored_face) if stored_face in tuple(Avatar) else None
        face = face or (free_face(people.values()) if role is Role.PLAYER else None)
        people[person] = Person(person, name, face, role, joined_to, len(people) + 1)
    return people


def people_now(connection: sqlite3.Connection) -> dict[int, Person]:
    """Give, for each ID in the store, the person that it stands for after any join."""
    everyone = load_people(connection)
    return {each.id: after_joins(each, everyone) for each in everyone.values()}


def save_person(connection: sqlite3.Connection, person: Person) -> None:
    query = """
        INSERT INTO people (id, name, face, role, joined_to) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET name = ?2, face = ?3, role = ?4, joined_to = ?5
    """
    connection.execute(query, person[:5])
