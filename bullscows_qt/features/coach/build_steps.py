"""This judges the entry row while a guess is being built. It runs on the worker."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from bullscows_qt.engine.building.builder import Builder, Objection
from bullscows_qt.engine.building.telling_apart import Lookalikes, lookalikes
from bullscows_qt.engine.reasoning.claims import copies, placings
from bullscows_qt.game.draft import Draft
from bullscows_qt.progress import Progress
from bullscows_qt.rules import Code, Rules, Turn


class RowState(Enum):
    """This is how far the row has come."""

    GO_ON = auto()
    SYMBOLS_CHOSEN = auto()
    FITS = auto()
    CANNOT_WORK = auto()
    REPEATED = auto()
    NOT_CHOSEN = auto()
    """The row has a symbol that is not among those being placed."""
    NO_WORD = auto()


class BuildStep(NamedTuple):
    """A step pairs the row with what the coach makes of it."""

    builder: Builder
    draft: Draft
    to_place: Code | None
    """These symbols were chosen, and are being placed. It is None while they are being chosen."""
    state: RowState
    objection: Objection | None = None
    example: Code = ()
    """This code fits the rows and the choices so far. It is never shown whole."""

    @property
    def ready_to_place(self) -> Code:
        """These symbols need no more choosing: the player has chosen them, or all are settled."""
        if self.state is RowState.SYMBOLS_CHOSEN:
            return self.draft.symbols
        settled = tuple(claim.symbol for claim in self.builder.settled)
        is_choosing = self.state is RowState.GO_ON and self.to_place is None
        return settled if is_choosing and len(settled) == len(self.draft.cells) else ()

    @property
    def unplaced(self) -> Code:
        return tuple((Counter(self.to_place) - Counter(self.draft.symbols)).elements())

    @property
    def strangers(self) -> Code:
        return tuple((Counter(self.draft.symbols) - Counter(self.to_place)).elements())


def prepare(
    rules: Rules, turns: tuple[Turn, ...], guesses_left: int | None, progress: Progress
) -> tuple[Builder, Lookalikes | None]:
    builder = Builder(rules, turns, progress)
    return builder, lookalikes(builder.position, guesses_left, progress)


def judge(builder: Builder, draft: Draft, to_place: Code | None, progress: Progress) -> BuildStep:
    rules, draft = builder.rules, draft.without_strays()
    typed = draft.symbols
    step = BuildStep(builder, draft, to_place, RowState.GO_ON)
    is_full = len(typed) == rules.length
    if draft.repeated and not rules.repeats:
        return step._replace(state=RowState.REPEATED)
    if is_full and builder.example(placings(typed), progress):
        return step._replace(state=RowState.FITS, example=typed)
    is_a_word = is_full and is_word(rules, typed)
    if is_a_word:
        chosen = copies(typed) + placings(typed)
    elif to_place is None:
        chosen = copies(typed)
    elif len(to_place) + len(step.strangers) > rules.length:
        return step._replace(state=RowState.NOT_CHOSEN)
    elif is_full and rules.words:
        return step._replace(state=RowState.NO_WORD)
    else:
        chosen = copies(to_place + step.strangers) + placings(draft.cells)
    if not (example := builder.example(chosen, progress)):
        objection = builder.objection(chosen, progress)
        return step._replace(state=RowState.CANNOT_WORK, objection=objection)
    # A word's new letters are easier to think of once the known ones stand in their places.
    tried = builder.tried_groups
    has_groups = all(len(group.met_by(chosen)) == group.total for group in tried)
    if to_place is None and (is_full or (rules.words and tried and has_groups)):
        step = step._replace(state=RowState.SYMBOLS_CHOSEN)
    return step._replace(example=example)


def is_word(rules: Rules, code: Code) -> bool:
    return bool(rules.words) and not rules.is_loose_letters(code)
