"""The commands that switch, add and edit profiles."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from bullscows_qt.features.records.qt.data_files import DataFiles
from bullscows_qt.game.profiles import Profile
from bullscows_qt.play.controller import Controller
from bullscows_qt.progress import Progress
from bullscows_qt.qt.pages.page import Page
from bullscows_qt.qt.pages.page_stack import PageStack
from bullscows_qt.qt.worker import Worker
from bullscows_qt.storage.profiles import SavedProfiles, add_profile, change_profile
from bullscows_qt.storage.store import Store

if TYPE_CHECKING:
    from .profile_dialog import ProfileDialog


class ProfileChooser(QObject):
    """The page and the dialog are imported when first asked for."""

    switch_wanted = Signal(int)

    def __init__(
        self,
        window: QWidget,
        stack: PageStack,
        *,
        profiles: SavedProfiles,
        store: Store,
        controller: Controller,
        files: DataFiles,
        worker: Worker,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._stack = stack
        self._profiles = profiles
        self._store = store
        self._controller = controller
        self._files = files
        self._worker = worker
        self._page: Page | None = None
        files.profiles_changed.connect(self._refresh)

    @property
    def on_show(self) -> bool:
        return self._page is not None and self._stack.page is self._page

    def show_page(self) -> None:
        from .profiles_page import ProfilesPage

        self._page = page = ProfilesPage(self._profiles.all, self._profiles.current)
        page.chosen.connect(self._choose)
        page.add_wanted.connect(lambda: self._ask(None))
        page.edit_wanted.connect(self._ask)
        page.removal_wanted.connect(self._files.remove_profile)
        self._stack.show_page(page)

    def _refresh(self) -> None:
        if self.on_show:
            self.show_page()

    def _choose(self, profile: Profile) -> None:
        if profile == self._profiles.current:
            self._stack.show_game()
        else:
            self.switch_wanted.emit(profile.id)

    def _ask(self, edited: Profile | None) -> None:
        from .profile_dialog import ProfileDialog

        current = self._profiles.current
        dialog = ProfileDialog(self._window, self._profiles.all, current, edited)

        def save() -> None:
            own, name = dialog.names()
            if edited:
                changed = Profile(edited.id, name, dialog.face)
                self._save(dialog, partial(change_profile, changed=changed), name != edited.name)
            else:
                by = current._replace(name=own)
                add = partial(add_profile, name=name, face=dialog.face, added_by=by)
                self._save(dialog, add, by != current)

        dialog.submitted.connect(save)
        dialog.open()

    def _save(
        self, dialog: "ProfileDialog", change: Callable[[Connection], object], renames: bool
    ) -> None:
        """A new name is written into stored games, so those in memory must be loaded again."""

        def work(progress: Progress) -> None:
            with self._store.exclusive() as connection:
                change(connection)
                if renames:
                    self._store.refuse_changes()

        def saved(_: None) -> None:
            dialog.accept()
            self._files.reload(games=renames)

        self._controller.flush()
        self._worker.start("profile", work, saved, dialog.refuse, ended=dialog.stop_waiting)
