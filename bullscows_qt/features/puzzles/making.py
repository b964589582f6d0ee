"""This makes puzzles: scored guesses from which the reasoner can work out the code.

Clues are added until reading one row at a time solves it. Those to spare are taken away. For a
harder grade, clues are then swapped for others until the puzzle needs that grade's techniques.
"""

import random
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, product

from bullscows_qt.engine.reasoning.claims import Known
from bullscows_qt.engine.reasoning.sums import Clues
from bullscows_qt.engine.reasoning.techniques import PAIRS, SIMPLE, Finder
from bullscows_qt.game.match import Match
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.starting import puzzle
from bullscows_qt.progress import Progress, part_of, unwatched
from bullscows_qt.rules import Code, Rules, Turn, score

from .grades import grade, rank
from .guesses import GuessDrawer, takes_loose_letters
from .list_puzzles import resting_on_the_list

MOST_CLUES = 12
"""More would be a chore. An ID has room for 16 clues of the longest code."""
_MOST_BEFORE_THINNING = 20
_TRIES, _TRIES_AT_ONE_SECRET = 20, 4
_ROWS_SWAPPED, _SWAPS_A_ROW = 16, 12
_MOST_CODES_TRIED = 2000
_FEWEST_WORDS_TO_SPELL = 40
"""Fewer words of one length hardly ever spell another out."""
_MOST_OPEN_CLAIMS = 40
"""With more left open than this, supposing is slow, and seldom short."""


def make_puzzle(
    rules: Rules,
    wanted: Difficulty,
    rng: random.Random,
    progress: Progress = unwatched,
    avoiding: Collection[str] = (),
) -> Match:
    """A tiny size or word list may have no puzzle of the wanted grade, and gets the nearest.

    The secret is none of the words in `avoiding`, which must leave at least one.
    """
    words = [word for word in rules.sorted_secret_words if word not in avoiding]

    def draw_secret() -> Code:
        return rules.read(rng.choice(words)) if rules.words else rules.random_code(rng)

    found: dict[Difficulty, tuple[Code, list[Code]]] = {}
    tries = 0
    most_tries = _TRIES_AT_ONE_SECRET if len(words) == 1 else _TRIES
    may_be_loose = takes_loose_letters(rules)
    drawer = GuessDrawer(rules, rng, may_be_loose and rules.count < _FEWEST_WORDS_TO_SPELL)
    while tries < most_tries or not (found or rules.words):
        if may_be_loose and not found and tries == most_tries // 2:
            drawer = GuessDrawer(rules, rng, loose_letters=True)
        # Most puzzles come in the first few tries, so those fill most of the bar.
        maker = _Maker(
            rules, draw_secret(), drawer, rng, _standing_at(tries / (tries + 3), progress)
        )
        tries += 1
        for clues, difficulty in maker.puzzles(wanted):
            if difficulty is wanted:
                return puzzle(rules.opened_up(), maker.secret, clues, wanted)
            found[difficulty] = maker.secret, clues
    if not found:
        return resting_on_the_list(rules.opened_up(), draw_secret(), rng, _standing_at(1, progress))
    nearest = min(found, key=lambda each: (abs(rank(each) - rank(wanted)), rank(each)))
    return puzzle(rules.opened_up(), *found[nearest], nearest)


def make_puzzles(
    rules: Rules, wanted: Sequence[Difficulty], rng: random.Random, progress: Progress = unwatched
) -> list[Match]:
    """Make one for each grade listed. A small size can repeat an answer, but that is avoided."""
    made: list[Match] = []
    for done, difficulty in enumerate(wanted):
        part = part_of(progress, done / len(wanted), 1 / len(wanted))
        for _ in range(3):
            match = make_puzzle(rules, difficulty, rng, part)
            if all(match.board.secret != other.board.secret for other in made):
                break
        made.append(match)
    return made


def _standing_at(share: float, progress: Progress) -> Progress:
    return part_of(progress, share, 0)


def _fits(code: Code, turns: Sequence[Turn]) -> bool:
    return all(turn.fits(code) for turn in turns)


