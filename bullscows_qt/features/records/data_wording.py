"""These questions are asked before the player's data is replaced."""

from collections.abc import Sequence
from itertools import compress
from pathlib import Path

from bullscows_qt.game.people import Role
from bullscows_qt.rules import Reason, Refusal
from bullscows_qt.storage.backup import Backup, Counts
from bullscows_qt.storage.replacing import Act, ActKind
from bullscows_qt.text.joining import listed, paragraph, with_commas
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.person_wording import person_name
from bullscows_qt.text.wording import isolated, refusal_text

from .comparing import Surplus


def erase_question(counts: Counts, name: str) -> str:
    if counts.players > 1:
        text = tr(
            "Erase {name}'s {games}? Their statistics, streaks, rating and slips go too. Their "
            "journey and settings stay, and so do the word lists."
        )
    else:
        text = tr(
            "Erase {games}, with every statistic and streak, your rating and your slips? Your "
            "journey, settings and word lists stay."
        )
    question = text.format(name=name, games=listed(_games(counts)))
    return f"{paragraph(question, _shared_games(counts))}\n\n{safety_text()}"


def removal_question(counts: Counts, name: str, role: Role) -> str:
    text = tr("Remove {name}, with their {games}?")
    question = text.format(name=name, games=listed(_games(counts)))
    own = tr("Their streaks, journey, rating and settings go too.") if role is Role.PLAYER else ""
    return f"{paragraph(question, own, _shared_games(counts))}\n\n{safety_text()}"


def backup_text(name: str, made: str, backup: Backup) -> str:
    return tr("“{name}” was made on {date}. It holds {contents}.").format(
        name=isolated(name), date=made, contents=_contents(backup.counts)
    )


def adding_text(gained: Surplus | None) -> str:
    if gained is None:
        return refusal_text(Refusal(Reason.STORE_DAMAGED))
    if not any(gained):
        return tr("There is nothing to add: all its players and games are here already.")
    return tr("Adding keeps all that is here, and brings in {contents}.").format(
        contents=_surplus_text(gained)
    )


def replacing_text(lost: Surplus | None) -> str:
    text = tr("Replacing puts everything back as it is in the backup, settings too.")
    if lost is None:
        return text
    loss = tr("You would lose {contents}.") if any(lost) else tr("No game or player would be lost.")
    return paragraph(text, loss.format(contents=_surplus_text(lost)))


def undo_question(act: Act, made: str, folder: Path, names: Sequence[str]) -> str:
    questions = {
        ActKind.ERASE: tr("Bring back the games that were erased on {date}?"),
        ActKind.REMOVAL: tr("Bring back the person who was removed on {date}?"),
        ActKind.JOIN: tr("Separate the two people who were joined on {date}?"),
        ActKind.RESTORE: tr("Bring back what the restore on {date} replaced?"),
        ActKind.ADDITION: tr("Take out what was added from a backup on {date}?"),
    }
    if names:
        questions |= {
            ActKind.ERASE: tr("Bring back {name}'s games, which were erased on {date}?"),
            ActKind.REMOVAL: tr("Bring back {name}, who was removed on {date}?"),
            ActKind.JOIN: tr("Separate {name} again? They were joined on {date}."),
        }
    question = questions[act.kind].format(name=listed(names), date=made)
    earlier = tr("Earlier safety copies can be restored from {folder}.")
    kept = paragraph(question, tr("Everything made since then is kept."))
    return f"{kept}\n\n{earlier.format(folder=isolated(str(folder)))}"


def undo_name(act: Act, names: Sequence[str]) -> str:
    """Name the button. `names` are of the people concerned, where they are known."""
    texts = {
        ActKind.ERASE: tr("Undo the erase"),
        ActKind.REMOVAL: tr("Undo the removal"),
        ActKind.JOIN: tr("Undo the join"),
        ActKind.RESTORE: tr("Undo the restore"),
        ActKind.ADDITION: tr("Undo the addition"),
    }
    if names:
        texts |= {
            ActKind.ERASE: tr("Bring back {name}'s games"),
            ActKind.REMOVAL: tr("Bring back {name}"),
            ActKind.JOIN: tr("Separate {name}"),
        }
    return texts[act.kind].format(name=listed(names).replace("&", "&&"))


def safety_text() -> str:
    return tr("A safety copy is kept, so you can undo this.")


def _shared_games(counts: Counts) -> str:
    stay = tr("A game that was shared with another player or a guest stays with them.")
    rooms_go = tr("But past rooms go, with all their results.")
    return paragraph(stay, rooms_go if counts.in_rooms else "")


def _surplus_text(surplus: Surplus) -> str:
    names = with_commas(person_name(each, surplus.players) for each in surplus.players)
    players = tr_n("{n} player", "{n} players", len(surplus.players))
    parts = (
        tr("{name} ({detail})").format(name=players, detail=names),
        tr_n("{n} game", "{n} games", surplus.games),
        tr_n("{n} star of the journey", "{n} stars of the journey", surplus.stars),
        tr_n("{n} word list", "{n} word lists", surplus.word_lists),
    )
    return listed(
        list(compress(parts, (surplus.players, surplus.games, surplus.stars, surplus.word_lists)))
    )


def _games(counts: Counts) -> list[str]:
    in_rooms = tr_n("{n} game in a room", "{n} games in rooms", counts.in_rooms)
    return [
        tr_n("{n} finished game", "{n} finished games", counts.finished),
        *([in_rooms] if counts.in_rooms else []),
        tr_n("{n} game in progress", "{n} games in progress", counts.in_progress),
    ]


def _contents(counts: Counts) -> str:
    players = [tr_n("{n} player", "{n} players", counts.players)] if counts.players > 1 else []
    return listed(
        [*players, *_games(counts), tr_n("{n} word list", "{n} word lists", counts.word_lists)]
    )
