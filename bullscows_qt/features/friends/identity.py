"""In a live game each side sends an identity, so that two friends with one name are two people."""

import hashlib
import secrets
from dataclasses import replace

from bullscows_qt.game.game import Game
from bullscows_qt.game.live.logs import FRIEND, ME
from bullscows_qt.game.people import Person, Role
from bullscows_qt.play.play import Play
from bullscows_qt.storage.people import SavedPeople

from .network.events import Caller


def own_caller(play: Play) -> Caller:
    """The identity is drawn for the first live game, and says nothing about the player."""
    if not play.preferences.now.identity:
        play.preferences.remember(identity=secrets.token_hex(16))
    return Caller(play.preferences.now.identity, play.data.people.current.face or "")


def identified(identity: str, name: str, people: SavedPeople) -> int:
    """Return the friend who sent this identity, who is added if they are new."""
    # The ID is a hash, so nothing that is sent can stand for a player or a guest here.
    digest = hashlib.sha256(ascii(("identity", identity)).encode()).digest()
    person = int.from_bytes(digest[:8], "big") >> 2
    known = people.find(person)
    if not known or known.role is Role.REMOVED:
        people.save(Person(person, name, role=Role.FRIEND))
    return person


def with_friend(game: Game, person: int) -> Game:
    setup = game.match.setup
    players = setup.players[ME], replace(setup.players[FRIEND], person=person)
    return replace(game, match=replace(game.match, setup=replace(setup, players=players)))
