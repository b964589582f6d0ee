"""The record describes a room's games in these words."""

from collections.abc import Sequence
from pathlib import Path

from bullscows_qt.text.joining import paragraph, with_commas
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.wording import isolated, time_text

from .past_games import PartPlayed, RoundResult, part_in
from .points import points_in, standings
from .room import Guest, Room, Round
from .room_wording import name_in_sentence, points_text

_ON_THE_PODIUM = 3


def podium_text(game: Room) -> str:
    scored = [each for each in standings(game) if each.points]
    names = [f"{each.place}.\N{NO-BREAK SPACE}{name_in_sentence(each.guest)}" for each in scored]
    return with_commas(names[:_ON_THE_PODIUM])


def part_text(game: Room, played: Round, guest: Guest) -> str:
    """Say how a round ended for a guest, with any time and points."""
    facts = [result_text(part_in(game, played, guest))]
    if guest.id in played.seconds_taken:
        facts.append(time_text(played.seconds_taken[guest.id]))
    if points := points_in(played, game.terms).get(guest.id):
        facts.append(points_text(points))
    return with_commas(facts)


def forgetting_warning() -> str:
    return tr(
        "This button will erase their names for good, and keep the results under animal names."
    )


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


def result_text(part: PartPlayed) -> str:
    return {
        RoundResult.CRACKED: tr_n("Cracked in {n}", "Cracked in {n}", len(part.turns)),
        RoundResult.NOT_CRACKED: tr("Not cracked"),
        RoundResult.UNFINISHED: tr("Unfinished"),
        RoundResult.HID: tr("Hid the code"),
        RoundResult.ABSENT: tr("Did not play"),
    }[part.result]
