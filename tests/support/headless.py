"""A bare flow on a real store, for tests of what is saved. `person.py` has the whole of `Play`."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

from bullscows_qt.features.records import statistics
from bullscows_qt.features.word_lists.importing import read_words
from bullscows_qt.features.word_lists.new_list import prepare_list
from bullscows_qt.game.moves import Guess
from bullscows_qt.game.standing import Category
from bullscows_qt.game.starting import usual_game
from bullscows_qt.game.ways import SOLO
from bullscows_qt.play.flow import Flow
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Kind
from bullscows_qt.storage.people import SavedPeople
from bullscows_qt.storage.saved_games import SavedGames
from bullscows_qt.storage.settings import SavedComputerSettings
from bullscows_qt.storage.store import Store
from bullscows_qt.storage.word_lists import StoredLists, add_list
from tests.support.league import league_by_name
from tests.support.matches import SECRET, alone

PATIENCE = 20
"""Seconds. It only keeps a broken store from hanging the tests."""

_HOLD_THE_LOCK = """
import sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.execute("BEGIN IMMEDIATE")
print("held", flush=True)
sys.stdin.read()
"""


class WithStore:
    """A subclass opens a `store` at a `path`. These methods look into it, or tamper with it."""

    def settle(self):
        assert self.store.wait(PATIENCE)

    def read(self, query, *arguments):
        self.settle()
        return self.store.read(lambda connection: query(connection, *arguments))

    def column(self, query):
        return self.read(lambda connection: [row[0] for row in connection.execute(query)])

    def outcomes(self):
        return self.column("SELECT outcome FROM matches ORDER BY id")

    def figures(self, category=Category.UNAIDED, way=SOLO, rules="numbers"):
        return self.read(statistics.figures, way, rules, category)

    def league(self):
        return {line.name or line.level: line for line in self.read(league_by_name)}

    def add_list(self, name, text, guesses="own"):
        source = self.path.parent.parent / f"{name}.txt"
        source.write_text(text, "utf-8")
        read = read_words(source)
        new = prepare_list(read.words, guesses, unwatched)
        with self.store.exclusive() as connection:
            return add_list(connection, name, new)

    def let_writes_fail(self, failing=True):
        """SQLite itself then refuses them, as it does on a full or read-only disk."""
        with self.store.exclusive() as connection:
            connection.execute(f"PRAGMA query_only = {failing}")


class Headless(WithStore):
    """Each action waits until the store has tried to write it."""

    def __init__(self, path, kind=Kind.NUMBERS, sizes=None):
        self.path, self._sizes = path, sizes or {}
        self.open(kind)

    def open(self, kind=Kind.NUMBERS):
        self.store = Store(self.path)
        self.lists = StoredLists(self.store.read)
        self.people = SavedPeople(self.store, SavedComputerSettings(self.store))
        self.saved = SavedGames(self.store, self.lists, self.people)
        self.flow = Flow(self.saved, self.lists, self._usual, kind)

    def _usual(self, kind):
        return usual_game(kind, self._sizes, "en", self.lists)

    def close(self):
        self.store.close()
        assert not self.store.take_bugs()

    def restart(self, kind=Kind.NUMBERS):
        """Without a flush, so only what was saved unasked is there afterwards."""
        self.close()
        self.open(kind)

    def reload(self):
        """Follow an act that changed the store's contents."""
        self.store.accept_changes()
        self.settle()
        self.people.load()
        self.flow.load(Kind.NUMBERS)

    def flush(self):
        self.flow.flush()
        self.settle()

    @property
    def profile(self):
        return self.store.profile

    @property
    def match(self):
        return self.flow.game.match

    def start(self, match, *moves):
        """Returns the game's key."""
        self.flow.start(match)
        self.play(*moves)
        return self.flow.game.key

    def play(self, *moves):
        """A text stands for a guess."""
        for move in moves:
            if isinstance(move, str):
                move = Guess(self.match.rules.read(move))
            self.flow.play(move, self.match.waits_for)
        self.settle()

    def win(self, games=1):
        for _ in range(games):
            self.start(alone(), SECRET)


def wins_in(path):
    """As another program would find them in the file."""
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT count(*) FROM matches WHERE outcome = 'won'").fetchone()[
            0
        ]


@contextmanager
def write_lock(path):
    with closing(sqlite3.connect(path, isolation_level=None, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other


@contextmanager
def write_lock_in_another_process(path):
    command = [sys.executable, "-S", "-c", _HOLD_THE_LOCK, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline().strip() == b"held"
        yield
