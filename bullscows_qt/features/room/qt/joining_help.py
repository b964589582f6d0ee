"""The host can only see that nobody has come, so this says what to try."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bullscows_qt.qt.kit.forms import Choice, Dialog, Form
from bullscows_qt.qt.kit.widgets import Label, column
from bullscows_qt.rules import Reason, Refusal
from bullscows_qt.text.language import tr

from ..host_wording import joining_advice
from ..network.addresses import local_addresses


def advice_label(scale: float = 1) -> Label:
    return Label("\n".join(f"• {line}" for line in joining_advice()), scale=scale, focusable=True)


class JoiningHelp(Dialog):
    """It also moves the room to another of this computer's addresses."""

    def __init__(self, parent: QWidget, address: str, use: Callable[[str], object]) -> None:
        super().__init__(parent, tr("If nobody comes"))
        self._use, found = use, local_addresses()
        self.network = Choice((f"{each.name} · {each.address}", each.address) for each in found)
        self.network.choose(address)
        form = Form()
        form.add(tr("Network"), self.network)
        moving = tr("If you choose another network, the guests who are here must join again.")
        self.body.addWidget(advice := advice_label())
        self.body.addLayout(column(form, Label(moving, tone="muted")))
        self.add_foot(tr("Use this network"), self._move).setEnabled(bool(found))
        if not found:
            self.refuse(Refusal(Reason.NO_NETWORK))
        advice.setFocus()

    def _move(self) -> None:
        self.accept()
        self._use(self.network.value)
