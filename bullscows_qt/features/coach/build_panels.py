"""The groups and the places become panels of tiles, and a click on a tile edits the entry row."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import TypeAlias

from bullscows_qt.engine.reasoning.claims import Claim, copies
from bullscows_qt.engine.reasoning.quotas import Quota, Source
from bullscows_qt.game.draft import Draft, Edit
from bullscows_qt.rules import Code, Kind
from bullscows_qt.text.advice import Panel, TileChoice
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.language import tr
from bullscows_qt.text.note_wording import ordinal
from bullscows_qt.text.tiles import capitalised, count_word

from .build_steps import BuildStep, RowState

RowEditor: TypeAlias = Callable[[Edit], None]
_MOST_PANELS = 5
_MOST_PLACES = 6


def group_panels(step: BuildStep, edit: RowEditor) -> tuple[Panel, ...]:
    groups = step.builder.tried_groups
    rest = _rest_panel(step, edit) if step.builder.untried else None
    room = _MOST_PANELS - bool(rest)
    panels = [_group_panel(step, group, edit) for group in _worth_showing(step, groups, room)]
    return (*panels, rest) if rest else tuple(panels)


def place_panels(step: BuildStep, to_place: Code, edit: RowEditor) -> tuple[Panel, ...]:
    """A long code shows only the places around a fault, or else around the cursor."""
    length, cells = step.builder.rules.length, step.draft.cells
    barred = {claim for quota in step.builder.bulls if not quota.total for claim in quota.claims}
    faulty = step.objection.to_change if step.objection else ()
    centre = next((claim.place for claim in faulty if claim.place is not None), step.draft.cursor)
    shown = length if length <= _MOST_PLACES else _MOST_PLACES // 2
    first = min(centre // shown * shown, length - shown)
    panels = []
    for place in range(first, first + shown):
        choices = tuple(
            TileChoice(
                symbol,
                cells[place] == symbol,
                partial(edit, partial(_placed, symbol, place, to_place.count(symbol))),
                barred=Claim(symbol, place) in barred,
                faulty=Claim(symbol, place) in faulty,
            )
            for symbol in dict.fromkeys(to_place)
        )
        is_wrong = step.state is RowState.NOT_CHOSEN and cells[place] in step.strangers
        is_wrong |= any(c.place in (place, None) and c.symbol == cells[place] for c in faulty)
        is_judged = cells[place] is not None and bool(is_wrong or faulty or step.example)
        met = not is_wrong if is_judged else None
        panels.append(Panel(ordinal(place), "", choices, met))
    return tuple(panels)


def _worth_showing(step: BuildStep, groups: Sequence[Quota], room: int) -> list[Quota]:
    """Keep the groups that offer most, and let a row that needs attention take the last's place."""
    if len(groups) <= room:
        return list(groups)
    ranked, offered = list[Quota](), set[Claim]()
    while len(ranked) < len(groups):
        others = (group for group in groups if group not in ranked)
        best = max(others, key=lambda g: (g.source is Source.SETTLED, len({*g.claims} - offered)))
        ranked.append(best)
        offered.update(best.claims)
    *fixed, last = sorted(ranked[:room], key=groups.index)
    chosen = copies(step.draft.symbols)
    faulty = set(step.objection.to_change if step.objection else ())
    unseen = faulty.difference(*(group.claims for group in fixed))

    def urgency(group: Quota) -> tuple[bool, bool, bool]:
        is_short = len(group.met_by(chosen)) < group.total
        return bool(group.met_by(unseen)), _is_met(step, group) is False, is_short

    return [*fixed, max([last, *ranked[room:]], key=urgency)]


def _group_panel(step: BuildStep, group: Quota, edit: RowEditor) -> Panel:
    # A second copy needs no count on it when the first stands in the same panel.
    whole = {claim.symbol for claim in group.claims if claim.times == 1}
    each = (_choice(step, group, [claim], edit) for claim in group.claims)
    choices = tuple(c._replace(times=1) if c.symbol in whole else c for c in each)
    if group.source is Source.SETTLED:
        title = tr("All of these") if group.total > 1 else tr("This one")
        return Panel(title, tr("Sure to be in"), choices, _is_met(step, group))
    caption = tr("The rest of row {number}") if group.besides else tr("From row {number}")
    caption = caption.format(number=group.row + 1)
    return Panel(_so_many_of_these(group), caption, choices, _is_met(step, group))


