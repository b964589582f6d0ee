"""Every way of playing as a card, under the games that are in progress."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from bullscows_qt.game import ways
from bullscows_qt.game.game import Game
from bullscows_qt.game.way import Way
from bullscows_qt.rules import Kind
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.match_wording import game_title, is_plain_way, progress_text, way_card
from bullscows_qt.text.wording import kind_name, rules_name

from ..board.way_pictures import SWAPPING, WayPicture, scene_of
from ..kit.grid import CardGrid
from ..kit.tabs import Tabs
from ..kit.widgets import GAP, Button, Card, ElidedLabel, Label, column, pad, row, scrolling
from .page import Page, Section

_FIRST_CARDS = (
    ways.SOLO,
    ways.DUEL_WITH_COMPUTER,
    ways.DUEL_WITH_FRIEND,
    ways.PARTY,
    ways.RACE,
    ways.PUZZLE,
)
_GAMES_SHOWN = 3


class ClickableCard(Card):
    """A click anywhere on it presses its main button, which is what the keyboard reaches."""

    main: Button

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        inside = self.rect().contains(event.position().toPoint())
        if inside and event.button() == Qt.MouseButton.LeftButton:
            self.main.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()


class WayCard(ClickableCard):
    """A picture, a title, a line, and two links."""

    def __init__(
        self,
        picture: WayPicture,
        words: tuple[str, str],
        main: tuple[str, Callable[[], None]],
        other: tuple[str, Callable[[], None]],
    ) -> None:
        title, text = words
        self.picture = picture
        self.main, self.other = Button(f"{main[0]} ›", main[1], "link"), Button(*other, "quiet")
        for button, (name, _) in ((self.main, main), (self.other, other)):
            button.setAccessibleName(f"{title}: {name}")
        self.main.setAccessibleDescription(text)
        line = Label(text, tone="muted", scale=0.93)
        line.setAlignment(Qt.AlignmentFlag.AlignTop)
        words_box = pad(column(Label(title, bold=True, scale=1.13), line, spacing=2), 6, 0)
        line.setMinimumHeight(line.fontMetrics().lineSpacing() * 2)
        links = row(self.main, 1, self.other, spacing=0)
        super().__init__((picture, 1), words_box, links, margin=8, spacing=5)
        self.setCursor(Qt.CursorShape.PointingHandCursor)


class GameChip(ClickableCard):
    """One game in progress."""

    def __init__(self, game: Game, resume: Callable[[], None]) -> None:
        match, title, progress = game.match, ElidedLabel(bold=True), ElidedLabel(scale=0.92)
        plain = is_plain_way(match.way) and not match.setup.origin.daily
        parts = [rules_name(match.rules)] if plain else [game_title(match), rules_name(match.rules)]
        title.say(" · ".join(parts))
        progress.say(progress_text(match), "muted")
        self.main = Button("›", resume, "link")
        self.main.setAccessibleName(f"{title.accessibleName()}. {progress.accessibleName()}")
        super().__init__(
            row((column(title, progress, spacing=0), 1), self.main), margin=8, look="tinted"
        )
        self.setCursor(Qt.CursorShape.PointingHandCursor)


class WaysPage(Page):
    """The tabs choose the kind of code that the cards start."""

    started = Signal(object, object)
    """With a way and a kind."""
    options_wanted = Signal(object, object)
    resumed = Signal(object)
    all_games_wanted = Signal()
    friends_wanted = Signal(object)
    id_wanted = Signal()

    def __init__(self, kind: Kind, games: Sequence[Game]) -> None:
        super().__init__(tr("How do you want to play?"), Section.PLAY)
        self.kinds = Tabs(((kind_name(each), each) for each in Kind), kind)
        self.head.addWidget(self.kinds)
        offered = dict.fromkeys((*_FIRST_CARDS, *ways.SET_UP_BY_PLAYERS))
        self.cards = [self._card(way, kind) for way in offered]
        self.cards.insert(
            _FIRST_CARDS.index(ways.DUEL_WITH_FRIEND) + 1,
            WayCard(
                WayPicture(SWAPPING, kind),
                (tr("A friend far away"), tr("On another computer, live or by message.")),
                (tr("Start"), lambda: self.friends_wanted.emit(self.kinds.value)),
                (tr("Open an ID"), self.id_wanted.emit),
            ),
        )
        parts = column((CardGrid(self.cards, 10.4, most=5), 1), spacing=GAP)
        if games:
            parts.insertWidget(0, self._carry_on(games))
        self.body.addWidget(scrolling(parts), 1)
        self.first = self.cards[0].main
        self.kinds.chosen.connect(self._show_kind)

    def _card(self, way: Way, kind: Kind) -> WayCard:
        return WayCard(
            WayPicture(scene_of(way), kind),
            way_card(way),
            (tr("Start"), lambda: self.started.emit(way, self.kinds.value)),
            (tr("Options"), lambda: self.options_wanted.emit(way, self.kinds.value)),
        )

    def _carry_on(self, games: Sequence[Game]) -> QWidget:
        text = (
            tr_n("See all {n} ›", "See all {n} ›", len(games))
            if len(games) > 1
            else tr("Details ›")
        )
        every = Button(text, self.all_games_wanted.emit, "link")
        heading = column(
            pad(row(Label(tr("Games in progress"), bold=True, wrap=False)), 6, 0),
            row(every, 1),
            spacing=0,
        )
        chips = [GameChip(game, partial(self.resumed.emit, game)) for game in games[:_GAMES_SHOWN]]
        blanks = [QWidget() for _ in range(_GAMES_SHOWN - len(chips))]
        return Card(row(heading, *((chip, 1) for chip in (*chips, *blanks)), spacing=10), margin=9)

    def _show_kind(self, kind: Kind) -> None:
        for card in self.cards:
            card.picture.show_scene(card.picture.scene, kind)
