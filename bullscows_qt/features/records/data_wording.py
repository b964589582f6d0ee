"""These questions are asked before the player's data is replaced."""

from pathlib import Path

from bullscows_qt.storage.backup import Backup, Counts
from bullscows_qt.storage.replacing import Act, ActKind
from bullscows_qt.text.joining import listed, paragraph
from bullscows_qt.text.language import date_and_time, tr, tr_n
from bullscows_qt.text.wording import isolated


def erase_question(counts: Counts, name: str) -> str:
    if counts.players > 1:
        text = tr(
            "Erase {name}'s {games}? Their statistics, streaks, rating and slips go too, and those "
            "games leave the league. {name}'s journey and settings stay, and so do the word lists "
            "and the other players' games."
        )
    else:
        text = tr(
            "Erase {games}, with every statistic and streak, your rating and your slips? Your "
            "journey, settings and word lists stay."
        )
    return f"{text.format(name=name, games=listed(_games(counts)))}\n\n{_safety()}"


def removal_question(counts: Counts, name: str) -> str:
    text = tr(
        "Remove {name}, with their {games}? Their streaks, journey, rating and settings go too, "
        "and those games leave the league. The other players' games stay."
    )
    return f"{text.format(name=name, games=listed(_games(counts)))}\n\n{_safety()}"


def restore_question(name: str, backup: Backup, present: Counts) -> str:
    holds = tr("“{name}” was made on {date}. It holds {contents}.")
    holds = holds.format(
        name=isolated(name), date=date_and_time(backup.made), contents=_contents(backup.counts)
    )
    question = tr("Replace your settings and your {contents} with it?")
    if present.players > 1:
        question = tr("This replaces every player's games and settings: {contents}. Go on?")
    return f"{holds}\n\n{question.format(contents=_contents(present))}\n\n{_safety()}"


def undo_question(act: Act, made: float, folder: Path) -> str:
    question = {
        ActKind.ERASE: tr("Bring back the games that were erased on {date}?"),
        ActKind.REMOVAL: tr("Bring back the player who was removed on {date}?"),
        ActKind.RESTORE: tr("Bring back what the restore on {date} replaced?"),
    }[act.kind].format(date=date_and_time(made))
    earlier = tr("Earlier safety copies can be restored from {folder}.")
    kept = paragraph(question, tr("Everything made since then is kept."))
    return f"{kept}\n\n{earlier.format(folder=isolated(str(folder)))}"


def _games(counts: Counts) -> list[str]:
    return [
        tr_n("{n} finished game", "{n} finished games", counts.finished),
        tr_n("{n} game in progress", "{n} games in progress", counts.in_progress),
    ]


def _contents(counts: Counts) -> str:
    players = [tr_n("{n} player", "{n} players", counts.players)] if counts.players > 1 else []
    return listed(
        [*players, *_games(counts), tr_n("{n} word list", "{n} word lists", counts.word_lists)]
    )


def _safety() -> str:
    return tr("A safety copy is kept, so you can undo this.")
