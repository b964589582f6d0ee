"""Each refusal has one sentence, which the window and the command line share."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from ..rules import Reason, Refusal
from .language import number, tr

_LONGEST_QUOTE = 60


def _sentences(counts: Mapping[str, int]) -> dict[Reason, str]:
    """A sentence with a plural takes its count from the refusal's details, by name."""
    return {
        Reason.BAD_RULES: QT_TR_NOOP(
            "“{text}” is not a set of rules. Try numbers, numbers:5, colours:5x8 or words:4@es."
        ),
        Reason.BAD_LENGTH: QT_TR_NOOP("This kind of code has {least} to %Ln places, not {got}."),
        Reason.BAD_COLOUR_COUNT: QT_TR_NOOP("A game has {least} to %Ln colours, not {got}."),
        Reason.TOO_FEW_SYMBOLS: QT_TR_NOOP("%Ln symbols cannot fill {length} places without repeats."),
        Reason.TOO_MANY_CODES: QT_TR_NOOP("These rules give %Ln codes; the most is {most}."),
        Reason.BAD_TURN: QT_TR_NOOP("“{text}” is not a turn. Write GUESS=BULLS,COWS, as in 1234=1,2."),
        Reason.BAD_WITHIN: QT_TR_NOOP("“{text}” is not a number of guesses from 1 to {most}."),
        Reason.NOT_A_DIGIT: QT_TR_NOOP("“{text}” is not a digit. Use 0 to 9."),
        Reason.NOT_ONE_TO_NINE: QT_TR_NOOP("“{text}” is not a digit in this game. Use 1 to 9."),
        Reason.NOT_A_COLOUR: QT_TR_NOOP("“{text}” is not a colour in this game. Use {alphabet}."),
        Reason.WRONG_DIGIT_COUNT: QT_TR_NOOP("A code needs %Ln digits; this has {got}."),
        Reason.WRONG_PEG_COUNT: QT_TR_NOOP("A code needs %Ln pegs; this has {got}."),
        Reason.REPEATED_DIGIT: QT_TR_NOOP("{text} is repeated. Every digit must be different."),
        Reason.REPEATED_COLOUR: QT_TR_NOOP("{text} is repeated. Every colour must be different."),
        Reason.SCORE_TOO_HIGH: QT_TR_NOOP("Bulls and cows cannot add up to more than {length}."),
        Reason.LONE_COW: QT_TR_NOOP(
            "That score cannot occur for {text}: when all the rest are bulls, "
            "a cow has no other place to go."
        ),
        Reason.ALREADY_PLAYED: QT_TR_NOOP("That was already played, as guess {number}."),
        Reason.GAME_OVER: QT_TR_NOOP("This game is over."),
        Reason.NO_CODE_FITS: QT_TR_NOOP("No code fits these scores together: {turns}."),
        Reason.NO_WORD_FITS: QT_TR_NOOP(
            "No word fits these scores together: {turns}. The word may not be in the list of secrets."
        ),
        Reason.IMPOSSIBLE_SCORE: QT_TR_NOOP(
            "That score cannot occur for {text}: no code in this game gives it."
        ),
        Reason.OUT_OF_TURN: QT_TR_NOOP("It is not the time for that."),
        Reason.NOT_IN_THIS_GAME: QT_TR_NOOP("This way of playing does not allow that."),
        Reason.STORE_LOCKED: QT_TR_NOOP(
            "Another program has locked the file of saved games. Nothing was changed."
        ),
        Reason.STORE_NOT_SAVING: QT_TR_NOOP(
            "The file of saved games cannot be written just now. Nothing was changed."
        ),
        Reason.STORE_OWN_FILE: QT_TR_NOOP(
            "“{text}” is where the game keeps your saved games. Choose another file."
        ),
        Reason.NO_SAFETY_COPY: QT_TR_NOOP(
            "A safety copy could not be made ({text}), so nothing was changed."
        ),
        Reason.NO_NAME: QT_TR_NOOP("Each player needs a name."),
        Reason.LONG_NAME: QT_TR_NOOP("“{text}” is longer than %Ln characters."),
        Reason.SAME_NAME: QT_TR_NOOP("Two players are called “{text}”."),
        Reason.BIG_TEAM: QT_TR_NOOP("A team has at most %Ln members."),
        Reason.PARTY_SIZE: QT_TR_NOOP("Name {least} to %Ln players who will guess."),
        Reason.NOT_AN_ID: QT_TR_NOOP("That is not a game ID. One looks like BC1-XXXX-XXXX-XXXX."),
        Reason.MISTYPED_ID: QT_TR_NOOP("That game ID is mistyped or cut short. Check each character."),
        Reason.NEWER_ID: QT_TR_NOOP(
            "That game ID is from a newer release. Update the game to play it."
        ),
        Reason.NEWER_STORE: QT_TR_NOOP(
            "Your saved games are from a newer release, so they were left untouched."
        ),
        Reason.STORE_UNUSABLE: QT_TR_NOOP("The file of saved games cannot be used: {text}."),
        Reason.NOT_A_LETTER: QT_TR_NOOP("“{text}” is not a letter in this word list."),
        Reason.WRONG_LETTER_COUNT: QT_TR_NOOP("The word needs %Ln letters; this has {got}."),
        Reason.REPEATED_LETTER: QT_TR_NOOP("{text} is repeated. Every letter must be different."),
        Reason.NOT_IN_LIST: QT_TR_NOOP("{text} is not in the word list."),
        Reason.NO_SUCH_LIST: QT_TR_NOOP("There is no word list called “{name}”."),
        Reason.NO_WORDS_OF_LENGTH: QT_TR_NOOP("The list “{name}” has no words of %Ln letters."),
        Reason.WORDS_NEVER_REPEAT: QT_TR_NOOP(
            "The list “{name}” has no words with a repeated letter. If its file has some, import it "
            "again."
        ),
        Reason.NOT_WORDS: QT_TR_NOOP("Only Words has a word list. Try words or words:5@es."),
        Reason.ID_NEEDS_LIST: QT_TR_NOOP(
            "That game uses a word list that you do not have. Ask for its file, and import it."
        ),
        Reason.BAD_LIST_NAME: QT_TR_NOOP(
            "A list's name is 1 to {most} letters, digits or hyphens, with no spaces."
        ),
        Reason.SHIPPED_LIST: QT_TR_NOOP(
            "The list “{name}” comes with the game, and cannot be replaced or removed."
        ),
        Reason.FILE_UNREADABLE: QT_TR_NOOP("The file cannot be read: {text}."),
        Reason.FILE_UNWRITABLE: QT_TR_NOOP("The file cannot be written: {text}."),
        Reason.BAD_BACKUP: QT_TR_NOOP("That file is damaged, or not a backup. Nothing was changed."),
        Reason.NEWER_BACKUP: QT_TR_NOOP("That backup is from a newer release. Nothing was changed."),
        Reason.BAD_DATE: QT_TR_NOOP("“{text}” is not a date. Write YYYY-MM-DD."),
        Reason.FILE_EMPTY: QT_TR_NOOP("The file is empty."),
        Reason.FILE_BINARY: QT_TR_NOOP("The file is binary, not text. Save it as plain text or CSV."),
        Reason.FILE_TOO_BIG: QT_TR_NOOP("The file is larger than {size} MB."),
        Reason.AMBIGUOUS_ENCODING: QT_TR_NOOP(
            "The file's encoding is ambiguous. Say which encoding it has, or save it as UTF-8."
        ),
        Reason.WRONG_ENCODING: QT_TR_NOOP("The file cannot be read in the encoding “{name}”."),
        Reason.NO_WORDS: QT_TR_NOOP("The file has no word of 3 to 6 different letters."),
        Reason.NOT_ALPHABETIC: QT_TR_NOOP(
            "These words use more than {most} different letters. Words needs an alphabet."
        ),
        Reason.SYLLABLES: QT_TR_NOOP(
            "“{text}” is written with a character for each syllable. Words needs an alphabet, so "
            "Korean and Chinese cannot be played."
        ),
        Reason.SEPARATE_MARKS: QT_TR_NOOP(
            "Words such as “{text}” have marks that are not part of a letter, and a place holds one "
            "letter only. If the marks can be left out, make accents optional."
        ),
        Reason.NOT_JUST_LETTERS: QT_TR_NOOP(
            "No word can be played. Entries such as “{text}” are not just letters."
        ),
        Reason.ONLY_FLAGGED: QT_TR_NOOP(
            "No word can be played. The dictionary marks its entries as forbidden, or as only parts of "
            "words."
        ),
        Reason.ONLY_HEADERS: QT_TR_NOOP("There are only titles and comments, such as “{text}”."),
        Reason.NO_SUCH_COLUMN: QT_TR_NOOP("There is no column “{text}”. The columns are: {name}."),
        Reason.NO_WORDS_IN_COLUMN: QT_TR_NOOP(
            "Column {number} has no word of 3 to 6 different letters. Choose another column."
        ),
        Reason.BAD_SPREADSHEET: QT_TR_NOOP(
            "The workbook is damaged or has a password. Save it again without one, or as CSV."
        ),
        Reason.SPREADSHEET_TOO_BIG: QT_TR_NOOP(
            "The workbook unpacks to more than {size} MB or {most} cells. Save the words alone as CSV."
        ),
        Reason.SAME_LIST: QT_TR_NOOP("Choose two different lists."),
        Reason.ALL_REPEAT: QT_TR_NOOP("Every word in these lists repeats a letter."),
        Reason.LIST_NEEDS_REPEATS: QT_TR_NOOP(
            "The list “{name}” was sent for a game with repeated letters, and needs that rule."
        ),
        Reason.BAD_RELAY: QT_TR_NOOP(
            "“{text}” is not a relay's address. Write one like ws://192.168.1.20:4000/v1."
        ),
        Reason.NO_RELAY: QT_TR_NOOP(
            "The relay at {text} does not answer. Check the network and the relay's address, or play "
            "by message."
        ),
        Reason.RELAY_REFUSES: QT_TR_NOOP(
            "The relay says “{text}”. Choose another relay, or play by message."
        ),
        Reason.CANNOT_LISTEN: QT_TR_NOOP("The relay cannot listen on {place}: {text}."),
        Reason.BAD_INVITATION: QT_TR_NOOP(
            "That code is mistyped. It is a number and two words, like {example}. Check the spelling."
        ),
        Reason.MISSPELT_INVITATION: QT_TR_NOOP(
            "“{text}” is not a word that invitations use. Check its spelling."
        ),
        Reason.OWN_CHALLENGE: QT_TR_NOOP("That is your own challenge. Paste it to your friend."),
        Reason.WRONG_INVITATION: QT_TR_NOOP(
            "That code is wrong, and a code can be tried only once. Ask your friend for a new one."
        ),
        Reason.NO_HOST: QT_TR_NOOP(
            "Nobody is waiting with that code. It may be mistyped, used or expired, or for another "
            "relay. Ask your friend for a new one."
        ),
        Reason.GUEST_WAS_WRONG: QT_TR_NOOP(
            "Someone tried to join and failed, perhaps with a wrong code. That used it up, so invite "
            "again."
        ),
        Reason.NOBODY_JOINED: QT_TR_NOOP("Nobody joined, and the code has expired. Invite again."),
        Reason.DECLINED: QT_TR_NOOP(
            "Your friend did not take this game. You can invite them again, with other options."
        ),
        Reason.HOST_CANCELLED: QT_TR_NOOP(
            "Your friend has cancelled the invitation. Ask them for a new one."
        ),
        Reason.FRIEND_IS_NEWER: QT_TR_NOOP(
            "Your friend has a newer release. Update the game to play them."
        ),
        Reason.FRIEND_HAS_GONE: QT_TR_NOOP("Your friend has left. Invite them again to play."),
        Reason.LIST_NOT_SENT: QT_TR_NOOP(
            "That game uses a word list that cannot be sent. Update the game, or ask for the list's "
            "file and import it."
        ),
        Reason.BAD_MESSAGE: QT_TR_NOOP(
            "The other computer sent something that is not part of this game. Check that you both have "
            "the latest release."
        ),
        Reason.DAMAGED_MESSAGE: QT_TR_NOOP(
            "That message was changed or cut short. Copy the whole of it again."
        ),
        Reason.OWN_REPLY: QT_TR_NOOP("That is your own reply. Paste it to your friend."),
        Reason.NOTHING_TO_OPEN: QT_TR_NOOP(
            "That has no invitation, challenge or game ID in it. Paste the whole message."
        ),
    }


def explain(refusal: Refusal, quoted: Callable[[str], str] = str) -> str:
    """Name the cause in one line. Each text that the line quotes passes through `quoted`."""

    def written(value: object) -> str:
        if isinstance(value, tuple):
            return " ".join(map(written, value))
        return number(value) if isinstance(value, int) else quoted(_quotable(str(value)))

    details = {name: written(value) for name, value in refusal.details.items()}
    counts = {name: value for name, value in refusal.details.items() if isinstance(value, int)}
    return _sentences(defaultdict(int, counts))[refusal.reason].format(**details)


def _quotable(text: str) -> str:
    """Bad input can be long or hold control characters; a refusal is one short line."""
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
