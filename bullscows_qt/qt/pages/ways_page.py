"""The Play page has a card for each way of playing, under the games that are in progress."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bullscows_qt.game import ways
from bullscows_qt.game.game import Game
from bullscows_qt.game.way import Way
from bullscows_qt.play.play import Play
from bullscows_qt.rules import Kind
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.match_wording import progress_text, way_card
from bullscows_qt.text.wording import kind_name, rules_name

from ..asking import ask_for_options
from ..board.way_pictures import Scene, WayPicture, scene_of
from ..kit.clickable_card import ClickableCard
from ..kit.grid import CardGrid
from ..kit.tabs import Tabs
from ..kit.widgets import GAP, Button, Card, ElidedLabel, Label, column, pad, row, scrolling
from ..page import Page
from ..shell import Shell

_FIRST_CARDS = (ways.SOLO, ways.DUEL_WITH_COMPUTER, ways.DUEL_WITH_FRIEND, ways.PARTY, ways.RACE)
_GAMES_SHOWN = 3


class WayCard(ClickableCard):
    """It has a picture, a title, a line, a Start link and one other link."""

    def __init__(
        self,
        picture: WayPicture,
        words: tuple[str, str],
        start: Callable[[], None],
        other: tuple[str, Callable[[], None]],
    ) -> None:
        title, text = words
        self.picture = picture
        self.main, self.other = Button(tr("Start") + " ›", start, "link"), Button(*other, "quiet")
        for button, name in ((self.main, tr("Start")), (self.other, other[0])):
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
    """A click on it resumes one game in progress."""

    def __init__(self, game: Game, play: Play) -> None:
        match, title, progress = game.match, ElidedLabel(bold=True), ElidedLabel(scale=0.92)
        occasion = play.occasion_of(match)
        name = [occasion.title(match)] if occasion.name(match) else []
        title.say(" · ".join([*name, rules_name(match.rules)]))
        progress.say(progress_text(match), "muted")
        self.main = Button("›", partial(play.chooser.resume, game), "link")
        self.main.setAccessibleName(f"{title.accessibleName()}. {progress.accessibleName()}")
        super().__init__(
            row((column(title, progress, spacing=0), 1), self.main), margin=8, look="tinted"
        )
        self.setCursor(Qt.CursorShape.PointingHandCursor)


class WaysPage(Page):
    """The tabs choose the kind of code that the cards start."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("How do you want to play?"), "play")
        self._shell, chooser = shell, shell.play.chooser
        self.kinds = Tabs(((kind_name(each), each) for each in Kind), chooser.kind)
        self.head.addWidget(self.kinds)
        self.cards: list[WayCard] = []
        self._cards_of: dict[Way, WayCard] = {}
        for way in dict.fromkeys((*_FIRST_CARDS, *ways.SET_UP_BY_PLAYERS)):
            options = tr("Options"), partial(ask_for_options, shell, way)
            start = partial(chooser.play_as, way)
            self._cards_of[way] = self.add_card(scene_of(way), way_card(way), start, options)
        for add_card in shell.way_cards:
            add_card(self)
        parts = column((CardGrid(self.cards, 10.4, most=4), 1), spacing=GAP)
        if games := chooser.in_progress:
            parts.insertWidget(0, self._carry_on(games))
        self.body.addWidget(scrolling(parts), 1)
        self.first = self.cards[0].main
        self.kinds.chosen.connect(self._show_kind)

    def add_card(
        self,
        scene: Scene,
        words: tuple[str, str],
        start: Callable[[Kind], None],
        other: tuple[str, Callable[[Kind], None]],
        after: Way | None = None,
    ) -> WayCard:
        """Add a card whose `words` are a title and a line. It goes last, or `after` a way's."""
        card = WayCard(
            WayPicture(scene, self.kinds.value),
            words,
            lambda: start(self.kinds.value),
            (other[0], lambda: other[1](self.kinds.value)),
        )
        place = self.cards.index(self._cards_of[after]) + 1 if after else len(self.cards)
        self.cards.insert(place, card)
        return card

    def _carry_on(self, games: Sequence[Game]) -> QWidget:
        text = (
            tr_n("See all {n} ›", "See all {n} ›", len(games))
            if len(games) > 1
            else tr("Details ›")
        )
        every = Button(text, self._shell.commands["in_progress"].trigger, "link")
        heading = column(
            pad(row(Label(tr("Games in progress"), bold=True, wrap=False)), 6, 0),
            row(every, 1),
            spacing=0,
        )
        chips = [GameChip(game, self._shell.play) for game in games[:_GAMES_SHOWN]]
        blanks = [QWidget() for _ in range(_GAMES_SHOWN - len(chips))]
        return Card(row(heading, *((chip, 1) for chip in (*chips, *blanks)), spacing=10), margin=9)

    def _show_kind(self, kind: Kind) -> None:
        for card in self.cards:
            card.picture.show_scene(card.picture.scene, kind)
