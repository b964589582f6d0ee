"""The commands that export, back up, restore and erase the player's data, and that print."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.profiles import Profile
from bullscows_qt.play.controller import Controller
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.play.preferences import Preferences
from bullscows_qt.progress import Progress
from bullscows_qt.qt.kit.confirm import confirm, when_no_dialog
from bullscows_qt.qt.notices import Notices
from bullscows_qt.qt.worker import Worker
from bullscows_qt.rules import Refusal, Rules
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.profile_wording import profile_name
from bullscows_qt.text.wording import isolated, refusal_text

if TYPE_CHECKING:
    from bullscows_qt.storage.backup import Backup, Counts
    from bullscows_qt.storage.replacing import Act, Undone

    from ..export import Exported

T = TypeVar("T")


class DataFiles(QObject):
    """All the disk work is done on a worker. What it needs is imported when first asked for."""

    play_wanted = Signal(object)
    """With the rules for one of the player's word lists."""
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
        from bullscows_qt.features.word_lists.qt.word_lists_dialog import WordListsDialog

        dialog = WordListsDialog(self._window, self._store, self._lists)
        dialog.play_wanted.connect(self.play_wanted)
        dialog.open()

    def print_sheets(self, rules: Rules) -> None:
        from bullscows_qt.features.printing.qt.print_dialog import PrintDialog
        from bullscows_qt.features.printing.qt.print_job import PrintJob

        dialog = PrintDialog(self._window, self._lists, rules, self._preferences.now.difficulty)
        PrintJob(dialog, self._store, self._worker, self._notices, self._preferences)
        dialog.open()

    def export(self) -> None:
        from bullscows_qt.qt.dialogs.file_dialogs import choose_to_save

        from ..export import export_games

        title = tr("Export {name}'s games") if self._data.profiles.several else tr("Export games")
        if path := choose_to_save(self._window, self._store, title.format(name=self._name), "csv"):
            self._start(f"export {path}", partial(export_games, self._store, path), self._exported)

    def back_up(self) -> None:
        from bullscows_qt.qt.dialogs.file_dialogs import choose_to_save
        from bullscows_qt.storage.backup import back_up

        if path := choose_to_save(self._window, self._store, tr("Back up everything"), "bcbackup"):
            done = tr("Backed up to {name}.").format(name=isolated(path.name))
            work = partial(back_up, self._store, path)
            self._start(f"backup {path}", work, lambda _: self._notices.tell(done))

    def restore(self) -> None:
        from bullscows_qt.qt.dialogs.file_dialogs import choose_to_open

        kinds = tr("Backups (*.bcbackup);;All files (*)")
        if path := choose_to_open(self._window, self._store, tr("Restore a backup"), kinds):
            self._offer_backup(path)

    def offer_undo(self) -> None:
        from bullscows_qt.storage.paths import safety_folder
        from bullscows_qt.storage.replacing import last_act

        from ..data_wording import undo_question

        def read(_: Progress) -> "tuple[Act, float] | None":
            act = last_act(self._store)
            return (act, (folder / act.copy).stat().st_mtime) if act else None

        def ask(found: "tuple[Act, float] | None") -> None:
            if found:
                self._ask(undo_question(*found, folder), tr("&Undo"), partial(self._undo, found[0]))
            else:
                self._notices.tell(tr("There is no erase, removal or restore left to undo."))

        folder = safety_folder(self._store.path)
        self._start("read", read, ask)

    def erase(self) -> None:
        from bullscows_qt.storage.backup import count_contents
        from bullscows_qt.storage.replacing import erase_games

        from ..data_wording import erase_question

        def ask(counts: "Counts") -> None:
            erase = partial(erase_games, self._store)
            several = self._data.profiles.several
            done = tr("{name}'s games were erased.") if several else tr("All games were erased.")
            act = partial(self._replace, erase, done.format(name=self._name))
            self._ask(erase_question(counts, self._name), tr("&Erase"), act)

        count = partial(count_contents, profile=self._data.profile)
        self._start("read", lambda _: self._store.read(count), ask)

    def remove_profile(self, profile: Profile) -> None:
        from bullscows_qt.storage.backup import count_contents
        from bullscows_qt.storage.replacing import remove_profile

        from ..data_wording import removal_question

        def ask(counts: "Counts") -> None:
            name, remove = profile_name(profile), partial(remove_profile, self._store, profile.id)
            act = partial(self._replace, remove, tr("{name} was removed.").format(name=name))
            self._ask(removal_question(counts, name), tr("&Remove"), act)

        count = partial(count_contents, profile=profile.id)
        self._start("read", lambda _: self._store.read(count), ask)

    def reload(self, games: bool = True, profile: int | None = None) -> None:
        """After the store was changed directly. Without `games`, only the profiles were."""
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
        from bullscows_qt.storage.backup import count_contents, read_backup
        from bullscows_qt.storage.replacing import restore

        from ..data_wording import restore_question

        def read(progress: Progress) -> "tuple[Backup, Counts]":
            return read_backup(self._store.path, path, progress), self._store.read(count_contents)

        def ask(found: "tuple[Backup, Counts]") -> None:
            backup, present = found
            work = partial(restore, self._store, backup)
            act = partial(self._replace, work, tr("The backup was restored."))
            question = restore_question(path.name, backup, present)
            self._ask(question, tr("&Restore"), act, backup.copy.close)

        self._start("read", read, ask)

    def _undo(self, act: "Act") -> None:
        from bullscows_qt.storage.replacing import undo

        from ..data_wording import undone_text

        def tell(undone: "Undone") -> None:
            self.reload(profile=undone.profile)
            self._notices.tell(undone_text(undone))

        self._bar_play(partial(undo, self._store, act), tell)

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

    def _replace(self, work: "Callable[[Progress], Act]", done: str) -> None:
        def replaced(act: "Act") -> None:
            self.reload()
            self._notices.offer(done, tr("Undo"), partial(self._undo, act))

        self._bar_play(work, replaced)

    def _bar_play(self, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        """Play is barred meanwhile, since a move made now would be thrown away."""
        from bullscows_qt.qt.dialogs.busy_dialog import BusyDialog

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
