"""The board and the Settings page leave spots where a feature may put widgets of its own."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtWidgets import QBoxLayout, QWidget

from ..play.play import Play
from ..play.state import PlayState
from .following import follow
from .kit.widgets import show_if

When = Callable[[PlayState], object]


class Spot(Enum):
    """Each is a row or a column, whose widgets stand in the order in which they were added."""

    TOP_BAR = auto()
    UNDER_TOP_BAR = auto()
    HELP_BUTTONS = auto()
    """These stand under the palette, on the left."""
    RESULT_BUTTONS = auto()
    """These stand beside Play again, and beside the button that passes a race on."""
    COUNT_CARD = auto()
    """This and the next three are in the side panel, while a game is being played."""
    NOTES_CARD = auto()
    ABOVE_RULES = auto()
    RULES_CARD = auto()
    ENDING = auto()
    """This and `ENDING_FOOT` are on the ending's card, which has little room."""
    ENDING_FOOT = auto()
    SETTINGS = auto()


class Spots:
    """A widget is made only when it is first wanted, to keep the start short."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._makers: dict[Spot, list[tuple[Callable[[], QWidget], When | None]]] = {}

    def add(self, spot: Spot, make: Callable[[], QWidget], when: When | None = None) -> None:
        """Without `when`, the widget is made with its spot, and shows or hides itself."""
        self._makers.setdefault(spot, []).append((make, when))

    def fill(self, spot: Spot, box: QBoxLayout) -> QBoxLayout:
        """Keep this empty layout filled for as long as it lasts."""
        made: dict[int, QWidget] = {}
        was_wanted: dict[int, bool] = {}

        def refresh() -> None:
            for index, (make, when) in enumerate(self._makers.get(spot, ())):
                wanted = not when or bool(when(self._play.state))
                if wanted and index not in made:
                    made[index] = make()
                    box.insertWidget(sorted(made).index(index), made[index])
                if when and wanted != was_wanted.get(index, False):
                    show_if(made[index], wanted)
                was_wanted[index] = wanted

        follow(box, self._play.controller.changed, lambda _: refresh())
        follow(box, self._play.preferences.changed, refresh)
        refresh()
        return box
