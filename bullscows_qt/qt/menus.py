"""These commands belong to no feature."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication

from ..first_use import OnFirstUse
from ..game.board import Scorer
from ..play.flow import can_give_up
from ..play.state import PlayState, Tool
from ..rules import Kind
from ..storage.settings import TEXT_SIZES
from ..text.language import tr
from ..text.wording import kind_name
from .asking import ask_for_new_game, ask_to_give_up
from .commands import Key, Menu, by_system
from .kit.widgets import ActionButton
from .page import Page
from .shell import Shell
from .spots import Spot

if TYPE_CHECKING:
    from .lobby import play_page
    from .pages import about_page, help_page, in_progress_page, settings_page
else:
    about_page = OnFirstUse(".pages.about_page", __package__)
    help_page = OnFirstUse(".pages.help_page", __package__)
    in_progress_page = OnFirstUse(".pages.in_progress_page", __package__)
    settings_page = OnFirstUse(".pages.settings_page", __package__)
    play_page = OnFirstUse(".lobby.play_page", __package__)


def add_own_commands(shell: Shell) -> None:
    for add in (_add_games, _add_moves, _add_notes, _add_pages, _add_window):
        add(shell)


def _add_games(shell: Shell) -> None:
    add, play = shell.commands.add, shell.play
    add("new_game", Menu.GAMES, tr("&New game"), partial(ask_for_new_game, shell), Key.New)

    def open_lobby() -> None:
        shell.show(play_page.PlayPage(shell, play.state.view.way))

    add("set_up", Menu.GAMES, tr("New game with &options…"), open_lobby, "Ctrl+Shift+N")

    def is_on_board(kind: Kind) -> bool:
        return play.state.rules.kind is kind

    kinds = QActionGroup(shell.window)
    for digit, kind in enumerate(Kind, 1):
        choose, checked = partial(play.chooser.choose_kind, kind), partial(is_on_board, kind)
        kinds.addAction(
            add(kind, Menu.NONE, kind_name(kind), choose, f"Ctrl+{digit}", checked=checked)
        )


def _add_moves(shell: Shell) -> None:
    add, reader = shell.commands.add, shell.play.reader

    def is_scored_by_hand(state: PlayState) -> bool:
        return (
            any(board.scorer is Scorer.PERSON for board in state.view.boards)
            and not state.view.over
        )

    reveal = add(
        "reveal",
        Menu.NONE,
        tr("Enter the real code"),
        reader.begin_reveal,
        when=lambda state: state.view.board.scorer is Scorer.PERSON and state.view.moves,
    )
    button = partial(ActionButton, reveal.text(), reveal, "link")
    shell.spots.add(Spot.TOP_BAR, button, is_scored_by_hand)
    add(
        "paste",
        Menu.GAMES,
        tr("&Paste a guess"),
        lambda: reader.type_text(QGuiApplication.clipboard().text()),
        Key.Paste,
        when=lambda state: state.can_type,
    )
    add(
        "give_up",
        Menu.GAMES,
        tr("&Give up"),
        partial(ask_to_give_up, shell),
        "Ctrl+G",
        when=lambda state: can_give_up(state.view, state.friend) and not state.entry.covered,
    )


def _add_notes(shell: Shell) -> None:
    play = shell.play
    add = partial(shell.commands.add, when=lambda state: state.can_note)

    def pretends(state: PlayState) -> bool:
        return state.can_note and state.notes.pretend is not None

    add(
        "pencil",
        Menu.NONE,
        tr("&Pencil: keys and clicks mark symbols"),
        lambda: play.pencil.take(None if play.state.entry.pencil else Tool.SYMBOL),
        "Ctrl+P",
        checked=lambda: bool(play.state.entry.pencil),
    )
    add("pretend", Menu.NONE, tr("&Let's pretend"), play.pencil.pretend, "Ctrl+E")
    keep, wipe = play.notebook.keep_pretend_marks, play.notebook.wipe_pretend_marks
    add("keep_pretend", Menu.NONE, tr("&Keep the pretend marks"), keep, when=pretends)
    add("wipe_pretend", Menu.NONE, tr("&Wipe the pretend marks"), wipe, when=pretends)
    add("undo_note", Menu.NONE, tr("&Undo a mark"), play.notebook.undo, Key.Undo)
    add("redo_note", Menu.NONE, tr("&Redo a mark"), play.notebook.redo, Key.Redo)
    add("clear_notes", Menu.NONE, tr("&Clear all marks"), play.notebook.replace)


def _add_pages(shell: Shell) -> None:
    def add(name: str, menu: Menu, text: str, page: Callable[[], Page], *keys: str) -> QAction:
        return shell.commands.add(name, menu, text, lambda: shell.show(page()), *keys)

    text, keys = tr("Games in p&rogress"), "Ctrl+Shift+G"
    add("in_progress", Menu.GAMES, text, lambda: in_progress_page.InProgressPage(shell), keys)
    shell.commands.add("board", Menu.PAGES, tr("&Board"), shell.pages.show_game, "Ctrl+B")
    shell.rail.add_section("board", tr("Board"), "M7 4l13 8-13 8z")
    add("play", Menu.PAGES, tr("&Ways to play"), lambda: play_page.PlayPage(shell), "Ctrl+K")
    icon = "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z"
    shell.rail.add_section("play", tr("Play", "the page of ways to play"), icon)
    keys = by_system("Ctrl+Shift+S", mac="Ctrl+,")
    settings = add(
        "settings", Menu.WINDOW, tr("&Settings"), lambda: settings_page.SettingsPage(shell), keys
    )
    settings.setMenuRole(QAction.MenuRole.PreferencesRole)
    add("how_to_play", Menu.HELP, tr("&How to play"), lambda: help_page.how_to_play(), "F1")
    add("keys", Menu.HELP, tr("&Keys"), lambda: help_page.keys(shell.commands.at(*Menu)))
    about = add("about", Menu.HELP, tr("&About Bulls and Cows"), lambda: about_page.AboutPage())
    about.setMenuRole(QAction.MenuRole.AboutRole)


def _add_window(shell: Shell) -> None:
    add, window, preferences = shell.commands.add, shell.window, shell.play.preferences

    def resize_text(steps: int) -> None:
        index = TEXT_SIZES.index(preferences.now.text_size) + steps
        preferences.set(text_size=TEXT_SIZES[max(0, min(index, len(TEXT_SIZES) - 1))])

    # On most keyboards + needs Shift, and people press the same key without it.
    larger, smaller = (Key.ZoomIn, "Ctrl++", "Ctrl+="), (Key.ZoomOut, "Ctrl+-")
    add("larger_text", Menu.WINDOW, tr("&Larger text"), partial(resize_text, 1), *larger)
    add("smaller_text", Menu.WINDOW, tr("S&maller text"), partial(resize_text, -1), *smaller)
    usual = partial(preferences.set, text_size=TEXT_SIZES[0])
    add("usual_text", Menu.WINDOW, tr("&Usual text size"), usual, "Ctrl+0")
    add(
        "full_screen",
        Menu.WINDOW,
        tr("&Full screen"),
        lambda: window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen),
        by_system("F11", mac="Ctrl+Meta+F"),
    )
    leave = add("quit", Menu.QUIT, tr("&Quit"), window.close, Key.Quit, "Ctrl+Q")
    leave.setMenuRole(QAction.MenuRole.QuitRole)
