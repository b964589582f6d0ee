"""The coach adds the commands for help, the review, and its word on an ending."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.way import Extra, Help
from bullscows_qt.play.state import PlayState
from bullscows_qt.qt.commands import Menu, by_system
from bullscows_qt.qt.kit.widgets import ActionButton
from bullscows_qt.qt.shell import Shell
from bullscows_qt.qt.spots import Spot
from bullscows_qt.text.language import tr

from ..coach import Coach
from .help_button import HelpButton
from .help_consent import HelpConsent

if TYPE_CHECKING:
    from .. import ending_tip
    from . import codes_page, ending_parts, review_page
else:
    codes_page = OnFirstUse(".codes_page", __package__)
    review_page = OnFirstUse(".review_page", __package__)
    ending_tip = OnFirstUse("..ending_tip", __package__)
    ending_parts = OnFirstUse(".ending_parts", __package__)


def add_to(shell: Shell) -> None:
    coach, spots, consent = shell.play.part(Coach), shell.spots, HelpConsent(shell)
    coach.advised.connect(shell.advised.emit)

    def add_help(kind: Help, text: str, give: Callable[[], None], keys: str) -> QAction:
        run = partial(consent.ask, give)
        return shell.commands.add(kind, Menu.NONE, text, run, keys, when=lambda s: s.can_take(kind))

    def show_review() -> None:
        shell.show(review_page.ReviewPage(shell))

    def list_codes() -> None:
        shell.show(codes_page.CodesPage(shell.play))

    hint = add_help(Help.HINT, tr("&Hint"), coach.hint, by_system("Ctrl+H", mac="Ctrl+Shift+H"))
    climb = add_help(Help.NUDGE, tr("&Coach"), coach.climb, "Ctrl+U")
    codes = add_help(Help.LIST_CODES, tr("&List the codes that fit"), list_codes, "Ctrl+L")
    fill = add_help(Help.FILL_NOTES, tr("&Fill in what is certain"), coach.fill_notes, "Ctrl+I")
    button = partial(HelpButton, shell.play)
    for kind, text, action, about in (
        (Help.HINT, tr("Hint"), hint, tr("Fills the row with a good guess")),
        (Help.NUDGE, tr("Coach"), climb, tr("Shows where to look, why, and how to build a guess")),
    ):
        make = partial(button, text, action, about=about)
        spots.add(Spot.HELP_BUTTONS, make, partial(_is_offered, kind))
    make = partial(button, tr("List them"), codes, "quiet")
    spots.add(Spot.COUNT_CARD, make, lambda state: state.view.allows(Help.LIST_CODES))
    make = partial(button, tr("Fill in what is certain"), fill, "link")
    spots.add(Spot.NOTES_CARD, make, lambda state: state.view.allows(Help.FILL_NOTES))

    review = shell.commands.add(
        "review",
        Menu.NONE,
        tr("&Review the game"),
        show_review,
        "Ctrl+R",
        when=lambda state: _can_review(state) and state.view.moves,
    )
    spots.add(Spot.RESULT_BUTTONS, partial(ActionButton, tr("Review"), review), _can_review)
    spots.add(Spot.ENDING, lambda: ending_parts.EndingMeasures(shell.play))
    shell.tips.append(lambda match: ending_tip.tip(shell.play, match, show_review))


def _is_offered(kind: Help, state: PlayState) -> bool:
    """Help that this game never gives has no button."""
    return state.has_room_for_help and state.view.allows(kind)


def _can_review(state: PlayState) -> bool:
    """A review shows the code, so it waits for a loser who may want to finish it."""
    return state.view.over and state.view.allows(Extra.REVIEW) and not state.may_finish
