"""The record has a section on the rail, figures on an ending, and the commands for one's data."""

from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.reactions import rival_in
from bullscows_qt.play.state import Change
from bullscows_qt.qt.commands import Menu
from bullscows_qt.qt.shell import Shell
from bullscows_qt.qt.spots import Spot
from bullscows_qt.text.language import tr
from bullscows_qt.text.rival_wording import rival_name

from ..cost_recorder import CostRecorder

if TYPE_CHECKING:
    from .. import league, league_wording
    from . import data_files, ending_figures, record_page
else:
    data_files = OnFirstUse(".data_files", __package__)
    ending_figures = OnFirstUse(".ending_figures", __package__)
    record_page = OnFirstUse(".record_page", __package__)
    league = OnFirstUse("..league", __package__)
    league_wording = OnFirstUse("..league_wording", __package__)


def add_to(shell: Shell) -> None:
    def show_page() -> None:
        shell.show(record_page.RecordPage(shell))

    def files() -> "data_files.DataFiles":
        return data_files.DataFiles(shell)

    shell.commands.add("record", Menu.PAGES, tr("Your &record"), show_page, "Ctrl+T")
    shell.rail.add_section("record", tr("Record"), "M6 20v-8M12 20V4M18 20V9")
    for name, text, run in (
        ("export", tr("&Export games…"), lambda: files().export()),
        ("back_up", tr("&Back up everything…"), lambda: files().back_up()),
        ("restore", tr("&Restore a backup…"), lambda: files().restore()),
        ("erase", tr("Erase &all games…"), lambda: files().erase()),
        ("undo_replacing", tr("&Undo the last change…"), lambda: files().offer_undo()),
    ):
        shell.commands.add(name, Menu.DATA, text, run)
    shell.play.part(CostRecorder)
    shell.spots.add(Spot.ENDING_FOOT, lambda: ending_figures.EndingFigures(shell.play))
    shell.play.controller.on(Change.OPENED | Change.ENDED, partial(_show_rivalry, shell))
    _show_rivalry(shell)


def _show_rivalry(shell: Shell) -> None:
    """In a duel with the computer, put the person's record against that rival under their name."""
    play, view = shell.play, shell.play.state.view
    play.workers.reading.cancel("rival")
    if level := rival_in(view):
        show = partial(shell.said_aside.emit, view.seat_here.player)
        if not view.over:
            show("")
        play.workers.reading.start(
            "rival",
            lambda _: play.data.read_saved(partial(league.rivalries, opponent=level)),
            lambda found: show(
                league_wording.record_against(found.get(league.Contest.DUELS), rival_name(level))
            ),
        )
