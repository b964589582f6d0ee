"""This words each step of building a guess."""

from bullscows_qt.engine.building.telling_apart import Lookalikes
from bullscows_qt.engine.reasoning.claims import copies, placings
from bullscows_qt.engine.reasoning.quotas import Source
from bullscows_qt.game.draft import Draft
from bullscows_qt.rules import Kind, Rules
from bullscows_qt.rules.codes import STRAY
from bullscows_qt.text.advice import Advice, Panel, TileChoice
from bullscows_qt.text.joining import as_sentences, labelled, paragraph
from bullscows_qt.text.language import tr
from bullscows_qt.text.tiles import count_word, in_words, row_badge, tile, tiles
from bullscows_qt.text.wording import score_text

from .build_panels import RowEditor, group_panels, place_panels
from .build_steps import BuildStep, RowState, is_word
from .objection_wording import bulls_needed, named, objection_text
from .phrases import nth


def step_advice(step: BuildStep, edit: RowEditor) -> Advice:
    rules = step.builder.rules
    if step.to_place is None:
        panels = group_panels(step, edit)
        subtitle = {
            Kind.NUMBERS: tr("First the digits, then the places."),
            Kind.COLOURS: tr("First the colours, then the places."),
            Kind.WORDS: tr("First the letters, then the places."),
        }[rules.kind]
    else:
        panels, subtitle = place_panels(step, step.to_place, edit), tr("Now give each its place.")
    title, text = tr("Build a guess"), _text(step)
    return Advice(title, text, subtitle=subtitle, lit=_lit(step), rules=rules, panels=panels)


def lookalikes_advice(rules: Rules, lookalikes: Lookalikes, draft: Draft) -> Advice:
    """The panels show what each score of the typed guess would tell."""
    guess, place = draft.symbols, lookalikes.place
    symbols = [code[place] for code in lookalikes.codes]
    title = tr("One of these goes {place}").format(place=nth(place))
    code = lookalikes.codes[0]
    pattern = f"{tiles(code[:place])} _ {tiles(code[place + 1 :])}".strip()
    panels = [Panel(title, tr("The code is {pattern}").format(pattern=pattern), _shown(symbols))]
    if guess in lookalikes.codes:
        text = tr("This could win. If it does not, it rules out only {symbol}.")
    elif len(guess) < rules.length or (draft.repeated and not rules.repeats):
        text = tr(
            "Trying them one by one can take {count} guesses. Instead, make a guess with several"
            " of them in it. It cannot win, but its score tells them apart."
        )
    elif rules.words and (max(guess) >= STRAY or not rules.words.accepts(rules.write(guess))):
        text = tr("That is not a word that I know.")
    else:
        panels = [
            Panel(score_text(score), tr("would mean"), _shown(left))
            for score, left in sorted(lookalikes.split_by(guess).items())
        ]
        text = tr("This cannot win, but each score leaves so few that it is quicker. Press Guess.")
        if not lookalikes.are_told_apart_by(guess):
            text = tr("Too many would get the same score. Mix {symbols} in another way.")
    text = text.format(
        symbol=tiles(guess[place : place + 1]),
        symbols=tiles(symbols),
        count=count_word(len(symbols)),
    )
    subtitle = tr("Test several with one guess.")
    return Advice(tr("Tell them apart"), text, subtitle=subtitle, rules=rules, panels=(*panels,))


def spoken_news(before: Advice | None, advice: Advice) -> str:
    """Speak a new card whole, and after that only what a key has changed."""
    assert advice.rules
    if before and before.subtitle == advice.subtitle:
        old = {_spoken_panel(panel) for panel in before.panels}
        news = [text for text in map(_spoken_panel, advice.panels) if text not in old]
        news.append("" if advice.text == before.text else advice.text)
    else:
        news = [advice.title, advice.subtitle, *map(_spoken_panel, advice.panels), advice.text]
    return in_words(advice.rules, as_sentences(*news))


def _spoken_panel(panel: Panel) -> str:
    offered = tiles(choice.symbol for choice in panel.choices if not choice.barred)
    state = {True: tr("Done"), False: tr("Not right yet"), None: ""}[panel.met]
    return as_sentences(labelled(panel.title, offered), panel.caption, state)


def _shown(symbols: list[int]) -> tuple[TileChoice, ...]:
    return tuple(TileChoice(symbol, False) for symbol in symbols)


