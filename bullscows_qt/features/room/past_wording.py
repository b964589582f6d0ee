"""The record describes a room's games in these words."""

from collections.abc import Sequence
from pathlib import Path

from bullscows_qt.text.joining import labelled, paragraph, with_commas
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.wording import isolated, spoken_code, spoken_turn, time_text

from .guest_wording import points_text
from .past_games import Part, Result, part_in
from .points import points_in, standings
from .room import Guest, Room
from .room_wording import guest_name

_ON_THE_PODIUM = 3


def podium_text(game: Room) -> str:
    scored = [each for each in standings(game) if each.points]
    names = [f"{each.place}. {isolated(guest_name(each.guest))}" for each in scored]
    return with_commas(names[:_ON_THE_PODIUM])


def cracked_text(game: Room, guest: Guest) -> str:
    """Only the rounds in which they guessed to the end count."""
    results = [part_in(game, played, guest).result for played in game.rounds]
    cracked = results.count(Result.CRACKED)
    total = cracked + results.count(Result.NOT_CRACKED)
    return tr("{number} of {count}").format(number=cracked, count=total) if total else ""


def rounds_text(game: Room, guest: Guest) -> str:
    """Each round has a line for its code, one for how it went, and one for each guess."""
    rules, rounds = game.terms.rules, []
    for number, played in enumerate(game.rounds, 1):
        part = part_in(game, played, guest)
        title = tr("Round {number} of {total}").format(number=number, total=len(game.rounds))
        seconds = played.seconds_taken.get(guest.id)
        points = points_in(played, game.terms).get(guest.id)
        facts = _result_text(part), seconds and time_text(seconds), points and points_text(points)
        lines = [
            labelled(title, spoken_code(rules, played.secret or ())),
            with_commas(fact for fact in facts if fact),
            *(f"    {spoken_turn(rules, turn)}" for turn in part.turns),
        ]
        rounds.append("\n".join(lines))
    return "\n\n".join(rounds)


def forgetting_warning() -> str:
    return tr("Their names are erased for good. The results stay, under animal names.")


def forgotten_text(unreached: Sequence[Path]) -> str:
    kept = tr("Files that you exported or backed up earlier still have them.")
    damaged = tr("These damaged files may have them too, so delete them: {files}")
    files = with_commas(isolated(str(path)) for path in unreached)
    erased = tr("The guests' names were erased.")
    return paragraph(erased, kept, damaged.format(files=files) if unreached else "")


def unreadable_text(games: int) -> str:
    return tr_n(
        "{n} game of a room is damaged, and was left out.",
        "{n} games of rooms are damaged, and were left out.",
        games,
    )


def _result_text(part: Part) -> str:
    return {
        Result.CRACKED: tr_n("Cracked in {n}", "Cracked in {n}", len(part.turns)),
        Result.NOT_CRACKED: tr("Not cracked"),
        Result.UNFINISHED: tr("Unfinished"),
        Result.HID: tr("Hid the code"),
        Result.ABSENT: tr("Did not play"),
    }[part.result]
