"""These are all the ways of playing. docs/maintaining/architecture.md shows how to add one."""

from . import ranking, seating
from .way import USUAL, Cast, Extra, Help, Masking, Option, Tally, Way

SOLO = Way(
    "solo",
    Tally.STATISTICS,
    allows=USUAL | {Extra.SHARE},
    options={Option.LIMIT, Option.WHOLE_LIST},
)

PUZZLE = Way(
    "puzzle",
    # Only one code fits, so any other help would be the answer.
    allows={Help.NUDGE, Extra.NOTES, Extra.GIVE_UP, Extra.SHARE},
    tally=Tally.STATISTICS,
    one_try=True,
)

RIDDLE = Way("riddle", Tally.NOWHERE, allows=PUZZLE.allows, one_try=True)

JOURNEY_GAME = Way(
    "journey",
    # Its stars are for the player's own reasoning, so nothing fills the row or the notes.
    allows=USUAL - {Help.HINT, Help.FILL_NOTES, Help.LIST_CODES},
    tally=Tally.NOWHERE,
)

EVASIVE_HOST = Way(
    "evasive",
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
    allows=USUAL - {Extra.GIVE_UP} | {Extra.EDIT_GUESSES},
    tally=Tally.NOWHERE,
    seating=seating.code_from_outside,
)

DUEL_WITH_COMPUTER = Way(
    "duel",
    options={Option.LIMIT, Option.HINTS, Option.SERIES, Option.HEAD_START, Option.WHOLE_LIST},
    tally=Tally.LEAGUE_DUELS,
    cast=Cast.PERSON_AND_COMPUTER,
    seating=seating.face_to_face,
    ranking=ranking.cracked_in_last_round,
)

DUEL_WITH_FRIEND = Way(
    "versus",
    options={Option.LIMIT, Option.HINTS, Option.SERIES, Option.HEAD_START, Option.WHOLE_LIST},
    tally=Tally.LEAGUE_DUELS,
    cast=Cast.TWO_SIDES,
    seating=seating.face_to_face,
    masking=Masking.SECRETS,
    ranking=ranking.cracked_in_last_round,
)

PARTY = Way(
    "party",
    options={Option.LIMIT, Option.HINTS, Option.TARGET, Option.ROTATING_HOST, Option.WHOLE_LIST},
    tally=Tally.LEAGUE_ROUNDS,
    cast=Cast.GROUP,
    masking=Masking.SECRETS,
)

RACE = Way(
    "race",
    options={Option.LIMIT, Option.HINTS, Option.TARGET, Option.WHOLE_LIST},
    tally=Tally.LEAGUE_ROUNDS,
    cast=Cast.GROUP,
    seating=seating.a_board_each,
    masking=Masking.BOARDS,
    ranking=ranking.fewest_guesses,
)

LIVE_DUEL = Way(
    "live duel",
    options={Option.LIMIT, Option.HINTS, Option.SERIES, Option.HEAD_START},
    tally=Tally.LEAGUE_DUELS,
    cast=Cast.TWO_COMPUTERS,
    seating=seating.duel_from_afar,
    ranking=ranking.cracked_in_last_round,
)

LIVE_RACE = Way(
    "live race",
    options={Option.LIMIT, Option.HINTS, Option.SERIES},
    tally=Tally.LEAGUE_DUELS,
    cast=Cast.TWO_COMPUTERS,
    seating=seating.race_from_afar,
    masking=Masking.GUESSES,
    ranking=ranking.cracked_in_last_round,
)

CHALLENGE = Way(
    "challenge",
    tally=Tally.LEAGUE_AVERAGE,
    cast=Cast.BY_MESSAGE,
    seating=seating.code_from_sender,
    masking=Masking.BOARDS,
)

SCORE_TO_BEAT = Way(
    "score to beat",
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
    for way in (*SET_UP_BY_PLAYERS, PUZZLE, RIDDLE, JOURNEY_GAME, *LIVE, CHALLENGE, SCORE_TO_BEAT)
}