class _Maker:
    """A maker has one try at a puzzle, with one secret."""

    def __init__(
        self,
        rules: Rules,
        secret: Code,
        drawer: GuessDrawer,
        rng: random.Random,
        progress: Progress,
    ) -> None:
        self._rules, self._drawer, self._rng, self._progress = rules, drawer, rng, progress
        self.secret = secret
        self._table = Clues(rules, ()).table
        self._rivals: list[Code] = []
        """These other codes have been seen to fit, so a good clue must rule them out."""

    def puzzles(self, wanted: Difficulty) -> Iterator[tuple[list[Code], Difficulty]]:
        """Yield the clues and grade of each puzzle that is met on the way to the wanted one."""
        if not (turns := self._enough_clues()):
            return
        finders = SIMPLE if wanted is Difficulty.EASY else PAIRS
        turns = self._thinned(turns, finders)
        if len(turns) > MOST_CLUES:
            return
        yield from self._graded(turns)
        for _ in range(0 if wanted is Difficulty.EASY else _ROWS_SWAPPED):
            for changed, known in self._swaps(turns):
                if left := self._open(known):
                    worth_trying = wanted is Difficulty.HARD and left <= _MOST_OPEN_CLAIMS
                    if worth_trying and not self._finds_a_rival(changed, known):
                        yield from self._graded(changed)
                    continue
                turns = changed
                if wanted is Difficulty.MEDIUM and self._open(self._follow(turns, SIMPLE, Known())):
                    yield from self._graded(self._thinned(turns, PAIRS))

    def _graded(self, turns: list[Turn]) -> Iterator[tuple[list[Code], Difficulty]]:
        if difficulty := grade(self._rules, turns, self._progress):
            yield [turn.guess for turn in turns], difficulty

    def _enough_clues(self) -> list[Turn]:
        """Add the most telling of a few guesses until they solve it. Return none on failure."""
        turns: list[Turn] = []
        known, idle = Known(), 0
        for row in range(_MOST_BEFORE_THINNING):
            earlier = [turn.guess for turn in turns]
            # The first clues are left to chance, for variety. The last must fill particular gaps.
            drawn = range(self._rules.length // 2 + 3 * row)
            guesses = dict.fromkeys(self._drawer.guess(self.secret, earlier) for _ in drawn)
            outcomes = {
                turn: self._follow([*turns, turn], SIMPLE, known)
                for guess in guesses
                if guess != self.secret and guess not in earlier
                for turn in [Turn(guess, score(self.secret, guess))]
            }
            if not outcomes:
                continue
            best = min(outcomes, key=lambda turn: self._open(outcomes[turn]))
            idle = idle + 1 if outcomes[best] == known else 0
            turns, known = [*turns, best], outcomes[best]
            if not self._open(known):
                return turns
            if idle > self._rules.length:
                break
        return []

    def _thinned(self, turns: list[Turn], finders: Sequence[Finder]) -> list[Turn]:
        # The latest go first, since they tend to give the most away.
        for spare in turns[::-1]:
            others = [turn for turn in turns if turn != spare]
            if not self._open(self._follow(others, finders, Known())):
                turns = others
        return self._rng.sample(turns, len(turns))

    def _swaps(self, turns: list[Turn]) -> Iterator[tuple[list[Turn], Known]]:
        """Try a few guesses in the place of one clue, with what each finds without supposing."""
        row = self._rng.randrange(len(turns))
        others = turns[:row] + turns[row + 1 :]
        known = self._follow(others, PAIRS, Known())
        rivals = [code for code in self._rivals if _fits(code, others)]
        seen = {self.secret, *(turn.guess for turn in turns)}
        for _ in range(_SWAPS_A_ROW):
            guess = self._drawer.guess(self.secret, [turns[row].guess])
            turn = Turn(guess, score(self.secret, guess))
            if guess not in seen and not any(_fits(code, [turn]) for code in rivals):
                seen.add(guess)
                changed, before = [*others[:row], turn, *others[row:]], len(self._rivals)
                yield changed, self._follow(changed, PAIRS, known)
                rivals += self._rivals[before:]

    def _finds_a_rival(self, turns: list[Turn], known: Known) -> bool:
        """Most clues that the reasoner would fail on fit a second code, which is quicker to see."""
        allowed = [
            [claim.symbol for claim in self._table.listed(symbols & ~known.no)]
            for symbols in self._table.symbols_at
        ]
        for code in islice(product(*allowed), _MOST_CODES_TRIED):
            legal = self._rules.repeats or len(set(code)) == len(code)
            if legal and code != self.secret and _fits(code, turns):
                self._rivals.append(code)
                return True
        return False

    def _follow(self, turns: list[Turn], finders: Sequence[Finder], known: Known) -> Known:
        """Find all that these techniques can. The reasoner picks each step, and is far slower."""
        self._progress(0)
        clues = Clues(self._rules, turns)
        while self._open(known):
            before = known
            for finder in finders:
                for inference in finder(clues, known):
                    yes, no = inference.yes & ~known.yes, inference.no & ~known.no
                    known = self._table.learn(known, yes, no)
                if known != before:
                    break
            else:
                break
        return known

    def _open(self, known: Known) -> int:
        return (self._table.everything & ~known.settled).bit_count()
