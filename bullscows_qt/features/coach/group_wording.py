"""A step that adds and subtracts rows is told in groups: "one of these, two of those"."""

from collections import Counter
from collections.abc import Sequence

from bullscows_qt.engine.reasoning.claims import Claim
from bullscows_qt.engine.reasoning.quotas import Quota, Source
from bullscows_qt.engine.reasoning.steps import Pattern, Step
from bullscows_qt.rules import Turn
from bullscows_qt.text.joining import listed, listed_by, paragraph
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.tiles import count_word, row_badge

from .phrases import animals, any_of, statement, things


def group_lines(turns: Sequence[Turn], step: Step) -> list[str]:
    """Say what each row holds, and then what is left when some are set against the others."""
    quotas = sorted(step.added + step.taken, key=lambda quota: quota.row)
    rows = [quota for quota in quotas if not quota.is_the_code]
    played = {symbol for s in rows if s.is_a_row for symbol in turns[s.row].guess}
    # Where the rest of the code is out in any case, what was out before does not matter.
    all_matters = any(quota.is_the_code for quota in step.added) and bool(step.found or step.left)
    out = [claim for claim in step.given_false if all_matters or claim.symbol in played]
    if step.pattern is Pattern.COMPARE and rows[0].besides == rows[1].besides:
        return _swapped(turns, step, out)
    lines = [_quota_line(turns, step, quota) for quota in rows]
    return [*we_know(step.given_true, out), *lines, *_what_is_left(step)]


def we_know(true: Sequence[Claim], false: Sequence[Claim]) -> list[str]:
    facts = statement(true, false)
    return [tr("We know that {facts}.").format(facts=facts)] if facts else []


def one_of_these(quota: Quota) -> str:
    text = tr_n("{count} of {symbols} is in", "{count} of {symbols} are in", quota.total)
    return text.format(count=count_word(quota.total), symbols=things(quota.claims, each_once=True))


def _swapped(turns: Sequence[Turn], step: Step, out: Sequence[Claim]) -> list[str]:
    """Two rows are compared by the tiles in which they differ."""
    (new,), (old,) = step.added, step.taken
    scores, own = [], []
    for row, one, other in sorted(((old.row, old, new), (new.row, new, old))):
        guess, score = turns[row]
        earned = animals(score, step.of_bulls)
        scores.append(tr("{row} has {score}.").format(row=row_badge(row), score=earned))
        alone = [claim for claim in one.claims if claim not in other.claims]
        alone.sort(key=lambda claim: guess.index(claim.symbol))
        text = tr("only {row} has {symbols}")
        own += [text.format(row=row_badge(row), symbols=things(alone))] * bool(alone)
    both = things(
        claim for claim in (*new.besides, *new.claims) if claim in old.besides + old.claims
    )
    differ = tr("Both have {symbols}, but {facts}.") if both else tr("Now {facts}.")
    differ = differ.format(symbols=both, facts=listed_by(tr("{most}, and {last}"), own))
    gains = [claim for claim in new.claims if claim not in old.claims]
    why = tr("Yet they score the same.")
    if gains and len(gains) == new.total - old.total:
        why = tr("{row} scores {count} more, and only {symbols} can earn that.")
    elif new.total > old.total:
        why = tr("{row} scores {count} more, and cannot do that without {symbols}.")
        gains = list(step.found) or gains
    elif new.total < old.total:
        why = tr("Yet {row} scores only {count} less.")
    why = why.format(
        row=row_badge(new.row), count=count_word(abs(new.total - old.total)), symbols=things(gains)
    )
    lost = any_of(step.ruled_out) if step.found and not step.of_bulls else ""
    idle = [tr("Had {symbols} scored too, the gap would be smaller.").format(symbols=lost)]
    return [paragraph(*scores), *we_know((), out), differ, why, *idle * bool(lost)]


def _quota_line(turns: Sequence[Turn], step: Step, quota: Quota) -> str:
    if not quota.is_a_row:
        return tr("We know that {facts}.").format(facts=one_of_these(quota))
    guess, score = turns[quota.row]
    in_row = sorted(quota.claims, key=lambda claim: guess.index(claim.symbol))
    text = {
        (False, False): tr("{row} has {score}, so the code has {count} of {symbols}."),
        (False, True): tr(
            "{row} has {score}. So besides {found}, the code has {count} of {symbols}."
        ),
        (True, False): tr("{row} has {score}."),
        (True, True): tr("{row} has {score}, counting {found}."),
    }[step.of_bulls, bool(quota.besides)]
    return text.format(
        row=row_badge(quota.row),
        score=animals(score, step.of_bulls),
        found=things(quota.besides),
        count=count_word(quota.total),
        symbols=things(in_row),
    )


