"""The game's things, in words."""

import unicodedata
from collections.abc import Sequence

from ...refusals import explain
from ...rules import Kind, Reason, Refusal, Rules, Score, Turn
from ...rules.codes import NO_ZERO
from .language import number, tr


def isolated(text: str) -> str:
    """A player's text, fenced so that a right-to-left script cannot reorder the words around it."""
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def refusal_text(refusal: Refusal) -> str:
    return explain(refusal, tr, number, isolated)


def secret_refusal_text(rules: Rules, refusal: Refusal) -> str:
    """The cause, without any of the symbols."""
    return {
        rules.traits.unknown: tr("That has something in it that this game does not use."),
        Reason.NOT_ONE_TO_NINE: tr("That has something in it that this game does not use."),
        rules.traits.repeated: tr("That has a repeat, and repeats are not allowed."),
        Reason.NOT_IN_LIST: tr("That word is not in the word list."),
    }.get(refusal.reason) or refusal_text(refusal)


def listed(items: Sequence[str]) -> str:
    """“5, 6 and 8”."""
    if len(items) < 2:
        return "".join(items)
    return tr("{most} and {last}").format(most=", ".join(items[:-1]), last=items[-1])


def rows_text(rows: Sequence[int]) -> str:
    return listed([str(row + 1) for row in rows])


def kind_name(kind: Kind) -> str:
    return {Kind.NUMBERS: tr("Numbers"), Kind.COLOURS: tr("Colours"), Kind.WORDS: tr("Words")}[kind]


def list_title(name: str) -> str:
    titles = {
        "de": tr("German"),
        "en": tr("English"),
        "es": tr("Spanish"),
        "fr": tr("French"),
        "pt": tr("Portuguese"),
        "ru": tr("Russian"),
    }
    return titles.get(name) or isolated(name)


def size_name(rules: Rules) -> str:
    return {
        Kind.NUMBERS: tr("{length} digits"),
        Kind.COLOURS: tr("{length} pegs, {colours} colours"),
        Kind.WORDS: tr("{length} letters"),
    }[rules.kind].format(length=rules.length, colours=rules.symbols)


def rules_name(rules: Rules) -> str:
    return notation_name(str(rules))


def notation_name(notation: str) -> str:
    """“Colours 5×8, no repeats”. From the notation alone, since its list may have been removed."""
    notation, _, repeats = notation.partition("+")
    notation, _, words = notation.partition("@")
    kind, _, size = notation.partition(":")
    names = {each.value: kind_name(each) for each in Kind}
    extras = {"repeats": tr("with repeats"), "distinct": tr("no repeats")}
    digits = tr("digits 1–9") if kind == Kind.NUMBERS and "x" in size else ""
    name = f"{names.get(kind, kind)} {size.partition('x')[0] if digits else size.replace('x', '×')}"
    return ", ".join(filter(None, (name.strip(), digits, list_title(words), extras.get(repeats))))


def symbol_name(rules: Rules, symbol: int | None) -> str:
    if symbol is None:
        return tr("empty")
    if rules.kind is not Kind.COLOURS:
        return rules.alphabet[symbol]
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
    """Symbol by symbol, so that 1234 is not read as a thousand and something."""
    names = [symbol_name(rules, symbol) for symbol in code]
    return (" " if all(len(name) == 1 for name in names) else ", ").join(names)


def score_lines(score: Score) -> tuple[str, str]:
    return tr("%n bull(s)", None, score.bulls), tr("%n cow(s)", None, score.cows)


def score_text(score: Score) -> str:
    return ", ".join(score_lines(score))


def time_text(seconds: float) -> str:
    """As a clock shows it: 1:05, or 1:02:05."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def spoken_turn(rules: Rules, turn: Turn) -> str:
    return f"{spoken_code(rules, turn.guess)}: {score_text(turn.score)}"


def code_description(rules: Rules) -> str:
    """What a code is, to follow a verb: “4 different digits”."""
    if rules.alphabet == NO_ZERO:
        repeating = tr("{length} digits from 1 to 9, which may repeat")
        text = repeating if rules.repeats else tr("{length} different digits from 1 to 9")
        return text.format(length=rules.length)
    return {
        (Kind.NUMBERS, False): tr("{length} different digits"),
        (Kind.NUMBERS, True): tr("{length} digits, which may repeat"),
        (Kind.COLOURS, False): tr("{length} pegs of different colours"),
        (Kind.COLOURS, True): tr("{length} pegs, which may repeat"),
        (Kind.WORDS, False): tr("a word of {length} different letters"),
        (Kind.WORDS, True): tr("a word of {length} letters, which may repeat"),
    }[rules.kind, rules.repeats].format(length=rules.length)
