"""Carries out the menus' commands. Pages and dialogs are imported when first asked for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ..game.board import Scorer
from ..game.ids import game_id
from ..game.limits import usual_limit
from ..game.match import Match, Outcome, Step
from ..game.setup import Difficulty, Mode, Setup
from ..rules import Kind, parse_rules
from ..storage.matches import Saved
from .actions import on
from .control import jobs
from .parts import Parts
from .text.language import tr


class Director(QObject):
    paged = Signal(object)
    """A page to show, or None for the game."""

    def __init__(self, window: QWidget, parts: Parts) -> None:
        super().__init__(window)
        self._window = window
        self._parts = parts
        self._covered = False
        self._page_by_kind: Callable[[], None] | None = None
        """Shows the page again, if it is one that follows the kind of code."""
        commands, controller, notebook = parts.commands, parts.controller, parts.notebook
        for kind, action in commands.kinds.items():
            on(action, partial(self._switch_kind, kind))
        for mode, action in commands.modes.items():
            on(action, partial(self._play_as, mode))
        for difficulty, action in commands.puzzles.items():
            on(action, partial(self._set_puzzle, difficulty))
        for job, action in commands.data.items():
            on(action, partial(self._keep_data, job))
        for action, act in (
            (commands.go_on, self._go_on),
            (commands.daily, self._show_daily),
            (commands.open_game, self._open_game),
            (commands.challenge, self._challenge),
            (commands.share, lambda: self._share(controller.match)),
            (commands.statistics, self._show_statistics),
            (commands.new_game, lambda: self._leave_for(controller.new_game)),
            (commands.set_up, lambda: self._set_up(controller.match.mode)),
            (commands.word_lists, self._manage_word_lists),
            (commands.copy_id, lambda: self._copy_id(controller.match)),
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
            (commands.how_to_play, self._show_rules),
            (commands.keys, self._show_keys),
            (commands.about, self._show_about),
        ):
            on(action, act)
        for signal in (controller.moved, parts.hand.changed, parts.adviser.doubted):
            signal.connect(self._enable)
        controller.opened.connect(lambda: parts.worker.cancel("puzzle"))
        controller.ended.connect(self._put_rules_away)
        parts.hand.hurried.connect(parts.opponent.hurry)
        self._enable()

    def set_covered(self, covered: bool) -> None:
        """While a page covers the game, the commands that would play it unseen are off."""
        self._covered = covered
        self._page_by_kind = None
        self._enable()

    def review(self, saved: Saved) -> None:
        from .pages.review_page import ReviewPage

        page = ReviewPage(self._parts, saved)
        page.shared.connect(self._share)
        self.paged.emit(page)

    def _enable(self) -> None:
        parts = self._parts
        commands, match = parts.commands, parts.controller.match
        commands.kinds[match.rules.kind].setChecked(True)
        puzzle = match.mode is Mode.PUZZLE
        notes = (commands.pencil, commands.undo_note, commands.redo_note, commands.clear_notes)
        for actions, possible in (
            ([commands.nudge, commands.fill_notes], parts.adviser.can_help),
            ([commands.hint, commands.list_codes], parts.adviser.can_help and not puzzle),
            (notes, match.step not in (Step.OVER, Step.HIDE)),
            ([commands.paste], parts.hand.can_type),
            ([commands.reveal], match.board.scorer is Scorer.PERSON and match.moves > 0),
            ([commands.give_up], match.mode.limited and match.step is Step.GUESS),
            ([commands.review], match.over and match.moves > 0 and not puzzle),
            ([commands.share], match.over and match.mode.shareable),
            ([commands.copy_id], match.mode.shareable),
        ):
            for action in actions:
                action.setEnabled(possible and not self._covered)

    def _put_rules_away(self) -> None:
        """A first win shows that the rules have been understood, and the notes take their place."""
        preferences = self._parts.preferences
        if self._parts.controller.match.outcome is Outcome.WON and not preferences.now.has_won:
            preferences.set(has_won=True, show_rules=False, show_notes=True)

    def _switch_kind(self, kind: Kind) -> None:
        again = self._page_by_kind
        self._parts.controller.switch_kind(kind)
        if again:
            again()
        else:
            self.paged.emit(None)

    def _play_as(self, mode: Mode) -> None:
        if mode is Mode.SOLO:
            self._leave_for(self._parts.controller.play_alone)
        elif mode.simple:
            rules = replace(self._parts.controller.rules, any_word=False)
            self._start(Setup(rules, usual_limit(rules) if mode.limited else None, mode))
        else:
            self._set_up(mode)

    def _set_up(self, mode: Mode) -> None:
        from .dialogs.new_game_dialog import NewGameDialog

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
        if self._parts.controller.saved.at_stake:
            self._ask(
                tr("Start a new game? The one in progress will end here."), tr("&New game"), start
            )
        else:
            start()

    def _give_up(self) -> None:
        self._ask(tr("Give up and see the code?"), tr("&Give up"), self._parts.controller.give_up)

    def _ask(self, question: str, yes: str, act: Callable[[], None]) -> None:
        from .kit.confirm import confirm

        confirm(self._window, question, yes, tr("&Keep playing"), act)

    def _manage_word_lists(self) -> None:
        from .dialogs.word_lists_dialog import WordListsDialog

        WordListsDialog(self._window, self._parts.store).open()

    def _go_on(self) -> None:
        if difficulty := self._parts.controller.match.setup.origin.difficulty:
            self._set_puzzle(difficulty)
        else:
            self._parts.controller.go_on()

    def _set_puzzle(self, difficulty: Difficulty) -> None:
        """At the classic size, in the language of the game on the board."""
        controller = self._parts.controller
        rules, words = parse_rules(controller.rules.kind), controller.rules.words
        if words and words.secrets[rules.length]:
            rules = replace(rules, alphabet=words.alphabet, words=words)
        self._parts.worker.start(
            "puzzle", partial(jobs.puzzle, rules, difficulty), controller.open_game
        )

    def _show_daily(self) -> None:
        from .pages.daily_page import DailyPage

        self.paged.emit(DailyPage(self._parts))
        self._page_by_kind = self._show_daily

    def _show_statistics(self) -> None:
        from .pages.statistics_page import StatisticsPage

        page = StatisticsPage(self._parts)
        page.reviewed.connect(self.review)
        self.paged.emit(page)
        self._page_by_kind = self._show_statistics

    def _keep_data(self, job: str) -> None:
        from .keeper import Keeper

        keeper = self.findChild(Keeper) or Keeper(self, self._window, self._parts)
        {
            "export": keeper.export,
            "back_up": keeper.back_up,
            "restore": keeper.restore,
            "reset": keeper.reset,
        }[job]()

    def _open_game(self) -> None:
        from .dialogs.id_dialogs import OpenGameDialog

        dialog = OpenGameDialog(self._window, self._parts.store.lists)
        dialog.chosen.connect(self._parts.controller.open_shared)
        dialog.open()

    def _challenge(self) -> None:
        from .dialogs.id_dialogs import ChallengeDialog

        dialog = ChallengeDialog(
            self._window, self._parts.store.lists, self._parts.controller.rules
        )
        dialog.chosen.connect(self._copy_id)
        dialog.open()

    def _copy_id(self, match: Match, message: str | None = None) -> None:
        text = game_id(match)
        self._parts.controller.games.know(match)
        QGuiApplication.clipboard().setText(message or text)
        told = (
            tr("Copied your result, with no spoilers.")
            if message
            else tr("Copied {id}. Send it to a friend.")
        )
        self._parts.notices.tell(told.format(id=text))

    def _share(self, match: Match) -> None:
        from .text.sharing import share_text

        self._copy_id(match, share_text(match))

    def _list_codes(self) -> None:
        from .pages.codes_page import CodesPage

        self.paged.emit(CodesPage(self._parts))

    def _learn(self) -> None:
        from .pages.guide_page import GuidePage

        self.paged.emit(GuidePage(self._parts))

    def _show_rules(self) -> None:
        from .pages.help_page import how_to_play

        self.paged.emit(how_to_play())

    def _show_keys(self) -> None:
        from .pages.help_page import keys

        self.paged.emit(keys(self._parts.commands.with_shortcuts()))

    def _show_about(self) -> None:
        from .pages.about_page import AboutPage

        self.paged.emit(AboutPage())
