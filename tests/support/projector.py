"""Plays a room in the real window. It listens on loopback, and its guests need no connection."""

import os
from dataclasses import replace
from itertools import cycle
from unittest.mock import patch

from bullscows_qt.features.room import admitting, playing
from bullscows_qt.features.room.hosting import Hosting
from bullscows_qt.features.room.network.addresses import OVERRIDE
from bullscows_qt.features.room.qt.room_page import RoomPage
from bullscows_qt.features.room.terms import Hider, RoomWay
from bullscows_qt.game.people import Avatar
from bullscows_qt.game.starting import size_with_list
from bullscows_qt.rules import parse_code, parse_rules
from tests.support.spellings import WEEK, keep_list

FIRST_NAMES = "Ann Wolfgang-Alexander Cy Dee שרה Flo Gus 小明 Ivy Jo"
NAMES = [f"{name} {n}" if n else name for n in range(10) for name in FIRST_NAMES.split()]


class Projector:
    def __init__(self, game):
        self.game = game

    @property
    def hosting(self):
        return self.game.play.part(Hosting)

    @property
    def view(self):
        return self.hosting.view

    @property
    def page(self):
        return self.game.window.page

    @property
    def scene(self):
        return self.page.scene

    @property
    def lanes(self):
        """The wall of guests, as a screen reader has it."""
        return self.game.items_of(self.scene.wall)

    def open(self):
        with patch.dict(os.environ, {OVERRIDE: "127.0.0.1"}):
            self.game.go_to("play")
            self.game.click("A whole room")
        return self.shown()

    def shown(self):
        self.game.qtbot.waitUntil(lambda: isinstance(self.page, RoomPage))
        return self

    def do(self, change=lambda room: room):
        """Change the room, wait until the window shows that, and give the room with its secrets."""
        made = []

        def watched(room):
            made.append(change(replace(room, now=room.now + 1e-6)))
            return made[0]

        self.hosting.do(watched)
        self.game.qtbot.waitUntil(lambda: bool(made) and self.view.now >= made[0].now)
        if isinstance(self.page, RoomPage) and not self.game.hasty:
            self.page.main.waiting.stop()
        return made[0]

    def click(self, *targets):
        for target in targets:
            self.game.click(target)
            self.do()

    def type(self, *codes):
        for code in codes:
            self.game.guess(code)
            self.do()

    def seat(self, *names):
        def join(room):
            faces = list(Avatar)[len(room.guests) % len(Avatar) :] + list(Avatar)
            for name, face in zip(names, cycle(faces)):
                room = admitting.join(room, f"token of {name}", name, face)
            return room

        self.do(join)
        return self

    def start(self, rules="numbers", secret=None, **terms):
        def begin(room):
            new = replace(room.terms, rules=parse_rules(rules), **terms)
            room = playing.go_on(playing.change_terms(room, new))
            return room.with_round(secret=parse_code(new.rules, secret)) if secret else room

        self.do(begin)
        return self

    def race(self, *guesses):
        """Each text has one guest's guesses, or their suggestion, in the order of their seats."""

        def play(room):
            for guest, codes in zip(room.seated, guesses, strict=False):
                for code in codes.split():
                    row = len(room.board_of(guest.id).turns)
                    code = parse_code(room.terms.rules, code)
                    room = playing.guess(room, guest.id, code, room.round.serial, row)
            return room

        self.do(play)

    def another_game(self):
        self.do(lambda room: playing.go_on(playing.end_game(room)))


def room_scenes(game):
    game.go_to("play").cards[3].setChecked(True)
    yield "a whole room"
    screen = Projector(game).open()
    screen.scene.patience.stop()
    screen.scene.patience.timeout.emit()
    screen.click("Words")
    yield "a room that nobody has joined"
    screen.seat(*NAMES[:2]).start(secret="3172")
    screen.race("1234 5678 1372 3172", "1234 1357 2173 3127 3712")
    yield "a race of two"
    screen.another_game()
    screen.seat(*NAMES[2:6])
    yield "guests gathering"
    game.click("Change the options")
    yield "a room's options"
    game.click("Guests…")
    yield "a room's guests"
    screen.start("colours", way=RoomWay.PARTY, hider=Hider.HOST)
    yield "a room's host hides a code"
    screen.type("GBBR")
    screen.race("", "RRYG", "GBPW")
    yield "a party in a room"
    screen.another_game()
    screen.start(secret="3172", way=RoomWay.RACE, hider=Hider.COMPUTER, seconds=180)
    screen.race("1234 5678 1372 3172", "1234 1357 2173 3127 3712", "4568", "4568 3109")
    yield "a race of six"
    screen.seat(*NAMES[6:40])
    screen.race(*[""] * 6, *["1234 3172", "5678 1357", "4568", "3127"] * 8)
    yield "a race of forty"
    screen.click("End the round")
    yield "a room's standings"
    screen.click("Next round")
    screen.do(lambda room: room.with_round(secret=(3, 1, 7, 2)))
    screen.race("3172", *[""] * 5, "1234 5678 3172", "", "", "", "1234 5678 9012 3172")
    screen.do(playing.end_game)
    yield "a room's podium"
    screen.click("Another game")
    screen.start("words", "FARM", way=RoomWay.TOGETHER)
    screen.type("COIN", "SALT")
    screen.race(*["PARK", "TEAM", "PARK", "HARD", "LUMP", "WARM", "BAKE"] * 4)
    game.type("TEAM")
    yield "together"
    game.click("Coach")
    yield "together, with the coach"
    screen.another_game()
    keep_list(game.data.store, WEEK)
    size = size_with_list(game.data.lists, screen.view.rules, "week")
    terms = replace(screen.view.terms.with_size(size), word_bank=True)
    screen.do(lambda room: playing.go_on(playing.change_terms(room, terms)))
    yield "together, with a word bank"
    game.run(game.commands["settings"])
    yield "a room's banner"
    screen.hosting.close()
