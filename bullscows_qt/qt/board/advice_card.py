"""The coach speaks on this card."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from bullscows_qt.game.notes import Notes
from bullscows_qt.rules import Rules
from bullscows_qt.rules.facts import Fact
from bullscows_qt.text.advice import Advice, Offer
from bullscows_qt.text.language import tr
from bullscows_qt.text.note_wording import ordinal

from ..kit.animal_disc import AnimalDisc
from ..kit.animals import Animal
from ..kit.painting import paint_fitted, paint_peg, square
from ..kit.speech import announce
from ..kit.theme import line_height, px, scaled_font, theme
from ..kit.widgets import Button, Card, Label, ThinBar, column, restyle, row, show_if

_MOST_PEGS = 6


class FactPegs(QWidget):
    """This shows what a step found, as pegs with the marks of the notes. The text says the same."""

    def __init__(self) -> None:
        super().__init__()
        self._rules: Rules | None = None
        self._facts: Sequence[Fact] = ()

    def show_facts(self, rules: Rules, facts: Sequence[Fact]) -> None:
        if len(facts) > _MOST_PEGS:
            facts = [fact for fact in facts if fact.present]
        self._rules, self._facts = rules, facts
        self.setVisible(0 < len(facts) <= _MOST_PEGS)
        self.rescale()
        self.update()

    def rescale(self) -> None:
        placed = any(fact.place is not None for fact in self._facts)
        self.setFixedHeight(_pitch() + line_height() * placed)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self._rules and self._facts):
            return
        pitch = min(_pitch(), self.width() / len(self._facts))
        with QPainter(self) as painter:
            for index, fact in enumerate(self._facts):
                peg = square(QPointF(pitch * (index + 0.5), _pitch() / 2), pitch * 0.82)
                mark = Notes(frozenset({fact})).mark(fact.symbol, fact.place)
                paint_peg(painter, peg, self._rules, fact.symbol, mark)
                if fact.place is not None:
                    box = QRectF(pitch * index, _pitch(), pitch, line_height())
                    paint_fitted(
                        painter, box, ordinal(fact.place), theme().muted, scaled_font(0.88)
                    )


def _pitch() -> int:
    return max(px(44), line_height() * 2)


class OfferButton(Button):
    """It stays in its place, and keeps the focus, while its text and its work change."""

    def __init__(self, look: str = "") -> None:
        self._act: Callable[[], None] | None = None
        super().__init__("", lambda: self._act and self._act(), look)

    def show_offer(self, offer: Offer | None) -> None:
        text, self._act = offer or ("", None)
        self.setText(text)
        self.setVisible(bool(text))


class AdviceCard(Card):
    """It appears only when there is something to say."""

    def __init__(self, text_scale: float = 1) -> None:
        self._title = Label(bold=True, scale=1.15)
        self._subtitle = Label(tone="muted", scale=0.92)
        self.text = Label(focusable=True, scale=text_scale)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._pegs = FactPegs()
        self.bar = ThinBar(tr("Thinking"))
        self.offer, self.other = OfferButton(), OfferButton()
        titles = column(self._title, self._subtitle, spacing=0)
        heading = row(AnimalDisc(Animal.COW), (titles, 1), spacing=10)
        self._buttons = row((self.offer, 1), (self.other, 1))
        super().__init__(heading, self.text, self._pegs, self.bar, 1, self._buttons, spacing=8)

    def show_advice(self, advice: Advice) -> None:
        focused = self.offer.hasFocus() or self.other.hasFocus() or self.text.hasFocus()
        # If it shrank, the second click of a quick pair would land on the notes below.
        self.setMinimumHeight(self.height() if self.isVisible() else 0)
        direction = QBoxLayout.Direction
        self._buttons.setDirection(
            direction.RightToLeft if advice.goes_back else direction.LeftToRight
        )
        self._title.setText(advice.title)
        self._subtitle.setText(advice.subtitle)
        self._subtitle.setVisible(bool(advice.subtitle))
        self.text.say(advice.text)
        self._pegs.hide()
        if advice.pegs:
            self._pegs.show_facts(*advice.pegs)
        self.bar.hide()
        # The focus moves before its button is hidden, or it would leave the card.
        self.offer.setVisible(True)
        if focused and not (advice.other and self.other.hasFocus()):
            (self.offer if advice.offer else self.text).setFocus()
        self.offer.show_offer(advice.offer)
        restyle(self.offer, "look", "primary" if advice.subtitle or advice.lit else "")
        self.other.show_offer(advice.other)
        show_if(self, True)
        if advice.spoken:
            announce(self, advice.spoken)

    def show_progress(self, done: float) -> None:
        self.bar.show_share(done)
        self.bar.show()
