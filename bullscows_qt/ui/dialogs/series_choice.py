"""Chooses one game or a series, for a duel here or with another computer."""

from ..kit.forms import Choice
from ..text.language import tr


def series_choice() -> Choice:
    series = [(tr("Best of %n", None, games), games) for games in (3, 5, 7)]
    return Choice([(tr("One game"), 1), *series])
