"""The game's rules, codes and scores are put into words here."""

import unicodedata
from collections.abc import Sequence

from ..rules import Kind, Reason, Refusal, Rules, Score, Turn
from ..rules.codes import NO_ZERO
from ..word_lists.list_text import CARRIED
from ..word_lists.lists import OWN_WORDS, WordList
from .joining import labelled, listed, paragraph, with_commas
from .language import tr, tr_n
from .refusals import explain


def isolated(text: str) -> str:
    """Fence a player's text, so that a right-to-left script cannot reorder the words around it."""
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def refusal_text(refusal: Refusal) -> str:
    return explain(refusal, isolated)


def entry_refusal_text(rules: Rules, refusal: Refusal) -> str:
    """Add the way forward, where the list or its alphabet may be strange to the player."""
    if rules.words and refusal.reason is Reason.NOT_IN_LIST:
        return _unknown_word_text(rules.words, refusal)
    advice = _layout_advice(rules, refusal)
    return paragraph(refusal_text(refusal), advice)


def secret_refusal_text(rules: Rules, refusal: Refusal) -> str:
    """Give the cause, without any of the symbols."""
    cause = {
        rules.traits.unknown: tr("That has something in it that this game does not use."),
        Reason.NOT_ONE_TO_NINE: tr("That has something in it that this game does not use."),
        rules.traits.repeated: tr("That has a repeat, and repeats are not allowed."),
        Reason.NOT_IN_LIST: paragraph(
            tr("That word is not in the word list."), tr("Check the spelling.")
        ),
    }.get(refusal.reason) or refusal_text(refusal)
    return paragraph(cause, _layout_advice(rules, refusal))


def _unknown_word_text(words: WordList, refusal: Refusal) -> str:
    word, check = isolated(str(refusal.details["text"])), tr("Check the spelling.")
    if words.imported and words.guesses == OWN_WORDS:
        only_own = tr("Only this list's own words can be played.")
        return paragraph(refusal_text(refusal), only_own)
    if words.takes_any_letters(len(str(refusal.details["text"]))):
        return paragraph(tr("That has something in it that this game does not use."), check)
    return paragraph(tr("{text} is not in the game's dictionary.").format(text=word), check)


def _layout_advice(rules: Rules, refusal: Refusal) -> str:
    """Advise after a letter of another alphabet, or after any key if the list's is not Latin."""
    foreign = str(refusal.details.get("text", "")).isalpha() or "E" not in rules.alphabet
    # Enter follows a word of which every letter was refused.
    none_taken = refusal.reason is Reason.WRONG_LETTER_COUNT and not refusal.details["got"]
    if (refusal.reason is Reason.NOT_A_LETTER or none_taken) and foreign:
        return tr("Click the letters, or change your keyboard's language.")
    return ""


def rows_text(rows: Sequence[int]) -> str:
    return listed([str(row + 1) for row in rows])


def kind_name(kind: Kind) -> str:
    return {Kind.NUMBERS: tr("Numbers"), Kind.COLOURS: tr("Colours"), Kind.WORDS: tr("Words")}[kind]


def list_title(name: str) -> str:
    return {
        "de": tr("German"),
        "en": tr("English"),
        "es": tr("Spanish"),
        "fr": tr("French"),
        "pt": tr("Portuguese"),
        "ru": tr("Russian"),
        CARRIED: tr("Shared words"),
    }.get(name) or isolated(name)


def size_name(rules: Rules) -> str:
    if rules.kind is Kind.NUMBERS:
        return tr_n("{n} digit", "{n} digits", rules.length)
    if rules.kind is Kind.WORDS:
        return tr_n("{n} letter", "{n} letters", rules.length)
    pegs = tr_n("{n} peg", "{n} pegs", rules.length)
    return with_commas((pegs, tr_n("{n} colour", "{n} colours", rules.symbols)))


def whole_list_name(rules: Rules) -> str:
    assert rules.words
    return tr_n(
        "The whole list: {n} word", "The whole list: {n} words", len(rules.words.all_secrets)
    )


def rules_name(rules: Rules) -> str:
    return notation_name(str(rules), rules.words.title if rules.words else "")


def notation_name(notation: str, title: str = "") -> str:
    """Name rules from their notation alone, since their word list may have been removed."""
    notation, _, repeats = notation.partition("+")
    notation, _, words = notation.partition("@")
    kind, _, size = notation.partition(":")
    names = {each.value: kind_name(each) for each in Kind}
    extras = {"repeats": tr("with repeats"), "distinct": tr("no repeats")}
    digits = tr("digits 1–9") if kind == Kind.NUMBERS and "x" in size else ""
    name = f"{names.get(kind, kind)} {size.partition('x')[0] if digits else size.replace('x', '×')}"
    return with_commas(
        (name.strip(), digits, list_title(words and (title or words)), extras.get(repeats, ""))
    )


