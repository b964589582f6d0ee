"""These are all the ways of playing. docs/maintaining/architecture.md shows how to add one."""

from . import ranking, seating
from .way import Cast, Extra, Help, Masking, Option, Tally, Way

_USUAL: frozenset[Help | Extra] = frozenset(
    {*Help, Extra.COUNT, Extra.CHECKING, Extra.NOTES, Extra.GIVE_UP, Extra.REVIEW}
)

SOLO = Way("solo", _USUAL | {Extra.SHARE}, {Option.LIMIT}, Tally.STATISTICS)

PUZZLE = Way(
    "puzzle",
    # Only one code fits, so any other help would be the answer.
    allows={Help.NUDGE, Extra.NOTES, Extra.GIVE_UP, Extra.SHARE},
    options=set(),
    tally=Tally.STATISTICS,
)

JOURNEY_GAME = Way(
    "journey",
    # Its stars are for the player's own reasoning, so nothing fills the row or the notes.
    allows=_USUAL - {Help.HINT, Help.FILL_NOTES, Help.LIST_CODES},
    options=set(),
    tally=Tally.NOWHERE,
)

EVASIVE_HOST = Way(
    "evasive",
    allows=_USUAL,
    options={Option.LIMIT, Option.HINTS},
    tally=Tally.STATISTICS,
    seating=seating.evasive_host,
)

COMPUTER_GUESSES = Way(
    "computer",
    allows={Extra.COUNT, Extra.REVIEW},
    options={Option.TYPED_CODE},
    tally=Tally.LEAGUE_AVERAGE,
    cast=Cast.COMPUTER,
    seating=seating.code_from_outside,
)

HELPER = Way(
    "helper",
    allows=_USUAL - {Extra.CHECKING, Extra.GIVE_UP} | {Extra.EDIT_GUESSES},
    options=set(),
    tally=Tally.NOWHERE,
    seating=seating.code_from_outside,
)

DUEL_WITH_COMPUTER = Way(
    "duel",
    allows=_USUAL,
    options={Option.LIMIT, Option.HINTS, Option.SERIES, Option.HEAD_START},
    tally=Tally.LEAGUE_DUELS,
    cast=Cast.PERSON_AND_COMPUTER,
    seating=seating.face_to_face,
    ranking=ranking.cracked_in_last_round,
)

DUEL_WITH_FRIEND = Way(
    "versus",
    allows=_USUAL,
    options={Option.LIMIT, Option.HINTS, Option.SERIES, Option.HEAD_START},
    tally=Tally.LEAGUE_DUELS,
    cast=Cast.TWO_SIDES,
    seating=seating.face_to_face,
    masking=Masking.SECRETS,
    ranking=ranking.cracked_in_last_round,
)

PARTY = Way(
    "party",
    allows=_USUAL,
    options={Option.LIMIT, Option.HINTS, Option.TARGET, Option.ROTATING_HOST},
    tally=Tally.LEAGUE_ROUNDS,
    cast=Cast.GROUP,
    masking=Masking.SECRETS,
)

RACE = Way(
    "race",
    allows=_USUAL,
    options={Option.LIMIT, Option.HINTS, Option.TARGET},
    tally=Tally.LEAGUE_ROUNDS,
    cast=Cast.GROUP,
    seating=seating.a_board_each,
    masking=Masking.BOARDS,
    ranking=ranking.fewest_guesses,
)

LIVE_DUEL = Way(
    "live duel",
    allows=_USUAL,
    options={Option.LIMIT, Option.HINTS, Option.SERIES, Option.HEAD_START},
    tally=Tally.LEAGUE_DUELS,
    cast=Cast.TWO_COMPUTERS,
    seating=seating.duel_from_afar,
    ranking=ranking.cracked_in_last_round,
)

LIVE_RACE = Way(
    "live race",
    allows=_USUAL,
    options={Option.LIMIT, Option.HINTS, Option.SERIES},
    tally=Tally.LEAGUE_DUELS,
    cast=Cast.TWO_COMPUTERS,
    seating=seating.race_from_afar,
    masking=Masking.GUESSES,
    ranking=ranking.cracked_in_last_round,
)

CHALLENGE = Way(
    "challenge",
    allows=_USUAL,
    options=set(),
    tally=Tally.LEAGUE_AVERAGE,
    cast=Cast.BY_MESSAGE,
    seating=seating.code_from_sender,
    masking=Masking.BOARDS,
)

SCORE_TO_BEAT = Way(
    "score to beat",
    allows=_USUAL,
    options=set(),
    tally=Tally.LEAGUE_DUELS,
    cast=Cast.BY_MESSAGE,
    seating=seating.a_board_each,
    masking=Masking.BOARDS,
    ranking=ranking.fewer_guesses,
)

LIVE = (LIVE_DUEL, LIVE_RACE)

SET_UP_BY_PLAYERS = (
    SOLO,
    COMPUTER_GUESSES,
    HELPER,
    DUEL_WITH_COMPUTER,
    DUEL_WITH_FRIEND,
    PARTY,
    RACE,
    EVASIVE_HOST,
)
"""These are in the order offered. The engine sets up a puzzle, and a lesson its game."""

BY_NAME = {
    way.name: way
    for way in (*SET_UP_BY_PLAYERS, PUZZLE, JOURNEY_GAME, *LIVE, CHALLENGE, SCORE_TO_BEAT)
}
