"""Ann and Bo share a store through `Headless`. Their IDs are fixed, so that SQL can name them."""

from contextlib import closing

from bullscows_qt.game import ways
from bullscows_qt.game.people import Avatar, Person, new_id
from bullscows_qt.game.players import named_players
from bullscows_qt.progress import unwatched
from bullscows_qt.storage import replacing
from bullscows_qt.storage.backup import read_backup
from bullscows_qt.storage.database import connect
from bullscows_qt.storage.people import save_person
from tests.support.headless import Headless
from tests.support.matches import MISSES, SECRET, ready

ANN, BO = Person(1, "Ann", Avatar.CAT), Person(2, "Bo", Avatar.FROG, number=2)


def store_of(path, first=ANN):
    with closing(connect(path)) as connection:
        save_person(connection, first)
    return closing(Headless(path))


def add(game, name=None):
    return game.people.make_player(Person(new_id(), name, Avatar.DOG) if name else BO)


def named(game, name):
    (person,) = (each for each in game.people.everyone.values() if each.name == name)
    return person


def rename(game, person, name):
    game.people.save(game.people.everyone[person.id]._replace(name=name))


def become(game, person):
    game.settle()
    game.people.choose(person.id)
    game.reload()


def duel(game, *names):
    """The first side wins."""
    game.start(ready(ways.DUEL_WITH_FRIEND, players=named_players(names)), SECRET, MISSES[0])


def _act(game, how, *arguments):
    act = how(game.store, *arguments, unwatched)
    game.reload()
    return act


def erase(game):
    return _act(game, replacing.erase_games)


def remove(game, person):
    return _act(game, replacing.remove_person, person.id)


def join(game, person, to):
    return _act(game, replacing.join_people, person.id, to.id)


def restore_from(game, path):
    return _act(game, replacing.restore, read_backup(game.path, path, unwatched))


def add_from(game, path):
    return _act(game, replacing.add_backup, read_backup(game.path, path, unwatched))


def undo_last(game):
    _act(game, replacing.undo, replacing.last_act(game.store))


def all_rows(game):
    """Give everything in the store but the computer's own settings."""
    game.settle()
    lines = game.read(lambda connection: list(connection.iterdump()))
    return [line for line in lines if not ('INTO "settings"' in line and line.endswith(",0);"))]
