"""This lists every lesson in order. The window calls them steps.

Their words are in `journey_wording.py`, and their questions in `resources/journey.json`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from bullscows_qt.game.players import Level
from bullscows_qt.rules import Kind, Rules, parse_rules

MOST_STARS = 3
TUTORIAL_LENGTH = 3
WORD_LISTS = ("en", "es", "de", "fr", "pt", "ru")
"""The lessons in Words have questions for these lists."""


class Activity(Enum):
    """This says what the player does in a lesson."""

    SCORE = auto()
    """The player sees the code, and scores a guess."""
    MARK = auto()
    """The player marks what is certain."""
    PICK_CODE = auto()
    """The player says which of three codes fits the scores."""
    PICK_GUESS = auto()
    """The player says which of three guesses is best."""
    SOLVE = auto()
    """The player finds the one code that fits."""
    FIND_GUESS = auto()
    """The player thinks of a good guess."""
    GAME = auto()
    DUEL = auto()


class Asks(Enum):
    """Each value says whether the symbols to mark are present, and whether in one place."""

    OUT = False, False
    IN = True, False
    NOT_HERE = False, True
    HERE = True, True


class Aid(Enum):
    """A game of the ladder teaches one of these."""

    BUILD = auto()
    REASON = auto()
    PENCIL = auto()


@dataclass(frozen=True)
class Lesson:
    """A lesson teaches one idea, by a round of questions or by a whole game."""

    id: str
    """Progress is stored under it, so a released one never changes."""
    activity: Activity
    notation: str
    needs: str = ""
    """Each question turns on this: a reasoner's `Pattern`, a puzzle's grade, a `Cause`, or one of
    the kinds of score that `packaging/data/build_journey.py` knows."""
    rows: int = 0
    """The player is given this many scored guesses."""
    asks: Asks | None = None
    rival: Level | None = None
    animals: tuple[int, ...] = ()
    """The first rows that a game is given earn so many animals each."""
    aid: Aid | None = None
    """The game offers this help."""
    is_extra: bool = False
    """It joined a chapter that players had already finished, so the chapter does not need it."""

    @property
    def is_game(self) -> bool:
        """Say whether it is a whole game on the board, and not a round of questions."""
        return self.activity in (Activity.GAME, Activity.DUEL)

    @property
    def teaches_fitting(self) -> bool:
        """The stars of such a game go by guesses that fit the rows, and help costs none."""
        return self.is_game and self.number <= TOP_OF_LADDER.number

    @property
    def number(self) -> int:
        return LESSONS.index(self) + 1

    @property
    def chapter(self) -> str:
        return next(name for name, lessons in CHAPTERS.items() if self in lessons)

    @property
    def ends_chapter(self) -> bool:
        return self is CHAPTERS[self.chapter][-1]

    @property
    def following(self) -> "Lesson | None":
        return next(iter(LESSONS[self.number :]), None)

    def rules(self, language: str) -> Rules:
        if self.notation.startswith(Kind.WORDS) and language in WORD_LISTS:
            return parse_rules(f"{self.notation}@{language}")
        return parse_rules(self.notation)


_A = Activity
_TWO_PEGS, _THREE_PEGS = "colours:2x3+distinct", "colours:3x4+distinct"
_SIX_COLOURS, _EIGHT_COLOURS = "colours:3x6+distinct", "colours:3x8+distinct"

CHAPTERS: Mapping[str, tuple[Lesson, ...]] = {
    "paddock": (
        Lesson("bulls", _A.SCORE, _TWO_PEGS, "bulls"),
        Lesson("cows", _A.SCORE, _TWO_PEGS, "cows"),
        Lesson("first-code", _A.GAME, _TWO_PEGS, rows=1),
        Lesson("both-animals", _A.SCORE, _SIX_COLOURS, "both"),
        Lesson("could-it-be", _A.PICK_CODE, _THREE_PEGS, rows=1),
        Lesson("three-pegs", _A.GAME, _THREE_PEGS, rows=1),
    ),
    "garden": (
        Lesson("build-a-guess", _A.GAME, _SIX_COLOURS, rows=1, animals=(2,), aid=Aid.BUILD),
        Lesson("look-and-reason", _A.GAME, _EIGHT_COLOURS, rows=2, animals=(0, 2), aid=Aid.REASON),
        Lesson("use-the-pencil", _A.GAME, "numbers:3", rows=1, animals=(0,), aid=Aid.PENCIL),
        Lesson("a-fourth-place", _A.GAME, "numbers:4x9", rows=1, animals=(3,), aid=Aid.BUILD),
        Lesson("the-full-game", _A.GAME, "numbers", aid=Aid.REASON),
    ),
    "barn": (
        Lesson("nothing", _A.MARK, "numbers:3", "NOTHING", 2, Asks.OUT),
        Lesson("all-found", _A.MARK, _SIX_COLOURS, "ALL_FOUND", 1, Asks.OUT),
        Lesson("what-is-left", _A.MARK, "numbers:3", "REST_OF_ROW", 2, Asks.IN),
        Lesson("used-up", _A.MARK, "numbers:3", "USED_UP", 3, Asks.OUT),
        Lesson("check-every-row", _A.PICK_CODE, "numbers:3", rows=2),
        Lesson("three-digits", _A.GAME, "numbers:3"),
    ),
    "orchard": (
        Lesson("no-bulls", _A.MARK, _SIX_COLOURS, "NO_BULLS", 2, Asks.NOT_HERE),
        Lesson("last-place", _A.MARK, _THREE_PEGS, "LAST_PLACE", 2, Asks.HERE),
        Lesson("last-symbol", _A.MARK, _THREE_PEGS, "LAST_SYMBOL", 3, Asks.HERE),
        Lesson("no-place", _A.MARK, _SIX_COLOURS, "NO_PLACE", 3, Asks.OUT),
        Lesson("no-cows", _A.MARK, "numbers:3", "COWS_USED_UP", 1, Asks.NOT_HERE),
        Lesson("easy-puzzle", _A.SOLVE, "numbers:3", "easy", 4),
    ),
    "mill": (
        Lesson("count-up", _A.MARK, "numbers", "ADDS_UP", 2, Asks.OUT),
        Lesson("count-short", _A.MARK, "numbers", "FALLS_SHORT", 2, Asks.IN),
        Lesson("change-one", _A.MARK, "numbers", "COMPARE", 2, Asks.IN),
        Lesson("change-a-place", _A.MARK, "numbers", "COMPARE", 2, Asks.HERE),
        Lesson("medium-puzzle", _A.SOLVE, "numbers:3", "medium", 4),
        Lesson("four-digits", _A.GAME, "numbers"),
    ),
    "pond": (
        Lesson("repeats-in-a-guess", _A.SCORE, "colours", "repeats in the guess"),
        Lesson("repeats-in-the-code", _A.SCORE, "colours", "repeats in the code"),
        Lesson("count-repeats", _A.MARK, "colours", "COPY_NEEDED", 1, Asks.IN),
        Lesson("check-repeats", _A.PICK_CODE, "colours", rows=2),
        Lesson("repeats-puzzle", _A.SOLVE, "colours:3x4", "repeats", 3),
        Lesson("four-pegs", _A.GAME, "colours"),
    ),
    "farmhouse": (
        Lesson("score-a-word", _A.SCORE, "words", "both"),
        Lesson("letters-left", _A.MARK, "words", "REST_OF_ROW", 2, Asks.IN),
        Lesson("change-a-letter", _A.MARK, "words", "COMPARE", 2, Asks.IN),
        Lesson("check-a-word", _A.PICK_CODE, "words", rows=2),
        Lesson("real-words", _A.SOLVE, "words", "word list", 3),
        Lesson("four-letters", _A.GAME, "words"),
    ),
    "hilltop": (
        Lesson("one-of-these", _A.MARK, "numbers", "GROUPS", 3, Asks.OUT, is_extra=True),
        Lesson("what-if", _A.MARK, "numbers:3", "SUPPOSE", 3, Asks.OUT),
        Lesson("what-if-not", _A.MARK, "numbers:3", "SUPPOSE", 3, Asks.IN),
        Lesson("ask-something-new", _A.PICK_GUESS, "numbers", "KNOWN_OUT", 2),
        Lesson("many-scores", _A.PICK_GUESS, "colours", "FEW_SCORES", 1),
        Lesson("give-it-a-chance", _A.PICK_GUESS, "numbers:3", "CANNOT_WIN", 3),
        Lesson("a-pure-test", _A.PICK_GUESS, "numbers:3", "BEST_TEST", 2),
    ),
    "showground": (
        Lesson("hard-puzzle", _A.SOLVE, "numbers:3", "hard", 4),
        Lesson("your-own-guess", _A.FIND_GUESS, "numbers", rows=3),
        Lesson("beat-beginner", _A.DUEL, "numbers", rival=Level.BEGINNER),
        Lesson("beat-careful", _A.DUEL, "numbers", rival=Level.CAREFUL),
        Lesson("beat-fair", _A.DUEL, "numbers", rival=Level.FAIR),
        Lesson("beat-perfect", _A.DUEL, "numbers", rival=Level.PERFECT),
    ),
}
LESSONS = tuple(lesson for chapter in CHAPTERS.values() for lesson in chapter)
BY_ID = {lesson.id: lesson for lesson in LESSONS}
TOP_OF_LADDER = BY_ID["the-full-game"]
"""Up to this one, no game has more than five times the codes of the one before."""


def is_finished(chapter: str, stars: Mapping[str, int]) -> bool:
    return all(lesson.id in stars or lesson.is_extra for lesson in CHAPTERS[chapter])


def next_lesson(stars: Mapping[str, int]) -> Lesson:
    """Pick the first to do after the furthest that is done, so as to respect skipping ahead."""
    furthest = max((lesson.number for lesson in LESSONS if lesson.id in stars), default=0)
    order = (*LESSONS[furthest:], *LESSONS)
    return min(order, key=lambda lesson: stars.get(lesson.id, 0))
