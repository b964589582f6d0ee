"""The coach speaks on this card."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QLayout, QScrollArea, QWidget

from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import tr

from ..kit.animal_disc import AnimalDisc
from ..kit.animals import Animal
from ..kit.speech import announce
from ..kit.theme import line_height
from ..kit.widgets import Card, Label, ThinBar, column, holder, restyle, row, show_if
from .ladder_strip import LadderStrip
from .offer_button import OfferButton
from .tile_panels import TilePanels
from .tile_text import TileText


class AdviceBody(QScrollArea):
    """It asks for the height of all that it holds, unless it may scroll."""

    def __init__(self, parts: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self._inner = holder(parts)
        self._inner.setObjectName("scrolled")
        self.setWidget(self._inner)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setObjectName("outer")
        self.let_scroll(False)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def let_scroll(self, scrolls: bool) -> None:
        self._scrolls, bar = scrolls, Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            bar.ScrollBarAsNeeded if scrolls else bar.ScrollBarAlwaysOff
        )
        self.updateGeometry()

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return 2 * line_height() if self._scrolls else self._inner.heightForWidth(width)

    def sizeHint(self) -> QSize:
        return self._inner.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(self._inner.minimumSizeHint().width(), line_height())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and self.isAncestorOf(new):
            self.ensureWidgetVisible(new, 0, line_height())


class AdviceCard(Card):
    """It appears only when there is something to say."""

    def __init__(self, text_scale: float = 1) -> None:
        self.speaker = Animal.COW
        self._animal = AnimalDisc(self.speaker)
        self._title = Label(bold=True, scale=1.15)
        self._subtitle = Label(tone="muted", scale=0.92)
        self.put_away = OfferButton("quiet")
        self.put_away.setAccessibleName(tr("Close the coach"))
        self.panels = TilePanels()
        self.text = TileText(focusable=True, scale=text_scale)
        self.conclusion = TileText(focusable=True, scale=text_scale, bold=True)
        self._conclusion_box = Card(self.conclusion, margin=8, look="tinted")
        self.bar = ThinBar(tr("Thinking"))
        self.offer, self.other = OfferButton(), OfferButton()
        self.ladder: LadderStrip | None = None
        titles = column(self._title, self._subtitle, spacing=0)
        heading = row(self._animal, (titles, 1), self.put_away, spacing=10)
        self._goes_back = False
        for button in (self.offer, self.other):
            button.setMinimumWidth(1)  # So that the card learns its own width, and can stack them.
        self._buttons = row((self.offer, 1), (self.other, 1))
        self.body = AdviceBody(column(self.panels, self.text, self._conclusion_box, self.bar, 1))
        super().__init__(heading, (self.body, 1), self._buttons, spacing=8, margin=14)

    def show_advice(self, advice: Advice) -> None:
        holders = self.offer, self.other, self.text, self.conclusion
        focused = any(each.hasFocus() for each in holders)
        self._animal.show_animal(Animal.OWL if advice.pretend.facts else self.speaker)
        # The coach's card fills the panel, so its words can scroll while its buttons stay.
        self.body.let_scroll(bool(advice.ladder))
        said, is_new = self.text.text(), advice.subtitle != self._subtitle.text()
        if not advice.panels or is_new:
            self.body.verticalScrollBar().setValue(0)
        self._title.setText(advice.title)
        self._subtitle.setText(advice.subtitle)
        self._subtitle.setVisible(bool(advice.subtitle))
        self.panels.show_panels(advice.rules, advice.panels)
        self.text.show_text(advice.rules, advice.text)
        # The words stand under the tiles. A new step opens on its tiles, unless it objects.
        if advice.panels and self.text.text() != said and (advice.lit or not is_new):
            QTimer.singleShot(0, self, lambda: self.body.ensureWidgetVisible(self.text, 0, 0))
        self.conclusion.show_text(advice.rules, advice.conclusion)
        self.bar.hide()
        # The focus moves before its button is hidden, or it would leave the card.
        self.offer.setVisible(True)
        if focused and not (advice.other and self.other.hasFocus()):
            (self.offer if advice.offer else self.text).setFocus()
        self._conclusion_box.setVisible(bool(advice.conclusion))
        self.offer.show_offer(advice.offer)
        restyle(self.offer, "look", "primary" if advice.ladder or advice.lit else "")
        self.other.show_offer(advice.other)
        self._goes_back = advice.goes_back
        self._arrange_buttons()
        self._show_ladder(advice)
        show_if(self, True)
        if advice.spoken:
            announce(self, advice.spoken)

    def show_progress(self, done: float) -> None:
        self.bar.show_share(done)
        self.bar.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange_buttons()

    def _arrange_buttons(self) -> None:
        direction, pair = QBoxLayout.Direction, (self.offer, self.other)
        needed = 2 * max(button.minimumSizeHint().width() for button in pair)
        beside = direction.RightToLeft if self._goes_back else direction.LeftToRight
        fits = (
            needed + self._buttons.spacing() <= self.width() - 2 * self.box.contentsMargins().left()
        )
        self._buttons.setDirection(beside if fits else direction.TopToBottom)

    def _show_ladder(self, advice: Advice) -> None:
        self.put_away.show_offer(("✕", advice.ladder.put_away) if advice.ladder else None)
        if advice.ladder:
            if not self.ladder:
                self.ladder = LadderStrip(advice.ladder)
                self.box.addWidget(self.ladder)
            self.ladder.show_ladder(advice.ladder)
        if self.ladder:
            self.ladder.setVisible(bool(advice.ladder))
