"""The Settings page has a card for the address of the relay."""

import os

from bullscows_qt.qt.kit.forms import Form
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.text_field import TextField
from bullscows_qt.qt.kit.widgets import Button, Card, Label
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Refusal
from bullscows_qt.storage.settings import SavedComputerSettings
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import refusal_text

from ..network.address import OVERRIDE, relay_address


class RelayCard(Card):
    """An address is kept when the player leaves the field, if it makes sense."""

    def __init__(self, computer: SavedComputerSettings) -> None:
        self.field = field = TextField(computer.now.relay)
        field.setPlaceholderText(tr("magic-wormhole's public relay"))
        about = tr("For a school or a home with its own. Both players must use the same one.")
        if address := os.environ.get(OVERRIDE):
            about = tr("{name} is set, so {address} is used.").format(
                name=OVERRIDE, address=address
            )
        note = Label(about, tone="muted")

        def keep() -> None:
            try:
                address = relay_address(field.text()) if field.text().strip() else ""
            except Refusal as refusal:
                note.say(refusal_text(refusal), "costly")
                announce(self, note.text())
            else:
                computer.set(relay=address)
                field.setText(address)
                note.say(about, "muted")

        field.editingFinished.connect(keep)
        form = Form(stacked=True)
        form.add(tr("The relay's address"), field)
        super().__init__(Label(tr("A friend far away"), bold=True, scale=1.2), form, note, 1)


def change_relay_button(shell: Shell) -> Button:
    def go_to_card() -> None:
        shell.commands.run("settings")
        for card in shell.pages.findChildren(RelayCard):
            card.field.setFocus()

    return Button(tr("Change the relay"), go_to_card, "link")
