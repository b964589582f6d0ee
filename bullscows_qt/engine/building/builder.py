"""A builder knows the groups that a guess is chosen from, and judges each choice."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from bullscows_qt.progress import Progress, unwatched
from bullscows_qt.rules import Code, Rules, Turn

from ..conflicts import conflicting_rows
from ..effort import Effort, Spent
from ..partition import CHUNK
from ..position import Position
from ..reasoning.choosing import easiest
from ..reasoning.claims import Claim, all_copies, matches, placings
from ..reasoning.quotas import Quota, Source
from ..reasoning.reasoner import reason
from ..space import Codes, all_codes, code_at
from .objections import Clash, find_clash, sentences_in

_LONGEST_CHAIN = 3
"""A player follows so many sentences on the way to a clash."""
_COMMON_LETTERS = 6
_STEPS_FOR_EACH_PLACE = 3


class Objection(NamedTuple):
    """No code that fits has all that was chosen."""

    to_change: tuple[Claim, ...]
    """Without these, the rest of the choice can stand."""
    clash: Clash | None
    core: tuple[Claim, ...] = ()
    """Where no short chain leads to a clash, this much of the choice already fails."""
    rows: tuple[int, ...] = ()
    """These rows are enough to rule out the core. In Words it takes the word list as well."""


class Builder:
    """It is made once for a position. All of its work may be slow in a large game."""

    def __init__(self, rules: Rules, turns: Sequence[Turn], progress: Progress = unwatched) -> None:
        self.rules = rules
        self.position = Position.of(rules, turns, progress).check(progress)
        self.bulls = [
            Quota(Source.BULLS, placings(guess), score.bulls, row)
            for row, (guess, score) in enumerate(turns)
        ]
        self._rows = [
            Quota(Source.ROW, matches(rules, guess), sum(score), row)
            for row, (guess, score) in enumerate(turns)
            if not score.bulls_only
        ]
        self.known = self._reasoned(progress) if rules.words else self._certain(progress)
        """This says of each settled copy of a symbol whether it is in."""
        distinct: dict[frozenset[Claim], Quota] = {}
        for quota in (row.less(self.known) for row in self._rows):
            if quota.claims:
                distinct.setdefault(frozenset(quota.claims), quota)
        self._open_rows = list(distinct.values())
        self.settled = settled = tuple(c for c in all_copies(rules) if self.known.get(c))
        self.tried_groups = [Quota(Source.SETTLED, settled, len(settled))] if settled else []
        """These are what is known to be in, and then what each row leaves open."""
        self.tried_groups += self._open_rows
        tried = set(self.known).union(*distinct)
        self.untried = tuple(claim for claim in all_copies(rules) if claim not in tried)
        self.rest: Quota | None = None
        """If some groups share out all the open symbols that were tried, the rest is exact."""
        if (sharing := _cover(frozenset().union(*distinct), self._open_rows)) is not None:
            if total := rules.length - len(settled) - sum(quota.total for quota in sharing):
                self.rest = Quota(Source.REST, self.untried, total)
            else:
                self.known |= dict.fromkeys(self.untried, False)
                self.untried = ()

    def example(self, chosen: Sequence[Claim], progress: Progress = unwatched) -> Code | None:
        """Return a code that fits and has all that was chosen, if there is one."""
        found = (part for part in _having(self.position.codes, chosen, progress) if part.size)
        return next((code_at(part, 0) for part in found), None)

    def objection(
        self, chosen: Sequence[Claim], progress: Progress = unwatched
    ) -> Objection | None:
        """The earlier claims of the choice are kept rather than the later."""
        if self.example(chosen, progress):
            return None
        kept: list[Claim] = []
        for claim in chosen:
            if self.example([*kept, claim], progress):
                kept.append(claim)
        to_change = tuple(claim for claim in chosen if claim not in kept)
        if clash := self._shortest_clash(chosen):
            return Objection(to_change, clash)
        core = [*kept, to_change[0]]
        for claim in reversed(kept):
            fewer = [other for other in core if other != claim]
            if not self.example(fewer, progress):
                core = fewer
        if self.rules.words:
            return Objection(to_change, None, tuple(core))
        codes = np.hstack(list(_having(all_codes(self.rules), core, progress)))
        rows = conflicting_rows(self.position.turns, codes, progress)
        return Objection(to_change, None, tuple(core), rows)

    @cached_property
    def common_letters(self) -> list[int]:
        """List the untried letters that most words have, whether those words fit or not."""
        uses = np.bincount(all_codes(self.rules).ravel(), minlength=self.rules.symbols)
        letters = [claim.symbol for claim in self.untried if claim.times == 1]
        return sorted(letters, key=lambda letter: -uses[letter])[:_COMMON_LETTERS]

    def _shortest_clash(self, chosen: Sequence[Claim]) -> Clash | None:
        """Argue from the rows as they stand, or else from the groups."""
        rest = [self.rest] if self.rest else []
        starts: list[tuple[list[Quota], dict[Claim, bool]]] = [(self._rows, {})]
        if all(self.known.get(claim, True) for claim in chosen):
            starts.append((self._open_rows + rest, self.known))
        best, fewest = None, _LONGEST_CHAIN + 1
        for bulls, (quotas, known) in product(([], self.bulls), starts):
            clash = find_clash(self.rules, quotas + bulls, chosen, known)
            if clash and (sentences := len(sentences_in(clash.chain))) < fewest:
                best, fewest = clash, sentences
            if not fewest:
                break
        return best

    def _certain(self, progress: Progress) -> dict[Claim, bool]:
        rules, codes = self.rules, self.position.codes
        alphabet = np.arange(rules.symbols, dtype=np.uint8)[:, None]
        least, most = np.full(rules.symbols, rules.length), np.zeros(rules.symbols, int)
        for part in _having(codes, (), progress):
            tally = (part[:, None] == alphabet).sum(axis=0, dtype=np.uint8)
            least, most = np.minimum(least, tally.min(axis=1)), np.maximum(most, tally.max(axis=1))
        return {
            claim: bool(claim.times <= least[claim.symbol])
            for claim in all_copies(rules)
            if not least[claim.symbol] < claim.times <= most[claim.symbol]
        }

    def _reasoned(self, progress: Progress) -> dict[Claim, bool]:
        """What only the word list makes certain would give the word away."""
        turns = self.position.turns
        # Nearly all that is in or out is found early. The slow steps after that are about places.
        effort = Effort(progress, steps=_STEPS_FOR_EACH_PLACE * self.rules.length)
        facts: dict[int, bool] = {}
        with suppress(Spent):
            for step in reason(self.rules, turns, effort, choose=easiest) if turns else ():
                facts |= {fact.symbol: fact.present for fact in step.facts if fact.place is None}
        return {
            claim: facts[claim.symbol]
            for claim in all_copies(self.rules)
            if claim.symbol in facts and (claim.times == 1 or not facts[claim.symbol])
        }


def _having(codes: Codes, claims: Sequence[Claim], progress: Progress) -> Iterator[Codes]:
    """Yield the codes of which every claim is true, a chunk at a time."""
    for start in range(0, codes.shape[1], CHUNK):
        progress(start / codes.shape[1])
        part = codes[:, start : start + CHUNK]
        for symbol, place, times in claims:
            if place is None:
                holds = (part == symbol).sum(axis=0, dtype=np.uint8) >= times
            else:
                holds = part[place] == symbol
            part = part.compress(holds, axis=1)
        yield part


def _cover(claims: frozenset[Claim], quotas: Sequence[Quota]) -> list[Quota] | None:
    """Find quotas that have each of the claims once between them."""
    if not claims:
        return []
    first = min(claims)
    for quota in quotas:
        if first in quota.claims and claims.issuperset(quota.claims):
            others = _cover(claims.difference(quota.claims), quotas)
            if others is not None:
                return [quota, *others]
    return None
