"""A refusal carries a reason and no words. Its sentence is in `text/refusals.py`."""

from enum import Enum, auto


class Reason(Enum):
    """Every layer takes the causes of its refusals from this one list."""

    BAD_RULES = auto()
    BAD_LENGTH = auto()
    BAD_COLOUR_COUNT = auto()
    TOO_FEW_SYMBOLS = auto()
    TOO_MANY_CODES = auto()
    BAD_TURN = auto()
    BAD_WITHIN = auto()
    NOT_A_DIGIT = auto()
    NOT_ONE_TO_NINE = auto()
    NOT_A_COLOUR = auto()
    WRONG_DIGIT_COUNT = auto()
    WRONG_PEG_COUNT = auto()
    REPEATED_DIGIT = auto()
    REPEATED_COLOUR = auto()
    SCORE_TOO_HIGH = auto()
    LONE_COW = auto()
    ALREADY_PLAYED = auto()
    GAME_OVER = auto()
    NO_CODE_FITS = auto()
    NOT_AN_ID = auto()
    MISTYPED_ID = auto()
    NEWER_ID = auto()
    NEWER_STORE = auto()
    STORE_UNUSABLE = auto()
    IMPOSSIBLE_SCORE = auto()
    OUT_OF_TURN = auto()
    NO_NAME = auto()
    LONG_NAME = auto()
    SAME_NAME = auto()
    BIG_TEAM = auto()
    EMPTY_TEAM = auto()
    PARTY_SIZE = auto()
    NO_WORD_FITS = auto()
    FILE_UNWRITABLE = auto()
    BAD_BACKUP = auto()
    NEWER_BACKUP = auto()
    BAD_DATE = auto()
    NOT_A_LETTER = auto()
    WRONG_LETTER_COUNT = auto()
    REPEATED_LETTER = auto()
    NOT_IN_LIST = auto()
    NO_SUCH_LIST = auto()
    NO_WORDS_OF_LENGTH = auto()
    WORDS_NEVER_REPEAT = auto()
    NOT_WORDS = auto()
    ID_NEEDS_LIST = auto()
    BAD_LIST_NAME = auto()
    SHIPPED_LIST = auto()
    FILE_UNREADABLE = auto()
    FILE_EMPTY = auto()
    FILE_BINARY = auto()
    FILE_TOO_BIG = auto()
    WRONG_ENCODING = auto()
    BAD_AFFIX_FILE = auto()
    NO_WORDS = auto()
    NOT_ALPHABETIC = auto()
    SYLLABLES = auto()
    SEPARATE_MARKS = auto()
    NOT_JUST_LETTERS = auto()
    ONLY_FLAGGED = auto()
    ONLY_HEADERS = auto()
    NO_SUCH_COLUMN = auto()
    NO_WORDS_IN_COLUMN = auto()
    BAD_SPREADSHEET = auto()
    SPREADSHEET_TOO_BIG = auto()
    NO_WORD_BANK = auto()
    NO_WORDS_FOR_CLUES = auto()
    SAME_LIST = auto()
    LIST_NEEDS_REPEATS = auto()
    LIST_NAME_TAKEN = auto()
    EMPTY_LIST = auto()
    NO_SUCH_GUESSES = auto()
    NEWER_DICTIONARY = auto()
    CANNOT_BE_HIDDEN = auto()
    NOT_IN_THIS_GAME = auto()
    STORE_LOCKED = auto()
    STORE_NOT_SAVING = auto()
    STORE_DAMAGED = auto()
    NOT_THE_LAST_ACT = auto()
    PLAYED_TOGETHER = auto()
    STORE_OWN_FILE = auto()
    NO_SAFETY_COPY = auto()
    BAD_RELAY = auto()
    NO_RELAY = auto()
    RELAY_REFUSES = auto()
    CANNOT_LISTEN = auto()
    BAD_INVITATION = auto()
    MISSPELT_INVITATION = auto()
    OWN_CHALLENGE = auto()
    WRONG_INVITATION = auto()
    NO_HOST = auto()
    GUEST_WAS_WRONG = auto()
    NOBODY_JOINED = auto()
    DECLINED = auto()
    HOST_CANCELLED = auto()
    FRIEND_IS_NEWER = auto()
    FRIEND_IS_OLDER = auto()
    FRIEND_HAS_GONE = auto()
    LIST_NOT_SENT = auto()
    BAD_MESSAGE = auto()
    DAMAGED_MESSAGE = auto()
    OWN_REPLY = auto()
    NOTHING_TO_OPEN = auto()
    ROW_FULL = auto()
    FAR_TOO_LONG = auto()
    TOO_MANY_CLUES = auto()
    CLUE_IS_THE_CODE = auto()
    UNEVEN_CLUES = auto()
    NO_CLUES_FOUND = auto()
    NO_NETWORK = auto()
    ONLY_PUBLIC_NETWORK = auto()
    NOT_OWN_ADDRESS = auto()
    ROOM_CANNOT_LISTEN = auto()
    WRONG_PIN = auto()
    NO_SEAT = auto()
    UNREADABLE_REQUEST = auto()
    TOO_MUCH_SENT = auto()
    TOO_MANY_TABS = auto()
    ROOM_BUSY = auto()
    NO_PIN_GIVEN = auto()
    ROOM_LOCKED = auto()
    ROOM_FULL = auto()
    ROOM_DAMAGED = auto()
    NAME_TAKEN = auto()
    TOO_FEW_GUESTS = auto()
    TOO_MANY_FOR_PARTY = auto()


class Refusal(ValueError):
    """The input cannot be used. The `details` are those that the sentence for `reason` needs."""

    def __init__(self, reason: Reason, **details: object) -> None:
        super().__init__(reason.name, details)
        self.reason = reason
        self.details = details


class Malformed(Refusal):
    """The text cannot be read as what was asked for."""


class Illegal(Refusal):
    """The input can be read, but the rules forbid it."""


class Conflict(Illegal):
    """The scores cannot all be true. `rows` is a smallest such set, counted from 0."""

    def __init__(self, reason: Reason, rows: tuple[int, ...], turns: tuple[str, ...]) -> None:
        super().__init__(reason, turns=turns)
        self.rows = rows