def symbol_name(rules: Rules, symbol: int | None) -> str:
    if symbol is None:
        return tr("empty")
    if rules.kind is not Kind.COLOURS:
        return rules.character(symbol)
    return (
        tr("red dot"),
        tr("yellow triangle"),
        tr("green square"),
        tr("blue diamond"),
        tr("purple star"),
        tr("white cross"),
        tr("orange heart"),
        tr("cyan drop"),
        tr("magenta hourglass"),
        tr("black moon"),
    )[symbol]


def spoken_code(rules: Rules, code: Sequence[int | None]) -> str:
    """Spell a code out, so that 1234 is not read as a thousand and something."""
    return spelled([symbol_name(rules, symbol) for symbol in code])


def spelled(names: Sequence[str]) -> str:
    return " ".join(names) if all(len(name) == 1 for name in names) else with_commas(names)


def score_text(score: Score) -> str:
    bulls, cows = _score_parts(score)
    return tr("{bulls}, {cows}").format(bulls=bulls, cows=cows)


def score_meaning(kind: Kind) -> tuple[str, str, str]:
    """Say what a bull is, what a cow is, and what a score leaves untold."""
    return {
        Kind.NUMBERS: (
            tr("Bull: right digit, right place."),
            tr("Cow: right digit, wrong place."),
            tr("A score says how many digits are right, not which ones."),
        ),
        Kind.COLOURS: (
            tr("Bull: right peg, right place."),
            tr("Cow: right peg, wrong place."),
            tr("A score says how many pegs are right, not which ones."),
        ),
        Kind.WORDS: (
            tr("Bull: right letter, right place."),
            tr("Cow: right letter, wrong place."),
            tr("A score says how many letters are right, not which ones."),
        ),
    }[kind]


def short_score(score: Score) -> str:
    """This is empty unless the language writes a score as one word, as Chinese does: 1A2B."""
    text = score_text(score)
    return text if len(text.split()) == 1 else ""


def score_lines(score: Score) -> tuple[str, ...]:
    if short := short_score(score):
        return (short,)
    bulls, cows = _score_parts(score)
    return bulls, tr("? cows") if score.bulls_only else cows


def _score_parts(score: Score) -> tuple[str, str]:
    cows = tr("cows not told") if score.bulls_only else cows_text(score.cows)
    return bulls_text(score.bulls), cows


def bulls_text(count: int) -> str:
    return tr_n("{n} bull", "{n} bulls", count)


def cows_text(count: int) -> str:
    return tr_n("{n} cow", "{n} cows", count)


def time_text(seconds: float) -> str:
    """Write a duration as a clock shows it: 1:05, or 1:02:05."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def spoken_turn(rules: Rules, turn: Turn) -> str:
    return labelled(spoken_code(rules, turn.guess), score_text(turn.score))


def secret_description(rules: Rules, listed: bool) -> str:
    """Say what a person is to hide. With `listed`, it must be one of the list's own words."""
    if not listed:
        return code_description(rules)
    return tr_n(
        "a word of {n} letter from the list", "a word of {n} letters from the list", rules.length
    )


def code_description(rules: Rules) -> str:
    """Say what a code is, to follow a verb: “4 different digits”."""
    if rules.alphabet == NO_ZERO and rules.repeats:
        return tr_n(
            "{n} digit from 1 to 9, which may repeat",
            "{n} digits from 1 to 9, which may repeat",
            rules.length,
        )
    if rules.alphabet == NO_ZERO:
        return tr_n(
            "{n} different digit from 1 to 9", "{n} different digits from 1 to 9", rules.length
        )
    return {
        (Kind.NUMBERS, False): tr_n("{n} different digit", "{n} different digits", rules.length),
        (Kind.NUMBERS, True): tr_n(
            "{n} digit, which may repeat", "{n} digits, which may repeat", rules.length
        ),
        (Kind.COLOURS, False): tr_n(
            "{n} peg of its own colour", "{n} pegs of different colours", rules.length
        ),
        (Kind.COLOURS, True): tr_n(
            "{n} peg, which may repeat", "{n} pegs, which may repeat", rules.length
        ),
        (Kind.WORDS, False): tr_n(
            "a word of {n} different letter", "a word of {n} different letters", rules.length
        ),
        (Kind.WORDS, True): tr_n(
            "a word of {n} letter, which may repeat",
            "a word of {n} letters, which may repeat",
            rules.length,
        ),
    }[rules.kind, rules.repeats]
