"""The sentences for each step of reasoning."""

from collections.abc import Callable, Sequence

from bullscows_qt.engine.reasoning.claims import Claim
from bullscows_qt.engine.reasoning.steps import Pattern, Step
from bullscows_qt.rules import Kind, Rules, Turn
from bullscows_qt.text.marked_text import QT_TR_NOOP, Translate, in_english

from .phrases import Phrases

# By kind, and by whether the guess holds the whole code.
_HOLDS = {
    (Kind.NUMBERS, False): QT_TR_NOOP("guess {number} holds %n of the code's digits"),
    (Kind.NUMBERS, True): QT_TR_NOOP("guess {number} holds all %n of the code's digits"),
    (Kind.COLOURS, False): QT_TR_NOOP("guess {number} holds %n of the code's pegs"),
    (Kind.COLOURS, True): QT_TR_NOOP("guess {number} holds all %n of the code's pegs"),
    (Kind.WORDS, False): QT_TR_NOOP("guess {number} holds %n of the code's letters"),
    (Kind.WORDS, True): QT_TR_NOOP("guess {number} holds all %n of the code's letters"),
}
# By whether it is only supposed, whether it finds something, and whether it rules something out.
_CONCLUSIONS = {
    (False, True, True): QT_TR_NOOP("So the code has {found}, and cannot have {ruled_out}."),
    (False, True, False): QT_TR_NOOP("So the code has {found}."),
    (False, False, True): QT_TR_NOOP("So the code cannot have {ruled_out}."),
    (True, True, True): QT_TR_NOOP("Then the code would have {found}, and not {ruled_out}."),
    (True, True, False): QT_TR_NOOP("Then the code would have {found}."),
    (True, False, True): QT_TR_NOOP("Then the code could not have {ruled_out}."),
}
_LONGEST_LIST = 6


