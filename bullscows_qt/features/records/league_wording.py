"""These words tell a rivalry. `name` is always the opponent's."""

from bullscows_qt.game.people import Person, Role
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.language import number, tr, tr_n

from .league import Contest, Result, Rivalry


def contest_name(contest: Contest) -> str:
    return {
        Contest.DUELS: tr("Duels"),
        Contest.PARTY_ROUNDS: tr("Party rounds"),
        Contest.RACES: tr("Races"),
        Contest.CHALLENGES: tr("Challenges"),
    }[contest]


def role_caption(person: Person) -> str:
    captions = {
        Role.GUEST: tr("Guest"),
        Role.FRIEND: tr("Far away"),
        Role.REMOVED: tr("Removed", "a player"),
    }
    return captions.get(person.role, "")


def result_text(result: Result, name: str) -> str:
    return {
        Result.WON: tr("You won"),
        Result.WON_WITH_HELP: tr("You won with help"),
        Result.LOST: tr("{name} won"),
        Result.LOST_TO_HELP: tr("{name} won with help"),
        Result.DRAWN: tr("A draw"),
        Result.NEITHER: tr("Neither", "of two players won"),
    }[result].format(name=name)


def wins_text(name: str, wins: int, helped: int) -> str:
    return labelled(name, _and_helped(tr_n("{n} win", "{n} wins", wins), helped))


def wins_caption(wins: int, helped: int) -> str:
    """This stands under the number of wins."""
    return _and_helped(tr_n("win", "wins", wins, "under their number"), helped)


def _and_helped(wins: str, helped: int) -> str:
    text = tr("{wins} (+{helped} with help)") if helped else "{wins}"
    return text.format(wins=wins, helped=number(helped))


def undecided_lines(rivalry: Rivalry) -> list[str]:
    drawn, neither = rivalry.results[Result.DRAWN], rivalry.results[Result.NEITHER]
    lines = {
        tr_n("{n} draw", "{n} draws", drawn): drawn,
        tr_n("{n} won by neither", "{n} won by neither", neither): neither,
    }
    return [line for line, count in lines.items() if count]


def run_text(rivalry: Rivalry, name: str) -> str:
    """One game is no run, and the last games show it already."""
    text = {
        Result.WON: tr("You have won {count} in a row"),
        Result.WON_WITH_HELP: tr("You have won {count} in a row, with help"),
        Result.LOST: tr("{name} has won {count} in a row"),
        Result.LOST_TO_HELP: tr("{name} has won {count} in a row, with help"),
        Result.DRAWN: tr("You have drawn {count} in a row"),
        Result.NEITHER: "",
    }[rivalry.latest[-1]]
    return text.format(name=name, count=number(rivalry.run)) if rivalry.run > 1 else ""


def record_against(duels: Rivalry | None, name: str) -> str:
    """Say it in the one line that fits on the board."""
    if not duels:
        return tr("Your first duel with {name}").format(name=name)
    results = duels.results
    return tr("Against {name}: won {won}, drawn {drawn}, lost {lost}").format(
        name=name,
        won=_and_helped(number(results[Result.WON]), results[Result.WON_WITH_HELP]),
        drawn=number(results[Result.DRAWN]),
        lost=number(results[Result.LOST]),
    )
