"""The `room` command hosts a race, and does by itself what a host at the window would."""

import asyncio
from argparse import Namespace
from contextlib import closing
from dataclasses import replace

from ..features.room import playing
from ..features.room.hosting import Hosting
from ..features.room.network.addresses import best_address, own_address
from ..features.room.points import cracked_in, standings
from ..features.room.room import Room, RoomStage
from ..features.room.room_wording import guest_name
from ..features.room.saved_room import Opener, SavedRoom
from ..features.room.terms import RoomTerms
from ..game.starting import Size
from ..play.broadcast import Broadcast
from ..play.clock import Timer
from ..play.player_data import PlayerData
from ..rules import Illegal, Kind, Reason, Refusal
from ..storage.paths import store_path
from ..text.refusals import explain
from ..word_lists.lists import MOST_GONE_THROUGH, whole_list_named
from ..word_lists.names import is_name, lower_case
from .commands import Report
from .stored_lists import PLAYERS_LISTS, read_rules
from .streams import write_answer, write_note

PAUSE = 3.0
"""Guests see each revealed code, and the podium, for so many seconds."""


def host_race(arguments: Namespace) -> Report:
    terms = _terms(arguments)
    chosen = arguments.interface
    address = best_address() if chosen is None else own_address(chosen).address
    with closing(PlayerData(store_path())) as data:
        with data.store.exclusive():  # This refuses a store that could keep nothing.
            pass
        room = asyncio.run(_host(data, terms, address, arguments))
    if data.store.unsaved:
        write_note(f"bullscows-cli: {explain(Illegal(Reason.STORE_NOT_SAVING))}\n")
    return _results(room)


def _terms(arguments: Namespace) -> RoomTerms:
    """A short list that is named with no length and no rule for repeats is played as a whole."""
    kind, _, name = lower_case(arguments.rules).partition("@")
    is_bare = kind == Kind.WORDS and is_name(name)
    words = whole_list_named(name, PLAYERS_LISTS) if is_bare else None
    size = Size.of_whole_list(words) if words else Size(read_rules(arguments.rules), None)
    terms = RoomTerms(size.rules, 1, seconds=arguments.seconds, word_bank=arguments.word_bank)
    terms = terms.with_size(size)
    if terms.word_bank and not terms.shows_word_bank:
        raise Illegal(Reason.NO_WORD_BANK, most=MOST_GONE_THROUGH)
    return replace(terms, rounds=arguments.rounds or terms.rounds)


async def _host(data: PlayerData, terms: RoomTerms, address: str, arguments: Namespace) -> Room:
    race = _Race(data, terms, address, arguments.port, arguments.players)
    for_good = True
    try:
        race.begin()
        return await race.ended
    except Refusal:
        for_good = False  # A room that could not reopen can be tried again.
        raise
    finally:
        race.closing.emit(for_good)


class _Race:
    """It stands in for `Play`, which would also take up the player's own games in progress."""

    def __init__(
        self, data: PlayerData, terms: RoomTerms, address: str, port: int | None, players: int
    ) -> None:
        self.data, self.clock, self.closing = data, asyncio.get_running_loop(), Broadcast[bool]()
        self.ended = asyncio.Future[Room]()
        self._terms, self._address, self._port, self._players = terms, address, port, players
        self._saved = SavedRoom(data, Opener.COMMAND_LINE)
        self._hosting = Hosting(self, self._saved)
        self._pause = Timer(self.clock, PAUSE, self._go_on)
        self._paused_at: object = None
        self._is_resuming = self._has_told = False
        self._hosting.changed.connect(self._follow)
        self._hosting.refused.connect(self._handle_refusal)
        self.clock.set_exception_handler(lambda _, trouble: self._fail(trouble["exception"]))

    def begin(self) -> None:
        """Carry on with the room that a kill left, if this command could have opened it."""
        try:
            left = self._saved.left_open()
        except Refusal as refusal:
            write_note(f"bullscows-cli: {explain(refusal)}\n")
            left = None
        self._is_resuming = bool(
            left
            and (left.room.terms, left.address) == (self._terms, self._address)
            and self._port in (None, 0, left.port)
            and self._hosting.reopen()
        )
        if not self._is_resuming:
            self._hosting.open(self._terms, self._address, self._port)

    def _handle_refusal(self, refusal: Refusal) -> None:
        if self._has_told:
            write_note(f"bullscows-cli: {explain(refusal)}\n")  # The room waits for its address.
        elif self._is_resuming and not self._port:
            # The program that has its port may be this command, still hosting that room.
            self._is_resuming = False
            self._hosting.open(self._terms, self._address, self._port)
        else:
            self._fail(refusal)

    def _fail(self, error: BaseException) -> None:
        if not self.ended.done():
            self.ended.set_exception(error)

    def _follow(self) -> None:
        if not (view := self._hosting.view) or self._hosting.trouble:
            return
        if not self._has_told:
            self._has_told = True
            write_answer(self._hosting.link + "\n")
        moment = view.stage, len(view.rounds)
        if _may_start(view, self._players):
            self._hosting.do(self._start)
        elif view.stage in (RoomStage.REVEALED, RoomStage.PODIUM) and moment != self._paused_at:
            self._paused_at = moment
            self._pause.start()

    def _start(self, room: Room) -> Room:
        """The view that asked for this may be older than the room."""
        return self._hosting.first_round(room) if _may_start(room, self._players) else room

    def _go_on(self) -> None:
        if (view := self._hosting.view) and view.stage is RoomStage.PODIUM:
            self.ended.set_result(view)
        else:
            self._hosting.do(playing.go_on)


def _may_start(room: Room, players: int) -> bool:
    return room.stage is RoomStage.GATHERING and len(room.seated) >= players and bool(room.present)


def _results(room: Room) -> Report:
    players, lines = [], []
    for guest, place, points in standings(room):
        name, guesses = guest_name(guest), [cracked_in(each, guest.id) for each in room.rounds]
        players.append({"name": name, "place": place, "points": points, "guesses": guesses})
        each_round = " ".join(str(count or "-") for count in guesses)
        lines.append(f"{place}. {name}: points {points}; guesses {each_round}")
    return Report("\n".join(lines), {"players": players})
