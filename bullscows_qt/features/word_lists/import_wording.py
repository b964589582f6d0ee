"""This words an import's preview."""

from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.wording import isolated

from .importing import Column, Imported, Skip

_SAMPLE_WORDS = 16


def preview_text(read: Imported) -> str:
    lines = [tr_n("{n} word will be kept.", "{n} words will be kept.", len(read.words))]
    lines.append("  ".join(read.sample(_SAMPLE_WORDS)) + " …" * (len(read.words) > _SAMPLE_WORDS))
    lines += [""] * bool(read.skipped)
    lines += [
        _skipped(skip, count).format(text=isolated(read.examples[skip]))
        for skip, count in read.skipped.items()
    ]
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
    sentences = {
        Skip.HEADER: tr_n(
            "Skipped {n} title or comment, such as “{text}”.",
            "Skipped {n} titles or comments, such as “{text}”.",
            count,
        ),
        Skip.NOT_LETTERS: tr_n(
            "Skipped {n} item with more than letters, such as “{text}”.",
            "Skipped {n} items with more than letters, such as “{text}”.",
            count,
        ),
        Skip.WRONG_LENGTH: tr_n(
            "Skipped {n} word not 3 to 12 letters long, such as “{text}”.",
            "Skipped {n} words not 3 to 12 letters long, such as “{text}”.",
            count,
        ),
        Skip.NOTE: tr_n(
            "Skipped {n} article or note, such as “{text}”.",
            "Skipped {n} articles or notes, such as “{text}”.",
            count,
        ),
        Skip.DUPLICATE: tr_n(
            "Skipped {n} word listed before, such as “{text}”.",
            "Skipped {n} words listed before, such as “{text}”.",
            count,
        ),
        Skip.OTHER_COLUMN: tr_n(
            "Skipped {n} item outside this column, such as “{text}”.",
            "Skipped {n} items outside this column, such as “{text}”.",
            count,
        ),
        Skip.FLAGGED: tr_n(
            "Skipped {n} forbidden or partial word, such as “{text}”.",
            "Skipped {n} forbidden or partial words, such as “{text}”.",
            count,
        ),
    }
    return sentences[skip]
