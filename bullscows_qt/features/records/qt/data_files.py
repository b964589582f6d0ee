"""These commands export, back up, restore and erase data, and remove and join people."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from bullscows_qt.game.people import Person
from bullscows_qt.progress import Progress
from bullscows_qt.qt.dialogs.file_dialogs import choose_to_open, choose_to_save
from bullscows_qt.qt.dialogs.progress_dialog import ProgressDialog
from bullscows_qt.qt.kit.confirm import confirm, when_no_dialog
from bullscows_qt.qt.language import date_and_time
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Refusal
from bullscows_qt.storage.backup import Backup, Counts, back_up, count_contents, read_backup
from bullscows_qt.storage.paths import safety_folder
from bullscows_qt.storage.replacing import (
    Act,
    ActKind,
    add_backup,
    erase_games,
    join_people,
    last_act,
    people_concerned,
    remove_person,
    restore,
    undo,
)
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.person_wording import person_name
from bullscows_qt.text.wording import isolated, refusal_text

from ..comparing import Comparison, compare
from ..data_wording import backup_text, erase_question, removal_question, undo_name, undo_question
from ..export import Exported, export_games
from .restore_dialog import RestoreDialog

T = TypeVar("T")


class DataFiles:
    """This asks the player about files, and does the disk work on a worker."""

    def __init__(self, shell: Shell) -> None:
        self._commands = shell.commands
        self._window, self._notices, self._report = shell.window, shell.notices, shell.errors.report
        self._play, self._data, self._store = shell.play, shell.play.data, shell.play.data.store
        self._controller, self._worker = shell.play.controller, shell.play.workers.files

    def export(self) -> None:
        title = tr("Export {name}'s games") if self._data.people.several else tr("Export games")
        title = title.format(name=self._name)
        if path := choose_to_save(self._window, self._store, title, "xlsx csv"):
            work = partial(export_games, self._store, path)
            self._start(f"export {path}", work, self._exported)

    def back_up(self) -> None:
        if path := choose_to_save(self._window, self._store, tr("Back up everything"), "bcbackup"):
            done = tr("Backed up to {name}.").format(name=isolated(path.name))
            work = partial(back_up, self._store, path)
            self._start(f"backup {path}", work, lambda _: self._notices.tell(done))

    def restore(self) -> None:
        kinds = tr("Backups (*.bcbackup);;All files (*)")
        if path := choose_to_open(self._window, self._store, tr("Restore a backup"), kinds):
            self.offer_backup(path)

    def offer_undo(self) -> None:
        def read(progress: Progress) -> tuple[Act, float, list[Person]] | None:
            if not (act := last_act(self._store)):
                return None
            made = (folder / act.copy).stat().st_mtime
            return act, made, people_concerned(self._store, act, progress)

        def ask(found: tuple[Act, float, list[Person]] | None) -> None:
            if not found:
                self._notices.tell(tr("There is nothing left to undo."))
                return
            act, made, people = found
            alone = act.kind is ActKind.ERASE and not self._data.people.several
            names = [] if alone else [person_name(each, people) for each in people]
            question = undo_question(act, date_and_time(made), folder, names)
            self._ask(question, undo_name(act, names), partial(self._undo, act))

        folder = safety_folder(self._store.path)
        self._start("read", read, ask)

    def erase(self) -> None:
        def ask(counts: Counts) -> None:
            erase = partial(erase_games, self._store)
            several = self._data.people.several
            done = tr("{name}'s games were erased.") if several else tr("All games were erased.")
            act = partial(self._do_act, erase, done.format(name=self._name), [self._name] * several)
            self._ask(erase_question(counts, self._name), tr("&Erase"), act)

        count = partial(count_contents, person=self._data.profile)
        self._start("read", lambda _: self._store.read(count), ask)

    def remove_person(self, person: Person, name: str) -> None:
        def ask(counts: Counts) -> None:
            remove = partial(remove_person, self._store, person.id)
            act = partial(self._do_act, remove, tr("{name} was removed.").format(name=name), [name])
            self._ask(removal_question(counts, name, person.role), tr("&Remove"), act)

        count = partial(count_contents, person=person.id)
        self._start("read", lambda _: self._store.read(count), ask)

    def join_people(self, person: Person, to: Person, names: Sequence[str]) -> None:
        done = tr("{name} and {kept} are now one person.").format(name=names[0], kept=names[1])
        self._do_act(partial(join_people, self._store, person.id, to.id), done, names)

    @property
    def _name(self) -> str:
        return person_name(self._data.people.current, self._data.people.players)

    def offer_backup(self, path: Path) -> None:
        def read(progress: Progress) -> tuple[Backup, Comparison | None]:
            backup = read_backup(self._store.path, path, progress)
            return backup, self._store.read(partial(compare, backup.copy))

        def ask(backup: Backup, compared: Comparison | None) -> None:
            def add() -> None:
                # Someone who has brought their games to a new computer must see where they are.
                brings_players = compared and compared.gained.players
                then = partial(self._commands.run, "players") if brings_players else None
                work = partial(add_backup, self._store, backup)
                self._do_act(work, tr("The backup's people and games were added."), then=then)

            work = partial(restore, self._store, backup)
            replace = partial(self._do_act, work, tr("The backup was restored."))
            holds = backup_text(path.name, date_and_time(backup.made), backup)
            dialog = RestoreDialog(self._window, holds, compared, add, replace)
            dialog.rejected.connect(backup.copy.close)
            dialog.open()

        self._start("read", read, lambda found: self._when_free(partial(ask, *found)))

    def _undo(self, act: Act) -> None:
        def tell(_: None) -> None:
            self._play.reload()
            self._notices.tell(paragraph(tr("Undone."), tr("Everything made since then is kept.")))

        self._bar_play(partial(undo, self._store, act), tell)

    def _ask(self, question: str, yes: str, act: Callable[[], None]) -> None:
        self._when_free(partial(confirm, self._window, question, yes, tr("Cancel"), act))

    def _when_free(self, ask: Callable[[], None]) -> None:
        self._notices.end_progress()
        when_no_dialog(self._window, ask)

    def _do_act(
        self,
        work: Callable[[Progress], Act],
        done: str,
        names: Sequence[str] = (),
        then: Callable[[], None] | None = None,
    ) -> None:
        def replaced(act: Act) -> None:
            self._play.reload()
            if then:
                then()
            self._notices.offer(done, undo_name(act, names), partial(self._undo, act))

        self._bar_play(work, replaced)

    def _bar_play(self, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        """Play is barred meanwhile, since a move made now would be thrown away."""
        busy = ProgressDialog(self._window, tr("Making a safety copy, then changing your data…"))
        self._controller.flush()
        self._worker.start("replace", work, done, self._refuse, busy.bar.show_share, busy.accept)

    def _start(self, name: str, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        def after_saving(progress: Progress) -> T:
            self._store.wait()
            return work(progress)

        self._controller.flush()
        self._worker.start(name, after_saving, done, self._refuse, self._notices.show_progress)

    def _exported(self, exported: Exported) -> None:
        text = tr_n("Exported {n} game.", "Exported {n} games.", exported.games)
        if self._data.people.several:
            text = paragraph(
                text, tr("Only {name}'s games are in the file.").format(name=self._name)
            )
        self._notices.tell(text)
        if exported.errors:
            self._report(exported.errors[0])

    def _refuse(self, refusal: Refusal) -> None:
        self._notices.warn(refusal_text(refusal))