def _text(step: BuildStep) -> str:
    builder, rules, draft = step.builder, step.builder.rules, step.draft
    if objection := step.objection:
        if None not in draft.cells and is_word(rules, draft.symbols) and not objection.clash:
            if rules.hides_own_words:
                return tr("It fits the scores, but it is not on the list.")
            return tr("That fits every row, but it is too rare a word to be the code.")
        return objection_text(rules, objection, None not in draft.cells)
    if step.state is RowState.FITS and not builder.position.turns:
        return tr("That is a fine start. Press Guess.")
    if step.state is RowState.FITS:
        return tr("This fits every row, so it could be the code. Press Guess.")
    if step.state is RowState.REPEATED:
        repeated = tile(draft.cells[draft.repeated[0]] or 0)
        return tr("The code has no repeats, so take out one {symbol}.").format(symbol=repeated)
    if step.state is RowState.NOT_CHOSEN:
        text = tr("You chose {chosen}, which leaves no room for {others}.")
        return text.format(chosen=tiles(step.to_place or ()), others=tiles(step.strangers))
    if step.state is RowState.NO_WORD:
        return tr("That is not a word that I know.")
    if step.state is RowState.SYMBOLS_CHOSEN:
        text = tr("The code could have {symbols}. Now find where they go.")
        return text.format(symbols=tiles(draft.symbols))
    return _symbols_prompt(step) if step.to_place is None else _places_prompt(step)


def _symbols_prompt(step: BuildStep) -> str:
    builder, rules = step.builder, step.builder.rules
    tried = builder.tried_groups
    if not builder.position.turns:
        mix = tr("A mix tells more than one repeated.") if rules.repeats else ""
        return paragraph(tr("There are no clues yet, so start anywhere."), mix)
    if rules.words and not tried:
        return tr("Think of a word that has only new letters.")
    if step.draft.symbols:
        chosen = copies(step.draft.symbols)
        for group in tried:
            if group.source is Source.ROW and (lack := group.total - len(group.met_by(chosen))):
                text = tr("Good so far. Take {count} more from {row}.")
                return text.format(count=count_word(lack), row=row_badge(group.row))
        return tr("Good so far. Go on choosing.")
    how = tr("Click tiles, type, or press ↓.")
    if not tried:
        return how
    if builder.settled:
        return paragraph(tr("Start with what is sure to be in. Reason shows why it is."), how)
    if builder.rest:
        rest = builder.rest.total
        text = tr("The rows account for {count} of the {length}, so the last group gives {rest}.")
        counts = {"count": rules.length - rest, "length": rules.length, "rest": rest}
        return paragraph(text.format(**{k: count_word(n) for k, n in counts.items()}), how)
    return paragraph(tr("Take as many from each row as it has bulls and cows."), how)


def _places_prompt(step: BuildStep) -> str:
    placed, cells = placings(step.draft.cells), step.draft.cells
    bulls = step.builder.bulls
    barred = {c for q in bulls if len(q.met_by(placed)) == q.total for c in q.claims}
    for quota in bulls:
        lack = quota.total - len(quota.met_by(placed))
        options = [
            claim
            for claim in quota.claims
            if claim.symbol in step.unplaced
            and cells[claim.place or 0] is None
            and claim not in barred
        ]
        if lack and options:
            return bulls_needed(quota.row, lack, options)
    if step.builder.rules.words and placed:
        text = tr("Think of a word with {pattern}.")
        if step.unplaced:
            text = tr("Think of a word with {pattern}, and {symbols} somewhere.")
        has_new = cells.count(None) > len(step.unplaced) and not step.builder.rules.repeats
        new = tr("Fill the rest with letters that you have not tried.") if has_new else ""
        return paragraph(text.format(pattern=named(placed), symbols=tiles(step.unplaced)), new)
    crossing = [
        row_badge(quota.row)
        for quota in bulls
        if not quota.total and any(claim.symbol in step.unplaced for claim in quota.claims)
    ]
    if placed or not crossing:
        return paragraph(tr("Good so far.") if placed else "", tr("Choose a tile for each place."))
    text = tr("{row} has no bulls, so its tiles must move. A faded tile cannot go in that place.")
    return text.format(row=crossing[0])


def _lit(step: BuildStep) -> list[tuple[int, int]]:
    """Light the pegs that an objection counts."""
    if not (step.objection and (clash := step.objection.clash)):
        return []
    turns, lit = step.builder.position.turns, []
    for quota, claims in [(clash.quota, clash.got), *((c.quota, c.claims) for c in clash.chain)]:
        if quota.is_a_row:
            guess = turns[quota.row].guess
            pegs = copies(guess) if quota.source is Source.ROW else placings(guess)
            lit += [(quota.row, place) for place, peg in enumerate(pegs) if peg in claims]
    return lit
