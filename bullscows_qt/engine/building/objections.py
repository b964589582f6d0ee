"""This follows a choice through the quotas, to the one that it breaks."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from bullscows_qt.rules import Rules

from ..reasoning.claims import Claim, all_copies
from ..reasoning.quotas import Quota, Source


class Forced(NamedTuple):
    """A quota makes these claims true because it needs them, or false because it is full."""

    quota: Quota
    claims: tuple[Claim, ...]
    true: bool


class Clash(NamedTuple):
    """The quota would have `got` of its claims: more than it allows, or at best too few."""

    quota: Quota
    got: tuple[Claim, ...]
    chain: tuple[Forced, ...]
    """These lead from the choice to the clash. What goes without saying is left out."""


class _Cause(NamedTuple):
    quota: Quota | None
    """It is None for what was chosen or known, and for what goes without saying."""
    needs: tuple[Claim, ...] = ()


def find_clash(
    rules: Rules, quotas: Sequence[Quota], chosen: Sequence[Claim], known: Mapping[Claim, bool]
) -> Clash | None:
    """Find the clash that comes soonest, if one comes without trying out any other choice."""
    given = {**known, **dict.fromkeys(chosen, True)}
    is_full = sum(claim.place is None for claim in chosen) == rules.length
    if is_full and any(quota.source is Source.BULLS for quota in quotas):
        # Whoever is placing symbols need not hear of those that were not chosen.
        given = dict.fromkeys(all_copies(rules), False) | given
    absent = {claim.symbol for claim, true in given.items() if not true and claim.times == 1}
    quotas = [
        quota._replace(claims=tuple(c for c in quota.claims if c.symbol not in absent))
        if quota.source is Source.BULLS
        else quota
        for quota in quotas
    ]
    return _Follower(rules, quotas, given).clash()


def sentences_in(chain: Sequence[Forced]) -> list[list[Forced]]:
    """The places that several rows rule out, one after another, are told together."""

    def key(step: Forced) -> object:
        return None if step.quota.source is Source.BULLS and not step.true else step

    return [list(steps) for _, steps in groupby(chain, key)]


class _Follower:
    """It draws consequences a round at a time, and remembers the cause of each."""

    def __init__(self, rules: Rules, quotas: Sequence[Quota], given: Mapping[Claim, bool]) -> None:
        self._rules, self._copies = rules, all_copies(rules)
        self._quotas = [*quotas, Quota(Source.LENGTH, self._copies, rules.length)]
        self._of_places = any(quota.source is Source.BULLS for quota in quotas)
        if self._of_places:
            self._quotas += [
                Quota(Source.PLACE, tuple(Claim(s, place) for s in range(rules.symbols)), 1)
                for place in range(rules.length)
            ]
        self._truth: dict[Claim, bool] = dict(given)
        self._causes = dict.fromkeys(given, _Cause(None))
        for claim, true in given.items():
            self._learn_copies(claim, true)

    def clash(self) -> Clash | None:
        while True:
            if clashes := list(self._clashes()):
                return min(clashes, key=lambda clash: len(clash.chain))
            before = len(self._truth)
            found = list(self._consequences())
            for claims, true, cause in [each for each in found if not each[2].quota] or found:
                for claim in claims:
                    self._learn(claim, true, cause)
            if len(self._truth) == before:
                return None

    def _learn(self, claim: Claim, true: bool, cause: _Cause) -> None:
        if claim not in self._truth:
            self._truth[claim], self._causes[claim] = true, cause
            self._learn_copies(claim, true)

    def _learn_copies(self, claim: Claim, true: bool) -> None:
        symbol, place, times = claim
        if true and (place is not None or times > 1):
            self._learn(Claim(symbol, None, max(1, times - 1)), True, _Cause(None, (claim,)))
        elif not true and place is None and self._rules.repeats and times < self._rules.length:
            self._learn(Claim(symbol, None, times + 1), False, _Cause(None, (claim,)))

    def _that_are(self, true: bool | None, claims: Sequence[Claim]) -> tuple[Claim, ...]:
        return tuple(claim for claim in claims if self._truth.get(claim) is true)

    def _limits(self) -> Iterator[tuple[Quota, bool, tuple[Claim, ...]]]:
        """Yield each quota as a most (True) and as a least, with the claims that it rests on."""
        for quota in self._quotas:
            yield quota, True, ()
            yield quota, False, ()
        for symbol in range(self._rules.symbols if self._of_places else 0):
            own = [claim for claim in self._copies if claim.symbol == symbol]
            places = tuple(Claim(symbol, place) for place in range(self._rules.length))
            present, absent = self._that_are(True, own), self._that_are(False, own)
            yield Quota(Source.SYMBOL, places, len(own) - len(absent)), True, absent[:1]
            yield Quota(Source.SYMBOL, places, len(present)), False, present[-1:]

    def _clashes(self) -> Iterator[Clash]:
        for quota, is_most, needs in self._limits():
            yes, no = self._that_are(True, quota.claims), self._that_are(False, quota.claims)
            if is_most and len(yes) > quota.total:
                yield Clash(quota, yes, self._chain(needs + yes))
            elif not is_most and len(quota.claims) - len(no) < quota.total:
                got = tuple(claim for claim in quota.claims if claim not in no)
                yield Clash(quota, got, self._chain(needs + no))
        present = self._that_are(True, self._copies)
        for quota in self._quotas:
            if quota.source in (Source.ROW, Source.REST):
                others = tuple(claim for claim in present if claim not in quota.claims)
                if len(others) + quota.total > self._rules.length:
                    yield Clash(quota, quota.met_by(present), self._chain(others))

    def _consequences(self) -> Iterator[tuple[tuple[Claim, ...], bool, _Cause]]:
        for quota, is_most, needs in self._limits():
            if unsettled := self._that_are(None, quota.claims):
                settled = self._that_are(is_most, quota.claims)
                if (len(settled) if is_most else len(quota.claims) - len(settled)) == quota.total:
                    is_plain = is_most and quota.source in (Source.PLACE, Source.SYMBOL)
                    cause = _Cause(None if is_plain else quota, needs + settled)
                    yield unsettled, not is_most, cause

    def _chain(self, claims: Sequence[Claim]) -> tuple[Forced, ...]:
        needed, waiting = set(), list(claims)
        while waiting:
            if (claim := waiting.pop()) not in needed:
                needed.add(claim)
                waiting += self._causes[claim].needs
        steps: dict[tuple[Quota, bool], list[Claim]] = {}
        for claim, cause in self._causes.items():
            if claim in needed and cause.quota:
                steps.setdefault((cause.quota, self._truth[claim]), []).append(claim)
        return tuple(Forced(q, tuple(found), true) for (q, true), found in steps.items())
