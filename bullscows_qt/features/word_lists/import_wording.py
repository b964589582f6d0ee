"""The sentences of an import's preview."""

from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import isolated

from .importing import Column, Imported, Skip

_SAMPLE_WORDS = 16


def preview_text(read: Imported) -> str:
    lines = [tr("%Ln word(s) will be kept.", None, len(read.words))]
    lines.append("  ".join(read.sample(_SAMPLE_WORDS)) + " …" * (len(read.words) > _SAMPLE_WORDS))
    lines += [""] * bool(read.skipped)
    lines += [
        _skipped(skip, count).format(text=isolated(read.examples[skip]))
        for skip, count in read.skipped.items()
    ]
    if read.repeating:
        count = len(read.repeating)
        lines.append(tr("%Ln more word(s) can be played when letters may repeat.", None, count))
    return "\n".join(lines)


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


def _skipped(skip: Skip, count: int) -> str:
    match skip:
        case Skip.HEADER:
            return tr("Skipped %Ln title(s) or comment(s), such as “{text}”.", None, count)
        case Skip.NOT_LETTERS:
            return tr("Skipped %Ln item(s) with more than letters, such as “{text}”.", None, count)
        case Skip.WRONG_LENGTH:
            return tr("Skipped %Ln word(s) not 3 to 6 letters long, such as “{text}”.", None, count)
        case Skip.REPEATED_LETTER:
            return tr("Skipped %Ln word(s) with a repeated letter, such as “{text}”.", None, count)
        case Skip.DUPLICATE:
            return tr("Skipped %Ln word(s) listed before, such as “{text}”.", None, count)
        case Skip.OTHER_COLUMN:
            return tr("Skipped %Ln item(s) outside this column, such as “{text}”.", None, count)
        case Skip.FLAGGED:
            return tr("Skipped %Ln forbidden or partial word(s), such as “{text}”.", None, count)
