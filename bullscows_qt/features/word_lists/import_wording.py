"""This words an import's preview."""

from bullscows_qt.text.joining import alternatives, labelled, paragraph
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.wording import isolated, list_title
from bullscows_qt.word_lists.lists import ANY_LETTERS, LENGTHS, OWN_WORDS, REPEATS, SHIPPED

from .corrections import CorrectedEntry, CorrectedWords
from .importing import Column, Skip


def summary_text(words: CorrectedWords, guesses: str) -> str:
    if not len(words):
        return ""
    kept = tr_n("{n} word will be kept.", "{n} words will be kept.", words.kept)
    dictionary = SHIPPED.named(guesses + REPEATS)
    lacking = [str(n) for n in words.lengths if dictionary and not dictionary.sorted_secrets[n]]
    if not lacking:
        return kept
    text = tr("For words of {lengths} letters there is no dictionary, so any letters will do.")
    return paragraph(kept, text.format(lengths=alternatives(lacking)))


def guesses_title(guesses: str) -> str:
    return {
        ANY_LETTERS: tr("Any letters", "may be guessed"),
        OWN_WORDS: tr("Only these words"),
    }.get(guesses) or labelled(tr("Any word", "of a language"), list_title(guesses))


def is_doubtful(line: CorrectedEntry, guesses: str) -> bool:
    """Say whether a kept word is missing from a dictionary that has words of its length."""
    dictionary = SHIPPED.named(guesses + REPEATS)
    if not (line.kept and line.word and dictionary and dictionary.sorted_secrets[len(line.word)]):
        return False
    return not dictionary.accepts(dictionary.spelt(line.word))


def fate_text(line: CorrectedEntry, guesses: str) -> str:
    if is_doubtful(line, guesses):
        return tr("Kept, but check the spelling")
    if not line.skip:
        return tr("Kept", "a word") if line.kept else tr("Left out by you")
    return {
        Skip.HEADER: tr("A title or a comment"),
        Skip.NOT_LETTERS: tr("Not only letters"),
        Skip.WRONG_LENGTH: tr("Not {least} to {most} letters long").format(
            least=LENGTHS[0], most=LENGTHS[-1]
        ),
        Skip.DUPLICATE: tr("Already in the list"),
        Skip.OTHER_COLUMN: tr("In another column"),
        Skip.NOTE: tr("An article or a note"),
        Skip.FLAGGED: tr("Not a word by itself"),
    }[line.skip]


def column_title(column: Column) -> str:
    if not (text := column.heading[:20] or column.example):
        return tr("The first word of each line")
    return tr("Column {number}: {text}").format(number=column.number, text=isolated(text))


def encodings() -> list[tuple[str, str | None]]:
    return [
        (tr("Work it out", "find the encoding"), None),
        ("UTF-8", "utf-8"),
        (tr("Western (Windows-1252)"), "cp1252"),
        (tr("Central European (Windows-1250)"), "cp1250"),
        (tr("Central European (ISO 8859-2)"), "iso8859-2"),
        (tr("Cyrillic (Windows-1251)"), "cp1251"),
        (tr("Cyrillic (KOI8-R)"), "koi8-r"),
        (tr("Greek (Windows-1253)"), "cp1253"),
        (tr("Turkish (Windows-1254)"), "cp1254"),
        (tr("Hebrew (Windows-1255)"), "cp1255"),
        (tr("Baltic (Windows-1257)"), "cp1257"),
    ]
