"""The Puzzles page has the next puzzle and the rating, above riddles, slips and printing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout

from bullscows_qt import today
from bullscows_qt.game.setup import Difficulty, Setup
from bullscows_qt.game.starting import Size
from bullscows_qt.game.ways import PUZZLE
from bullscows_qt.qt.board.way_pictures import Sketch, WayPicture
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.clickable_card import ClickableCard
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.tabs import Tabs
from bullscows_qt.qt.kit.widgets import (
    GAP,
    Button,
    Card,
    ElidedLabel,
    Label,
    column,
    pad,
    row,
    scrolling,
)
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Kind
from bullscows_qt.text.joining import paragraph, with_commas
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.match_wording import difficulty_name
from bullscows_qt.text.wording import kind_name, list_title, rules_name, whole_list_name

from ..occasion import Puzzles
from ..training import Training
from . import pictures
from .rating_card import RatingCard
from .size_dialog import SizeDialog
from .slips_page import SlipsPage


class PictureCard(ClickableCard):
    """A click anywhere on it does what its title says."""

    def __init__(self, picture: WayPicture, title: str, text: str, act: Callable[[], None]) -> None:
        self.main, self._line = Button(title + " ›", act, "link"), Label(tone="muted", scale=0.93)
        self.main.setAccessibleName(title)
        self._line.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._line.setMinimumHeight(self._line.fontMetrics().lineSpacing() * 2)
        words = row(self.main, 1), pad(row(self._line), 6, 0)
        super().__init__((picture, 1), *words, margin=8, spacing=2)
        self.say(text)

    def say(self, text: str, offered: bool = True) -> None:
        self._line.setText(text)
        # Tab passes over a disabled button, so it stops at the line that says why.
        self._line.setFocusPolicy(Qt.FocusPolicy.NoFocus if offered else Qt.FocusPolicy.TabFocus)
        self.main.setAccessibleDescription(text)
        self.main.setEnabled(offered)
        self.setCursor(Qt.CursorShape.PointingHandCursor if offered else Qt.CursorShape.ArrowCursor)


class PuzzlesPage(Page):
    """It opens on the kind and the difficulty that were last played."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("Puzzles"), "puzzles")
        self._shell, self._puzzles = shell, shell.play.part(Puzzles)
        self._training = shell.play.part(Training)
        self.kinds = Tabs(((kind_name(each), each) for each in Kind), shell.play.chooser.kind)
        self.head.addWidget(self.kinds)
        top = Card(row((self._picture(pictures.PUZZLE), 2), (self._choices(), 3), spacing=20))
        cards = CardGrid(self._more(), 9)
        self.body.addWidget(scrolling(column((top, 3), (cards, 2), spacing=GAP)), 1)
        self.kinds.chosen.connect(self._show_choices)
        self.grades.chosen.connect(self._show_choices)
        follow(self, self._training.changed, self._show_slips)
        self._show_choices()
        self._show_slips()

    def _picture(self, sketch: Sketch) -> WayPicture:
        return WayPicture(sketch, self.kinds.value, least=0)

    def _choices(self) -> QBoxLayout:
        grades = ((tr("My level"), None), *((difficulty_name(each), each) for each in Difficulty))
        self.grades = Tabs(grades, self._puzzles.usual_difficulty)
        self._takes, self._size = Label(tone="muted"), ElidedLabel(snug=True)
        self._change = Button(tr("Change"), self._ask_for_size, "link")
        buttons = row(1)
        if waiting := self._puzzles.waiting:
            buttons.addWidget(Button(tr("New puzzle"), self._start))
            resume = partial(self._shell.play.chooser.resume, waiting[0])
            self.first = Button(tr("Carry on"), resume, "primary")
        else:
            self.first = Button(tr("Next puzzle"), self._start, "primary")
        buttons.addWidget(self.first)
        heading = Label(tr("One code fits. You have one try."), bold=True, scale=1.4)
        self.first.setAccessibleDescription(heading.text())
        return column(
            heading,
            RatingCard(self._training),
            1,
            Label(tr("How hard?"), bold=True),
            self.grades,
            self._takes,
            row(self._size, self._change, 1),
            1,
            buttons,
        )

    def _more(self) -> list[PictureCard]:
        shell, cards = self._shell, []
        title, picture = tr("Retry slips"), self._picture(pictures.SLIPS)
        self._slips = PictureCard(picture, title, "", lambda: shell.show(SlipsPage(shell)))
        if riddle := shell.commands.get("riddle"):
            words = tr("Your own riddle"), tr("Type one in from a newspaper or a chat.")
            cards.append(PictureCard(self._picture(pictures.RIDDLE), *words, riddle.trigger))
        if "print_sheets" in shell.commands:
            words = tr("Print puzzles"), tr("Or score sheets, on paper or as a PDF.")
            cards.append(PictureCard(self._picture(pictures.PRINTING), *words, self._print))
        return [self._slips, *cards]

    @property
    def _chosen(self) -> Size:
        return self._puzzles.size(self.kinds.value)

    def _start(self) -> None:
        self._puzzles.start(self.grades.value, self.kinds.value)

    def _print(self) -> None:
        self._puzzles.print_wanted.emit(self._chosen.rules, self.grades.value)

    def _ask_for_size(self) -> None:
        def keep(size: Size) -> None:
            rules, _, whole_list = size
            self._shell.play.chooser.remember(Setup(rules, None, PUZZLE, whole_list=whole_list))
            self.kinds.choose(rules.kind)
            self._show_choices()

        SizeDialog(self._shell, self._chosen, not self.grades.value, keep).open()

    def _show_choices(self) -> None:
        size, grade = self._chosen, self.grades.value
        keeps_length = bool(size.rules.short_list)
        for each, button in self.grades.buttons.items():
            button.setAccessibleDescription(_what_it_takes(each, keeps_length))
        unrated = tr("Puzzles from a short list do not move your rating.") if keeps_length else ""
        self._takes.setText(paragraph(_what_it_takes(grade, keeps_length), unrated))
        self._size.say(_size_text(size, keeps_length or grade is not None), "muted")
        self._change.setAccessibleDescription(self._size.accessibleName())
        for picture in self.findChildren(WayPicture):
            picture.show_kind(self.kinds.value)

    def _show_slips(self) -> None:
        record = self._training.record
        due, waiting = len(record.slips_due(today.now().date())), len(record.slips)
        text = tr("Slips from your own games come back here.")
        if due:
            text = tr_n(
                "{n} slip from your games to retry.", "{n} slips from your games to retry.", due
            )
        elif waiting:
            text = tr_n(
                "{n} slip will come back on another day.",
                "{n} slips will come back on another day.",
                waiting,
            )
        self._slips.say(text, offered=due > 0)


def _size_text(size: Size, keeps_length: bool) -> str:
    rules, words = size.rules, size.rules.words
    if words and size.whole_list:
        return f"{list_title(words.title)} · {whole_list_name(rules)}"
    if keeps_length:
        return rules_name(rules)
    kind = with_commas((kind_name(rules.kind), list_title(words.title) if words else ""))
    return tr("{kind}, in a length to suit you").format(kind=kind)


def _what_it_takes(grade: Difficulty | None, keeps_length: bool) -> str:
    if keeps_length and not grade:
        return tr("The grade follows your puzzle rating.")
    return {
        None: tr("The length and the grade follow your puzzle rating."),
        Difficulty.EASY: tr("Read one row at a time."),
        Difficulty.MEDIUM: tr("Count up or compare rows."),
        Difficulty.HARD: tr("Suppose something, and see whether it fails."),
    }[grade]
