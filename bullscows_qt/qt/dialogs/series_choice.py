"""Chooses one game or a series, for a duel here or with another computer."""

from bullscows_qt.text.language import tr

from ..kit.forms import Choice


def series_choice() -> Choice:
    series = [(tr("Best of %n", None, games), games) for games in (3, 5, 7)]
    return Choice([(tr("One game"), 1), *series])
