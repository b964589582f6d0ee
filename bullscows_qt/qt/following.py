"""Play outlives most widgets, so a widget must stop listening to it when it is deleted."""

from collections.abc import Callable
from typing import TypeVarTuple

from PySide6.QtCore import QObject

from ..play.broadcast import Broadcast

Values = TypeVarTuple("Values")


def follow(
    owner: QObject, broadcast: Broadcast[*Values], listener: Callable[[*Values], object]
) -> None:
    broadcast.connect(listener)
    owner.destroyed.connect(lambda: broadcast.disconnect(listener))
