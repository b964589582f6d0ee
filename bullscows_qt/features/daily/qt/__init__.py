"""The dailies have a section on the rail, and a strip of the day's results at their endings."""

from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.play.state import PlayState
from bullscows_qt.qt.commands import Menu
from bullscows_qt.qt.kit.widgets import holder, row
from bullscows_qt.qt.shell import Shell
from bullscows_qt.qt.spots import Spot
from bullscows_qt.text.language import tr

from ..occasion import Daily

if TYPE_CHECKING:
    from . import daily_page, ending_parts
else:
    daily_page = OnFirstUse(".daily_page", __package__)
    ending_parts = OnFirstUse(".ending_parts", __package__)


def add_to(shell: Shell) -> None:
    def show_page() -> None:
        shell.show(daily_page.DailyPage(shell))

    dailies = shell.play.part(Daily)
    dailies.share_wanted.connect(lambda day: daily_page.copy_day(shell, day))
    shell.commands.add("daily", Menu.PAGES, tr("&Daily codes"), show_page, "Ctrl+D")
    shell.rail.add_section("daily", tr("Daily"), "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5")

    def has_ended(state: PlayState) -> bool:
        return dailies.covers(state.view) and state.view.over

    shell.spots.add(Spot.ENDING_FOOT, lambda: ending_parts.DayStrip(shell.play), has_ended)
    shell.spots.add(
        Spot.TOP_BAR, lambda: holder(row(ending_parts.DayIsDone(shell.play))), has_ended
    )
