"""This is a plain model of who has which games and stars, to hold the store against."""

from copy import deepcopy
from dataclasses import dataclass, field, replace

from bullscows_qt.game.people import Role

RANKS = list(Role)


@dataclass(frozen=True)
class Played:
    """Its ending is settled when it starts, so no two copies of it can end differently."""

    sides: tuple[int, ...]
    """A solo game has none, and a rival is 0."""
    first_wins: bool
    starter: int
    holders: frozenset[int]
    """They started it or played in it, and have not let it go."""
    over: bool = False


@dataclass
class Someone:
    name: str
    role: Role = Role.PLAYER
    joined_to: int | None = None
    stars: int = 0


@dataclass
class Model:
    people: dict[int, Someone]
    games: dict[float, Played] = field(default_factory=dict)
    """Each is under the time when it started."""

    def root(self, person):
        return self.people[person].joined_to or person

    def same_as(self, person):
        return {each for each in self.people if self.root(each) == person}

    def listed(self, *roles):
        return [
            key for key, each in self.people.items() if each.role in roles and not each.joined_to
        ]

    def games_of(self, person, over):
        held = (key for key, game in self.games.items() if game.holders & self.same_as(person))
        return sorted(key for key in held if self.games[key].over is over)

    def score(self, person, other):
        """Count the duels won and lost against one opponent."""
        mine, theirs = self.same_as(person), self.same_as(other) or {0}
        won = [
            game.first_wins == (place == 0)
            for game in self.games.values()
            for place, side in enumerate(game.sides)
            if game.over and side in mine & game.holders and game.sides[1 - place] in theirs
        ]
        return won.count(True), won.count(False)

    def have_met(self, one, other):
        return any(
            {one, other} <= {self.root(s) for s in g.sides if s} for g in self.games.values()
        )

    def erase(self, person):
        them = self.same_as(person)
        games = {key: replace(g, holders=g.holders - them) for key, g in self.games.items()}
        self.games = {key: game for key, game in games.items() if game.holders}

    def remove(self, person):
        self.erase(person)
        them = self.same_as(person)
        is_named = any(them & set(game.sides) for game in self.games.values())
        for each in map(self.people.get, them):
            each.role, each.stars, each.name = Role.REMOVED, 0, each.name if is_named else ""

    def join(self, person, to):
        if self.people[person].role is Role.PLAYER and self.people[to].role is not Role.PLAYER:
            person, to = to, person
        for each in self.same_as(person):
            self.people[each].joined_to = to

    def add(self, other):
        for key, game in other.games.items():
            here = self.games.get(key, game)
            over, holders = here.over or game.over, here.holders | game.holders
            self.games[key] = replace(game, over=over, holders=holders)
        linked = {key for key, each in other.people.items() if len(other.same_as(key)) != 1}
        for key, theirs in other.people.items():
            if key in self.people.keys() | self._seated() | linked or theirs.role is Role.PLAYER:
                here = self.people.setdefault(key, deepcopy(theirs))
                here.name, here.stars = here.name or theirs.name, max(here.stars, theirs.stars)
                here.role = max(here.role, theirs.role, key=RANKS.index)
        for each in self.people.values():
            if each.joined_to:
                each.joined_to = self.root(each.joined_to)
                root = self.people[each.joined_to]
                root.name, root.role = (
                    root.name or each.name,
                    max(root.role, each.role, key=RANKS.index),
                )

    def add_backup(self, backup):
        removed = self._removed()
        self.add(backup)
        returned = removed - self._removed()
        for key in self.games.keys() - backup.games.keys():
            game = self.games[key]
            self.games[key] = replace(game, holders=game.holders | returned & set(game.sides))

    def _removed(self):
        return {key for key in self.people if self.people[self.root(key)].role is Role.REMOVED}

    def take_back(self, before, after):
        """What differs between `after` and now was done since, and only that is kept."""
        for key, game in list(self.games.items()):
            if key in before.games:
                self.games[key] = replace(game, holders=before.games[key].holders)
            if key in after.games and after.games[key].over == game.over:
                del self.games[key]
        came = after.people.keys() - before.people.keys()
        unchanged = {key for key in came if self.people[key] == after.people[key]}
        for key in self.people.keys() & after.people.keys():
            now, was = self.people[key], before.people.get(key)
            for name, then in vars(after.people[key]).items():
                if getattr(now, name) == then and (was or name == "stars"):
                    setattr(now, name, getattr(was, name, 0))
        self.people = deepcopy(before.people) | self.people
        self.add(before)
        holders = {each for game in self.games.values() for each in game.holders}
        needed = (self.people.keys() - unchanged) | holders | self._seated() - {0}
        needed |= {self.root(key) for key in needed}
        self.people = {key: each for key, each in self.people.items() if key in needed}
        # Whoever the backup made a player, or brought back, stays so if they have played since.
        for key in before.people.keys() & after.people.keys():
            now = self.people[key]
            owns = now.stars or any(game.starter == key for game in self._held_by(key))
            if owns or (now.role is Role.REMOVED and key in holders):
                now.name = now.name or after.people[key].name
                now.role = max(now.role, after.people[key].role, key=RANKS.index)

    def _held_by(self, person):
        return [game for game in self.games.values() if person in game.holders]

    def _seated(self):
        return {side for game in self.games.values() for side in game.sides}
