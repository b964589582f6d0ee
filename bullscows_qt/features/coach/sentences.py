"""Each step of reasoning is put into sentences."""

from collections.abc import Callable, Sequence

from bullscows_qt.engine.reasoning.claims import Claim
from bullscows_qt.engine.reasoning.steps import Pattern, Step
from bullscows_qt.rules import Kind, Rules, Turn
from bullscows_qt.text.joining import series
from bullscows_qt.text.language import tr, tr_n

from .phrases import Phrases

_LONGEST_LIST = 6


class Explainer:
    """This words the steps of one position, in at most three sentences each."""

    def __init__(
        self, rules: Rules, turns: Sequence[Turn], name: Callable[[int], str] | None = None
    ) -> None:
        self._rules, self._turns = rules, turns
        self._name = name or rules.alphabet.__getitem__
        self._phrases = Phrases(self._name)

    def sentences(self, step: Step) -> list[str]:
        """Word a step. A supposition is only summed up, and `walk` gives it a move at a time."""
        return [sentence for sentence in self._argument(step) if sentence]

    def walk(self, step: Step) -> list[tuple[Step, list[str]]]:
        """List the screens of a step: one, or for a supposition its start, moves and end."""
        if not step.moves:
            return [(step, self.sentences(step))]
        start = [self._supposed(step), tr("Can every score still be right?")]
        end = [tr("That does not work!"), self._conclusion(step)]
        return [(step, start), *((move, self.sentences(move)) for move in step.moves), (step, end)]

    def _argument(self, step: Step) -> list[str]:
        so = self._conclusion(step)
        number = step.rows[0] + 1 if step.rows else 0
        match step.pattern:
            case Pattern.NOTHING:
                return [tr("Guess {number} scored nothing.").format(number=number), so]
            case Pattern.NO_BULLS:
                nothing = tr("So nothing in it is in the right place.")
                return [self._score(step), so if step.is_move else nothing]
            case Pattern.ALL_FOUND:
                text = tr("So the code has {things}, and nothing else.")
                return [self._score(step), text.format(things=self._phrases.all_of(step.found))]
            case Pattern.CODE_FULL:
                full = tr("That fills the code.")
                nothing = tr("So it has nothing else.")
                return [self._found(step), full, so if step.is_move else nothing]
            case Pattern.USED_UP:
                return [self._score(step), self._found(step), so]
            case Pattern.REST_OF_ROW:
                return [self._score(step), self._ruled_out(step), so]
            case Pattern.REST_OF_ALPHABET:
                left = tr("Only just enough is left to fill them.")
                return [self._score(step), left, so]
            case Pattern.LAST_PLACE | Pattern.COPIES_PLACED | Pattern.NO_PLACE:
                return [self._found(step), self._ruled_out(step), so]
            case Pattern.LAST_SYMBOL:
                text = tr("We have ruled out everything else for place {place}.")
                return [text.format(place=(step.found[0].place or 0) + 1), so]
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
                text = tr("But {things} would make more than that.")
                return [
                    self._score(step),
                    text.format(things=self._phrases.all_of(step.given_true)),
                ]
            case Pattern.TOO_LOW:
                return [self._score(step), *self._too_little(step)]
            case Pattern.EMPTY_PLACE:
                return [self._failure(step)]
            case Pattern.CLASH:
                clash = tr("Those cannot both be true.")
                return [self._found(step), self._ruled_out(step), clash]

    # The parts that most steps share

    def _score(self, step: Step) -> str:
        """Say what the rows say, or the rules if there are no rows."""
        if not step.rows:
            return tr_n("The code has {n} place.", "The code has {n} places.", self._rules.length)
        first, *others = step.rows
        clauses = [self._row_score(first, step.of_bulls, in_full=True)]
        clauses += [self._row_score(row, step.of_bulls, in_full=False) for row in others]
        sentence = series(tr("{most}, and {last}"), clauses)
        return tr("{sentence}.").format(sentence=sentence[0].upper() + sentence[1:])

    def _row_score(self, row: int, of_bulls: bool, in_full: bool) -> str:
        score = self._turns[row].score
        count = score.bulls if of_bulls else sum(score)
        if of_bulls and not count:
            text = tr("guess {number} has no bulls")
        elif of_bulls:
            text = tr_n("guess {number} has {n} bull", "guess {number} has {n} bulls", count)
        elif in_full:
            text = self._holds(count)
        else:
            text = tr_n("guess {number} holds {n}", "guess {number} holds {n}", count)
        return text.format(number=row + 1)

    def _holds(self, count: int) -> str:
        # By kind, and by whether the guess holds the whole code.
        return {
            (Kind.NUMBERS, False): tr_n(
                "guess {number} holds {n} of the code's digits",
                "guess {number} holds {n} of the code's digits",
                count,
            ),
            (Kind.NUMBERS, True): tr_n(
                "guess {number} holds all {n} of the code's digits",
                "guess {number} holds all {n} of the code's digits",
                count,
            ),
            (Kind.COLOURS, False): tr_n(
                "guess {number} holds {n} of the code's pegs",
                "guess {number} holds {n} of the code's pegs",
                count,
            ),
            (Kind.COLOURS, True): tr_n(
                "guess {number} holds all {n} of the code's pegs",
                "guess {number} holds all {n} of the code's pegs",
                count,
            ),
            (Kind.WORDS, False): tr_n(
                "guess {number} holds {n} of the code's letters",
                "guess {number} holds {n} of the code's letters",
                count,
            ),
            (Kind.WORDS, True): tr_n(
                "guess {number} holds all {n} of the code's letters",
                "guess {number} holds all {n} of the code's letters",
                count,
            ),
        }[self._rules.kind, count == self._rules.length]

    def _found(self, step: Step) -> str:
        text = tr("We know that the code has {things}.")
        if step.is_move:
            text = tr("The code would have {things}.")
        return text.format(things=self._phrases.all_of(step.given_true)) if step.given_true else ""

    def _ruled_out(self, step: Step) -> str:
        text = tr("We know that the code cannot have {things}.")
        if step.is_move:
            text = tr("The code could not have {things}.")
        things = self._phrases.any_of(step.given_false)
        return text.format(things=things) if things else ""

    def _conclusion(self, step: Step, brief: bool = False) -> str:
        """`brief` sums up a long list of what is ruled out."""
        if not (step.found or step.ruled_out):  # The move at which a supposition fails.
            return ""
        # By whether it is only supposed, finds something, and rules something out.
        text = {
            (False, True, True): tr("So the code has {found}, and cannot have {ruled_out}."),
            (False, True, False): tr("So the code has {found}."),
            (False, False, True): tr("So the code cannot have {ruled_out}."),
            (True, True, True): tr("Then the code would have {found}, and not {ruled_out}."),
            (True, True, False): tr("Then the code would have {found}."),
            (True, False, True): tr("Then the code could not have {ruled_out}."),
        }[step.is_move, bool(step.found), bool(step.ruled_out)]
        ruled_out = self._phrases.any_of(step.ruled_out)
        if brief and len(step.ruled_out) > _LONGEST_LIST:
            rest, outside = tr("anything else"), tr("anything that they leave out")
            ruled_out = rest if step.given_true else outside
        return text.format(found=self._phrases.all_of(step.found), ruled_out=ruled_out)

    # The arguments of single techniques

    def _cows_used_up(self, step: Step) -> list[str]:
        count = len(step.given_true)
        cows = (
            tr("Guess {number} has no cows."),
            # Chinese has no plural forms, and yet tells “it” from “they”.
            tr("Guess {number} has 1 cow, and we know that it is for {things}."),
            tr_n(
                "Guess {number} has {n} cow, and we know that it is for {things}.",
                "Guess {number} has {n} cows, and we know that they are for {things}.",
                count,
            ),
        )[min(count, 2)]
        things = self._phrases.all_of(step.given_true)
        first = cows.format(number=step.rows[0] + 1, things=things)
        why = tr("In any other place, {things} would have earned a cow.")
        if count:
            why = tr("In any other place, {things} would have earned one more.")
        so = tr("So each one is either a bull or not in the code.")
        if len(step.named) == 1:
            so = tr("So it is either a bull or not in the code.")
        if step.is_move:  # It names just what the next move needs.
            symbols = [Claim(claim.symbol, None) for claim in step.ruled_out]
            return [
                first,
                why.format(things=self._phrases.any_of(symbols)),
                self._conclusion(step),
            ]
        return [first, why.format(things=self._phrases.any_of(step.named)), so]

    def _would_be_cow(self, step: Step) -> list[str]:
        text = tr("Guess {number} has no cows, and not every {symbol} in it can be a bull.")
        if step.given_false:
            text = tr("Guess {number} has no cows, and we have ruled out {things}.")
        why = tr("In a new place, {symbol} would have earned a cow.")
        symbol, things = self._name(step.named[0].symbol), self._phrases.any_of(step.given_false)
        first = text.format(number=step.rows[0] + 1, symbol=symbol, things=things)
        return [first, why.format(symbol=symbol)]

    def _too_many(self, step: Step) -> str:
        text = tr("Having {copies} would be too many.")
        if step.given_true:
            text = tr("Having {copies} as well as {things} would be too many.")
        copies, things = self._phrases.all_of(step.ruled_out), self._phrases.all_of(step.given_true)
        return text.format(copies=copies, things=things)

    def _needed(self, step: Step) -> str:
        text = tr("It cannot get that many without {copies}.")
        if step.given_false:
            text = tr("With {things} ruled out, it needs {copies} for that many.")
        things = self._phrases.none_of(step.given_false)
        return text.format(copies=self._phrases.all_of(step.found), things=things)

    def _adds_up(self, step: Step) -> str:
        length = self._rules.length
        total = sum(sum(self._turns[row].score) for row in step.rows) + len(step.given_true)
        text = {
            (False, False): tr_n(
                "Nothing can have scored in two of them, so together they hold all {n}.",
                "Nothing can have scored in two of them, so together they hold all {n}.",
                length,
            ),
            (False, True): tr_n(
                "With {found}, which we know, that makes all {n}.",
                "With {found}, which we know, that makes all {n}.",
                length,
            ),
            (True, False): tr_n(
                "That makes {total} for just {n} place, and only {shared} can have been counted "
                "in both.",
                "That makes {total} for just {n} places, and only {shared} can have been counted "
                "in both.",
                length,
            ),
            (True, True): tr_n(
                "With {found}, that makes {total} for just {n} place, and only {shared} can have "
                "been counted in both.",
                "With {found}, that makes {total} for just {n} places, and only {shared} can have "
                "been counted in both.",
                length,
            ),
        }[bool(step.named), bool(step.given_true)]
        found, shared = self._phrases.extras(step.given_true), self._phrases.all_of(step.named)
        return text.format(total=total, found=found, shared=shared)

    def _falls_short(self, step: Step) -> str:
        text = {
            (True, False): tr_n(
                "That leaves {n} to find elsewhere, and nothing is left but {others}.",
                "That leaves {n} to find elsewhere, and nothing is left but {others}.",
                len(step.named),
            ),
            (True, True): tr_n(
                "Counting {twice} once, that leaves {n} to find elsewhere, and nothing is left "
                "but {others}.",
                "Counting {twice} once, that leaves {n} to find elsewhere, and nothing is left "
                "but {others}.",
                len(step.named),
            ),
            (False, False): tr("Nothing is left elsewhere, so none of them can have scored twice."),
            (False, True): tr("Nothing is left elsewhere, so only {twice} can have scored twice."),
        }[bool(step.named), bool(step.given_true)]
        twice, others = self._phrases.all_of(step.given_true), self._phrases.extras(step.named)
        return text.format(twice=twice, others=others)

    def _difference(self, step: Step) -> str:
        text = {
            (True, False): tr("Only {gained} can have raised the score."),
            (True, True): tr(
                "Guess {number} lacks {lost}, which we have found, and only {gained} can make up "
                "for that."
            ),
            (False, False): tr(
                "Guess {number} brings in only {new}, which we have ruled out, and yet it scores "
                "as many."
            ),
            (False, True): tr(
                "Guess {number} brings in only {new}, which we have ruled out, and losing {lost} "
                "explains the whole drop."
            ),
        }[bool(step.named), bool(step.given_true)]
        gained, lost, new = map(
            self._phrases.extras, (step.named, step.given_true, step.given_false)
        )
        return text.format(number=step.rows[1] + 1, gained=gained, lost=lost, new=new)

    def _too_little(self, move: Step) -> list[str]:
        if move.of_bulls and len(move.given_false) == self._rules.length:
            return [tr("But then nothing in it could be in the right place.")]
        things = self._phrases.any_of(move.given_false)
        out = tr("But the code could not have {things}.").format(things=things)
        return [out, tr("Too little would be left to make that many.")]

    def _supposed(self, step: Step) -> str:
        if step.ruled_out:
            text = tr("Suppose that the code has {thing}.")
        else:
            text = tr("Suppose that the code does not have {thing}.")
        return text.format(thing=self._phrases.all_of(step.ruled_out or step.found))

    def _failure(self, move: Step) -> str:
        if move.rows:
            text = tr("Then guess {number} could not have got its score.")
            return text.format(number=move.rows[0] + 1)
        if move.pattern is Pattern.EMPTY_PLACE:
            text = tr("Then nothing is left for place {place}.")
            return text.format(place=(move.given_false[0].place or 0) + 1)
        if move.pattern is Pattern.CLASH:
            text = tr("Then {symbol} does not fit in the places that are left for it.")
            return text.format(symbol=self._name(move.given_true[0].symbol))
        if move.pattern is Pattern.TOO_HIGH:
            return tr("Then the code would be too long.")
        return tr("Then too little is left to fill the code.")

    def _checked(self, step: Step) -> list[str]:
        if step.pattern is Pattern.WORD_LIST:
            return [
                tr("This rests on which words exist."),
                tr("All the possible words that fit the scores agree."),
            ]
        return [
            tr("There is no short reason for this one."),
            tr("It was found by checking every code."),
        ]
