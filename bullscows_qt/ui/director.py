"""Carries out the menus' commands. Pages and dialogs are imported when first asked for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ..game.board import Scorer
from ..game.limits import usual_limit
from ..game.match import Outcome, Step
from ..game.series import at_stake
from ..game.setup import Mode, Setup
from ..rules import Kind
from ..storage.matches import Saved
from .actions import on
from .language import tr
from .parts import Parts


class Director(QObject):
    paged = Signal(object)
    """A page to show, or None for the game."""
    told = Signal(str)

    def __init__(self, window: QWidget, parts: Parts) -> None:
        super().__init__(window)
        self._window = window
        self._parts = parts
        self._covered = False
        commands, controller, notebook = parts.commands, parts.controller, parts.notebook
        for kind, action in commands.kinds.items():
            on(action, partial(self._switch_kind, kind))
        for mode, action in commands.modes.items():
            on(action, partial(self._play_as, mode))
        for action, act in (
            (commands.new_game, lambda: self._leave_for(controller.new_game)),
            (commands.set_up, lambda: self._set_up(controller.match.mode)),
            (commands.word_lists, self._manage_word_lists),
            (commands.copy_id, self._copy_id),
            (commands.review, lambda: self.review(controller.saved)),
            (commands.reveal, parts.hand.begin_reveal),
            (commands.paste, lambda: parts.hand.type_text(QGuiApplication.clipboard().text())),
            (commands.give_up, self._give_up),
            (commands.hint, parts.adviser.hint),
            (commands.nudge, parts.adviser.nudge),
            (commands.fill_notes, parts.adviser.fill_notes),
            (commands.list_codes, self._list_codes),
            (commands.undo_note, notebook.undo),
            (commands.redo_note, notebook.redo),
            (commands.clear_notes, notebook.replace),
            (commands.learn, self._learn),
            (commands.how_to_play, partial(self._help, "how_to_play")),
            (commands.keys, partial(self._help, "keys")),
            (commands.about, partial(self._help, "about")),
        ):
            on(action, act)
        for signal in (controller.moved, parts.hand.changed, parts.adviser.doubted):
            signal.connect(self._enable)
        controller.ended.connect(self._put_rules_away)
        parts.hand.hurried.connect(parts.opponent.hurry)
        self._enable()

    def set_covered(self, covered: bool) -> None:
        """While a page covers the game, the commands that would play it unseen are off."""
        self._covered = covered
        self._enable()

    def review(self, saved: Saved) -> None:
        from .review_page import ReviewPage

        self.paged.emit(ReviewPage(self._parts, saved))

    def _enable(self) -> None:
        parts = self._parts
        commands, match = parts.commands, parts.controller.match
        commands.kinds[match.rules.kind].setChecked(True)
        helps = (commands.hint, commands.nudge, commands.fill_notes, commands.list_codes)
        notes = (commands.pencil, commands.undo_note, commands.redo_note, commands.clear_notes)
        for actions, possible in (
            (helps, parts.adviser.can_help),
            (notes, match.step not in (Step.OVER, Step.HIDE)),
            ([commands.paste], parts.hand.can_type),
            ([commands.reveal], match.board.scorer is Scorer.PERSON and match.moves > 0),
            ([commands.give_up], match.mode.limited and match.step not in (Step.OVER, Step.HIDE)),
            ([commands.review], match.over and match.moves > 0),
            ([commands.copy_id], match.mode is Mode.SOLO),
        ):
            for action in actions:
                action.setEnabled(possible and not self._covered)

    def _put_rules_away(self) -> None:
        """A first win shows that the rules have been understood, and the notes take their place."""
        preferences = self._parts.preferences
        if self._parts.controller.match.outcome is Outcome.WON and not preferences.now.has_won:
            preferences.set(has_won=True, show_rules=False, show_notes=True)

    def _switch_kind(self, kind: Kind) -> None:
        self._parts.controller.switch_kind(kind)
        self.paged.emit(None)

    def _play_as(self, mode: Mode) -> None:
        if mode.simple:
            rules = replace(self._parts.controller.rules, any_word=False)
            self._start(Setup(rules, usual_limit(rules) if mode.limited else None, mode))
        else:
            self._set_up(mode)

    def _set_up(self, mode: Mode) -> None:
        from .new_game_dialog import NewGameDialog

        like = self._parts.controller.match.setup
        dialog = NewGameDialog(self._window, self._parts.store.lists, like, mode)
        dialog.chosen.connect(self._start)
        dialog.open()

    def _start(self, setup: Setup) -> None:
        controller = self._parts.controller
        if setup.rules.kind is controller.rules.kind:
            self._leave_for(partial(controller.start, setup))
        else:
            controller.start(setup)

    def _leave_for(self, start: Callable[[], None]) -> None:
        if at_stake(self._parts.controller.match):
            self._ask(
                tr("Start a new game? The one in progress will end here."), tr("&New game"), start
            )
        else:
            start()

    def _give_up(self) -> None:
        self._ask(tr("Give up and see the code?"), tr("&Give up"), self._parts.controller.give_up)

    def _ask(self, question: str, yes: str, act: Callable[[], None]) -> None:
        from .confirm import confirm

        confirm(self._window, question, yes, tr("&Keep playing"), act)

    def _manage_word_lists(self) -> None:
        from .word_lists_dialog import WordListsDialog

        WordListsDialog(self._window, self._parts.store).open()

    def _copy_id(self) -> None:
        from ..game.ids import game_id

        text = game_id(self._parts.controller.match)
        QGuiApplication.clipboard().setText(text)
        self.told.emit(tr("Copied {id}.").format(id=text))

    def _list_codes(self) -> None:
        from .codes_page import CodesPage

        self.paged.emit(CodesPage(self._parts))

    def _learn(self) -> None:
        from .guide_page import GuidePage

        self.paged.emit(GuidePage(self._parts))

    def _help(self, topic: str) -> None:
        from . import help_page

        if topic == "keys":
            self.paged.emit(help_page.keys(self._parts.commands.with_shortcuts()))
        else:
            self.paged.emit(help_page.about() if topic == "about" else help_page.how_to_play())