class Explainer:
    """Words the steps of one position, in at most three sentences each."""

    def __init__(
        self,
        rules: Rules,
        turns: Sequence[Turn],
        translate: Translate = in_english,
        name: Callable[[int], str] | None = None,
    ) -> None:
        self._rules, self._turns = rules, turns
        self._name = name or rules.alphabet.__getitem__
        self._phrases = Phrases(translate, self._name)
        self._say = self._phrases.say

    def sentences(self, step: Step) -> list[str]:
        """For a supposition this is a summary. `walk` gives it a move at a time."""
        return [sentence for sentence in self._argument(step) if sentence]

    def walk(self, step: Step) -> list[tuple[Step, list[str]]]:
        """The screens that show a step: one, or for a supposition its start, moves and end."""
        if not step.moves:
            return [(step, self.sentences(step))]
        start = [self._supposed(step), self._say(QT_TR_NOOP("Can every score still be right?"))]
        end = [self._say(QT_TR_NOOP("That does not work!")), self._conclusion(step)]
        return [(step, start), *((move, self.sentences(move)) for move in step.moves), (step, end)]

    def _argument(self, step: Step) -> list[str]:
        say, so = self._say, self._conclusion(step)
        number = step.rows[0] + 1 if step.rows else 0
        match step.pattern:
            case Pattern.NOTHING:
                return [say(QT_TR_NOOP("Guess {number} scored nothing."), number=number), so]
            case Pattern.NO_BULLS:
                nothing = say(QT_TR_NOOP("So nothing in it is in the right place."))
                return [self._score(step), so if step.is_move else nothing]
            case Pattern.ALL_FOUND:
                text = QT_TR_NOOP("So the code has {things}, and nothing else.")
                return [self._score(step), say(text, things=self._phrases.all_of(step.found))]
            case Pattern.CODE_FULL:
                full = say(QT_TR_NOOP("That fills the code."))
                nothing = say(QT_TR_NOOP("So it has nothing else."))
                return [self._found(step), full, so if step.is_move else nothing]
            case Pattern.USED_UP:
                return [self._score(step), self._found(step), so]
            case Pattern.REST_OF_ROW:
                return [self._score(step), self._ruled_out(step), so]
            case Pattern.REST_OF_ALPHABET:
                left = say(QT_TR_NOOP("Only just enough is left to fill them."))
                return [self._score(step), left, so]
            case Pattern.LAST_PLACE | Pattern.COPIES_PLACED | Pattern.NO_PLACE:
                return [self._found(step), self._ruled_out(step), so]
            case Pattern.LAST_SYMBOL:
                text = QT_TR_NOOP("We have ruled out everything else for place {place}.")
                return [say(text, place=(step.found[0].place or 0) + 1), so]
            case Pattern.COWS_USED_UP:
                return self._cows_used_up(step)
            case Pattern.WOULD_BE_COW:
                return [*self._would_be_cow(step), so]
            case Pattern.COPY_TOO_MANY:
                return [self._score(step), self._too_many(step), so]
            case Pattern.COPY_NEEDED:
                return [self._score(step), self._needed(step), so]
            case Pattern.ADDS_UP:
                return [self._score(step), self._adds_up(step), self._conclusion(step, brief=True)]
            case Pattern.FALLS_SHORT:
                return [self._score(step), self._falls_short(step), so]
            case Pattern.COMPARE:
                return [self._score(step), self._difference(step), so]
            case Pattern.SUPPOSE:
                return [self._supposed(step), self._failure(step.moves[-1]), so]
            case Pattern.WORD_LIST | Pattern.EVERY_CODE:
                return [*self._checked(step), so]
            case Pattern.TOO_HIGH:
                text = QT_TR_NOOP("But {things} would make more than that.")
                return [self._score(step), say(text, things=self._phrases.all_of(step.given_true))]
            case Pattern.TOO_LOW:
                return [self._score(step), *self._too_little(step)]
            case Pattern.EMPTY_PLACE:
                return [self._failure(step)]
            case Pattern.CLASH:
                clash = say(QT_TR_NOOP("Those cannot both be true."))
                return [self._found(step), self._ruled_out(step), clash]

    # The parts that most steps share

    def _score(self, step: Step) -> str:
        """What the rows say, or the rules if there are no rows."""
        if not step.rows:
            text = QT_TR_NOOP("The code has %n places.")
            return self._say(text, self._rules.length)
        first, *others = step.rows
        clauses = [self._row_score(first, step.of_bulls, in_full=True)]
        clauses += [self._row_score(row, step.of_bulls, in_full=False) for row in others]
        sentence = self._phrases.joined(clauses, QT_TR_NOOP("{most}, and {last}"))
        return self._say(QT_TR_NOOP("{sentence}."), sentence=sentence[0].upper() + sentence[1:])

    def _row_score(self, row: int, of_bulls: bool, in_full: bool) -> str:
        score = self._turns[row].score
        count = score.bulls if of_bulls else sum(score)
        if of_bulls and not count:
            text = QT_TR_NOOP("guess {number} has no bulls")
        elif of_bulls:
            text = QT_TR_NOOP("guess {number} has %n bull(s)")
        elif in_full:
            text = _HOLDS[self._rules.kind, count == self._rules.length]
        else:
            text = QT_TR_NOOP("guess {number} holds %n")
        return self._say(text, count, number=row + 1)

    def _found(self, step: Step) -> str:
        text = QT_TR_NOOP("We know that the code has {things}.")
        if step.is_move:
            text = QT_TR_NOOP("The code would have {things}.")
        return (
            self._say(text, things=self._phrases.all_of(step.given_true)) if step.given_true else ""
        )

    def _ruled_out(self, step: Step) -> str:
        text = QT_TR_NOOP("We know that the code cannot have {things}.")
        if step.is_move:
            text = QT_TR_NOOP("The code could not have {things}.")
        things = self._phrases.any_of(step.given_false)
        return self._say(text, things=things) if things else ""

    def _conclusion(self, step: Step, brief: bool = False) -> str:
        """`brief` sums up a long list of what is ruled out."""
        if not (step.found or step.ruled_out):  # The move at which a supposition fails.
            return ""
        text = _CONCLUSIONS[step.is_move, bool(step.found), bool(step.ruled_out)]
        ruled_out = self._phrases.any_of(step.ruled_out)
        if brief and len(step.ruled_out) > _LONGEST_LIST:
            rest, outside = QT_TR_NOOP("anything else"), QT_TR_NOOP("anything that they leave out")
            ruled_out = self._say(rest if step.given_true else outside)
        return self._say(text, found=self._phrases.all_of(step.found), ruled_out=ruled_out)

    # The arguments of single techniques

    def _cows_used_up(self, step: Step) -> list[str]:
        count = len(step.given_true)
        cows = (
            QT_TR_NOOP("Guess {number} has no cows."),
            QT_TR_NOOP("Guess {number} has 1 cow, and we know that it is for {things}."),
            QT_TR_NOOP("Guess {number} has %n cows, and we know that they are for {things}."),
        )[min(count, 2)]
        things = self._phrases.all_of(step.given_true)
        first = self._say(cows, count, number=step.rows[0] + 1, things=things)
        why = QT_TR_NOOP("In any other place, {things} would have earned a cow.")
        if count:
            why = QT_TR_NOOP("In any other place, {things} would have earned one more.")
        so = QT_TR_NOOP("So each one is either a bull or not in the code.")
        if len(step.named) == 1:
            so = QT_TR_NOOP("So it is either a bull or not in the code.")
        if step.is_move:  # It names just what the next move needs.
            symbols = [Claim(claim.symbol, None) for claim in step.ruled_out]
            return [
                first,
                self._say(why, things=self._phrases.any_of(symbols)),
                self._conclusion(step),
            ]
        return [first, self._say(why, things=self._phrases.any_of(step.named)), self._say(so)]

    def _would_be_cow(self, step: Step) -> list[str]:
        text = QT_TR_NOOP("Guess {number} has no cows, and not every {symbol} in it can be a bull.")
        if step.given_false:
            text = QT_TR_NOOP("Guess {number} has no cows, and we have ruled out {things}.")
        why = QT_TR_NOOP("In a new place, {symbol} would have earned a cow.")
        symbol, things = self._name(step.named[0].symbol), self._phrases.any_of(step.given_false)
        first = self._say(text, number=step.rows[0] + 1, symbol=symbol, things=things)
        return [first, self._say(why, symbol=symbol)]

    def _too_many(self, step: Step) -> str:
        text = QT_TR_NOOP("Having {copies} would be too many.")
        if step.given_true:
            text = QT_TR_NOOP("Having {copies} as well as {things} would be too many.")
        copies, things = self._phrases.all_of(step.ruled_out), self._phrases.all_of(step.given_true)
        return self._say(text, copies=copies, things=things)

    def _needed(self, step: Step) -> str:
        text = QT_TR_NOOP("It cannot get that many without {copies}.")
        if step.given_false:
            text = QT_TR_NOOP("With {things} ruled out, it needs {copies} for that many.")
        things = self._phrases.none_of(step.given_false)
        return self._say(text, copies=self._phrases.all_of(step.found), things=things)

    def _adds_up(self, step: Step) -> str:
        total = sum(sum(self._turns[row].score) for row in step.rows) + len(step.given_true)
        text = {
            (False, False): QT_TR_NOOP(
                "Nothing can have scored in two of them, so together they hold all %n."
            ),
            (False, True): QT_TR_NOOP("With {found}, which we know, that makes all %n."),
            (True, False): QT_TR_NOOP(
                "That makes {total} for just %n places, and only {shared} can have been counted "
                "in both."
            ),
            (True, True): QT_TR_NOOP(
                "With {found}, that makes {total} for just %n places, and only {shared} can "
                "have been counted in both."
            ),
        }[bool(step.named), bool(step.given_true)]
        found, shared = self._phrases.extras(step.given_true), self._phrases.all_of(step.named)
        return self._say(text, self._rules.length, total=total, found=found, shared=shared)

    def _falls_short(self, step: Step) -> str:
        text = {
            (True, False): QT_TR_NOOP(
                "That leaves %n to find elsewhere, and nothing is left but {others}."
            ),
            (True, True): QT_TR_NOOP(
                "Counting {twice} once, that leaves %n to find elsewhere, and nothing is left "
                "but {others}."
            ),
            (False, False): QT_TR_NOOP(
                "Nothing is left elsewhere, so none of them can have scored twice."
            ),
            (False, True): QT_TR_NOOP(
                "Nothing is left elsewhere, so only {twice} can have scored twice."
            ),
        }[bool(step.named), bool(step.given_true)]
        twice, others = self._phrases.all_of(step.given_true), self._phrases.extras(step.named)
        return self._say(text, len(step.named), twice=twice, others=others)

    def _difference(self, step: Step) -> str:
        text = {
            (True, False): QT_TR_NOOP("Only {gained} can have raised the score."),
            (True, True): QT_TR_NOOP(
                "Guess {number} lacks {lost}, which we have found, and only {gained} can make up "
                "for that."
            ),
            (False, False): QT_TR_NOOP(
                "Guess {number} brings in only {new}, which we have ruled out, and yet it scores "
                "as many."
            ),
            (False, True): QT_TR_NOOP(
                "Guess {number} brings in only {new}, which we have ruled out, and losing {lost} "
                "explains the whole drop."
            ),
        }[bool(step.named), bool(step.given_true)]
        gained, lost, new = map(
            self._phrases.extras, (step.named, step.given_true, step.given_false)
        )
        return self._say(text, number=step.rows[1] + 1, gained=gained, lost=lost, new=new)

    def _too_little(self, move: Step) -> list[str]:
        if move.of_bulls and len(move.given_false) == self._rules.length:
            return [self._say(QT_TR_NOOP("But then nothing in it could be in the right place."))]
        things = self._phrases.any_of(move.given_false)
        out = self._say(QT_TR_NOOP("But the code could not have {things}."), things=things)
        return [out, self._say(QT_TR_NOOP("Too little would be left to make that many."))]

    def _supposed(self, step: Step) -> str:
        if step.ruled_out:
            text = QT_TR_NOOP("Suppose that the code has {thing}.")
        else:
            text = QT_TR_NOOP("Suppose that the code does not have {thing}.")
        return self._say(text, thing=self._phrases.all_of(step.ruled_out or step.found))

    def _failure(self, move: Step) -> str:
        if move.rows:
            text = QT_TR_NOOP("Then guess {number} could not have got its score.")
            return self._say(text, number=move.rows[0] + 1)
        if move.pattern is Pattern.EMPTY_PLACE:
            text = QT_TR_NOOP("Then nothing is left for place {place}.")
            return self._say(text, place=(move.given_false[0].place or 0) + 1)
        if move.pattern is Pattern.CLASH:
            text = QT_TR_NOOP("Then {symbol} does not fit in the places that are left for it.")
            return self._say(text, symbol=self._name(move.given_true[0].symbol))
        if move.pattern is Pattern.TOO_HIGH:
            return self._say(QT_TR_NOOP("Then the code would be too long."))
        return self._say(QT_TR_NOOP("Then too little is left to fill the code."))

    def _checked(self, step: Step) -> list[str]:
        if step.pattern is Pattern.WORD_LIST:
            return [
                self._say(QT_TR_NOOP("This rests on which words exist.")),
                self._say(QT_TR_NOOP("All the possible words that fit the scores agree.")),
            ]
        return [
            self._say(QT_TR_NOOP("There is no short reason for this one.")),
            self._say(QT_TR_NOOP("It was found by checking every code.")),
        ]
