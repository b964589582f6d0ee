"""A step that adds and subtracts rows is told in groups: "one of these, two of those"."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bullscows_qt.engine.reasoning.claims import Claim
from bullscows_qt.engine.reasoning.steps import Pattern, Share, Step
from bullscows_qt.rules import Score, Turn
from bullscows_qt.text.joining import alternatives, listed
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.tiles import count_word, row_badge

from .phrases import animals, statement, things


def group_lines(turns: Sequence[Turn], step: Step) -> list[str]:
    """Say what each row holds, and then what is left when some are set against the others."""
    shares = sorted(step.added + step.taken, key=lambda share: (not share.derived, share.row or 0))
    rows = [share for share in shares if not share.is_the_code]
    played = {symbol for s in rows if s.row is not None for symbol in turns[s.row].guess}
    # Where the rest of the code is out in any case, what was out before does not matter.
    all_matters = any(share.is_the_code for share in step.added) and bool(step.found or step.left)
    out = [claim for claim in step.given_false if all_matters or claim.symbol in played]
    lines = [tr("We know that {facts}.").format(facts=statement((), out))] if out else []
    return [*lines, *(_share_line(turns, step, share) for share in rows), *_what_is_left(step)]


def one_of_these(share: Share) -> str:
    text = tr_n("{count} of {symbols} is in", "{count} of {symbols} are in", share.total)
    return text.format(count=count_word(share.total), symbols=things(share.claims, share.derived))


def _share_line(turns: Sequence[Turn], step: Step, share: Share) -> str:
    if share.row is None:
        return tr("We know that {facts}.").format(facts=one_of_these(share))
    guess, score = turns[share.row]
    in_row = sorted(share.claims, key=lambda claim: guess.index(claim.symbol))
    text = {
        (False, False): tr("{row} has {score}, so the code has {count} of {symbols}."),
        (False, True): tr(
            "{row} has {score}. So besides {found}, the code has {count} of {symbols}."
        ),
        (True, False): tr("{row} has {score}."),
        (True, True): tr("{row} has {score}, counting {found}."),
    }[step.of_bulls, bool(share.besides)]
    return text.format(
        row=row_badge(share.row),
        score=animals(Score(score.bulls, 0) if step.of_bulls else score),
        found=things(share.besides),
        count=count_word(share.total),
        symbols=things(in_row),
    )


def _what_is_left(step: Step) -> list[str]:
    ahead, behind = (
        Counter(c for s in side for c in s.claims) for side in (step.added, step.taken)
    )
    gains, losses = ahead - behind, behind - ahead
    lead = _total(step.added) - _total(step.taken)
    code = next((share for share in step.added + step.taken if share.is_the_code), None)
    if len(step.added) == 1 and not losses:
        return _inside(step, step.added[0], step.taken, list(gains))
    if len(step.taken) == 1 and not gains:
        return _inside(step, step.taken[0], step.added, list(losses))
    if code and step.pattern is Pattern.ADDS_UP and lead > 0 and step.found:
        text = tr("That is {count} too many, and only {symbols} can have been counted again.")
        twice = text.format(count=count_word(lead), symbols=things(list(gains)))
        needed = [_why_needed(step)] * (lead < gains.total())
        return [_places_filled(code, step.added), twice, *needed]
    if code and step.pattern is Pattern.FALLS_SHORT and lead == gains.total():
        text = tr("Only {symbols} can fill the rest, and only if nothing was counted twice.")
        if not gains:
            text = tr("Nothing else is left, so nothing can have been counted twice.")
        return [_places_filled(code, step.taken), text.format(symbols=things(list(gains)))]
    return _weighed(step, code, gains, losses, lead)


def _inside(step: Step, outer: Share, inner: Sequence[Share], rest: list[Claim]) -> list[str]:
    """The inner shares lie within the outer one, and the rest of it has what they leave."""
    left = outer.total - _total(inner)
    symbols = things(rest, each_once=outer.row is None)
    if step.of_bulls:
        text = tr("They differ only in {symbols}.")
    elif outer.is_the_code and (step.left or not left):
        return [_places_filled(outer, inner)]
    elif step.left:
        return [tr("Take the one from the other.")]
    else:
        text = tr("That leaves {count} for {symbols}.")
    line = text.format(count=count_word(left), symbols=symbols)
    return [_places_filled(outer, inner), line] if outer.is_the_code else [line]


def _weighed(
    step: Step, code: Share | None, gains: Counter[Claim], losses: Counter[Claim], lead: int
) -> list[str]:
    """The two sides overlap, so what they share is crossed off."""
    lines, is_tight = [], lead == gains.total()
    if len(step.added + step.taken) > 2 or code:
        text = tr("That is {count} for {these}, against {other} for {those}.")
        lines.append(
            text.format(
                these=_names(step.added),
                count=count_word(_total(step.added)),
                those=_names(step.taken),
                other=count_word(_total(step.taken)),
            )
        )
    if lead < 0 or not gains:
        gains, losses, lead = losses, gains, -lead
    text = tr("Leave out what both have. Then {these} must score {count} more than {those}.")
    if not losses:
        text = tr("Leave out what both have. Then {these} must score {count}.")
    elif not lead:
        text = tr("Leave out what both have. Then {these} must score as much as {those}.")
    these, those = (things(side, bool(code)) for side in (gains, losses))
    lines.append(text.format(these=these, those=those, count=count_word(lead)))
    weights = gains + losses
    for weight in sorted(set(weights.values()) - {1}):
        heavy = _any_of(claim for claim in weights if weights[claim] == weight)
        text = tr("Here {symbols} would score {count}, not one.")
        lines.append(text.format(symbols=heavy, count=count_word(weight)))
    return [*lines, tr("There is only one way to do that.") if is_tight else _why_needed(step)]


def _why_needed(step: Step) -> str:
    if step.found:
        return tr("That cannot be done without {symbols}.").format(symbols=_any_of(step.found))
    return tr("That cannot be done with {symbols}.").format(symbols=_any_of(step.ruled_out))


def _any_of(claims: Iterable[Claim]) -> str:
    return alternatives(list(dict.fromkeys(things([claim]) for claim in claims)))


def _places_filled(code: Share, shares: Sequence[Share]) -> str:
    count = _total(shares) + len(code.besides)
    text = tr("That makes {count}, and the code has {length}.")
    if code.besides:
        text = tr("With {found}, that makes {count}, and the code has {length}.")
    length = count_word(code.total + len(code.besides))
    return text.format(found=things(code.besides), count=count_word(count), length=length)


def _names(shares: Sequence[Share]) -> str:
    def name(share: Share) -> str:
        if share.row is not None:
            return row_badge(share.row)
        if share.derived:
            return tr("the group")
        text = tr("the whole code besides {found}") if share.besides else tr("the whole code")
        return text.format(found=things(share.besides))

    return listed([name(share) for share in shares])


def _total(shares: Sequence[Share]) -> int:
    return sum(share.total for share in shares)
