"""The doorkeeper opens and closes the room, and sees that it never listens unseen."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication

from bullscows_qt.qt.kit.confirm import confirm
from bullscows_qt.qt.kit.forms import Dialog
from bullscows_qt.qt.kit.sound import Sound
from bullscows_qt.qt.kit.widgets import Button, Card, Label, pad, row
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Reason, Refusal
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import refusal_text

from .. import admitting
from ..host_wording import guests_text
from ..hosting import Hosting
from ..network.addresses import best_address
from ..remembered_terms import recall_animal_names, recall_terms, remember
from ..room import Room
from .joining_help import JoiningHelp
from .result_buttons import export_results, forget_names
from .room_page import RoomPage


class Doorkeeper:
    """The host may visit other pages while the room is open. A banner then stands above them."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._data = shell, shell.play.data
        self._hosting = hosting = shell.play.part(Hosting)
        self._wants_page = False
        self._seen_at = 0.0
        self._chosen: object = None
        self._trouble: Refusal | None = None
        self._news = Label(bold=True)
        buttons = (
            Button(tr("Close the room"), self.ask_to_close),
            Button(tr("Back to the room"), self.enter),
        )
        self.banner = Card(pad(row((self._news, 1), *buttons), 6, 0), margin=4, look="turn")
        shell.banners.addWidget(self.banner)
        self.banner.hide()
        hosting.changed.connect(self._follow)
        hosting.refused.connect(self._tell_refusal)
        shell.pages.turned.connect(self._show_banner)
        shell.may_quit.append(self._may_quit)

    def enter(self) -> None:
        """Show the room, and open one first if there is none."""
        if self._hosting.is_open:
            self._wants_page = True
            self._show_page()
            return
        try:
            self._open(best_address())
        except Refusal as refusal:
            self._tell_refusal(refusal)

    def reopen(self) -> None:
        """A page that is already on show stays, as Settings does after a change of language."""
        self._wants_page = self._hosting.reopen() and not self._shell.pages.page

    def ask_to_close(self) -> None:
        self._confirm_closing(tr("Close the room"), self._offer_results)

    def _open(self, address: str) -> None:
        self._wants_page = True
        self._shell.notices.hide()
        self._hosting.open(recall_terms(self._data), address)
        if recall_animal_names(self._data):
            self._hosting.do(partial(admitting.give_animal_names, on=True))

    def _follow(self) -> None:
        room, self._seen_at = self._hosting.view, time.monotonic()
        if room:
            # A room that was reopened may be another player's, so only a change is remembered.
            before, self._chosen = self._chosen, (room.terms, room.animal_names)
            if before not in (None, self._chosen):
                remember(self._data, room)
            self._show_page()
        elif isinstance(self._shell.pages.page, RoomPage):
            self._shell.commands.run("play")
        if self._trouble and not self._hosting.trouble:
            self._shell.notices.hide()
        self._trouble = self._hosting.trouble
        self._show_banner()

    def _show_page(self) -> None:
        if self._wants_page and (room := self._hosting.view):
            self._wants_page = False
            age = time.monotonic() - self._seen_at
            self._shell.show(RoomPage(self._shell, room, age, self.ask_to_close))

    def _show_banner(self) -> None:
        room = self._hosting.view
        if room:
            self._news.setText(
                tr("A room is open: {guests}").format(guests=guests_text(len(room.seated)))
            )
        self.banner.setVisible(bool(room) and not isinstance(self._shell.pages.page, RoomPage))

    def _tell_refusal(self, refusal: Refusal) -> None:
        text, notices = refusal_text(refusal), self._shell.notices
        self._shell.sounds.play(Sound.REFUSAL)
        if isinstance(dialog := QApplication.activeModalWidget(), Dialog):
            dialog.refuse(refusal)
        elif refusal is self._hosting.trouble or refusal.reason is Reason.ONLY_PUBLIC_NETWORK:
            notices.offer(text, tr("Choose a network…"), self._choose_network, "costly")
        elif self._hosting.view:
            notices.tell(text)
        else:
            notices.warn(text)

    def _choose_network(self) -> None:
        use = self._hosting.move_to if self._hosting.is_open else self._open
        JoiningHelp(self._shell.window, self._hosting.address, use).open()

    def _may_quit(self) -> bool:
        """An empty room just closes with the window."""
        room = self._hosting.view
        if room and room.seated:
            self._confirm_closing(tr("&Quit anyway"), lambda _: self._shell.window.close())
        return not (room and room.seated)

    def _confirm_closing(self, yes: str, then: Callable[[Room], object]) -> None:
        def close(forgetting: bool = False) -> None:
            if last := self._hosting.view:
                self._hosting.close()
                if forgetting:
                    forget_names(self._shell, last.id)
                then(last)

        if not ((room := self._hosting.view) and room.guests):
            close()
            return
        question = tr(
            "Close the room? The guests must leave. What they played stays in your record."
        )
        forget = (
            (tr("Close and forget the guests"), partial(close, True))
            if _has_results(room)
            else None
        )
        confirm(self._shell.window, question, yes, tr("&Stay"), close, instead=forget)

    def _offer_results(self, room: Room) -> None:
        if _has_results(room):
            export = partial(export_results, self._shell, room.id)
            self._shell.notices.offer_in_passing(
                tr("The room is closed."), tr("Export the results…"), export
            )


def _has_results(room: Room) -> bool:
    return bool(room.earlier_rounds) or any(each.over or each.boards for each in room.rounds)
