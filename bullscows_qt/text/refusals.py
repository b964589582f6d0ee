"""Each refusal has one sentence, which the window and the command line share."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from ..rules import Reason, Refusal
from .joining import paragraph
from .language import number, tr, tr_n

_LONGEST_QUOTE = 60


def _sentences(counts: Mapping[str, int]) -> dict[Reason, str]:
    """A sentence with a plural takes its count from the refusal's details, by name."""
    return {
        Reason.BAD_RULES: tr(
            "“{text}” is not a set of rules. Try numbers, numbers:5, colours:5x8 or words:4@es."
        ),
        Reason.BAD_LENGTH: tr_n(
            "This kind of code has {least} to {n} place, not {got}.",
            "This kind of code has {least} to {n} places, not {got}.",
            counts["most"],
        ),
        Reason.BAD_COLOUR_COUNT: tr_n(
            "A game has {least} to {n} colour, not {got}.",
            "A game has {least} to {n} colours, not {got}.",
            counts["most"],
        ),
        Reason.TOO_FEW_SYMBOLS: tr_n(
            "{n} symbol cannot fill {length} places without repeats.",
            "{n} symbols cannot fill {length} places without repeats.",
            counts["symbols"],
        ),
        Reason.TOO_MANY_CODES: tr_n(
            "These rules give {n} code; the most is {most}.",
            "These rules give {n} codes; the most is {most}.",
            counts["count"],
        ),
        Reason.ROW_FULL: tr("The row is full. Press Enter to play it, or change a place."),
        Reason.FAR_TOO_LONG: tr("That is far too long to be a code."),
        Reason.TOO_MANY_CLUES: tr("That is too many clues. The most is {most}."),
        Reason.CLUE_IS_THE_CODE: tr("{text} has nothing but bulls, so it would be the answer."),
        Reason.UNEVEN_CLUES: tr("The clues {first} and {text} are not of the same length."),
        Reason.NO_CLUES_FOUND: tr("No clues were found in that text. Write each like 682=1,0."),
        Reason.PLAYED_TOGETHER: tr(
            "They have played in the same game, so they cannot be one person."
        ),
        Reason.BAD_TURN: tr("“{text}” is not a turn. Write GUESS=BULLS,COWS, as in 1234=1,2."),
        Reason.BAD_WITHIN: tr("“{text}” is not a number of guesses from 1 to {most}."),
        Reason.NOT_A_DIGIT: tr("“{text}” is not a digit. Use 0 to 9."),
        Reason.NOT_ONE_TO_NINE: tr("“{text}” is not a digit in this game. Use 1 to 9."),
        Reason.NOT_A_COLOUR: tr("“{text}” is not a colour in this game. Use {alphabet}."),
        Reason.WRONG_DIGIT_COUNT: tr_n(
            "A code needs {n} digit; this has {got}.",
            "A code needs {n} digits; this has {got}.",
            counts["length"],
        ),
        Reason.WRONG_PEG_COUNT: tr_n(
            "A code needs {n} peg; this has {got}.",
            "A code needs {n} pegs; this has {got}.",
            counts["length"],
        ),
        Reason.REPEATED_DIGIT: tr("{text} is repeated. Every digit must be different."),
        Reason.REPEATED_COLOUR: tr("{text} is repeated. Every colour must be different."),
        Reason.SCORE_TOO_HIGH: tr("Bulls and cows cannot add up to more than {length}."),
        Reason.LONE_COW: tr(
            "That score cannot occur for {text}: when all the rest are bulls, a cow has no other "
            "place to go."
        ),
        Reason.ALREADY_PLAYED: tr("That was already played, as guess {number}."),
        Reason.GAME_OVER: tr("This game is over."),
        Reason.NO_CODE_FITS: tr("No code fits these scores together: {turns}."),
        Reason.NO_WORD_FITS: tr(
            "No word fits these scores together: {turns}. The word may not be in the list of "
            "secrets."
        ),
        Reason.IMPOSSIBLE_SCORE: tr(
            "That score cannot occur for {text}: no code in this game gives it."
        ),
        Reason.OUT_OF_TURN: tr("It is not the time for that."),
        Reason.NOT_IN_THIS_GAME: tr("This way of playing does not allow that."),
        Reason.STORE_LOCKED: tr(
            "Another program has locked the file of saved games. Nothing was changed."
        ),
        Reason.STORE_NOT_SAVING: tr(
            "The file of saved games cannot be written just now. Nothing was changed."
        ),
        Reason.STORE_DAMAGED: tr(
            "The file of saved games is damaged. Start the game again to rescue what it holds."
        ),
        Reason.NOT_THE_LAST_ACT: tr("That can no longer be undone. Nothing was changed."),
        Reason.STORE_OWN_FILE: tr(
            "“{text}” is where the game keeps your saved games. Choose another file."
        ),
        Reason.NO_SAFETY_COPY: tr(
            "A safety copy could not be made ({text}), so nothing was changed."
        ),
        Reason.NO_NAME: tr("Each player needs a name."),
        Reason.LONG_NAME: tr_n(
            "“{text}” is longer than {n} character.",
            "“{text}” is longer than {n} characters.",
            counts["most"],
        ),
        Reason.SAME_NAME: tr("Two players are called “{text}”."),
        Reason.EMPTY_TEAM: tr("Each team needs at least one player."),
        Reason.BIG_TEAM: tr_n(
            "A team has at most {n} member.", "A team has at most {n} members.", counts["most"]
        ),
        Reason.PARTY_SIZE: tr_n(
            "Name {least} to {n} player who will guess.",
            "Name {least} to {n} players who will guess.",
            counts["most"],
        ),
        Reason.NOT_AN_ID: tr("That is not a game ID. One looks like BC1-XXXX-XXXX-XXXX."),
        Reason.MISTYPED_ID: tr("That game ID is mistyped or cut short. Check each character."),
        Reason.NEWER_ID: tr("That game ID is from a newer release. Update the game to play it."),
        Reason.NEWER_STORE: tr(
            "Your saved games are from a newer release, so they were left untouched."
        ),
        Reason.STORE_UNUSABLE: tr("The file of saved games cannot be used: {text}."),
        Reason.NOT_A_LETTER: tr("“{text}” is not a letter in this word list."),
        Reason.WRONG_LETTER_COUNT: tr_n(
            "The word needs {n} letter; this has {got}.",
            "The word needs {n} letters; this has {got}.",
            counts["length"],
        ),
        Reason.REPEATED_LETTER: tr("{text} is repeated. Every letter must be different."),
        Reason.NOT_IN_LIST: paragraph(
            tr("{text} is not in the word list."), tr("Check the spelling.")
        ),
        Reason.NO_SUCH_LIST: tr("There is no word list called “{name}”."),
        Reason.NO_WORDS_OF_LENGTH: tr_n(
            "The list “{name}” has no words of {n} letter.",
            "The list “{name}” has no words of {n} letters.",
            counts["length"],
        ),
        Reason.WORDS_NEVER_REPEAT: tr(
            "The list “{name}” has no words with a repeated letter. If its file has some, import "
            "it again."
        ),
        Reason.NOT_WORDS: tr("Only Words has a word list. Try words or words:5@es."),
        Reason.ID_NEEDS_LIST: tr(
            "That game uses a word list that you do not have. Ask for its file, and import it."
        ),
        Reason.BAD_LIST_NAME: tr(
            "A list's name is 1 to {most} letters, digits or hyphens, with no spaces."
        ),
        Reason.SHIPPED_LIST: tr(
            "The list “{name}” comes with the game, and cannot be replaced or removed."
        ),
        Reason.FILE_UNREADABLE: tr("The file cannot be read: {text}."),
        Reason.FILE_UNWRITABLE: tr("The file cannot be written: {text}."),
        Reason.BAD_BACKUP: tr("That file is damaged, or not a backup. Nothing was changed."),
        Reason.NEWER_BACKUP: tr("That backup is from a newer release. Nothing was changed."),
        Reason.BAD_DATE: tr("“{text}” is not a date. Write YYYY-MM-DD."),
        Reason.FILE_EMPTY: tr("The file is empty."),
        Reason.FILE_BINARY: tr("The file is binary, not text. Save it as plain text or CSV."),
        Reason.FILE_TOO_BIG: tr("The file is larger than {size} MB."),
        Reason.WRONG_ENCODING: tr("The file cannot be read in the encoding “{name}”."),
        Reason.BAD_AFFIX_FILE: tr(
            "“{text}” is damaged. Move it away to import the dictionary without it."
        ),
        Reason.NO_WORDS: tr("The file has no word of 3 to 12 letters."),
        Reason.NOT_ALPHABETIC: tr(
            "These words use more than {most} different letters. Words needs an alphabet."
        ),
        Reason.SYLLABLES: tr(
            "“{text}” is written with a character for each syllable. Words needs an alphabet, so "
            "Korean and Chinese cannot be played."
        ),
        Reason.SEPARATE_MARKS: tr(
            "Words such as “{text}” have marks that are not part of a letter, and a place holds "
            "one letter only. If the marks can be left out, make accents optional."
        ),
        Reason.NOT_JUST_LETTERS: tr(
            "No word can be played. Entries such as “{text}” are not just letters."
        ),
        Reason.ONLY_FLAGGED: tr(
            "No word can be played. The dictionary marks its entries as forbidden, or as only "
            "parts of words."
        ),
        Reason.ONLY_HEADERS: tr("There are only titles and comments, such as “{text}”."),
        Reason.NO_SUCH_COLUMN: tr("There is no column “{text}”. The columns are: {name}."),
        Reason.NO_WORDS_IN_COLUMN: tr(
            "Column {number} has no word of 3 to 12 letters. Choose another column."
        ),
        Reason.BAD_SPREADSHEET: tr(
            "The workbook is damaged or has a password. Save it again without one, or as CSV."
        ),
        Reason.SPREADSHEET_TOO_BIG: tr(
            "The workbook unpacks to more than {size} MB or {most} cells. Save the words alone as "
            "CSV."
        ),
        Reason.NOT_A_LISTED_SECRET: tr("In this game, hide one of the list's own words."),
        Reason.NOT_A_LISTED_ANSWER: paragraph(
            tr("{text} is not in the word list."), tr("Check the spelling.")
        ),
        Reason.NO_WORD_BANK: tr("A word bank needs a list of your own, of up to {most} words."),
        Reason.NO_WORDS_FOR_CLUES: tr(
            "This list has no other words of the same length to be clues. "
            "Let it accept other guesses."
        ),
        Reason.SAME_LIST: tr("Choose two different lists."),
        Reason.LIST_NAME_TAKEN: tr("You already have a list called “{name}”."),
        Reason.EMPTY_LIST: tr("A list needs at least one word."),
        Reason.NO_SUCH_GUESSES: tr("Guesses cannot come from “{text}”. Choose one of: {choices}."),
        Reason.NEWER_DICTIONARY: tr(
            "That word list is from a newer release. Update the game to play it."
        ),
        Reason.CANNOT_BE_HIDDEN: tr(
            "The hidden word must be in the word list, spelt as it is there."
        ),
        Reason.LIST_NEEDS_REPEATS: tr(
            "The list “{name}” was sent for a game with repeated letters, and needs that rule."
        ),
        Reason.BAD_RELAY: tr(
            "“{text}” is not a relay's address. Write one like ws://192.168.1.20:4000/v1."
        ),
        Reason.NO_RELAY: tr(
            "The relay at {text} does not answer. Check the network and the relay's address, or "
            "play by message."
        ),
        Reason.OFFLINE: tr("This computer is not on a network. Check its Wi-Fi or cable."),
        Reason.RELAY_NOT_FOUND: tr(
            "The name in {text} was not found. Check the address and the internet connection."
        ),
        Reason.RELAY_BLOCKED: tr(
            "The relay at {text} cannot be reached. It is off, or this network blocks its port."
        ),
        Reason.RELAY_NOT_TRUSTED: tr(
            "The certificate of {text} cannot be trusted. Check this computer's date, or ask "
            "whoever runs the network."
        ),
        Reason.PROXY_FAILS: tr(
            "The proxy at {text} did not let the game through. Ask whoever runs the network."
        ),
        Reason.MISTYPED_DIGITS: tr("The invitation has a wrong digit in “{text}”. Check it."),
        Reason.RELAY_REFUSES: tr(
            "The relay says “{text}”. Choose another relay, or play by message."
        ),
        Reason.CANNOT_LISTEN: tr("The relay cannot listen on {place}: {text}."),
        Reason.BAD_INVITATION: tr(
            "That code is mistyped. It is a number and two words, like {example}, or three groups "
            "of digits."
        ),
        Reason.MISSPELT_INVITATION: tr(
            "“{text}” is not a word that invitations use. Check its spelling."
        ),
        Reason.OWN_CHALLENGE: tr("That is your own challenge. Paste it to your friend."),
        Reason.WRONG_INVITATION: tr(
            "That code is wrong, and a code can be tried only once. Ask your friend for a new one."
        ),
        Reason.NO_HOST: tr(
            "Nobody is waiting with that code. It may be mistyped, used or expired, or for "
            "another relay. Ask your friend for a new one."
        ),
        Reason.GUEST_WAS_WRONG: tr(
            "Someone tried to join and failed, perhaps with a wrong code. That used it up, so "
            "invite again."
        ),
        Reason.NOBODY_JOINED: tr("Nobody joined, and the code has expired. Invite again."),
        Reason.DECLINED: tr(
            "Your friend did not take this game. You can invite them again, with other options."
        ),
        Reason.HOST_CANCELLED: tr(
            "Your friend has cancelled the invitation. Ask them for a new one."
        ),
        Reason.FRIEND_IS_OLDER: tr(
            "Your friend has an older release. Ask them to update the game."
        ),
        Reason.FRIEND_IS_NEWER: tr(
            "Your friend has a newer release. Update the game to play them."
        ),
        Reason.FRIEND_HAS_GONE: tr("Your friend has left. Invite them again to play."),
        Reason.LIST_NOT_SENT: tr(
            "That game uses a word list that cannot be sent. Update the game, or ask for the "
            "list's file and import it."
        ),
        Reason.BAD_MESSAGE: tr(
            "The other computer sent something that is not part of this game. Check that you both "
            "have the latest release."
        ),
        Reason.SEVERAL_LINKS: tr("That has several messages in it. Paste one at a time."),
        Reason.DAMAGED_MESSAGE: tr(
            "That message was changed or cut short. Copy the whole of it again."
        ),
        Reason.NO_NETWORK: tr(
            "This computer is not on a network. Connect it to the same Wi-Fi as the phones."
        ),
        Reason.ONLY_PUBLIC_NETWORK: tr(
            "This computer has only a public address, {text}. Choose it only if you trust that "
            "network."
        ),
        Reason.NOT_OWN_ADDRESS: tr(
            "This computer is not at {text} on any network now. Choose another address."
        ),
        Reason.ROOM_CANNOT_LISTEN: tr("The room cannot open at {address}: {text}."),
        Reason.WRONG_PIN: tr("That PIN is wrong. Look at the host's screen."),
        Reason.NO_SEAT: tr("You have no seat in this room yet. Join to get one."),
        Reason.UNREADABLE_REQUEST: tr("The room could not read what was sent. Reload the page."),
        Reason.TOO_MUCH_SENT: tr("This device sent too much at once. Wait a moment."),
        Reason.TOO_MANY_TABS: tr("You have the game open in too many tabs. Close this one."),
        Reason.ROOM_BUSY: tr("The room has too many connections. Try again in a moment."),
        Reason.NO_PIN_GIVEN: tr("The PIN was not given in time. Try again."),
        Reason.ROOM_LOCKED: tr("The room is locked. Ask the host to unlock it."),
        Reason.ROOM_DAMAGED: tr(
            "The room that was left open is damaged, and could not be reopened. Open a new one."
        ),
        Reason.ROOM_FULL: tr_n(
            "The room is full. This game is for up to {n} player.",
            "The room is full. This game is for up to {n} players.",
            counts["most"],
        ),
        Reason.NAME_TAKEN: tr("Someone here is already called “{text}”. Choose another name."),
        Reason.TOO_FEW_GUESTS: tr_n(
            "This game needs at least {n} player.",
            "This game needs at least {n} players.",
            counts["least"],
        ),
        Reason.TOO_MANY_FOR_PARTY: tr_n(
            "A party is for up to {n} player. Choose Race or Together.",
            "A party is for up to {n} players. Choose Race or Together.",
            counts["most"],
        ),
        Reason.OWN_REPLY: tr("That is your own reply. Paste it to your friend."),
        Reason.NOTHING_TO_OPEN: tr(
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
