"""Chooses one game or a series, for a duel here or with another computer."""

from bullscows_qt.text.language import tr, tr_n

from ..kit.forms import Choice


def series_choice() -> Choice:
    series = [(tr_n("Best of {n}", "Best of {n}", games), games) for games in (3, 5, 7)]
    return Choice([(tr("One game"), 1), *series])
