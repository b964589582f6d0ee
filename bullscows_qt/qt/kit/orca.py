"""On Linux, announcements are sent in the order and the form that Orca needs."""

from collections import deque
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtDBus import QDBus, QDBusConnection, QDBusMessage, QDBusVariant
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

_REGISTRY = "org.a11y.atspi.Registry"
_EVENTS = "org.a11y.atspi.Event.Object"
_PATIENCE_MS = 200
_MOST_WAITING = 12


class Announcer(QObject):
    """This speaks once the focus has settled, since Orca drops its speech when the focus moves.

    So it also waits while a dialog closes, or while the player is in another program.

    Older versions, such as Debian 12's, ignore announcements, but read out a new name of the
    main window, or in a dialog a new description of the focused control. They are told of such a
    change, though none is made.
    """

    def __init__(self, app: QGuiApplication, bus: QDBusConnection) -> None:
        super().__init__(app)
        self._bus = bus
        self._waiting: deque[tuple[str, bool]] = deque(maxlen=_MOST_WAITING)
        self._heeded = False
        self._settling = QTimer(self, singleShot=True, interval=0)
        self._settling.timeout.connect(self._speak)
        app.focusWindowChanged.connect(self._settle)

    def say(self, text: str, only_if_old: bool = False) -> None:
        self._waiting.append((text, only_if_old))
        self._settle()

    def _settle(self, *_: object) -> None:
        self._settling.start()

    def _speak(self) -> None:
        window = QApplication.activeWindow()
        if not (self._waiting and window and window.isVisible()):
            return
        heeded = self._announcements_are_heeded()
        while self._waiting:
            text, only_if_old = self._waiting.popleft()
            if not only_if_old:
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))
            if not heeded:
                self._report_change(window, text)

    def _announcements_are_heeded(self) -> bool:
        """Ask the bus each time, because a screen reader can be started or changed during play."""
        question = QDBusMessage.createMethodCall(
            _REGISTRY, "/org/a11y/atspi/registry", _REGISTRY, "GetRegisteredEvents"
        )
        reply = self._bus.call(question, QDBus.CallMode.Block, _PATIENCE_MS)
        if reply.type() == QDBusMessage.MessageType.ReplyMessage:
            # PySide cannot unpack an array of structures, but it can print one.
            self._heeded = '"Object:Announcement' in repr(reply)
        return self._heeded

    def _report_change(self, window: QWidget, text: str) -> None:
        source, part = QAccessible.queryAccessibleInterface(window), "accessible-name"
        if source.role() != QAccessible.Role.Window:
            source, part = source.focusChild() or source, "accessible-description"
        path = f"/org/a11y/atspi/accessible/{QAccessible.uniqueId(source)}"
        # What is not a text is not spoken. It makes every listener forget the false one, so that
        # the same words can be said twice running.
        for value in (text, 0):
            signal = QDBusMessage.createSignal(path, _EVENTS, "PropertyChange")
            signal.setArguments([part, 0, 0, QDBusVariant(value), {}])
            self._bus.send(signal)


@cache
def announcer() -> Announcer:
    """It uses Qt's own connection, since an event must come from the program that it is about."""
    app = QGuiApplication.instance()
    assert isinstance(app, QGuiApplication)
    return Announcer(app, QDBusConnection("a11y"))
