"""Carries out the commands that export, back up, restore and erase data, and that print."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.profiles import Profile
from bullscows_qt.play.controller import Controller
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.play.preferences import Preferences
from bullscows_qt.progress import Progress
from bullscows_qt.qt.dialogs.busy_dialog import BusyDialog
from bullscows_qt.qt.dialogs.file_dialogs import choose_to_open, choose_to_save
from bullscows_qt.qt.kit.confirm import confirm, when_no_dialog
from bullscows_qt.qt.notices import Notices
from bullscows_qt.qt.worker import Worker
from bullscows_qt.rules import Refusal, Rules
from bullscows_qt.storage.paths import safety_folder
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.profile_wording import profile_name
from bullscows_qt.text.wording import isolated, refusal_text

if TYPE_CHECKING:
    from bullscows_qt.features.printing.qt import print_dialog, print_job
    from bullscows_qt.features.word_lists.qt import word_lists_dialog
    from bullscows_qt.storage import backup, replacing

    from .. import data_wording, export
    from ..export import Exported
else:
    print_dialog = OnFirstUse("bullscows_qt.features.printing.qt.print_dialog")
    print_job = OnFirstUse("bullscows_qt.features.printing.qt.print_job")
    word_lists_dialog = OnFirstUse("bullscows_qt.features.word_lists.qt.word_lists_dialog")
    backup = OnFirstUse("bullscows_qt.storage.backup")
    replacing = OnFirstUse("bullscows_qt.storage.replacing")
    data_wording = OnFirstUse("..data_wording", __package__)
    export = OnFirstUse("..export", __package__)

T = TypeVar("T")


class DataFiles(QObject):
    """This asks the player about files, and does the disk work on a worker."""

    play_wanted = Signal(object)
    """It carries the rules for one of the player's word lists."""
    replaced = Signal()
    """The games and the settings were loaded again."""
    profiles_changed = Signal()

    def __init__(
        self,
        window: QWidget,
        *,
        data: PlayerData,
        controller: Controller,
        preferences: Preferences,
        worker: Worker,
        notices: Notices,
        report: Callable[[BaseException], object],
    ) -> None:
        super().__init__(window)
        self._window = window
        self._data = data
        self._store = data.store
        self._lists = data.lists
        self._controller = controller
        self._preferences = preferences
        self._worker = worker
        self._notices = notices
        self._report = report

    def word_lists(self) -> None:
        dialog = word_lists_dialog.WordListsDialog(self._window, self._store, self._lists)
        dialog.play_wanted.connect(self.play_wanted)
        dialog.open()

    def print_sheets(self, rules: Rules) -> None:
        dialog = print_dialog.PrintDialog(
            self._window, self._lists, rules, self._preferences.now.difficulty
        )
        print_job.PrintJob(dialog, self._store, self._worker, self._notices, self._preferences)
        dialog.open()

    def export(self) -> None:
        title = tr("Export {name}'s games") if self._data.profiles.several else tr("Export games")
        title = title.format(name=self._name)
        if path := choose_to_save(self._window, self._store, title, "xlsx csv"):
            work = partial(export.export_games, self._store, path)
            self._start(f"export {path}", work, self._exported)

    def back_up(self) -> None:
        if path := choose_to_save(self._window, self._store, tr("Back up everything"), "bcbackup"):
            done = tr("Backed up to {name}.").format(name=isolated(path.name))
            work = partial(backup.back_up, self._store, path)
            self._start(f"backup {path}", work, lambda _: self._notices.tell(done))

    def restore(self) -> None:
        kinds = tr("Backups (*.bcbackup);;All files (*)")
        if path := choose_to_open(self._window, self._store, tr("Restore a backup"), kinds):
            self._offer_backup(path)

    def offer_undo(self) -> None:
        def read(_: Progress) -> "tuple[replacing.Act, float] | None":
            act = replacing.last_act(self._store)
            return (act, (folder / act.copy).stat().st_mtime) if act else None

        def ask(found: "tuple[replacing.Act, float] | None") -> None:
            if found:
                question = data_wording.undo_question(*found, folder)
                self._ask(question, tr("&Undo"), partial(self._undo, found[0]))
            else:
                self._notices.tell(tr("There is no erase, removal or restore left to undo."))

        folder = safety_folder(self._store.path)
        self._start("read", read, ask)

    def erase(self) -> None:
        def ask(counts: "backup.Counts") -> None:
            erase = partial(replacing.erase_games, self._store)
            several = self._data.profiles.several
            done = tr("{name}'s games were erased.") if several else tr("All games were erased.")
            act = partial(self._replace, erase, done.format(name=self._name))
            self._ask(data_wording.erase_question(counts, self._name), tr("&Erase"), act)

        count = partial(backup.count_contents, profile=self._data.profile)
        self._start("read", lambda _: self._store.read(count), ask)

    def remove_profile(self, profile: Profile) -> None:
        def ask(counts: "backup.Counts") -> None:
            name = profile_name(profile)
            remove = partial(replacing.remove_profile, self._store, profile.id)
            act = partial(self._replace, remove, tr("{name} was removed.").format(name=name))
            self._ask(data_wording.removal_question(counts, name), tr("&Remove"), act)

        count = partial(backup.count_contents, profile=profile.id)
        self._start("read", lambda _: self._store.read(count), ask)

    def reload(self, games: bool = True, profile: int | None = None) -> None:
        """Call this after a direct change to the store. Without `games`, only profiles changed."""
        self._store.accept_changes()
        self._data.reload_profiles(profile)
        if games:
            self._preferences.reload()
            with self._controller.changing() as flow:
                flow.load(self._preferences.now.kind)
            self.replaced.emit()
        self.profiles_changed.emit()

    @property
    def _name(self) -> str:
        return profile_name(self._data.profiles.current)

    def _offer_backup(self, path: Path) -> None:
        def read(progress: Progress) -> "tuple[backup.Backup, backup.Counts]":
            chosen = backup.read_backup(self._store.path, path, progress)
            return chosen, self._store.read(backup.count_contents)

        def ask(found: "tuple[backup.Backup, backup.Counts]") -> None:
            chosen, present = found
            work = partial(replacing.restore, self._store, chosen)
            act = partial(self._replace, work, tr("The backup was restored."))
            question = data_wording.restore_question(path.name, chosen, present)
            self._ask(question, tr("&Restore"), act, chosen.copy.close)

        self._start("read", read, ask)

    def _undo(self, act: "replacing.Act") -> None:
        def tell(undone: "replacing.Undone") -> None:
            self.reload(profile=undone.profile)
            self._notices.tell(data_wording.undone_text(undone))

        self._bar_play(partial(replacing.undo, self._store, act), tell)

    def _ask(
        self,
        question: str,
        yes: str,
        act: Callable[[], None],
        otherwise: Callable[[], None] = lambda: None,
    ) -> None:
        self._notices.end_progress()
        ask = partial(confirm, self._window, question, yes, tr("Cancel"), act, otherwise)
        when_no_dialog(self._window, ask)

    def _replace(self, work: "Callable[[Progress], replacing.Act]", done: str) -> None:
        def replaced(act: "replacing.Act") -> None:
            self.reload()
            self._notices.offer(done, tr("Undo"), partial(self._undo, act))

        self._bar_play(work, replaced)

    def _bar_play(self, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        """Play is barred meanwhile, since a move made now would be thrown away."""
        busy = BusyDialog(self._window, tr("Making a safety copy, then changing your data…"))
        self._controller.flush()
        busy.open()
        self._worker.start("replace", work, done, self._refuse, busy.bar.show_share, busy.finish)

    def _start(self, name: str, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        def after_saving(progress: Progress) -> T:
            self._store.wait()
            return work(progress)

        self._controller.flush()
        self._worker.start(name, after_saving, done, self._refuse, self._notices.show_progress)

    def _exported(self, exported: "Exported") -> None:
        text = tr_n("Exported {n} game.", "Exported {n} games.", exported.games)
        if self._data.profiles.several:
            text = paragraph(
                text, tr("Only {name}'s games are in the file.").format(name=self._name)
            )
        self._notices.tell(text)
        if exported.errors:
            self._report(exported.errors[0])

    def _refuse(self, refusal: Refusal) -> None:
        self._notices.warn(refusal_text(refusal))
