"""Each person who played a game sees it from their own side."""

from dataclasses import replace

from ..game.match import Match, Outcome
from ..game.standing import Category, category
from ..game.way import Tally
from ..storage.people import SavedPeople
from ..text.joining import listed
from ..text.language import tr
from ..text.match_wording import player_name
from .ending_wording import ending_title


def own_side(match: Match, people: SavedPeople) -> int | None:
    """Return which of the players is the current person, or else their team."""
    alone = [(index, player.person) for index, player in enumerate(match.players)]
    in_teams = [(i, each) for i, team in enumerate(match.players) for each in team.member_people]
    return next((i for i, each in alone + in_teams if people.find(each) == people.current), None)


def own_rows(match: Match, board: int, player: int) -> list[int]:
    rows = range(len(match.boards[board].turns))
    return [row for row in rows if match.guesser(board, row) == player]


def with_own_help(match: Match, player: int) -> Match:
    """Leave out the help that the other players took."""
    return replace(match, helps=frozenset(each for each in match.helps if each.player == player))


def own_category(match: Match, side: int | None) -> Category:
    return category(match if side is None else with_own_help(match, side))


def own_result(match: Match, side: int | None) -> str:
    contest = match.way.tally in (Tally.LEAGUE_DUELS, Tally.LEAGUE_ROUNDS)
    if not contest or not match.winners or match.outcome is Outcome.ABANDONED:
        return ending_title(match)
    others = [player_name(match.players[each]) for each in match.winners if each != side]
    if side in match.winners:
        text = tr("You shared the win with {names}") if others else tr("You won")
    else:
        text = tr("{names} shared the win") if len(others) > 1 else tr("{name} won")
    return text.format(names=listed(others), name=listed(others)) if others else text
