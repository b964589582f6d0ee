"""A lobby holds what has been chosen for the next game: who plays, how, and with what."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..game.limits import usual_limit
from ..game.people import Person, Role, called
from ..game.players import LONGEST_NAME, Level, Player, named_players
from ..game.setup import GROUP_GUESSERS, HeadStart, Setup
from ..game.starting import Size, size_with_list
from ..game.way import Cast, Option, Way
from ..game.ways import SOLO
from ..rules import Illegal, Kind, Reason
from ..text.language import tr
from .play import Play

_FACES_SHOWN = 11


class Options(NamedTuple):
    """These are the parts of a `Setup` that each way of playing keeps for itself."""

    typed_secret: bool
    best_of: int
    hints: bool
    head_start: HeadStart
    laps: int


class Teams(NamedTuple):
    """These divide the people in a duel between its two sides."""

    first: frozenset[int] = frozenset()
    """These people are on the first side, and everyone else is on the second."""
    names: tuple[str, str] = ("", "")


class Lobby:
    """It opens as the last game of its `ways` was set up, with the same people."""

    def __init__(self, play: Play, ways: Sequence[Way], way: Way | None = None) -> None:
        self._chooser, self._people, self._lists = play.chooser, play.data.people, play.data.lists
        recent = {each: kind for each, kind in play.chooser.recent.items() if each in ways}
        self.ways = ways
        self.way = way or next(iter(recent), ways[0])
        # Outside the lobby too, the player chooses the kind of a solo game.
        self.kind = (self.way is not SOLO and recent.get(self.way)) or play.chooser.kind
        self.picked: list[Person] = []
        self.friend: int | None = None
        """This person far away is to be played again."""
        self.teams = Teams()
        self._sizes: dict[Kind, Size] = {}
        self._options: dict[Way, tuple[Options, bool]] = {}
        """With each goes whether its rounds were chosen for going through a list."""
        played = (each for each in (self.way, *recent) if each.name in play.preferences.now.ways)
        last = next(played, None)
        players = self._chooser.recall(last or self.way).players
        self.rival = next((each.level for each in players if each.level), Level.CAREFUL)
        if self.shares_screen:
            self._pick_again(players if last else [Player(person=self._people.current.id)])

    @property
    def shares_screen(self) -> bool:
        return self.way.cast in (Cast.TWO_SIDES, Cast.GROUP)

    @property
    def has_teams(self) -> bool:
        return self.way.cast is Cast.TWO_SIDES and len(self.picked) > 2

    @property
    def has_own_list(self) -> bool:
        words = self.size.rules.words
        return words is not None and words.name in self._lists.imported()

    @property
    def size(self) -> Size:
        setup = self._chooser.recall(self.way, self.kind)
        limit = setup.limit if Option.LIMIT in self.way.options else usual_limit(setup.rules)
        size = self._sizes.get(self.kind, Size(setup.rules, limit, setup.whole_list))
        return size if Option.WHOLE_LIST in self.way.options else size._replace(whole_list=False)

    @property
    def options(self) -> Options:
        setup = self._chooser.recall(self.way, self.kind)
        recalled = Options(*(getattr(setup, name) for name in Options._fields))
        options, for_list = self._options.get(self.way, (recalled, setup.through_list))
        through_list = self.size.whole_list and not options.typed_secret
        if Option.TARGET in self.way.options and through_list != for_list:
            return options._replace(laps=int(not through_list))
        return options

    @property
    def least_people(self) -> int:
        if not self.shares_screen:
            return 0
        return GROUP_GUESSERS[0] + self.options.typed_secret

    def change(self, size: Size, options: Options, teams: Teams) -> None:
        """The size stays when another way is chosen. The options belong to this way."""
        self._sizes[self.kind], self.teams = size, teams
        self._options[self.way] = options, size.whole_list and not options.typed_secret

    def choose_list(self, name: str) -> None:
        self.kind = Kind.WORDS
        if size := size_with_list(self._lists, self.size.rules, name):
            self._sizes[self.kind] = size

    def follow_lists(self) -> None:
        """Let go of a chosen list that has since been removed, or take its new words or name."""
        if (size := self._sizes.get(Kind.WORDS)) and (words := size.rules.words):
            now = self._lists.named(words.full_name)
            if not now or now.version != words.version:
                del self._sizes[Kind.WORDS]
                kind, renamed = self.kind, self._lists.with_version(words.version)
                self.choose_list((now or renamed or words).name)
                self.kind = kind

    def follow_people(self) -> None:
        """Take new names and faces, and let go of whoever has since been removed."""
        here = self._people.in_role(Role.PLAYER, Role.GUEST)
        found = dict.fromkeys(self._people.find(each.id) for each in self.picked)
        self.picked = [self._people.with_face(each) for each in found if each and each in here]
        if not all(self.sides(self.teams)):
            self._share_out()

    def people(self) -> list[Person]:
        """Offer every player, whoever is picked, and as many of the newest guests as fit."""
        players, picked = self._people.players, {each.id for each in self.picked}
        guests = [each for each in self._people.in_role(Role.GUEST) if each.face]
        room = max(_FACES_SHOWN - len(players), sum(each.id in picked for each in guests))
        wanted = sorted(guests, key=lambda each: (each.id not in picked, -each.number))[:room]
        return [*players, *(each for each in guests if each in wanted)]

    def tap(self, person: Person) -> None:
        """They join or leave. The order of joining is the order of play."""
        now = self._people.everyone  # Whoever adds someone may give their own name too.
        others = [now[each.id] for each in self.picked if each.id != person.id]
        self.picked = others if len(others) < len(self.picked) else [*others, person]
        self._share_out()

    def sides(self, teams: Teams) -> list[list[Person]]:
        first = [each for each in self.picked if each.id in teams.first]
        return [first, [each for each in self.picked if each not in first]]

    def players(self, teams: Teams) -> tuple[Player, ...]:
        """Raise a `Refusal` for teams that will not do."""
        if self.has_teams:
            sides = zip(self.sides(teams), teams.names, strict=True)
            first, second = (self._team(*side) for side in sides)
            names, members = (first.name, second.name), (first.members, second.members)
            named = named_players(names, members, (first.person, second.person))
            return replace(first, name=named[0].name), replace(second, name=named[1].name)
        if self.shares_screen:
            return tuple(map(self._player, self.picked))
        players = self._chooser.recall(self.way, self.kind).players
        return tuple(replace(each, level=self.rival) if each.level else each for each in players)

    def setup(self) -> Setup:
        """Raise a `Refusal` while the game cannot start."""
        if len(self.picked) < self.least_people:
            raise Illegal(Reason.PARTY_SIZE, least=GROUP_GUESSERS[0], most=GROUP_GUESSERS[-1])
        (rules, limit, whole_list), players = self.size, self.players(self.teams)
        limit = limit if Option.LIMIT in self.way.options else None
        return Setup(
            rules, limit, self.way, players, whole_list=whole_list, **self.options._asdict()
        )

    def _share_out(self) -> None:
        self.teams = self.teams._replace(first=frozenset(each.id for each in self.picked[::2]))

    def _player(self, person: Person) -> Player:
        name = person.name or tr("Player {number}").format(number=person.number)
        return Player(name, person=person.id)

    def _team(self, people: Sequence[Person], name: str) -> Player:
        """Someone who is alone on a side plays under their own name, unless it is given another."""
        if not people:
            raise Illegal(Reason.EMPTY_TEAM)
        members = tuple(self._player(each).name for each in people)
        if len(people) == 1 and not name.strip():
            return self._player(people[0])
        usual = tr("Team {name}").format(name=members[0])[:LONGEST_NAME]
        known = tuple(each.id if each.role is Role.PLAYER else 0 for each in people)
        return Player(name.strip() or usual, members, member_people=known)

    def _pick_again(self, players: Sequence[Player]) -> None:
        """Whoever has been removed since is left out."""
        here = self._people.in_role(Role.PLAYER, Role.GUEST)
        first: frozenset[int] = frozenset()
        for player in players:
            people = player.member_people or (0,) * len(player.members)
            seats = list(zip(player.members, people, strict=True)) or [(player.name, player.person)]
            for name, person in seats:
                for found in (self._people.find(person), *called(name, here)):
                    if found and found in here and all(found.id != p.id for p in self.picked):
                        self.tap(self._people.with_face(found))
                        break
            first = first or frozenset(each.id for each in self.picked)
        if any(player.members for player in players) and len(first) < len(self.picked):
            one, other = map(self._given_name, players)
            self.teams = Teams(first, (one, other))

    @staticmethod
    def _given_name(side: Player) -> str:
        """A team that was only named after a member is not called so once they have left."""
        usual = (
            tr("Team {name}").format(name=name)[:LONGEST_NAME].strip() for name in side.members
        )
        return side.name if side.members and side.name not in usual else ""
