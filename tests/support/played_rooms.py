"""A room is played by its guests' names and saved at each change, with no network."""

from bullscows_qt.features.room import admitting, playing
from bullscows_qt.features.room.saved_room import Opener, SavedRoom
from bullscows_qt.features.room.terms import Hider, RoomTerms
from bullscows_qt.game.people import Avatar
from bullscows_qt.rules import parse_rules

NUMBERS = parse_rules("numbers")
ADDRESS = "127.0.0.1", 0


class PlayedRoom:
    """The host hides each code. Every change takes a second."""

    def __init__(self, data, *names, rules=NUMBERS, opener=Opener.WINDOW, **terms):
        self.saved = SavedRoom(data, opener)
        self.room = admitting.new_room(RoomTerms(rules, 6, **{"hider": Hider.HOST} | terms))
        self.join(*names)

    def __getitem__(self, name):
        return self.room.tokens[self.token(name)]

    @staticmethod
    def token(name):
        return f"digest{name.encode().hex()}"

    def do(self, change, *arguments):
        self.room = change(playing.at(self.room, self.room.now + 1), *arguments)
        self.saved.save(self.room, *ADDRESS, lambda: None)
        return self

    def join(self, *names):
        for name in names:
            face = list(Avatar)[len(self.room.guests) % len(Avatar)]
            self.do(admitting.join, self.token(name), name, face)
        return self

    def begin(self, code="1234"):
        self.do(playing.go_on)
        code = self.room.terms.rules.read(code)
        return self.do(playing.hide, self.room.round.hider, code, self.room.round.serial)

    def guess(self, name, *texts):
        for text in texts:
            code, row = self.room.terms.rules.read(text), len(self.room.board_of(self[name]).turns)
            self.do(playing.guess, self[name], code, self.room.round.serial, row)
        return self

    def close(self):
        self.saved.close(self.room)
        return self


def small_class(data, **terms):
    """Wilhelmina cracks both codes. Bartholomew misses one, and Cy is absent for the other."""
    played = PlayedRoom(data, "Wilhelmina", "Bartholomew", "Cy", rounds=2, **terms).begin("0123")
    played.guess("Wilhelmina", "4567", "0123").guess("Cy", "4567", "0132", "0123")
    played.guess("Bartholomew", "4567").do(playing.end_round).begin("5678")
    played.guess("Wilhelmina", "5678").guess("Bartholomew", "1234", "5687", "8765", "5678")
    return played.do(playing.end_round).do(playing.go_on)
