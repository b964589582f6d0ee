"""The questions that are asked before the player's data is replaced."""

from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale

from ...storage.backup import Backup, Counts
from .language import tr
from .wording import isolated, listed


def erase_question(counts: Counts) -> str:
    text = tr("Erase {games}, with every statistic and streak? Settings and word lists stay.")
    return f"{text.format(games=listed(_games(counts)))}\n\n{_safety()}"


def restore_question(name: str, backup: Backup, present: Counts) -> str:
    holds = tr("“{name}” was made on {date}. It holds {contents}.")
    holds = holds.format(name=isolated(name), date=_made(backup), contents=_contents(backup.counts))
    question = tr("Replace your settings and your {contents} with it?")
    return f"{holds}\n\n{question.format(contents=_contents(present))}\n\n{_safety()}"


def undo_question(folder: Path, copy: Backup, present: Counts) -> str:
    question = tr("Go back to how things were on {date}? You had {then}. Now you have {now}.")
    question = question.format(
        date=_made(copy), then=_contents(copy.counts), now=_contents(present)
    )
    earlier = tr("Earlier safety copies can be restored from {folder}.")
    return f"{question}\n\n{_safety()} {earlier.format(folder=isolated(str(folder)))}"


def _made(backup: Backup) -> str:
    made = QDateTime.fromSecsSinceEpoch(int(backup.made))
    return QLocale().toString(made, QLocale.FormatType.ShortFormat)


def _games(counts: Counts) -> list[str]:
    return [
        tr("%Ln finished game(s)", None, counts.finished),
        tr("%Ln game(s) in progress", None, counts.in_progress),
    ]


def _contents(counts: Counts) -> str:
    return listed([*_games(counts), tr("%Ln word list(s)", None, counts.word_lists)])


def _safety() -> str:
    return tr("A safety copy is kept, so you can undo this.")
