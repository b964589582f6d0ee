"""Each step of reasoning is put into sentences, with tiles for symbols and badges for rows."""

from collections.abc import Sequence

from bullscows_qt.engine.reasoning.claims import Claim
from bullscows_qt.engine.reasoning.steps import Pattern, Step
from bullscows_qt.rules import Score, Turn
from bullscows_qt.text.joining import alternatives, listed, paragraph
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.tiles import code_tiles, count_word, tile, tiles

from .group_wording import group_lines, one_of_these, we_know
from .phrases import animals, any_of, badges, nth, statement, things

_LONGEST_LIST = 8
_BY_SYMBOL = (Pattern.LAST_PLACE, Pattern.NO_PLACE, Pattern.COPIES_PLACED)


class Explainer:
    """This words the steps of one position."""

    def __init__(self, turns: Sequence[Turn]) -> None:
        self._turns = turns

    def reasons(self, step: Step) -> list[str]:
        """Give the lines that lead to the conclusion. A supposition has one for each move."""
        if step.moves:
            return [self._pretend(step), *map(self.briefly, step.moves)]
        if step.added:
            return group_lines(self._turns, step)
        if step.pattern in _BY_SYMBOL:
            return [*self._each_symbol(step), *filter(None, [self._argument(step)])]
        if step.pattern in (Pattern.USED_UP, Pattern.REST_OF_ROW, Pattern.COPY_NEEDED):
            return [*we_know(step.given_true, step.given_false), self._argument(step)]
        return [self._argument(step)]

    def conclusion(self, step: Step) -> str:
        if step.left:
            return tr("So {facts}.").format(facts=one_of_these(step.left))
        if step.moves and not step.is_move:
            return self._disproved(step)
        played = [symbol for row in step.rows for symbol in self._turns[row].guess]
        found, out = step.found, step.ruled_out
        if all(claim.symbol in played for claim in out):
            out = tuple(sorted(out, key=lambda claim: played.index(claim.symbol)))
        if step.pattern is Pattern.NO_BULLS and not step.is_move:
            return tr("So none of those tiles is in its right place.")
        if step.pattern is Pattern.COWS_USED_UP and not step.is_move:
            text = tr_n(
                "So {symbols} is either a bull there, or out.",
                "So each of {symbols} is either a bull there, or out.",
                len(step.named),
            )
            return text.format(symbols=things(step.named))
        if _fills_the_code(step) and (len(out) > _LONGEST_LIST or not step.added):
            if step.added:
                text = tr("So {facts}, and the code has nothing from outside these rows.")
                text = text if found else tr("So the code has nothing from outside these rows.")
            else:
                text = tr("So {facts}, and nothing else.") if found else tr("So it has no more.")
            if not step.is_move:
                return text.format(facts=statement(found, ()))
        return tr("So {facts}.").format(facts=statement(found, out, step.is_move))

    def briefly(self, step: Step) -> str:
        """Give a step in one line. What it takes as known is on the board, in marks."""
        if step.moves:
            lines = self.reasons(step)
        elif step.pattern is Pattern.NO_PLACE:
            lines = [tr("No place is left for {symbols}.").format(symbols=things(step.ruled_out))]
        elif step.pattern is Pattern.LAST_PLACE:
            symbols = tiles(dict.fromkeys(claim.symbol for claim in step.found))
            lines = [tr("No other place is left for {symbols}.").format(symbols=symbols)]
        elif step.pattern is Pattern.COPIES_PLACED:
            lines = self._each_symbol(step)
        else:
            lines = [self._argument(step)]
        return paragraph(*lines, self.conclusion(step) if step.found or step.ruled_out else "")

    def broken(self, move: Step) -> tuple[int, str] | None:
        """Give the row at which a supposition fails, and a few words to stand beside it."""
        if not move.rows or move.pattern not in (Pattern.TOO_HIGH, Pattern.TOO_LOW):
            return None
        score = self._turns[move.rows[0]].score
        text, has = tr("Needs {count}, but has {other}"), len(move.given_true)
        if move.pattern is Pattern.TOO_LOW:
            text, has = tr("Needs {count}; {other} left"), len(move.named)
        needs = animals(score, only_bulls=True) if move.of_bulls else count_word(sum(score))
        return move.rows[0], text.format(count=needs, other=count_word(has))

    def _pretend(self, step: Step) -> str:
        true, false = (step.named, ()) if step.ruled_out else ((), step.named)
        return tr("Pretend that {facts}.").format(facts=statement(true, false, pretend=True))

    def _disproved(self, step: Step) -> str:
        (first,) = step.named
        sides = ((), [first]) if step.ruled_out else ([first], ())
        text = tr("That cannot be, so {facts}.").format(facts=statement(*sides))
        others = [claim for claim in step.found + step.ruled_out if claim != first]
        same = tr("The same goes for {symbols}.").format(symbols=tiles(c.symbol for c in others))
        return paragraph(text, same if others else "")

    def _argument(self, step: Step) -> str:
        rows, found = len(step.rows), len(step.given_true)
        match step.pattern:
            case Pattern.NOTHING:
                text = tr_n("{row} scored nothing.", "{row} scored nothing.", rows)
            case Pattern.NO_BULLS:
                text = tr_n("{row} has no bulls.", "{row} have no bulls.", rows)
            case Pattern.ALL_FOUND:
                text = tr("{row} has {score}: every tile scored.")
            case Pattern.CODE_FULL:
                text = tr("With {found}, the code is full.")
            case Pattern.USED_UP:
                text = tr_n(
                    "{row} has {score}, and {found} earns all of that.",
                    "{row} has {score}, and {found} earn all of that.",
                    found,
                )
            case Pattern.REST_OF_ROW:
                text = tr("{row} has {score}, and only {symbols} can earn that.")
                if step.given_false and (step.of_bulls or step.is_move):
                    text = tr("{row} has {score}, and that cannot come from {symbols}.")
                    return self._filled(text, step, symbols=any_of(step.given_false))
                return self._filled(text, step, symbols=things(step.found))
            case Pattern.REST_OF_ALPHABET:
                text = tr("Only {symbols} can fill the code.")
                return text.format(symbols=things(step.found))
            case Pattern.LAST_PLACE:
                text = tr("There is nowhere else to go.")
            case Pattern.NO_PLACE:
                text = tr("No place is left.")
            case Pattern.COPIES_PLACED:
                text = ""
            case Pattern.LAST_SYMBOL:
                places = listed([nth(claim.place or 0) for claim in step.found])
                nothing = tr("Nothing else can be in {places} place.").format(places=places)
                return paragraph(*_barred(step), nothing)
            case Pattern.COWS_USED_UP | Pattern.WOULD_BE_COW:
                return self._no_more_cows(step)
            case Pattern.COPY_TOO_MANY:
                text = tr("{row} has {score}, and {symbols} would earn more.")
                if not step.rows:
                    return self._filled(tr("With {found}, little room is left."), step)
                too_many = alternatives([_copies(claim) for claim in step.ruled_out])
                both = tr("{symbols} with {found}")
                both = both.format(symbols=too_many, found=things(step.given_true))
                return self._filled(text, step, symbols=both if found else too_many)
            case Pattern.COPY_NEEDED:
                symbol, _, times = step.found[0]
                text = paragraph(
                    tr("{row} has {score}."),
                    tr(
                        "Its other tiles are too few, so the code needs at least {count} {symbols}."
                    ),
                )
                if not step.rows:
                    text = tr("Too little is left to fill the code without {symbols}.")
                return self._filled(
                    text, step, tile(symbol) if step.rows else _copies(step.found[0]), times
                )
            case Pattern.WORD_LIST | Pattern.EVERY_CODE if step.codes:
                text = tr("Of the words that exist, only this fits every row: {symbols}.")
                if step.codes[1:]:
                    text = tr("Of the words that exist, only these fit every row: {symbols}.")
                if step.pattern is Pattern.EVERY_CODE:
                    text = tr("Try each code in turn, and only these fit every row: {symbols}.")
                return text.format(symbols=alternatives([code_tiles(code) for code in step.codes]))
            case Pattern.WORD_LIST:
                text = tr(
                    "I checked my word list. This is true of every word in it that still fits."
                )
            case Pattern.EVERY_CODE:
                text = tr("This is true of every code that still fits.")
            case _:
                return self._failure(step)
        return self._filled(text, step)

    def _failure(self, move: Step) -> str:
        if move.pattern is Pattern.EMPTY_PLACE:
            places = nth(move.given_false[0].place or 0)
            nothing = tr("But then nothing can be in {places} place.").format(places=places)
            return paragraph(*_barred(move), nothing)
        if move.pattern is Pattern.CLASH:
            text = tr("But then {symbol} does not fit the places that are left for it.")
            return text.format(symbol=tile(move.given_true[0].symbol))
        if move.pattern is Pattern.TOO_HIGH:
            text = tr("But {row} has {score}, and {found} would earn more.")
            return self._filled(text if move.rows else tr("But {found} will not all fit."), move)
        if not move.rows:
            return tr("But then too little is left to fill the code.")
        text = tr("But {row} has {score}, and nothing is left to earn that.")
        if move.of_bulls:
            text = tr("But {row} has {score}, and none of its tiles can be in its place.")
        guess = self._turns[move.rows[0]].guess
        left = sorted(move.named, key=lambda claim: guess.index(claim.symbol))
        if left and move.of_bulls:
            text = tr("But {row} has {score}, and none can come from {symbols}.")
            return self._filled(text, move, symbols=any_of(move.given_false))
        if left:
            text = tr_n(
                "But {row} has {score}, and only {symbols} is left to earn that.",
                "But {row} has {score}, and only {symbols} are left to earn that.",
                len(left),
            )
        return self._filled(text, move, symbols=things(left))

    def _no_more_cows(self, step: Step) -> str:
        barred = {claim.symbol for claim in step.ruled_out}
        guess = dict.fromkeys(self._turns[step.rows[0]].guess)
        symbols = alternatives([tile(symbol) for symbol in guess if symbol in barred])
        if step.given_true:
            first = tr_n(
                "The one cow of {row} is for {found}.",
                "The cows of {row} are for {found}.",
                len(step.given_true),
            )
        elif step.pattern is Pattern.COWS_USED_UP:
            first = tr("{row} has no cows.")
        elif step.given_false:
            text = tr("{row} has no cows, and {facts}.")
            first = text.format(row="{row}", facts=statement((), step.given_false, step.is_move))
        else:
            first = tr("{row} has no cows, and not every {symbols} in it can be a bull.")
        why = tr("If the code had {symbols} in a different place, that would earn a cow.")
        return self._filled(paragraph(first, why), step, symbols=symbols)

    def _each_symbol(self, step: Step) -> list[str]:
        lines = []
        for symbol in dict.fromkeys(c.symbol for c in step.given_true + step.given_false):
            true, false = (
                [claim for claim in claims if claim.symbol == symbol]
                for claims in (step.given_true, step.given_false)
            )
            text = tr("Now {facts}.") if step.is_move else tr("We know that {facts}.")
            lines.append(text.format(facts=statement(true, false, step.is_move)))
        return lines

    def _filled(self, text: str, step: Step, symbols: str = "", count: int = 0) -> str:
        score = self._turns[step.rows[0]].score if step.rows else Score(0, 0)
        return text.format(
            row=badges(step.rows),
            score=animals(score, step.of_bulls),
            found=things(step.given_true),
            symbols=symbols,
            count=count_word(count),
        )


def _fills_the_code(step: Step) -> bool:
    """Say whether all that the step rules out is whatever there is no room for."""
    if step.pattern is Pattern.ADDS_UP:
        counted = {claim for quota in step.added for claim in quota.claims}
        return counted.isdisjoint(step.ruled_out) and all(c.times == 1 for c in step.ruled_out)
    return step.pattern in (Pattern.ALL_FOUND, Pattern.CODE_FULL)


def _barred(step: Step) -> list[str]:
    """Say which symbols cannot be in a place though they are not out, unless they are many."""
    return we_know((), step.named) if len(step.named) <= _LONGEST_LIST else []


def _copies(claim: Claim) -> str:
    return tiles([claim.symbol] * claim.times)
