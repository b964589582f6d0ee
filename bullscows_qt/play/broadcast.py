"""The parts of play tell their listeners of changes, with no toolkit."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Generic, TypeVarTuple

Values = TypeVarTuple("Values")


class Broadcast(Generic[*Values]):
    """It calls each listener at once, in the order in which they connected."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[*Values], object]] = []

    def connect(self, listener: Callable[[*Values], object]) -> None:
        self._listeners.append(listener)

    def disconnect(self, listener: Callable[[*Values], object]) -> None:
        self._listeners.remove(listener)

    def emit(self, *values: *Values) -> None:
        """An error in one listener is raised only after the others have been told."""
        with ExitStack() as calls:
            for listener in reversed(self._listeners):
                calls.callback(listener, *values)
