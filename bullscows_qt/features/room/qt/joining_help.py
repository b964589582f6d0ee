"""The host can only see that nobody has come, so this says what to try."""

from PySide6.QtWidgets import QWidget

from bullscows_qt.qt.kit.forms import Choice, Dialog, Form
from bullscows_qt.qt.kit.widgets import Button, Label, column, row
from bullscows_qt.text.language import tr

from ..host_wording import joining_advice
from ..hosting import Hosting
from ..network import addresses


def advice_label() -> Label:
    return Label("\n".join(f"• {line}" for line in joining_advice()), focusable=True)


class JoiningHelp(Dialog):
    """It also moves the room to another of this computer's addresses."""

    def __init__(self, parent: QWidget, hosting: Hosting) -> None:
        super().__init__(parent, tr("If nobody comes"))
        found = addresses.local_addresses()
        self.network = Choice((f"{each.name} · {each.address}", each.address) for each in found)
        self.network.choose(hosting.address)
        form = Form()
        form.add(tr("Network"), self.network)
        moving = tr("If you choose another network, the guests who are here must join again.")
        self.body.addWidget(advice_label())
        self.body.addLayout(column(form, Label(moving, tone="muted")))
        self.body.addLayout(row(1, Button(tr("Cancel"), self.reject)))
