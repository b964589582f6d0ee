"""The sentence for each refusal, shared by the window and the command line."""

from collections.abc import Callable

from .rules import Reason, Refusal

_LONGEST_QUOTE = 60


def QT_TR_NOOP(text: str) -> str:
    """Marks a sentence for Qt's `lupdate` without loading Qt."""
    return text


_SENTENCES = {
    Reason.BAD_RULES: QT_TR_NOOP(
        "“{text}” is not a set of rules. Try numbers, numbers:5, colours or colours:5x8."
    ),
    Reason.BAD_LENGTH: QT_TR_NOOP("This kind of code has {least} to {most} places, not {got}."),
    Reason.BAD_COLOUR_COUNT: QT_TR_NOOP("A game has {least} to {most} colours, not {got}."),
    Reason.TOO_FEW_SYMBOLS: QT_TR_NOOP(
        "{symbols} colours cannot fill {length} places without repeats."
    ),
    Reason.TOO_MANY_CODES: QT_TR_NOOP("These rules give {count} codes; the most is {most}."),
    Reason.BAD_TURN: QT_TR_NOOP("“{text}” is not a turn. Write GUESS=BULLS,COWS, as in 1234=1,2."),
    Reason.NOT_A_DIGIT: QT_TR_NOOP("“{text}” is not a digit. Use 0 to 9."),
    Reason.NOT_A_COLOUR: QT_TR_NOOP("“{text}” is not a colour in this game. Use {alphabet}."),
    Reason.WRONG_DIGIT_COUNT: QT_TR_NOOP("A code needs {length} digits; this has {got}."),
    Reason.WRONG_PEG_COUNT: QT_TR_NOOP("A code needs {length} pegs; this has {got}."),
    Reason.REPEATED_DIGIT: QT_TR_NOOP("{text} is repeated. Every digit must be different."),
    Reason.REPEATED_COLOUR: QT_TR_NOOP("{text} is repeated. Every colour must be different."),
    Reason.SCORE_TOO_HIGH: QT_TR_NOOP("Bulls and cows cannot add up to more than {length}."),
    Reason.LONE_COW: QT_TR_NOOP(
        "A score of {bulls},{cows} cannot occur: when all the rest are bulls, "
        "a cow has no other place to go."
    ),
    Reason.ALREADY_PLAYED: QT_TR_NOOP("That was already played, as guess {number}."),
    Reason.GAME_OVER: QT_TR_NOOP("This game is over."),
    Reason.NO_CODE_FITS: QT_TR_NOOP("No code fits all of these scores."),
    Reason.NOT_AN_ID: QT_TR_NOOP("That is not a game ID. One looks like BC1-XXXX-XXXX-XXXX."),
    Reason.MISTYPED_ID: QT_TR_NOOP("That game ID is mistyped or cut short. Check each character."),
    Reason.NEWER_ID: QT_TR_NOOP(
        "That game ID is from a newer release. Update the game to play it."
    ),
    Reason.NEWER_STORE: QT_TR_NOOP(
        "Your saved games are from a newer release, so they were left untouched."
    ),
}


def explain(
    refusal: Refusal,
    translate: Callable[[str], str] = str,
    number: Callable[[int], str] = "{:,}".format,
) -> str:
    """One line that names the cause."""
    details = {
        name: number(value) if isinstance(value, int) else _quotable(str(value))
        for name, value in refusal.details.items()
    }
    return translate(_SENTENCES[refusal.reason]).format(**details)


def _quotable(text: str) -> str:
    """Bad input can be long or hold control characters; a refusal is one short line."""
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
