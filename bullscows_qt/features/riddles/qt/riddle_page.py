"""On this page a riddle is typed in, and then solved, explained or shared."""

from functools import partial

from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut

from bullscows_qt.features.coach.qt.solution_page import SolutionPage
from bullscows_qt.game.match import Match
from bullscows_qt.qt.board.advice_card import AdviceCard
from bullscows_qt.qt.dialogs.size_form import titled_lists
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.forms import Choice
from bullscows_qt.qt.kit.switch import Switch
from bullscows_qt.qt.kit.tabs import Tabs
from bullscows_qt.qt.kit.widgets import GAP, Button, Card, column, restyle, row, scrolling
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Kind
from bullscows_qt.rules.codes import TRAITS
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.tiles import in_words
from bullscows_qt.text.wording import kind_name
from bullscows_qt.word_lists.list_text import CARRIED

from ..editor import Editor
from ..finding import Finding
from ..riddle_wording import answers_text, finding_words, riddle_text
from .clue_board import ClueBoard

_MOST_SHOWN = 12
_EXAMPLE = "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"


class RiddlePage(Page):
    """The clues are on the left. What they allow, and what to do with them, is on the right."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("Your own riddle"), "puzzles", back=True)
        self._shell, self._editor = shell, (editor := shell.play.part(Editor))
        self.kinds = Tabs(((kind_name(each), each) for each in Kind), editor.riddle.rules.kind)
        self.head.insertWidget(1, self.kinds)
        self.clues, self.card = ClueBoard(editor), AdviceCard(text_scale=1.08)
        self.symbols, self.repeats = Choice(), Switch(tr("Symbols may repeat"))
        self.undo = Button(tr("Undo"), editor.undo, "link")
        self.clear = Button(tr("Clear"), editor.clear, "link")
        self.solution = Button(tr("Solution"), self._show_solution)
        self.share = Button(tr("Share"), self._share)
        self.solve = Button(tr("Solve it"), self._solve, "primary")
        edits = row(Button(tr("Paste"), self.paste, "link"), 1, self.undo, 1, self.clear, spacing=0)
        choices = Card(self.symbols, self.repeats, edits, margin=10)
        side = column(
            (scrolling(column((self.card, 1), choices)), 1),
            row((self.solution, 1), (self.share, 1)),
            self.solve,
        )
        self.body.addLayout(row((self.clues, 3), (side, 2), spacing=GAP), 1)

        self.kinds.chosen.connect(editor.choose_kind)
        self.symbols.activated.connect(lambda _: self._choose_rules())
        self.repeats.clicked.connect(lambda: self._choose_rules())
        self.clues.finished.connect(lambda: self.solve.isEnabled() and self.solve.setFocus())
        keys = QKeySequence.StandardKey
        for key, act in ((keys.Paste, self.paste), (keys.Undo, editor.undo)):
            QShortcut(key, self).activated.connect(act)
        follow(self, editor.changed, self._refresh)
        follow(self, editor.judged, self._show_finding)
        self._kind_shown: Kind | None = None
        self._refresh()
        self._show_finding(speak=False)
        self.first = self.clues.in_play

    def paste(self) -> None:
        self._take(QGuiApplication.clipboard().text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A row can be typed wherever the focus is."""
        if event.text().isalnum() and not self.clues.isAncestorOf(self.focusWidget()):
            self.clues.in_play.setFocus()
            self.clues.in_play.keyPressEvent(event)
        else:
            event.ignore()

    def _take(self, text: str) -> None:
        self.clues.attempt(partial(self._editor.paste, text))
        self.clues.in_play.setFocus()

    def _choose_rules(self) -> None:
        choose = partial(self._editor.choose_rules, self.symbols.value, self.repeats.isChecked())
        self.clues.attempt(choose)
        self._refresh()  # A choice that was refused goes back.

    def _refresh(self) -> None:
        editor, rules = self._editor, self._editor.riddle.rules
        is_carried = editor.riddle.symbols == CARRIED
        if rules.kind is not self._kind_shown or is_carried:
            self._kind_shown = rules.kind
            self.kinds.choose(rules.kind)
            self._offer_symbols(rules.kind)
        self.symbols.choose(editor.riddle.symbols)
        self.repeats.setChecked(rules.repeats)
        self.undo.setEnabled(editor.can_undo)
        self.clear.setEnabled(bool(editor.riddle.clues or editor.draft.symbols))
        self._enable_buttons()

    def _offer_symbols(self, kind: Kind) -> None:
        lists = self._shell.play.data.lists
        self.symbols.name(tr("Word list") if kind is Kind.WORDS else kind_name(kind))
        if kind is Kind.NUMBERS:
            self.symbols.offer([(tr("Digits 0 to 9"), 10), (tr("Digits 1 to 9"), 9)])
        elif kind is Kind.COLOURS:
            counts = range(2, len(TRAITS[kind].alphabet) + 1)
            self.symbols.offer((tr_n("{n} colour", "{n} colours", n), n) for n in counts)
        else:
            self.symbols.offer(titled_lists(lists, str(self._editor.riddle.symbols)))

    @property
    def _finding(self) -> Finding | None:
        """There is none while some clue lacks its score."""
        riddle = self._editor.riddle
        return self._editor.finding if 0 < len(riddle.turns) == len(riddle.clues) else None

    @property
    def _match(self) -> Match | None:
        return self._finding.match if self._finding else None

    def _enable_buttons(self) -> None:
        ready = self._match is not None
        self.solution.setEnabled(bool(self._finding and self._finding.answers.total))
        self.share.setEnabled(ready)
        self.solve.setEnabled(ready)
        restyle(self.clues.next, "look", "" if ready else "primary")

    def _show_finding(self, speak: bool = True) -> None:
        self._enable_buttons()
        if finding := self._finding:
            title, text = finding_words(finding)
            show = tr("Show the answers"), partial(self._show_answers, finding)
            offer = show if finding.answers.total > 1 else None
            advice = Advice(title, text, as_sentences(title, text) * speak, offer)
        elif self._editor.scoring:
            text = tr("If the clue says only how many are in their places, choose ? for the cows.")
            advice = Advice(tr("What does the clue say?"), text)
        else:
            text = tr("Type its clues one at a time, or paste them all at once.")
            example = tr("Try an example"), partial(self._take, _EXAMPLE)
            advice = Advice(tr("Have you met a riddle?"), text, offer=example)
        self.card.show_advice(advice)

    def _show_answers(self, finding: Finding) -> None:
        title, text = finding_words(finding)[0], answers_text(finding, _MOST_SHOWN)
        spoken, hide = in_words(finding.rules, text), (tr("Hide"), self._show_finding)
        self.card.show_advice(Advice(title, text, spoken, hide, rules=finding.rules))

    def _solve(self) -> None:
        if match := self._match:
            self._shell.play.chooser.start(match)

    def _show_solution(self) -> None:
        if finding := self._finding:
            page = SolutionPage(finding.rules, finding.turns, self._shell.play.workers.pages)
            page.go_back = self._shell.commands["riddle"].trigger
            self._shell.show(page)

    def _share(self) -> None:
        if match := self._match:
            QGuiApplication.clipboard().setText(riddle_text(match))
            self._shell.notices.tell(tr("Copied the riddle. Paste it into a message."))
