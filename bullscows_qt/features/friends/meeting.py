"""A meeting takes the host and the guest from an invitation to their first game."""

from dataclasses import replace

from bullscows_qt.game.game import Game
from bullscows_qt.game.live_game import first_game
from bullscows_qt.game.setup import Setup
from bullscows_qt.rules import Illegal, Reason, Refusal
from bullscows_qt.word_lists.lists import ListSource

from .kept_friends import KeptFriend
from .messages import (
    Accept,
    Decline,
    Message,
    Proposal,
    WantWords,
    Words,
    read_message,
    write_message,
)
from .network.events import Caller, Event, Failed, Invited, Met, Received, State, Welcomed
from .network.line import Line
from .terms import Terms, far_apart, list_parts, unpacked_list


class Meeting:
    """Give `handle` each of the line's events, until there is a `game` or a `failure`."""

    def __init__(self, line: Line, name: str) -> None:
        self.line = line
        self.name = name
        self.state = State.CONNECTING
        self.code = self.welcome = self.key = ""
        self.caller = Caller()
        self.friend: KeptFriend | None = None
        """This is set if the two have met again, with no invitation."""
        self.game: Game | None = None
        self.failure: Refusal | None = None

    def handle(self, event: Event) -> None:
        if self.failure:
            return
        match event:
            case State():
                self.state = event
                if event is State.CONNECTED:
                    self._greet()
            case Invited(code):
                self.code = code
            case Welcomed(text):
                self.welcome = text
            case Met(key, caller):
                self.key, self.caller = key, caller
            case Failed(refusal):
                self.failure = refusal
            case Received(data):
                try:
                    self._take_message(read_message(data))
                except Refusal as refusal:
                    self.fail(refusal)

    def cancel(self) -> None:
        self._send(Decline())
        self.line.close()

    def fail(self, refusal: Refusal) -> None:
        self.failure = refusal
        self.cancel()

    def _greet(self) -> None:
        """Begin again on each connection, since a break may have lost what was said before it."""
        raise NotImplementedError

    def _take_message(self, message: Message) -> None:
        raise NotImplementedError

    def _send(self, message: Message) -> None:
        self.line.send(write_message(message))


class Host(Meeting):
    """The host proposes the terms, and sends the word list if it is asked for."""

    def __init__(self, line: Line, name: str, setup: Setup) -> None:
        super().__init__(line, name)
        self.setup = setup
        self.terms = Terms.of(setup)
        self._sent_words = False

    def _greet(self) -> None:
        self._sent_words = False
        self._send(Proposal(self.name, self.terms))

    def _take_message(self, message: Message) -> None:
        words = self.setup.rules.words
        match message:
            case Accept(friend):
                setup = replace(self.setup, players=far_apart(self.name, friend))
                self.game = first_game(setup, self.key, hosting=True)
            case WantWords() if words and self.terms.list_parts and not self._sent_words:
                self._sent_words = True
                for part, text in enumerate(list_parts(words)):
                    self._send(Words(part, text))
            case Decline():
                raise Illegal(Reason.DECLINED)
            case _:
                raise Illegal(Reason.BAD_MESSAGE)


class Joiner(Meeting):
    """Once there is a `proposal`, call `accept`.

    If that has to fetch the word list, store `words` when they are in, and call it again.
    """

    def __init__(self, line: Line, name: str, lists: ListSource) -> None:
        super().__init__(line, name)
        self._lists = lists
        self.proposal: Proposal | None = None
        self.words: str | None = None
        self._parts: list[str] | None = None

    @property
    def needs_list(self) -> bool:
        return self.proposal is not None and self.proposal.terms.lacks_list(self._lists)

    @property
    def fetched(self) -> float | None:
        """This share of the word list has come. It is None if the list has not been asked for."""
        if self.proposal is None or self._parts is None:
            return None
        return len(self._parts) / self.proposal.terms.list_parts

    def accept(self) -> None:
        assert self.proposal
        terms = self.proposal.terms
        try:
            if not self.needs_list:
                setup = terms.guests_setup(self.name, self.proposal.name, self._lists)
                self.game = first_game(setup, self.key, hosting=False)
            elif self._parts is None:
                self._ask_for_words()
        except Refusal as refusal:
            self.fail(refusal)

    def _ask_for_words(self) -> None:
        self._parts = []
        self._send(WantWords())

    def _greet(self) -> None:
        if self._parts is not None and self.words is None:
            self._ask_for_words()

    def _take_message(self, message: Message) -> None:
        match message:
            case Proposal(_, terms) if self.proposal in (None, message):
                if terms.lacks_list(self._lists) and not terms.list_parts:
                    raise Illegal(Reason.LIST_NOT_SENT)
                self.proposal = message
            case Words(part, text) if (
                self._parts is not None and part == len(self._parts) and self.fetched != 1
            ):
                self._parts.append(text)
                if self.fetched == 1:
                    self.words = unpacked_list(self._parts)
            case Decline():
                raise Illegal(Reason.HOST_CANCELLED)
            case _:
                raise Illegal(Reason.BAD_MESSAGE)
