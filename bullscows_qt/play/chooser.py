"""The chooser starts, resumes and ends games, and remembers how each way was last set up."""

from collections.abc import Callable
from dataclasses import replace

from ..game.game import Game
from ..game.match import Match
from ..game.people import Role
from ..game.players import Level, Player
from ..game.series import set_up_after
from ..game.setup import Setup
from ..game.starting import Size, size_with_list
from ..game.way import Way
from ..game.ways import BY_NAME, DUEL_WITH_COMPUTER, SOLO
from ..rules import Kind
from ..storage.remembered import recall, remember
from ..text.language import tr
from .broadcast import Broadcast
from .controller import Controller
from .flow import Flow
from .player_data import PlayerData
from .preferences import Preferences


class Chooser:
    """It asks no questions. A front confirms what would lose work before it calls."""

    def __init__(self, data: PlayerData, controller: Controller, preferences: Preferences) -> None:
        self.chosen = Broadcast[()]()
        """The player wants to see the board, even if the game on it is the same."""
        self.resumed = Broadcast[()]()
        self.given_up = Broadcast[()]()
        """The player has given up a game, which need not be the one on the board."""
        self._data = data
        self._flow = data.flow
        self._controller = controller
        self._preferences = preferences

    @property
    def in_progress(self) -> list[Game]:
        """The game on the board comes first, if it has something to carry on with."""
        return [*[self._flow.game] * self._flow.game.worth_keeping, *self._flow.put_aside]

    @property
    def kind(self) -> Kind:
        """This is the player's own choice, which a lesson's game does not change."""
        match = self._flow.game.match
        return self._preferences.now.kind if match.setup.origin.lesson else match.rules.kind

    @property
    def recent(self) -> dict[Way, Kind]:
        """It has the ways that have been set up, latest first, each with the kind that it had."""
        stored = self._preferences.now.recent_ways
        return {BY_NAME[name]: kind for name, kind in stored if name in BY_NAME}

    def choose(self, request: Callable[[Flow], None]) -> None:
        """Have the flow put another game on the board."""
        with self._controller.changing() as flow:
            request(flow)
            self._preferences.remember(kind=self.kind)
        self.chosen.emit()

    def start(self, match: Match) -> None:
        self.choose(lambda flow: flow.start(match))

    def deal(self, match: Match) -> None:
        """Start a new match, with the next word from the player's pack if it is one of Words."""
        self.start(self._flow.dealt(match))

    def resume(self, game: Game) -> None:
        self.choose(lambda flow: flow.resume(game.key))
        self.resumed.emit()

    def choose_kind(self, kind: Kind) -> None:
        self._preferences.remember(kind=kind)
        self.choose(lambda flow: flow.choose_kind(kind))

    def play_as(self, way: Way, kind: Kind | None = None) -> None:
        """Start at once, with the settings and the names that this way last had."""
        self.deal(set_up_after(self._flow.game.match, self.recall(way, kind)))

    def duel(self, rival: Level) -> None:
        """Start at once, with the options that a duel with the computer last had."""
        setup = self.recall(DUEL_WITH_COMPUTER)
        players = (replace(each, level=rival) if each.level else each for each in setup.players)
        self.start_as_set_up(replace(setup, players=tuple(players)))

    def start_as_set_up(self, setup: Setup) -> None:
        setup = self._data.people.seated(setup)
        self.remember(setup)
        self.deal(set_up_after(self._flow.game.match, setup))

    def play_list(self, name: str) -> None:
        """Play a word list alone: as a whole if it is short. It becomes the usual one for Words."""
        if size := size_with_list(self._data.lists, self._flow.usual(Kind.WORDS).rules, name):
            self.start_as_set_up(Setup(size.rules, size.limit, whole_list=size.whole_list))

    def give_up(self, game: Game, for_good: bool = False) -> None:
        """Give up the player's own turn or, with `for_good`, the whole game or series."""
        with self._controller.changing() as flow:
            if for_good and game.key == flow.game.key:
                flow.abandon()
            else:
                flow.give_up(game.key)
        self.given_up.emit()

    def remember_way(self, setup: Setup) -> None:
        """The Play page opens on this way next time."""
        earlier = [each for each in self._preferences.now.recent_ways if each[0] != setup.way.name]
        self._preferences.remember(recent_ways=[(setup.way.name, setup.rules.kind), *earlier])

    def remember(self, setup: Setup) -> None:
        """The size of a solo game becomes the usual one for its kind."""
        self.remember_way(setup)
        now = self._preferences.now
        if setup.way is SOLO:
            size = {setup.rules.kind: Size.of(setup).stored()}
            self._preferences.remember(sizes=now.sizes | size)
        else:
            self._preferences.remember(ways=remember(now.ways, setup))

    def recall(self, way: Way, kind: Kind | None = None) -> Setup:
        def nth_player(number: int) -> str:
            return tr("Player {number}").format(number=number)

        data, usual = self._data, self._flow.usual(kind or self.kind).setup
        stored = self._preferences.now.ways
        players = sorted(data.people.players, key=lambda each: each != data.people.current)
        setup = recall(stored, way, usual, data.lists, nth_player, players)

        seated: set[int] = set()

        def unless_gone(player: Player) -> Player:
            """Someone who was removed, or joined to another of the players, is now a guest."""
            person = data.people.find(player.person)
            if not person or person.role is Role.REMOVED or person.id in seated:
                return replace(player, person=0)
            seated.add(person.id)
            return player

        return data.people.labelled(replace(setup, players=tuple(map(unless_gone, setup.players))))
