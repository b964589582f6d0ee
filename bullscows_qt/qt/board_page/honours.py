"""An ending between players shows a round's winners, its best clue, and a series' podium."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent

from bullscows_qt.game.match import Match
from bullscows_qt.game.players import Location
from bullscows_qt.game.series import champions, tally
from bullscows_qt.play.best_clue import ClueFinder, clue_words
from bullscows_qt.play.grading.judge import shows_judgement
from bullscows_qt.play.play import Play
from bullscows_qt.text.joining import as_sentences, labelled
from bullscows_qt.text.match_wording import player_name, wins_text
from bullscows_qt.text.tiles import tiles

from ..board.tile_text import TileText
from ..kit.animal_disc import AnimalDisc
from ..kit.animals import Animal
from ..kit.celebration import Picture
from ..kit.painting import CENTRE, elided, paint_box, paint_fitted, paint_text, square
from ..kit.speech import announce
from ..kit.theme import line_height, px, scaled_font, theme
from ..kit.widgets import Card, Label, column, row, show_if
from .badges import INK, Badge, badges, paint_badge

_STEPS = 3


class Faces(Picture):
    """These faces jump for joy under confetti or, after a draw, stand side by side."""

    def __init__(self) -> None:
        super().__init__(60, 190)
        self.badges: list[Badge] = []
        self._cheering = False

    def show_faces(self, shown: list[Badge], cheering: bool) -> None:
        self.badges, self._cheering = shown, cheering
        self.play(1300)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, count = QRectF(self.rect()), len(self.badges)
        size = min(box.height() * 0.86, box.width() / max(count, 1.2))
        hop = abs(math.sin(self.time * 3 * math.pi)) * (1 - self.time) * self._cheering
        with QPainter(self) as painter:
            if self._cheering:
                self.paint_confetti(painter)
            for index, badge in enumerate(self.badges):
                offset = QPointF((index - (count - 1) / 2) * size, -hop * size * 0.08)
                paint_badge(painter, square(box.center() + offset, size * 0.96), badge)


class Medallist(NamedTuple):
    """This player has a step of the podium."""

    badge: Badge
    name: str
    score: int
    place: int
    """The winner's is 1."""


class Podium(Picture):
    """The first three stand on steps, with anyone else who is champion. Ties share a height."""

    def __init__(self) -> None:
        super().__init__(70, 220)
        self.standing: list[Medallist] = []
        self._cheering = False

    def show_series(self, match: Match) -> None:
        everyone = zip(badges(match), map(player_name, match.players), tally(match), strict=True)
        ranked = sorted(everyone, key=lambda each: -each[2])
        self.setAccessibleName("; ".join(labelled(name, wins_text(n)) for _, name, n in ranked))
        self._cheering = any(match.players[p].location is Location.HERE for p in champions(match))
        places = (1 + sum(other > wins for other in tally(match)) for *_, wins in ranked)
        placed = [Medallist(*each, next(places)) for each in ranked]
        self.standing = placed[: max(_STEPS, sum(each.place == 1 for each in placed))]
        self.play(900)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, line_height() * 2 + px(46))

    def paintEvent(self, event: QPaintEvent) -> None:
        standing, name_font = self.standing, scaled_font()
        line = QFontMetrics(name_font).height()
        order = [1, 0, 2] if len(standing) == _STEPS else range(len(standing))
        width = min(self.width() / max(1, len(standing)), line * 7)
        lowest = line + px(6)
        size = min(width * 0.8, (self.height() - line - lowest) * 0.55)
        rise = self.height() - line - size - lowest - px(4)
        with QPainter(self) as painter:
            if self._cheering:
                self.paint_confetti(painter)
            for across, index in enumerate(order):
                badge, name, score, place = standing[index]
                place = place - 1 if score else _STEPS - 1
                height = lowest + rise * (1 - place / (_STEPS - 1)) * self.time
                left = (self.width() - width * len(standing)) / 2 + width * across
                step = QRectF(left + px(3), self.height() - line - height, width - px(6), height)
                paint_box(painter, step, px(9), badge.colour)
                paint_fitted(painter, step, str(score), INK, scaled_font(1.6, bold=True))
                above = QPointF(step.center().x(), step.top() - size / 2 - px(2))
                paint_badge(painter, square(above, size), badge)
                shown = elided(name, name_font, width - px(4), in_the_middle=True)
                under = QRectF(left, step.bottom(), width, line)
                paint_text(painter, under, shown, theme().text, CENTRE, name_font)


class ClueCard(Card):
    """It appears, and is spoken, once the best clue has been found.

    It is on the ending's card, unless stars and a tip fill that. Then it is `beneath` the boards.
    """

    def __init__(self, play: Play, beneath: bool = False) -> None:
        self._play, self._finder, self._beneath = play, play.part(ClueFinder), beneath
        self.face, self._whose = AnimalDisc(Animal.COW, 34), Label(bold=True, focusable=True)
        self._guess, self._effect = TileText(focusable=True), Label(focusable=True)
        if beneath:
            words = column(self._whose, self._guess, self._effect, spacing=0)
            parts = row(self.face, (words, 1))
        else:
            parts = column(row(self.face, (self._whose, 1)), self._guess, self._effect, spacing=3)
        super().__init__(parts, margin=6 if beneath else 10, look="tinted")
        self._finder.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        view, clue = self._play.state.view, self._finder.now
        show_if(self, wanted := clue is not None and shows_judgement(view) == self._beneath)
        if clue and wanted:
            whose, effect = clue_words(view, clue)
            self.face.show_animal(*badges(view)[clue.player])
            self._whose.setText(whose)
            self._guess.show_text(view.rules, tiles(clue.guess))
            self._effect.setText(effect)
            said = as_sentences(whose, self._guess.text(), effect)
            QTimer.singleShot(0, self, lambda: announce(self, said) if self.isVisible() else None)