def _what_is_left(step: Step) -> list[str]:
    ahead, behind = (
        Counter(c for s in side for c in s.claims) for side in (step.added, step.taken)
    )
    gains, losses = ahead - behind, behind - ahead
    lead = _total(step.added) - _total(step.taken)
    code = next((quota for quota in step.added + step.taken if quota.is_the_code), None)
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
    return _weighed(step, gains, losses)


def _inside(step: Step, outer: Quota, inner: Sequence[Quota], rest: list[Claim]) -> list[str]:
    """The inner quotas lie within the outer one, and the rest of it has what they leave."""
    left = outer.total - _total(inner)
    lines = [_places_filled(outer, inner)] * outer.is_the_code
    if outer.is_the_code and not left:
        return lines
    text = tr("That leaves {count} for {symbols}.")
    if step.of_bulls:
        text = tr("They differ only in {symbols}.")
    elif step.left or left == len(rest):
        text = tr("For the other {count}, there is nothing left but {symbols}.")
    symbols = things(rest, each_once=not outer.is_a_row)
    return [*lines, text.format(count=count_word(left), symbols=symbols)]


def _weighed(step: Step, gains: Counter[Claim], losses: Counter[Claim]) -> list[str]:
    """The two sides overlap, so what one has limits what the other can earn there."""
    ahead, behind = _total(step.added), _total(step.taken)
    spare = gains.total() - ahead + behind
    lines = [tr("For {these}, that makes {count}.")] * (len(step.added) > 1)
    if step.found:
        lines += [
            tr("{shared} can earn at most {other} of that, because of {those}."),
            tr("That leaves at least {rest} for {symbols}."),
        ]
    else:
        lines += [tr("At most {most} of that can come from {symbols}.")] * bool(gains)
        lines += [
            tr("The rest must come from {shared}, which {those} has too."),
            tr("With only {other} there in all, at most {spare} can come from any other tile."),
        ]
    values = {
        "count": ahead,
        "other": behind,
        "rest": max(0, ahead - behind),
        "most": gains.total(),
        "spare": spare,
    }
    words = {name: count_word(value) for name, value in values.items()}
    each_once = any(quota.is_the_code for quota in step.added)
    shared = Counter(claim for quota in step.added for claim in quota.claims)
    names = {
        "these": _names(step.added),
        "those": _names(step.taken),
        "shared": things(shared - gains, each_once),
    }
    lines = [line.format(symbols=things(gains, each_once), **names, **words) for line in lines]
    weights = gains if step.found else Counter({c: losses[c] for c in step.ruled_out})
    for weight in sorted(set(weights.values()) - {0, 1}):
        heavy = any_of(claim for claim in weights if weights[claim] == weight)
        text = tr("{symbols} would be counted more than once, and so earn {count}.")
        lines.append(text.format(symbols=heavy, count=count_word(weight)))
    if step.found and spare:
        lines.append(_why_needed(step))
    elif step.found and step.ruled_out:
        lines.append(
            tr("That is only just enough, and leaves nothing else for {those}.").format(**names)
        )
    return lines


def _why_needed(step: Step) -> str:
    if step.found:
        return tr("That cannot be done without {symbols}.").format(symbols=any_of(step.found))
    return tr("That cannot be done with {symbols}.").format(symbols=any_of(step.ruled_out))


def _places_filled(code: Quota, quotas: Sequence[Quota]) -> str:
    count = _total(quotas) + len(code.besides)
    text = tr("That makes {count} of the {length} in the code.")
    if count > code.total + len(code.besides):
        text = tr("That makes {count}, but the code has only {length}.")
    if code.besides:
        text = paragraph(tr("Add {found}."), text)
    length = count_word(code.total + len(code.besides))
    return text.format(found=things(code.besides), count=count_word(count), length=length)


def _names(quotas: Sequence[Quota]) -> str:
    def name(quota: Quota) -> str:
        if quota.is_a_row:
            return row_badge(quota.row)
        if quota.source is Source.REST:
            return tr("the group")
        text = tr("the whole code besides {found}") if quota.besides else tr("the whole code")
        return text.format(found=things(quota.besides))

    return listed([name(quota) for quota in quotas])


def _total(quotas: Sequence[Quota]) -> int:
    return sum(quota.total for quota in quotas)