def _rest_panel(step: BuildStep, edit: RowEditor) -> Panel:
    builder, rules, exact = step.builder, step.builder.rules, step.builder.rest
    group = exact or Quota(Source.REST, builder.untried, rules.length)
    by_symbol = {s: list(claims) for s, claims in groupby(group.claims, lambda c: c.symbol)}
    symbols = list(by_symbol)
    title = _so_many_of_these(group) if exact else tr("Any of these")
    if rules.words:
        typed = [claim.symbol for claim in group.met_by(copies(step.draft.symbols))]
        symbols = list(dict.fromkeys(builder.common_letters + typed))
        more = capitalised(tr("{count} more").format(count=count_word(group.total)))
        title = more if exact and builder.tried_groups else tr("Any letters")
        caption = tr("Untried, such as these")
    elif not exact:
        caption = tr("To fill the row")
    elif len(symbols) == rules.symbols:
        caption = tr("Your choice")
    elif rules.kind is Kind.NUMBERS:
        caption = tr("The only digits left")
    else:
        caption = tr("The only colours left")
    if not rules.words and exact and group.total > 1 and len(symbols) < len(group.claims):
        caption = as_sentences(caption, tr("Click again to repeat one."))
    choices = tuple(_choice(step, group, by_symbol[symbol], edit) for symbol in symbols)
    return Panel(title, caption, choices, _is_met(step, group) if exact else None)


def _so_many_of_these(group: Quota) -> str:
    return capitalised(tr("{count} of these").format(count=count_word(group.total)))


def _is_met(step: BuildStep, group: Quota) -> bool | None:
    have = len(group.met_by(copies(step.draft.symbols)))
    if have < group.total and None in step.draft.cells:
        return None
    return have == group.total


def _choice(step: BuildStep, group: Quota, claims: Sequence[Claim], edit: RowEditor) -> TileChoice:
    """One tile may stand for several copies. Each click takes one more, and the last gives back."""
    symbol, chosen = claims[0].symbol, copies(step.draft.symbols)
    taken = [claim for claim in claims if claim in chosen]
    has_room = None in step.draft.cells and len(group.met_by(chosen)) < group.total
    more = len(taken) < len(claims) and (has_room or not taken)
    wanted = claims[len(taken)].times if more else claims[0].times - 1
    rivals = [claim.symbol for claim in group.met_by(chosen)]
    return TileChoice(
        symbol,
        bool(taken),
        partial(edit, partial(_with_copies, symbol, wanted, rivals)),
        (taken or claims[:1])[-1].times,
        faulty=bool(step.objection and any(claim in step.objection.to_change for claim in taken)),
    )


def _with_copies(symbol: int, wanted: int, rivals: Sequence[int], draft: Draft) -> Draft:
    """In a full row the symbol replaces one from its own panel, or else the last."""
    symbols = list(draft.symbols)
    while symbols.count(symbol) > wanted:
        del symbols[max(index for index, each in enumerate(symbols) if each == symbol)]
    while symbols.count(symbol) < wanted:
        if len(symbols) == len(draft.cells):
            others = [index for index, each in enumerate(symbols) if each != symbol]
            del symbols[max(others, key=lambda index: (symbols[index] in rivals, index))]
        symbols.append(symbol)
    return Draft.of(len(draft.cells), tuple(symbols))


def _placed(symbol: int, place: int, most: int, draft: Draft) -> Draft:
    """Put the symbol in the place or take it back. If all its copies are in use, one moves."""
    cells = list(draft.cells)
    if cells[place] == symbol:
        cells[place] = None
        return Draft(tuple(cells), place)
    if cells.count(symbol) >= most:
        cells[cells.index(symbol)] = None
    cells[place] = symbol
    return Draft(tuple(cells), cells.index(None) if None in cells else len(cells))
