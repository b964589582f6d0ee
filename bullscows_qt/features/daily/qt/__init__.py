"""The dailies have a section on the rail."""

from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.qt.commands import Menu
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.language import tr

from ..occasion import Daily

if TYPE_CHECKING:
    from . import daily_page
else:
    daily_page = OnFirstUse(".daily_page", __package__)


def add_to(shell: Shell) -> None:
    def show_page() -> None:
        shell.show(daily_page.DailyPage(shell))

    shell.play.part(Daily)
    shell.commands.add("daily", Menu.PAGES, tr("&Daily codes"), show_page, "Ctrl+D")
    shell.rail.add_section("daily", tr("Daily"), "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5")
